package searchlight.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.search.ValueTable;

/** Values as a list of places, for a world that is no rectangle. The policy names the place to go to next. */
public record ListedValues(RoutePuzzle puzzle, ValueTable table) implements ValueReport {
    @Override
    public void print(Consumer<String> out) {
        int width = IntStream.range(0, puzzle.placeCount())
                .map(place -> puzzle.placeName(place).length())
                .max()
                .orElseThrow();
        String row = "%-" + Math.max(width, puzzle.placeNoun().length()) + "s  %8s  %s";
        out.accept("\n" + String.format(Locale.ROOT, row, Words.capitalised(puzzle.placeNoun()), "Value", "Next"));
        for (int place = 0; place < puzzle.placeCount(); place++) {
            Successors best = table.bestMoves(place);
            String next =
                    best.size() > 0 ? puzzle.placeName(best.state(0)) : table.reachesGoal(place) ? "*" : "no route";
            out.accept(String.format(Locale.ROOT, row, puzzle.placeName(place), Cost.text(table.value(place)), next));
        }
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("places");
        for (int place = 0; place < puzzle.placeCount(); place++) {
            JsonValues.writePlace(json, puzzle, place);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("values");
        for (int place = 0; place < puzzle.placeCount(); place++) {
            JsonValues.writeCost(json, table.value(place));
        }
        json.writeEndArray();
        json.writeArrayFieldStart("policy");
        for (int place = 0; place < puzzle.placeCount(); place++) {
            Successors best = table.bestMoves(place);
            if (best.size() == 0) {
                json.writeNull();
            } else {
                JsonValues.writePlace(json, puzzle, best.state(0));
            }
        }
        json.writeEndArray();
    }
}
