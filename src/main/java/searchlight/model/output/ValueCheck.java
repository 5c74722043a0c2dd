package searchlight.model.output;

import java.util.List;
import java.util.function.LongUnaryOperator;
import searchlight.model.grid.Direction;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Successors;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueTable;

/** Judges a printed value table. */
final class ValueCheck extends TableCheck {
    private final PrintedTable<PrintedValue> table;

    ValueCheck(Scene scene, PrintedTable<PrintedValue> table) {
        super(scene);
        this.table = table;
    }

    @Override
    Printed printed() {
        return new Printed.Values(table);
    }

    @Override
    PrintedTable<?> table() {
        return table;
    }

    @Override
    TableCheck transposed() {
        return new ValueCheck(scene(), table.transposed());
    }

    @Override
    boolean agrees(ValueTable values, int cell) {
        return table.at(cell).is(values.value(cell), values.largest());
    }

    @Override
    String fault(int cell) {
        String text = table.at(cell).text();
        String has = grid().cellName(cell) + " has " + (text.isEmpty() ? "no value" : text) + ", but ";
        if (!right().reachesGoal(cell)) {
            return has + whyNoRoute(cell) + ".";
        }
        Successors best = right().bestMoves(cell);
        if (best.size() == 0) {
            return has + "it is the goal, whose value is 0.";
        }
        return has + "its best move, " + Direction.ofAction(best.action(0)).word() + " to "
                + grid().cellName(best.state(0))
                + ", costs " + Cost.text(best.cost(0)) + " + " + Cost.text(right().value(best.state(0))) + " = "
                + Cost.text(right().value(cell)) + ".";
    }

    @Override
    boolean claimsRoute(int cell) {
        // A large number where there is a route is a value, though perhaps a wrong one.
        double number = table.at(cell).number();
        return right().reachesGoal(cell)
                ? number >= 0 && Double.isFinite(number)
                : !table.at(cell).saysNoRoute(right().largest());
    }

    @Override
    boolean isRightBackwards() {
        return !puzzle().starts().isEmpty() && isRightFor(puzzle().withEnds(List.of(), puzzle().starts()));
    }

    @Override
    boolean follows(DepthFirstFill fill) {
        return cells().allMatch(cell -> table.at(cell).is(fill.value(cell), right().largest()));
    }

    @Override
    boolean isSpreadBy(LooseMoves moves) {
        return cells().allMatch(cell -> {
            PrintedValue own = table.at(cell);
            if (right().value(cell) == 0 || own.saysNoRoute(right().largest())) {
                return agrees(right(), cell);
            }
            return own.number() <= Cost.toDouble(right().value(cell)) + own.rounding()
                    && moves.from(puzzle(), cell).anyMatch(move -> isOffered(own, move));
        });
    }

    private boolean isOffered(PrintedValue own, LooseMoves.Move move) {
        PrintedValue next = table.at(move.to());
        return next.number() >= 0
                && Math.abs(next.number() + Cost.toDouble(move.cost()) - own.number())
                        <= own.rounding() + next.rounding();
    }

    /** Whether it is the right table with each value changed so. */
    boolean isRightWith(LongUnaryOperator change) {
        return cells().allMatch(cell -> right().reachesGoal(cell)
                ? table.at(cell).is(change.applyAsLong(right().value(cell)), right().largest())
                : agrees(right(), cell));
    }

    boolean isRightButForZeros() {
        return cells().allMatch(cell -> agrees(right(), cell)
                || (!right().reachesGoal(cell) && table.at(cell).number() == 0));
    }

    /** Whether the open cells have another puzzle's values, and the walls none. */
    boolean hasOpenCellsOf(GridPuzzle other) {
        ValueTable values = solved(other.problem());
        return cells().allMatch(cell -> agrees(grid().isOpen(cell) ? values : right(), cell));
    }
}
