package searchlight.model.grid;

import com.carrotsearch.hppc.IntStack;
import java.util.BitSet;
import java.util.Random;
import searchlight.model.trace.Trace;

/**
 * A lattice of square chambers behind walls one cell thick, joined by doors along a random depth-first tree. Chambers of
 * one cell make a maze, and larger ones make rooms.
 */
final class MazeChambers {
    private final int rows;
    private final int columns;
    private final int pitch;
    private final Random random;
    private final Grid lattice;
    private final byte[] cells;

    MazeChambers(int rows, int columns, int pitch, Random random) {
        this.rows = rows;
        this.columns = columns;
        this.pitch = pitch;
        this.random = random;
        lattice = Grid.filled((rows + pitch - 1) / pitch, (columns + pitch - 1) / pitch, Grid.OPEN);
        cells = new byte[rows * columns];
        for (int cell = 0; cell < cells.length; cell++) {
            boolean onWall = cell / columns % pitch == pitch - 1 || cell % columns % pitch == pitch - 1;
            cells[cell] = onWall ? Grid.WALL : Grid.OPEN;
        }
    }

    /** Opens the tree's doors, and this share of the others. */
    byte[] join(double extraShare) {
        BitSet visited = new BitSet();
        BitSet doors = new BitSet(); // two for each chamber: in its bottom wall, and in its right wall
        IntStack trail = IntStack.from(0);
        visited.set(0);
        while (!trail.isEmpty()) {
            int chamber = trail.peek();
            int next = unvisitedNeighbour(chamber, visited);
            if (next == Trace.NONE) {
                trail.discard();
            } else {
                doors.set(2 * Math.min(chamber, next) + (lattice.row(next) == lattice.row(chamber) ? 1 : 0));
                visited.set(next);
                trail.push(next);
            }
        }
        for (int door = 0; door < 2 * lattice.cellCount(); door++) {
            Direction side = door % 2 == 0 ? Direction.DOWN : Direction.RIGHT;
            if (lattice.neighbour(door / 2, side) != Trace.NONE
                    && (doors.get(door) || random.nextDouble() < extraShare)) {
                openDoor(door / 2, side);
            }
        }
        openLastCorner();
        return cells;
    }

    private int unvisitedNeighbour(int chamber, BitSet visited) {
        int chosen = Trace.NONE;
        int seen = 0;
        for (Direction move : Direction.STRAIGHT) {
            int next = lattice.neighbour(chamber, move);
            if (next != Trace.NONE && !visited.get(next) && random.nextInt(++seen) == 0) {
                chosen = next;
            }
        }
        return chosen;
    }

    private void openDoor(int chamber, Direction side) {
        int top = lattice.row(chamber) * pitch;
        int left = lattice.column(chamber) * pitch;
        int row = top + (side == Direction.DOWN ? pitch - 1 : random.nextInt(Math.min(pitch - 1, rows - top)));
        int column = left + (side == Direction.RIGHT ? pitch - 1 : random.nextInt(Math.min(pitch - 1, columns - left)));
        cells[row * columns + column] = Grid.OPEN;
    }

    /** At some sizes the last row or column is wall, so a stub leads from the last chamber to the corner. */
    private void openLastCorner() {
        cells[cells.length - 1] = Grid.OPEN;
        if (rows % pitch == 0 && columns % pitch == 0) {
            cells[cells.length - 2] = Grid.OPEN;
        }
    }
}
