package searchlight.model.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.model.problem.RefusedMove;
import searchlight.model.problem.Successors;

/** The legal moves of every cell under some rules, as one byte a cell. Puzzles that differ only in their ends share it. */
final class GridMoves {
    private final Grid grid;
    private final GridRules rules;
    private final Direction[] moves; // by rank in the move order
    private final int[] actions; // by rank
    private final int[] offsets; // by rank: what the move adds to a cell's number
    private final long[] costs; // by rank: on plain ground
    private final int[] opposites; // by rank: the rank of the move back
    private final Successors[] patterns; // by set of legal ranks: the moves from cell 0, on plain ground
    private final byte[] legal; // by cell: a bit for each rank

    GridMoves(Grid grid, GridRules rules) {
        this.grid = grid;
        this.rules = rules;
        List<Direction> order = rules.moves();
        moves = order.toArray(Direction[]::new);
        actions = order.stream().mapToInt(Direction::ordinal).toArray();
        offsets = order.stream()
                .mapToInt(move -> grid.cell(move.rowStep(), move.columnStep()))
                .toArray();
        costs = order.stream().mapToLong(rules::cost).toArray();
        opposites =
                order.stream().mapToInt(move -> order.indexOf(move.opposite())).toArray();
        patterns = IntStream.range(0, 1 << moves.length).mapToObj(this::pattern).toArray(Successors[]::new);
        legal = new byte[grid.cellCount()];
        for (int row = 0; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++) {
                legal[grid.cell(row, column)] = legalMoves(row, column);
            }
        }
    }

    private Successors pattern(int ranks) {
        Successors pattern = new Successors();
        for (int rank = 0; rank < moves.length; rank++) {
            if ((ranks & (1 << rank)) != 0) {
                pattern.add(offsets[rank], actions[rank], costs[rank]);
            }
        }
        return pattern;
    }

    private byte legalMoves(int row, int column) {
        int bits = 0;
        if (grid.isOpen(grid.cell(row, column))) {
            for (int rank = 0; rank < moves.length; rank++) {
                if (obstacle(row, column, moves[rank]) == null) {
                    bits |= 1 << rank;
                }
            }
        }
        return (byte) bits;
    }

    /** Why the move is refused, or null if it is legal. */
    private @Nullable String obstacle(int row, int column, Direction move) {
        int toRow = row + move.rowStep();
        int toColumn = column + move.columnStep();
        if (!grid.contains(toRow, toColumn)) {
            return "would leave the map";
        }
        int from = grid.cell(row, column);
        int to = grid.cell(toRow, toColumn);
        if (!grid.canEnter(from, to)) {
            return grid.isOpen(to) ? "would enter water" : "would hit a wall";
        }
        if (move.isDiagonal()) {
            int wallsBeside = (blocks(grid.cell(toRow, column), from, to) ? 1 : 0)
                    + (blocks(grid.cell(row, toColumn), from, to) ? 1 : 0);
            return rules.corners().allows(wallsBeside) ? null : "would cut a corner";
        }
        return null;
    }

    /**
     * Whether a cell beside a diagonal move is in its way, which it is unless one could go round through that cell. So
     * land blocks a diagonal move from water to water.
     */
    private boolean blocks(int beside, int from, int to) {
        return !grid.canEnter(from, beside) || !grid.canEnter(beside, to);
    }

    void successors(int cell, Successors out) {
        Successors pattern = patterns[legal[cell] & 0xFF];
        if (grid.mostTerrain() <= Grid.OPEN) {
            out.setShifted(pattern, cell);
            return;
        }
        out.clear();
        for (int index = 0; index < pattern.size(); index++) {
            int to = cell + pattern.state(index);
            out.add(to, pattern.action(index), pattern.cost(index) * grid.terrain(to));
        }
    }

    /** A neighbour across the map's side edge needs no check: its move back would leave the map, so is not legal. */
    void predecessors(int cell, Successors out) {
        out.clear();
        for (int rank = 0; rank < offsets.length; rank++) {
            int from = cell + offsets[rank];
            int back = opposites[rank];
            if (from >= 0 && from < legal.length && (legal[from] & (1 << back)) != 0) {
                out.add(from, actions[back], costs[back] * grid.terrain(cell));
            }
        }
    }

    List<RefusedMove> refusals(int cell) {
        List<RefusedMove> refusals = new ArrayList<>();
        for (Direction move : moves) {
            String obstacle = obstacle(grid.row(cell), grid.column(cell), move);
            if (obstacle != null) {
                refusals.add(new RefusedMove(move.ordinal(), obstacle));
            }
        }
        return refusals;
    }
}
