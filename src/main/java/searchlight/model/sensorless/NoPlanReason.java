package searchlight.model.sensorless;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import searchlight.model.option.Words;
import searchlight.model.puzzle.EndChecks;
import searchlight.model.run.Budget;

/**
 * Why a maze has no plan, where that is plain without searching. Tokens in one room can always be merged (see
 * {@link ChasePlanner}), so only walls that cut the maze into rooms, and water that cannot be entered again, can stand in the way.
 */
final class NoPlanReason {
    private NoPlanReason() {}

    static Optional<String> toPlan(SensorlessPuzzle puzzle, Budget budget) {
        Optional<String> cutOff = puzzle.goals().isEmpty() ? toMeeting(puzzle) : toGoal(puzzle);
        if (cutOff.isPresent()
                || (!puzzle.grid().hasWater()
                        && (puzzle.goals().size() <= 1 || toMeeting(puzzle).isEmpty()))) {
            return cutOff;
        }
        return TokenMaze.of(puzzle.grid()).pairs(puzzle.goals(), budget).flatMap(pairs -> outOfStep(puzzle, pairs));
    }

    private static Optional<String> toGoal(SensorlessPuzzle puzzle) {
        return firstCutOff(puzzle, puzzle.goals()).stream()
                .mapToObj(token -> Words.capitalised(name(puzzle, token)) + " can never reach "
                        + (puzzle.goals().size() == 1 ? "the goal: " : "a goal: ") + barriers(puzzle) + " cut it off.")
                .findFirst();
    }

    static Optional<String> toMeeting(SensorlessPuzzle puzzle) {
        return firstCutOff(
                        puzzle,
                        TokenMaze.of(puzzle.grid())
                                .reachableFrom(puzzle.starts().get(0)))
                .stream()
                .mapToObj(
                        token -> both(puzzle, 0, token) + " can never meet: " + barriers(puzzle) + " keep them apart.")
                .findFirst();
    }

    private static String barriers(SensorlessPuzzle puzzle) {
        return puzzle.grid().hasWater() ? "walls or water" : "walls";
    }

    private static OptionalInt firstCutOff(SensorlessPuzzle puzzle, List<Integer> from) {
        int[] distances = TokenMaze.of(puzzle.grid()).distancesTo(from);
        return IntStream.range(0, puzzle.starts().size())
                .filter(token -> distances[puzzle.starts().get(token)] == TokenMaze.UNREACHED)
                .findFirst();
    }

    private static Optional<String> outOfStep(SensorlessPuzzle puzzle, PairTable pairs) {
        char[] spots = pairs.spotsOf(EndChecks.toArray(puzzle.starts()));
        for (int first = 0; first < spots.length; first++) {
            for (int second = first + 1; second < spots.length; second++) {
                if (pairs.row(spots[first])[spots[second]] == PairTable.NEVER) {
                    return Optional.of(both(puzzle, first, second)
                            + (puzzle.goals().isEmpty()
                                    ? " can never meet."
                                    : " can never stand on goals at the same time."));
                }
            }
        }
        return Optional.empty();
    }

    private static String both(SensorlessPuzzle puzzle, int first, int second) {
        return Words.capitalised(name(puzzle, first)) + " and " + name(puzzle, second);
    }

    private static String name(SensorlessPuzzle puzzle, int token) {
        return (puzzle.isCloud() ? "the token" : puzzle.letter(token)) + " at "
                + puzzle.placeName(puzzle.starts().get(token));
    }
}
