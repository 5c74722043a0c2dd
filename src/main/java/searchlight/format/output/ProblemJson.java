package searchlight.format.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.stream.IntStream;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Vertex;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.OnGrid;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Places;
import searchlight.model.problem.Problem;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.Puzzle;

/** A problem as a program is given it. In a grid 0 is open and 1 a wall, and a position is [row, column]. */
public final class ProblemJson {
    private ProblemJson() {}

    /** One line. */
    public static String of(Puzzle puzzle) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.writeStartObject();
            writeWorld(json, puzzle);
            writeEnds(json, puzzle.places());
            if (puzzle instanceof GridPuzzle grid) {
                json.writeFieldName("cost");
                json.writeNumber(Cost.exactText(grid.rules().costs().get(0)));
            }
            json.writeEndObject();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        // Programs with no JSON library often look for the spacing that Python writes. No name here holds either mark.
        return text.toString().replace(",", ", ").replace(":", ": ");
    }

    private static void writeWorld(JsonGenerator json, Puzzle puzzle) throws IOException {
        if (puzzle instanceof OnGrid onGrid) {
            Grid grid = onGrid.grid();
            json.writeArrayFieldStart("grid");
            for (int row = 0; row < grid.rows(); row++) {
                int[] cells = IntStream.range(grid.cell(row, 0), grid.cell(row + 1, 0))
                        .map(cell -> grid.isOpen(cell) ? 0 : 1)
                        .toArray();
                json.writeArray(cells, 0, cells.length);
            }
            json.writeEndArray();
        } else if (puzzle instanceof CubePuzzle cube) {
            json.writeNumberField("side", cube.cube().side());
        } else if (puzzle instanceof GraphPuzzle graph) {
            writeGraph(json, graph);
        }
    }

    private static void writeGraph(JsonGenerator json, GraphPuzzle puzzle) throws IOException {
        Problem problem = puzzle.problem();
        json.writeObjectFieldStart("graph");
        for (int vertex = 0; vertex < puzzle.placeCount(); vertex++) {
            json.writeObjectFieldStart(puzzle.placeName(vertex));
            Successors moves = problem.successors(vertex);
            for (int index = 0; index < moves.size(); index++) {
                json.writeFieldName(puzzle.placeName(moves.state(index)));
                json.writeNumber(Cost.exactText(moves.cost(index)));
            }
            json.writeEndObject();
        }
        json.writeEndObject();
        json.writeObjectFieldStart("h");
        for (Vertex vertex : puzzle.graph().vertices()) {
            json.writeFieldName(vertex.name());
            json.writeNumber(Cost.exactText(vertex.h()));
        }
        json.writeEndObject();
    }

    private static void writeEnds(JsonGenerator json, Places places) throws IOException {
        if (places.starts().size() > 1) {
            json.writeArrayFieldStart("starts");
            for (int start : places.starts()) {
                writePlace(json, places, start);
            }
            json.writeEndArray();
        } else if (!places.starts().isEmpty()) {
            json.writeFieldName("start");
            writePlace(json, places, places.starts().get(0));
        }
        json.writeFieldName("goal");
        writePlace(json, places, places.goals().get(0));
    }

    private static void writePlace(JsonGenerator json, Places places, int place) throws IOException {
        int[] coordinates = places.coordinates(place);
        if (coordinates.length == 0) {
            json.writeString(places.placeName(place));
        } else {
            json.writeArray(coordinates, 0, coordinates.length);
        }
    }
}
