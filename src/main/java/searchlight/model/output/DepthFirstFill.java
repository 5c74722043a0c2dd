package searchlight.model.output;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.grid.Direction;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.problem.Cost;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;
import searchlight.model.trace.Trace;

/** The value table as a depth-first fill leaves it if it keeps the first value that it writes in each cell. */
final class DepthFirstFill {
    /** Past this, no fill is tried: a program that recursed so deep would have crashed. */
    static final int MOST_CELLS = 10_000;

    /** Up to this many cells, all 40,320 orders of eight moves are tried. */
    private static final int MOST_CELLS_FOR_EVERY_ORDER = 16;

    private record Offer(int cell, int caller, long value) {}

    private final RouteProblem problem;
    private final long[] values;
    private final int[] callers;

    /** {@code writesAtOnce} is for a stack that writes each neighbour as it is pushed. Recursion writes on arrival. */
    private DepthFirstFill(RouteProblem problem, List<Direction> order, boolean writesAtOnce) {
        this.problem = problem;
        values = new long[problem.stateCount()];
        callers = new int[values.length];
        Arrays.fill(values, Cost.INFINITE);
        Deque<Offer> stack = new ArrayDeque<>();
        for (int goal : problem.goals()) {
            Offer first = new Offer(goal, Trace.NONE, 0);
            if (!writesAtOnce || write(first)) {
                stack.push(first);
            }
        }
        Successors moves = new Successors();
        while (!stack.isEmpty()) {
            Offer taken = stack.pop();
            if (writesAtOnce || write(taken)) {
                problem.predecessors(taken.cell(), moves);
                for (Direction direction : order) {
                    for (int index = 0; index < moves.size(); index++) {
                        Offer offer = new Offer(moves.state(index), taken.cell(), taken.value() + moves.cost(index));
                        if (moves.action(index) == direction.ordinal() && (!writesAtOnce || write(offer))) {
                            stack.push(offer);
                        }
                    }
                }
            }
        }
    }

    /** Each fill is made only when the one before it has been looked at. */
    static Stream<DepthFirstFill> inEveryOrder(GridPuzzle puzzle) {
        int cells = puzzle.grid().cellCount();
        if (cells > MOST_CELLS) {
            return Stream.empty();
        }
        List<List<Direction>> orders = !puzzle.rules().diagonals() || cells <= MOST_CELLS_FOR_EVERY_ORDER
                ? orders(puzzle.rules().moves())
                : orders(Direction.STRAIGHT).stream()
                        .flatMap(straight -> orders(Direction.DIAGONAL).stream()
                                .flatMap(diagonal -> Stream.of(joined(straight, diagonal), joined(diagonal, straight))))
                        .toList();
        RouteProblem problem = puzzle.problem();
        return IntStream.range(0, 2 * orders.size())
                .mapToObj(index -> new DepthFirstFill(problem, orders.get(index / 2), index % 2 == 1));
    }

    private static List<List<Direction>> orders(List<Direction> moves) {
        return moves.size() == 1
                ? List.of(moves)
                : moves.stream()
                        .flatMap(first -> orders(moves.stream()
                                        .filter(move -> move != first)
                                        .toList())
                                .stream()
                                .map(rest -> joined(List.of(first), rest)))
                        .toList();
    }

    private static List<Direction> joined(List<Direction> first, List<Direction> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private boolean write(Offer offer) {
        boolean isFirst = values[offer.cell()] >= Cost.INFINITE;
        if (isFirst) {
            values[offer.cell()] = offer.value();
            callers[offer.cell()] = offer.caller();
        }
        return isFirst;
    }

    long value(int cell) {
        return values[cell];
    }

    int caller(int cell) {
        return callers[cell];
    }

    boolean isBestNeighbour(int cell, int neighbour) {
        Successors moves = problem.successors(cell);
        return values[cell] > 0
                && IntStream.range(0, moves.size()).allMatch(index -> values[moves.state(index)] >= values[neighbour]);
    }
}
