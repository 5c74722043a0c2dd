package searchlight.format.table;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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
 * Reads the "robot navigation" assignments, which list a maze and do not draw it: its rows and columns, the start, the goals,
 * and then each block of wall as x, y, width and height. Positions count from the top left.
 */
public final class WallBlocks {
    private static final Pattern OPENING = Pattern.compile("\\[\\d+, ?\\d+]\\n\\(\\d+, ?\\d+\\)\\n\\(.*");
    /** Of each line in turn. */
    private static final List<Use> USES = List.of(Use.SIZE, Use.START, Use.GOAL, Use.CELLS);

    private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");

    private WallBlocks() {}

    public static List<Reading> readings(SourceText text, ReadOptions options) {
        return OPENING.matcher(String.join("\n", text.opening(3))).matches()
                ? List.of(new Reading(
                        MapKind.GRID, Fit.SURE, () -> open(text.filledLines().toList(), options)))
                : List.of();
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
        for (int cell = 0; cell < sheet.cellCount(); cell++) {
            sheet.add(walls.get(cell) ? "#" : ".", lines.get(0)::position, 0);
        }
        MapDraft draft = new MapDraft(sheet, options);
        draft.ends().addStart(position(sheet, Field.of(lines.get(1))));
        Separator.BAR.fields(lines.get(2)).forEach(goal -> draft.ends().addGoal(position(sheet, goal)));
        draft.remark("positions as (x,y)");
        IntStream.range(0, lines.size())
                .forEach(at -> draft.ledger().mark(lines.get(at), USES.get(Math.min(at, USES.size() - 1))));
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
