package searchlight.format.code;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import searchlight.format.graph.AdjacencyMatrix;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.table.MapMargins;
import searchlight.format.table.Row;
import searchlight.format.table.TableParser;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;
import searchlight.model.grid.Grid;

/**
 * A grid written in source code: a list of lists of cells, a list of strings, or one string of several lines.
 *
 * @param rows empty for one string
 */
record GridLiteral(CodeValues.Value value, List<Literal> rows) {
    private static final Pattern GRID_NAME =
            Pattern.compile("(?i)grid|maze|map|world|board|matrix|layout|lake|desc|terrain|level|cells|room");
    private static final Pattern OTHER_NAME = Pattern.compile(
            "(?i)(.*_)?(delta.*|dirs?|direction.*|moves?|motions?|actions?|neighbou?rs|offsets|steps|heuristic.*|values?|policy|path|"
                    + "expected.*|visited|closed|forward|colou?rs|obstacles|edges|nodes|vertices|names|labels|cities|(init|start|goal|token|target|end)s?_?\\w?)");

    static Optional<GridLiteral> of(CodeValues.Value value, Definitions program) {
        Literal literal = value.literal();
        if (literal.isString()) {
            List<String> lines = literal.text()
                    .lines()
                    .filter(line -> !line.isBlank())
                    .limit(Line.HEAD)
                    .toList();
            return Optional.of(new GridLiteral(value, List.of()))
                    .filter(grid -> !value.name().isEmpty() && lines.size() > 1 && grid.areRows(lines));
        }
        List<Literal> rows = literal.values().stream()
                .map(row -> program.resolved(row).unwrapped())
                .toList();
        if (!literal.isGroup()
                || rows.isEmpty()
                || rows.size() < literal.items().size()
                || (literal.isCall() && !literal.text().matches(".*(asList|\\.of|Of)"))) {
            return Optional.empty();
        }
        GridLiteral grid = new GridLiteral(value, rows);
        boolean fits = rows.stream().allMatch(Literal::isString)
                ? rows.get(0).text().length() > 1
                        && grid.areRows(rows.stream().map(Literal::text).toList())
                : rows.stream().allMatch(grid::isRow);
        return Optional.of(grid).filter(unused -> fits);
    }

    /** In a value that is named like a grid, a word among the rows is a typing mistake, to be asked about. */
    private boolean areRows(List<String> lines) {
        long prose = lines.stream()
                .filter(line -> MapMargins.isProse(line.substring(0, Math.min(line.length(), Line.HEAD))))
                .count();
        return prose == 0 || (isNamedAsGrid() && prose * 2 < lines.size());
    }

    private boolean isRow(Literal row) {
        List<Literal> cells = row.values();
        return row.kind() == Literal.Kind.LONG_ROW
                || (row.isGroup()
                        && !cells.isEmpty()
                        && cells.size() == row.items().size()
                        && cells.get(0).isWord()
                        && (!row.isCall() || row.text().matches(";|.*(asList|\\.of|Of)"))
                        && cells.stream().allMatch(cell -> cell.isWord() || (isNamedAsGrid() && !cell.isGroup())));
    }

    static boolean isGridName(String name) {
        return GRID_NAME.matcher(name).find() && !OTHER_NAME.matcher(name).matches();
    }

    boolean isNamedAsGrid() {
        return isGridName(value.name());
    }

    /** Whether its name is that of a list of moves or of positions. */
    boolean isNamedAsOther() {
        return OTHER_NAME.matcher(value.name()).matches()
                || (columns() == 2 && value.name().matches("(?i)walls|barriers|blocked|blocks"));
    }

    /** Too large to be a list of pairs. */
    boolean isLarge() {
        return rows.isEmpty() ? !value.name().matches("diagram|.*doc.*") : rows.size() > 1 && columns() > 2;
    }

    int columns() {
        return rows.isEmpty() || rows.get(0).kind() == Literal.Kind.LONG_ROW
                ? Grid.LONGEST_SIDE
                : rows.get(0).isString()
                        ? rows.get(0).text().length()
                        : rows.get(0).items().size();
    }

    boolean isMatlab() {
        return !rows.isEmpty() && rows.get(0).isGroup() && rows.get(0).text().equals(Literal.MATLAB_ROW);
    }

    /** Its cells as a graph's matrix, if it is a square of a graph's size. A variable may stand for "no edge". */
    Optional<AdjacencyMatrix> matrix(CodeValues values) {
        if (rows.size() != columns() || rows.size() > Graph.MOST_VERTICES) {
            return Optional.empty();
        }
        return Optional.of(new AdjacencyMatrix(rows.stream()
                        .map(row -> row.values().stream()
                                .map(cell -> AdjacencyMatrix.isEntry(cell.field(values.text))
                                        ? cell
                                        : values.program.resolved(cell))
                                .map(cell -> cell.field(values.text))
                                .toList())
                        .toList()))
                .filter(AdjacencyMatrix::isSquare);
    }

    MapDraft draft(CodeValues values, ReadOptions options, Ledger ledger) {
        if (rows.size() > Grid.LONGEST_SIDE) {
            throw values.text.error(
                    value.start(),
                    "A map has at most " + Grid.LONGEST_SIDE + " rows and columns, and this one has more.");
        }
        if (rows.isEmpty() || rows.get(0).isString()) {
            return new TableParser(lines(values.text)).draft(options, ledger);
        }
        List<Literal> first = cells(rows.get(0), values.text);
        SymbolSheet sheet = new SymbolSheet(rows.size(), first.size());
        IntFunction<String> position = values.text::position;
        for (Literal row : rows) {
            List<Literal> cells = cells(row, values.text);
            if (cells.size() != first.size()) {
                throw values.text.error(row.end() - 1, Row.unevenness(cells.size(), first.size()));
            }
            cells.forEach(cell -> sheet.add(symbol(cell, values), position, cell.start()));
            ledger.mark(row.start(), row.end(), Use.CELLS);
        }
        return new MapDraft(sheet, options, ledger);
    }

    private static List<Literal> cells(Literal row, SourceText text) {
        return row.isGroup() ? row.values() : LiteralParser.cells(text, row);
    }

    /** A constant is its value, unless its name says more, as that of {@code START = 2} does. */
    private static String symbol(Literal cell, CodeValues values) {
        if (!cell.isWord()) {
            throw values.text.error(
                    cell.start(),
                    "Expected a cell of the grid, but found "
                            + cell.field(values.text).quoted() + ". Code is read, never run, so write every cell out.");
        }
        Literal held = cell.isName() && !cell.text().matches("(?i)S|G|" + MapMargins.CELL_WORDS)
                ? values.program.resolved(cell)
                : cell;
        return held.isWord() ? held.text() : cell.text();
    }

    /** What stands between the quotes of the strings. */
    private List<Line> lines(SourceText text) {
        List<Line> all = text.allLines().toList();
        TreeMap<Integer, Line> byStart =
                all.stream().collect(toMap(Line::start, line -> line, (one, other) -> one, TreeMap::new));
        List<Line> parts = new ArrayList<>();
        for (Literal string : rows.isEmpty() ? List.of(value.literal()) : rows) {
            int end = string.start() + string.text().length();
            for (Line line : byStart.subMap(byStart.floorKey(string.start()), true, end, true)
                    .values()) {
                Line part = line.part(
                        Math.max(string.start(), line.start()) - line.start(),
                        Math.min(end, line.end()) - line.start());
                // The first line of a long string may begin beside its quote, further left than the others are
                // indented.
                if (!rows.isEmpty()
                        || (!part.head(2).equals("\\")
                                && (!part.isBlank() || (part.start() > string.start() && part.end() < end)))) {
                    parts.add(part);
                }
            }
        }
        boolean besideQuote = rows.isEmpty() && parts.get(0).start() == value.start();
        int indent = parts.stream()
                .skip(1)
                .mapToInt(line -> line.stripped().length() == parts.get(0).length() ? line.indent() : 0)
                .min()
                .orElse(0);
        return parts.stream()
                .map(line -> besideQuote && !line.equals(parts.get(0)) ? line.from(indent) : line)
                .toList();
    }
}
