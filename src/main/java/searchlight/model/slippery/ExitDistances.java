package searchlight.model.slippery;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import searchlight.model.grid.Direction;
import searchlight.model.trace.Trace;

/**
 * How few moves it could take, with luck, to end the run from each cell, when only some moves are allowed. It is a
 * breadth-first search back from the exits. A set of moves is a bit for each.
 */
final class ExitDistances {
    static final byte ALL_MOVES = 0b1111;

    private static final int NEVER = Integer.MAX_VALUE;

    private final SlipWorld world;
    private final byte[] allowed; // by cell
    private final int[] distances; // by cell
    private final IntArrayList queue = new IntArrayList();
    private int spread;

    /** From the exits; and for the cells that reach none, from a crash. */
    ExitDistances(SlipWorld world, byte[] allowed) {
        this(world, allowed, world.exits());
        for (int cell : world.movers()) {
            for (int way = 0; way < SlipWorld.MOVES && !reaches(cell); way++) {
                if (world.landing(cell, way) == SlipWorld.CRASHED && canGo(cell, way)) {
                    reach(cell, 1);
                }
            }
        }
        spread();
    }

    /** From these cells, in place of the exits. */
    ExitDistances(SlipWorld world, byte[] allowed, int[] targets) {
        this.world = world;
        this.allowed = allowed;
        distances = new int[allowed.length];
        Arrays.fill(distances, NEVER);
        Arrays.stream(targets).forEach(target -> reach(target, 0));
        spread();
    }

    static byte[] allMoves(SlipWorld world) {
        byte[] allowed = new byte[world.grid().cellCount()];
        Arrays.fill(allowed, ALL_MOVES);
        return allowed;
    }

    static boolean includes(int moves, int move) {
        return (moves >> move & 1) != 0;
    }

    boolean reaches(int cell) {
        return distances[cell] != NEVER;
    }

    /** Of the allowed moves that may get nearer, the first that does best on average. The cell must reach an end. */
    int nearingMove(int cell) {
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int move : world.order()) {
            double mean = 0;
            boolean nears = false;
            for (int way = 0; way < SlipWorld.MOVES; way++) {
                int landing = world.landing(cell, way);
                boolean nearer = landing == SlipWorld.CRASHED || distances[landing] < distances[cell];
                nears |= nearer && world.chance(move, way) > 0;
                // A crash ends the run too, but a way to an exit is preferred.
                mean += world.chance(move, way)
                        * (landing == SlipWorld.CRASHED ? 1 : Integer.compare(distances[landing], distances[cell]));
            }
            if (nears && includes(allowed[cell], move) && mean < least - 1e-12) {
                best = move;
                least = mean;
            }
        }
        return best;
    }

    private void spread() {
        while (spread < queue.size()) {
            int cell = queue.get(spread++);
            for (Direction way : Direction.STRAIGHT) {
                int from = world.grid().neighbour(cell, way.opposite());
                if (from != Trace.NONE
                        && !reaches(from)
                        && world.hasMoves(from)
                        && world.landing(from, way.ordinal()) == cell
                        && canGo(from, way.ordinal())) {
                    reach(from, distances[cell] + 1);
                }
            }
        }
    }

    private boolean canGo(int cell, int way) {
        for (int move = 0; move < SlipWorld.MOVES; move++) {
            if (includes(allowed[cell], move) && world.chance(move, way) > 0) {
                return true;
            }
        }
        return false;
    }

    private void reach(int cell, int distance) {
        distances[cell] = distance;
        queue.add(cell);
    }
}
