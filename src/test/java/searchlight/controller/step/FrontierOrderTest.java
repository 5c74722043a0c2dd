package searchlight.controller.step;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import searchlight.controller.solve.Solution;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.RunTrait;
import searchlight.model.scene.Scene;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

class FrontierOrderTest {
    @Property(seed = "7", tries = 400)
    void theFirstRowIsTheNextNodeTaken(@ForAll long seed) {
        for (Phase phase : phases(seed)) {
            Cursor cursor = new Cursor(phase.trace());
            FrontierOrder order = new FrontierOrder(phase, cursor);
            for (int step = 0; step < phase.trace().stepCount() && phase.has(RunTrait.FRONTIER); step++) {
                cursor.seek(step);
                assertThat(order.node(0)).isEqualTo(cursor.next());
            }
        }
    }

    @Property(seed = "8", tries = 300)
    void rowsOfOneSideLeaveInTheirOrderWhereverTheCursorCameFrom(@ForAll long seed) {
        Random random = new Random(seed);
        for (Phase phase : phases(seed)) {
            Trace trace = phase.trace();
            Cursor cursor = new Cursor(trace);
            FrontierOrder order = new FrontierOrder(phase, cursor);
            int[] takenAt = trace.stepsByNode();
            for (int jump = 0; jump < 5; jump++) {
                cursor.seek(random.nextInt(trace.stepCount() + 1));
                int[] rows = rowsOf(order);
                assertThat(Arrays.stream(rows).sorted().toArray()).isEqualTo(cursor.frontier());
                assertThat(Arrays.stream(rows).map(order::rowOf).toArray())
                        .isEqualTo(IntStream.range(0, rows.length).toArray());
                for (boolean goalSide : List.of(false, true)) {
                    assertThat(Arrays.stream(rows)
                                    .filter(node -> trace.isBackward(node) == goalSide && takenAt[node] > 0)
                                    .map(node -> takenAt[node])
                                    .toArray())
                            .isSorted();
                }
            }
        }
    }

    @Property(seed = "9", tries = 200)
    void steppingToAndFroKeepsTheOrderThatAFreshSortGives(@ForAll long seed) {
        Random random = new Random(seed);
        for (Phase phase : phases(seed)) {
            Cursor cursor = new Cursor(phase.trace());
            FrontierOrder order = new FrontierOrder(phase, cursor);
            cursor.seek(phase.trace().stepCount() / 2);
            for (int move = 0; move < 20; move++) {
                cursor.seek(Math.max(0, Math.min(phase.trace().stepCount(), cursor.step() + random.nextInt(-2, 3))));
                int[] fresh = rowsOf(new FrontierOrder(phase, cursor));
                assertThat(Arrays.stream(fresh).sorted().toArray()).isEqualTo(cursor.frontier());
                if (fresh.length > 0) {
                    int row = random.nextInt(fresh.length);
                    assertThat(order.node(row)).isEqualTo(fresh[row]);
                }
            }
        }
    }

    @Example
    void theSidesOfABidirectionalSearchAlternate() {
        Phase phase = Solution.of(Scenes.grid("......./.S...G./.......", "algorithm=bidirectional"))
                .phases()
                .get(0);
        Cursor cursor = new Cursor(phase.trace());
        cursor.seek(3);
        assertThat(Arrays.stream(rowsOf(new FrontierOrder(phase, cursor)))
                        .limit(4)
                        .mapToObj(phase::nodeName))
                .containsExactly("(0,5)", "(1,0)", "(1,4)", "(2,1)");
    }

    /** A tree search can run to millions of nodes, and its first few thousand show the order as well. */
    private static List<Phase> phases(long seed) {
        Scene scene = Scenes.random(seed);
        return Solution.of(scene, Solution.pending(scene), () -> new Budget(600, 2000, System::nanoTime), better -> {})
                .phases();
    }

    private static int[] rowsOf(FrontierOrder order) {
        return IntStream.range(0, order.size()).map(order::node).toArray();
    }
}
