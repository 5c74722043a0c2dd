package searchlight.model.slippery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.option.InputException;
import searchlight.model.option.Option;
import searchlight.model.run.Budget;
import searchlight.model.run.Status;

class SlipperyPuzzleTest {
    @ParameterizedTest
    @EnumSource(
            value = SlipMethod.class,
            names = {"VALUE_ITERATION", "POLICY_ITERATION"})
    void aPositiveRewardWithNoDiscountIsReportedAtOnce(SlipMethod method) {
        Sweeps sweeps = SlipWorlds.solved(SlipWorlds.fourByThree().with(SlipRules.REWARD, "0.01"), method);
        assertThat(sweeps.status()).isEqualTo(Status.NO_PATH);
        assertThat(sweeps.log().sweeps()).isLessThan(20);
        assertThat(sweeps.answer().value(8)).isEqualTo(Double.POSITIVE_INFINITY);
        assertThat(SweepOutcome.sentence(sweeps)).contains("without end", "no discount", "positive reward");
    }

    @ParameterizedTest
    @EnumSource(SlipMethod.class)
    void aStartThatReachesNoExitIsReportedWithTheCause(SlipMethod method) {
        Sweeps sweeps = SlipWorlds.solved(SlipWorlds.of("S . # . 1", "success 0.8"), method);
        assertThat(sweeps.status()).isEqualTo(Status.NO_PATH);
        assertThat(SweepOutcome.sentence(sweeps)).contains("2 cells", "(0,0)", "never reach an exit");
        assertThat(sweeps.log().change(sweeps.log().sweeps()))
                .as("the plot must not show it settling")
                .isCloseTo(1, within(1e-9));
    }

    @Test
    void aPocketLeavesTheOtherValuesStanding() {
        Sweeps sweeps = SlipWorlds.solved(SlipWorlds.of(". # S 1", "success 0.8"));
        assertThat(sweeps.status()).isEqualTo(Status.FOUND);
        assertThat(sweeps.answer().value(2)).isCloseTo(-0.25, within(1e-5));
        assertThat(SweepOutcome.sentence(sweeps)).contains("Converged", "without end in 1 cell, (0,0)");
    }

    @Test
    void aSpentBudgetIsNotCalledConvergence() {
        Budget budget = Budget.ofSeconds(60);
        budget.cancel();
        Sweeps sweeps = SlipWorlds.fourByThree().sweep(SlipMethod.VALUE_ITERATION, budget);
        assertThat(sweeps.status()).isEqualTo(Status.LIMIT);
        assertThat(SweepOutcome.sentence(sweeps)).contains("has not converged", "on request");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            success | 1.2 | The chance of success must be a number from 0 to 1
            success | 4/3 | The chance of success must be a number from 0 to 1
            success | NaN | The chance of success must be a number from 0 to 1
            discount | -0.1 | The discount must be a number from 0 to 1
            exits | 1,1=5 | (1,1), which is a wall
            exits | 9,9=5 | outside the map
            exits | 0,3 | ROW,COL=PAYOFF
            exit-pays | later | leaving or entering
            sweeps | -1 | whole number
            """)
    void aBadRuleIsRefusedByName(String key, String text, String message) {
        assertThatThrownBy(() -> SlipWorlds.fourByThree().with(key, text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void everyOptionReadsBackAsItWasWritten() {
        for (int seed = 0; seed < 100; seed++) {
            SlipperyPuzzle puzzle = SlipWorlds.random(new Random(seed));
            SlipperyPuzzle rebuilt = SlipperyPuzzle.of(
                    new GridPuzzle(puzzle.grid(), GridRules.DEFAULT, puzzle.starts(), puzzle.goals()));
            for (Option option : puzzle.options()) {
                rebuilt = rebuilt.with(option.key(), option.value());
            }
            assertThat(rebuilt).isEqualTo(puzzle);
        }
    }

    @Test
    void theRobotIsSeededAndSlipsAsOftenAsItShould() {
        SlipperyPuzzle corridor = SlipWorlds.of("S" + " .".repeat(400) + " 1", "success 0.8");
        List<Robot.Stride> walk = walk(corridor);
        assertThat(walk(corridor)).isEqualTo(walk).isNotEqualTo(walk(corridor.with(SlipperyPuzzle.SEED, "2")));
        assertThat(walk.stream().filter(stride -> stride.way() != stride.move()).count() / (double) walk.size())
                .isCloseTo(0.2, within(0.05));
        assertThat(walk.get(walk.size() - 1).total()).isEqualTo(1.0 - walk.size());
    }

    private static List<Robot.Stride> walk(SlipperyPuzzle puzzle) {
        return SlipWorlds.solved(puzzle).robot().orElseThrow().walk();
    }
}
