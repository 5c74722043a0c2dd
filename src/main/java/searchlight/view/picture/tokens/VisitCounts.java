package searchlight.view.picture.tokens;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import searchlight.controller.step.Moment;
import searchlight.model.trace.Trace;

/** Where a search has been: for each cell, how many of the states taken so far had a token there. */
final class VisitCounts {
    private @Nullable Trace trace;
    private int[] visits = new int[0];
    private int step;

    /** Costs time in line with the distance from the last moment. */
    void seek(Moment moment, int cellCount) {
        if (!moment.trace().equals(trace) || moment.step() < step / 2) {
            trace = moment.trace();
            visits = new int[cellCount];
            step = 0;
        }
        while (step < moment.step()) {
            count(moment, ++step, 1);
        }
        while (step > moment.step()) {
            count(moment, step--, -1);
        }
    }

    private void count(Moment moment, int counted, int change) {
        if (moment.trace().drops(counted)) {
            return;
        }
        for (int cell : moment.places(moment.trace().taken(counted))) {
            visits[cell] += change;
        }
    }

    /** From 0 for a cell never visited to 1 for the busiest. */
    IntToDoubleFunction shares() {
        double most = Math.max(4, Arrays.stream(visits).max().orElse(0));
        return cell -> visits[cell] / most;
    }
}
