package searchlight.model.slippery;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import searchlight.model.grid.Direction;
import searchlight.model.run.Status;

/** The figures of the courses whose worlds are in Examples. */
class PublishedWorldsTest {
    /** Sweeps stop when they move by under 0.000001, which leaves a slowly converging table this far from its limit. */
    private static final double STOPPING_ERROR = 1e-4;

    private static final SlipperyPuzzle BOOK_GRID =
            SlipWorlds.of(SlipWorlds.FOUR_BY_THREE, "success 0.8, discount 0.9, reward 0");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            . . . 1 / . # . -1 / S . . . | success 0.8, reward -0.04 | VALUE_ITERATION | 0.705308
            . . . 1 / . # . -1 / S . . . | success 0.8, reward -0.04, exit-pays entering | VALUE_ITERATION | 0.745308
            . . . 1 / . # . -1 / S . . . | success 0.8, discount 0.9, reward 0 | VALUE_ITERATION | 0.490684
            . . . . . / . # . . . / . # 1 # 10 / S . . . . / -10 -10 -10 -10 -10 | success 0.8, discount 0.9, reward 0 | VALUE_ITERATION | 2.928910
            . . . 0 / . . . . / . . . . / S # # . | success 0.5, reward -1, crash -100 | VALUE_ITERATION | -77.585769
            S . . . / . 0 . 0 / . . . 0 / 0 . . 1 | success 1/3, discount 0.99, reward 0, exit-pays entering | VALUE_ITERATION | 0.542026
            S . . . / . 0 . 0 / . . . 0 / 0 . . 1 | success 1/3, reward 0, exit-pays entering | VALUE_ITERATION | 0.823529
            0 . . . / . . . . / . . . . / S . . 0 | reward -1 | RANDOM_POLICY | -22.000000
            S . . . . . . . / . . . . . . . . / . . . 0 . . . . / . . . . . 0 . . / . . . 0 . . . . / . 0 0 . . . 0 . / . 0 . . 0 . 0 . / . . . 0 . . . 1 | success 1/3, discount 0.99, reward 0, exit-pays entering | VALUE_ITERATION | 0.414640
            """)
    void theStartHasItsPublishedValue(String map, String rules, SlipMethod method, double published) {
        SlipperyPuzzle puzzle = SlipWorlds.of(map, rules);
        int start = puzzle.starts().get(0);
        Sweeps sweeps = SlipWorlds.solved(puzzle, method);
        assertThat(sweeps.status()).isEqualTo(Status.FOUND);
        assertThat(sweeps.answer().value(start)).isCloseTo(published, within(STOPPING_ERROR));
        if (method == SlipMethod.VALUE_ITERATION) {
            assertThat(SlipWorlds.solved(puzzle, SlipMethod.POLICY_ITERATION)
                            .answer()
                            .value(start))
                    .isCloseTo(published, within(STOPPING_ERROR));
        }
        Robot robot = sweeps.robot().orElseThrow();
        assertThat(robot.meanReturn()).isCloseTo(published, within(3.5 * robot.standardError()));

        Sweeper onward = new Sweeper(
                sweeps.world(), method, sweeps.endless(), sweeps.world().zeros(), SweepTable.GREEDY);
        IntStream.range(0, 3 * sweeps.stepCount()).forEach(sweep -> onward.sweep());
        assertThat(onward.values()[start]).isCloseTo(published, within(5e-7));
    }

    @Test
    void bookGridsFirstSweeps() {
        SweepCursor cursor = new SweepCursor(SlipWorlds.solved(BOOK_GRID));
        assertThat(text(cursor.after(2), 4)).isEqualTo("0 0 0.72 1 0 0 0 −1 0 0 0 0");
        assertThat(text(cursor.after(3), 4)).isEqualTo("0 0.5184 0.7848 1 0 0 0.4284 −1 0 0 0 0");
    }

    @Test
    void theThirdEditionsTableAndPolicy() {
        Sweeps sweeps = SlipWorlds.solved(SlipWorlds.fourByThree());
        assertThat(text(sweeps.answer(), 3)).isEqualTo("0.812 0.868 0.918 1 0.762 0 0.66 −1 0.705 0.655 0.611 0.388");
        assertThat(SlipWorlds.policy(sweeps)).isEqualTo(">>>* / ^ ^* / ^<<<");
    }

    @ParameterizedTest
    @EnumSource(
            value = SlipMethod.class,
            names = {"VALUE_ITERATION", "POLICY_ITERATION"})
    void thePolicyChangesAtThePublishedRewardsAndNowhereElse(SlipMethod method) {
        double[] rewards = {-3, -1.6497, -1.5643, -0.7311, -0.4526, -0.0850, -0.0448, -0.0274, -0.0221, -0.001};
        List<String> policies = new ArrayList<>();
        for (int index = 1; index < rewards.length; index++) {
            double low = rewards[index - 1] + 1e-4;
            double high = rewards[index] - 1e-4;
            List<String> between = IntStream.rangeClosed(0, 10)
                    .mapToObj(tenth -> policyAt(low + (high - low) * tenth / 10, method))
                    .distinct()
                    .toList();
            assertThat(between).as("from %s to %s", low, high).hasSize(1);
            policies.addAll(between);
        }
        assertThat(policies).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(
            value = SlipMethod.class,
            names = {"VALUE_ITERATION", "POLICY_ITERATION"})
    void onUndiscountedFrozenLakeTiesFavourFinishing(SlipMethod method) {
        Sweeps sweeps = SlipWorlds.solved(
                SlipWorlds.of(SlipWorlds.FROZEN_LAKE, "success 1/3, reward 0, exit-pays entering"), method);
        Robot robot = sweeps.robot().orElseThrow();
        assertThat(sweeps.answer().arrow(0)).isNotEqualTo(Direction.UP.ordinal());
        assertThat(robot.cutOff()).isZero();
        assertThat(robot.meanReturn()).isCloseTo(0.8235, within(0.04));
    }

    private static String policyAt(double reward, SlipMethod method) {
        return SlipWorlds.policy(
                SlipWorlds.solved(SlipWorlds.fourByThree().with(SlipRules.REWARD, Rewards.fixed(reward, 8)), method));
    }

    private static String text(SweepTable table, int decimals) {
        return IntStream.range(0, 12)
                .mapToObj(cell -> Rewards.text(table.value(cell), decimals))
                .collect(joining(" "));
    }
}
