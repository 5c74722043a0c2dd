package searchlight.controller.marking;

import static java.util.Objects.requireNonNull;

import java.util.List;
import searchlight.controller.Workbench;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.marking.Mark;
import searchlight.model.marking.Marker;
import searchlight.model.option.Words;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;

/**
 * A wrong answer's search beside the right one. A position on its timeline is a number of states taken, so the two stay
 * level whatever nodes either drops.
 */
public final class AnswerReview implements Review {
    /** One of the two searches, with the states that it lists. */
    public record Side(String title, List<String> states, Solution solution, Timeline timeline) {
        static Side of(String title, List<String> states, Solution solution) {
            return new Side(title, states, solution, new Timeline(solution));
        }

        public Frame frame(Scene shown, int taken) {
            Run run = requireNonNull(solution.run());
            AnswerStep stage = AnswerStep.of(run, taken);
            // If a new pass of deepening begins here, the node last taken is in the pass before it.
            boolean newPass =
                    taken > 0 && stage.phaseIndex() > 0 && stage.cursor().step() == 0;
            return timeline.frame(solution.withScene(shown), stage.positionOn(timeline) - (newPass ? 1 : 0));
        }
    }

    private final Workbench workbench;
    private final Mark mark;
    private final List<Side> sides;
    private final String verdict;

    /**
     * This searches, so it belongs off the window's thread. The mark must be of a wrong answer.
     *
     * @param who gave the answer, as a sentence's subject
     */
    public AnswerReview(Workbench workbench, Mark mark, String who) {
        this.workbench = workbench;
        this.mark = mark;
        verdict = WrongStep.at(mark.rightSteps(), mark.key(), mark.answer(), who);
        sides = sidesOf(mark);
    }

    /** The student's search, and then the right one. */
    public static List<Side> sidesOf(Mark mark) {
        Solution solved = Solution.of(mark.scene());
        return List.of(
                Side.of("The answer", mark.answer().names(), solved.withRun(Marker.studentsRun(mark))),
                Side.of("The right search", mark.key().takenNames(), solved.withRun(mark.key())));
    }

    @Override
    public void begin() {
        workbench.handTo(this);
        workbench.playback().load(steps(), steps(), mark.rightSteps() + 1);
    }

    @Override
    public Listing listing(int side) {
        return new Listing(
                sides.get(side).title(),
                sides.get(side).states(),
                mark.rightSteps(),
                workbench.playback().position() - 1);
    }

    @Override
    public Frame frame(int side) {

        return sides.get(side)
                .frame(
                        workbench.document().scene().asSearch(),
                        workbench.playback().position())
                .withPlacesOf(workbench.selection());
    }

    @Override
    public String sentence() {
        int step = workbench.playback().position();
        if (step == mark.rightSteps() + 1) {
            return verdict;
        }
        if (step == 0) {
            return "Neither has taken anything yet.";
        }
        String opening = "Step " + Words.number(step) + ": ";
        if (step <= mark.rightSteps()) {
            return opening + "both take " + mark.answer().names().get(step - 1) + ".";
        }
        int drawn = requireNonNull(sides.get(0).solution().run()).taken().length;
        return opening + "the answer " + move(sides.get(0), step) + ", and the right search " + move(sides.get(1), step)
                + "."
                + (step > drawn && drawn < mark.answer().size()
                        ? " The answer's picture stops at step " + Words.number(drawn)
                                + ", since its next state was not waiting."
                        : "");
    }

    @Override
    public String position() {
        return "Step " + Words.number(workbench.playback().position()) + " of " + Words.number(steps());
    }

    /** A mark says nothing of another problem. */
    @Override
    public void sceneEdited() {
        if (!workbench.document().scene().asSearch().asksTheSameAs(mark.scene())) {
            workbench.endDriver();
        }
    }

    private int steps() {
        return Math.max(mark.answer().size(), mark.steps());
    }

    private static String move(Side side, int step) {
        return step > side.states().size()
                ? "has ended"
                : "takes " + side.states().get(step - 1);
    }
}
