package searchlight.cli.report;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import searchlight.model.grid.Grid;

/** Writes something of each cell, in the shape of the map. */
record CellRows(Grid grid) {
    interface CellWriter {
        void write(int cell) throws IOException;
    }

    void print(Consumer<String> out, String heading, IntFunction<String> value, IntFunction<String> arrow) {
        out.accept("\n" + heading);
        int width = IntStream.range(0, grid.cellCount())
                .map(cell -> value.apply(cell).length())
                .max()
                .orElseThrow();
        for (int row = 0; row < grid.rows(); row++) {
            out.accept(cells(row)
                    .mapToObj(value)
                    .map(text -> " ".repeat(width - text.length()) + text)
                    .collect(joining(" ")));
        }
        out.accept("\nPolicy:");
        for (int row = 0; row < grid.rows(); row++) {
            out.accept(cells(row).mapToObj(arrow).collect(joining(" ")).stripTrailing());
        }
    }

    void write(JsonGenerator json, String field, CellWriter writer) throws IOException {
        json.writeArrayFieldStart(field);
        for (int row = 0; row < grid.rows(); row++) {
            json.writeStartArray();
            for (int cell : cells(row).toArray()) {
                writer.write(cell);
            }
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    void writePolicy(JsonGenerator json, IntFunction<String> arrow) throws IOException {
        json.writeArrayFieldStart("policy");
        for (int row = 0; row < grid.rows(); row++) {
            json.writeString(cells(row).mapToObj(arrow).collect(joining()));
        }
        json.writeEndArray();
    }

    private IntStream cells(int row) {
        return IntStream.range(grid.cell(row, 0), grid.cell(row + 1, 0));
    }
}
