package searchlight.format.graph.rows;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.graph.AdjacencyMatrix;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.Link;
import searchlight.format.reader.Columns;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.Fit;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;

/**
 * An adjacency matrix among a table's rows, with its names above it, beside it, both or neither.
 *
 * @param names empty if it has none
 * @param rowCount how many rows it takes up
 * @param corner the cell above the names of the rows, if it is filled
 */
record MatrixRows(AdjacencyMatrix matrix, List<Field> names, int rowCount, Fit fit, Optional<Field> corner) {
    /** A name such as "From A" or "To A". */
    private static final Pattern END_OF_EDGE = Pattern.compile("(?i)^(from|to)\\h+");

    /** Some write this where the rows are the destinations, and others where the columns are. */
    private static final Pattern TO_THEN_FROM = Pattern.compile("(?i)(to|dest\\w*|target)\\W+(from|origin|source)\\W*");

    /** Smaller squares are as often a few edges, or a few positions. */
    private static final int CONVINCING = 4;

    private MatrixRows(AdjacencyMatrix matrix, List<Field> names, int rowCount, Fit fit) {
        this(matrix, names, rowCount, fit, Optional.empty());
    }

    /** The matrix that begins at the first of these rows, if one does. */
    static Optional<MatrixRows> atStartOf(List<TableRow> rows, List<TableRow> above) {
        List<Field> top = rows.get(0).filled();
        int size = top.size();
        // A count above the matrix tells where it ends, though a row of estimates as wide follows.
        boolean counted = size >= CONVINCING
                && rows.size() == size + 1
                && above.stream().anyMatch(count -> count.text().equals("" + size));
        List<Field> beside = rows.stream()
                .limit(size - 1L)
                .filter(row -> !row.isComment())
                .map(TableRow::first)
                .toList();
        return onBothSides(top, rows, Optional.empty())
                .or(() -> onBothSides(top.subList(1, size), rows, Optional.of(top.get(0))))
                .or(() -> square(rows.subList(1, rows.size()), size, 0).flatMap(matrix -> onOneSide(matrix, top, 1)))
                .or(() -> countsUp(beside)
                        ? Optional.empty()
                        : square(rows, size - 1, 1).flatMap(matrix -> onOneSide(matrix, beside, 0)))
                .or(() -> square(counted ? rows.subList(0, size) : rows, size, 0)
                        .filter(matrix -> matrix.fit().isAtLeast(Fit.PLAUSIBLE)
                                || (!counted && (size >= CONVINCING || isZerosAndOnes(matrix))))
                        .map(matrix -> new MatrixRows(matrix, List.of(), size, counted ? Fit.CLEAR : matrix.fit())));
    }

    /** Whether it is all entries, after a cell that may be a name. */
    static boolean holdsEntries(TableRow row) {
        return row.size() > 2 && row.parts().stream().skip(1).allMatch(AdjacencyMatrix::isEntry);
    }

    /** Whether a dash stands for "no edge", as in "0 3 - 4". Only a dash in the second place, as in "0 - 3 4", could join two vertices. */
    static boolean hasDashForNoEdge(TableRow row) {
        return holdsEntries(row)
                && IntStream.range(0, row.size())
                        .anyMatch(at -> at != 1 && row.parts().get(at).text().equals("-"));
    }

    private static boolean isZerosAndOnes(AdjacencyMatrix matrix) {
        return matrix.rows().stream()
                .flatMap(List::stream)
                .allMatch(cell -> cell.text().matches("[01]"));
    }

    /** The rows may come in another order than the columns. A mistyped name, or an entry or two, is refused later, with its place. */
    private static Optional<MatrixRows> onBothSides(List<Field> names, List<TableRow> rows, Optional<Field> corner) {
        int size = names.size();
        boolean numbered =
                names.stream().allMatch(name -> name.isNumber() || name.text().equals("-"));
        if (size < 2 || !areDistinct(names) || rows.size() <= size || (numbered && !countsUp(names))) {
            return Optional.empty();
        }
        Map<String, List<Field>> byName = entriesByName(rows.subList(1, size + 1), numbered);
        if (byName.size() < size) {
            return Optional.empty();
        }
        AdjacencyMatrix matrix = new AdjacencyMatrix(names.stream()
                .map(name -> byName.getOrDefault(key(name), List.of()))
                .toList());
        long missingRows = matrix.rows().stream().filter(List::isEmpty).count();
        long badEntries = matrix.rows().stream()
                .flatMap(List::stream)
                .filter(cell -> !AdjacencyMatrix.isEntry(cell))
                .count();
        boolean fits = numbered
                ? missingRows + badEntries == 0
                : missingRows <= (size < CONVINCING ? 0 : 1) && badEntries <= Math.min(2, size - 2);
        Fit fit = numbered ? matrix.fit() : Fit.SURE;
        return fits ? Optional.of(new MatrixRows(matrix, names, size + 1, fit, corner)) : Optional.empty();
    }

    /** A row may have empty cells or, if it is split at spaces, be as short as a triangle's. Stops at a row that does not fit. */
    private static Map<String, List<Field>> entriesByName(List<TableRow> rows, boolean numbered) {
        int size = rows.size();
        Map<String, List<Field>> byName = new HashMap<>();
        for (int index = 0; index < size; index++) {
            TableRow row = rows.get(index);
            List<Field> cells = row.cells().stream().dropWhile(Field::isEmpty).toList();
            int filled = row.filled().size() - 1;
            boolean fits = filled == size || !row.spaced() || (!numbered && filled <= index + 1);
            if (row.isComment() || !fits || !cells.stream().skip(size + 1L).allMatch(Field::isEmpty)) {
                break;
            }
            int left = row.cells().size() - cells.size() + 1;
            byName.put(
                    key(cells.get(0)),
                    IntStream.range(left, left + size).mapToObj(row::cell).toList());
        }
        return byName;
    }

    /** Names along one side only may be a title, a header, or the labels of a grid's rows or columns. */
    private static Optional<MatrixRows> onOneSide(AdjacencyMatrix matrix, List<Field> names, int headerRows) {
        long headings = names.stream()
                .filter(name -> FieldRole.of(name.text()) != FieldRole.OTHER)
                .count();
        boolean areNames =
                names.stream().allMatch(TableRow::isName) && areDistinct(names) && headings * 2 <= names.size();
        boolean words = names.stream().allMatch(name -> name.text().matches("\\p{Lu}\\D{2,}"));
        if (!(areNames || countsUp(names)) || !matrix.fit().isAtLeast(Fit.PLAUSIBLE)) {
            return Optional.empty();
        }
        return Optional.of(new MatrixRows(matrix, names, names.size() + headerRows, words ? Fit.SURE : matrix.fit()));
    }

    /** Exactly so many rows of so many entries, after {@code skipped} cells in each. */
    private static Optional<AdjacencyMatrix> square(List<TableRow> rows, int size, int skipped) {
        List<List<Field>> entries = rows.stream()
                .limit(size + 1L)
                .takeWhile(row -> !row.isComment() && row.filled().size() == size + skipped)
                .map(row -> row.filled().subList(skipped, size + skipped))
                .takeWhile(cells -> cells.stream().allMatch(AdjacencyMatrix::isEntry))
                .toList();
        return size > 1 && entries.size() == size ? Optional.of(new AdjacencyMatrix(entries)) : Optional.empty();
    }

    private static String key(Field name) {
        return END_OF_EDGE
                .matcher(name.text())
                .replaceFirst("")
                .toLowerCase(Locale.ROOT)
                .replaceFirst(":$", "");
    }

    private static boolean areDistinct(List<Field> names) {
        return names.stream().map(MatrixRows::key).distinct().count() == names.size();
    }

    static boolean countsUp(List<Field> names) {
        return names.size() > 2 && Field.countUp(names);
    }

    /** Returns its vertices. If it has no names, takes them from the other rows, where exactly one of those stands for each vertex. */
    List<Field> addTo(GraphDraft draft, List<TableRow> others, Columns chosen) {
        int rowless = matrix.rows().indexOf(List.<Field>of());
        if (rowless >= 0) {
            throw names.get(rowless)
                    .error("The matrix has a column " + names.get(rowless).quoted()
                            + " but no such row. Spell both alike.");
        }
        List<Field> listed = others.stream()
                .filter(row -> (row.names().size() == 1 && !row.first().isNumber()) || isNumberAndPosition(row))
                .map(TableRow::first)
                .toList();
        // The start and the goal may stand before the list.
        List<Field> last = listed.subList(listed.size() == matrix.rows().size() + 2 ? 2 : 0, listed.size());
        List<Field> vertices = allBeginWith("from") || allBeginWith("to")
                ? names.stream()
                        .map(name ->
                                name.withText(END_OF_EDGE.matcher(name.text()).replaceFirst("")))
                        .toList()
                : names;
        return (rowsAreDestinations(draft, chosen) ? matrix.transposed() : matrix)
                .addTo(
                        draft,
                        names.isEmpty() && last.size() == matrix.rows().size() && areDistinct(last) ? last : vertices,
                        Link.Way.UNSTATED);
    }

    private boolean allBeginWith(String word) {
        return !names.isEmpty() && names.stream().allMatch(name -> name.text().matches("(?i)" + word + "\\h.*"));
    }

    /** As they are under columns named "From A" and "From B", or where the user says that the first column is "to". */
    private boolean rowsAreDestinations(GraphDraft draft, Columns chosen) {
        if (chosen.has(Use.TO.id())) {
            return matrix.isSquare() && !chosen.isAbsent(Use.TO);
        }
        corner.filter(cell -> cell.matches(TO_THEN_FROM) && matrix.isSquare() && !matrix.isMirrored())
                .ifPresent(cell -> draft.ledger()
                        .ask(
                                cell.placed(cell.quoted()
                                        + " may mean that each row holds the edges to its vertex, and not from it."),
                                List.of(
                                        Choice.usingColumn("Read edges from column to row", Use.TO, "1"),
                                        Choice.usingColumn("Read edges from row to column", Use.TO, Columns.ABSENT))));
        return matrix.isSquare() && allBeginWith("from");
    }

    private static boolean isNumberAndPosition(TableRow row) {
        return row.isAllNumbers() && row.size() == 3;
    }

    /** Of the rows that are left, one with a number for each vertex is their h, and a pair of numbers for each their positions. */
    static void describe(List<Field> vertices, List<TableRow> rest, GraphDraft draft) {
        rest.removeIf(row -> row.size() == 1 && vertices.contains(row.first()));
        List<TableRow> placed = rest.stream()
                .filter(row -> !vertices.isEmpty()
                        && isNumberAndPosition(row)
                        && draft.has(row.first().text()))
                .toList();
        if (placed.stream()
                .flatMap(row -> row.parts().stream().skip(1))
                .anyMatch(x -> !draft.has(x.text()) && x.text().contains("."))) {
            placed.forEach(row ->
                    draft.position(row.first(), row.parts().get(1), row.parts().get(2)));
            rest.removeAll(placed);
        }
        List<TableRow> pairs = rest.stream()
                .filter(row -> row.isAllNumbers() && row.size() == 2)
                .toList();
        if (pairs.size() == vertices.size()
                && pairs.size() >= CONVINCING
                && pairs.stream().anyMatch(row -> !draft.has(row.first().text()))) {
            IntStream.range(0, pairs.size())
                    .forEach(index -> draft.position(
                            vertices.get(index),
                            pairs.get(index).first(),
                            pairs.get(index).parts().get(1)));
            rest.removeAll(pairs);
        }
        rest.stream()
                .filter(row -> row.isAllNumbers() && row.size() == vertices.size() && row.size() >= CONVINCING)
                .findFirst()
                .ifPresent(row -> {
                    IntStream.range(0, row.size())
                            .forEach(index -> draft.estimate(
                                    vertices.get(index), row.parts().get(index)));
                    draft.doubt("Line " + row.line().number() + " is read as the h of each vertex.");
                    rest.remove(row);
                });
    }
}
