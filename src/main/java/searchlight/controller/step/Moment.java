package searchlight.controller.step;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.model.search.Phase;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/**
 * One step of one phase.
 *
 * @param expanded over the whole run so far, earlier phases included
 * @param part the fine step that the cursor is held at; null once the step is complete
 */
public record Moment(
        Phase phase,
        int phaseIndex,
        Cursor cursor,
        long expanded,
        FrontierOrder frontier,
        @Nullable FineStep part) {
    public Trace trace() {
        return phase.trace();
    }

    public int step() {
        return cursor.step();
    }

    public boolean isLastStep() {
        return step() == trace().stepCount() && part == null;
    }

    /** The places of the state that this step took: none at step 0. */
    public int[] currentPlaces() {
        return step() == 0 ? new int[0] : places(cursor.current());
    }

    public int[] places(int node) {
        return phase.problem().places(trace().state(node));
    }

    /** Whether this step has come to a move yet. Only a fine step has any still to try. */
    public boolean hasTried(int action) {
        if (!(part instanceof FineStep.Try tried)) {
            return part == null;
        }
        return IntStream.range(0, tried.number())
                .map(phase.successors(cursor.current())::action)
                .anyMatch(made -> made == action);
    }

    /** The nodes that this step has added so far. */
    public IntStream added() {
        return IntStream.range(step() == 0 ? 0 : trace().nodesAfter(step() - 1), cursor.generated());
    }
}
