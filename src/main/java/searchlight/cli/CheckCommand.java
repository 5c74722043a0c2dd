package searchlight.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import searchlight.cli.report.JsonValues;
import searchlight.model.check.BadStartHunt;
import searchlight.model.check.HeuristicOnPuzzle;
import searchlight.model.check.HeuristicSurvey;
import searchlight.model.check.HeuristicVerdict;
import searchlight.model.check.InconsistentMove;
import searchlight.model.check.StateEstimate;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.run.Budget;
import searchlight.model.scene.Scene;

/** Says whether the heuristic is admissible and consistent, and where it is not. */
@CommandLine.Command
final class CheckCommand extends Subcommand {
    @CommandLine.Mixin
    ProblemOptions problem = new ProblemOptions();

    @CommandLine.Option(
            names = "--find-start",
            description = "Also look for a start from which A* returns a longer path.")
    boolean findsStart;

    @CommandLine.Mixin
    JsonOption json = new JsonOption();

    @Override
    ExitStatus run(Terminal terminal) {
        Scene scene = problem.searchScene(terminal);
        Puzzle puzzle = scene.puzzle();
        HeuristicOnPuzzle subject = HeuristicOnPuzzle.of(puzzle, scene.settings());
        ProblemOptions.requireEnd(subject.missingEnd(), puzzle);
        Budget budget = scene.settings().newBudget();
        HeuristicVerdict verdict = HeuristicSurvey.of(subject, budget).verdict(budget);
        Optional<BadStartHunt> start = findsStart
                ? Optional.of(BadStartHunt.find(
                        puzzle, scene.settings(), scene.settings().newBudget()))
                : Optional.empty();
        if (json.wanted) {
            json.print(terminal, out -> {
                writeFields(out, verdict);
                if (start.isPresent()) {
                    writeState(out, "badStart", puzzle, start.get().start());
                    out.writeStringField("note", start.get().sentence());
                }
            });
        } else {
            terminal.print(problem.reading());
            terminal.print("Heuristic: " + verdict.heuristic());
            terminal.print((verdict.isAdmissible() ? "Admissible: " : "Not admissible: ") + verdict.onEstimates());
            terminal.print((verdict.isConsistent() ? "Consistent: " : "Not consistent: ") + verdict.onMoves());
            start.ifPresent(found -> terminal.print("A start where it goes wrong: " + found.sentence()));
        }
        return verdict.isAdmissible() && verdict.isConsistent() ? ExitStatus.DONE : ExitStatus.NEGATIVE;
    }

    private static void writeFields(JsonGenerator json, HeuristicVerdict verdict) throws IOException {
        json.writeStringField("heuristic", verdict.heuristic());
        json.writeBooleanField("admissible", verdict.isAdmissible());
        json.writeBooleanField("consistent", verdict.isConsistent());
        json.writeNumberField("states", verdict.states());
        json.writeNumberField("moves", verdict.moves());
        json.writeNumberField("overestimates", verdict.overestimates());
        json.writeNumberField("inconsistentMoves", verdict.drops());
        Puzzle puzzle = verdict.subject().puzzle();
        StateEstimate over = verdict.worstOverestimate();
        InconsistentMove drop = verdict.worstDrop();
        json.writeFieldName("counterexample");
        if (over == null) {
            writeDrop(json, puzzle, drop);
        } else {
            json.writeStartObject();
            writeEstimate(json, puzzle, over);
            json.writeEndObject();
        }
        json.writeFieldName("worstMove");
        writeDrop(json, puzzle, drop);
    }

    private static void writeDrop(JsonGenerator json, Puzzle puzzle, @Nullable InconsistentMove drop)
            throws IOException {
        if (drop == null) {
            json.writeNull();
            return;
        }
        json.writeStartObject();
        writeEstimate(json, puzzle, drop.from());
        writeState(json, "next", puzzle, drop.to());
        JsonValues.writeCostField(json, "nextH", drop.to().h());
        JsonValues.writeCostField(json, "moveCost", drop.cost());
        json.writeEndObject();
    }

    private static void writeEstimate(JsonGenerator json, Puzzle puzzle, StateEstimate estimate) throws IOException {
        writeState(json, "state", puzzle, estimate);
        JsonValues.writeCostField(json, "h", estimate.h());
        JsonValues.writeCostField(json, "trueCost", estimate.trueCost());
    }

    /** One traveller's position, a list of the tokens' positions, or the name of a state that is neither. */
    private static void writeState(JsonGenerator json, String name, Puzzle puzzle, @Nullable StateEstimate state)
            throws IOException {
        json.writeFieldName(name);
        if (state == null) {
            json.writeNull();
        } else if (puzzle.places().mostStarts() <= 1 && !(puzzle instanceof RoutePuzzle)) {
            json.writeString(state.name());
        } else if (puzzle instanceof RoutePuzzle) {
            JsonValues.writePlace(json, puzzle, state.places().get(0));
        } else {
            json.writeStartArray();
            for (int place : state.places()) {
                JsonValues.writePlace(json, puzzle, place);
            }
            json.writeEndArray();
        }
    }
}
