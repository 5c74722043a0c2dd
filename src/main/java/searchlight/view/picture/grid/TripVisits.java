package searchlight.view.picture.grid;

import com.carrotsearch.hppc.IntIntHashMap;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.grid.Direction;
import searchlight.model.grid.TripProblem;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;
import searchlight.view.picture.SearchMarks;

/** How a trip's search stands on each cell, where one cell has many states. Making it takes one pass over the nodes so far. */
final class TripVisits {
    private final IntIntHashMap expansions = new IntIntHashMap(); // by cell
    private final IntIntHashMap expandedNode = new IntIntHashMap(); // by cell: any one
    private final IntIntHashMap waitingNode = new IntIntHashMap(); // by cell: any one
    private final IntIntHashMap expandedHeadings = new IntIntHashMap(); // by cell: a bit for each heading
    private final IntIntHashMap waitingHeadings = new IntIntHashMap(); // by cell: a bit for each heading

    TripVisits(@Nullable Moment moment) {
        if (moment == null) {
            return;
        }
        TripProblem problem = TripProblem.of(moment.phase().problem());
        for (int node = 0; node < moment.cursor().generated(); node++) {
            Cursor.Status status = moment.cursor().status(node);
            if (status == Cursor.Status.CLOSED || status == Cursor.Status.FRONTIER) {
                boolean expanded = status == Cursor.Status.CLOSED;
                int state = moment.trace().state(node);
                int cell = problem.cell(state);
                IntIntHashMap headings = expanded ? expandedHeadings : waitingHeadings;
                headings.put(
                        cell, headings.get(cell) | 1 << problem.heading(state).ordinal());
                (expanded ? expandedNode : waitingNode).put(cell, node);
                expansions.addTo(cell, expanded ? 1 : 0);
            }
        }
    }

    SearchMarks marks(Frame frame) {
        return new SearchMarks(
                frame,
                cell -> expandedNode.getOrDefault(cell, Trace.NONE),
                // Nearly every cell has a state still waiting at the end, and the outlines would hide the plan.
                cell -> frame.plan() == null ? waitingNode.getOrDefault(cell, Trace.NONE) : Trace.NONE);
    }

    int expansions(int cell) {
        return expansions.get(cell);
    }

    boolean isExpanded(int cell, Direction heading) {
        return (expandedHeadings.get(cell) >> heading.ordinal() & 1) != 0;
    }

    boolean isWaiting(int cell, Direction heading) {
        return (waitingHeadings.get(cell) >> heading.ordinal() & 1) != 0;
    }
}
