package searchlight.controller.step;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import searchlight.controller.document.Examples;
import searchlight.controller.edit.Focus;
import searchlight.controller.narration.Narrator;
import searchlight.controller.narration.SelectionReadout;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.problem.Cost;
import searchlight.model.run.Phase;
import searchlight.model.run.RunKind;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.Mazes;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

class StepSentenceTest {
    private static String at(Scene scene, int position) {
        return Narrator.sentence(Frame.opening(Solution.of(scene.withStep(position))));
    }

    @Example
    void saysWhatWasTakenAndWhatBecameOfEachMove() {
        assertThat(at(Scenes.grid("#####/S...G/#####"), 2))
                .isEqualTo("Took (1,1): f = 1 + 3 = 4, the only one waiting. Added (1,2) with f = 4. (1,0) is closed."
                        + " Up and down would hit a wall.");
    }

    @Example
    void namesTheTieRuleOnlyWhenItDecided() {
        String open = "S../.../..G";
        assertThat(at(Scenes.grid(open), 2))
                .contains("tied for lowest with (0,1); h ties too, so the oldest goes first");
        assertThat(at(Scenes.grid(open), 4)).contains("Took (2,1)").contains("the lowest h, 1, goes first");
        assertThat(at(Scenes.grid(open, "ties=newest"), 2))
                .contains("Took (0,1)")
                .contains("the newest goes first");
        assertThat(at(Scenes.grid(".S..G"), 2)).startsWith("Took (0,2): f = 1 + 2 = 3, the lowest. ");
    }

    @Example
    void usesEachAlgorithmsOwnNumbers() {
        String row = ".S..G";
        assertThat(at(Scenes.grid(row, "algorithm=weighted-astar"), 2)).contains("f = 1 + 2×2 = 5");
        assertThat(at(Scenes.grid(row, "algorithm=greedy"), 2)).contains("h = 2, the lowest");
        assertThat(at(Scenes.grid(row, "algorithm=bfs"), 2)).contains("Took (0,0): g = 1, the oldest");
        assertThat(at(Scenes.grid(row, "algorithm=bidirectional"), 2)).contains("Took (0,4) on the goal's side");
        assertThat(at(Scenes.grid(row, "algorithm=iddfs"), 1))
                .contains("Cut off (0,0) and (0,2)")
                .contains("rises to 1");
        assertThat(at(Scenes.grid(row, "task=wavefront"), 1))
                .contains("Settled (0,4)")
                .contains("(0,3) with value 1");
        assertThat(at(Scenes.grid(row, "task=recursive"), 2))
                .startsWith("Wrote 0 + 1 = 1 into (0,3), called from (0,4).");
    }

    @Example
    void tokensAreListedFromAAndTheirSuccessorsGoByTheirMoves() {
        Scene classic = Scene.of(Mazes.CLASSIC);
        assertThat(at(classic, 1)).contains("{(6,2)\u00a0(2,12)}");
        assertThat(at(classic, 8))
                .startsWith("Took {(6,2)\u00a0(5,9)}")
                .endsWith("New states: up and right with f = 25; down with f = 23. Left leads to a closed state.");
    }

    @Example
    void aBeamDoesNotPassItsWinningLineOffAsItsEffort() {
        Scene beam = Scenes.with(Scene.of(Mazes.of("GBA")), "algorithm=beam");
        assertThat(at(beam, 0)).startsWith("Which one list of moves").contains("only its best plan is shown");
        assertThat(at(beam, Scene.END)).startsWith("Found a path of 2 moves. It is the shortest.");
    }

    @Example
    void theReadoutGivesTheAlgorithmsOwnNumbers() {
        Frame weighted = Frame.opening(Solution.of(Scenes.grid("S..G", "algorithm=weighted-astar")));
        Frame blind = Frame.opening(Solution.of(Scenes.grid("S..G", "algorithm=ucs")));
        assertThat(SelectionReadout.of(weighted.withFocus(Focus.onPlace(0), Focus.NONE))
                        .orElseThrow())
                .contains("h = 3   f = 6");
        assertThat(SelectionReadout.of(blind.withFocus(Focus.onNode(0), Focus.NONE)))
                .contains("(0,0)   g = 0");
    }

    @Example
    void everySentenceOfTheCubeAndOfManyTokensFits() {
        Scene knight = Examples.firstOf(CubePuzzle.KIND).lesson().scenes().get(0);
        int[] cells = Mazes.CLASSIC.grid().openCells().limit(4).toArray();
        for (Scene scene :
                List.of(knight, Scenes.with(Scene.of(Mazes.CLASSIC.withTokensOn(cells)), "algorithm=astar"))) {
            Solution solution = Solution.of(scene);
            Timeline timeline = new Timeline(solution);
            assertThat(timeline.searchEnd()).isGreaterThan(10);
            for (int position = 0; position < Math.min(300, timeline.searchEnd()); position++) {
                assertThat(Narrator.sentence(timeline.frame(solution, position)))
                        .hasSizeLessThanOrEqualTo(StepSentence.LONGEST);
            }
        }
    }

    @Property(seed = "9", tries = 300)
    void agreesWithAPlainLookAtTheFrontierBeforeTheStep(@ForAll long seed) {
        for (Phase phase : Solution.of(Scenes.random(seed)).phases()) {
            Trace trace = phase.trace();
            Cursor cursor = new Cursor(trace);
            StepSentence words = new StepSentence(phase, cursor, new FrontierOrder(phase, cursor));
            boolean ranked = phase.kind() == RunKind.SEARCH || phase.kind() == RunKind.WAVEFRONT;
            for (int step = 1; step <= trace.stepCount() && ranked; step++) {
                int node = trace.taken(step);
                int[] before = cursor.frontier();
                long equals = Arrays.stream(before)
                        .filter(other -> trace.isBackward(other) == trace.isBackward(node))
                        .filter(other -> phase.priority(other) == phase.priority(node))
                        .filter(other -> !phase.strategy().isBeam() || trace.depth(other) == trace.depth(node))
                        .filter(other ->
                                !phase.strategy().priority().isStack() || trace.parent(other) == trace.parent(node))
                        .count();
                cursor.seek(step);
                String sentence = words.whole();
                assertThat(sentence.contains("only one waiting")).as(sentence).isEqualTo(before.length == 1);
                assertThat(sentence.contains("tied"))
                        .as(sentence)
                        .isEqualTo(equals > 1 && !phase.strategy().priority().isByAge());
            }
        }
    }

    @Property(seed = "10", tries = 400)
    void recomputedSuccessorsAreTheRecordedOnes(@ForAll long seed) {
        for (Phase phase : Solution.of(Scenes.random(seed)).phases()) {
            Trace trace = phase.trace();
            Cursor cursor = new Cursor(trace);
            long leastCutOff = Cost.INFINITE;
            for (int step = 1; step <= trace.stepCount() && phase.kind() != RunKind.RECURSIVE_FILL; step++) {
                cursor.seek(step);
                List<Attempt> attempts = ExpansionReplay.attempts(phase, cursor);
                assertThat(attempts.stream()
                                .mapToInt(Attempt::node)
                                .filter(node -> node != Trace.NONE)
                                .toArray())
                        .isEqualTo(IntStream.range(trace.nodesAfter(step - 1), trace.nodesAfter(step))
                                .toArray());
                for (Attempt attempt : attempts) {
                    if (attempt.verdict() == Attempt.Verdict.CUT_OFF) {
                        long measure = phase.strategy().countsMoves()
                                ? Cost.of(trace.depth(cursor.current()) + 1L)
                                : attempt.g() + phase.strategy().heuristic().estimate(attempt.state());
                        assertThat(measure).isGreaterThan(phase.strategy().bound());
                        leastCutOff = Math.min(leastCutOff, measure);
                    }
                }
            }
            assertThat(leastCutOff).isEqualTo(phase.leastCutOff());
        }
    }
}
