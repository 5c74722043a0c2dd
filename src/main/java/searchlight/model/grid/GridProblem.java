package searchlight.model.grid;

import java.util.Arrays;
import java.util.List;
import searchlight.model.problem.RefusedMove;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.EndChecks;

/** One traveller on a grid. A state is a cell. */
final class GridProblem implements RouteProblem {
    private final GridPuzzle puzzle;
    private final GridMoves moves;
    private final int[] sortedGoals;

    GridProblem(GridPuzzle puzzle, GridMoves moves) {
        this.puzzle = puzzle;
        this.moves = moves;
        sortedGoals = goals();
        Arrays.sort(sortedGoals);
    }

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
        return sortedGoals.length == 1 ? state == sortedGoals[0] : Arrays.binarySearch(sortedGoals, state) >= 0;
    }

    @Override
    public void successors(int state, Successors out) {
        moves.successors(state, out);
    }

    @Override
    public void predecessors(int state, Successors out) {
        moves.predecessors(state, out);
    }

    @Override
    public List<RefusedMove> refusals(int state) {
        return moves.refusals(state);
    }

    @Override
    public int stateCount() {
        return puzzle.grid().cellCount();
    }

    @Override
    public boolean hasEqualCosts() {
        return puzzle.hasEqualCosts();
    }

    @Override
    public String stateName(int state) {
        return puzzle.placeName(state);
    }

    @Override
    public String actionName(int action) {
        return Direction.ofAction(action).word();
    }
}
