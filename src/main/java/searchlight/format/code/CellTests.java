package searchlight.format.code;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.StatedMeanings;

/**
 * Learns which symbol is the wall from the tests that a search makes on its grid's cells. A test after which it goes on, as in
 * {@code if r < rows and grid[r][c] == 1: queue.append(...)}, finds open ground. One after which it gives up, as in
 * {@code if grid[r][c] == 1: continue}, finds a wall.
 */
record CellTests(GridCells cells, MapDraft draft) {
    private static final String WHOLE = "-?\\d{1,9}";
    private static final Pattern BOUND = Pattern.compile("[<>]=?");
    private static final Pattern FINDS_SYMBOL = Pattern.compile("(?:elif|(?:else )?if)\\(?@=='?(.)'?\\)?:?");

    /** A look at the next cell, as in {@code grid[r + 1][c]}. Like a test of the bounds, it is a sign of a move. */
    private static final Pattern BESIDE = Pattern.compile("\\w[-+]1]");

    private static final Pattern OR = Pattern.compile("or|\\|");
    private static final Pattern COMPARISON = Pattern.compile("[=!<>]=|[<>]");
    private static final Pattern CHOICE = Pattern.compile("else|\\?");
    private static final Pattern GOING_ON =
            Pattern.compile("(?i)append|\\w*push\\w*|add|offer|put|enqueue|yield|return|\\w*neighbo\\w*");
    private static final Pattern FRONTIER = Pattern.compile("(?i).*(queue|stack|frontier|fringe|neighbo).*");
    private static final Pattern OF_WALLS = Pattern.compile("(?i).*(wall|obst|(?<!un)block|barrier).*");
    private static final Pattern ALLOWING = Pattern.compile(
            "(?i)_*can_?(move|go|pass|stay|walk|enter|step).*|_*(is_?)?(free|open|valid|safe|unblocked|passable|walkable).*");
    private static final Pattern FORBIDDING = Pattern.compile("(?i)(is_?)?(wall|blocked|obstacle)(_?at)?");

    void read(WorkingCode code) {
        for (WorkingCode.Part part : code.parts) {
            List<Phrase> phrases = part.statement().phrases();
            if (phrases.stream().flatMap(Phrase::all).anyMatch(cells::isCell)) {
                readEnd(part);
                holdsForOpenGround(part.statement(), part.function()).ifPresent(holds -> readCondition(phrases, holds));
            }
        }
    }

    /** Reads {@code if cell == 3: start = (r, c)}, or {@code if cell == 3: return (r, c)} in a function such as find_start. */
    private void readEnd(WorkingCode.Part part) {
        Matcher test = FINDS_SYMBOL.matcher(cells.spelled(part.statement()));
        if (!test.matches() || part.statement().body().isEmpty()) {
            return;
        }
        String symbol = draft.sheet().symbolFor(test.group(1));
        String then = Phrase.spelled(part.statement().body().get(0).phrases());
        String named = then.startsWith("return") ? part.function() : then.substring(0, Math.max(0, then.indexOf('=')));
        boolean isStart = named.matches("(?i).*(start|begin|entr|" + StatedMeanings.FOREIGN_STARTS + ").*");
        if (draft.sheet().count(symbol) == 1
                && isStart
                        != named.matches("(?i).*(goal|target|exit|finish|(?<![a-z])end|" + StatedMeanings.FOREIGN_GOALS
                                + ").*")) {
            draft.legend().guess(isStart ? SymbolMeaning.START : SymbolMeaning.GOAL, symbol);
        }
    }

    /** Empty unless what follows from the statement's condition tells. */
    private static Optional<Boolean> holdsForOpenGround(Statement statement, String function) {
        List<Phrase> phrases = statement.phrases();
        if (function.matches(CellCosts.NAME) || Phrase.mention(phrases.subList(1, phrases.size()), CHOICE)) {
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
        boolean testsBounds = (Phrase.mention(phrases, BOUND)
                        || BESIDE.matcher(Phrase.spelled(phrases)).find())
                && !OF_WALLS.matcher(function).matches();
        if (then.matches("continue|return( [Ff]alse| 0| None)?")) {
            return testsBounds || allows || FunctionRole.of(function) == FunctionRole.SEARCH
                    ? Optional.of(false)
                    : Optional.empty();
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
            boolean negated = at > 0 && phrases.get(at - 1).is("not");
            if (cells.isCell(phrases.get(at))) {
                state(phrases.subList(at + 1, phrases.size()), holdsForOpen != negated);
            } else {
                readCondition(phrases.get(at).parts(), holdsForOpen != negated);
            }
        }
    }

    /** {@code cell == 2} says nothing of the other symbols, which a later branch may take. {@code cell < 8} sorts every number. */
    private void state(List<Phrase> test, boolean holdsForOpen) {
        if (test.size() < 2 || !test.get(0).is(COMPARISON) || test.get(1).isName()) {
            return;
        }
        String sign = test.get(0).text();
        String operand = draft.sheet().symbolFor(test.get(1).text());
        if (!test.get(0).is(BOUND)) {
            state(operand, holdsForOpen == sign.equals("=="));
        } else if (operand.matches(WHOLE)) {
            for (String symbol : draft.sheet().symbols()) {
                if (symbol.matches(WHOLE)) {
                    int order = Integer.compare(Integer.parseInt(symbol), Integer.parseInt(operand));
                    state(symbol, holdsForOpen == sign.contains(order < 0 ? "<" : order > 0 ? ">" : "="));
                }
            }
        }
    }

    /** A symbol that stands once and is avoided may be the start, so it is not learnt as a wall, unless it is a number among costs. */
    private void state(String symbol, boolean isOpen) {
        boolean isCost = symbol.matches(WHOLE) && !draft.sheet().has("0");
        if (symbol.matches("[01]") || (!isOpen && (isCost || draft.sheet().count(symbol) > 1))) {
            draft.legend().state(symbol, isOpen ? SymbolMeaning.OPEN : SymbolMeaning.WALL);
        }
    }
}
