package searchlight.format.code;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import searchlight.format.graph.AdjacencyMatrix;
import searchlight.format.reader.ReadOptions;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.table.Row;
import searchlight.format.table.TableParser;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;
import searchlight.model.grid.Grid;
import searchlight.model.option.Words;

/**
 * A grid written in source code: a list of lists of cells, or a list of strings, or one string of several lines.
 *
 * @param name what it is assigned to, or empty
 */
record GridLiteral(String name, Shape shape, int start, int end, int rows, int columns) {
    enum Shape {
        LISTS,
        STRINGS,
        BLOCK,
        MATLAB
    }

    /**
     * The literal that opens where the scanner stands, if there is one.
     *
     * @param strict whether it is surely meant as a grid, so that a flaw is an error
     */
    static Optional<GridLiteral> at(SourceText text, int offset, String name, boolean strict) {
        CodeScanner code = new CodeScanner(text.content(), offset);
        code.advance();
        if (code.kind() == CodeScanner.Kind.WORD) {
            return MatlabMatrix.at(text, offset, name);
        }
        if (code.kind() == CodeScanner.Kind.STRING) {
            return strings(code, offset, name);
        }
        int rows = 0;
        int columns = 0;
        while (code.opens()) {
            int cells = skipRow(code);
            checkSize(text, code, rows + 1, cells);
            refuseIfAbridged(text, code, offset, cells);
            if (!code.closes() || cells == 0) {
                return flawed(text, code, strict && (rows > 0 || cells > 1) && !code.opens());
            }
            columns = rows++ == 0 ? cells : columns;
            code.advance();
            skipCommas(code);
        }
        if (rows == 0 || !code.closes()) {
            return flawed(text, code, rows > 0 && (strict || code.kind() == CodeScanner.Kind.END));
        }
        return Optional.of(new GridLiteral(name, Shape.LISTS, offset, code.end(), rows, columns));
    }

    private static void refuseIfAbridged(SourceText text, CodeScanner code, int offset, int cells) {
        if (cells > 2
                && text.content().startsWith("[[", offset)
                && text.content().startsWith(" ...", code.start() - 1)) {
            throw text.error(
                    code.start(),
                    "NumPy left cells out here. Print the array with tolist(), or save it with savetxt().");
        }
    }

    /** Pairs and triples may be a long list of positions or edges. */
    private static void checkSize(SourceText text, CodeScanner code, int rows, int cells) {
        if (cells > Grid.LONGEST_SIDE
                || rows > (cells == 2 || cells == 3 ? SourceText.MOST_LINES : Grid.LONGEST_SIDE)) {
            throw text.error(
                    code.start(),
                    "A map has at most " + Grid.LONGEST_SIDE + " rows and columns, and this one has more.");
        }
    }

    private static Optional<GridLiteral> flawed(SourceText text, CodeScanner code, boolean isError) {
        if (!isError) {
            return Optional.empty();
        }
        throw text.error(
                code.start(),
                code.kind() == CodeScanner.Kind.END
                        ? "The file ends before the grid's brackets are closed."
                        : "Expected a cell or a bracket of the grid, but found " + Words.quote(code.text())
                                + ". Code is read, never run, so write every cell out.");
    }

    private static int skipRow(CodeScanner code) {
        int cells = 0;
        for (code.advance(); isCell(code) && cells <= Grid.LONGEST_SIDE; cells++) {
            code.advance();
            skipCommas(code);
        }
        return cells;
    }

    private static boolean isCell(CodeScanner code) {
        return code.kind() == CodeScanner.Kind.WORD || code.kind() == CodeScanner.Kind.STRING;
    }

    private static void skipCommas(CodeScanner code) {
        while (code.isMark(",;")) {
            code.advance();
        }
    }

    private static Optional<GridLiteral> strings(CodeScanner code, int offset, String name) {
        int rows = 0;
        int columns = code.textLength();
        while (code.kind() == CodeScanner.Kind.STRING && rows <= Grid.LONGEST_SIDE && !code.isProse()) {
            rows++;
            code.advance();
            skipCommas(code);
        }
        return (code.closes() || rows > Grid.LONGEST_SIDE) && columns > 1
                ? Optional.of(new GridLiteral(name, Shape.STRINGS, offset, code.end(), rows, columns))
                : Optional.empty();
    }

    MapDraft draft(SourceText text, ReadOptions options) {
        return shape == Shape.LISTS ? new MapDraft(sheet(text), options) : new TableParser(lines(text)).draft(options);
    }

    private List<Line> lines(SourceText text) {
        CodeScanner code = new CodeScanner(text.content(), start);
        if (shape == Shape.MATLAB) {
            return MatlabMatrix.rows(text, start, end);
        }
        if (shape == Shape.BLOCK) {
            return linesBetween(text, code.textStart(), code.textStart() + code.textLength())
                    .filter(line -> !line.isBlank() && !line.head(2).equals("\\"))
                    .limit(Grid.LONGEST_SIDE + 1)
                    .toList();
        }
        List<Line> parts = new ArrayList<>();
        Grid.checkSize(rows, 1);
        Iterator<Line> lines = text.lines().iterator();
        Line line = lines.next();
        for (code.advance(); !code.closes(); code.advance()) {
            while (line.end() < code.start()) {
                line = lines.next();
            }
            if (code.kind() == CodeScanner.Kind.STRING) {
                int from = code.textStart() - line.start();
                parts.add(line.part(from, Math.min(line.length(), from + code.textLength())));
            }
        }
        return parts;
    }

    static Stream<Line> linesBetween(SourceText text, int from, int to) {
        return text.lines()
                .dropWhile(line -> line.end() <= from)
                .takeWhile(line -> line.start() < to)
                .map(line -> line.part(
                        Math.max(from, line.start()) - line.start(), Math.min(to, line.end()) - line.start()));
    }

    /** Its cells as a graph's matrix, if it is a square of a graph's size. A variable may stand for "no edge". */
    Optional<AdjacencyMatrix> matrix(SourceText text, UnaryOperator<Literal> resolved) {
        if (rows != columns || rows > Graph.MOST_VERTICES || shape == Shape.STRINGS || shape == Shape.BLOCK) {
            return Optional.empty();
        }
        Stream<List<Field>> cells = shape == Shape.MATLAB
                ? lines(text).stream()
                        .map(line -> Arrays.stream(line.head(line.length()).split("[\\s,]+"))
                                .map(Field.of(line)::withText)
                                .toList())
                : new LiteralParser(text.content())
                        .at(start).values().stream()
                                .map(row -> row.values().stream()
                                        .map(cell ->
                                                AdjacencyMatrix.isEntry(cell.field(text)) ? cell : resolved.apply(cell))
                                        .map(cell -> cell.field(text))
                                        .toList());
        return Optional.of(new AdjacencyMatrix(cells.toList())).filter(AdjacencyMatrix::isSquare);
    }

    private SymbolSheet sheet(SourceText text) {
        SymbolSheet sheet = new SymbolSheet(rows, columns);
        IntFunction<String> position = text::position;
        CodeScanner code = new CodeScanner(text.content(), start);
        code.advance();
        for (int row = 0; row < rows; row++) {
            int cells = 0;
            for (code.advance(); isCell(code); cells++) {
                if (cells < columns) {
                    sheet.add(code.text(), position, code.start());
                }
                code.advance();
                skipCommas(code);
            }
            if (cells != columns) {
                throw text.error(code.start(), Row.unevenness(cells, columns));
            }
            code.advance();
            skipCommas(code);
        }
        return sheet;
    }
}
