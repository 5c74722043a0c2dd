package searchlight.controller.slippery;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import searchlight.controller.lesson.PlacedStop;
import searchlight.controller.lesson.SolvedScene;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.CodeLine;
import searchlight.controller.step.Forecast;
import searchlight.model.scene.Scene;
import searchlight.model.slippery.SlipMethod;
import searchlight.model.slippery.SlipWorlds;
import searchlight.model.slippery.SlipperyPuzzle;
import searchlight.model.slippery.SweepTable;
import searchlight.model.trace.Trace;

class SweepStepsTest {
    private static final int BESIDE_THE_GOAL = 2;

    private final SweepSteps values = new SweepSteps(SlipWorlds.solved(SlipWorlds.fourByThree()));
    private final SweepSteps policies =
            new SweepSteps(SlipWorlds.solved(SlipWorlds.fourByThree(), SlipMethod.POLICY_ITERATION));

    @Test
    void aFineStepWritesOneCellFromTheOldTable() {
        SweepStep step = values.stepAt(2, values.partsAt(2) - BESIDE_THE_GOAL);
        assertThat(step.position()).contains("Sweep 2", "cell 3 of 9");
        assertThat(step.sentence())
                .isEqualTo(
                        "(0,2) does best to go right: 0.8 × (−0.04 + 1) + 0.1 × (−0.04 − 0.04) + 0.1 × (−0.04 − 0.04) = 0.752.");
        assertThat(step.tableOf(0).value(0)).isEqualTo(-0.08, within(1e-12));
        assertThat(step.tableOf(8).value(8)).isEqualTo(-0.04, within(1e-12));
        assertThat(step.code().stream().filter(CodeLine::lit).map(CodeLine::text))
                .anyMatch(line -> line.startsWith("Q(s, a)"))
                .noneMatch(line -> line.startsWith("old"));
    }

    @Test
    void everyWrittenSumComesToItsMovesWorth() {
        for (String rules : List.of("reward -0.04", "discount 0.9, exit-pays entering", "crash -5, discount 0.5")) {
            SweepStep step = new SweepSteps(
                            SlipWorlds.solved(SlipWorlds.of(SlipWorlds.FOUR_BY_THREE, "success 0.8, " + rules)))
                    .stepAt(4, 0);
            for (int index = 0; index < step.world().moverCount(); index++) {
                List<Backup.Move> moves = new Backup(step, step.world().mover(index)).moves();
                assertThat(moves)
                        .hasSize(4)
                        .allSatisfy(move -> assertThat(move.outcomes().stream()
                                        .mapToDouble(outcome -> worked(outcome.sum()))
                                        .sum())
                                .isCloseTo(number(move.worth()), within(0.0011)));
                double best = moves.stream()
                        .mapToDouble(move -> number(move.worth()))
                        .max()
                        .orElseThrow();
                assertThat(moves)
                        .filteredOn(move -> !move.mark().isEmpty())
                        .isNotEmpty()
                        .allMatch(move -> number(move.worth()) == best);
            }
        }
    }

    @Test
    void policyIterationTakesTurnsAndMarksTheArrowsThatChanged() {
        assertThat(policies.stepAt(1, 0).sentence()).startsWith("Evaluation");
        SweepTable before = policies.stepAt(1, 0).table();
        SweepStep improvement = policies.stepAt(2, 0);
        List<Integer> changed = IntStream.range(0, 12)
                .filter(cell -> before.arrow(cell) != improvement.table().arrow(cell))
                .boxed()
                .toList();
        assertThat(IntStream.range(0, 12).filter(improvement.table()::isTurned))
                .isNotEmpty()
                .isEqualTo(changed);
        assertThat(improvement.sentence()).startsWith("Improvement: " + changed.size() + " arrows turned");
    }

    @Test
    void everyStepOfEveryWorldHasItsWords() {
        for (int seed = 0; seed < 60; seed++) {
            SlipperyPuzzle puzzle = SlipWorlds.random(new Random(seed));
            SweepSteps steps = new SweepSteps(SlipWorlds.solved(puzzle, SlipMethod.values()[seed % 3]));
            IntStream.concat(IntStream.range(0, 4), IntStream.range(steps.lastStep(), steps.lastStep() + 3))
                    .filter(position -> position <= steps.lastStep() + steps.moveCount())
                    .forEach(position -> {
                        for (int left = 0; left <= Math.min(3, steps.partsAt(position)); left++) {
                            SweepStep step = steps.stepAt(position, left);
                            assertThat(step.sentence()).endsWith(".").doesNotContain("NaN");
                            assertThat(step.code()).anyMatch(CodeLine::lit);
                            IntStream.range(0, puzzle.placeCount())
                                    .mapToObj(cell -> new Backup(step, cell))
                                    .forEach(backup -> assertThat(backup.heading() + backup.rule() + backup.moves())
                                            .doesNotContain("NaN"));
                        }
                        for (Forecast.Subject subject : Forecast.Subject.values()) {
                            steps.forecast(subject, position, Trace.NONE)
                                    .ifPresent(forecast -> assertThat(forecast.guesses())
                                            .hasSize(4)
                                            .anyMatch(guess -> guess.flaw().isEmpty()));
                        }
                    });
        }
    }

    @Test
    void aForecastOffersTheUsualMistakes() {
        Forecast forecast =
                values.forecast(Forecast.Subject.VALUE, 1, Trace.NONE).orElseThrow();
        assertThat(forecast.question()).isEqualTo("What is the next value of (0,2)?");
        assertThat(forecast.guesses())
                .contains(
                        new Forecast.Guess("0.752", ""),
                        new Forecast.Guess("0.96", "That is what going right is worth if it never slips."));
    }

    @Test
    void theStopsChosenIncludeTheLastTurnAndTheFirstSlip() {
        SolvedScene solved = SolvedScene.of(Scene.of(SlipWorlds.fourByThree()), Solution::of);
        Map<String, Integer> stops =
                solved.stops().stream().collect(Collectors.toMap(PlacedStop::reason, PlacedStop::position));
        assertThat(stops).containsEntry("The arrows settle", 14);
        assertThat(solved.sentence(stops.get("The robot slips"))).contains("but slipped");
    }

    @Test
    void theRewardSliderReachesEveryPolicyOfTheFourByThreeWorld() {
        int pixels = 250;
        assertThat(IntStream.rangeClosed(0, pixels)
                        .mapToObj(pixel -> SliderRule.REWARD.turned(SlipWorlds.fourByThree(), (double) pixel / pixels))
                        .filter(puzzle -> puzzle.rules().reward() < -0.005)
                        .map(puzzle -> SlipWorlds.policy(SlipWorlds.solved(puzzle)))
                        .distinct())
                .hasSize(9);
    }

    /** Works out a sum as it is written. */
    private static double worked(String sum) {
        Matcher parts = Pattern.compile("(\\S+) × \\(?(−?[\\d.]+)(?: ([+−]) (?:(\\S+) × )?\\(?(−?[\\d.]+))?\\)*")
                .matcher(sum);
        assertThat(parts.matches()).as(sum).isTrue();
        double later = parts.group(3) == null
                ? 0
                : number(parts.group(3) + "1")
                        * number(requireNonNullElse(parts.group(4), "1"))
                        * number(parts.group(5));
        return number(parts.group(1)) * (number(parts.group(2)) + later);
    }

    private static double number(String text) {
        return Double.parseDouble(text.replace('−', '-'));
    }
}
