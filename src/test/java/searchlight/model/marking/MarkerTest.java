package searchlight.model.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.model.scene.Scene;

class MarkerTest {
    private static final int SEEDS = 120;

    @ParameterizedTest
    @CsvSource({
        "astar, reached",
        "astar, closed",
        "astar, closed-reopen",
        "astar, cycles",
        "astar, none",
        "ucs, parent",
        "ucs, seen",
        "ucs, cycles",
        "greedy, closed",
        "greedy, closed-reopen",
        "greedy, cycles",
        "bfs, reached",
        "bfs, closed",
        "dfs, closed",
        "dfs, cycles"
    })
    void rightAnswersGetFullMarksWithOrWithoutTheGoalAndUnderAnyTie(String algorithm, String pruning) {
        int marked = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            PlainStudent student = new PlainStudent(seed);
            student.algorithm = algorithm;
            student.pruning = pruning;
            Scene scene = student.scene();
            for (String ties : List.of("alphabetical", "any")) {
                student.ties = ties;
                String answer = student.answer();
                if (!answer.isEmpty()) {
                    for (String written : List.of(
                            answer, answer.substring(0, answer.length() - 2).replace(" ", "->"))) {
                        Mark mark = Marker.mark(scene, written, ties.equals("any"));
                        assertThat(mark.correct())
                                .as("seed %d, %s ties: %s", seed, ties, written)
                                .isTrue();
                        assertThat(mark.score()).isEqualTo("1");
                        marked++;
                    }
                }
            }
        }
        assertThat(marked).isGreaterThan(SEEDS);
    }

    @ParameterizedTest
    @CsvSource({
        "GOAL_TEST, astar, closed",
        "GOAL_TEST, bfs, reached",
        "GOAL_TEST, ucs, cycles",
        "RANKED_BY_G, astar, reached",
        "RANKED_BY_H, astar, closed",
        "RANKED_BY_EDGE, astar, closed",
        "RANKED_BY_EDGE, astar, reached",
        "KEPT_FIRST_ROUTE, ucs, reached",
        "KEPT_FIRST_ROUTE, dfs, closed",
        "PRUNING, ucs, closed",
        "PRUNING, bfs, closed",
        "TIES, astar, closed",
        "TIES, bfs, closed",
        "TIES, dfs, cycles",
        "ALGORITHM, dfs, closed",
        "ALGORITHM, ucs, reached",
        "PATH_FOR_ORDER, astar, closed"
    })
    void eachMistakeIsNamedAndTheScoreIsTheShareBeforeIt(Mistake mistake, String algorithm, String pruning) {
        int made = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            PlainStudent student = new PlainStudent(seed);
            student.algorithm = algorithm;
            student.pruning = pruning;
            Scene scene = student.scene();
            String right = student.answer();
            String wrong = mistakenAnswer(student, mistake);
            if (!wrong.isEmpty() && !right.isEmpty() && !wrong.equals(right)) {
                Mark mark = Marker.mark(scene, wrong, false);
                int shared = Arrays.mismatch(right.split(" "), wrong.split(" "));
                assertThat(mark.mistakeIds())
                        .as("seed %d: %s for %s", seed, wrong, right)
                        .contains(mistake.id());
                assertThat(mark.rightSteps()).isEqualTo(shared);
                assertThat(mark.score().doubleValue() * right.split(" ").length)
                        .isBetween(shared - 1e-4, shared + 1e-4);
                assertThat(String.join(" ", Marker.studentsRun(mark).takenNames()))
                        .isEqualTo(wrong);
                made++;
            }
        }
        assertThat(made).isGreaterThan(5);
    }

    private static String mistakenAnswer(PlainStudent student, Mistake mistake) {
        switch (mistake) {
            case GOAL_TEST -> student.testsEarly = true;
            case RANKED_BY_G -> student.algorithm = "ucs";
            case RANKED_BY_H -> student.algorithm = "greedy";
            case RANKED_BY_EDGE -> student.algorithm = "edge";
            case KEPT_FIRST_ROUTE -> student.pruning = "seen";
            case PRUNING -> student.pruning = "cycles";
            case TIES -> {
                student.ties = "newest";
                student.reversesSuccessors = true;
            }
            case ALGORITHM -> student.algorithm = "bfs";
            case PATH_FOR_ORDER -> {
                return student.path();
            }
        }
        return student.answer();
    }

    @Test
    void anAnswerThatNoSearchGivesHasNoMistakeNamed() {
        for (int seed = 0; seed < SEEDS; seed++) {
            PlainStudent student = new PlainStudent(seed);
            // E is more than three vertices on from A, so no edge joins them.
            Mark mark = Marker.mark(student.scene(), "A E" + student.answer().substring(1), true);
            assertThat(mark.mistakes()).isEmpty();
            assertThat(mark.rightSteps()).isOne();
        }
    }

    @Test
    void goingOnPastTheGoalIsNotAWholeRightAnswer() {
        PlainStudent student = new PlainStudent(1);
        Mark mark = Marker.mark(student.scene(), student.answer() + " A", false);
        assertThat(mark.correct()).isFalse();
        assertThat(mark.rightSteps()).isEqualTo(mark.steps());
        assertThat(mark.score()).isLessThan(BigDecimal.ONE);
    }
}
