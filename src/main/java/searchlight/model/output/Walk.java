package searchlight.model.output;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import searchlight.model.answer.WrittenAnswer;
import searchlight.model.cube.Cube;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.cube.Point;
import searchlight.model.grid.Direction;
import searchlight.model.option.Words;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Problem;
import searchlight.model.problem.RefusedMove;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.sensorless.MoveList;
import searchlight.model.sensorless.SensorlessPuzzle;

/**
 * A printed path or list of moves, followed through a problem for as long as its moves can be made.
 *
 * @param fault why the next move cannot be made, as a sentence; empty where all were made
 */
record Walk(Plan plan, String fault) {
    static Walk of(Puzzle puzzle, Problem problem, Printed.Steps steps) {
        List<String> names = steps.names();
        boolean isPath = steps.shows() == Shows.PATH;
        if (puzzle instanceof SensorlessPuzzle tokens && !isPath) {
            // A move that shifts no token is wasted, and not forbidden.
            List<Direction> moves = names.stream()
                    .flatMap(word -> Routes.direction(word).stream())
                    .toList();
            return new Walk(new MoveList(moves).planFor(tokens), "");
        }
        IntArrayList states = IntArrayList.from(problem.start());
        IntArrayList actions = new IntArrayList();
        LongArrayList costs = LongArrayList.from(0);
        boolean namesStart = isPath && !names.isEmpty() && names.get(0).equals(name(puzzle, problem, problem.start()));
        // A path may leave out the start. But one that names the start only as its last state was printed backwards.
        boolean endsAtStart =
                isPath && !namesStart && names.indexOf(name(puzzle, problem, problem.start())) == names.size() - 1;
        String fault = "";
        for (int at = namesStart ? 1 : 0; at < names.size() && fault.isEmpty(); at++) {
            String wanted = names.get(at);
            int from = states.get(actions.size());
            Successors moves = problem.successors(from);
            Optional<Integer> made = IntStream.range(0, moves.size())
                    .filter(index -> wanted.equals(
                            isPath
                                    ? name(puzzle, problem, moves.state(index))
                                    : problem.actionName(moves.action(index))))
                    .boxed()
                    .min(Comparator.comparingLong(moves::cost));
            if (made.isPresent() && !endsAtStart) {
                costs.add(costs.get(actions.size()) + moves.cost(made.get()));
                states.add(moves.state(made.get()));
                actions.add(moves.action(made.get()));
            } else if (isPath && at == 0) {
                fault = "The path begins at " + wanted + ", and the start is " + name(puzzle, problem, from) + ".";
            } else {
                fault = "Move " + Words.number(actions.size() + 1L) + ", "
                        + (isPath
                                ? whyNoStep(puzzle, problem, from, wanted)
                                : wanted + " from " + name(puzzle, problem, from) + ", "
                                        + refusal(problem, from, wanted))
                        + ".";
            }
        }
        return new Walk(new Plan(problem, states.toArray(), actions.toArray(), costs.toArray()), fault);
    }

    /** What a path calls the state. One traveller's is called by its place, whatever else the state holds. */
    static String name(Puzzle puzzle, Problem problem, int state) {
        return puzzle.places().mostStarts() == 1
                ? puzzle.places().placeName(problem.places(state)[0])
                : WrittenAnswer.spelling(puzzle, problem.stateName(state));
    }

    /** Why the action cannot be taken, as in "would hit a wall". */
    static String refusal(Problem problem, int state, String action) {
        return problem.refusals(state).stream()
                .filter(refused -> problem.actionName(refused.action()).equals(action))
                .map(RefusedMove::reason)
                .findFirst()
                .orElse("is not a move here");
    }

    private static String whyNoStep(Puzzle puzzle, Problem problem, int from, String to) {
        String step = "from " + name(puzzle, problem, from) + " to " + to + ", ";
        if (puzzle.places().mostStarts() != 1) {
            return step + "is not one move";
        }
        int[] origin = puzzle.places().coordinates(problem.places(from)[0]);
        if (origin.length == 0) {
            return step + "follows no edge";
        }
        int[] end = Routes.coordinates(to);
        IntStream actions = puzzle instanceof CubePuzzle
                ? IntStream.of(Cube.JUMPS.indexOf(point(end).minus(point(origin))))
                : Direction.ALL.stream()
                        .filter(move -> origin[0] + move.rowStep() == end[0] && origin[1] + move.columnStep() == end[1])
                        .mapToInt(Direction::ordinal);
        return step
                + actions.boxed()
                        .flatMap(
                                action -> problem.refusals(from).stream().filter(refused -> refused.action() == action))
                        .map(RefusedMove::reason)
                        .findFirst()
                        .orElse("is not one move");
    }

    static Point point(int[] coordinates) {
        return new Point(coordinates[0], coordinates[1], coordinates[2]);
    }

    int end() {
        return plan.state(plan.length());
    }

    boolean arrives() {
        return fault.isEmpty() && plan.problem().isGoal(end());
    }
}
