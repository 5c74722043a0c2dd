package searchlight.format.table;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import searchlight.format.graph.GraphLines;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.Fit;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Reading;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.SymbolGuess;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;

/**
 * Reads a maze that is listed and not drawn. The "robot navigation" assignments give its rows and columns, the start, the goals, and then
 * each block of wall as x, y, width and height. Others give its size, and then each wall's row and column. Both count from the top left.
 */
public final class WallBlocks {
    private static final Pattern OPENING = Pattern.compile("\\[\\d+, ?\\d+]\\n\\(\\d+, ?\\d+\\)\\n\\(.*");
    private static final int FEWEST_CELLS = 6;

    private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");

    private WallBlocks() {}

    public static List<Reading> readings(SourceText text, ReadOptions options) {
        if (OPENING.matcher(String.join("\n", text.opening(3))).matches()) {
            return List.of(new Reading(
                    MapKind.GRID, Fit.SURE, () -> open(text.filledLines().toList(), options)));
        }
        List<Line> lines = text.filledLines().limit(GraphLines.MOST_LINES).toList();
        return listsCells(lines)
                ? List.of(new Reading(MapKind.GRID, Fit.CLEAR, () -> openCells(lines, options)))
                : List.of();
    }

    /** Pairs under a size, one of which is such as "2 2". As an edge that would be a loop, which a list of edges seldom has. */
    private static boolean listsCells(List<Line> lines) {
        List<Integer> size = lines.size() > FEWEST_CELLS ? NumberLines.numbers(lines.get(0)) : List.of();
        return size.size() > 1
                && lines.stream()
                        .skip(1)
                        .map(NumberLines::numbers)
                        .allMatch(cell -> cell.size() == 2 && cell.get(0) < size.get(0) && cell.get(1) < size.get(1))
                && (size.size() == 2 ? size.get(1) != lines.size() - 1 : size.get(2) == lines.size() - 1)
                && lines.stream()
                        .map(NumberLines::numbers)
                        .anyMatch(cell -> cell.get(0).equals(cell.get(1)));
    }

    private static OpenedFile openCells(List<Line> lines, ReadOptions options) {
        List<Integer> size = NumberLines.numbers(lines.get(0));
        SymbolSheet sheet = new SymbolSheet(size.get(0), size.get(1));
        BitSet walls = new BitSet();
        lines.stream()
                .skip(1)
                .map(NumberLines::numbers)
                .forEach(cell -> walls.set(cell.get(0) * sheet.columns() + cell.get(1)));
        MapDraft draft = draft(sheet, walls, lines, options);
        if (!options.expected().equals(Optional.of(MapKind.GRID))) {
            draft.ledger()
                    .ask(
                            "Line " + lines.get(1).number()
                                    + ": Each pair may be a wall's row and column, or an edge of a graph.",
                            List.of(Choice.readingAs(MapKind.GRID), Choice.readingAs(MapKind.GRAPH)));
        }
        return SymbolGuess.open(draft);
    }

    private static MapDraft draft(SymbolSheet sheet, BitSet walls, List<Line> lines, ReadOptions options) {
        for (int cell = 0; cell < sheet.cellCount(); cell++) {
            sheet.add(walls.get(cell) ? "#" : ".", lines.get(0)::position, 0);
        }
        MapDraft draft = new MapDraft(sheet, options);
        lines.forEach(line -> draft.ledger().mark(line, line.equals(lines.get(0)) ? Use.SIZE : Use.CELLS));
        return draft;
    }

    private static OpenedFile open(List<Line> lines, ReadOptions options) {
        int[] size = numbers(Field.of(lines.get(0)), "[5,11]");
        SymbolSheet sheet = new SymbolSheet(size[0], size[1]);
        BitSet walls = new BitSet();
        for (Line line : lines.subList(3, lines.size())) {
            Field written = Field.of(line);
            int[] block = numbers(written, "(2,0,2,2)");
            for (int y = block[1]; y < block[1] + block[3] && block[2] > 0; y++) {
                walls.set(cell(sheet, block[0], y, written), cell(sheet, block[0] + block[2] - 1, y, written) + 1);
            }
        }
        MapDraft draft = draft(sheet, walls, lines, options);
        draft.ends().addStart(position(sheet, Field.of(lines.get(1))));
        Separator.BAR.fields(lines.get(2)).forEach(goal -> draft.ends().addGoal(position(sheet, goal)));
        draft.remark("positions as (x,y)");
        draft.ledger().mark(lines.get(1), Use.START);
        draft.ledger().mark(lines.get(2), Use.GOAL);
        return SymbolGuess.open(draft);
    }

    /** As many as the example has. */
    private static int[] numbers(Field written, String example) {
        int[] numbers = NUMBER.matcher(written.text())
                .results()
                .mapToInt(number -> Integer.parseInt(number.group()))
                .toArray();
        if (numbers.length != NUMBER.matcher(example).results().count()
                || !written.text().matches("[\\d\\h,()\\[\\]]*")) {
            throw written.error("Expected numbers such as " + example + ", but found " + written.quoted() + ".");
        }
        return numbers;
    }

    private static int position(SymbolSheet sheet, Field written) {
        int[] pair = numbers(written, "(7,0)");
        return cell(sheet, pair[0], pair[1], written);
    }

    private static int cell(SymbolSheet sheet, int x, int y, Field written) {
        return sheet.cell(y, x).orElseThrow(() -> written.error("This lies outside the maze."));
    }
}
