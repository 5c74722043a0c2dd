package searchlight.model.search.check;

import java.util.List;
import java.util.Optional;
import searchlight.model.search.Puzzle;
import searchlight.model.search.RoutePuzzle;
import searchlight.model.search.Settings;

/** A heuristic on a puzzle: all that a check depends on. Equal subjects have equal verdicts. */
public record Subject(Puzzle puzzle, String heuristic) {
    /** One traveller's states are the same from any start, so that is left out. */
    public static Subject of(Puzzle puzzle, Settings settings) {
        return new Subject(puzzle instanceof RoutePuzzle ? puzzle.withStarts(List.of()) : puzzle, settings.heuristic());
    }

    /** What must be placed before the heuristic can be checked. */
    public Optional<String> missingEnd() {
        if (puzzle instanceof RoutePuzzle) {
            return puzzle.goals().isEmpty() ? Optional.of("goal") : Optional.empty();
        }
        return puzzle.missingEnd();
    }
}
