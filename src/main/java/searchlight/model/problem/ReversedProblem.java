package searchlight.model.problem;

import searchlight.model.trace.Trace;

/** A problem's moves run backwards, for searches that spread from the goals. */
record ReversedProblem(RouteProblem forward) implements Problem {
    @Override
    public int start() {
        return Trace.NONE;
    }

    @Override
    public boolean isGoal(int state) {
        return false;
    }

    @Override
    public void successors(int state, Successors out) {
        forward.predecessors(state, out);
    }

    @Override
    public int stateCount() {
        return forward.stateCount();
    }

    @Override
    public boolean hasEqualCosts() {
        return forward.hasEqualCosts();
    }

    @Override
    public String stateName(int state) {
        return forward.stateName(state);
    }

    @Override
    public String actionName(int action) {
        return forward.actionName(action);
    }

    @Override
    public int compareNames(int state, int other) {
        return forward.compareNames(state, other);
    }
}
