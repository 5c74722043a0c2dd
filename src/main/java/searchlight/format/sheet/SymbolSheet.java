package searchlight.format.sheet;

import com.carrotsearch.hppc.IntArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import searchlight.format.reader.Symbol;
import searchlight.model.grid.Grid;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** A rectangle of symbols that have no meaning yet. One byte a cell. A letter that stands in both cases is two symbols. */
public final class SymbolSheet {
    private static final int MOST_SYMBOLS = 256;
    private static final int SMALLEST_WITH_TWO_ENDS = 20;

    private final List<String> symbols = new ArrayList<>();
    private final List<Supplier<String>> firstSeen = new ArrayList<>(); // by code
    private final List<String> firstSpellings = new ArrayList<>(); // by code
    private final int[] counts = new int[MOST_SYMBOLS]; // by code
    private final Map<String, Integer> codesBySpelling = new HashMap<>();
    private final int[] singles = new int[128]; // by ASCII character: its code plus 1, or 0 until it is met

    private final int rows;
    private final int columns;
    private final byte[] codes;
    private int filled;

    public SymbolSheet(int rows, int columns) {
        Grid.checkSize(rows, columns);
        this.rows = rows;
        this.columns = columns;
        codes = new byte[rows * columns];
    }

    /** Fills the next cell. {@code position} is asked, with {@code at}, only when a message needs it. */
    public void add(String written, IntFunction<String> position, int at) {
        Integer known = codesBySpelling.get(written);
        fill(known == null ? learn(written, () -> position.apply(at)) : known);
    }

    /** As the other {@code add}, for a cell at these offsets of a text. Most are one character, which needs no string and no look-up. */
    public void add(String text, int from, int to, IntFunction<String> position) {
        char first = text.charAt(from);
        boolean isSingle = to - from == 1 && first < singles.length;
        if (isSingle && singles[first] > 0) {
            fill(singles[first] - 1);
            return;
        }
        add(text.substring(from, to), position, from);
        if (isSingle) {
            singles[first] = code(filled - 1) + 1;
        }
    }

    private void fill(int code) {
        counts[code]++;
        codes[filled++] = (byte) code;
    }

    private int learn(String written, Supplier<String> position) {
        String symbol = Symbol.normalised(written);
        if (has(symbol) && !Symbol.keepingCase(spelling(symbol)).equals(Symbol.keepingCase(written))) {
            // Until now the other case has stood alone, under the capital.
            symbols.set(symbols.indexOf(symbol), Symbol.keepingCase(spelling(symbol)));
            symbol = Symbol.keepingCase(written);
        }
        if (!symbols.contains(symbol)) {
            if (symbols.size() == MOST_SYMBOLS) {
                throw new InputException(position.get() + ": There are more than " + MOST_SYMBOLS
                        + " different symbols by here, so this is not a map.");
            }
            symbols.add(symbol);
            firstSeen.add(position);
            firstSpellings.add(written);
        }

        if (codesBySpelling.size() < 16 * MOST_SYMBOLS) {
            codesBySpelling.put(written, symbols.indexOf(symbol));
        }
        return symbols.indexOf(symbol);
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public int cellCount() {
        return codes.length;
    }

    /** In the order met. A symbol's index is its code. */
    public List<String> symbols() {
        return symbols;
    }

    public int code(int cell) {
        return codes[cell] & 0xFF;
    }

    /** Empty outside the sheet. */
    public OptionalInt cell(int row, int column) {
        return row < 0 || row >= rows || column < 0 || column >= columns
                ? OptionalInt.empty()
                : OptionalInt.of(row * columns + column);
    }

    boolean isOnBorder(int cell) {
        return cell < columns || cell >= codes.length - columns || cell % columns == 0 || cell % columns == columns - 1;
    }

    /** Whether hardly a row begins or ends with a blank, so that none is likely to be all blanks. */
    public boolean isWalledAtSides() {
        return cellsOf(Symbol.BLANK)
                                .filter(cell -> cell % columns == 0 || cell % columns == columns - 1)
                                .count()
                        * 3
                < rows;
    }

    /** The cells that steps up, down, left and right lead to, over symbols that pass the test. */
    BitSet flood(int from, Predicate<String> isPassable) {
        BitSet passable = new BitSet();
        IntStream.range(0, symbols.size())
                .filter(code -> isPassable.test(symbols.get(code)))
                .forEach(passable::set);
        BitSet reached = new BitSet(codes.length);
        IntArrayDeque queue = IntArrayDeque.from(from);
        int[] steps = {-columns, columns, -1, 1};
        reached.set(from);
        while (!queue.isEmpty()) {
            int cell = queue.removeFirst();
            for (int way = 0; way < steps.length; way++) {
                int next = cell + steps[way];
                boolean inside = next >= 0 && next < codes.length && (way < 2 || next / columns == cell / columns);
                if (inside && !reached.get(next) && passable.get(code(next))) {
                    reached.set(next);
                    queue.addLast(next);
                }
            }
        }
        return reached;
    }

    /** Whether the ends reach each other, and a lone end at least one more cell. */
    boolean joins(List<Integer> ends, String wall) {
        BitSet reached = flood(ends.get(0), symbol -> !symbol.equals(wall));
        return reached.cardinality() > 1 && ends.stream().allMatch(reached::get);
    }

    String symbolAt(int cell) {
        return symbols.get(code(cell));
    }

    /** The symbol that a legend or the user means by this text. "f" is "F" unless the map has both. */
    public String symbolFor(String written) {
        return has(written) ? written : Symbol.normalised(written);
    }

    /** Whether a cell is written so, in the same case, as a program would need it to be. */
    public boolean hasExactly(String written) {
        return has(symbolFor(written))
                && Symbol.keepingCase(spelling(symbolFor(written))).equals(Symbol.keepingCase(written));
    }

    /** As the file first writes it, such as "+1" for the symbol "1". */
    String spelling(String symbol) {
        return firstSpellings.get(symbols.indexOf(symbol));
    }

    public boolean has(String symbol) {
        return symbols.contains(symbol);
    }

    public int count(String symbol) {
        return has(symbol) ? counts[symbols.indexOf(symbol)] : 0;
    }

    /** Whether it stands seldom enough to be an end: once, or twice in a large map. */
    boolean isRare(String symbol) {
        return count(symbol) == 1 || (count(symbol) == 2 && codes.length > SMALLEST_WITH_TWO_ENDS);
    }

    public IntStream cellsOf(String symbol) {
        int code = symbols.indexOf(symbol);
        return IntStream.range(0, codes.length).filter(cell -> code(cell) == code);
    }

    /** The symbol where it first stands in the file, to begin a message: Line 3, column 7: "x" */
    public String cited(String symbol) {
        int code = symbols.indexOf(symbol);
        return firstSeen.get(code).get() + ": "
                + (symbol.equals(Symbol.BLANK) ? "A blank" : Words.quote(spelling(symbol)));
    }
}
