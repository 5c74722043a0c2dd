package searchlight.model.cube;

import java.util.ArrayList;
import java.util.List;
import searchlight.model.problem.Cost;
import searchlight.model.problem.RefusedMove;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.EndChecks;

/** A knight on the cube's surface. A state is a point's number. */
record KnightProblem(CubePuzzle puzzle) implements RouteProblem {
    @Override
    public int start() {
        return puzzle.firstStart();
    }

    @Override
    public int[] goals() {
        return EndChecks.toArray(puzzle.goals());
    }

    @Override
    public boolean isGoal(int state) {
        return !puzzle.goals().isEmpty() && puzzle.goals().get(0) == state;
    }

    @Override
    public void successors(int state, Successors out) {
        jumps(state, false, out);
    }

    @Override
    public void predecessors(int state, Successors out) {
        jumps(state, true, out);
    }

    /** Every jump can be undone, and the list of jumps mirrors itself, so the way back is counted from its end. */
    private void jumps(int state, boolean towardsState, Successors out) {
        Cube cube = puzzle.cube();
        Point from = cube.point(state);
        out.clear();
        for (int action = 0; action < Cube.JUMPS.size(); action++) {
            Point jump = Cube.JUMPS.get(action);
            if (cube.judge(from, jump) == Cube.Verdict.LEGAL) {
                out.add(cube.place(from.plus(jump)), towardsState ? Cube.JUMPS.size() - 1 - action : action, Cost.ONE);
            }
        }
    }

    @Override
    public List<RefusedMove> refusals(int state) {
        List<RefusedMove> refusals = new ArrayList<>();
        for (int action = 0; action < Cube.JUMPS.size(); action++) {
            Cube.Verdict verdict = puzzle.cube().judge(puzzle.cube().point(state), Cube.JUMPS.get(action));
            if (verdict != Cube.Verdict.LEGAL) {
                refusals.add(new RefusedMove(action, verdict.reason()));
            }
        }
        return refusals;
    }

    @Override
    public int stateCount() {
        return puzzle.placeCount();
    }

    @Override
    public boolean hasEqualCosts() {
        return true;
    }

    /** The Manhattan distance to the goal, then the point's number, which is in x, y, z order. */
    @Override
    public long tieRank(int state) {
        return ((long) puzzle.gapToGoal(state).sum() << Integer.SIZE) | state;
    }

    @Override
    public String stateName(int state) {
        return puzzle.placeName(state);
    }

    @Override
    public String actionName(int action) {
        return "jump by " + Cube.JUMPS.get(action);
    }
}
