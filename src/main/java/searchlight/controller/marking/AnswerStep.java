package searchlight.controller.marking;

import java.util.Arrays;
import java.util.List;
import searchlight.controller.playback.Timeline;
import searchlight.controller.step.FrontierOrder;
import searchlight.controller.step.PhaseWording;
import searchlight.model.marking.WrongChoice;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/**
 * A run as it stands when the next state is to be written down. Students count only the states that they take, so the
 * steps that drop a node are passed over.
 *
 * @param index how many states have been taken, over all phases
 * @param cursor after any drops
 * @param due the node to take; a goal that was found as it was generated; or NONE once the run is over
 */
public record AnswerStep(Run run, int index, int phaseIndex, Cursor cursor, int due) {
    /** Past the run's end, it stands at that end. */
    public static AnswerStep of(Run run, int index) {
        int phaseIndex = 0;
        int left = index;
        int[] nodes = run.phases().get(0).takenNodes();
        while (left >= nodes.length && phaseIndex + 1 < run.phases().size()) {
            left -= nodes.length;
            nodes = run.phases().get(++phaseIndex).takenNodes();
        }
        Trace trace = run.phases().get(phaseIndex).trace();
        int due = left < nodes.length ? nodes[left] : Trace.NONE;
        int step = due == Trace.NONE ? 0 : trace.stepsByNode()[due];
        Cursor cursor = new Cursor(trace);
        cursor.seek(step == 0 ? trace.stepCount() : step - 1);
        return new AnswerStep(run, index, phaseIndex, cursor, due);
    }

    public Phase phase() {
        return run.phases().get(phaseIndex);
    }

    public boolean isOver() {
        return due == Trace.NONE;
    }

    /** Whether the search has stopped at a goal that it generated, which is written last though it is never taken. */
    public boolean hasGeneratedGoal() {
        return !isOver() && cursor.next() == Trace.NONE;
    }

    /** Where the run's timeline shows the state last taken, with the nodes that are dropped after it still waiting. */
    public int positionOn(Timeline timeline) {
        int step = cursor.step();
        // A beam drops nodes that look like any other, so those are cleared away first.
        while (!isOver() && cursor.trace().drops(step) && !phase().strategy().isBeam()) {
            step--;
        }
        return timeline.position(phaseIndex, step);
    }

    /** The number of the student's step that is this step of the recording. */
    public int numberOf(int step) {
        Trace trace = cursor.trace();
        return index - (cursor.step() - trace.droppedAfter(cursor.step())) + step - trace.droppedAfter(step);
    }

    /** Of the state's waiting nodes that would not be dropped, the first to leave; or NONE. */
    public int waitingNodeOf(int state) {
        PhaseWording words = new PhaseWording(phase());
        FrontierOrder order = new FrontierOrder(phase(), cursor);
        return Arrays.stream(cursor.frontier())
                .filter(node ->
                        cursor.trace().state(node) == state && words.expandedNodeThatDrops(cursor, node) == Trace.NONE)
                .boxed()
                .min(order::compare)
                .orElse(Trace.NONE);
    }

    /** What it would be to take this state in place of the one that is due. */
    public WrongChoice choiceOf(int state) {
        PhaseWording words = new PhaseWording(phase());
        List<Integer> waiting = Arrays.stream(cursor.frontier())
                .filter(node -> words.expandedNodeThatDrops(cursor, node) == Trace.NONE)
                .boxed()
                .toList();
        int chosen = waitingNodeOf(state);
        WrongChoice.Standing standing;
        if (chosen == Trace.NONE) {
            standing = cursor.expandedNodeOf(state) == Trace.NONE
                    ? WrongChoice.Standing.ABSENT
                    : WrongChoice.Standing.CLOSED;
        } else {
            Trace trace = cursor.trace();
            boolean tied = words.isByAge() ? trace.parent(chosen) == trace.parent(due) : words.ties(chosen, due);
            standing = tied ? WrongChoice.Standing.TIED : WrongChoice.Standing.OUTRANKED;
        }
        return new WrongChoice(phase(), due, chosen, waiting, standing);
    }
}
