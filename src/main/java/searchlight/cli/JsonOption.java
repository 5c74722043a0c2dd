package searchlight.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.UncheckedIOException;
import picocli.CommandLine;
import searchlight.model.search.Cost;
import searchlight.model.search.RoutePuzzle;

/** The --json option, and the printing of the one object that it asks for. */
final class JsonOption {
    @FunctionalInterface
    interface Fields {
        void writeTo(JsonGenerator json) throws IOException;
    }

    @CommandLine.Option(names = "--json", description = "Print one JSON object.")
    boolean wanted;

    void print(Terminal terminal, Fields fields) {
        try (JsonGenerator json =
                new JsonFactory().createGenerator(terminal.out()).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            json.writeStartObject();
            fields.writeTo(json);
            json.writeEndObject();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        terminal.print("");
    }

    /** With every decimal, or null for no route. */
    static void writeCost(JsonGenerator json, long cost) throws IOException {
        if (cost >= Cost.INFINITE) {
            json.writeNull();
        } else {
            json.writeNumber(Cost.exactText(cost));
        }
    }

    /** Its coordinates, or its name where it has none. */
    static void writePlace(JsonGenerator json, RoutePuzzle puzzle, int place) throws IOException {
        int[] coordinates = puzzle.coordinates(place);
        if (coordinates.length == 0) {
            json.writeString(puzzle.placeName(place));
        } else {
            json.writeArray(coordinates, 0, coordinates.length);
        }
    }
}
