package searchlight.model.graph;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;

class GraphPuzzleTest {
    private final Scene romania = Graphs.example("Romania");
    private final Scene reopening = Graphs.example("Reopening");

    private static Run run(Scene scene) {
        return scene.puzzle().solve(scene.settings(), Budget.ofSeconds(60), better -> {});
    }

    private static String cost(Scene scene) {
        return Cost.text(requireNonNull(run(scene).plan()).cost());
    }

    private static Heuristic.Guarantee guarantee(Scene scene) {
        return ((GraphPuzzle) scene.puzzle()).ownHeuristic("table").guarantee();
    }

    @Test
    void astarCrossesRomaniaAsInTheTextbook() {
        Run run = run(romania);
        Phase phase = run.phases().get(0);
        assertThat(IntStream.rangeClosed(1, phase.trace().stepCount())
                        .map(phase.trace()::taken)
                        .mapToObj(node -> phase.nodeName(node) + " " + Cost.text(phase.priority(node))))
                .containsExactly(
                        "Arad 366", "Sibiu 393", "Rimnicu Vilcea 413", "Fagaras 415", "Pitesti 417", "Bucharest 418");
        assertThat(run.expanded()).isEqualTo(5);
        assertThat(run.optimal()).isTrue();
        assertThat(guarantee(romania)).isEqualTo(Heuristic.Guarantee.CONSISTENT);
    }

    @Test
    void greedyAndAnEarlyGoalTestGoThroughFagaras() {
        for (Scene hasty : List.of(romania.with("algorithm", "greedy"), romania.with("goal-test", "on-generation"))) {
            assertThat(cost(hasty)).isEqualTo("450");
            assertThat(run(hasty).optimal()).isFalse();
        }
    }

    @Test
    void reopeningMendsAnInconsistentTable() {
        assertThat(guarantee(reopening)).isEqualTo(Heuristic.Guarantee.ADMISSIBLE);
        assertThat(cost(reopening)).isEqualTo("9");
        assertThat(run(reopening).optimal()).isTrue();
        assertThat(cost(reopening.with("reopen", "no"))).isEqualTo("10");
        assertThat(run(reopening.with("reopen", "no")).optimal()).isFalse();
    }

    @Test
    void theTableIsSetAsideWhenTheGoalMoves() {
        Scene moved = romania.withPuzzle(((MapPuzzle) romania.puzzle())
                .withGoals(List.of(((MapPuzzle) romania.puzzle()).parsePlace("craiova"))));
        assertThat(cost(moved)).isEqualTo("366");
        assertThat(run(moved).optimal()).isTrue();
        assertThat(run(moved).note()).isEqualTo("The h table is for Bucharest, so h = 0 is used instead.");
        assertThat(run(moved.with("heuristic", "table")).optimal()).isFalse();
    }

    @Test
    void neighboursComeAsListedOrAlphabetically() {
        Function<Scene, List<String>> firstChildren = scene -> IntStream.rangeClosed(1, 3)
                .mapToObj(run(scene).phases().get(0)::nodeName)
                .toList();
        assertThat(firstChildren.apply(romania)).containsExactly("Zerind", "Sibiu", "Timisoara");
        assertThat(firstChildren.apply(romania.with("order", "alphabetical")))
                .containsExactly("Sibiu", "Timisoara", "Zerind");
    }

    @Test
    void removingAVertexKeepsTheOthersEdgesAndEnds() {
        GraphPuzzle puzzle = (GraphPuzzle) romania.puzzle();
        assertThat(cost(romania.withPuzzle(puzzle.withoutVertex(puzzle.parsePlace("Pitesti")))))
                .isEqualTo("450");
        assertThat(puzzle.withoutVertex(puzzle.parsePlace("Arad")).starts()).isEmpty();
    }

    @Test
    void layoutIsRepeatableAndKeepsVerticesApart() {
        Graph graph = ((GraphPuzzle) romania.puzzle()).graph();
        Graph arranged = GraphLayout.arranged(graph, vertex -> false);
        assertThat(GraphLayout.arranged(arranged, vertex -> false)).isEqualTo(arranged);
        for (Vertex one : arranged.vertices()) {
            assertThat(arranged.vertices())
                    .filteredOn(other -> Math.hypot(
                                    one.position().x() - other.position().x(),
                                    one.position().y() - other.position().y())
                            < 50)
                    .containsExactly(one);
        }
        assertThat(GraphLayout.arranged(graph, vertex -> vertex > 0).vertices().subList(1, 20))
                .isEqualTo(graph.vertices().subList(1, 20));
    }

    @Property(seed = "7", tries = 300)
    void everyAlgorithmAgreesWithBellmanFord(@ForAll long seed) {
        GraphPuzzle puzzle = Graphs.random(new Random(seed), 8, index -> "v" + index);
        long[] distance = new long[puzzle.placeCount()];
        Arrays.setAll(distance, vertex -> puzzle.goals().contains(vertex) ? 0 : Cost.INFINITE);
        for (int round = 0; round < distance.length; round++) {
            for (Edge edge : puzzle.graph().edges()) {
                distance[edge.from()] = Math.min(distance[edge.from()], distance[edge.to()] + edge.cost());
                if (!edge.oneWay()) {
                    distance[edge.to()] = Math.min(distance[edge.to()], distance[edge.from()] + edge.cost());
                }
            }
        }
        long cheapest = distance[puzzle.starts().get(0)];
        for (Algorithm algorithm : puzzle.algorithms()) {
            for (String heuristic : List.of("default", "table")) {
                Run run = run(Scene.of(puzzle)
                        .with("algorithm", algorithm.id())
                        .with("heuristic", heuristic)
                        .with("depth", "8")
                        .with("width", "8")
                        .with("reopen", seed % 2 == 0 ? "yes" : "no"));
                long cost = run.plan() == null ? Cost.INFINITE : run.plan().cost();
                assertThat(cost == Cost.INFINITE).isEqualTo(cheapest == Cost.INFINITE);
                assertThat(cost).isBetween(cheapest, run.optimal() ? cheapest : Cost.INFINITE);
            }
        }
    }
}
