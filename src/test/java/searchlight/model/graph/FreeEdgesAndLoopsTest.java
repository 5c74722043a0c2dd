package searchlight.model.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueTable;

class FreeEdgesAndLoopsTest {
    private static final Set<String> CHEAPEST = Set.of("astar", "ucs", "idastar", "bidirectional");

    /** Half of the edges cost nothing, and some are loops. */
    private static GraphPuzzle random(long seed) {
        Random random = new Random(seed);
        GraphPuzzle puzzle = Graphs.random(random, 8, index -> "v" + index);
        Graph graph = puzzle.graph();
        for (Edge edge : puzzle.graph().edges()) {
            graph = graph.withEdge(
                    new Edge(edge.from(), edge.to(), random.nextBoolean() ? 0 : edge.cost(), edge.oneWay()));
            if (random.nextInt(4) == 0) {
                graph = graph.withEdge(new Edge(edge.from(), edge.from(), Cost.of(random.nextInt(2)), false));
            }
        }
        return puzzle.withGraph(graph);
    }

    /** By Bellman-Ford. */
    private static long[] values(GraphPuzzle puzzle) {
        long[] values = new long[puzzle.graph().size()];
        Arrays.setAll(values, vertex -> puzzle.goals().contains(vertex) ? 0 : Cost.INFINITE);
        for (int round = 0; round < values.length; round++) {
            for (Edge edge : puzzle.graph().edges()) {
                values[edge.from()] = Math.min(values[edge.from()], edge.cost() + values[edge.to()]);
                if (!edge.oneWay()) {
                    values[edge.to()] = Math.min(values[edge.to()], edge.cost() + values[edge.from()]);
                }
            }
        }
        return values;
    }

    @Property(seed = "12", tries = 300)
    void thePolicyReachesAGoalAtTheValue(@ForAll long seed) {
        GraphPuzzle puzzle = random(seed);
        long[] values = values(puzzle);
        ValueTable table = ValueTable.of(puzzle.problem(), Budget.ofSeconds(60));
        for (int vertex = 0; vertex < values.length; vertex++) {
            assertThat(table.value(vertex)).isEqualTo(values[vertex]);
            assertThat(table.planFrom(vertex).map(Plan::cost).orElse(Cost.INFINITE))
                    .isEqualTo(values[vertex]);
            table.planFrom(vertex).ifPresent(plan -> assertThat(puzzle.goals()).contains(plan.state(plan.length())));
        }
    }

    @Property(seed = "13", tries = 200)
    void everySearchEndsAndKeepsItsPromise(@ForAll long seed) {
        GraphPuzzle puzzle = random(seed);
        long cheapest = values(puzzle)[puzzle.starts().get(0)];
        for (String algorithm : List.of("astar", "ucs", "idastar", "bidirectional", "bfs", "dfs", "iddfs", "greedy")) {
            for (String heuristic : List.of("zero", "exact", "table")) {
                Scene scene = Scene.of(puzzle).with("heuristic", heuristic).with("algorithm", algorithm);
                Run run = puzzle.solve(scene.settings(), Budget.ofSeconds(60), better -> {});
                assertThat(run.status())
                        .as(algorithm)
                        .isEqualTo(cheapest < Cost.INFINITE ? Status.FOUND : Status.NO_PATH);
                Plan plan = run.plan();
                if (plan != null && (run.optimal() || (CHEAPEST.contains(algorithm) && !heuristic.equals("table")))) {
                    assertThat(plan.cost()).as(algorithm).isEqualTo(cheapest);
                    assertThat(plan.states()).as(algorithm).doesNotHaveDuplicates();
                }
            }
        }
    }

    @Property(seed = "14", tries = 30)
    void theLayoutKeepsVerticesApart(@ForAll long seed) {
        assertThat(GraphLayout.arranged(random(seed).graph(), vertex -> false).vertices())
                .extracting(Vertex::position)
                .doesNotHaveDuplicates();
    }
}
