package searchlight.cli.report;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import searchlight.model.grid.Direction;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Places;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Problem;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;

/** A scene and its finished run, as text or as JSON. */
public record SolveReport(Scene scene, Run run) {
    public static SolveReport of(Scene scene) {
        return new SolveReport(scene, scene.puzzle().solve(scene.settings()));
    }

    public void writeFields(JsonGenerator json) throws IOException {
        Plan plan = run.plan();
        json.writeStringField("algorithm", scene.settings().algorithm().id());
        json.writeStringField("status", run.status().id());
        JsonValues.writeCostField(json, "cost", plan == null ? Cost.INFINITE : plan.cost());
        json.writeBooleanField("optimal", run.optimal());
        json.writeNumberField("expanded", run.expanded());
        json.writeNumberField("generated", run.generated());
        if (!(scene.puzzle() instanceof RoutePuzzle)) {
            JsonValues.writeCostField(
                    json, "lowerBound", run.status() == Status.NO_PATH ? Cost.INFINITE : run.lowerBound());
        }
        if (plan != null && hasPath()) {
            json.writeArrayFieldStart("path");
            for (int state : plan.states()) {
                writeState(json, plan.problem(), state);
            }
            json.writeEndArray();
        }
        if (plan != null && scene.puzzle().hasLetterMoves()) {
            json.writeStringField("moves", Direction.spell(plan));
        }
        for (Map.Entry<String, String> spelling : spellings().entrySet()) {
            json.writeStringField(spelling.getKey(), spelling.getValue());
        }
        writeStages(json);
        if (!run.note().isEmpty()) {
            json.writeStringField("note", run.note());
        }
    }

    private Map<String, String> spellings() {
        return run.plan() == null ? Map.of() : scene.puzzle().spellings(run.plan());
    }

    private String placeOrName(Problem problem, int state) {
        Places places = scene.puzzle().places();
        return places.mostStarts() == 1 ? places.placeName(problem.places(state)[0]) : problem.stateName(state);
    }

    /** Whether to print the path. For tokens a state is several places, and only the moves are printed. */
    private boolean hasPath() {
        return scene.puzzle().places().mostStarts() <= 1;
    }

    /** One traveller's state is written as its place, and any other by its name. */
    private void writeState(JsonGenerator json, Problem problem, int state) throws IOException {
        if (scene.puzzle().places().mostStarts() == 1) {
            JsonValues.writePlace(json, scene.puzzle(), problem.places(state)[0]);
        } else {
            json.writeString(problem.stateName(state));
        }
    }

    public void writeTaken(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("taken");
        for (Phase phase : run.phases()) {
            for (int state : phase.taken()) {
                writeState(json, phase.problem(), state);
            }
        }
        json.writeEndArray();
    }

    private void writeStages(JsonGenerator json) throws IOException {
        if (!stages().isEmpty()) {
            json.writeArrayFieldStart("phases");
            for (Phase stage : stages()) {
                Plan part = stage.plan().orElseThrow();
                json.writeStartObject();
                json.writeStringField("title", stage.title());
                JsonValues.writeCostField(json, "cost", part.cost());
                json.writeStringField("moves", Direction.spell(part));
                json.writeEndObject();
            }
            json.writeEndArray();
        }
    }

    /** The phases, where each found one part of the plan. */
    private List<Phase> stages() {
        Plan plan = run.plan();
        boolean inParts = plan != null
                && run.phases().size() > 1
                && scene.puzzle().hasLetterMoves()
                && run.phases().stream().allMatch(phase -> phase.plan().isPresent())
                && run.phases().stream()
                                .mapToInt(phase -> phase.plan().orElseThrow().length())
                                .sum()
                        == plan.length();
        return inParts ? run.phases() : List.of();
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        String label = scene.settings().algorithm().label();
        Plan plan = run.plan();
        if (plan == null) {
            lines.add(label + (run.status() == Status.NO_PATH ? ": no path." : ": stopped with no answer."));
        } else {
            lines.add(label + ": cost " + Cost.text(plan.cost()) + " in " + Words.count(plan.length(), "move") + ". "
                    + verdict(plan));
            if (scene.puzzle().hasLetterMoves() && plan.length() > 0) {
                lines.add("Moves: " + Direction.spell(plan));
            }
            spellings().forEach((name, text) -> lines.add(Words.capitalised(name) + ": " + text));
            for (Phase stage : stages()) {
                Plan part = stage.plan().orElseThrow();
                lines.add(
                        ("  " + stage.title() + " (" + part.length() + "): " + Direction.spell(part)).stripTrailing());
            }
            if (hasPath()) {
                lines.add("Path: "
                        + Arrays.stream(plan.states())
                                .mapToObj(state -> placeOrName(plan.problem(), state))
                                .collect(joining(scene.puzzle().places().coordinates(0).length == 0 ? ", " : " ")));
            }
        }
        lines.add("Expanded " + Words.number(run.expanded()) + ", generated " + Words.number(run.generated()) + ".");
        if (!run.note().isEmpty()) {
            lines.add(run.note());
        }
        return lines;
    }

    private String verdict(Plan plan) {
        if (run.optimal()) {
            return "Guaranteed cheapest.";
        }
        Budget budget = scene.settings().newBudget();
        Plan cheapest = scene.puzzle().cheapestPlan(budget).orElse(null);
        if (cheapest != null) {
            return cheapest.cost() == plan.cost()
                    ? "It is the cheapest, though these settings do not guarantee that."
                    : "That is " + Cost.text(plan.cost() - cheapest.cost()) + " more than the cheapest, "
                            + Cost.text(cheapest.cost()) + ".";
        }
        return budget.isStopped()
                ? "Not guaranteed cheapest, and there was no time to check."
                : "Not proved shortest"
                        + (run.lowerBound() > 0
                                ? ": any plan takes at least " + Cost.text(run.lowerBound()) + "."
                                : ".");
    }
}
