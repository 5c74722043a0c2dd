package searchlight.controller.document;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import searchlight.controller.compare.RunTotals;
import searchlight.controller.solve.Solution;
import searchlight.model.check.HeuristicOnPuzzle;
import searchlight.model.check.HeuristicSurvey;
import searchlight.model.check.HeuristicVerdict;
import searchlight.model.problem.Cost;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Stop;
import searchlight.model.tiles.TilePuzzle;
import searchlight.model.tiles.TileSum;

/** Every number in the lesson's notes and captions, in order, must be what the engine gives. */
class BetterGuessLessonTest {
    private static final Pattern FIGURE = Pattern.compile("\\d+([.,]\\d+)*");

    private final List<Scene> scenes = Examples.LESSONS.stream()
            .filter(example -> example.kind().equals(TilePuzzle.KIND))
            .findFirst()
            .orElseThrow()
            .lesson()
            .scenes();

    @Test
    void theRelaxedProblems() {
        Run blind = run(scenes.get(0));
        says(0, blind.phases().get(0).trace().nodesAfter(1) - 1, blind.plan().length(), blind.generated());

        Run guided = run(scenes.get(1));
        says(1, h(1, "misplaced"), h(1, "misplaced"), guided.plan().length(), guided.generated(), blind.generated());
        says(2, h(2, "misplaced"), h(2, "manhattan"), run(scenes.get(2)).plan().length());

        List<Integer> detours = tiles(4).sum("linear-conflict", tiles(4).start()).shares().stream()
                .map(TileSum.Share::detour)
                .filter(detour -> detour > 0)
                .toList();
        assertThat(detours).hasSize(2);
        says(
                4,
                detours.get(0),
                h(4, "manhattan"),
                h(4, "linear-conflict"),
                run(scenes.get(4)).plan().length());
    }

    @Test
    void dominance() {
        List<RunTotals> pair = compared(3);
        assertThat(pair.get(0).moves()).isEqualTo(pair.get(1).moves());
        assertThat(scenes.get(3).script().stops().get(1).step())
                .isEqualTo(pair.get(1).expanded() + 1);
        says(
                3,
                pair.get(0).moves(),
                pair.get(0).generated(),
                pair.get(1).generated(),
                pair.get(0).branchingFactor().orElseThrow(),
                pair.get(1).branchingFactor().orElseThrow());

        List<RunTotals> three = compared(5);
        assertThat(three.get(2).expanded()).isEqualTo(three.get(2).moves());
        says(
                5,
                verdict(5).states(),
                three.get(0).generated(),
                three.get(1).generated(),
                three.get(2).generated(),
                three.get(2).expanded());
    }

    @Test
    void anOverestimateAndTheFifteenPuzzle() {
        Solution misled = Solution.of(scenes.get(6));
        says(
                6,
                verdict(6).overestimates(),
                misled.plan().length(),
                misled.cheapest().length());

        Run fifteen = run(scenes.get(7));
        says(
                7,
                fifteen.plan().length(),
                fifteen.generated(),
                run(scenes.get(7).with("heuristic", "manhattan")).generated());
        assertThat(scenes).hasSize(8);
    }

    private void says(int index, Object... figures) {
        assertSays(scenes.get(index), figures);
    }

    static void assertSays(Scene scene, Object... figures) {
        String text = scene.title() + " " + scene.notes() + " "
                + scene.script().stops().stream().map(Stop::caption).collect(joining(" "));
        assertThat(FIGURE.matcher(text).results().map(found -> found.group().replace(",", "")))
                .as(scene.title())
                .containsExactlyElementsOf(
                        Stream.of(figures).map(String::valueOf).toList());
    }

    private TilePuzzle tiles(int index) {
        return (TilePuzzle) scenes.get(index).puzzle();
    }

    private String h(int index, String heuristic) {
        return Cost.text(tiles(index).sum(heuristic, tiles(index).start()).total());
    }

    private static Run run(Scene scene) {
        return Solution.of(scene).run();
    }

    private List<RunTotals> compared(int index) {
        return scenes.get(index).comparedRuns().stream()
                .map(scene -> RunTotals.of(run(scene), scene.puzzle()))
                .toList();
    }

    private HeuristicVerdict verdict(int index) {
        Budget budget = Budget.ofSeconds(120);
        return HeuristicSurvey.of(
                        HeuristicOnPuzzle.of(tiles(index), scenes.get(index).settings()), budget)
                .verdict(budget);
    }
}
