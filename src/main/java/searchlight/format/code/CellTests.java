package searchlight.format.code;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.sheet.SymbolLegend;
import searchlight.format.text.Field;

/**
 * Learns which symbol is the wall from the tests that a search makes on its grid's cells. A test after which it goes on, as in
 * {@code if r < rows and grid[r][c] == 1: queue.append(...)}, finds open ground. One after which it gives up, as in
 * {@code if grid[r][c] == 1: continue}, finds a wall.
 */
record CellTests(String gridName, SymbolLegend legend) {
    private static final Pattern BOUND = Pattern.compile("[<>]=?");
    private static final Pattern OR = Pattern.compile("or|\\|");
    private static final Pattern CHOICE = Pattern.compile("else|\\?");
    private static final Pattern GOING_ON =
            Pattern.compile("(?i)append|\\w*push\\w*|add|offer|put|enqueue|yield|return|\\w*neighbo\\w*");
    private static final Pattern FRONTIER = Pattern.compile("(?i).*(queue|stack|frontier|fringe|neighbo).*");
    private static final Pattern OF_WALLS = Pattern.compile("(?i).*(wall|obst|(?<!un)block|barrier).*");
    private static final Pattern ALLOWING =
            Pattern.compile("(?i)can_?(move|go|pass).*|(is_?)?(free|open|valid|safe|unblocked|passable|walkable).*");
    private static final Pattern FORBIDDING = Pattern.compile("(?i)(is_?)?(wall|blocked|obstacle)(_?at)?");
    private static final Pattern OTHER_TABLE =
            Pattern.compile("(?i).*(visit|seen|closed|dist|cost|sol|path|explor|check).*");

    /** {@code function} is the name of the one that the statements stand in, or empty. */
    void read(List<Statement> block, String function) {
        for (Statement statement : block) {
            if (!statement.isDrawing()) {
                List<Phrase> phrases = statement.phrases();
                if (phrases.stream().flatMap(Phrase::all).anyMatch(this::isCell)) {
                    holdsForOpenGround(statement, function).ifPresent(holds -> readCondition(phrases, holds));
                }
                read(statement.body(), statement.isFunction() ? statement.functionName() : function);
            }
        }
    }

    /** Empty unless what follows from the statement's condition tells. */
    private static Optional<Boolean> holdsForOpenGround(Statement statement, String function) {
        List<Phrase> phrases = statement.phrases();
        if (Phrase.mention(phrases.subList(1, phrases.size()), CHOICE)) {
            return Optional.empty();
        }
        boolean allows = ALLOWING.matcher(function).matches();
        String then = statement.body().stream()
                .limit(1)
                .flatMap(first -> first.phrases().stream().flatMap(Phrase::all))
                .filter(phrase -> !phrase.is("("))
                .map(Phrase::text)
                .collect(joining(" "));
        boolean answers = phrases.get(0).is("return") || then.matches("return ([Tt]rue|1)");
        if (answers && (allows || FORBIDDING.matcher(function).matches())) {
            return Optional.of(allows);
        }
        boolean testsBounds =
                Phrase.mention(phrases, BOUND) && !OF_WALLS.matcher(function).matches();
        if (then.matches("continue|return( [Ff]alse| 0| None)?")) {
            return testsBounds || allows || Interpreter.isSearchName(function) ? Optional.of(false) : Optional.empty();
        }
        boolean queues = statement.body().stream().anyMatch(each -> Phrase.mention(each.phrases(), FRONTIER));
        return (testsBounds || queues) && goesOn(statement, function) ? Optional.of(true) : Optional.empty();
    }

    /** Whether the cell is then queued, returned or searched from, and not counted or listed as a wall. */
    private static boolean goesOn(Statement test, String function) {
        List<Phrase> all = test.all()
                .flatMap(each -> each.phrases().stream())
                .flatMap(Phrase::all)
                .toList();
        return !Phrase.mention(test.phrases(), OR)
                && all.stream().anyMatch(phrase -> phrase.is(GOING_ON) || phrase.is(function))
                && all.stream().noneMatch(phrase -> phrase.is(OF_WALLS));
    }

    private void readCondition(List<Phrase> phrases, boolean holdsForOpen) {
        for (int at = 0; at < phrases.size(); at++) {
            boolean negated = at > 0
                    && (phrases.get(at - 1).is("not") || phrases.get(at - 1).is("!"));
            if (isCell(phrases.get(at))) {
                state(phrases.subList(at + 1, phrases.size()), holdsForOpen != negated);
            } else {
                readCondition(phrases.get(at).parts(), holdsForOpen != negated);
            }
        }
    }

    /** As {@code grid[r][c]} and {@code self.grid[r, c]} are. */
    private boolean isCell(Phrase phrase) {
        if (phrase.parts().isEmpty()) {
            return false;
        }
        List<Phrase> steps = phrase.parts();
        int subscripts = (int) steps.stream().filter(step -> step.is("[")).count();
        int indices = steps.stream()
                .filter(step -> step.is("["))
                .mapToInt(step -> Phrase.split(step.parts(), ",").size())
                .sum();
        if (!phrase.isName() || indices != 2 || !steps.get(steps.size() - 1).is("[")) {
            return false;
        }
        String name = (steps.size() > subscripts ? steps.get(steps.size() - subscripts - 1) : phrase).text();
        return name.equals(gridName)
                || (CodeGrid.isGridName(name) && !OTHER_TABLE.matcher(name).matches());
    }

    /** A search also stops at its goal, and tests for costs. So of the numbers only 0 and 1 are learnt, and of the rest only walls. */
    private void state(List<Phrase> afterCell, boolean holdsForOpen) {
        // JavaScript's === is two marks.
        List<Phrase> test =
                afterCell.stream().filter(phrase -> !phrase.is("=")).limit(2).toList();
        if (test.size() == 2
                && (test.get(0).is("==") || test.get(0).is("!="))
                && !test.get(1).isName()) {
            boolean isOpen = holdsForOpen == test.get(0).is("==");
            String symbol = Symbol.normalised(test.get(1).text());
            if (symbol.matches("[01]") || (!isOpen && !Field.isNumber(symbol) && legend.repeats(symbol))) {
                legend.state(symbol, isOpen ? SymbolMeaning.OPEN : SymbolMeaning.WALL);
            }
        }
    }
}
