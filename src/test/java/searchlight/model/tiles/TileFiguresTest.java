package searchlight.model.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.model.check.HeuristicOnPuzzle;
import searchlight.model.check.HeuristicSurvey;
import searchlight.model.check.HeuristicVerdict;
import searchlight.model.problem.Cost;
import searchlight.model.problem.LimitException;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;

/** Counts from a separate plain solver. The 26 moves are Russell and Norvig's, and the 15-puzzles' lengths are Korf's. */
class TileFiguresTest {
    private static final String KORFS_GOAL = "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15";

    static Scene scene(String start, String goal) {
        return Scene.of(TilePuzzle.of(BoardText.parse(start))).with("goal", goal);
    }

    static Run solve(Scene scene) {
        return scene.puzzle().solve(scene.settings(), Budget.ofSeconds(120), better -> {});
    }

    @ParameterizedTest
    @CsvSource({
        "283164705, 123804765, 5, misplaced, 4, 5, 12",
        "283164705, 123804765, 5, default, 5, 5, 12",
        "724506831, 012345678, 26, misplaced, 8, 31776, 46230",
        "724506831, 012345678, 26, manhattan, 18, 1480, 2361",
        "867254301, 123456780, 31, misplaced, 7, 121528, 146155",
        "867254301, 123456780, 31, manhattan, 21, 6744, 10398"
    })
    void theEightPuzzle(String start, String goal, int moves, String heuristic, int h, int expanded, int generated) {
        Run run = solve(scene(start, goal).with("heuristic", heuristic));
        assertThat(run.plan().length()).isEqualTo(moves);
        assertThat(run.optimal()).isTrue();
        assertThat(run.phases().get(0).h(0)).isEqualTo(Cost.of(h));
        assertThat(run.expanded()).isEqualTo(expanded);
        assertThat(run.generated()).isEqualTo(generated);
    }

    @ParameterizedTest
    @CsvSource({
        "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15, 45, 32409",
        "0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15, 42, 64672",
        "13 8 14 3 9 1 0 7 15 5 4 10 12 2 6 11, 41, 144652"
    })
    void korfsBoards(String start, int moves, int expanded) {
        Scene scene = scene(start, KORFS_GOAL);
        Run run = solve(scene);
        assertThat(run.plan().length()).isEqualTo(moves);
        assertThat(run.expanded()).isEqualTo(expanded);
        assertThat(solve(scene.with("algorithm", "idastar").with("heuristic", "linear-conflict"))
                        .plan()
                        .length())
                .isEqualTo(moves);
    }

    @Test
    void theGoalDecidesTheLengthAndWhetherThereIsOne() {
        assertThat(solve(Scene.of(TilePuzzle.of(BoardText.parse("724506831"))))
                        .plan()
                        .length())
                .isEqualTo(20);
        Run run = solve(scene("724506831", "123804765"));
        assertThat(run.status()).isEqualTo(Status.NO_PATH);
        assertThat(run.generated()).isZero();
        assertThat(run.note()).contains("16 pairs of tiles out of order", "the goal has 7", "parity");
    }

    @Test
    void aBoardTooHardSaysWhatWouldHelp() {
        Scene scene = scene("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3", KORFS_GOAL);
        Run run = scene.puzzle().solve(scene.settings(), new Budget(120, 20_000, System::nanoTime), better -> {});
        assertThat(run.status()).isEqualTo(Status.LIMIT);
        assertThat(run.note()).contains("memory limit", "linear-conflict", "weighted A*", "more memory");
        assertThat(solve(scene.with("algorithm", "weighted-astar").with("heuristic", "linear-conflict"))
                        .status())
                .isEqualTo(Status.FOUND);
    }

    @ParameterizedTest
    @CsvSource({
        "misplaced, true",
        "manhattan, true",
        "linear-conflict, true",
        "exact, true",
        "manhattan + 3 * conflicts, false"
    })
    void theLabChecksEveryBoardThatReachesTheGoalEvenFromOneThatDoesNot(String heuristic, boolean sound) {
        Scene scene = scene("724506831", "123804765").with("heuristic", heuristic);
        Budget budget = Budget.ofSeconds(120);
        HeuristicVerdict verdict = HeuristicSurvey.of(HeuristicOnPuzzle.of(scene.puzzle(), scene.settings()), budget)
                .verdict(budget);
        assertThat(verdict.states()).isEqualTo(181_440);
        assertThat(verdict.isAdmissible()).isEqualTo(sound);
        assertThat(verdict.isConsistent()).isEqualTo(sound);
    }

    @Test
    void theFifteenPuzzleIsTooLargeForTheLabAndForTheExactHeuristic() {
        Scene scene = scene(KORFS_GOAL, KORFS_GOAL);
        assertThatThrownBy(() -> HeuristicSurvey.of(
                        HeuristicOnPuzzle.of(scene.puzzle(), scene.settings()), Budget.ofSeconds(120)))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("10,461,394,944,000 boards");
        assertThatThrownBy(() -> solve(scene.with("heuristic", "exact"))).hasMessageContaining("up to 3×3");
        Scene grown = scene("724506831", "012345678")
                .with("heuristic", "exact")
                .with("start", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15");
        assertThatThrownBy(() -> solve(grown)).hasMessageContaining("up to 3×3");
    }
}
