package searchlight.format.table;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.Line;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.sensorless.SensorlessPuzzle;

/** Raises a doubt where a table reads as one map, but looks like two, has a token that stands twice, or codes its walls as bits. */
final class TableDoubts {
    private static final int FEWEST_ROWS = 3;
    private static final int SIDES = 4;

    private TableDoubts() {}

    static void doubt(MapDraft draft, List<Line> rows) {
        secondMap(draft.sheet(), rows)
                .or(() -> repeatedToken(draft))
                .or(() -> wallBits(draft.sheet()))
                .or(() -> packedMatrix(rows))
                .ifPresent(draft::doubt);
    }

    /** Tokens down the left of a table of costs are the names of vertices. A saved map of costs has no 0 or 1. */
    static void refuseVertexTable(SymbolSheet sheet, Puzzle puzzle) {
        if (puzzle instanceof SensorlessPuzzle tokens
                && tokens.grid().mostTerrain() > 1
                && (sheet.has("0") || sheet.has("1"))
                && tokens.grid().rows() > 1
                && IntStream.range(1, tokens.grid().rows())
                        .map(row -> row * tokens.grid().columns())
                        .allMatch(cell ->
                                tokens.starts().contains(cell) || tokens.goals().contains(cell))) {
            throw new InputException(
                    "Each row is a name and numbers, but it has no edges and is no square matrix. List a graph's edges as in \"A - B 3\".");
        }
    }

    private static Optional<String> packedMatrix(List<Line> lines) {
        int size = lines.size();
        boolean matrix = size > FEWEST_ROWS
                && size <= Line.HEAD
                && lines.stream()
                        .allMatch(
                                line -> line.length() == size && line.head(size).matches("0*1[01]*"))
                && IntStream.range(0, size * size)
                        .allMatch(cell -> lines.get(cell / size).at(cell % size)
                                == (cell % (size + 1) == 0
                                        ? '0'
                                        : lines.get(cell % size).at(cell / size)));
        return Optional.of("It is read as a grid. If it is an adjacency matrix, put spaces between its digits.")
                .filter(doubt -> matrix);
    }

    /** After a gap comes a block as tall as the first, or the start is drawn again. */
    private static Optional<String> secondMap(SymbolSheet sheet, List<Line> lines) {
        List<Line> rows = lines.stream().filter(Line::hasCells).toList();
        int[] afterGaps = IntStream.range(1, rows.size())
                .filter(row -> rows.get(row).number() > rows.get(row - 1).number() + 1)
                .toArray();
        if (afterGaps.length == 0 || afterGaps[0] == 1 || rows.size() != sheet.rows()) {
            return Optional.empty();
        }
        boolean equalBlocks = afterGaps[0] >= FEWEST_ROWS && afterGaps[0] * (afterGaps.length + 1) == rows.size();
        return equalBlocks || sheet.count("S") > 1
                ? Optional.of("The rows from line " + rows.get(afterGaps[0]).number()
                        + " are read as more of the same map. If they are another, keep one map in a file.")
                : Optional.empty();
    }

    /** Where each bit of a cell is one of its four walls, neighbours agree about the wall between them. */
    private static Optional<String> wallBits(SymbolSheet sheet) {
        List<String> symbols = sheet.symbols();
        if (symbols.size() <= SIDES
                || Math.min(sheet.rows(), sheet.columns()) < SIDES
                || !symbols.stream().allMatch(symbol -> symbol.matches("\\d|1[0-5]"))) {
            return Optional.empty();
        }
        int[] values = symbols.stream().mapToInt(Integer::parseInt).toArray();
        IntBinaryOperator bit = (cell, index) -> values[sheet.code(cell)] >> index & 1;
        IntPredicate agree = step -> IntStream.range(0, SIDES * SIDES)
                .filter(pair -> pair / SIDES != pair % SIDES)
                .anyMatch(pair -> IntStream.range(0, sheet.cellCount() - step)
                        .filter(cell -> step > 1 || (cell + 1) % sheet.columns() > 0)
                        .allMatch(cell ->
                                bit.applyAsInt(cell, pair / SIDES) == bit.applyAsInt(cell + step, pair % SIDES)));
        return Arrays.stream(values).anyMatch(value -> value >= 8) && agree.test(1) && agree.test(sheet.columns())
                ? Optional.of(
                        "The numbers are read as costs, but look like a code for each cell's four walls, which is not read. Draw the walls with #.")
                : Optional.empty();
    }

    private static Optional<String> repeatedToken(MapDraft draft) {
        SymbolSheet sheet = draft.sheet();
        return draft.legend().symbolsThatAre(SymbolMeaning.TOKEN).stream()
                .filter(symbol -> sheet.count(symbol) > 1 && !draft.legend().isSettled(symbol))
                .findFirst()
                .map(symbol -> symbol + " stands " + Words.count(sheet.count(symbol), "time")
                        + ", and each is read as a token.");
    }
}
