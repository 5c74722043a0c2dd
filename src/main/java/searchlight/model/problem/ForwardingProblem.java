package searchlight.model.problem;

import java.util.List;
import java.util.Optional;

/** Another problem with something changed. Whatever a subclass does not override is that problem's own. */
public abstract class ForwardingProblem implements Problem {
    private final Problem problem;

    protected ForwardingProblem(Problem problem) {
        this.problem = problem;
    }

    @Override
    public int start() {
        return problem.start();
    }

    @Override
    public boolean isGoal(int state) {
        return problem.isGoal(state);
    }

    @Override
    public void successors(int state, Successors out) {
        problem.successors(state, out);
    }

    @Override
    public int stateCount() {
        return problem.stateCount();
    }

    @Override
    public boolean hasEqualCosts() {
        return problem.hasEqualCosts();
    }

    @Override
    public long tieRank(int state) {
        return problem.tieRank(state);
    }

    @Override
    public int[] places(int state) {
        return problem.places(state);
    }

    @Override
    public String stateName(int state) {
        return problem.stateName(state);
    }

    @Override
    public Optional<StateDiagram> diagram(int state) {
        return problem.diagram(state);
    }

    @Override
    public String actionName(int action) {
        return problem.actionName(action);
    }

    @Override
    public List<RefusedMove> refusals(int state) {
        return problem.refusals(state);
    }

    @Override
    public int compareNames(int state, int other) {
        return problem.compareNames(state, other);
    }
}
