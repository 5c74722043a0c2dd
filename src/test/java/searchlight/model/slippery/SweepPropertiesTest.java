package searchlight.model.slippery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.problem.Cost;
import searchlight.model.run.Budget;
import searchlight.model.search.ValueTable;

class SweepPropertiesTest {
    private static final int WORLDS = 300;
    private static final int SWEEPS_CHECKED = 40;

    @ParameterizedTest
    @EnumSource(
            value = SlipMethod.class,
            names = {"VALUE_ITERATION", "RANDOM_POLICY"})
    void eachSweepIsTheReferences(SlipMethod method) {
        for (int seed = 0; seed < WORLDS; seed++) {
            SlipperyPuzzle puzzle =
                    SlipWorlds.random(new Random(seed)).with(SlipperyPuzzle.SWEEPS, "" + SWEEPS_CHECKED);
            ReferenceSweeps reference = new ReferenceSweeps(puzzle);
            Sweeps sweeps = SlipWorlds.solved(puzzle, method);
            SweepCursor cursor = new SweepCursor(sweeps);
            double[] table = new double[puzzle.placeCount()];
            for (int step = 1; step <= sweeps.stepCount(); step++) {
                double[] old = table;
                table = method == SlipMethod.VALUE_ITERATION ? reference.best(old) : reference.mean(old);
                SweepTable made = cursor.after(step);
                assertThat(values(sweeps, made))
                        .as("seed %d, sweep %d", seed, step)
                        .containsExactly(table, within(1e-9));
                for (int cell : sweeps.world().movers()) {
                    for (Direction move : Direction.STRAIGHT) {
                        assertThat(made.q(cell, move.ordinal())).isCloseTo(reference.q(old, cell, move), within(1e-9));
                    }
                }
            }
        }
    }

    @Test
    void eachSweepOfAnEvaluationFollowsTheArrows() {
        for (int seed = 0; seed < WORLDS; seed++) {
            SlipperyPuzzle puzzle = SlipWorlds.random(new Random(seed)).with(SlipperyPuzzle.SWEEPS, "200");
            Sweeps sweeps = SlipWorlds.solved(puzzle, SlipMethod.POLICY_ITERATION);
            SweepCursor cursor = new SweepCursor(sweeps);
            double[] table = new double[puzzle.placeCount()];
            for (int step = 1; step <= sweeps.stepCount(); step++) {
                for (int sweep = 1; sweep <= sweeps.log().sweepsIn(step); sweep++) {
                    SweepTable made = cursor.within(step, sweep);
                    table = new ReferenceSweeps(puzzle).following(table, made);
                    assertThat(values(sweeps, made))
                            .as("seed %d, step %d", seed, step)
                            .containsExactly(table, within(1e-9));
                }
            }
        }
    }

    @Test
    void policyIterationEndsAtValueIterationsTable() {
        for (int seed = 0; seed < 3 * WORLDS; seed++) {
            SlipperyPuzzle puzzle = SlipWorlds.random(new Random(seed));
            Sweeps values = SlipWorlds.solved(puzzle);
            Sweeps policies = SlipWorlds.solved(puzzle, SlipMethod.POLICY_ITERATION);
            assertThat(policies.ending()).as("seed %d", seed).isEqualTo(Sweeps.Ending.CONVERGED);
            assertSameValues(values, values(policies, policies.answer()), seed);
        }
    }

    /** One sweep before the end, the pit's penalty has not arrived, so a gamble beside it looks free for ever after. */
    @Test
    void freeWaitingKeepsNoValueThatNoPolicyEarns() {
        SlipperyPuzzle puzzle = SlipWorlds.of(". -10 1 . / -10 . . -10 / . . . .", "success 0.8, reward 0");
        Sweeps values = SlipWorlds.solved(puzzle);
        Sweeps policies = SlipWorlds.solved(puzzle, SlipMethod.POLICY_ITERATION);
        assertSameValues(values, values(policies, policies.answer()), 0);
        assertThat(SweepOutcome.warning(values)).contains("no policy collects");
    }

    @Test
    void followingTheArrowsEarnsTheValues() {
        for (int seed = 0; seed < WORLDS; seed++) {
            SlipperyPuzzle puzzle = SlipWorlds.random(new Random(seed));
            Sweeps sweeps = SlipWorlds.solved(puzzle);
            if (SweepOutcome.warning(sweeps).isEmpty()) {
                double[] table = new double[puzzle.placeCount()];
                for (int sweep = 0; sweep < 3 * sweeps.stepCount() + 50; sweep++) {
                    table = new ReferenceSweeps(puzzle).following(table, sweeps.answer());
                }
                assertSameValues(sweeps, table, seed);
            }
        }
    }

    @Test
    void withNoSlippingItIsTheValueTableNegated() {
        for (int seed = 0; seed < WORLDS; seed++) {
            GridPuzzle plain = SlipWorlds.randomGrid(new Random(seed));
            ValueTable costs = ValueTable.of(plain.problem(), Budget.ofSeconds(60));
            SweepTable table = SlipWorlds.solved(SlipperyPuzzle.of(plain)).answer();
            for (int cell : plain.grid().openCells().toArray()) {
                if (!costs.reachesGoal(cell)) {
                    assertThat(table.value(cell)).isEqualTo(Double.NEGATIVE_INFINITY);
                } else if (costs.value(cell) > 0) {
                    assertThat(table.value(cell)).isCloseTo(-Cost.toDouble(costs.value(cell)), within(1e-9));
                    assertThat(table.arrow(cell))
                            .as("seed %d", seed)
                            .isEqualTo(costs.bestMoves(cell).action(0));
                }
            }
        }
    }

    @Test
    void theCellsCalledEndlessAreThoseThatKeepMoving() {
        int endless = 0;
        for (int seed = 0; seed < WORLDS / 2; seed++) {
            SlipperyPuzzle puzzle = SlipWorlds.random(new Random(seed)).with(SlipRules.DISCOUNT, "1");
            Sweeps sweeps = SlipWorlds.solved(puzzle);
            ReferenceSweeps reference = new ReferenceSweeps(puzzle);
            double[] old = new double[puzzle.placeCount()];
            for (int sweep = 0; sweep < sweeps.stepCount() + 1500; sweep++) {
                old = reference.best(old);
            }
            double[] next = reference.best(reference.best(old));
            for (int cell : sweeps.world().movers()) {
                assertThat(sweeps.endless().contains(cell))
                        .as("seed %d, cell %d", seed, cell)
                        .isEqualTo(Math.abs(next[cell] - old[cell]) > 1e-5);
            }
            endless += sweeps.endless().count();
        }
        assertThat(endless).isPositive();
    }

    @Test
    void anyStepIsTheSameFromAnyOther() {
        // More sweeps than there are checkpoints, so that most are made again.
        Sweeps sweeps = SlipWorlds.solved(SlipWorlds.of(". . . / S # -1", "success 0.8, discount 0.997, reward 0.5"));
        assertThat(sweeps.stepCount()).isGreaterThan(4000);
        SweepCursor inOrder = new SweepCursor(sweeps);
        List<double[]> tables = IntStream.rangeClosed(0, sweeps.stepCount())
                .mapToObj(step -> values(sweeps, inOrder.after(step)))
                .toList();
        SweepCursor jumping = new SweepCursor(sweeps);
        new Random(1)
                .ints(500, 0, tables.size())
                .forEach(step -> assertThat(values(sweeps, jumping.after(step))).isEqualTo(tables.get(step)));
    }

    @Test
    void aTableThatIsKeptInSeveralPiecesComesBackWhole() {
        GridPuzzle plain = new GridPuzzle(Grid.filled(70, 70, Grid.OPEN), GridRules.DEFAULT, List.of(0), List.of(4899));
        SlipperyPuzzle puzzle = SlipperyPuzzle.of(plain);
        Sweeps longer = SlipWorlds.solved(puzzle.with(SlipperyPuzzle.SWEEPS, "30"));
        Sweeps shorter = SlipWorlds.solved(puzzle.with(SlipperyPuzzle.SWEEPS, "20"));

        assertThat(values(longer, new SweepCursor(longer).after(20))).isEqualTo(values(shorter, shorter.answer()));
    }

    @Test
    void aRunWithLittleMemoryKeepsFewerTablesAndShowsTheSameSteps() {
        SlipperyPuzzle puzzle =
                SlipWorlds.of(". . . +1 / . # . -1 / S . . .", "success 0.8, discount 0.99, reward -0.001");
        Sweeps roomy = SlipWorlds.solved(puzzle, SlipMethod.POLICY_ITERATION);
        Sweeps cramped = puzzle.sweep(SlipMethod.POLICY_ITERATION, new Budget(60, 10, System::nanoTime));
        int last = roomy.stepCount();
        assertThat(cramped.log().checkpoints().before(last, 0).step())
                .isLessThan(roomy.log().checkpoints().before(last, 0).step());

        SweepCursor kept = new SweepCursor(roomy);
        SweepCursor remade = new SweepCursor(cramped);
        for (int step = last; step >= 0; step--) {
            assertThat(values(cramped, remade.after(step))).isEqualTo(values(roomy, kept.after(step)));
        }
    }

    private static void assertSameValues(Sweeps sweeps, double[] others, int seed) {
        for (int cell : sweeps.world().movers()) {
            double value = sweeps.answer().value(cell);
            assertThat(others[cell] == value || Math.abs(others[cell] - value) < 3 * Sweeps.TOLERANCE)
                    .as("seed %d, cell %d: %s and %s", seed, cell, value, others[cell])
                    .isTrue();
        }
    }

    private static double[] values(Sweeps sweeps, SweepTable table) {
        return IntStream.range(0, sweeps.world().grid().cellCount())
                .mapToDouble(table::value)
                .toArray();
    }
}
