package searchlight.controller.document;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.controller.solve.Solution;
import searchlight.model.grid.Direction;
import searchlight.model.option.Words;
import searchlight.model.problem.Places;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Stop;
import searchlight.model.slippery.Rewards;
import searchlight.model.slippery.Robot;
import searchlight.model.slippery.SlipRules;
import searchlight.model.slippery.SlipWorlds;
import searchlight.model.slippery.SweepCursor;
import searchlight.model.slippery.SweepTable;
import searchlight.model.slippery.Sweeps;

/** The slippery examples and the lesson "When moves slip" say what the engine finds. */
class SlipperyExamplesTest {
    private static final Pattern FIGURE = Pattern.compile("\\(\\d+,\\d+\\)|[+−]?\\d+([.,]\\d+)?");

    private final List<Scene> scenes = example("When moves slip").lesson().scenes();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The 4×3 world | 0.705308 | Russell and Norvig
            4×3, 4th edition | 0.745308 | Russell and Norvig
            BookGrid | 0.490684 | Berkeley
            DiscountGrid | 2.928910 | Berkeley
            Stochastic motion | -77.585769 | Udacity
            FrozenLake | 0.542026 | Gymnasium
            The random policy | -22 | Sutton and Barto
            """)
    void anExampleHasItsCoursesFigureAndCredit(String title, double start, String credit) {
        Scene scene = example(title).lesson().scenes().get(0);
        Sweeps sweeps = sweeps(scene);
        assertThat(sweeps.answer().value(scene.puzzle().places().starts().get(0)))
                .isCloseTo(start, within(1e-4));
        assertThat(scene.notes()).contains(credit);
        assertThat(slips(sweeps))
                .as("its robot is seen to slip")
                .isEqualTo(sweeps.world().rules().success() < 1);
    }

    @Test
    void theLessonsNumbersAreTheEngines() {
        assertThat(scenes).hasSize(9);
        says(0, name(0), Solution.of(scenes.get(0)).plan().length());
        says(
                1,
                payoff("0,3"),
                payoff("1,3"),
                reward(1),
                "(0,2)",
                value(1, 2, "0,2"),
                value(1, Scene.END, "2,2"),
                payoff("1,3"));
        says(
                2,
                rules(2).success(),
                Rewards.chance(rules(2).slip()),
                "(0,2)",
                "(0,2)",
                value(2, 2, "0,2"),
                value(1, 2, "0,2"));
        says(3, sweeps(3).stepCount(), moves(3), moves(1));
        says(
                4,
                q("2,2", Direction.UP),
                q("2,2", Direction.LEFT),
                "(1,2)",
                payoff("1,3"),
                Rewards.chance(rules(4).slip()),
                reward(4).substring(1));
        says(
                5,
                value(5, Scene.END, "2,2"),
                Words.number(Robot.RUNS),
                Rewards.text(sweeps(5).robot().orElseThrow().meanReturn()));
        says(6, reward(6));
        says(7, reward(7), "(1,2)", "(2,3)", payoff("1,3"));
        says(8, sweeps(8).stepCount() / 2);
    }

    @Test
    void theLessonsArrowsAreAsItSays() {
        assertThat(arrow(1, Scene.END, "2,2")).isEqualTo(Direction.UP);
        assertThat(arrow(2, 2, "0,2")).isEqualTo(Direction.RIGHT);
        assertThat(scenes.get(3).script().stops().stream().map(stop -> arrow(3, stop.step(), "2,2")))
                .containsExactly(Direction.UP, Direction.UP, Direction.LEFT, Direction.LEFT);
        assertThat(arrow(3, scenes.get(3).script().stops().get(2).step() - 1, "2,2"))
                .as("the stop is at the turn")
                .isEqualTo(Direction.UP);
        assertThat(slips(sweeps(5))).isTrue();
        assertThat(moves(6)).isEqualTo(moves(1));
        assertThat(List.of(arrow(7, Scene.END, "1,2"), arrow(7, Scene.END, "2,3")))
                .containsExactly(Direction.LEFT, Direction.DOWN);
        assertThat(SlipWorlds.policy(sweeps(8))).isEqualTo(SlipWorlds.policy(sweeps(3)));
    }

    private void says(int index, Object... figures) {
        Scene scene = scenes.get(index);
        String text = scene.notes() + " "
                + scene.script().stops().stream().map(Stop::caption).collect(joining(" "));
        assertThat(FIGURE.matcher(text).results().map(MatchResult::group))
                .as(scene.title())
                .containsExactlyElementsOf(
                        Arrays.stream(figures).map(String::valueOf).toList());
    }

    private static Example example(String title) {
        return Stream.concat(Examples.ALL.stream(), Examples.LESSONS.stream())
                .filter(example ->
                        example.title().equals(title) || example.teaches().equals(title))
                .findFirst()
                .orElseThrow();
    }

    private static boolean slips(Sweeps sweeps) {
        return sweeps.robot().orElseThrow().walk().stream().anyMatch(stride -> stride.way() != stride.move());
    }

    private static Sweeps sweeps(Scene scene) {
        return (Sweeps) Solution.of(scene).run().table();
    }

    private Sweeps sweeps(int index) {
        return sweeps(scenes.get(index));
    }

    private SlipRules rules(int index) {
        return sweeps(index).world().rules();
    }

    private String name(int index) {
        Places places = scenes.get(index).puzzle().places();
        return places.placeName(places.starts().get(0));
    }

    private int cell(String name) {
        return sweeps(1).world().grid().parseCell(name);
    }

    private SweepTable table(int index, int step) {
        return step == Scene.END ? sweeps(index).answer() : new SweepCursor(sweeps(index)).after(step);
    }

    private String value(int index, int step, String cell) {
        return Rewards.text(table(index, step).value(cell(cell)));
    }

    private Direction arrow(int index, int step, String cell) {
        return Direction.ofAction(table(index, step).arrow(cell(cell)));
    }

    private String q(String cell, Direction move) {
        return Rewards.text(sweeps(4).answer().q(cell(cell), move.ordinal()));
    }

    private String payoff(String cell) {
        return Rewards.signed(sweeps(1).world().payoff(cell(cell)));
    }

    private String reward(int index) {
        return Rewards.given(rules(index).reward());
    }

    private int moves(int index) {
        return sweeps(index).robot().orElseThrow().route().size() - 1;
    }
}
