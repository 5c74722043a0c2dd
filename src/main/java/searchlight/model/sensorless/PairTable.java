package searchlight.model.sensorless;

import static searchlight.model.sensorless.TokenMaze.MOVES;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.List;
import searchlight.model.run.Budget;

/**
 * The exact number of moves that each two tokens need, by one breadth-first search backwards from the finished pairs.
 * It numbers the open cells densely, as <i>spots</i>, and takes two bytes for each ordered pair of them.
 */
final class PairTable {
    /** The distance of a pair that can never finish. */
    static final int NEVER = Character.MAX_VALUE;

    private static final int MOST_SPOTS = 6500;
    /** Leaves room for a second table and for the search. */
    private static final int BYTES_ALLOWED_PER_PAIR = 10;

    private final List<Integer> goals;
    private final int[] cellOf; // by spot, ascending
    private final int spots;
    private final char[][] step; // by action and spot: the spot that a token ends on
    private final char[][] stepBack; // by action and spot: the spot that a token came from
    private final char[][] distance; // by spot and spot
    private int largest;

    PairTable(TokenMaze maze, List<Integer> goals) {
        this.goals = goals;
        cellOf = maze.grid().openCells().toArray();
        spots = cellOf.length;
        step = new char[MOVES][spots];
        stepBack = new char[MOVES][spots];
        distance = new char[spots][spots];
        for (int spot = 0; spot < spots; spot++) {
            Arrays.fill(distance[spot], (char) NEVER);
            for (int action = 0; action < MOVES; action++) {
                step[action][spot] = spotOf(maze.slide(cellOf[spot], action));
                stepBack[action][spot] = spotOf(maze.cameFrom(cellOf[spot], action));
            }
        }
    }

    static boolean fits(int openCells, Budget budget) {
        return openCells <= MOST_SPOTS && (long) openCells * openCells * BYTES_ALLOWED_PER_PAIR <= budget.bytesLeft();
    }

    /** Returns whether it finished within the budget. */
    boolean fill(Budget budget) {
        IntArrayList level = finishedPairs();
        for (int moves = 1; !level.isEmpty(); moves++) {
            IntArrayList next = new IntArrayList(level.size());
            // A distance too long to store is capped, which still never overestimates.
            char stored = (char) Math.min(moves, NEVER - 1);
            for (int index = 0; index < level.size(); index++) {
                if (index % 65_536 == 0 && budget.isSpent(0)) {
                    return false;
                }
                stepBack(level.get(index) >>> 16, level.get(index) & 0xFFFF, stored, next);
            }
            largest = next.isEmpty() ? largest : stored;
            level = next;
        }
        for (int first = 0; first < spots; first++) {
            for (int second = 0; second < first; second++) {
                distance[first][second] = distance[second][first];
            }
        }
        return true;
    }

    private IntArrayList finishedPairs() {
        IntArrayList finished = new IntArrayList();
        int[] goalSpots = goals.stream().mapToInt(this::spotOf).toArray();
        for (int first : goalSpots) {
            for (int second : goalSpots) {
                reach(first, second, (char) 0, finished);
            }
        }
        for (int spot = 0; spot < spots && goals.isEmpty(); spot++) {
            reach(spot, spot, (char) 0, finished);
        }
        return finished;
    }

    /** Each token came from the cell behind it, or was blocked where it stands. */
    private void stepBack(int first, int second, char moves, IntArrayList next) {
        for (int action = 0; action < MOVES; action++) {
            char[] ahead = step[action];
            char[] behind = stepBack[action];
            boolean firstCame = behind[first] != first;
            boolean secondCame = behind[second] != second;
            if (firstCame && secondCame) {
                reach(behind[first], behind[second], moves, next);
            }
            if (firstCame && ahead[second] == second) {
                reach(behind[first], second, moves, next);
            }
            if (secondCame && ahead[first] == first) {
                reach(first, behind[second], moves, next);
            }
        }
    }

    private void reach(int one, int other, char moves, IntArrayList next) {
        int low = Math.min(one, other);
        int high = Math.max(one, other);
        if (distance[low][high] == NEVER) {
            distance[low][high] = moves;
            next.add(low << 16 | high);
        }
    }

    /** The moves that tokens on these two open cells still need, or {@link #NEVER}. */
    int between(int cell, int otherCell) {
        return distance[spotOf(cell)][spotOf(otherCell)];
    }

    /** The greatest distance of any two of these cells, or {@link #NEVER}. */
    int hardest(int[] cells) {
        return hardest(spotsOf(cells));
    }

    boolean isFinished(char[] members) {
        return hardest(members) == 0;
    }

    private int hardest(char[] members) {
        int hardest = 0;
        for (int first = 0; first < members.length; first++) {
            char[] row = distance[members[first]];
            for (int second = first; second < members.length; second++) {
                hardest = Math.max(hardest, row[members[second]]);
            }
        }
        return hardest;
    }

    char[] spotsOf(int[] cells) {
        char[] members = new char[cells.length];
        for (int index = 0; index < cells.length; index++) {
            members[index] = spotOf(cells[index]);
        }
        return members;
    }

    private char spotOf(int cell) {
        return (char) Arrays.binarySearch(cellOf, cell);
    }

    List<Integer> goals() {
        return goals;
    }

    /** The greatest distance short of {@link #NEVER}. */
    int largest() {
        return largest;
    }

    int spotCount() {
        return spots;
    }

    /** By spot: where the action takes a token. Not a copy. */
    char[] steps(int action) {
        return step[action];
    }

    /** By spot: the distance of its pair with this one. Not a copy. */
    char[] row(int spot) {
        return distance[spot];
    }
}
