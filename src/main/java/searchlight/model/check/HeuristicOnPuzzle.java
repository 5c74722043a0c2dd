package searchlight.model.check;

import java.util.Optional;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.puzzle.Settings;

/** A heuristic on a puzzle: all that a check depends on. Equal subjects have equal verdicts. */
public record HeuristicOnPuzzle(Puzzle puzzle, String heuristic) {
    public static HeuristicOnPuzzle of(Puzzle puzzle, Settings settings) {
        return new HeuristicOnPuzzle(puzzle.forHeuristicCheck(), settings.heuristic());
    }

    /** What must be placed before the heuristic can be checked. */
    public Optional<String> missingEnd() {
        if (puzzle instanceof RoutePuzzle) {
            return puzzle.places().goals().isEmpty() ? Optional.of("goal") : Optional.empty();
        }
        return puzzle.missingEnd();
    }
}
