package searchlight.format.table;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.model.grid.Grid;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** One line split into cells, each with where it began. */
public final class Row {
    static final String TOO_WIDE = "A map has at most " + Grid.LONGEST_SIDE + " columns, and this row has more.";

    /** Room for row numbers and stray separators beside the widest map. */
    private static final int MOST_CELLS = Grid.LONGEST_SIDE + 64;

    /** One string for each character met, so that a large map does not make one for each cell. */
    private static final AtomicReferenceArray<String> SINGLES = new AtomicReferenceArray<>(Character.MAX_VALUE + 1);

    private final Line line;
    private final List<String> cells = new ArrayList<>();
    private final IntArrayList offsets = new IntArrayList();
    private final IntArrayList ends = new IntArrayList();

    Row(Line line) {
        this.line = line;
    }

    /** Adds the line's characters in this range, less any spaces and quotes round them. */
    void add(int from, int to) {
        if (cells.size() == MOST_CELLS) {
            throw line.error(from, TOO_WIDE);
        }
        offsets.add(from);
        ends.add(to);
        if (to - from <= 1) {
            cells.add(to == from || Line.isSpace(line.at(from)) ? "" : single(line.at(from)));
            return;
        }
        cells.add(bare(from, to).head(Line.HEAD));
    }

    private Line bare(int from, int to) {
        Line cell = line.part(from, to).stripped();
        boolean quoted =
                cell.length() > 1 && Separator.isQuote(cell.at(0)) && Separator.isQuote(cell.at(cell.length() - 1));
        return quoted ? cell.part(1, cell.length() - 1).stripped() : cell;
    }

    /** The cells with their places. A doubled quote in one is single again. */
    List<Field> fields() {
        return IntStream.range(0, size())
                .mapToObj(index -> bare(offsets.get(index), ends.get(index)))
                .map(cell -> Field.of(cell)
                        .withText(cell.text()
                                .replace('\u00A0', ' ')
                                .replace("\"\"", "\"")
                                .replaceAll("\\s*\\R\\s*", " ")))
                .toList();
    }

    private static String single(char character) {
        String known = SINGLES.get(character);
        return known != null ? known : SINGLES.updateAndGet(character, unset -> String.valueOf(character));
    }

    List<String> cells() {
        return cells;
    }

    public int size() {
        return cells.size();
    }

    /** Empty past the row's end. */
    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    /** The index of the first cell that is not empty, or the size. */
    int firstFilled() {
        return (int) cells.stream().takeWhile(String::isEmpty).count();
    }

    /** The size, less the empty cells at the end. */
    int filledSize() {
        int size = cells.size();
        while (size > 0 && cells.get(size - 1).isEmpty()) {
            size--;
        }
        return size;
    }

    int offset(int index) {
        return index < offsets.size() ? offsets.get(index) : line.length();
    }

    public Row requireWidth(int from, int width) {
        if (filledSize() - from != width) {
            throw error(Math.min(from + width, filledSize()), unevenness(filledSize() - from, width));
        }
        return this;
    }

    public static String unevenness(int cells, int expected) {
        return "This row has " + Words.count(cells, "cell") + " where " + expected + (expected == 1 ? " is" : " are")
                + " expected. Make all rows the same length.";
    }

    InputException error(int index, String cause) {
        return line.error(offset(index), cause);
    }

    public void addTo(SymbolSheet sheet, int from, int count, int stride) {
        IntFunction<String> position = line::position;
        for (int index = from; index < from + count * stride; index += stride) {
            sheet.add(cell(index), position, offset(index));
            if (stride > 1 && !cell(index + 1).isEmpty()) {
                throw error(
                        index + 1,
                        "The other cells have a space between them, and this one stands in such a space. Move it into its column.");
            }
        }
    }
}
