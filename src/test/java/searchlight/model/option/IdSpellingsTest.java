package searchlight.model.option;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files and scripts hold these ids, and most come from constants' names. Renaming a constant must not change one. */
class IdSpellingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        model.exercise.ExerciseKind | graph grid cube
        model.exercise.Need | tie cheaper-route greedy-wrong early-goal inconsistent overestimate
        model.graph.EdgeOrder | listed alphabetical
        model.grid.Corners | never past-one always
        model.grid.GridDistance | manhattan euclidean octile chebyshev
        model.grid.GridGenerator | maze loops obstacles rooms
        model.grid.NearestFirst | nearest-first
        model.grid.TourHeuristic | goals-left farthest spanning-tree
        model.marking.Mistake | goal-test ranked-by-g ranked-by-h ranked-by-edge kept-first-route pruning ties algorithm path-for-order overlooked
        model.output.Bug | backwards swapped-axes off-by-one unreachable-as-zero ignores-cost no-overwrite wraps-round through-wall diagonal-moves overestimates merged-first one-token cuts-edge beneath-surface
        model.output.Shows | values policy path moves order
        model.puzzle.ClassicAlgorithm | astar bfs dfs ucs greedy weighted-astar iddfs idastar bidirectional dls hill-climbing beam
        model.puzzle.Course | none aima cs188 cs188-pacman mit-6034 poole
        model.puzzle.DepthFirst | last first
        model.puzzle.Pruning | reached none parent cycles closed closed-reopen seen
        model.puzzle.Setting | course algorithm heuristic weight depth width pruning depth-first ties goal-test reopen time
        model.run.Status | found no-path limit
        model.scene.AutomaticStops | all result none
        model.scene.Heat | value h error g f order
        model.scene.Layer | heatmap numbers arrows equal-arrows explored frontier path cheapest refused offenders q-values
        model.scene.Task | search wavefront recursive
        model.scene.View | map values-and-policy net map-and-net tree pruned-tree
        model.search.ValueFill | wavefront recursive
        model.sensorless.TokenAlgorithm | auto merge-then-walk beam
        model.sensorless.TokenHeuristic | default zero manhattan exact
        model.slippery.SlipMethod | value-iteration policy-iteration random-policy
        model.strategy.GoalTest | on-removal on-generation
        model.strategy.Ties | lowest-h oldest newest newest-parent cube alphabetical alphabetical-path
        model.tiles.TileHeuristic | misplaced manhattan linear-conflict exact
        model.trial.ProgramTask | values policy path graph tokens knight
        view.draw.Palette | light dark high-contrast greyscale
        """)
    void everyIdKeepsItsSpelling(String type, String ids) throws ClassNotFoundException {
        assertThat(Class.forName("searchlight." + type).getEnumConstants())
                .extracting(constant -> ((Named) constant).id())
                .contains(ids.split(" "));
    }
}
