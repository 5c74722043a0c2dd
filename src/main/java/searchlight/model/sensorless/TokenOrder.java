package searchlight.model.sensorless;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Lists a state's cells with A's first, as the picture letters them. A set does not know which token is which, so this
 * follows the route by which it was first met. Nothing is worked out until a state is named.
 */
final class TokenOrder {
    /** A longer route is not worth replaying for each name on screen. */
    private static final int LONGEST_ROUTE = 2000;

    private final TokenMaze maze;
    private final int[] starts;
    private final IntArrayList arrivals = IntArrayList.from(0); // by state: the state before and the action

    TokenOrder(TokenMaze maze, int[] starts) {
        this.maze = maze;
        this.starts = starts;
    }

    /** Notes how the next state to be numbered was reached. */
    void met(int from, int action) {
        arrivals.add(from * TokenMaze.MOVES + action);
    }

    /** The state's cells in the order of their tokens, or else as they are given. */
    int[] arranged(int state, int[] cells) {
        IntArrayList actions = new IntArrayList();
        for (int at = state; at != 0; at = arrivals.get(at) / TokenMaze.MOVES) {
            if (actions.size() == LONGEST_ROUTE) {
                return cells;
            }
            actions.add(arrivals.get(at) % TokenMaze.MOVES);
        }
        IntUnaryOperator follow = start -> {
            int cell = start;
            for (int index = actions.size() - 1; index >= 0; index--) {
                cell = maze.slide(cell, actions.get(index));
            }
            return cell;
        };
        return Arrays.stream(starts).map(follow).distinct().toArray();
    }
}
