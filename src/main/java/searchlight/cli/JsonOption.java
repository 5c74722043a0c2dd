package searchlight.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import picocli.CommandLine;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.search.Cost;

/** The --json option, and the printing of the one object that it asks for. */
final class JsonOption {
    @FunctionalInterface
    interface Fields {
        void writeTo(JsonGenerator json) throws IOException;
    }

    @CommandLine.Option(names = "--json", description = "Print one JSON object.")
    boolean wanted;

    void print(Terminal terminal, Fields fields) {
        write(terminal.out(), fields);
        terminal.print("");
    }

    private static void write(Writer out, Fields fields) {
        try (JsonGenerator json =
                new JsonFactory().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            json.writeStartObject();
            fields.writeTo(json);
            json.writeEndObject();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The fields as they would be printed, without the braces around them. */
    static String text(Fields fields) {
        StringWriter text = new StringWriter();
        write(text, fields);
        return text.getBuffer().substring(1, text.getBuffer().length() - 1);
    }

    static void writeStrings(JsonGenerator json, List<String> items) throws IOException {
        json.writeArray(items.toArray(String[]::new), 0, items.size());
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
    static void writePlace(JsonGenerator json, Puzzle puzzle, int place) throws IOException {
        int[] coordinates = puzzle.places().coordinates(place);
        if (coordinates.length == 0) {
            json.writeString(puzzle.places().placeName(place));
        } else {
            json.writeArray(coordinates, 0, coordinates.length);
        }
    }
}
