package searchlight.controller.marking;

import java.util.Comparator;
import java.util.List;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.marking.Mark;
import searchlight.model.marking.Mistake;
import searchlight.model.marking.MistakenSearch;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.Settings;
import searchlight.model.scene.Scene;

/** A mistake that so many students made in one part, with one of their answers. */
public record CommonMistake(int students, Mark example) {
    /** The example is, for choice, one that can be shown side by side, and that few other mistakes would also give. */
    public static CommonMistake of(List<Mark> answers) {
        List<Mark> sorted = answers.stream()
                .sorted(Comparator.comparingInt(mark -> mark.mistakes().size()))
                .toList();
        return new CommonMistake(
                answers.size(),
                sorted.stream().filter(CommonMistake::canBeCompared).findFirst().orElse(sorted.get(0)));
    }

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

    /** It opens just before the wrong step, beside the mistaken search if that keeps level with it. No student is named. */
    public Scene scene() {
        Scene right = example.scene();
        AnswerStep stage = AnswerStep.of(example.key(), example.rightSteps());
        String notes = Words.count(students, "student") + " did this. One wrote "
                + String.join(" ", example.answer().names())
                + ", which is " + search().what() + ". The right order is "
                + String.join(" ", example.key().takenNames())
                + ".\n\n" + WrongStep.at(example.rightSteps(), example.key(), example.answer(), "The student");
        Timeline timeline = new Timeline(Solution.pending(right).withRun(example.key()));
        Scene scene = right.withText(title(), notes).withStep(stage.positionOn(timeline));
        return canBeCompared(example)
                ? scene.withStep(timeline.position(
                                stage.phaseIndex(), stage.cursor().step()))
                        .comparing(List.of(right, right.withSettings(search().settings())))
                : scene;
    }

    /** Whether settings make both searches, and the two come to the wrong step having dropped equally many nodes. */
    private static boolean canBeCompared(Mark mark) {
        MistakenSearch search = mark.mistakes().get(0);
        if (!search.isAllInSettings()) {
            return false;
        }
        AnswerStep right = stepAtFault(mark, mark.scene().settings());
        AnswerStep wrong = stepAtFault(mark, search.settings());
        return right.run().takenNames().equals(mark.key().takenNames())
                && right.phaseIndex() == wrong.phaseIndex()
                && right.cursor().step() == wrong.cursor().step();
    }

    private static AnswerStep stepAtFault(Mark mark, Settings settings) {
        return AnswerStep.of(mark.scene().puzzle().solve(settings), mark.rightSteps());
    }

    private MistakenSearch search() {
        return example.mistakes().get(0);
    }
}
