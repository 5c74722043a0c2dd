package searchlight.controller.document;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import searchlight.controller.lesson.PlacedStop;
import searchlight.controller.lesson.SolvedScene;
import searchlight.controller.lesson.Stops;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Moment;
import searchlight.model.check.HeuristicOnPuzzle;
import searchlight.model.check.HeuristicSurvey;
import searchlight.model.check.HeuristicVerdict;
import searchlight.model.cube.Cube;
import searchlight.model.cube.Point;
import searchlight.model.grid.Grid;
import searchlight.model.grid.OnGrid;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Script;
import searchlight.model.scene.Stop;
import searchlight.model.sensorless.Merge;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.model.sensorless.ShortestLists;
import searchlight.model.trace.Trace;

/** Every number and position in a shipped lesson's text, in order, must be what the engines give. */
class ShippedLessonsTest {
    private static final Pattern FIGURE = Pattern.compile("\\(\\d+(,\\d+)+\\)|\\d+(\\.\\d+)?");

    private static final int MOST_PRESSES_A_SCENE = 15;
    private static final int MOST_PRESSES_A_LESSON = 45;

    private final List<List<String>> expected = new ArrayList<>();
    private List<Scene> scenes = List.of();

    @Test
    void fromWavefrontToPolicyToAStar() {
        open(0);
        says(cost(firstMove(0)), value(0, "4,5"), generated(scenes.get(0)));
        says(nameTaken(1, 22), costTaken(1, 22), generated(scenes.get(1)), generated(scenes.get(0)));
        says();
        says(h(3, "4,0"), value(3, "4,0"));
        says(length(4), expanded(4));
        says(h(5, "0,0"), value(5, "0,0"));
        says(priorityTaken(6, 6), priorityTaken(6, 8));
        says(run(7, 0).expanded(), run(7, 1).expanded());
        says(h(8, "0,0"));
        says(grid(9).mostTerrain(), run(9, 0).plan().length(), planCost(9, 0), planCost(9, 1));
        says("(3,3)", cost(Cost.of(grid(10).mostTerrain()) + trueCost(10, "2,3")), value(10, start(10)));
        check();
        assertThat(grid(1).openCells()).hasSize(22);
        assertThat(expanded(4) + 1L).isEqualTo(grid(4).openCells().count());
        assertThatAStopIsWhereTheQuickerRunEnds(7);
    }

    @Test
    void goodAndBadHeuristics() {
        open(1);
        Solution pocket = solve(2);
        LongSummaryStatistics error = grid(2).openCells()
                .mapToLong(
                        cell -> pocket.values().value(cell) - pocket.heuristic().estimate(cell))
                .summaryStatistics();
        says(h(0, "3,1"), length(0), expanded(0));
        says(run(1, 1).plan().length(), run(1, 0).expanded(), run(1, 1).expanded());
        says(cost(error.getMin()), cost(error.getMax()));
        says(run(3, 0).plan().length(), run(3, 1).plan().length());
        says(h(4, "1,7"), value(4, "1,7"), planCost(4), leastCost(4));
        says(planCost(5, 1));
        says(
                cost(estimate(6, "B") - estimate(6, "C")),
                cost(trueCost(6, "B") - trueCost(6, "C")),
                costTaken(6, 2),
                planCost(6),
                leastCost(6));
        says(planCost(7));
        says(h(8, "0,0"), expanded(8));
        says(run(9, 1).expanded());
        check();
        assertThat(List.of(nameTaken(6, 2), nameTaken(7, 2), nameTaken(7, 4))).containsOnly("C");
        assertThat(run(9, 1).expanded()).isEqualTo(length(9));
        assertThat(scenes.get(3).script().stops().get(3).move())
                .isEqualTo(run(3, 1).plan().length());
        assertThatAStopIsWhereTheQuickerRunEnds(1);
        assertThatAStopIsWhereTheQuickerRunEnds(9);
    }

    @Test
    void planningWithoutSensors() {
        open(2);
        SensorlessPuzzle maze = (SensorlessPuzzle) scenes.get(2).puzzle();
        List<Merge> merges = Merge.all(maze, Budget.ofSeconds(60));
        Merge taught = merges.get(0);
        Merge lucky = merges.get(1);
        Merge inARow = Merge.all((SensorlessPuzzle) scenes.get(5).puzzle(), Budget.ofSeconds(60))
                .get(0);
        says(length(0));
        says();
        says(
                taught.merging().size(),
                maze.placeName(taught.cell()),
                taught.walking().size(),
                length(2));
        says(
                length(3),
                length(2),
                ShortestLists.of(maze, Budget.ofSeconds(60)).orElseThrow().count());
        says(
                taught.count().add(lucky.count()),
                taught.count(),
                maze.placeName(taught.cell()),
                lucky.count(),
                maze.placeName(lucky.cell()),
                length(4),
                lengthsByOrder(4).count(),
                lengthsByOrder(4).filter(moves -> moves == length(3)).count());
        says(
                lengthsByOrder(5).filter(moves -> moves == length(5)).count(),
                inARow.merging().size(),
                length(5));
        says(length(6));
        says(scenes.get(7).puzzle().places().starts().size(), length(7));
        check();
        assertThat(merges).hasSize(2);
        assertThat(IntStream.of(2, 3, 4)
                        .mapToObj(scene ->
                                scenes.get(scene).script().stops().get(1).move()))
                .containsOnly(taught.merging().size());
        assertThat(solve(7).run().optimal()).isTrue();
    }

    @Test
    void theKnightsCube() {
        open(3);
        Point jump = Cube.JUMPS.get(0).gapTo(new Point(0, 0, 0));
        HeuristicVerdict manhattan = HeuristicSurvey.of(
                        HeuristicOnPuzzle.of(
                                scenes.get(5).puzzle(), scenes.get(5).settings()),
                        Budget.ofSeconds(60))
                .verdict(Budget.ofSeconds(60));
        says(
                jump.largest(),
                jump.sum() - jump.largest(),
                Cube.JUMPS.size(),
                moment(0, 1).frontier().size());
        says(scenes.get(1).puzzle().places().placeCount(), start(1), goal(1), expanded(1), length(1));
        says(jump.largest(), jump.sum(), h(2, start(2)));
        says(run(3, 1).plan().length(), run(3, 0).expanded(), run(3, 1).expanded());
        says(generated(scenes.get(4)), h(4, start(4)), length(4));
        says(
                jump.sum(),
                manhattan.overestimates(),
                scenes.get(5).puzzle().places().placeCount());
        says(
                goal(6),
                run(6, 0).expanded(),
                run(6, 0).plan().length(),
                run(6, 1).plan().length());
        check();
        assertThat(planCost(5)).isEqualTo(leastCost(5));
        assertThatAStopIsWhereTheQuickerRunEnds(3);
        assertThatAStopIsWhereTheQuickerRunEnds(6);
    }

    /** Every press comes to rest on a stop, and turning a scene is a press too. */
    @ParameterizedTest
    @MethodSource("lessons")
    void aLessonTakesFewPressesAndSoWouldEachSceneByOurStops(Example lesson) {
        int presses = -1;
        for (Scene scene : lesson.lesson().scenes()) {
            SolvedScene solved = SolvedScene.of(scene, Solution::of);
            presses += solved.stops().size();
            Scene unmarked = scene.withStep(0).withScript(Script.NONE);
            assertThat(Stops.of(unmarked, solved.runs())).as(scene.title()).hasSizeBetween(2, MOST_PRESSES_A_SCENE);
            assertThat(scene.script().stops().stream()
                            .map(stop -> stop.position(
                                    solved.runs().searchEnd(), solved.runs().end()))
                            .toList())
                    .as("the stops of %s", scene.title())
                    .doesNotHaveDuplicates()
                    .isSorted();
        }
        assertThat(presses).isLessThanOrEqualTo(MOST_PRESSES_A_LESSON);
    }

    static List<Example> lessons() {
        return Examples.LESSONS;
    }

    private void assertThatAStopIsWhereTheQuickerRunEnds(int scene) {
        SolvedScene solved = SolvedScene.of(scenes.get(scene), Solution::of);
        assertThat(solved.stops())
                .extracting(PlacedStop::position)
                .contains(solved.runs().runs().stream()
                        .mapToInt(run -> run.timeline().searchEnd())
                        .min()
                        .orElseThrow());
    }

    @Test
    void everyExampleOpensAsTheKindThatItIsListedUnder() {
        assertThat(Stream.concat(Examples.ALL.stream(), Examples.LESSONS.stream()))
                .allSatisfy(example -> assertThat(
                                example.lesson().scenes().get(0).puzzle().family())
                        .isEqualTo(example.kind()));
    }

    private void open(int lesson) {
        Example example = Examples.LESSONS.get(lesson);
        assertThat(example.teaches()).isEqualTo(example.lesson().title());
        scenes = example.lesson().scenes();
    }

    private void says(Object... figures) {
        expected.add(Stream.of(figures).map(String::valueOf).toList());
    }

    private void check() {
        assertThat(scenes.stream()
                        .map(scene -> FIGURE.matcher(words(scene))
                                .results()
                                .map(MatchResult::group)
                                .toList())
                        .toList())
                .isEqualTo(expected);
    }

    private static String words(Scene scene) {
        return Stream.concat(
                        Stream.of(scene.title(), scene.notes(), scene.script().privateNotes()),
                        scene.script().stops().stream().map(Stop::caption))
                .collect(joining(" "));
    }

    /** One run of a comparison. */
    private Run run(int scene, int index) {
        return Solution.of(scenes.get(scene).comparedRuns().get(index)).run();
    }

    private String planCost(int scene, int run) {
        return cost(run(scene, run).plan().cost());
    }

    private Solution solve(int scene) {
        return Solution.of(scenes.get(scene));
    }

    private int length(int scene) {
        return solve(scene).plan().length();
    }

    private int expanded(int scene) {
        return (int) solve(scene).run().expanded();
    }

    private static long generated(Scene scene) {
        return Solution.of(scene).run().generated();
    }

    private long firstMove(int scene) {
        return ((RoutePuzzle) scenes.get(scene).puzzle())
                .problem()
                .successors(0)
                .cost(0);
    }

    private String h(int scene, String place) {
        return cost(estimate(scene, place));
    }

    private long estimate(int scene, String place) {
        return solve(scene).heuristic().estimate(((MapPuzzle) scenes.get(scene).puzzle()).parsePlace(place));
    }

    private String value(int scene, String place) {
        return cost(trueCost(scene, place));
    }

    private long trueCost(int scene, String place) {
        return solve(scene).values().value(((MapPuzzle) scenes.get(scene).puzzle()).parsePlace(place));
    }

    private String planCost(int scene) {
        return cost(solve(scene).plan().cost());
    }

    private String leastCost(int scene) {
        return value(scene, start(scene));
    }

    /** The step must be one at which the scene stops, or the next. */
    private Moment moment(int scene, int step) {
        assertThat(scenes.get(scene).script().stops()).extracting(Stop::step).containsAnyOf(step, step - 1);
        return Frame.opening(Solution.of(scenes.get(scene).withStep(step))).moment();
    }

    private String nameTaken(int scene, int step) {
        Moment moment = moment(scene, step);
        return moment.phase().nodeName(moment.trace().taken(step));
    }

    private String costTaken(int scene, int step) {
        Trace trace = moment(scene, step).trace();
        return cost(trace.g(trace.taken(step)));
    }

    private String priorityTaken(int scene, int step) {
        Moment moment = moment(scene, step);
        return cost(moment.phase().priority(moment.trace().taken(step)));
    }

    private String start(int scene) {
        return scenes.get(scene)
                .puzzle()
                .places()
                .placeName(scenes.get(scene).puzzle().places().starts().get(0));
    }

    private String goal(int scene) {
        return scenes.get(scene)
                .puzzle()
                .places()
                .placeName(scenes.get(scene).puzzle().places().goals().get(0));
    }

    private Grid grid(int scene) {
        return ((OnGrid) scenes.get(scene).puzzle()).grid();
    }

    private IntStream lengthsByOrder(int scene) {
        return IntStream.range(0, 256)
                .mapToObj(code -> IntStream.range(0, 4)
                        .mapToObj(digit -> String.valueOf("ULDR".charAt((code >> (2 * digit)) & 3)))
                        .distinct()
                        .collect(joining()))
                .filter(order -> order.length() == 4)
                .mapToInt(order -> Solution.of(scenes.get(scene).with("order", order))
                        .plan()
                        .length());
    }

    private static String cost(long cost) {
        return Cost.text(cost);
    }
}
