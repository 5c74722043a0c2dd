package searchlight.model.output;

import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import searchlight.model.grid.Direction;
import searchlight.model.problem.Cost;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Trace;

/** Judges a printed policy. Any of a cell's best moves is right, and the goal needs no mark. */
final class PolicyCheck extends TableCheck {
    private final PrintedTable<Character> table;

    PolicyCheck(Scene scene, PrintedTable<Character> table) {
        super(scene);
        this.table = table;
    }

    @Override
    Printed printed() {
        return new Printed.Policy(table);
    }

    @Override
    PrintedTable<?> table() {
        return table;
    }

    @Override
    TableCheck transposed() {
        return new PolicyCheck(scene(), turned(Routes::transposed).transposed());
    }

    private PrintedTable<Character> turned(UnaryOperator<Direction> turn) {
        return table.map(arrow ->
                Printed.Policy.move(arrow).map(turn).map(Direction::arrow).orElse(arrow));
    }

    private Optional<Direction> move(int cell) {
        return Printed.Policy.move(table.at(cell));
    }

    @Override
    boolean agrees(ValueTable values, int cell) {
        Successors best = values.bestMoves(cell);
        if (best.size() == 0) {
            return table.at(cell) == Printed.Policy.BLANK
                    || (values.value(cell) == 0 && move(cell).isEmpty());
        }
        return move(cell)
                .filter(move -> IntStream.range(0, best.size()).anyMatch(index -> best.action(index) == move.ordinal()))
                .isPresent();
    }

    @Override
    String fault(int cell) {
        String name = grid().cellName(cell);
        Optional<Direction> move = move(cell);
        String has = name
                + move.map(own -> " points " + own.word())
                        .orElse(table.at(cell) == Printed.Policy.GOAL ? " is marked as the goal" : " has no arrow");
        Successors best = right().bestMoves(cell);
        if (best.size() == 0) {
            return has + ", but " + (right().reachesGoal(cell) ? "it is the goal" : whyNoRoute(cell)) + ".";
        }
        return has + move.map(own -> ", which " + outcome(cell, own)).orElse("") + ". Going "
                + Direction.ofAction(best.action(0)).word() + " " + working(best, 0) + ".";
    }

    private String outcome(int cell, Direction move) {
        RouteProblem problem = puzzle().problem();
        Successors moves = problem.successors(cell);
        return IntStream.range(0, moves.size())
                .filter(index -> moves.action(index) == move.ordinal())
                .mapToObj(index -> working(moves, index))
                .findFirst()
                .orElseGet(() -> Walk.refusal(problem, cell, move.word()));
    }

    private String working(Successors moves, int index) {
        long rest = right().value(moves.state(index));
        return rest >= Cost.INFINITE
                ? "never reaches the goal"
                : "costs " + Cost.text(moves.cost(index)) + " + " + Cost.text(rest) + " = "
                        + Cost.text(moves.cost(index) + rest);
    }

    @Override
    boolean claimsRoute(int cell) {
        return move(cell).isPresent();
    }

    @Override
    boolean isRightBackwards() {
        return new PolicyCheck(scene(), turned(Direction::opposite)).isRightFor(puzzle());
    }

    /** A program may point each cell at the one that filled it, or at its best neighbour in the finished table. */
    @Override
    boolean follows(DepthFirstFill fill) {
        return pointsAlways((cell, to) -> fill.caller(cell) == to)
                || pointsAlways((cell, to) -> fill.isBestNeighbour(cell, to));
    }

    private boolean pointsAlways(BiPredicate<Integer, Integer> isTarget) {
        return cells().allMatch(cell -> move(cell)
                .map(move -> grid().neighbour(cell, move))
                .map(to -> to != Trace.NONE && isTarget.test(cell, to))
                .orElseGet(() -> agrees(right(), cell)));
    }

    @Override
    boolean isSpreadBy(LooseMoves moves) {
        // Only small tables are followed from every cell, since that takes time in line with the square of the cells.
        return grid().cellCount() <= DepthFirstFill.MOST_CELLS
                && cells().allMatch(cell -> move(cell).isEmpty()
                        ? agrees(right(), cell)
                        : costOfFollowing(cell, moves) <= Math.min(right().value(cell), Cost.INFINITE - 1));
    }

    private long costOfFollowing(int from, LooseMoves moves) {
        long cost = 0;
        int cell = from;
        for (int count = 0; count < grid().cellCount() && right().value(cell) != 0; count++) {
            Optional<Direction> arrow = move(cell);
            Optional<LooseMoves.Move> made = moves.from(puzzle(), cell)
                    .filter(move -> arrow.equals(Optional.of(move.direction())))
                    .findFirst();
            if (made.isEmpty()) {
                return Cost.INFINITE;
            }
            cost += made.get().cost();
            cell = made.get().to();
        }
        return right().value(cell) == 0 && cell != from ? cost : Cost.INFINITE;
    }
}
