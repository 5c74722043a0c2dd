package searchlight.format.table;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import searchlight.format.reader.Symbol;
import searchlight.model.grid.Grid;

/** What a first pass over a table's rows finds out: where they begin and end, and whether blanks stand for cells. */
final class RowScan {
    private static final int SAMPLED_ROWS = 256;
    /** So few may all stand in even columns by chance. */
    private static final int FEW_CELLS = 4;

    private static final int CELLS_PER_SLIP = 50;

    private final IntArrayList sizes = new IntArrayList(); // by row: its cells, empty ones too
    private final IntArrayList widths = new IntArrayList(); // by row: from its first filled cell to its last
    private final Set<String> spellings = new HashSet<>();
    private final int[] filledAtParity = new int[2];
    private int left = Integer.MAX_VALUE;
    private int right;
    private boolean innerBlank;

    void add(Row row) {

        int first = row.firstFilled();
        int end = row.filledSize();
        if (end - first > Grid.LONGEST_SIDE) {
            throw row.error(first + Grid.LONGEST_SIDE, Row.TOO_WIDE);
        }
        sizes.add(row.size());
        widths.add(Math.max(0, end - first));
        for (int index = first; index < end; index++) {
            String cell = row.cell(index);
            innerBlank |= cell.isEmpty();
            filledAtParity[index & 1] += cell.isEmpty() ? 0 : 1;
            if (sizes.size() <= SAMPLED_ROWS && spellings.size() < 1000) {
                spellings.add(cell);
            }
        }
        left = first < end ? Math.min(left, first) : left;
        right = Math.max(right, end);
    }

    boolean isEmpty() {
        return right == 0;
    }

    int left() {
        return left;
    }

    int right() {
        return right;
    }

    int size(int row) {
        return sizes.get(row);
    }

    boolean isFilled(int row) {
        return widths.get(row) > 0;
    }

    boolean hasOneSize() {
        return Arrays.stream(sizes.toArray()).distinct().count() == 1;
    }

    /** The width of most rows, the earliest among equals, so that the odd one out gets the blame. */
    int usualWidth() {
        Map<Integer, Long> counts = Arrays.stream(widths.toArray())
                .filter(width -> width > 0)
                .boxed()
                .collect(Collectors.groupingBy(width -> width, LinkedHashMap::new, Collectors.counting()));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    boolean hasFloorSymbol() {
        return spellings.stream()
                .map(Symbol::normalised)
                .anyMatch(symbol -> symbol.matches("[._0OF·…░□◻⬜-]|OPEN|FREE|EMPTY"));
    }

    /** Whether filled rows stand both above and below this one. */
    boolean isInside(int row) {
        return IntStream.range(0, row).anyMatch(this::isFilled)
                && IntStream.range(row, sizes.size()).anyMatch(this::isFilled);
    }

    /**
     * Whether blank cells are open ground. In a table of numbers they usually are not, since a number stands for that.
     * The exception is a table of only 1s with an empty row, where 1 is the wall.
     */
    boolean blankIsFloor() {
        List<String> numbers = spellings.stream()
                .map(Symbol::normalised)
                .filter(symbol -> symbol.matches("\\d+"))
                .toList();
        boolean onlyWalls = numbers.isEmpty()
                || (numbers.stream().allMatch("1"::equals) && widths.contains(0) && spellings.size() > 1);
        return innerBlank || (onlyWalls && !hasFloorSymbol());
    }

    /** As in a maze printed with a space after every cell, though a cell or two may have slipped. */
    boolean skipsEveryOtherColumn() {
        return Math.min(filledAtParity[0], filledAtParity[1]) * CELLS_PER_SLIP < filledAtParity[0] + filledAtParity[1]
                && filledAtParity[0] + filledAtParity[1] > FEW_CELLS
                && right - left >= 5;
    }
}
