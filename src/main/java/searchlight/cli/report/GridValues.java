package searchlight.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.output.PrintedValue;
import searchlight.model.problem.Cost;
import searchlight.model.search.ValueTable;

/**
 * Values and arrows in the shape of the map.
 *
 * @param stateOn the state to show on each open cell
 */
public record GridValues(Grid grid, ValueTable table, IntUnaryOperator stateOn) implements ValueReport {
    /** Classes print 99 for walls. Where a true value could print as that or more, signs are used instead. */
    private static final long CLASSROOM_LIMIT = Cost.of(PrintedValue.NO_ROUTE) - Cost.ONE / 1000;

    @Override
    public void print(Consumer<String> out) {
        String heading = isSmall()
                ? "Values (99 is a wall, or has no route to a goal):"
                : "Values (# is a wall, - has no route to a goal):";
        new CellRows(grid).print(out, heading, this::value, this::arrow);
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        CellRows rows = new CellRows(grid);
        rows.write(json, "values", cell -> JsonValues.writeCost(json, valueOn(cell)));
        rows.writePolicy(json, this::arrow);
    }

    private boolean isSmall() {
        return table.largest() < CLASSROOM_LIMIT;
    }

    private String value(int cell) {
        if (valueOn(cell) < Cost.INFINITE) {
            return Cost.text(valueOn(cell));
        }
        return isSmall() ? Integer.toString(PrintedValue.NO_ROUTE) : grid.isOpen(cell) ? "-" : "#";
    }

    private String arrow(int cell) {
        if (valueOn(cell) >= Cost.INFINITE) {
            return " ";
        }
        return valueOn(cell) == 0
                ? "*"
                : String.valueOf(Direction.ofAction(
                                table.bestMoves(stateOn.applyAsInt(cell)).action(0))
                        .arrow());
    }

    private long valueOn(int cell) {
        return grid.isOpen(cell) ? table.value(stateOn.applyAsInt(cell)) : Cost.INFINITE;
    }
}
