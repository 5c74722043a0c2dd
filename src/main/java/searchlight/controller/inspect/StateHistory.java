package searchlight.controller.inspect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import searchlight.controller.edit.Focus;
import searchlight.controller.step.Moment;
import searchlight.model.option.Words;
import searchlight.model.run.Phase;
import searchlight.model.run.RunTrait;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/** All that happens in one phase to a place, or to a node's state. Making one takes a pass over the phase. */
public final class StateHistory {
    /** {@code what} is a word or two, such as "Improved". */
    public record Event(int step, String what, int node) {}

    private final Phase phase;
    private final Focus focus;
    private final int[] nodes;
    private final List<Event> events = new ArrayList<>();

    public StateHistory(Phase phase, Focus focus) {
        this.phase = phase;
        this.focus = focus;
        Trace trace = phase.trace();
        nodes = IntStream.range(0, trace.nodeCount())
                .filter(concerns(phase, focus))
                .toArray();
        BitSet own = new BitSet();
        Arrays.stream(nodes).forEach(own::set);
        BitSet closed = new BitSet();
        for (int step = 1; step <= trace.stepCount(); step++) {
            int node = trace.taken(step);
            if (own.get(node) && phase.has(RunTrait.FRONTIER)) {
                closed.set(node);
                events.add(new Event(step, departure(step), node));
            }
        }
        for (int node : nodes) {
            events.add(new Event(trace.generatedAt(node), arrival(node, closed), node));
        }
        events.sort(Comparator.comparingInt(Event::step));
    }

    /** Tells the nodes whose state holds the focused place, or is the focused node's. */
    static IntPredicate concerns(Phase phase, Focus focus) {
        Trace trace = phase.trace();
        if (focus.isNode()) {
            return node -> trace.state(node) == trace.state(focus.node());
        }
        return node -> {
            for (int place : phase.problem().places(trace.state(node))) {
                if (place == focus.place()) {
                    return true;
                }
            }
            return false;
        };
    }

    private String departure(int step) {
        Trace trace = phase.trace();
        if (trace.drops(step)) {
            return "Dropped";
        }
        if (trace.reopens(step)) {
            return "Reopened";
        }
        return trace.takesGoal(step) ? "Taken" : Words.capitalised(phase.words().expanded());
    }

    private String arrival(int node, BitSet closed) {
        int earlier = phase.trace().replaced(node);
        if (phase.has(RunTrait.VALUE_TABLE)) {
            return earlier == Trace.NONE ? "Written" : "Overwritten";
        }
        if (earlier == Trace.NONE) {
            return phase.trace().previous(node) == Trace.NONE ? "Generated" : "Generated again";
        }
        if (closed.get(earlier)) {
            return "Reopened";
        }
        return phase.strategy().revisit().movesToTop() ? "Moved to the top" : "Improved";
    }

    /** Whether this is the history of that focus in that phase. */
    public boolean isOf(Phase otherPhase, Focus otherFocus) {
        return phase.trace() == otherPhase.trace() && focus.equals(otherFocus);
    }

    /** In order of their steps. */
    public List<Event> events() {
        return Collections.unmodifiableList(events);
    }

    /**
     * The node to show for the focus. For a place, that is its first node on the frontier, or else its newest that was
     * not dropped.
     */
    int nodeAt(Moment moment) {
        if (focus.isNode()) {
            return focus.node();
        }
        int newest = Trace.NONE;
        int first = Trace.NONE;
        for (int index = 0;
                index < nodes.length && nodes[index] < moment.cursor().generated();
                index++) {
            int node = nodes[index];
            Cursor.Status status = moment.cursor().status(node);
            if (node == moment.cursor().next() && moment.part() == null) {
                return node;
            }
            if (status == Cursor.Status.FRONTIER
                    && (first == Trace.NONE || moment.frontier().compare(node, first) < 0)) {
                first = node;
            }
            if (status != Cursor.Status.DROPPED
                    || newest == Trace.NONE
                    || node == moment.cursor().current()) {
                newest = node;
            }
        }
        return first != Trace.NONE ? first : newest;
    }
}
