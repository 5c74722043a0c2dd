package searchlight.model.output;

import java.util.List;
import java.util.stream.Stream;
import searchlight.model.grid.Corners;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.OnGrid;
import searchlight.model.problem.Cost;
import searchlight.model.problem.ForwardingProblem;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;
import searchlight.model.trace.Trace;

/** The problems that a program with a bug solves in place of the one that it was given. */
final class ChangedGrids {
    private ChangedGrids() {}

    /** The puzzle itself, and with its map, its ends or both read column first, where the ends are then on open cells. */
    static Stream<OnGrid> withAxesSwapped(OnGrid puzzle) {
        Grid grid = puzzle.grid();
        byte[] cells = new byte[grid.cellCount()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[grid.column(cell) * grid.rows() + grid.row(cell)] = grid.content(cell);
        }
        return Stream.of(grid, new Grid(grid.columns(), grid.rows(), cells))
                .flatMap(map -> Stream.of(false, true).flatMap(swapsEnds -> {
                    List<Integer> starts = moved(puzzle.starts(), grid, map, swapsEnds);
                    List<Integer> goals = moved(puzzle.goals(), grid, map, swapsEnds);
                    return starts.contains(Trace.NONE) || goals.contains(Trace.NONE)
                            ? Stream.empty()
                            : Stream.of(puzzle.withGrid(map, starts, goals));
                }));
    }

    private static List<Integer> moved(List<Integer> ends, Grid from, Grid to, boolean swapped) {
        return ends.stream()
                .map(cell -> swapped
                        ? openCell(to, from.column(cell), from.row(cell))
                        : openCell(to, from.row(cell), from.column(cell)))
                .toList();
    }

    /** NONE for a wall, or off the map. */
    private static int openCell(Grid grid, int row, int column) {
        return grid.contains(row, column) && grid.isOpen(grid.cell(row, column)) ? grid.cell(row, column) : Trace.NONE;
    }

    static GridPuzzle unwalled(GridPuzzle puzzle) {
        Grid grid = puzzle.grid();
        return puzzle.withGrid(grid.painted(grid.walls(), Grid.OPEN), puzzle.starts(), puzzle.goals());
    }

    static GridPuzzle withDiagonals(GridPuzzle puzzle) {
        return puzzle.withRule("moves", "8").withRule("corners", Corners.ALWAYS.id());
    }

    /** The same moves, at 1 each. */
    static RouteProblem countingMoves(RouteProblem problem) {
        return new CountedMoves(problem);
    }

    private static final class CountedMoves extends ForwardingProblem implements RouteProblem {
        private final RouteProblem problem;

        CountedMoves(RouteProblem problem) {
            super(problem);
            this.problem = problem;
        }

        @Override
        public int[] goals() {
            return problem.goals();
        }

        @Override
        public void successors(int state, Successors out) {
            count(problem.successors(state), out);
        }

        @Override
        public void predecessors(int state, Successors out) {
            Successors moves = new Successors();
            problem.predecessors(state, moves);
            count(moves, out);
        }

        private static void count(Successors moves, Successors out) {
            out.clear();
            for (int index = 0; index < moves.size(); index++) {
                out.add(moves.state(index), moves.action(index), Cost.ONE);
            }
        }
    }
}
