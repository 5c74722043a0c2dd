package searchlight.controller.playback;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.ExpansionReplay;
import searchlight.controller.step.FineStep;
import searchlight.controller.step.FrontierOrder;
import searchlight.controller.step.Moment;
import searchlight.controller.step.RunStep;
import searchlight.controller.step.StepSource;
import searchlight.model.problem.Plan;
import searchlight.model.run.Phase;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/** The steps of a run that grows search trees: each phase's from its step 0, then the plan's moves. */
final class TreeSteps implements StepSource {
    private final List<Phase> phases;
    private final int[] phaseStarts; // by phase, with the total at the end
    private final long[] expandedBefore; // by phase
    private final int planLength;
    private @Nullable Cursor cursor;
    private @Nullable FrontierOrder frontier;
    private int cursorPhase;

    TreeSteps(Solution solution) {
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

    @Override
    public int lastStep() {
        return Math.max(0, phaseStarts[phases.size()] - 1);
    }

    @Override
    public int moveCount() {
        return planLength;
    }

    @Override
    public int position(int phaseIndex, int step) {
        return phaseStarts[phaseIndex] + step;
    }

    @Override
    public int partsAt(int position) {
        if (phases.isEmpty() || position > lastStep()) {
            return 0;
        }
        Moment moment = moment(position, 0);
        return ExpansionReplay.parts(moment.phase(), moment.cursor()).size();
    }

    @Override
    public @Nullable RunStep stepAt(int position, int partsLeft) {
        return phases.isEmpty() ? null : moment(Math.min(position, lastStep()), partsLeft);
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
