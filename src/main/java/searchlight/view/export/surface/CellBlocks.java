package searchlight.view.export.surface;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A raster's cells, merged into rectangles of one colour. */
final class CellBlocks {
    /** Past this many a viewer slows down, and an embedded image looks the same. */
    static final int MOST = 20_000;

    /** In cells. */
    record Block(int column, int row, int width, int height) {}

    private CellBlocks() {}

    /**
     * By colour, in the order to paint them; or nothing if there are too many. The commonest colour comes first as one block
     * under all the rest, which also keeps the page from showing through the seams.
     */
    static Optional<Map<Integer, List<Block>>> of(int[] colours, int columns, int rows) {
        Map<Integer, List<Block>> blocks = new LinkedHashMap<>();
        int ground = commonest(colours, columns * rows);
        blocks.put(ground, List.of(new Block(0, 0, columns, rows)));
        int[] coveredTo = new int[columns]; // by column: the first row that no block has yet
        int count = 0;
        for (int cell = 0; cell < columns * rows; cell++) {
            int row = cell / columns;
            int column = cell % columns;
            if (colours[cell] == ground || row < coveredTo[column]) {
                continue;
            }
            int width = 1;
            while (column + width < columns
                    && colours[cell + width] == colours[cell]
                    && row >= coveredTo[column + width]) {
                width++;
            }
            int height = 1;
            while (row + height < rows
                    && Arrays.equals(
                            colours,
                            cell,
                            cell + width,
                            colours,
                            cell + height * columns,
                            cell + height * columns + width)) {
                height++;
            }
            Arrays.fill(coveredTo, column, column + width, row + height);
            blocks.computeIfAbsent(colours[cell], colour -> new ArrayList<>())
                    .add(new Block(column, row, width, height));
            if (++count > MOST) {
                return Optional.empty();
            }
        }
        return Optional.of(blocks);
    }

    private static int commonest(int[] colours, int count) {
        IntIntHashMap counts = new IntIntHashMap();
        int commonest = colours[0];
        int start = 0;
        for (int end = 1; end <= count; end++) {
            if (end == count || colours[end] != colours[start]) {
                if (counts.addTo(colours[start], end - start) > counts.get(commonest)) {
                    commonest = colours[start];
                }
                start = end;
            }
        }
        return commonest;
    }
}
