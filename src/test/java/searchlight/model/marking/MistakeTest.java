package searchlight.model.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.controller.marking.AnswerStep;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Graphs;
import searchlight.model.problem.Cost;
import searchlight.model.problem.LimitException;
import searchlight.model.run.Phase;
import searchlight.model.scene.Scene;

/** Mistakes and marks on graphs small enough to check by eye. */
class MistakeTest {
    private static final Map<String, GraphPuzzle> GRAPHS = Map.of(
            // A is nearest, C looks closest, and B has the lowest f.
            "fan",
                    Graphs.of(
                            "S -> A 1; S -> B 4; S -> C 6; S -> D 5; B -> G 9; h(A) = 9; h(B) = 4; h(C) = 3; h(D) = 6"),
            "deep", Graphs.of("S -> A 1; S -> B 5; A -> C 3; A -> G 9; C -> D 2; B -> G 9"),
            "detour", Graphs.of("S -> A 1; S -> B 6; S -> C 5; A -> B 3; B -> G 9"));

    private static Scene scene(String graph, String algorithm) {
        return Scene.of(GRAPHS.get(graph)).with("algorithm", algorithm);
    }

    @ParameterizedTest
    @CsvSource({
        "fan, astar, 1, A, RANKED_BY_G",
        "fan, astar, 1, C, RANKED_BY_H",
        "fan, astar, 1, D, OVERLOOKED",
        "fan, astar, 1, S, PRUNING",
        "fan, astar, 1, G,",
        "fan, greedy, 1, B, ALGORITHM",
        "fan, greedy, 1, A, OVERLOOKED",
        "fan, bfs, 1, B, TIES",
        "deep, ucs, 3, D, RANKED_BY_EDGE",
        "deep, ucs, 3, G, GOAL_TEST",
        "deep, bfs, 2, C, ALGORITHM",
        "deep, dfs, 2, A, ALGORITHM",
        "detour, ucs, 2, C, KEPT_FIRST_ROUTE"
    })
    void oneWrongChoiceIsPutDownToItsLikeliestMistake(
            String graph, String algorithm, int taken, String chosen, Mistake expected) {
        Scene scene = scene(graph, algorithm);
        WrongChoice choice = AnswerStep.of(scene.puzzle().solve(scene.settings()), taken)
                .choiceOf(GRAPHS.get(graph).parsePlace(chosen));
        assertThat(Mistake.behind(choice).orElse(null)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"astar, 1, RANKED_BY_G", "astar, 9, RANKED_BY_H", "astar, 7,", "greedy, 1,", "ucs, 0,"})
    void aWrongPriorityIsPutDownToWhatWasLeftOut(String algorithm, int priorityOfA, Mistake expected) {
        Scene scene = scene("fan", algorithm);
        Phase phase = scene.puzzle().solve(scene.settings()).lastPhase();
        assertThat(phase.nodeName(1)).isEqualTo("A");
        assertThat(Mistake.behind(phase, 1, Cost.of(priorityOfA)).orElse(null)).isEqualTo(expected);
    }

    @Test
    void onlyMistakesThatTheAlgorithmAllowsAreTriedAndEachChangesSomething() {
        assertThat(wordings("bfs")).noneMatch(what -> what.matches(".*(left out|in place of g|ties).*"));
        assertThat(wordings("ucs"))
                .anyMatch(what -> what.endsWith("in place of g"))
                .noneMatch(what -> what.endsWith("left out"));
        assertThat(wordings("dfs")).contains("what depth-first search gives if successors come in another order");
        assertThat(wordings("astar"))
                .contains(
                        "what A* gives if h is left out",
                        "what A* gives if a closed state is never reopened",
                        "what A* gives if ties are broken in another way")
                .anyMatch(what -> what.matches(".*ties follow another rule \\(\\w.*\\)"));
        Scene scene = scene("fan", "astar");
        assertThat(MistakenSearch.on(scene))
                .allMatch(
                        search -> search.isAllInSettings() != search.settings().equals(scene.settings())
                                || search.mistake() == Mistake.RANKED_BY_EDGE);
    }

    private static List<String> wordings(String algorithm) {
        return MistakenSearch.on(scene("fan", algorithm)).stream()
                .map(MistakenSearch::what)
                .toList();
    }

    @Test
    void aBeamThatLosesTheGoalStillHasAWholeOrderWhoseLastStateMustBeWritten() {
        Scene beam = scene("fan", "beam").with("width", "1");
        assertThat(Marker.mark(beam, "S C", false).correct()).isTrue();
        assertThat(Marker.mark(beam, "S C", true).correct()).isTrue();
        assertThat(Marker.mark(beam, "S", false).correct()).isFalse();
    }

    @Test
    void whatHasNoOneWholeOrderIsRefused() {
        assertThatThrownBy(() -> Marker.mark(Scene.of(GRAPHS.get("fan").withGoals(List.of())), "S", false))
                .hasMessageContaining("has no goal");
        assertThatThrownBy(() -> Marker.mark(scene("fan", "bidirectional"), "S", true))
                .hasMessageContaining("only by its own tie rule");
        Scene endless = Scene.of(Graphs.of("S -> G 1; S -> A 1; A -> S 1"))
                .with("algorithm", "dfs")
                .with("pruning", "none");
        assertThatThrownBy(() -> Marker.mark(endless, "S A", false)).isInstanceOf(LimitException.class);
    }
}
