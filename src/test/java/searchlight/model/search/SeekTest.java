package searchlight.model.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import searchlight.controller.edit.Focus;
import searchlight.controller.inspect.FrontierTable;
import searchlight.controller.inspect.SelectionDetails;
import searchlight.controller.inspect.StateHistory;
import searchlight.controller.narration.Narrator;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Prompt;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Moment;
import searchlight.model.grid.Maps;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Task;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

class SeekTest {
    @Property(seed = "6", tries = 2000)
    void afterAnySeekTheFrameIsThatOfAFreshSearchStoppedThere(@ForAll long seed) {
        Scene scene = RuledScenes.random(seed);
        Solution solution = Solution.pending(scene).withRun(RuledScenes.solve(scene));
        Timeline timeline = new Timeline(solution);
        for (int position :
                new Random(seed).ints(6, 0, timeline.searchEnd() + 1).toArray()) {
            Moment moment = timeline.frame(solution, position).moment();
            TextbookSearch fresh =
                    new TextbookSearch(scene, moment.phase().strategy().bound());
            IntStream.range(0, moment.step()).forEach(count -> fresh.step());

            Cursor cursor = moment.cursor();
            Trace trace = moment.trace();
            assertThat(IntStream.range(0, moment.frontier().size())
                            .map(moment.frontier()::node)
                            .mapToObj(node -> new TextbookSearch.Node(
                                    Arrays.stream(trace.routeStates(node))
                                            .boxed()
                                            .toList(),
                                    trace.g(node),
                                    node)))
                    .containsExactlyElementsOf(fresh.frontier);
            assertThat(cursor.generated()).isEqualTo(fresh.generated);
            assertThat(cursor.expanded()).isEqualTo(fresh.expanded);
            for (int state = 0; state < scene.puzzle().places().placeCount(); state++) {
                int asked = state;
                assertThat(cursor.waitingCount(state))
                        .isEqualTo(fresh.frontier.stream()
                                .filter(node -> node.state() == asked)
                                .count());
                if (!moment.isLastStep()) {
                    assertThat(cursor.expandedNodeOf(state) != Trace.NONE).isEqualTo(fresh.taken.contains(state));
                }
            }
        }
    }

    @Property(seed = "7", tries = 600)
    void seekingAboutGivesTheSameFrameAsGoingStraightThere(@ForAll long seed, @ForAll Task task) {
        assertSeekingLeavesNoMark(Solution.of(Maps.random(seed).with(Scene.TASK, task.id())), seed);
    }

    @Property(seed = "8", tries = 1500)
    void steppingBackRestoresEveryPanelUnderEveryRule(@ForAll long seed) {
        Scene scene = RuledScenes.random(seed);
        assertSeekingLeavesNoMark(Solution.pending(scene).withRun(RuledScenes.solve(scene)), seed);
    }

    private static void assertSeekingLeavesNoMark(Solution solution, long seed) {
        Timeline wandering = new Timeline(solution);
        Random random = new Random(seed);
        for (int position : random.ints(6, 0, wandering.end() + 1).toArray()) {
            Focus focus = Focus.onPlace(
                    random.nextInt(solution.scene().puzzle().places().placeCount()));
            assertThat(describe(wandering.frame(solution, position), focus))
                    .isEqualTo(describe(new Timeline(solution).frame(solution, position), focus));
        }
    }

    private static List<Object> describe(Frame frame, Focus focus) {
        Moment moment = frame.moment();
        Cursor cursor = moment.cursor();
        FrontierTable table = new FrontierTable(moment, new Prompt("", false));
        return List.of(
                IntStream.range(0, cursor.trace().nodeCount())
                        .mapToObj(cursor::status)
                        .toList(),
                IntStream.range(0, frame.puzzle().places().placeCount())
                        .map(cursor::nodeOf)
                        .boxed()
                        .toList(),
                IntStream.range(0, table.size()).mapToObj(table::row).toList(),
                SelectionDetails.of(
                        frame.withFocus(Focus.NONE, focus), moment, new StateHistory(moment.phase(), focus)),
                moment.code(),
                cursor.frontierSize(),
                cursor.reopened(),
                moment.expanded(),
                Narrator.sentence(frame));
    }
}
