package searchlight.model.sensorless;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import searchlight.model.grid.Direction;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Problem;
import searchlight.model.problem.RefusedMove;
import searchlight.model.problem.Successors;
import searchlight.model.run.Budget;

/**
 * A state is the set of cells that hold a token, numbered when it is first met. Asking for successors may number new
 * sets even after the search, from whichever thread draws it, so access is synchronized.
 */
class TokenProblem implements Problem {
    private static final int MOST_CELLS_NAMED = 4;
    /** Four bytes a cell, in an array that is copied to grow, beside the run on show. */
    private static final int BYTES_PER_CELL = 24;
    /** The memory that the budget allows for a node already covers a set of this many cells. */
    private static final int CELLS_PER_NODE = 2;

    private static final int CELLS_BETWEEN_BUDGET_CHECKS = 4096;

    private final TokenMaze maze;
    private final int[] actions;
    private final BitSet goals = new BitSet();
    private final Budget budget;
    private final CellSets sets;
    private final int[] scratch;
    private final @Nullable TokenOrder order;
    private long unchargedCells;

    /** Wide states are charged to the budget as they are met. */
    TokenProblem(SensorlessPuzzle puzzle, Budget budget) {
        this.budget = budget;
        maze = TokenMaze.of(puzzle.grid());
        actions =
                puzzle.order().straight().stream().mapToInt(Direction::ordinal).toArray();
        puzzle.goals().forEach(goals::set);
        sets = new CellSets(puzzle.placeCount());
        scratch = puzzle.startCells();
        sets.number(scratch, scratch.length);
        order = puzzle.isCloud()
                ? null
                : new TokenOrder(
                        maze,
                        puzzle.starts().stream().mapToInt(Integer::intValue).toArray());
    }

    @Override
    public int start() {
        return 0;
    }

    @Override
    public synchronized boolean isGoal(int state) {
        if (goals.isEmpty()) {
            return sets.size(state) == 1;
        }
        for (int index = 0; index < sets.size(state); index++) {
            if (!goals.get(sets.cell(state, index))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public synchronized void successors(int state, Successors out) {
        out.clear();
        for (int action : actions) {
            int next = slide(state, action);
            if (next != state) {
                out.add(next, action, Cost.ONE);
            }
        }
    }

    @Override
    public List<RefusedMove> refusals(int state) {
        return Arrays.stream(actions)
                .filter(action -> after(state, action) == state)
                .mapToObj(action -> new RefusedMove(action, "would move no token"))
                .toList();
    }

    /** The state that the action leads to, which is the same one if every token is blocked. */
    final synchronized int after(int state, int action) {
        return slide(state, action);
    }

    private int slide(int state, int action) {
        int known = sets.count();
        int next = sets.slide(state, action, maze, scratch);
        if (next == known) {
            if (order != null) {
                order.met(state, action);
            }
            unchargedCells += Math.max(0, sets.size(next) - CELLS_PER_NODE);
            if (unchargedCells >= CELLS_BETWEEN_BUDGET_CHECKS) {
                budget.keepBytes(unchargedCells * BYTES_PER_CELL);
                unchargedCells = 0;
                budget.isSpent(known);
            }
        }
        return next;
    }

    /** The plan that makes these moves from the start. */
    final Plan follow(int[] moves) {
        int[] states = new int[moves.length + 1];
        for (int index = 0; index < moves.length; index++) {
            states[index + 1] = after(states[index], moves[index]);
        }
        return new Plan(
                this,
                states,
                moves,
                LongStream.rangeClosed(0, moves.length).map(Cost::of).toArray());
    }

    @Override
    public synchronized int stateCount() {
        return sets.count();
    }

    @Override
    public boolean hasEqualCosts() {
        return true;
    }

    @Override
    public synchronized int[] places(int state) {
        return sets.cells(state);
    }

    @Override
    public synchronized String stateName(int state) {
        int[] cells = places(state);
        if (cells.length > MOST_CELLS_NAMED) {
            return Words.count(cells.length, "cell") + " (set " + state + ")";
        }
        String names = Arrays.stream(order == null ? cells : order.arranged(state, cells))
                .mapToObj(maze.grid()::cellName)
                .collect(joining(" "));
        return cells.length == 1 ? names : "{" + names + "}";
    }

    @Override
    public String actionName(int action) {
        return Direction.ofAction(action).word();
    }
}
