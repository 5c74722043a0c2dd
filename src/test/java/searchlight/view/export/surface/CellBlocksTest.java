package searchlight.view.export.surface;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CellBlocksTest {
    @Property(seed = "8", tries = 200)
    void theBlocksPaintTheSameCells(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 12) int columns,
            @ForAll @IntRange(min = 1, max = 12) int rows) {
        int[] colours = new Random(seed).ints(columns * rows, 1, 4).toArray();
        int[] painted = new int[colours.length];
        CellBlocks.of(colours, columns, rows).orElseThrow().forEach((colour, blocks) -> {
            for (CellBlocks.Block block : blocks) {
                for (int row = block.row(); row < block.row() + block.height(); row++) {
                    int first = row * columns + block.column();
                    Arrays.fill(painted, first, first + block.width(), colour);
                }
            }
        });
        assertThat(painted).isEqualTo(colours);
    }

    @Test
    void aPatchOfOneColourIsOneBlock() {
        assertThat(CellBlocks.of(new int[] {1, 1, 1, 1, 2, 2, 1, 2, 2}, 3, 3)
                        .orElseThrow()
                        .get(2))
                .containsExactly(new CellBlocks.Block(1, 1, 2, 2));
    }
}
