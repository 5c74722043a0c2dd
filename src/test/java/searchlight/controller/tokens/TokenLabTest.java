package searchlight.controller.tokens;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static searchlight.model.sensorless.Mazes.CLASSIC;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import searchlight.controller.Workbench;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.solve.Solution;
import searchlight.model.grid.Direction;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.run.Run;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.Journey;
import searchlight.model.sensorless.Mazes;
import searchlight.model.sensorless.SensorlessPuzzle;

class TokenLabTest {
    private final Document document = new Document(Lesson.of(Scene.of(CLASSIC)), DocumentOrigin.untitled());
    private final Workbench workbench = new Workbench(document, Runnable::run, Runnable::run);
    private final Deque<Runnable> jobs = new ArrayDeque<>();
    private final TokenLab lab = new TokenLab(workbench, jobs::add, Runnable::run);

    @Test
    void theShortestPlanStandsBesideBothMerges() {
        finishJobs();
        assertThat(lab.comparedPlans())
                .extracting(ComparedPlan::title, ComparedPlan::sum, ComparedPlan::remark)
                .containsExactly(
                        tuple("Shortest plan", "23", "38 lists are this short"),
                        tuple("Merge, then walk", "19 + 8 = 27", "3 of 22 shortest merges end at (9,1)"),
                        tuple("Another merge", "19 + 4 = 23", "19 of 22 shortest merges end at (7,7)"));
    }

    @Test
    void theAnswerOffersItsLessonOnlyWhereMergingFirstIsLonger() {
        finishJobs();
        assertThat(lab.lesson(workbench.frame())).as("before the answer").isEmpty();
        workbench.playback().seek(workbench.playback().searchEnd());
        MergeLesson lesson = lab.lesson(workbench.frame()).orElseThrow();
        assertThat(lesson.invitation()).contains("27 moves");
        assertThat(lesson.explanation())
                .containsSubsequence(
                        "19 moves to (9,1) and 8 more", "make 27", "19 moves to (7,7) and 4 more", "make 23");

        workbench.editor().apply(Mazes.of("GBA"));
        finishJobs();
        assertThat(lab.comparedPlans())
                .extracting(compared -> compared.moves().size())
                .containsExactly(2, 3);
        assertThat(lab.lesson(workbench.frame()).orElseThrow().explanation())
                .endsWith("on the goal itself, after 2 moves.");

        workbench.editor().apply(Mazes.of("GA", "B#"));
        finishJobs();
        assertThat(lab.comparedPlans())
                .extracting(compared -> compared.moves().size())
                .startsWith(2, 2);
        assertThat(lab.lesson(workbench.frame())).isEmpty();
    }

    @Test
    void aComparisonOfAnEarlierMazeIsDropped() {
        workbench.editor().apply(Mazes.of("GBA"));
        jobs.remove().run();
        assertThat(lab.comparedPlans()).isEmpty();
        finishJobs();
        assertThat(lab.comparedPlans()).extracting(ComparedPlan::sum).containsExactly("2", "1 + 2 = 3");
    }

    @Test
    void hugeCountsAreRounded() {
        assertThat(ComparedPlan.number(new BigInteger("996000000000"))).isEqualTo("1.0×10¹²");
    }

    @Test
    void hintsLeadFromAWrongTurnToTheGoalByTheFewestMoves() {
        lab.steer();
        Steering steering = lab.steering().orElseThrow();
        List.of("UP", "RIGHT", "RIGHT").forEach(steering::pressed);
        SensorlessPuzzle astray = CLASSIC.withTokensOn(CLASSIC.parsePlace("5,2"), CLASSIC.parsePlace("1,12"));
        int rest = requireNonNull(
                        Solution.of(Scene.of(astray).with("algorithm", "bfs")).plan())
                .length();
        for (int left = rest; left > 0; left--) {
            steering.hint();
            finishJobs();
            assertThat(sentence()).endsWith("From here " + Words.count(left, "move") + " will do, and no fewer.");
            steering.pressed(sentence().replaceAll("Hint: go (\\w+).*", "$1").toUpperCase(Locale.ROOT));
        }
        assertThat(sentence()).isEqualTo("It works: " + (3 + rest) + " moves to the goal, from every start.");
        assertThat(lab.verdict(workbench.frame()).sentence()).isEqualTo("It works. The shortest takes 23.");
    }

    @Test
    void aHintThatComesAfterTheNextMoveIsNotShown() {
        lab.steer();
        Steering steering = lab.steering().orElseThrow();
        List.of("UP", "H", "DOWN").forEach(steering::pressed);
        finishJobs();
        assertThat(sentence()).startsWith("Move 2: down.");
        steering.undo();
        assertThat(sentence()).startsWith("Move 1: up.");
    }

    @Test
    void typedListsAreJudged() {
        assertThat(verdictOn("LLL DDDD R DDD LLLLLLLL RRRRRRRR"))
                .isEqualTo("Your list of 27 works. The shortest takes 23.");
        assertThat(verdictOn("LLLDDDRDDDRRRRRULULDDRR")).isEqualTo("Your list of 23 works. The shortest takes 23.");
        assertThat(verdictOn("LLLDDDRDDDRRRRRULULDDRRR"))
                .isEqualTo("Your list of 24 does not work. The shortest takes 23.");
    }

    @Test
    void aBadListLeavesTheUsersMovesAlone() {
        lab.steer();
        lab.steering().orElseThrow().steer(Direction.LEFT);
        assertThatThrownBy(() -> lab.replay("sideways")).isInstanceOf(InputException.class);
        assertThat(lab.verdict(workbench.frame()).headline()).isEqualTo("1 move");
    }

    @Test
    void leavingBringsTheSearchBackAndAnEditSearchesAfresh() {
        Run own = workbench.solution().run();
        workbench.playback().seek(5);
        lab.replay("LL");
        workbench.leaveMode();
        assertThat(workbench.solution().run()).isSameAs(own);
        assertThat(workbench.playback().position()).isEqualTo(5);

        lab.replay("LL");
        workbench.set("algorithm", "merge-then-walk");
        assertThat(lab.steering()).isEmpty();
        workbench.playback().seek(workbench.playback().end());
        assertThat(lab.verdict(workbench.frame()).headline()).isEqualTo("27 moves");
    }

    @Test
    void theWalkPhaseCarriesOnFromTheMerge() {
        workbench.set("algorithm", "merge-then-walk");
        workbench.playback().seek(workbench.timeline().position(1, 0));
        Journey journey = new FrameJourneys().of(workbench.frame());
        assertThat(journey.meeting()).hasValue(19);
        assertThat(CLASSIC.placeName(journey.cell(1, 19))).isEqualTo("(9,1)");
    }

    private String verdictOn(String typed) {
        lab.replay(typed);
        return lab.verdict(workbench.frame()).sentence();
    }

    private String sentence() {
        return lab.steering().orElseThrow().sentence(workbench.frame()).orElseThrow();
    }

    private void finishJobs() {
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
    }
}
