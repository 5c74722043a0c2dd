package searchlight.format.graph.rows;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import searchlight.format.graph.AdjacencyMatrix;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.GraphDraft;
import searchlight.format.reader.Fit;
import searchlight.format.text.Field;

/**
 * An adjacency matrix among a table's rows, with its names above it, beside it, both or neither.
 *
 * @param names empty if it has none
 * @param rowCount how many rows it takes up
 */
record MatrixRows(AdjacencyMatrix matrix, List<Field> names, int rowCount, Fit fit) {
    /** Smaller squares are as often a few edges, or a few positions. */
    private static final int CONVINCING = 4;

    /** The matrix that begins at the first of these rows, if one does. {@code count} is the number above it, or empty. */
    static Optional<MatrixRows> atStartOf(List<TableRow> rows, String count) {
        List<Field> top = rows.get(0).filled();
        return named(top, rows)
                .or(() -> named(top.subList(1, top.size()), rows))
                .or(() -> namedAbove(top, rows))
                .or(() -> namedBeside(top.size() - 1, rows))
                .or(() -> square(rows, top.size(), 0)
                        .filter(matrix -> top.size() >= CONVINCING || looksLikeOne(matrix))
                        .map(matrix -> new MatrixRows(matrix, List.of(), top.size(), matrix.fit())))
                .or(() -> counted(rows, top.size(), count));
    }

    /** A count tells where the matrix ends, though a row as wide follows. */
    private static Optional<MatrixRows> counted(List<TableRow> rows, int size, String count) {
        boolean oneMore = rows.size() == size + 1 && count.equals(Integer.toString(size));
        return (oneMore ? square(rows.subList(0, size), size, 0) : Optional.<AdjacencyMatrix>empty())
                .filter(matrix -> size >= CONVINCING && matrix.fit().isAtLeast(Fit.PLAUSIBLE))
                .map(matrix -> new MatrixRows(matrix, List.of(), size, Fit.CLEAR));
    }

    private static boolean looksLikeOne(AdjacencyMatrix matrix) {
        return matrix.fit().isAtLeast(Fit.PLAUSIBLE)
                || matrix.rows().stream()
                        .flatMap(List::stream)
                        .allMatch(cell -> cell.text().matches("[01]"));
    }

    /**
     * The rows may come in another order than the columns. A mistyped entry or two is refused later, with its place.
     */
    private static Optional<MatrixRows> named(List<Field> names, List<TableRow> rows) {
        int size = names.size();
        boolean numbered = names.stream().allMatch(Field::isNumber);
        boolean distinct = names.stream().map(MatrixRows::key).distinct().count() == Math.max(2, size);
        if (!distinct || rows.size() <= size || (numbered && !countsUp(names))) {
            return Optional.empty();
        }
        Map<String, List<Field>> byName = new HashMap<>();
        for (int index = 1; index <= size; index++) {
            TableRow row = rows.get(index);
            if (row.isComment() || !fits(row, size, numbered ? 0 : index)) {
                return Optional.empty();
            }
            int left = row.cells().indexOf(row.filled().get(0)) + 1;
            byName.put(
                    key(row.filled().get(0)),
                    IntStream.range(left, left + size).mapToObj(row::cell).toList());
        }
        List<Field> strays =
                names.stream().filter(name -> !byName.containsKey(key(name))).toList();
        if (byName.size() < size || strays.size() > (numbered || size < CONVINCING ? 0 : 1)) {
            return Optional.empty();
        }

        AdjacencyMatrix matrix = new AdjacencyMatrix(names.stream()
                .map(name -> byName.getOrDefault(key(name), List.of()))
                .toList());
        long slips = matrix.rows().stream()
                .flatMap(List::stream)
                .filter(cell -> !AdjacencyMatrix.isEntry(cell))
                .count();
        return slips <= (numbered ? 0 : Math.min(2, size - 2))
                ? Optional.of(new MatrixRows(matrix, names, size + 1, numbered ? matrix.fit() : Fit.SURE))
                : Optional.empty();
    }

    /** A row may have empty cells, or if it is split at spaces, be as short as a triangle's row of that number. */
    private static boolean fits(TableRow row, int size, int triangleRow) {
        int filled = row.filled().size() - 1;
        boolean blanksAllowed = triangleRow > 0 && (!row.spaced() || filled <= triangleRow);
        return (filled == size || blanksAllowed)
                && row.cells().stream()
                        .dropWhile(Field::isEmpty)
                        .skip(size + 1L)
                        .allMatch(Field::isEmpty);
    }

    private static String key(Field name) {
        return name.text().toLowerCase(Locale.ROOT).replaceFirst(":$", "");
    }

    private static Optional<MatrixRows> namedAbove(List<Field> names, List<TableRow> rows) {
        boolean plausible = countsUp(names)
                || (names.stream()
                                .allMatch(name -> TableRow.isName(name) && !AdjacencyMatrix.isEntry(name)
                                        || name.text().equalsIgnoreCase("x"))
                        && names.stream().map(Field::text).distinct().count() == names.size()
                        && names.stream()
                                                .filter(name -> FieldRole.of(name.text()) != FieldRole.OTHER)
                                                .count()
                                        * 2
                                <= names.size());
        return plausible
                ? square(rows.subList(1, rows.size()), names.size(), 0).flatMap(matrix -> withNames(matrix, names, 1))
                : Optional.empty();
    }

    private static Optional<MatrixRows> namedBeside(int size, List<TableRow> rows) {
        return square(rows, size, 1).flatMap(matrix -> {
            List<Field> names = rows.stream().limit(size).map(TableRow::first).toList();
            return names.stream().allMatch(TableRow::isName) ? withNames(matrix, names, 0) : Optional.empty();
        });
    }

    /** Names along one side only may be a title, or the labels of a grid's rows or columns. */
    private static Optional<MatrixRows> withNames(AdjacencyMatrix matrix, List<Field> names, int headerRows) {
        boolean words = names.stream().allMatch(name -> name.text().matches("\\p{Lu}\\D{2,}"));
        return !matrix.fit().isAtLeast(Fit.PLAUSIBLE)
                ? Optional.empty()
                : Optional.of(
                        new MatrixRows(matrix, names, names.size() + headerRows, words ? Fit.SURE : matrix.fit()));
    }

    /** Exactly so many rows of so many entries, after {@code skipped} cells in each. */
    private static Optional<AdjacencyMatrix> square(List<TableRow> rows, int size, int skipped) {
        Predicate<TableRow> fits = row -> !row.isComment()
                && row.filled().size() == size + skipped
                && row.filled().stream().skip(skipped).allMatch(AdjacencyMatrix::isEntry);
        return size > 1 && rows.stream().limit(size + 1L).takeWhile(fits).count() == size
                ? Optional.of(new AdjacencyMatrix(rows.stream()
                        .limit(size)
                        .map(row -> row.filled().subList(skipped, size + skipped))
                        .toList()))
                : Optional.empty();
    }

    private static boolean countsUp(List<Field> names) {
        int first = names.get(0).text().equals("0") ? 0 : 1;
        return names.size() > 2
                && IntStream.range(0, names.size())
                        .allMatch(index -> names.get(index).text().equals(Integer.toString(first + index)));
    }

    /** Whether the row has a number for each vertex, and is no count or pair of ends. */
    boolean isFollowedBy(TableRow row) {
        return row.isAllNumbers() && row.size() == matrix.rows().size() && row.size() >= CONVINCING;
    }

    void addEstimates(TableRow row, GraphDraft draft) {
        for (int index = 0; index < row.size(); index++) {
            Field h = row.parts().get(index);
            draft.estimate(names.isEmpty() ? h.withText(Integer.toString(index)) : names.get(index), h);
        }
        draft.doubt("Line " + row.line().number() + " is read as the h of each vertex.");
    }

    void addTo(GraphDraft draft) {
        int rowless = matrix.rows().indexOf(List.<Field>of());
        if (rowless >= 0) {
            throw names.get(rowless)
                    .error("The matrix has a column " + names.get(rowless).quoted()
                            + " but no such row. Spell both alike.");
        }
        if (names.isEmpty()) {
            matrix.addTo(draft);
        } else {
            matrix.addTo(draft, names);
        }
    }
}
