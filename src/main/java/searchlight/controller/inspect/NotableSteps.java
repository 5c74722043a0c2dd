package searchlight.controller.inspect;

import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import searchlight.controller.Workbench;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Playback;
import searchlight.controller.step.Attempt;
import searchlight.controller.step.Moment;
import searchlight.model.option.InputException;
import searchlight.model.run.Phase;
import searchlight.model.trace.Trace;

/** Runs the playback to a step worth seeing. Where there is none it says why, with an {@link InputException}. */
public record NotableSteps(Workbench workbench) {
    /** To the next step that takes the focus, or failing that the next that generates it, going round if need be. */
    public void runTo(Focus focus) {
        Frame frame = workbench.frame();
        Moment moment = moment(frame);
        IntPredicate phases = index -> focus.isPlace() || index == moment.phaseIndex();
        OptionalInt position = next(phases, phase -> {
            Trace trace = phase.trace();
            IntPredicate concerns = StateHistory.concerns(phase, focus);
            return IntStream.rangeClosed(1, trace.stepCount()).filter(step -> concerns.test(trace.taken(step)));
        });
        if (position.isEmpty()) {
            position = next(phases, phase -> generating(phase, StateHistory.concerns(phase, focus)));
        }
        String name = focus.isPlace() ? frame.puzzle().places().placeName(focus.place()) : "that node";
        workbench
                .playback()
                .seek(position.orElseThrow(() -> new InputException("This search never reaches " + name + ".")));
        workbench.selection().select(focus);
    }

    /** In a recursive fill, that is the next overwrite. */
    public void runToReopening() {
        int position = next(any -> true, phase -> {
                    Trace trace = phase.trace();
                    int[] takenAt = trace.stepsByNode();
                    return IntStream.concat(
                            generating(
                                    phase,
                                    node -> trace.replaced(node) != Trace.NONE && takenAt[trace.replaced(node)] > 0),
                            IntStream.rangeClosed(1, trace.stepCount()).filter(trace::reopens));
                })
                .orElseThrow(() -> new InputException("This search never reopens a closed state."));
        workbench.playback().seek(position);
        Moment moment = moment(workbench.frame());
        moment.added()
                .filter(node -> Attempt.Verdict.ofNode(moment.cursor(), node) == Attempt.Verdict.REOPENED)
                .findFirst()
                .ifPresentOrElse(this::select, () -> select(moment.cursor().current()));
    }

    /** In a two-sided search, whose goal is there from the start, that is the first meeting. */
    public void runToGoalGenerated() {
        List<Phase> phases = workbench.solution().phases();
        Phase phase = phases.get(phases.size() - 1);
        Trace trace = phase.trace();
        BitSet fromStart = new BitSet();
        BitSet fromGoal = new BitSet();
        for (int node = 0; node < trace.nodeCount(); node++) {
            int state = trace.state(node);
            (trace.isBackward(node) ? fromGoal : fromStart).set(state);
            if (fromStart.get(state) && (fromGoal.get(state) || phase.problem().isGoal(state))) {
                show(phases.size() - 1, trace.generatedAt(node), node);
                return;
            }
        }
        throw new InputException("This search never generates a goal.");
    }

    /** Returns the explanation. */
    public String jumpToLoss() {
        CheapestPathLoss loss = CheapestPathLoss.of(workbench.solution());
        show(loss.phaseIndex(), loss.step(), loss.node());
        return loss.explanation();
    }

    private void show(int phaseIndex, int step, int node) {
        workbench.playback().seek(workbench.timeline().position(phaseIndex, step));
        // A change of phase forgets the selected node, so the frame must get there first.
        moment(workbench.frame());
        select(node);
    }

    private void select(int node) {
        workbench.selection().select(Focus.onNode(node));
    }

    /** The first of these steps after the position, or else the first of all. */
    private OptionalInt next(IntPredicate searched, Function<Phase, IntStream> steps) {
        List<Phase> phases = workbench.solution().phases();
        Playback playback = workbench.playback();
        int now = playback.position() - (playback.partsLeft() > 0 ? 1 : 0);
        for (int after : new int[] {now, -1}) {
            for (int index = 0; index < phases.size(); index++) {
                int start = workbench.timeline().position(index, 0);
                if (searched.test(index) && start + phases.get(index).trace().stepCount() > after) {
                    OptionalInt found = steps.apply(phases.get(index))
                            .map(step -> start + step)
                            .filter(position -> position > after)
                            .findFirst();
                    if (found.isPresent()) {
                        return found;
                    }
                }
            }
        }
        return OptionalInt.empty();
    }

    private static IntStream generating(Phase phase, IntPredicate nodes) {
        return IntStream.range(0, phase.trace().nodeCount()).filter(nodes).map(phase.trace()::generatedAt);
    }

    private static Moment moment(Frame frame) {
        Moment moment = frame.moment();
        if (moment == null) {
            throw new InputException("There is no search on show.");
        }
        return moment;
    }
}
