package searchlight.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.stream.IntStream;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.search.Cost;
import searchlight.model.search.ValueTable;

/** Values and arrows in the shape of the map. */
record GridValues(Grid grid, ValueTable table) implements ValueReport {
    /** Classes print 99 for walls. Where a true value could print as that or more, signs are used instead. */
    private static final long CLASSROOM_LIMIT = Cost.of(99) - Cost.ONE / 1000;

    @Override
    public void print(Terminal terminal) {
        terminal.print(
                isSmall()
                        ? "\nValues (99 is a wall, or has no route to a goal):"
                        : "\nValues (# is a wall, - has no route to a goal):");
        int width = IntStream.range(0, grid.cellCount())
                .map(cell -> value(cell).length())
                .max()
                .orElseThrow();
        for (int row = 0; row < grid.rows(); row++) {
            terminal.print(cells(row)
                    .mapToObj(this::value)
                    .map(text -> " ".repeat(width - text.length()) + text)
                    .collect(joining(" ")));
        }
        terminal.print("\nPolicy:");
        for (int row = 0; row < grid.rows(); row++) {
            terminal.print(
                    cells(row).mapToObj(this::arrow).collect(joining(" ")).stripTrailing());
        }
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("values");
        for (int row = 0; row < grid.rows(); row++) {
            json.writeStartArray();
            for (int cell : cells(row).toArray()) {
                JsonOption.writeCost(json, table.value(cell));
            }
            json.writeEndArray();
        }
        json.writeEndArray();
        json.writeArrayFieldStart("policy");
        for (int row = 0; row < grid.rows(); row++) {
            json.writeString(cells(row).mapToObj(this::arrow).collect(joining()));
        }
        json.writeEndArray();
    }

    private boolean isSmall() {
        return table.largest() < CLASSROOM_LIMIT;
    }

    private IntStream cells(int row) {
        return IntStream.range(grid.cell(row, 0), grid.cell(row + 1, 0));
    }

    private String value(int cell) {
        if (table.reachesGoal(cell)) {
            return Cost.text(table.value(cell));
        }
        return isSmall() ? "99" : grid.isOpen(cell) ? "-" : "#";
    }

    private String arrow(int cell) {
        if (!table.reachesGoal(cell)) {
            return " ";
        }
        return table.value(cell) == 0
                ? "*"
                : String.valueOf(
                        Direction.ofAction(table.bestMoves(cell).action(0)).arrow());
    }
}
