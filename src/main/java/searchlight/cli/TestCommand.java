package searchlight.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import searchlight.cli.report.JsonValues;
import searchlight.cli.report.JudgementText;
import searchlight.controller.program.Failure;
import searchlight.controller.program.TestReport;
import searchlight.controller.program.TestRequest;
import searchlight.controller.program.Tester;
import searchlight.controller.solve.Job;
import searchlight.format.lesson.LessonWriter;
import searchlight.format.output.ProblemJson;
import searchlight.format.save.AtomicFile;
import searchlight.model.grid.GridRules;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Numbers;
import searchlight.model.output.Judgement;
import searchlight.model.problem.LimitException;
import searchlight.model.scene.Lesson;
import searchlight.model.trial.ProgramTask;

/** Runs a student's program on many problems. */
@CommandLine.Command
final class TestCommand extends Subcommand {
    private static final int MOST_PROBLEMS = 100_000;
    private static final double LONGEST_RUN = 600;

    @CommandLine.Spec
    CommandLine.Model.@Nullable CommandSpec spec;

    @CommandLine.Parameters(
            paramLabel = "PROGRAM",
            description = "A Python file, or -- and then any command. It runs with your own rights.")
    List<String> program = new ArrayList<>();

    @CommandLine.Option(
            names = "--task",
            paramLabel = "TASK",
            required = true,
            description = "values, policy, path, graph, tokens or knight.")
    String task = "";

    @CommandLine.Option(names = "--function", paramLabel = "NAME", description = "Default: the one that fits the task.")
    String function = "";

    @CommandLine.Option(names = "--python", paramLabel = "PATH", description = "The interpreter. Default: python3.")
    @Nullable
    String python;

    @CommandLine.Option(names = "--moves", paramLabel = "4|8", description = "On a grid. A diagonal costs √2 steps.")
    @Nullable
    String moves;

    @CommandLine.Option(
            names = "--corners",
            paramLabel = "RULE",
            description = "With 8 moves: never, past-one or always.")
    @Nullable
    String corners;

    @CommandLine.Option(
            names = "--cost",
            paramLabel = "COST",
            description = "Of every step. Default: 1, 2 and 3 are tried.")
    @Nullable
    String cost;

    @CommandLine.Option(names = "--seed", paramLabel = "N", description = "For the random problems. Default: 1.")
    long seed = TestRequest.USUAL_SEED;

    @CommandLine.Option(
            names = "--problems",
            paramLabel = "N",
            description = "How many to try. Default: 2,000 for a function (500 knights), 60 for a command.")
    @Nullable
    String problems;

    @CommandLine.Option(
            names = "--time",
            paramLabel = "SECONDS",
            description = "For each run. Default: 2 for a function, 5 for a command.")
    @Nullable
    String seconds;

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.searchlight",
            description = "Keep the failure as a scene.")
    @Nullable
    String output;

    @CommandLine.Mixin
    JsonOption json = new JsonOption();

    @Override
    ExitStatus run(Terminal terminal) {
        TestRequest request = request();
        Optional<Path> kept = Optional.ofNullable(output).map(Cli::path);
        if (output != null && !output.endsWith(".searchlight")) {
            throw new InputException("A failure is kept as a scene. End the name in .searchlight.");
        }
        terminal.inputs().add(Optional.ofNullable(request.pythonFile()).stream().toList());
        terminal.inputs().checkOutputs(kept.stream().toList());
        TestReport report = test(request);
        if (json.wanted) {
            json.print(terminal, out -> writeFields(report, out));
        } else {
            print(report, terminal);
        }
        kept.ifPresent(file ->
                report.scene().ifPresent(scene -> AtomicFile.writeText(file, LessonWriter.text(Lesson.of(scene)))));
        return report.failure() == null ? ExitStatus.DONE : ExitStatus.NEGATIVE;
    }

    private static TestReport test(TestRequest request) {
        try {
            return Tester.test(request, new Job());
        } catch (CancellationException interrupted) {
            throw new LimitException(String.valueOf(interrupted.getMessage()));
        }
    }

    private TestRequest request() {
        ProgramTask chosen = Named.parse("task", ProgramTask.values(), task);
        boolean isCommand = requireNonNull(spec)
                .commandLine()
                .getParseResult()
                .originalArgs()
                .contains("--");
        if (program.isEmpty()
                || (!isCommand && (program.size() > 1 || !program.get(0).matches("(?i).*\\.py")))) {
            throw new InputException(
                    "Name one Python file, as in test --task values ps10.py, or put a command after --,"
                            + " as in test --task path -- java Solver.");
        }
        if (isCommand && (python != null || !function.isEmpty())) {
            throw new InputException(
                    "--function and --python are for a Python file, which is named with no -- before it.");
        }
        return new TestRequest(
                chosen,
                isCommand ? program : List.of(requireNonNullElse(python, TestRequest.PYTHON)),
                isCommand ? null : Cli.path(program.get(0)),
                function,
                rules(chosen),
                cost == null,
                seed,
                problems == null ? 0 : Numbers.whole("The number of problems", problems, 1, MOST_PROBLEMS),
                seconds == null
                        ? 0
                        : Numbers.decimal("The time", seconds, 0.01, LONGEST_RUN)
                                .doubleValue());
    }

    private GridRules rules(ProgramTask chosen) {
        GridRules rules = GridRules.DEFAULT;
        rules = moves == null ? rules : rules.with("moves", moves);
        rules = corners == null ? rules : rules.with("corners", corners);
        rules = cost == null ? rules : rules.with(GridRules.COST, cost);
        if (!chosen.hasGridRules() && !rules.equals(GridRules.DEFAULT)) {
            throw new InputException("--moves, --corners and --cost are for the tasks values, policy and path.");
        }
        return rules;
    }

    private static void print(TestReport report, Terminal terminal) {
        Failure failure = report.failure();
        if (failure == null) {
            terminal.print(report.explanation());
            return;
        }
        terminal.print(report.headline() + ":");
        JudgementText.problem(failure).forEach(terminal::print);
        Judgement judgement = failure.judgement();
        if (judgement == null) {
            JudgementText.quoted(failure.kind() == Failure.Kind.UNREADABLE ? failure.output() : "")
                    .forEach(terminal::print);
            terminal.print(failure.trouble());
        } else {
            JudgementText.answers(judgement).forEach(terminal::print);
            terminal.print(judgement.finding());
            judgement.mistakes().stream().limit(1).forEach(named -> terminal.print(named.sentence()));
        }
    }

    private static void writeFields(TestReport report, JsonGenerator out) throws IOException {
        Failure failure = report.failure();
        out.writeBooleanField("passed", failure == null);
        out.writeNumberField("tried", report.tried());
        if (failure != null) {
            out.writeStringField("failure", failure.kind().name().toLowerCase(Locale.ROOT));
            out.writeFieldName("problem");
            out.writeRawValue(ProblemJson.of(failure.scene().puzzle()));
            out.writeStringField("output", failure.output());
            JsonValues.writeStringsField(out, "mistakes", Named.ids(failure.mistakes()));
        }
        out.writeStringField("explanation", report.explanation());
    }
}
