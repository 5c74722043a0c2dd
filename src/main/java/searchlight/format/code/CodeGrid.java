package searchlight.format.code;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.graph.AdjacencyMatrix;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.table.MapMargins;
import searchlight.format.table.Row;
import searchlight.format.table.TableParser;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;
import searchlight.model.grid.Grid;

/**
 * A grid written in source code: a list of lists of cells, a list of strings, or one string of several lines.
 *
 * @param rows empty for one string
 * @param listing what the rows were made from, if the program gives only a size and some positions
 */
record CodeGrid(Named whole, List<Value> rows, Optional<ListedGrid> listing) {
    private static final Pattern GRID_NAME = Pattern.compile(
            "(?i)grid|maze|map|world|board|matrix|layout|lake|desc|terrain|level|cells|room|lab[eiy]rint");
    /** A taller table of two columns lists positions, unless it is named like a grid. */
    private static final int MOST_ROWS_OF_PAIRS = 4;

    private static final Pattern INFINITY = Pattern.compile("(?i)inf\\w*|\\w*max\\w*|x");
    private static final Pattern OTHER_NAME = Pattern.compile(
            "(?i)(.*_)?(delta.*|dirs?|direction.*|moves?|motions?|actions?|neighbou?rs|offsets|steps|heuristic.*|values?|policy|path|"
                    + "expected.*|visited.*|closed|forward|.*colou?r.*|cmap|obstacles|obstacles?_?list|edges|nodes|vertices|names|labels|cities|states|(init|start|goal|token|target|end)s?_?\\w?)");

    static Optional<CodeGrid> of(Named whole) {
        Value value = whole.value();
        CodeGrid grid = new CodeGrid(
                whole, value.values().stream().map(Value::unwrapped).toList(), Optional.empty());
        List<Value> rows = grid.rows;
        boolean fits;
        if (value.isString()) {
            List<String> lines = value.text
                    .lines()
                    .filter(line -> !line.isBlank())
                    .limit(Line.HEAD)
                    .toList();
            fits = !whole.name().isEmpty() && lines.size() > 1 && grid.areRows(lines);
        } else if (!value.isGroup() || value.isCall() || rows.isEmpty() || rows.size() < value.items.size()) {
            fits = false;
        } else {
            fits = rows.stream().allMatch(Value::isString)
                    ? grid.columns() > 1
                            && rows.stream().noneMatch(row -> row.text.strip().contains("\n"))
                            && grid.areRows(rows.stream().map(row -> row.text).toList())
                    : rows.stream().allMatch(grid::isRow);
        }
        return fits ? Optional.of(grid) : Optional.empty();
    }

    /** In a value that is named like a grid, a word among the rows is a typing mistake, to be asked about. */
    private boolean areRows(List<String> lines) {
        long prose = lines.stream()
                .filter(line -> MapMargins.isProse(line.substring(0, Math.min(line.length(), Line.HEAD))))
                .count();
        return prose == 0 || (isNamedAsGrid() && prose * 2 < lines.size());
    }

    private boolean isRow(Value row) {
        List<Value> cells = row.values();
        return row.kind == Value.Kind.LONG_ROW
                || (row.isGroup()
                        && !row.isCall()
                        && !cells.isEmpty()
                        && cells.size() == row.items.size()
                        && cells.get(0).isWord()
                        && cells.stream().allMatch(cell -> cell.isWord() || (isNamedAsGrid() && !cell.isGroup())));
    }

    static boolean isGridName(String name) {
        return GRID_NAME.matcher(name).find() && !OTHER_NAME.matcher(name).matches();
    }

    String name() {
        return whole.name();
    }

    boolean isNamedAsGrid() {
        return listing.isPresent() || isGridName(name());
    }

    /** The values that it is written as. */
    List<Named> parts() {
        return listing.map(ListedGrid::parts).orElse(List.of(whole));
    }

    boolean holds(int offset) {
        return parts().stream().anyMatch(part -> part.start() <= offset && offset < part.value().end);
    }

    /** Whether it is a list of moves or of positions, by its name or its shape. */
    boolean isOtherList() {
        boolean isMatrixOfEdges = name().equals("edges") && rows.size() == columns() && columns() > MOST_ROWS_OF_PAIRS;
        return (OTHER_NAME.matcher(name()).matches() && !isMatrixOfEdges)
                || (Math.min(rows.size(), columns()) == 2 && Step.goBothWays(Step.listedIn(whole.value())))
                || (columns() == 2
                        && !isNamedAsGrid()
                        && !name().isEmpty()
                        && (rows.size() > MOST_ROWS_OF_PAIRS || name().matches("(?i)walls|barriers|blocked|blocks")));
    }

    /** Whether all its cells are alike, as in a table that waits to be filled. */
    boolean isBlank() {
        return !rows.isEmpty()
                && rows.stream()
                        .allMatch(row -> row.isGroup()
                                && row.values().stream()
                                        .allMatch(cell -> cell.text.equals(
                                                rows.get(0).values().get(0).text)));
    }

    /** Too large to be a list of pairs. */
    boolean isLarge() {
        return rows.isEmpty() ? !name().matches("diagram|.*doc.*") : rows.size() > 1 && columns() > 2;
    }

    int columns() {
        if (rows.isEmpty() || rows.get(0).kind == Value.Kind.LONG_ROW) {
            return Grid.LONGEST_SIDE;
        }
        Value first = rows.get(0);
        return first.isString() ? first.text.length() : first.items.size();
    }

    boolean isMatlab() {
        return !rows.isEmpty() && rows.get(0).isGroup() && rows.get(0).text.equals(Value.MATLAB_ROW);
    }

    /** Its cells as a graph's matrix, if it is a square of a graph's size. A constant such as INF means "no edge", whatever its value. */
    Optional<AdjacencyMatrix> matrix(SourceText source) {
        if (rows.size() != columns() || rows.size() > Graph.MOST_VERTICES) {
            return Optional.empty();
        }
        List<List<Field>> entries = rows.stream()
                .map(row ->
                        row.values().stream().map(cell -> entry(cell, source)).toList())
                .toList();
        return Optional.of(new AdjacencyMatrix(entries)).filter(AdjacencyMatrix::isSquare);
    }

    private static Field entry(Value cell, SourceText source) {
        Field written = cell.field(source);
        return INFINITY.matcher(cell.constant).matches() ? written.withText("inf") : written;
    }

    MapDraft draft(SourceText source, ReadOptions options, Ledger ledger) {
        if (rows.size() > Grid.LONGEST_SIDE) {
            throw source.error(
                    whole.start(),
                    "A map has at most " + Grid.LONGEST_SIDE + " rows and columns, and this one has more.");
        }
        if (rows.isEmpty() || rows.get(0).isString()) {
            return new TableParser(lines(source)).draft(options, ledger);
        }
        SymbolSheet sheet = new SymbolSheet(rows.size(), rows.get(0).cellCount(source));
        IntFunction<String> position = source::position;
        for (Value row : rows) {
            int count = row.cellCount(source);
            if (count != sheet.columns()) {
                throw source.error(row.end - 1, Row.unevenness(count, sheet.columns()));
            }
            if (row.isGroup()) {
                row.values().forEach(cell -> sheet.add(symbol(cell, source), position, cell.start));
            } else {
                row.forEachCell(source, (from, to) -> sheet.add(source.content(), from, to, position));
            }
            ledger.mark(row.start, row.end, Use.CELLS);
        }
        listing.ifPresent(lists ->
                lists.parts().forEach(list -> ledger.mark(list.start(), list.value().end, Use.CELLS)));
        return new MapDraft(sheet, options, ledger);
    }

    /** A constant is its value, unless its name says more, as that of {@code START = 2} does. */
    private static String symbol(Value cell, SourceText source) {
        if (!cell.isWord()) {
            throw source.error(
                    cell.start,
                    "Expected a cell of the grid, but found "
                            + cell.field(source).quoted() + ". Code is read, never run, so write every cell out.");
        }
        return !cell.constant.isEmpty() && cell.constant.matches("(?i)S|G|" + MapMargins.CELL_WORDS)
                ? cell.constant
                : cell.text.startsWith("\\") ? cell.field(source).text() : cell.text;
    }

    /** What stands between the quotes of the strings. */
    private List<Line> lines(SourceText source) {
        TreeMap<Integer, Line> byStart =
                source.allLines().collect(toMap(Line::start, line -> line, (one, other) -> one, TreeMap::new));
        List<Line> parts = new ArrayList<>();
        for (Value string : rows.isEmpty() ? List.of(whole.value()) : rows) {
            int end = string.start + string.text.length();
            for (Line line : byStart.subMap(byStart.floorKey(string.start), true, end, true)
                    .values()) {
                Line part = line.part(
                        Math.max(string.start, line.start()) - line.start(), Math.min(end, line.end()) - line.start());
                boolean besideQuote = part.start() == string.start || part.end() == end;
                if (!rows.isEmpty() || !(part.head(2).equals("\\") || (part.isBlank() && besideQuote))) {
                    parts.add(part);
                }
            }
        }
        // The first line of a long string may begin beside its quote, further left than the others are indented.
        Line first = parts.get(0);
        int indent = parts.stream()
                .skip(1)
                .mapToInt(line -> line.stripped().length() == first.length() ? line.indent() : 0)
                .min()
                .orElse(0);
        return parts.stream()
                .map(line -> rows.isEmpty() && first.start() == whole.start() && !line.equals(first)
                        ? line.from(indent)
                        : line)
                .toList();
    }
}
