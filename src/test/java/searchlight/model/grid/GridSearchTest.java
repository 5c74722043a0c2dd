package searchlight.model.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.data.Offset;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueFill;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

class GridSearchTest {
    private static final Offset<Double> ROUNDING = within(1e-4);

    @Property(seed = "1", tries = 2500)
    void everyAlgorithmGivesALegalPathExactlyWhenThereIsOne(@ForAll long seed) {
        Scene scene = Maps.with(Maps.random(seed), "depth=50", "width=50");
        GridPuzzle puzzle = (GridPuzzle) scene.puzzle();
        ReferenceGrid reference = new ReferenceGrid(puzzle);
        double cheapest = reference.values(false)[puzzle.starts().get(0)];

        Run run = Maps.solve(scene);

        Status ifNone = scene.settings().algorithm() == ClassicAlgorithm.BEAM ? Status.LIMIT : Status.NO_PATH;
        assertThat(run.status()).isEqualTo(cheapest == ReferenceGrid.NO_WAY ? ifNone : Status.FOUND);
        Plan plan = run.plan();
        if (plan != null) {
            double walked = IntStream.range(0, plan.length())
                    .mapToDouble(move -> reference.moveCost(plan.state(move), plan.state(move + 1)))
                    .sum();
            assertThat(plan.state(0)).isEqualTo(puzzle.starts().get(0));
            assertThat(puzzle.goals()).contains(plan.state(plan.length()));
            assertThat(Cost.toDouble(plan.cost())).isCloseTo(walked, ROUNDING);
            if (run.optimal()) {
                assertThat(walked).isCloseTo(cheapest, ROUNDING);
            }
        }
    }

    @Property(seed = "2", tries = 400)
    void optimalAlgorithmsAreCheapestUnderEveryRule(@ForAll long seed) {
        Scene scene = Maps.with(Maps.random(seed), "heuristic=default", "goal-test=on-removal");
        double cheapest = new ReferenceGrid((GridPuzzle) scene.puzzle())
                .values(false)[scene.puzzle().places().starts().get(0)];
        Assume.that(cheapest < ReferenceGrid.NO_WAY);
        for (String algorithm : List.of("ucs", "astar", "idastar", "bidirectional")) {
            Run run = Maps.solve(scene.with("algorithm", algorithm));
            assertThat(run.optimal()).as(algorithm).isTrue();
            assertThat(Cost.toDouble(run.plan().cost())).as(algorithm).isCloseTo(cheapest, ROUNDING);
        }
    }

    @Property(seed = "3", tries = 400)
    void breadthFirstAndDeepeningTakeTheFewestMoves(@ForAll long seed) {
        Scene scene = Maps.random(seed);
        double fewest = new ReferenceGrid((GridPuzzle) scene.puzzle())
                .values(true)[scene.puzzle().places().starts().get(0)];
        Assume.that(fewest < ReferenceGrid.NO_WAY);
        for (String algorithm : List.of("bfs", "iddfs")) {
            assertThat(Maps.solve(scene.with("algorithm", algorithm)).plan().length())
                    .as(algorithm)
                    .isEqualTo((int) fewest);
        }
    }

    @Property(seed = "4", tries = 300)
    void theValueTableAndBothFillsAgreeWithTheReference(@ForAll long seed) {
        GridPuzzle puzzle = (GridPuzzle) Maps.random(seed).puzzle();
        double[] expected = new ReferenceGrid(puzzle).values(false);
        ValueTable table = ValueTable.of(puzzle.problem(), Budget.ofSeconds(60));
        for (ValueFill fill : ValueFill.values()) {
            Trace trace = fill.run(puzzle.problem(), Budget.ofSeconds(60)).trace();
            Cursor cursor = new Cursor(trace);
            cursor.seek(trace.stepCount());
            for (int cell = 0; cell < expected.length; cell++) {
                int node = cursor.nodeOf(cell);
                assertThat(node == Trace.NONE ? Cost.INFINITE : trace.g(node)).isEqualTo(table.value(cell));
                assertThat(Cost.toDouble(table.value(cell))).isCloseTo(expected[cell], ROUNDING);
                assertThat(table.planFrom(cell).map(Plan::cost).orElse(Cost.INFINITE))
                        .isEqualTo(table.value(cell));
            }
        }
    }

    @Property(seed = "5", tries = 600)
    void aHeuristicThatClaimsConsistencyHasIt(@ForAll long seed) {
        Scene scene = Maps.random(seed);
        GridPuzzle puzzle = (GridPuzzle) scene.puzzle();
        Heuristic heuristic = puzzle.heuristic(scene.settings().heuristic(), Budget.ofSeconds(60));
        Assume.that(heuristic.guarantee() == Heuristic.Guarantee.CONSISTENT);
        puzzle.goals().forEach(goal -> assertThat(heuristic.estimate(goal)).isZero());
        puzzle.grid().openCells().forEach(cell -> {
            Successors moves = puzzle.problem().successors(cell);
            for (int move = 0; move < moves.size(); move++) {
                assertThat(heuristic.estimate(cell))
                        .isLessThanOrEqualTo(moves.cost(move) + heuristic.estimate(moves.state(move)));
            }
        });
    }
}
