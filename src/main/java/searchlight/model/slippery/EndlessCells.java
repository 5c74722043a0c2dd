package searchlight.model.slippery;

import com.carrotsearch.hppc.IntStack;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import searchlight.model.grid.Direction;
import searchlight.model.trace.Trace;

/**
 * The cells whose values grow without end. That needs a discount of 1 and a run that can go on for ever, so they are
 * found from the map alone, before any sweep.
 */
public final class EndlessCells {
    private final SlipWorld world;
    private final BitSet cells = new BitSet();
    private final boolean rising;

    EndlessCells(SlipWorld world, SlipMethod method) {
        this.world = world;
        Double reward = world.rules().reward();
        rising = reward != null && reward > 0;
        if (world.rules().discount() < 1 || world.rules().isWaitingFree()) {
            return;
        }
        byte[] all = ExitDistances.allMoves(world);
        if (method == SlipMethod.RANDOM_POLICY) {
            ExitDistances ends = new ExitDistances(world, all);
            addAllThatReach(cell -> !ends.reaches(cell));
        } else if (rising) {
            byte[] staying = stayingMoves(world);
            addAllThatReach(cell -> staying[cell] != 0);
        } else {
            addAllThatMayNotFinish();
        }
    }

    /** By cell, the moves with which the robot can be sure to keep the run going for ever. */
    static byte[] stayingMoves(SlipWorld world) {
        byte[] staying = new byte[world.grid().cellCount()];
        Arrays.stream(world.movers()).forEach(cell -> staying[cell] = ExitDistances.ALL_MOVES);
        IntStack doubted = IntStack.from(world.movers());
        while (!doubted.isEmpty()) {
            int cell = doubted.pop();
            if (staying[cell] != 0) {
                staying[cell] =
                        movesWithin(world, cell, landing -> landing != SlipWorld.CRASHED && staying[landing] != 0);
                if (staying[cell] == 0) {
                    Direction.STRAIGHT.stream()
                            .mapToInt(way -> world.grid().neighbour(cell, way))
                            .filter(next -> next != Trace.NONE)
                            .forEach(doubted::push);
                }
            }
        }
        return staying;
    }

    /** By cell, the moves that cannot lead to an endless cell. */
    byte[] safeMoves() {
        byte[] safe = ExitDistances.allMoves(world);
        if (!cells.isEmpty()) {
            for (int cell : world.movers()) {
                safe[cell] = movesWithin(world, cell, landing -> landing == SlipWorld.CRASHED || !cells.get(landing));
            }
        }
        return safe;
    }

    public int count() {
        return cells.cardinality();
    }

    /** Whether their values grow towards +∞, and not −∞. */
    public boolean isRising() {
        return rising;
    }

    public boolean contains(int cell) {
        return cells.get(cell);
    }

    int first() {
        return cells.nextSetBit(0);
    }

    /** A copy of the table, with these cells at their limit. */
    double[] atLimit(double[] table) {
        double[] limit = table.clone();
        cells.stream().forEach(cell -> limit[cell] = rising ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY);
        return limit;
    }

    private void addAllThatReach(IntPredicate target) {
        ExitDistances distances = new ExitDistances(
                world,
                ExitDistances.allMoves(world),
                Arrays.stream(world.movers()).filter(target).toArray());
        Arrays.stream(world.movers()).filter(distances::reaches).forEach(cells::set);
    }

    /**
     * Adds the cells from which no policy is sure to end the run. It repeats until none is added, because a cell whose
     * only way to an exit risks a one-way slip, such as out of water, into one of those cells is endless too.
     */
    private void addAllThatMayNotFinish() {
        int before;
        do {
            before = count();
            ExitDistances ends = new ExitDistances(world, safeMoves());
            Arrays.stream(world.movers()).filter(cell -> !ends.reaches(cell)).forEach(cells::set);
        } while (count() > before);
    }

    private static byte movesWithin(SlipWorld world, int cell, IntPredicate good) {
        int moves = ExitDistances.ALL_MOVES;
        for (int way = 0; way < SlipWorld.MOVES; way++) {
            if (!good.test(world.landing(cell, way))) {
                for (int move = 0; move < SlipWorld.MOVES; move++) {
                    moves &= world.chance(move, way) > 0 ? ~(1 << move) : -1;
                }
            }
        }
        return (byte) moves;
    }
}
