package searchlight.controller.document;

import static org.assertj.core.api.Assertions.assertThat;
import static searchlight.controller.document.BetterGuessLessonTest.assertSays;

import java.util.List;
import org.junit.jupiter.api.Test;
import searchlight.controller.solve.Solution;
import searchlight.model.grid.TripPuzzle;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;

/** Every number in the lesson's notes and captions, in order, must be what the engine gives. */
class TripLessonTest {
    private final List<Scene> scenes = Examples.LESSONS.stream()
            .map(Example::lesson)
            .filter(lesson -> lesson.title().equals("A state is more than a place"))
            .findFirst()
            .orElseThrow()
            .scenes();

    private static Run run(Scene scene) {
        return Solution.of(scene).run();
    }

    private static String cost(Scene scene) {
        return Cost.text(run(scene).plan().cost());
    }

    private String firstEstimate(int scene) {
        return Cost.text(run(scenes.get(scene)).phases().get(0).h(0));
    }

    @Test
    void visitingEveryGoal() {
        TripPuzzle tour = (TripPuzzle) scenes.get(1).puzzle();
        List<Scene> walks = scenes.get(2).comparedRuns();
        List<Scene> guesses = scenes.get(5).comparedRuns();
        assertSays(scenes.get(0), cost(scenes.get(0)));
        assertSays(
                scenes.get(1),
                tour.goals().size(),
                tour.grid().openCells().count(),
                run(scenes.get(1)).expanded(),
                cost(scenes.get(1)));
        assertSays(scenes.get(2), cost(walks.get(1)), cost(walks.get(0)));
        assertSays(scenes.get(3), firstEstimate(3), run(scenes.get(3)).expanded());
        assertSays(
                scenes.get(4),
                firstEstimate(4),
                cost(scenes.get(4)),
                run(scenes.get(4)).expanded());
        assertSays(
                scenes.get(5),
                cost(guesses.get(0)),
                run(guesses.get(0)).expanded(),
                run(guesses.get(1)).expanded(),
                run(guesses.get(2)).expanded());
        assertThat(run(scenes.get(4)).takenNames().get(9)).isEqualTo("(6,0,{abcd})");
    }

    @Test
    void payingForTurns() {
        Scene dear = scenes.get(6);
        Plan leftTurn = run(dear.with("algorithm", "bfs")).plan();
        assertSays(dear, leftTurn.length(), cost(dear), Cost.text(leftTurn.cost()));
        assertThat(dear.puzzle().spellings(run(dear).plan()).get("turns").replace("#", ""))
                .isEqualTo("RRR");
        Scene atCrossing = dear.withPuzzle(dear.puzzle().withEndsTyped("3,2", "3,0"));
        assertSays(scenes.get(7), cost(atCrossing), cost(atCrossing.with("facing", "left")));
        long tie = (run(dear).plan().cost() - leftTurn.cost()) / Cost.ONE + 20;
        assertSays(scenes.get(8), tie, tie - 1, cost(scenes.get(8)));
    }
}
