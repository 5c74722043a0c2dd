package searchlight.controller.playback;

import searchlight.controller.edit.Focus;
import searchlight.controller.slippery.SweepSteps;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.RunStep;
import searchlight.controller.step.StepSource;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;
import searchlight.model.slippery.Sweeps;

/**
 * Numbers every moment of a solution: its run's steps, then the moves walked afterwards. It also owns the cursor
 * that frames are read from, so a frame is good only until the next one is made.
 */
public final class Timeline {
    private final StepSource steps;

    public Timeline(Solution solution) {
        Run run = solution.run();
        steps = run != null && run.table() instanceof Sweeps sweeps ? new SweepSteps(sweeps) : new TreeSteps(solution);
    }

    public StepSource steps() {
        return steps;
    }

    /** The last step of the search. Here the plan is on show, with no move made. */
    public int searchEnd() {
        return steps.lastStep();
    }

    public int end() {
        return searchEnd() + steps.moveCount();
    }

    public int position(int phaseIndex, int step) {
        return steps.position(phaseIndex, step);
    }

    /** Where a scene opens. */
    public int positionOf(Scene scene) {
        return scene.step() == Scene.END ? searchEnd() : Math.min(scene.step(), end());
    }

    /** The frame at a position, which may lie between two moves of the plan. The solution must be this timeline's. */
    public Frame frame(Solution solution, double position) {
        return frame(solution, position, 0);
    }

    /** How many fine steps lead up to a position. */
    public int partsAt(int position) {
        return steps.partsAt(position);
    }

    /** The frame this many fine steps short of a position. */
    public Frame frame(Solution solution, double position, int partsLeft) {
        double moves = position >= searchEnd() && partsLeft == 0 ? position - searchEnd() : Frame.SEARCHING;
        RunStep step = steps.stepAt((int) (moves > 0 ? Math.ceil(position) : position), partsLeft);
        return new Frame(solution, step, moves, Focus.NONE, Focus.NONE);
    }
}
