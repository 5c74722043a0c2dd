package searchlight.format.code;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.sheet.SymbolLegend;

/**
 * Learns which symbol is the wall from the tests that a search makes on its grid's cells. A test beside the bounds, as in
 * {@code r < rows and grid[r][c] == 1}, finds open ground. One that gives up, as {@code if grid[r][c] == 1: continue} does, finds a wall.
 */
record CellTests(String gridName, SymbolLegend legend) {
    private static final Pattern BOUND = Pattern.compile("[<>]=?|range");
    private static final Pattern AND = Pattern.compile("and|&");
    private static final Pattern OR = Pattern.compile("or|\\|");
    private static final Pattern DRAWING =
            Pattern.compile("(?i).*(print|draw|show|plot|render|display|paint|visuali|string).*");
    private static final Pattern ALLOWING =
            Pattern.compile("(?i)can_?(move|go|pass).*|(is_?)?(free|open|valid|safe|unblocked|passable|walkable).*");
    private static final Pattern FORBIDDING = Pattern.compile("(?i)(is_?)?(wall|blocked|obstacle).*");
    private static final Pattern OTHER_TABLE =
            Pattern.compile("(?i).*(visit|seen|closed|dist|cost|sol|path|explor|check).*");

    /** {@code function} is the name of the one that the statements stand in, or empty. */
    void read(List<Statement> block, String function) {
        for (Statement statement : block) {
            String inside = statement.isFunction() ? statement.functionName() : function;
            if (!DRAWING.matcher(inside).matches()) {
                readCondition(statement.phrases(), findsOpenGround(statement, function));
                read(statement.body(), inside);
            }
        }
    }

    /** Whether the statement's condition holds for open ground, if what follows from it tells. */
    private static Optional<Boolean> findsOpenGround(Statement statement, String function) {
        boolean allows = ALLOWING.matcher(function).matches();
        boolean tests = allows || FORBIDDING.matcher(function).matches();
        String then = statement.isControl() && !statement.body().isEmpty()
                ? statement.body().get(0).phrases().stream()
                        .flatMap(Phrase::all)
                        .map(Phrase::text)
                        .collect(joining(" "))
                        .replace("( ", "")
                : "";
        if (tests && (statement.phrases().get(0).is("return") || then.matches("return ([Tt]rue|1)"))) {
            return Optional.of(allows);
        }
        boolean givesUp = then.matches("continue|return( [Ff]alse| 0| None)?");
        return givesUp && (allows || Interpreter.isSearchName(function)) ? Optional.of(false) : Optional.empty();
    }

    private void readCondition(List<Phrase> phrases, Optional<Boolean> outer) {
        Optional<Boolean> findsOpen = phrases.stream().anyMatch(phrase -> isCell(phrase) || phrase.is("("))
                ? outer.or(() -> byBounds(phrases))
                : outer;
        for (int at = 0; at < phrases.size(); at++) {
            Phrase phrase = phrases.get(at);
            boolean negated = at > 0
                    && (phrases.get(at - 1).is("not") || phrases.get(at - 1).is("!"));
            Optional<Boolean> here = findsOpen.map(open -> open != negated);
            if (isCell(phrase) && here.isPresent()) {
                state(phrases.subList(at + 1, phrases.size()), here.get());
            } else if (!phrase.parts().isEmpty()) {
                readCondition(phrase.parts(), phrase.is("(") ? here : Optional.empty());
            }
        }
    }

    /** A cell that must be inside the bounds "and" pass the test is open. One that is outside "or" passes it is a wall. */
    private static Optional<Boolean> byBounds(List<Phrase> condition) {
        boolean hasAnd = Phrase.indexOf(condition, AND) >= 0;
        boolean hasOr = Phrase.indexOf(condition, OR) >= 0;
        return hasAnd != hasOr && Phrase.mention(condition, BOUND) ? Optional.of(hasAnd) : Optional.empty();
    }

    private boolean isCell(Phrase phrase) {
        List<Phrase> steps = phrase.parts();
        if (!phrase.isName()
                || steps.size() < 2
                || !steps.get(steps.size() - 1).is("[")
                || !steps.get(steps.size() - 2).is("[")) {
            return false;
        }
        String name = (steps.size() > 2 ? steps.get(steps.size() - 3) : phrase).text();
        return name.equals(gridName)
                || (CodeGrid.isGridName(name) && !OTHER_TABLE.matcher(name).matches());
    }

    /** A symbol that a search goes on to may be its goal, so only of 0 and 1 is it said that they are open. */
    private void state(List<Phrase> afterCell, boolean findsOpen) {
        // JavaScript's === is two marks.
        List<Phrase> test =
                afterCell.stream().filter(phrase -> !phrase.is("=")).limit(2).toList();
        if (test.size() == 2
                && (test.get(0).is("==") || test.get(0).is("!="))
                && !test.get(1).isName()) {
            boolean isOpen = findsOpen == test.get(0).is("==");
            String symbol = Symbol.normalised(test.get(1).text());
            if (!isOpen || symbol.matches("[01]")) {
                legend.state(symbol, isOpen ? SymbolMeaning.OPEN : SymbolMeaning.WALL);
            }
        }
    }
}
