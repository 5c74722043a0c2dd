package searchlight.model.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import searchlight.controller.narration.Narrator;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Moment;
import searchlight.model.grid.Maps;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Task;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

class SeekTest {
    private static final Set<Algorithm> IN_SEVERAL_PARTS = Set.of(
            ClassicAlgorithm.IDDFS,
            ClassicAlgorithm.IDASTAR,
            ClassicAlgorithm.BIDIRECTIONAL,
            ClassicAlgorithm.DLS,
            ClassicAlgorithm.HILL_CLIMBING,
            ClassicAlgorithm.BEAM);

    @Property(seed = "6", tries = 1000)
    void afterAnySeekTheFrameIsThatOfAFreshSearchStoppedThere(@ForAll long seed) {
        Scene scene = Maps.random(seed);
        Assume.that(!IN_SEVERAL_PARTS.contains(scene.settings().algorithm()));
        Solution solution = Solution.of(scene);
        Timeline timeline = new Timeline(solution);
        for (int step : new Random(seed).ints(6, 0, timeline.searchEnd() + 1).toArray()) {
            TextbookSearch fresh = new TextbookSearch(
                    ((RoutePuzzle) scene.puzzle()).problem(), scene.settings(), solution.heuristic());
            IntStream.range(0, step).forEach(count -> fresh.step());

            Moment moment = timeline.frame(solution, step).moment();

            Cursor cursor = moment.cursor();
            Trace trace = moment.trace();
            assertThat(Arrays.stream(cursor.frontier())
                            .mapToObj(node -> new TextbookSearch.Entry(trace.state(node), trace.g(node), node)))
                    .containsExactlyElementsOf(fresh.frontier);
            assertThat(closedStates(cursor, scene)).isEqualTo(fresh.closed);
            assertThat(cursor.generated()).isEqualTo(fresh.generated);
            assertThat(step == 0 ? -1 : trace.state(cursor.current())).isEqualTo(fresh.taken);
        }
    }

    @Property(seed = "7", tries = 600)
    void seekingAboutGivesTheSameFrameAsGoingStraightThere(@ForAll long seed, @ForAll Task task) {
        Scene scene = Maps.random(seed).with(Scene.TASK, task.id());
        Solution solution = Solution.of(scene);
        Timeline wandering = new Timeline(solution);
        for (int position : new Random(seed).ints(6, 0, wandering.end() + 1).toArray()) {
            assertThat(describe(wandering.frame(solution, position)))
                    .isEqualTo(describe(new Timeline(solution).frame(solution, position)));
        }
    }

    private static List<Object> describe(Frame frame) {
        Cursor cursor = frame.moment().cursor();
        return List.of(
                IntStream.range(0, cursor.trace().nodeCount())
                        .mapToObj(cursor::status)
                        .toList(),
                IntStream.range(0, frame.puzzle().places().placeCount())
                        .map(cursor::nodeOf)
                        .boxed()
                        .toList(),
                cursor.frontierSize(),
                cursor.reopened(),
                frame.moment().expanded(),
                Narrator.sentence(frame));
    }

    private static Map<Integer, Long> closedStates(Cursor cursor, Scene scene) {
        return IntStream.range(0, scene.puzzle().places().placeCount())
                .map(cursor::nodeOf)
                .filter(node -> node != Trace.NONE && cursor.isTaken(node))
                .boxed()
                .collect(Collectors.toMap(cursor.trace()::state, cursor.trace()::g));
    }
}
