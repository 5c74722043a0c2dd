package searchlight.controller.predict;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import searchlight.controller.Workbench;
import searchlight.controller.inspect.FrontierTable;
import searchlight.controller.narration.Narrator;
import searchlight.controller.narration.SelectionReadout;
import searchlight.controller.playback.Frame;
import searchlight.controller.selection.Focus;
import searchlight.controller.step.Moment;
import searchlight.controller.step.Scenes;
import searchlight.model.option.InputException;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.scene.Layer;

class QuizTest {
    private Workbench workbench = Scenes.workbench(Scenes.grid(".S../..../...G"));

    private Quiz start(QuestionTopic topic) {
        return Quiz.start(workbench, topic, new SplittableRandom(1));
    }

    private int place(String name) {
        return ((MapPuzzle) workbench.frame().puzzle()).parsePlace(name);
    }

    private String click(String name) {
        workbench.click(place(name), false);
        return Narrator.sentence(workbench.frame());
    }

    @Example
    void aTyingAnswerIsRightAndAWrongOneIsExplained() {
        Quiz quiz = start(QuestionTopic.NEXT);
        assertThat(click("2,0")).contains("not on the frontier");
        assertThat(click("0,2")).startsWith("Right. (0,2) ties with (1,1) at f = 4. The oldest goes first");
        quiz.pressed("RIGHT");
        assertThat(click("0,0")).startsWith("Not quite. (0,0) has f = 1 + 5 = 6, but (2,1) has only f = 2 + 2 = 4.");
        assertThat(quiz.score()).isEqualTo("Score 1 of 2");
    }

    @Example
    void onlyAFirstAnswerIsScored() {
        Quiz quiz = start(QuestionTopic.NEXT);
        click("0,0");
        quiz.pressed("PAGE_DOWN");
        quiz.pressed("PAGE_UP");
        assertThat(click("1,1")).startsWith("Right.");
        assertThat(quiz.score()).isEqualTo("Score 0 of 1");
    }

    @Example
    void theOrderTheHeatmapAndTheArrowsAreHidden() {
        workbench.set("layers", "heatmap, arrows");
        Quiz quiz = start(QuestionTopic.NEXT);
        Frame frame = workbench.frame();
        FrontierTable table =
                new FrontierTable(requireNonNull(frame.moment()), frame.prompt().hidesOrder());
        assertThat(IntStream.range(0, 3).mapToObj(table::row))
                .noneMatch(FrontierTable.Row::next)
                .extracting(FrontierTable.Row::name)
                .containsExactly("(0,0)", "(0,2)", "(1,1)");
        assertThat(frame.shows(Layer.HEATMAP) || frame.shows(Layer.ARROWS)).isFalse();
        quiz.goOn();
        assertThat(workbench.frame().prompt().hidesOrder()).isFalse();
        workbench.leaveMode();
        assertThat(workbench.frame().shows(Layer.HEATMAP)).isTrue();
    }

    @Example
    void theQuestionFollowsTheSliderAndEndsWithTheSearch() {
        Quiz quiz = start(QuestionTopic.NEXT);
        workbench.playback().seek(4);
        assertThat(click("2,3")).startsWith("Right. (2,3) is next");
        quiz.goOn();
        assertThat(quiz.isOver()).isTrue();
        assertThat(Narrator.sentence(workbench.frame())).startsWith("Found a path");
    }

    @Example
    void aValueIsAskedWithTheTableOutOfSight() {
        workbench.selection().select(Focus.onPlace(place("0,0")));
        Quiz quiz = start(QuestionTopic.VALUE);
        workbench.selection().hover(Focus.onPlace(place("0,0")));
        assertThat(SelectionReadout.of(workbench.frame())).contains("(0,0)");
        quiz.answer(quiz.choices().indexOf("5"));
        assertThat(Narrator.sentence(workbench.frame()))
                .isEqualTo("Right. (0,0) has the value 5. At best, going to (1,0) costs 1 + 4 = 5.");
        click("2,2");
        quiz.answer(quiz.choices().indexOf("3"));
        assertThat(Narrator.sentence(workbench.frame())).startsWith("Not quite. 3 is too high by 2.");
        assertThat(IntStream.range(0, 4).filter(quiz::isShownRight).mapToObj(quiz.choices()::get))
                .containsExactly("1");
        quiz.goOn();
        assertThat(IntStream.range(0, 4).filter(quiz::isShownRight)).isEmpty();
    }

    @Example
    void anyBestMoveIsARightArrow() {
        workbench.selection().select(Focus.onPlace(place("1,1")));
        Quiz quiz = start(QuestionTopic.ARROW);
        assertThat(click("1,2")).startsWith("Right.").contains("ties with going to (2,1)");
        click("1,2");
        assertThat(click("0,2"))
                .isEqualTo("Not quite. Going to (0,2) costs 1 + 3 = 4, but going to (2,2) costs 1 + 1 = 2.");
        assertThat(quiz.score()).isEqualTo("Score 1 of 2");
    }

    @Example
    void theKeysChoiceIsNamedAndLeavesNoMarkBehind() {
        Quiz quiz = start(QuestionTopic.NEXT);
        quiz.pressed("DOWN");
        assertThat(quiz.instruction()).isEqualTo("Which is expanded next? Chosen: (0,0) has 1 + 5.");
        workbench.leaveMode();
        assertThat(workbench.frame().hovered()).isEqualTo(Focus.NONE);
    }

    @Example
    void theArrowOfADeadEndIsNotAsked() {
        workbench = Scenes.workbench(Scenes.grid("S.G"));
        Quiz quiz = start(QuestionTopic.ARROW);
        assertThat(quiz.instruction()).contains("(0,1)");
        quiz.goOn();
        quiz.goOn();
        assertThat(quiz.isOver()).isTrue();
    }

    @Example
    void aCorridorOffersNothingToPredict() {
        workbench = Scenes.workbench(Scenes.grid("S..G"));
        assertThatThrownBy(() -> start(QuestionTopic.NEXT)).hasMessageContaining("nothing to predict");
        assertThat(workbench.mode()).isEmpty();
    }

    @Property(seed = "13", tries = 200)
    void clickingThePlacesOfTheNextNodeIsAlwaysRight(@ForAll long seed) {
        workbench = Scenes.workbench(Scenes.random(seed));
        Quiz quiz;
        try {
            quiz = start(QuestionTopic.NEXT);
        } catch (InputException noChoice) {
            return;
        }
        int asked = 0;
        for (; asked < 30 && !quiz.isOver(); asked++) {
            Moment moment = requireNonNull(workbench.frame().moment());
            int[] places = moment.places(moment.cursor().next());
            for (int click = 0; click <= places.length && quiz.isOpen(); click++) {
                workbench.click(places[click % places.length], false);
            }
            quiz.goOn();
        }
        assertThat(quiz.score()).isEqualTo("Score " + asked + " of " + asked);
    }
}
