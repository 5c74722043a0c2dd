package searchlight.model.sensorless;

import com.carrotsearch.hppc.IntArrayDeque;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;
import searchlight.model.run.Budget;

/**
 * Every shortest move list of a puzzle, counted.
 *
 * @param endings by final state, in the order in which breadth-first search meets them
 */
public record ShortestLists(List<Ending> endings) {
    /**
     * @param cell where the tokens end; the first such cell, if there are several goals
     * @param first the first of these lists in move order, which is the one that breadth-first search finds
     */
    public record Ending(int cell, BigInteger count, MoveList first) {}

    /** The routes to one state. The first of them is remembered by its last move. */
    private record Routes(BigInteger count, @Nullable Routes before, int action) {
        Routes plus(Routes more) {
            return new Routes(count.add(more.count), before, action);
        }

        MoveList first() {
            IntArrayDeque actions = new IntArrayDeque();
            for (Routes at = this; at.before != null; at = at.before) {
                actions.addFirst(at.action);
            }
            return MoveList.ofActions(actions.toArray());
        }
    }

    /** Empty if there is no plan, or if the budget ran out first. */
    public static Optional<ShortestLists> of(SensorlessPuzzle puzzle, Budget budget) {
        Settings settings = Settings.defaultsFor(puzzle).with(Setting.ALGORITHM, ClassicAlgorithm.ASTAR.id(), puzzle);
        Plan shortest =
                puzzle.solve(settings, budget.part(1, budget.nodeLimit())).plan();
        return shortest == null
                ? Optional.empty()
                : count(puzzle, shortest.length(), budget.part(1, budget.nodeLimit()));
    }

    /** Counts level by level, through only those states that could still finish in time. */
    private static Optional<ShortestLists> count(SensorlessPuzzle puzzle, int length, Budget budget) {
        TokenProblem problem = new TokenProblem(puzzle, budget);
        ToIntFunction<int[]> estimate = TokenHeuristic.HARDEST_PAIR.moves(puzzle, budget);
        Successors moves = new Successors();
        Map<Integer, Routes> level = Map.of(problem.start(), new Routes(BigInteger.ONE, null, 0));
        for (int left = length - 1; left >= 0; left--) {
            int firstNewState = problem.stateCount();
            Map<Integer, Routes> next = new LinkedHashMap<>();
            for (Map.Entry<Integer, Routes> entry : level.entrySet()) {
                if (budget.isSpent(problem.stateCount() + 2L * next.size())) {
                    return Optional.empty();
                }
                problem.successors(entry.getKey(), moves);
                for (int index = 0; index < moves.size(); index++) {
                    int state = moves.state(index);
                    if (state >= firstNewState && estimate.applyAsInt(problem.places(state)) <= left) {
                        next.merge(
                                state,
                                new Routes(entry.getValue().count, entry.getValue(), moves.action(index)),
                                Routes::plus);
                    }
                }
            }
            level = next;
        }
        return Optional.of(new ShortestLists(level.entrySet().stream()
                .filter(entry -> problem.isGoal(entry.getKey()))
                .map(entry -> new Ending(
                        problem.places(entry.getKey())[0],
                        entry.getValue().count,
                        entry.getValue().first()))
                .toList()));
    }

    public BigInteger count() {
        return endings.stream().map(Ending::count).reduce(BigInteger.ZERO, BigInteger::add);
    }

    public MoveList first() {
        return endings.get(0).first();
    }

    public int length() {
        return first().size();
    }
}
