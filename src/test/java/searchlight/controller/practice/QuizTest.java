package searchlight.controller.practice;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import searchlight.controller.Workbench;
import searchlight.controller.edit.Focus;
import searchlight.controller.inspect.FrontierTable;
import searchlight.controller.marking.AnswerStep;
import searchlight.controller.narration.Narrator;
import searchlight.controller.narration.SelectionReadout;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Prompt;
import searchlight.controller.step.Scenes;
import searchlight.model.marking.PlainStudent;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.scene.Layer;
import searchlight.model.scene.View;

class QuizTest {
    private Workbench workbench = Scenes.workbench(Scenes.grid(".S../..../...G"));

    private QuizMode start(QuestionTopic topic) {
        return QuizMode.start(workbench, topic, new SplittableRandom(1));
    }

    private int place(String name) {
        return ((MapPuzzle) workbench.frame().puzzle()).parsePlace(name);
    }

    private String click(String name) {
        workbench.click(place(name), false);
        return Narrator.sentence(workbench.frame());
    }

    @Example
    void theOrderTheHeatmapAndTheArrowsAreHidden() {
        workbench.set("layers", "heatmap, arrows");
        workbench.playback().seek(1);
        QuizMode mode = start(QuestionTopic.SEARCH);
        Frame frame = workbench.frame();
        FrontierTable table = new FrontierTable(
                requireNonNull(frame.moment()), new Prompt("", frame.prompt().hidesOrder()));
        assertThat(IntStream.range(0, 3).mapToObj(table::row))
                .noneMatch(FrontierTable.Row::next)
                .extracting(FrontierTable.Row::name)
                .containsExactly("(0,0)", "(0,2)", "(1,1)");
        assertThat(frame.shows(Layer.HEATMAP) || frame.shows(Layer.ARROWS)).isFalse();
        mode.quiz().goOn();
        assertThat(workbench.frame().prompt().hidesOrder()).isFalse();
        workbench.leaveMode();
        assertThat(workbench.frame().shows(Layer.HEATMAP)).isTrue();
    }

    @Example
    void noQuestionIsAskedBesideThePolicy() {
        workbench.set("view", View.VALUES_AND_POLICY.id());
        for (QuestionTopic topic : List.of(QuestionTopic.SEARCH, QuestionTopic.VALUE, QuestionTopic.ARROW)) {
            start(topic);
            assertThat(workbench.frame().scene().display().view()).isEqualTo(View.MAP);
            workbench.leaveMode();
        }
        assertThat(workbench.frame().scene().display().view()).isEqualTo(View.VALUES_AND_POLICY);
    }

    @Example
    void aValueIsAskedWithTheTableOutOfSight() {
        workbench.selection().select(Focus.onPlace(place("0,0")));
        QuizMode mode = start(QuestionTopic.VALUE);
        workbench.selection().hover(Focus.onPlace(place("0,0")));
        assertThat(SelectionReadout.of(workbench.frame())).contains("(0,0)");
        mode.choose(mode.choices().indexOf("5"));
        assertThat(Narrator.sentence(workbench.frame()))
                .isEqualTo("Right. (0,0) has the value 5. At best, going to (1,0) costs 1 + 4 = 5.");
        click("2,2");
        mode.choose(mode.choices().indexOf("3"));
        assertThat(Narrator.sentence(workbench.frame())).startsWith("Not quite. 3 is too high by 2.");
        assertThat(IntStream.range(0, 4).filter(mode::isShownRight).mapToObj(mode.choices()::get))
                .containsExactly("1");
        mode.quiz().goOn();
        assertThat(IntStream.range(0, 4).filter(mode::isShownRight)).isEmpty();
    }

    @Example
    void anyBestMoveIsARightArrow() {
        workbench.selection().select(Focus.onPlace(place("1,1")));
        QuizMode mode = start(QuestionTopic.ARROW);
        assertThat(click("1,2")).startsWith("Right.").contains("ties with going to (2,1)");
        click("1,2");
        assertThat(click("0,2"))
                .isEqualTo("Not quite. Going to (0,2) costs 1 + 3 = 4, but going to (2,2) costs 1 + 1 = 2.");
        assertThat(mode.quiz().score()).isEqualTo("Score 1 of 2");
    }

    @Example
    void theKeysChoiceIsNamedAndLeavesNoMarkBehind() {
        workbench.playback().seek(1);
        QuizMode mode = start(QuestionTopic.SEARCH);
        mode.pressed("DOWN");
        assertThat(mode.instruction()).isEqualTo("Press Enter to take (0,0), f = 6.");
        workbench.leaveMode();
        assertThat(workbench.frame().hovered()).isEqualTo(Focus.NONE);
    }

    @Example
    void theArrowOfADeadEndIsNotAsked() {
        workbench = Scenes.workbench(Scenes.grid("S.G"));
        QuizMode mode = start(QuestionTopic.ARROW);
        assertThat(mode.instruction()).contains("(0,1)");
        mode.quiz().goOn();
        mode.quiz().goOn();
        assertThat(mode.quiz().isOver()).isTrue();
    }

    @Example
    void aWrongClickIsExplainedWithoutTheAnswerAndTriedAgainUntilTheSummary() {
        QuizMode mode = start(QuestionTopic.SEARCH);
        assertThat(click("0,1")).startsWith("Right. You took (0,1), f = 0 + 4 = 4.");
        assertThat(click("2,0")).contains("not on the frontier");
        assertThat(click("0,2"))
                .contains("Another node was waiting with f = 4 too, and wins the tie: the oldest goes first")
                .doesNotContain("(1,1)");
        assertThat(click("1,1")).startsWith("Right.");
        assertThat(click("0,0"))
                .isEqualTo(
                        "Not quite. You took (0,0), f = 6. Another node was waiting with f = 4. Perhaps you left h out. Try again.");
        assertThat(click("0,1")).contains("again. It was expanded in step 1");
        click("2,1");
        mode.quiz().hint();
        assertThat(Narrator.sentence(workbench.frame()))
                .startsWith("Hint: Take the lowest f = g + h, which is 4. There is a tie");
        click("2,2");
        assertThat(click("2,3"))
                .isEqualTo(
                        "3 of 5 right at the first try, with 1 hint. It looks as if you left h out (step 3), used another"
                                + " rule for repeated states (step 3) and used another tie rule or order of successors (step 2).");
        assertThat(mode.quiz().isOver()).isTrue();
    }

    @Example
    void aHigherPriorityThatNoRuleExplainsIsCalledOverlooked() {
        start(QuestionTopic.SEARCH);
        List.of("0,1", "1,1", "2,1").forEach(this::click);
        assertThat(click("1,0")).contains("f = 6", "Perhaps you overlooked a node that ranked ahead.");
        click("2,2");
        assertThat(click("2,3")).endsWith("It looks as if you overlooked a node that ranked ahead (step 4).");
    }

    @Example
    void aWrongAnswerIsCrossedOutUntilItsStepIsOver() {
        start(QuestionTopic.SEARCH);
        click("0,1");
        assertThat(click("0,2")).contains("joined earlier in step 1, by the order of successors");
        Frame frame = workbench.frame();
        assertThat(frame.prompt().wrongAnswers())
                .singleElement()
                .satisfies(wrong -> assertThat(frame.places(wrong)).containsExactly(place("0,2")));
        click("1,1");
        assertThat(workbench.frame().prompt().wrongAnswers()).isEmpty();
    }

    @Property(seed = "5", tries = 60)
    void aPreparedQuestionRepliesAsTheQuizDoes(@ForAll long seed) {
        workbench = Scenes.workbench(new PlainStudent(seed).scene());
        QuizMode mode = start(QuestionTopic.SEARCH);
        PreparedQuestion.from(0, QuestionTopic.SEARCH, workbench.solution()).forEachOrdered(prepared -> {
            assertThat(prepared.instruction()).isEqualTo(mode.instruction());
            List<PreparedQuestion.Answer> answers = prepared.answers();
            answers.stream().filter(answer -> !answer.reply().right()).forEach(wrong -> {
                workbench.selection().select(wrong.focus());
                assertThat(Narrator.sentence(workbench.frame()))
                        .isEqualTo(wrong.reply().text());
            });
            workbench
                    .selection()
                    .select(answers.stream()
                            .filter(answer -> answer.reply().right())
                            .findFirst()
                            .orElseThrow()
                            .focus());
        });
        assertThat(mode.quiz().isOver()).isTrue();
    }

    @Example
    void aCellWithTwoWaitingHeadingsOffersThemAsChoices() {
        workbench = Scenes.workbench(Scenes.grid("S../.../..G")
                .with("turns", "1,1,1")
                .with("facing", "right")
                .with("algorithm", "bfs"));
        workbench.playback().seek(4);
        QuizMode mode = start(QuestionTopic.SEARCH);
        assertThat(click("1,1")).isEqualTo("2 nodes are waiting at (1,1). Choose the one that you mean.");
        assertThat(mode.choices()).containsExactlyInAnyOrder("(1,1,right), from step 2", "(1,1,down), from step 3");
        mode.choose(mode.choices().indexOf("(1,1,right), from step 2"));
        assertThat(mode.quiz().score()).isEqualTo("Score 1 of 1");
        assertThat(mode.choices()).isEmpty();
    }

    @Example
    void undoGoesBackAStepAndOnlyAFirstAnswerIsScored() {
        QuizMode mode = start(QuestionTopic.SEARCH);
        click("0,1");
        click("0,0");
        click("1,1");
        mode.quiz().undo();
        assertThat(mode.instruction()).startsWith("Step 2:");
        assertThat(click("1,1")).startsWith("Right.");
        assertThat(mode.quiz().score()).isEqualTo("Score 1 of 2");
    }

    @Example
    void theQuestionFollowsTheSlider() {
        QuizMode mode = start(QuestionTopic.SEARCH);
        workbench.playback().seek(4);
        assertThat(mode.instruction()).startsWith("Step 5:");
        click("2,3");
        assertThat(mode.quiz().isOver()).isTrue();
        mode.quiz().undo();
        assertThat(mode.instruction()).startsWith("Step 5:");
    }

    @Example
    void harderPracticeHidesFAndAsksForIt() {
        workbench.playback().seek(2);
        QuizMode mode = start(QuestionTopic.HARDER_SEARCH);
        Frame frame = workbench.frame();
        assertThat(new FrontierTable(requireNonNull(frame.moment()), frame.prompt())
                        .row(0)
                        .numbers())
                .containsExactly("1", "5", "?");
        workbench.selection().hover(Focus.onPlace(place("2,1")));
        assertThat(Narrator.sentence(frame) + SelectionReadout.of(workbench.frame()))
                .doesNotContain("f =");
        assertThat(click("2,1")).doesNotContain("4");
        assertThat(mode.instruction()).isEqualTo("What is f for (2,1)?");
        mode.quiz().answer("four");
        mode.quiz().answer("3");
        assertThat(Narrator.sentence(workbench.frame()))
                .contains("3 is too low. Perhaps you used the last move's cost in place of g.");
        mode.quiz().answer("4");
        assertThat(mode.instruction()).startsWith("Step 4:");
        assertThat(mode.quiz().score()).isEqualTo("Score 1 of 2");
    }

    @Property(seed = "17", tries = 120)
    void aPlainSolversOrderIsRightAtEveryClickUnderEachRule(@ForAll long seed) {
        PlainStudent student = new PlainStudent(seed);
        Random random = new Random(seed);
        student.algorithm = List.of("dfs", "bfs", "ucs", "greedy", "astar").get(random.nextInt(5));
        student.pruning = List.of("closed", "closed-reopen", "cycles", "seen").get(random.nextInt(4));
        workbench = Scenes.workbench(student.scene());
        QuizMode mode = start(QuestionTopic.SEARCH);
        List<String> order = List.of(student.answer().split(" ", -1));
        order.forEach(this::click);
        assertThat(mode.quiz().isOver()).isTrue();
        assertThat(mode.quiz().score()).isEqualTo("Score " + order.size() + " of " + order.size());
    }

    @Property(seed = "13", tries = 200)
    void clickingThePlacesOfTheNextNodeIsAlwaysRight(@ForAll long seed) {
        workbench = Scenes.workbench(Scenes.random(seed));
        if (!QuestionTopic.SEARCH.appliesTo(workbench.solution())) {
            return;
        }
        QuizMode mode = start(QuestionTopic.SEARCH);
        int asked = 0;
        for (; asked < 30 && !mode.quiz().isOver(); asked++) {
            AnswerStep turn = AnswerStep.of(requireNonNull(workbench.solution().run()), asked);
            int[] places = turn.phase().problem().places(turn.phase().trace().state(turn.due()));
            for (int click = 0; click <= places.length && mode.quiz().score().endsWith(" of " + asked); click++) {
                workbench.click(places[click % places.length], false);
            }
        }
        assertThat(mode.quiz().score()).isEqualTo("Score " + asked + " of " + asked);
    }
}
