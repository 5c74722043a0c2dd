package searchlight.controller.step;

import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.run.Phase;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/** One write of a recursive fill, in words. */
final class WriteSentence {
    private WriteSentence() {}

    static String of(Phase phase, Cursor cursor) {
        Trace trace = phase.trace();
        int node = cursor.current();
        int caller = trace.parent(node);
        int old = trace.replaced(node);
        String sum = caller == Trace.NONE
                ? ""
                : Cost.text(trace.g(caller)) + " + " + Cost.text(trace.g(node) - trace.g(caller)) + " = ";
        String over = old == Trace.NONE ? "" : ", over the " + Cost.text(trace.g(old)) + " that was there";
        String from = caller == Trace.NONE ? ", a goal" : ", called from " + phase.nodeName(caller);
        return "Wrote " + sum + Cost.text(trace.g(node)) + " into " + phase.nodeName(node) + from + over
                + ". Call depth " + Words.number(trace.depth(node) + 1L) + "; "
                + Words.count(cursor.reopened(), "overwrite") + " so far.";
    }
}
