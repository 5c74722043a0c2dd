package searchlight.model.sensorless;

import com.carrotsearch.hppc.IntArrayDeque;
import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.run.Budget;
import searchlight.model.trace.Trace;

/** How tokens slide on one grid. The latest grid's tables are kept softly, so that moving a token solves at once. */
final class TokenMaze {
    static final int UNREACHED = Integer.MAX_VALUE;
    static final int MOVES = 4;

    private static volatile SoftReference<TokenMaze> latest = new SoftReference<>(null);

    private final Grid grid;
    private final byte[] exits; // by cell: a bit for each action that is not blocked
    private final int[] offsets; // by action: what it adds to a cell's number
    private final int openCount;
    private volatile SoftReference<PairTable> meetingTable = new SoftReference<>(null);
    private volatile SoftReference<PairTable> goalTable = new SoftReference<>(null);

    TokenMaze(Grid grid) {
        this.grid = grid;
        offsets = Direction.STRAIGHT.stream()
                .mapToInt(move -> grid.cell(move.rowStep(), move.columnStep()))
                .toArray();
        exits = new byte[grid.cellCount()];
        openCount = (int) grid.openCells().count();
        grid.openCells().forEach(cell -> {
            for (int action = 0; action < MOVES; action++) {
                if (slide(grid, cell, Direction.ofAction(action)) != cell) {
                    exits[cell] |= (byte) (1 << action);
                }
            }
        });
    }

    static TokenMaze of(Grid grid) {
        TokenMaze maze = latest.get();
        if (maze == null || !maze.grid.equals(grid)) {
            maze = new TokenMaze(grid);
            latest = new SoftReference<>(maze);
        }
        return maze;
    }

    Grid grid() {
        return grid;
    }

    /** Where a token ends up: on the same cell if a wall, water or the edge is in the way. */
    static int slide(Grid grid, int cell, Direction move) {
        int next = grid.neighbour(cell, move);
        return next != Trace.NONE && grid.canEnter(cell, next) ? next : cell;
    }

    /** The same from the tables, for searches. */
    int slide(int cell, int action) {
        return cell + (offsets[action] & -(exits[cell] >> action & 1));
    }

    /** The cell that a token left if the action brought it here, or the same cell if none can have. */
    int cameFrom(int cell, int action) {
        int from = cell - offsets[action];
        return from >= 0 && from < exits.length && (exits[from] >> action & 1) == 1 ? from : cell;
    }

    /** Where a sorted set of cells ends up, sorted too. */
    int[] slide(int[] cells, int action) {
        int[] moved = new int[cells.length];
        return Arrays.copyOf(moved, slide(cells, 0, cells.length, action, moved));
    }

    /** Writes the moved set and returns its size. Movers and stayers each keep their order, so one merge sorts them. */
    int slide(int[] cells, int from, int to, int action, int[] out) {
        int size = 0;
        int mover = next(cells, from, to, action, 1);
        int stayer = next(cells, from, to, action, 0);
        while (mover < to || stayer < to) {
            int moved = mover < to ? cells[mover] + offsets[action] : Integer.MAX_VALUE;
            int stayed = stayer < to ? cells[stayer] : Integer.MAX_VALUE;
            out[size++] = Math.min(moved, stayed);
            if (moved <= stayed) {
                mover = next(cells, mover + 1, to, action, 1);
            }
            if (stayed <= moved) {
                stayer = next(cells, stayer + 1, to, action, 0);
            }
        }
        return size;
    }

    private int next(int[] cells, int from, int to, int action, int exitBit) {
        int index = from;
        while (index < to && (exits[cells[index]] >> action & 1) != exitBit) {
            index++;
        }
        return index;
    }

    /** By cell: a lone token's moves to the nearest of the sources, or {@link #UNREACHED}. */
    int[] distancesTo(List<Integer> sources) {
        return distances(sources, this::cameFrom);
    }

    /** The cells that a lone token can reach from this one. */
    List<Integer> reachableFrom(int start) {
        int[] distances = distances(List.of(start), this::slide);
        return IntStream.range(0, distances.length)
                .filter(cell -> distances[cell] != UNREACHED)
                .boxed()
                .toList();
    }

    private int[] distances(List<Integer> sources, IntBinaryOperator step) {
        int[] distances = new int[exits.length];
        Arrays.fill(distances, UNREACHED);
        IntArrayDeque queue = new IntArrayDeque();
        for (int source : sources) {
            distances[source] = 0;
            queue.addLast(source);
        }
        while (!queue.isEmpty()) {
            int cell = queue.removeFirst();
            for (int action = 0; action < MOVES; action++) {
                int next = step.applyAsInt(cell, action);
                if (distances[next] == UNREACHED) {
                    distances[next] = distances[cell] + 1;
                    queue.addLast(next);
                }
            }
        }
        return distances;
    }

    boolean hasRoomForPairs(Budget budget) {
        return PairTable.fits(openCount, budget);
    }

    /** Every pair's distance to these goals, or to a meeting if there are none. Empty if the budget cannot afford it. */
    Optional<PairTable> pairs(List<Integer> goals, Budget budget) {
        PairTable known = (goals.isEmpty() ? meetingTable : goalTable).get();
        if (known != null && known.goals().equals(goals)) {
            return Optional.of(known);
        }
        if (!hasRoomForPairs(budget) || budget.isStopped()) {
            return Optional.empty();
        }
        PairTable table = new PairTable(this, goals);
        if (!table.fill(budget)) {
            return Optional.empty();
        }
        if (goals.isEmpty()) {
            meetingTable = new SoftReference<>(table);
        } else {
            goalTable = new SoftReference<>(table);
        }
        return Optional.of(table);
    }
}
