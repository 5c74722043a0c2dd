package searchlight.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.function.Consumer;
import searchlight.model.grid.Direction;
import searchlight.model.grid.TripProblem;
import searchlight.model.grid.TripPuzzle;
import searchlight.model.grid.TurnCosts;
import searchlight.model.search.ValueTable;

/** A trip's values with every goal still to visit: one table, or with turn costs one for each heading. */
public record TripValues(TripPuzzle puzzle, ValueTable table) implements ValueReport {
    @Override
    public void print(Consumer<String> out) {
        if (puzzle.rules().everyGoal()) {
            out.accept("Each value is the cost of visiting every goal from that cell.");
        }
        for (Direction heading : problem().headings()) {
            if (puzzle.rules().turnCosts() != null) {
                out.accept("\nFacing " + heading.word() + ".");
            }
            facing(heading).print(out);
        }
    }

    /** The usual fields are for the start's heading. */
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        TurnCosts turnCosts = puzzle.rules().turnCosts();
        facing(turnCosts == null ? Direction.UP : turnCosts.facing()).writeFields(json);
        if (turnCosts != null) {
            json.writeObjectFieldStart("headings");
            for (Direction heading : problem().headings()) {
                json.writeObjectFieldStart(heading.word());
                facing(heading).writeFields(json);
                json.writeEndObject();
            }
            json.writeEndObject();
        }
    }

    private GridValues facing(Direction heading) {
        return new GridValues(
                puzzle.grid(),
                table,
                cell -> problem().state(cell, heading, problem().allGoals()));
    }

    private TripProblem problem() {
        return TripProblem.of(table.problem());
    }
}
