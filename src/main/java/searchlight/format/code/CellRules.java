package searchlight.format.code;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.reader.MapKind;
import searchlight.format.sheet.MapDraft;

/**
 * Accounts for what a program does with its grid's cells. Any search tests them, or adds them to its costs. Other arithmetic on
 * a cell or its position is a rule that the map does not hold, and stops the answer. In these patterns an @ is a cell.
 */
record CellRules(Surroundings around, GridCells cells, MapDraft draft) {
    private static final Pattern TESTED = Pattern.compile("@([=!<>]|in\\b)|(if|not|and|or)\\(?@");

    /** Any mention but a test, a write, or the copy into a variable that is then a cell too. */
    private static final Pattern USED =
            Pattern.compile("(?<!(if|not|and|or|switch)\\(?|[=!]=|@=)@(?![=!<>]|in\\b|not)");

    void askAboutUnread(MapKind kind) {
        if (cells.coordinates.isEmpty()) {
            return;
        }
        List<String> lines = around.program.code.parts.stream()
                .map(part -> cells.spelled(part.statement()))
                .toList();
        if (lines.stream().noneMatch(USED.asPredicate())) {
            draft.markAsOnlyTested();
        }
        String coordinate = cells.coordinates.stream().map(Pattern::quote).collect(joining("|", "\\b(", ")\\b"));
        ask(
                around.program.code.parts.stream().map(WorkingCode.Part::text).toList(),
                wrapping(coordinate),
                "wraps round the edges of the grid. Here a move stops at them.");
        if (kind == MapKind.SLIPPERY) {
            // Value iteration compares and adds up the cells of its own tables.
            return;
        }
        ask(
                lines,
                "@(-|[<>]=?)@",
                "compares one cell with another, as in a map of heights. Here a move costs what its cell holds.");
        ask(lines, "@(&|>>)|&@", "takes a cell apart into bits. Here a wall is a cell of its own.");
        ask(
                lines,
                "\\bd\\w{1,3}\\*@|@\\*d\\w{1,3}\\b|" + coordinate + "[-+]@",
                "takes a cell as the length of a jump. Here a move is one step.");
        around.leaveUnused(
                around.program.code.parts.stream()
                        .map(WorkingCode.Part::statement)
                        .filter(this::slides)
                        .toList(),
                "This goes on until it meets a wall. Here a move is one step.");
        if (Set.copyOf(draft.sheet().symbols()).equals(Set.of("0", "1"))
                && lines.stream().noneMatch(TESTED.asPredicate())) {
            ask(
                    lines,
                    "\\+=?@|@\\+",
                    "adds each cell to a cost, so 1 may be no wall. Here every move costs at least 1.");
        }
    }

    /** {@code lines} has one for each part of the working code. */
    private void ask(List<String> lines, String idiom, String what) {
        Predicate<String> statesRule = Pattern.compile(idiom).asPredicate();
        around.leaveUnused(
                IntStream.range(0, lines.size())
                        .filter(at -> statesRule.test(lines.get(at)))
                        .mapToObj(at -> around.program.code.parts.get(at).statement())
                        .toList(),
                "This " + what);
    }

    /** A loop that tests a cell and does nothing but move, as {@code while grid[r + dr][c + dc] == 0: r += dr; c += dc} does. */
    private boolean slides(Statement loop) {
        return cells.spelled(loop).matches("while.*@.*")
                && loop.body().stream()
                                .flatMap(step -> step.phrases().stream())
                                .filter(word -> word.isName() && cells.coordinates.contains(word.text()))
                                .map(Phrase::text)
                                .distinct()
                                .count()
                        > 1
                && loop.body().stream()
                        .allMatch(step ->
                                Phrase.spelled(step.phrases()).matches("[\\w,]+(\\+\\+|[-+]?=(?!.*[(\\[]\\w{2}).*)"));
    }

    /** As in {@code (r + dr) % rows} and {@code r %= rows}. In {@code (r + c) % 2} and {@code (r + 1) % len(moves)} the divisor is no size. */
    private String wrapping(String coordinate) {
        String size = "(?:(?![\\w.(]*(?i:dir|act|move|mod))[a-zA-Z]|(?!2\\b)(?:"
                + draft.sheet().rows() + "|" + draft.sheet().columns() + ")\\b)";
        return coordinate + "(?:(?:[^=]*=.*(?<!\\w)\\([^()]*)?[-+][^(),]+\\)%|%=|[^=]*=.*\\b\\1%)" + size;
    }
}
