package searchlight.model.grid;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.controller.document.Examples;
import searchlight.controller.edit.MapEdits;
import searchlight.controller.narration.OutcomeSentence;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.option.InputException;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueFill;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Cursor;

class GridExamplesTest {
    private static final String GRID_A = "S#.#../.#.#../.#..../.#.#../...#.G";

    @ParameterizedTest
    @CsvSource({
        "Grid A, 13 99 7 99 5 4/12 99 6 99 4 3/11 99 5 4 3 2/10 99 6 99 2 1/9 8 7 99 1 0",
        "Grid B, 14 99 12 99 10 99 0/13 99 11 99 9 99 1/12 11 10 99 8 99 2/13 99 9 99 7 99 3/14 99 8 7 6 5 4/15 99 9 99 7 99 5",
        "Grid C, 13 99 7 6 5 4/12 99 99 7 99 3/11 10 9 8 99 2/12 99 99 99 99 1/13 99 99 99 99 0"
    })
    void theShippedGridsHaveThePublishedValues(String title, String table) {
        Solution solution = example(title);
        assertThat(IntStream.range(0, solution.scene().puzzle().places().placeCount())
                        .mapToObj(cell -> solution.values().reachesGoal(cell)
                                ? Cost.text(solution.values().value(cell))
                                : "99"))
                .containsExactly(table.split("[ /]"));
    }

    @Test
    void gridCHasThePublishedPolicy() {
        ValueTable values = example("Grid C").values();
        String policy = IntStream.range(0, 30)
                .mapToObj(values::bestMoves)
                .map(best -> best.size() == 0
                        ? " "
                        : String.valueOf(Direction.ofAction(best.action(0)).arrow()))
                .collect(joining());
        assertThat(policy).isEqualTo("v >>>v" + "v  ^ v" + ">>>^ v" + "^    v" + "^     ");
    }

    @ParameterizedTest
    @CsvSource({"algorithm=ucs, 21", "ties=oldest, 15", "ties=lowest-h, 13"})
    void gridAExpandsAsOnPaper(String option, int expanded) {
        Run run = Maps.solve(Maps.scene(GRID_A, option));
        assertThat(run.plan().cost()).isEqualTo(Cost.of(13));
        assertThat(run.expanded()).isEqualTo(expanded);
    }

    @ParameterizedTest
    @CsvSource({"10, 10, ties=oldest, 99", "10, 10, ties=lowest-h, 18", "50, 100, moves=8, 99"})
    void tiesOnAnEmptyGridFallAsOnPaper(int rows, int columns, String option, int expanded) {
        assertThat(Maps.solve(Maps.with(Scene.of(MapEdits.blank(rows, columns)), option))
                        .expanded())
                .isEqualTo(expanded);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ...#G./S#.#../......    | algorithm=bidirectional         | 7
            G.../..../...S          | algorithm=bidirectional moves=8 | 3.828
            ....G/..#../#S..#/..... | moves=8 corners=past-one        | 3.828
            S.#G/..#.               | algorithm=idastar               | no-path
            S.#G                    | algorithm=iddfs                 | no-path
            S#G/#.#                 | moves=8 corners=always          | 2.828
            S#G/#.#                 | moves=8 corners=past-one        | no-path
            ...#./#...#/.S#.G       | moves=8                         | 5
            S21G/1111               | moves=4                         | 4
            S~G                     | moves=4                         | no-path
            """)
    void casesThatOtherPathFindersGetWrong(String drawing, String options, String answer) {
        Run run = Maps.solve(Maps.scene(drawing, options.split(" ")));
        assertThat(run.plan() == null ? run.status().id() : Cost.text(run.plan().cost()))
                .isEqualTo(answer);
    }

    @ParameterizedTest
    @EnumSource(ClassicAlgorithm.class)
    void aStartOnTheGoalCostsNothing(ClassicAlgorithm algorithm) {
        Scene scene = Maps.scene(".../.G./...", "algorithm=" + algorithm.id());
        Run run = Maps.solve(scene.withPuzzle(((MapPuzzle) scene.puzzle()).withStarts(List.of(4))));
        assertThat(run.plan().length()).isZero();
        assertThat(run.expanded()).isZero();
    }

    @Test
    void rowsComeBeforeColumns() {
        Scene scene = Maps.scene("...../.#.##/..#../#...#/..#..");
        Puzzle puzzle = ((MapPuzzle) scene.puzzle())
                .withEnds(List.of(0), List.of(((MapPuzzle) scene.puzzle()).parsePlace("2,4")));
        assertThat(Maps.solve(scene.withPuzzle(puzzle)).plan().cost()).isEqualTo(Cost.of(8));
    }

    @Test
    void endsOnAWallOrOffTheMapAreRefused() {
        MapPuzzle puzzle = (MapPuzzle) Maps.scene("S.#").puzzle();
        assertThatThrownBy(() -> puzzle.withGoals(List.of(2))).hasMessageContaining("goal (0,2) is on a wall");
        assertThatThrownBy(() -> puzzle.withStarts(List.of(2))).hasMessageContaining("start (0,2) is on a wall");
        assertThatThrownBy(() -> puzzle.parsePlace("1,0")).hasMessageContaining("outside the map");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cost=0",
                "cost=-1",
                "cost=1,2",
                "cost=NaN",
                "order=UULR",
                "order=ULD",
                "moves=6",
                "weight=-1",
                "time=0",
                "side=3"
            })
    void aBadSettingIsRefusedInASentence(String option) {
        assertThatThrownBy(() -> Maps.scene(GRID_A, option))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith(".");
    }

    @Test
    void deepeningRaisesItsBoundPassByPass() {
        Run run = Maps.solve(Maps.scene(GRID_A, "algorithm=idastar"));
        assertThat(run.phases()).extracting(Phase::title).containsExactly("f limit 9", "f limit 11", "f limit 13");
    }

    @Test
    void theRecursiveFillSurvivesACorridorDeeperThanAnyStack() {
        GridPuzzle corridor = (GridPuzzle)
                MapEdits.regenerated(MapEdits.blank(1, 1), GridGenerator.PERFECT_MAZE.generate(801, 801, 1));
        Phase fill = ValueFill.RECURSIVE.run(corridor.problem(), Budget.ofSeconds(60));
        Cursor cursor = new Cursor(fill.trace());
        cursor.seek(fill.trace().stepCount());
        assertThat(fill.status()).isEqualTo(Status.FOUND);
        assertThat(fill.trace().depth(cursor.nodeOf(0))).isGreaterThan(20_000);
    }

    @Test
    void theRecursiveFillStopsAtItsBudget() {
        GridPuzzle open = (GridPuzzle) MapEdits.blank(200, 200);
        Phase fill = ValueFill.RECURSIVE.run(open.problem(), new Budget(60, 50_000, () -> 0));
        assertThat(fill.status()).isEqualTo(Status.LIMIT);
        assertThat(fill.trace().nodeCount()).isBetween(50_000, 51_000);
    }

    @ParameterizedTest
    @EnumSource(ClassicAlgorithm.class)
    void aSearchOutOfMemoryOrTimeSaysSoAndCanBePlayed(ClassicAlgorithm algorithm) {
        Scene scene = Scene.of(
                        MapEdits.regenerated(MapEdits.blank(1, 1), GridGenerator.PERFECT_MAZE.generate(301, 301, 2)))
                .with("algorithm", algorithm.id())
                .with("depth", "100000")
                .with("width", "1000");
        AtomicLong clock = new AtomicLong();
        Map<String, Budget> budgets = Map.of(
                "memory limit", new Budget(60, 600, () -> 0),
                "time limit of 4 s", new Budget(4, Long.MAX_VALUE, () -> clock.addAndGet(1_000_000_000)));
        budgets.forEach((reason, budget) -> {
            Run run = scene.puzzle().solve(scene.settings(), budget, better -> {});
            Solution solution = Solution.pending(scene).withRun(run);
            Timeline timeline = new Timeline(solution);
            assertThat(run.status()).isEqualTo(Status.LIMIT);
            assertThat(timeline.frame(solution, timeline.end()).moment().expanded())
                    .isEqualTo(run.expanded())
                    .isPositive();
            assertThat(OutcomeSentence.sentence(solution)).contains(reason);
        });
    }

    private static Solution example(String title) {
        return Solution.of(Examples.ALL.stream()
                .filter(one -> one.title().equals(title))
                .findFirst()
                .orElseThrow()
                .lesson()
                .scenes()
                .get(0));
    }
}
