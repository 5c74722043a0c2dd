package searchlight.model.sensorless;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import searchlight.model.grid.Direction;
import searchlight.model.search.Cost;
import searchlight.model.search.Ends;
import searchlight.model.search.Problem;
import searchlight.model.search.Successors;
import searchlight.model.trace.Trace;

/** A state is the set of cells that hold a token, numbered when it is first met. */
final class TokenProblem implements Problem {
    private final SensorlessPuzzle puzzle;
    private final List<List<Integer>> sets = new ArrayList<>();
    private final Map<List<Integer>, Integer> numbers = new HashMap<>();

    TokenProblem(SensorlessPuzzle puzzle) {
        this.puzzle = puzzle;
        number(puzzle.starts().stream());
    }

    private int number(Stream<Integer> cells) {
        return numbers.computeIfAbsent(cells.distinct().sorted().toList(), set -> {
            sets.add(set);
            return sets.size() - 1;
        });
    }

    @Override
    public int start() {
        return 0;
    }

    @Override
    public boolean isGoal(int state) {
        return puzzle.goals().isEmpty()
                ? sets.get(state).size() == 1
                : puzzle.goals().containsAll(sets.get(state));
    }

    @Override
    public void successors(int state, Successors out) {
        out.clear();
        for (Direction move : puzzle.order().straight()) {
            out.add(number(sets.get(state).stream().map(cell -> slide(cell, move))), move.ordinal(), Cost.ONE);
        }
    }

    private int slide(int cell, Direction move) {
        int to = puzzle.grid().neighbour(cell, move);
        return to != Trace.NONE && puzzle.isOpen(to) ? to : cell;
    }

    @Override
    public int stateCount() {
        return sets.size();
    }

    @Override
    public boolean hasEqualCosts() {
        return true;
    }

    @Override
    public int[] places(int state) {
        return Ends.toArray(sets.get(state));
    }

    @Override
    public String stateName(int state) {
        return sets.get(state).stream().map(puzzle::placeName).collect(joining(" "));
    }

    @Override
    public String actionName(int action) {
        return Direction.ofAction(action).word();
    }
}
