package searchlight.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.Puzzle;

/** How lists, costs and places are written in every command's JSON. */
public final class JsonValues {
    private JsonValues() {}

    public static void writeStrings(JsonGenerator json, List<String> items) throws IOException {
        json.writeArray(items.toArray(String[]::new), 0, items.size());
    }

    public static void writeStringsField(JsonGenerator json, String name, List<String> items) throws IOException {
        json.writeFieldName(name);
        writeStrings(json, items);
    }

    public static void writeCostField(JsonGenerator json, String name, long cost) throws IOException {
        json.writeFieldName(name);
        writeCost(json, cost);
    }

    /** With every decimal, or null for no route. */
    public static void writeCost(JsonGenerator json, long cost) throws IOException {
        if (cost >= Cost.INFINITE) {
            json.writeNull();
        } else {
            json.writeNumber(Cost.exactText(cost));
        }
    }

    /** Its coordinates, or its name where it has none. */
    public static void writePlace(JsonGenerator json, Puzzle puzzle, int place) throws IOException {
        int[] coordinates = puzzle.places().coordinates(place);
        if (coordinates.length == 0) {
            json.writeString(puzzle.places().placeName(place));
        } else {
            json.writeArray(coordinates, 0, coordinates.length);
        }
    }
}
