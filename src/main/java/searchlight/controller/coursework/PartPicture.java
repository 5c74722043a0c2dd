package searchlight.controller.coursework;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import searchlight.controller.edit.Focus;
import searchlight.controller.marking.AnswerReview;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Prompt;
import searchlight.controller.solve.Solution;
import searchlight.model.exercise.ExercisePart;
import searchlight.model.marking.Mark;
import searchlight.model.problem.Places;
import searchlight.model.scene.Display;
import searchlight.model.scene.Scene;

/** One picture of a marked part, for the teacher's window and the student's page alike. */
public record PartPicture(String caption, Frame frame) {

    /** For a wrong order, the student's search and the right one at the step where they part. Otherwise the right path. */
    public static List<PartPicture> of(PartMark mark, ExercisePart key) {
        Scene shown = key.scene().withText("", "").withDisplay(Display.DEFAULT);
        Mark order = mark.order();
        if (order == null || order.correct()) {
            Solution solved = Solution.of(shown.withStep(Scene.END));
            return List.of(new PartPicture(
                    "The right search and its path",
                    Frame.opening(order == null ? solved : solved.withRun(order.key()))));
        }
        int step = order.rightSteps() + 1;
        return AnswerReview.sidesOf(order).stream()
                .map(side -> new PartPicture(
                        side.title()
                                + (step > side.states().size()
                                        ? " has ended before step " + step
                                        : " takes " + side.states().get(step - 1) + " in step " + step),
                        crossedOut(side, step, shown)))
                .toList();
    }

    /** A state that was not on the frontier cannot be drawn as taken, so it is crossed out. */
    private static Frame crossedOut(AnswerReview.Side side, int step, Scene shown) {
        Frame frame = side.frame(shown, step);
        if (step > side.states().size()
                || step <= requireNonNull(side.solution().run()).taken().length) {
            return frame;
        }
        Places places = shown.puzzle().places();
        List<Focus> wrong = IntStream.range(0, places.placeCount())
                .filter(place -> places.placeName(place).equals(side.states().get(step - 1)))
                .mapToObj(Focus::onPlace)
                .toList();
        return frame.withPrompt(new Prompt("", false, false, wrong));
    }
}
