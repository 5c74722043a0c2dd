package searchlight.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import searchlight.cli.report.JsonValues;
import searchlight.controller.marking.MatchWording;
import searchlight.model.answer.Candidate;
import searchlight.model.answer.CandidateRun;
import searchlight.model.answer.KeyMatcher;
import searchlight.model.answer.KeyMatches;
import searchlight.model.answer.MatchGroup;
import searchlight.model.answer.WrittenAnswer;
import searchlight.model.option.Named;
import searchlight.model.scene.Scene;

/** Lists the algorithms and conventions that give an answer key. A setting that is given is not varied. */
@CommandLine.Command
final class MatchCommand extends Subcommand {
    @CommandLine.Option(
            names = "--answer",
            required = true,
            paramLabel = "TEXT",
            description = "The states taken, in order, as in \"S A C G\".")
    String answer = "";

    @CommandLine.Mixin
    ProblemOptions problem = new ProblemOptions();

    @CommandLine.Mixin
    JsonOption json = new JsonOption();

    @Override
    ExitStatus run(Terminal terminal) {
        Scene scene = problem.searchScene(terminal);
        KeyMatches found = KeyMatcher.match(
                scene,
                WrittenAnswer.read(answer, scene.puzzle()),
                problem.settings.given().keySet(),
                scene.settings().newBudget());
        if (json.wanted) {
            json.print(terminal, out -> writeFields(found, out));
        } else {
            terminal.print(problem.reading());
            print(found, terminal);
        }
        return found.groups().isEmpty() ? ExitStatus.NEGATIVE : ExitStatus.DONE;
    }

    private void print(KeyMatches found, Terminal terminal) {
        MatchWording words = new MatchWording(found);
        terminal.print(words.verdict());
        for (MatchGroup group : found.groups()) {
            terminal.print("\n" + String.join(" ", arguments(group.simplest())));
            terminal.print("  " + MatchWording.ending(group));
            if (!group.courses().isEmpty()) {
                terminal.print("  Courses that fit: " + ids(group.courses()));
            }
            String alike = group.leeways().stream()
                    .map(leeway -> "\n    " + leeway.key() + ": " + (leeway.isFree() ? "any" : ids(leeway.fits())))
                    .collect(joining());
            if (!alike.isEmpty()) {
                terminal.print("  Rules that fit, which this example cannot tell apart:" + alike);
            }
        }
        for (CandidateRun trial : found.closest()) {
            terminal.print("\nClose: " + String.join(" ", arguments(trial.candidate())));
            terminal.print("  " + words.parting(trial));
        }
    }

    private static String ids(Map<Named, Candidate> values) {
        return String.join(", ", Named.ids(values.keySet()));
    }

    private void writeFields(KeyMatches found, JsonGenerator out) throws IOException {
        out.writeArrayFieldStart("matches");
        for (List<String> arguments : found.listed().stream()
                .map(this::arguments)
                .distinct()
                .sorted(Comparator.comparingInt(List::size))
                .toList()) {
            JsonValues.writeStrings(out, arguments);
        }
        out.writeEndArray();
        out.writeArrayFieldStart("groups");
        for (MatchGroup group : found.groups()) {
            writeGroup(group, out);
        }
        out.writeEndArray();
        out.writeArrayFieldStart("closest");
        for (CandidateRun trial : found.closest()) {
            startWithOptions(trial.candidate(), out);
            out.writeNumberField("rightSteps", trial.agreed());
            out.writeNumberField("step", trial.agreed() + 1);
            out.writeStringField("explanation", new MatchWording(found).parting(trial));
            out.writeEndObject();
        }
        out.writeEndArray();
        out.writeBooleanField("traversal", found.isTraversal());
    }

    private void writeGroup(MatchGroup group, JsonGenerator out) throws IOException {
        startWithOptions(group.simplest(), out);
        JsonValues.writeCostField(out, "cost", group.cost());
        out.writeObjectFieldStart("fits");
        JsonValues.writeStringsField(out, "course", Named.ids(group.courses().keySet()));
        for (MatchGroup.Leeway leeway : group.leeways()) {
            JsonValues.writeStringsField(
                    out, leeway.key(), Named.ids(leeway.fits().keySet()));
        }
        out.writeEndObject();
        out.writeEndObject();
    }

    private void startWithOptions(Candidate candidate, JsonGenerator out) throws IOException {
        out.writeStartObject();
        JsonValues.writeStringsField(out, "options", arguments(candidate));
    }

    /** With the settings that were given, so that solve needs only the problem besides. */
    private List<String> arguments(Candidate candidate) {
        Map<String, String> settings = new LinkedHashMap<>();
        candidate.stated().forEach(pick -> settings.put(pick.key(), pick.value().id()));
        settings.putAll(problem.settings.given());
        return SettingOptions.arguments(settings);
    }
}
