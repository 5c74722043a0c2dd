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
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.scene.Scene;
import searchlight.model.search.Budget;
import searchlight.model.search.Cost;
import searchlight.model.sensorless.Merge;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.model.sensorless.ShortestLists;

/** Every number and position in a shipped lesson's text, in order, must be what the engines give. */
class ShippedLessonsTest {
    private static final Pattern FIGURE = Pattern.compile("\\(\\d+(,\\d+)+\\)|\\d+(\\.\\d+)?");

    private final List<List<String>> expected = new ArrayList<>();
    private List<Scene> scenes = List.of();

    @Test
    void fromWavefrontToPolicyToAStar() {
        open(0);
        says(cost(firstMove(0)), value(0, "4,5"));
        says(nameTaken(1), costTaken(1), generated(scenes.get(1)), generated(scenes.get(0)));
        says();
        says("(4,0)", h(3, "4,0"), value(3, "4,0"));
        says(length(4), expanded(4));
        says(h(5, "0,0"), value(5, "0,0"));
        says(cost(opening(6).phase().priority(nodeTaken(6))), expanded(6), expanded(4));
        says(h(7, "0,0"));
        says(grid(8).mostTerrain(), length(8), planCost(8), leastCost(8));
        says(value(9, start(9)));
        check();
        assertThat(scenes.get(1).step()).isEqualTo(grid(1).openCells().count());
        assertThat(expanded(4) + 1L).isEqualTo(grid(4).openCells().count());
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
        says(length(1), expanded(1));
        says(cost(error.getMin()), cost(error.getMax()));
        says(length(3), solve(3).cheapest().length());
        says(h(4, "1,7"), value(4, "1,7"), planCost(4), leastCost(4));
        says(planCost(5));
        says(
                cost(estimate(6, "B") - estimate(6, "C")),
                cost(trueCost(6, "B") - trueCost(6, "C")),
                planCost(6),
                leastCost(6));
        says(costTaken(7), planCost(7));
        says(h(8, "0,0"), expanded(8));
        says(expanded(9));
        check();
        assertThat(nameTaken(7)).isEqualTo("C");
        assertThat(expanded(9)).isEqualTo(length(9));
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
                inARow.merging().size(),
                length(5),
                lengthsByOrder(5).filter(moves -> moves == length(5)).count());
        says(length(6));
        says(scenes.get(7).puzzle().places().starts().size(), length(7));
        check();
        assertThat(merges).hasSize(2);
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
                opening(0).frontier().size());
        says(scenes.get(1).puzzle().places().placeCount(), start(1), goal(1), expanded(1), length(1));
        says(jump.largest(), jump.sum(), h(2, start(2)));
        says(length(3), expanded(3));
        says(generated(scenes.get(4)), h(4, start(4)), length(4));
        says(
                jump.sum(),
                manhattan.overestimates(),
                scenes.get(5).puzzle().places().placeCount());
        says(start(6), goal(6), length(6), solve(6).cheapest().length(), expanded(6));
        check();
        assertThat(planCost(5)).isEqualTo(leastCost(5));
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
                        .map(scene -> FIGURE.matcher(scene.title() + " " + scene.notes())
                                .results()
                                .map(MatchResult::group)
                                .toList())
                        .toList())
                .isEqualTo(expected);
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

    private Moment opening(int scene) {
        return Frame.opening(solve(scene)).moment();
    }

    /** By the step at which the scene opens. */
    private int nodeTaken(int scene) {
        return opening(scene).trace().taken(scenes.get(scene).step());
    }

    private String nameTaken(int scene) {
        return opening(scene).phase().nodeName(nodeTaken(scene));
    }

    private String costTaken(int scene) {
        return cost(opening(scene).trace().g(nodeTaken(scene)));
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
