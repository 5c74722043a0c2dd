package searchlight.controller.marking;

import java.util.List;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.marking.Mark;
import searchlight.model.marking.Mistake;
import searchlight.model.marking.MistakenSearch;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.scene.Scene;

/** A mistake that so many students made in one part, with one of their answers. */
public record CommonMistake(int students, Mark example) {
    public Algorithm part() {
        return example.scene().settings().algorithm();
    }

    public Mistake mistake() {
        return search().mistake();
    }

    /** As in "A*: left h out". */
    public String title() {
        return part().label() + ": " + Words.uncapitalised(mistake().label());
    }

    /** It opens just before the wrong step, beside the mistaken search where settings can make that. No student is named. */
    public Scene scene() {
        Scene right = example.scene();
        Turn turn = Turn.of(example.key(), example.rightSteps());
        int step = turn.positionOn(new Timeline(Solution.pending(right).withRun(example.key())));
        String notes = Words.count(students, "student") + " did this. One wrote "
                + String.join(" ", example.answer().names())
                + ", which is " + search().what() + ". The right order is "
                + String.join(" ", example.key().takenNames())
                + ".\n\n" + new Feedback(example).firstWrongStep();
        Scene scene = right.withText(title(), notes).withStep(step);
        return search().isAllInSettings()
                ? scene.withStaging(scene.staging().withComparison(List.of(right.settings(), search().settings())))
                : scene;
    }

    private MistakenSearch search() {
        return example.mistakes().get(0);
    }
}
