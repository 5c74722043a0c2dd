package searchlight.controller.playback;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.controller.selection.Focus;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.ExpansionReplay;
import searchlight.controller.step.FineStep;
import searchlight.controller.step.FrontierOrder;
import searchlight.controller.step.Moment;
import searchlight.model.scene.Scene;
import searchlight.model.search.Phase;
import searchlight.model.search.Plan;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/**
 * Numbers every moment of a solution: each phase's steps from its step 0, then the plan's moves. It also owns the cursor
 * that frames are read from, so a frame is good only until the next one is made.
 */
public final class Timeline {
    private final List<Phase> phases;
    private final int[] phaseStarts; // by phase, with the total at the end
    private final long[] expandedBefore; // by phase
    private final int planLength;
    private @Nullable Cursor cursor;
    private @Nullable FrontierOrder frontier;
    private int cursorPhase;

    public Timeline(Solution solution) {
        phases = solution.phases();
        phaseStarts = new int[phases.size() + 1];
        expandedBefore = new long[phases.size() + 1];
        for (int index = 0; index < phases.size(); index++) {
            Trace trace = phases.get(index).trace();
            phaseStarts[index + 1] = phaseStarts[index] + trace.stepCount() + 1;
            expandedBefore[index + 1] = expandedBefore[index] + trace.expandedAfter(trace.stepCount());
        }
        Plan plan = solution.plan();
        planLength = plan == null ? 0 : plan.length();
    }

    /** The last step of the search. Here the plan is on show, with no move made. */
    public int searchEnd() {
        return Math.max(0, phaseStarts[phases.size()] - 1);
    }

    public int end() {
        return searchEnd() + planLength;
    }

    public int position(int phaseIndex, int step) {
        return phaseStarts[phaseIndex] + step;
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
        if (phases.isEmpty() || position > searchEnd()) {
            return 0;
        }
        Moment moment = moment(position, 0);
        return ExpansionReplay.parts(moment.phase(), moment.cursor()).size();
    }

    /** The frame this many fine steps short of a position. */
    public Frame frame(Solution solution, double position, int partsLeft) {
        double moves = position >= searchEnd() && partsLeft == 0 ? position - searchEnd() : Frame.SEARCHING;
        Moment moment = phases.isEmpty() ? null : moment((int) Math.min(position, searchEnd()), partsLeft);
        return new Frame(solution, moment, moves, Focus.NONE, Focus.NONE);
    }

    private Moment moment(int searchPosition, int partsLeft) {
        int found = Arrays.binarySearch(phaseStarts, searchPosition);
        int index = found >= 0 ? found : -found - 2;
        Phase phase = phases.get(index);
        if (cursor == null || frontier == null || cursorPhase != index) {
            cursor = new Cursor(phase.trace());
            frontier = new FrontierOrder(phase, cursor);
            cursorPhase = index;
        }
        cursor.seek(searchPosition - phaseStarts[index]);
        FineStep part = null;
        if (partsLeft > 0) {
            List<FineStep> parts = ExpansionReplay.parts(phase, cursor);
            part = parts.get(parts.size() - partsLeft);
            cursor.holdAt(part.nodeCount());
        }
        return new Moment(phase, index, cursor, expandedBefore[index] + cursor.expanded(), frontier, part);
    }
}
