package searchlight.model.tiles;

import searchlight.model.grid.Direction;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.run.Budget;

/** Tells where a heuristic goes wrong one board at a time, for marking the few that are in view. Up to 3×3. */
public final class BoardFaults {
    private final TileProblem problem;
    private final Heuristic heuristic;
    private final ExactDistances distances;

    public BoardFaults(TilePuzzle puzzle, String heuristicSetting) {
        problem = new TileProblem(puzzle, Budget.ofSeconds(1));
        heuristic = new TileEstimates(puzzle.goal()).heuristic(heuristicSetting, problem);
        distances = ExactDistances.to(puzzle.goal());
    }

    /** For a board that can reach the goal. */
    public long trueCost(Board board) {
        return Cost.of(distances.from(board));
    }

    public long h(Board board) {
        return heuristic.estimate(problem.state(board));
    }

    public boolean isTooHigh(Board board) {
        return h(board) > trueCost(board);
    }

    /** Whether some move lowers h by more than it costs. */
    public boolean fallsTooFast(Board board) {
        return Direction.STRAIGHT.stream().map(board::moved).anyMatch(next -> h(board) - h(next) > Cost.ONE);
    }
}
