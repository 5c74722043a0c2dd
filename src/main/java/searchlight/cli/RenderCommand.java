package searchlight.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import searchlight.controller.compare.RunResult;
import searchlight.controller.compare.SideBySide;
import searchlight.controller.narration.OutcomeSentence;
import searchlight.controller.solve.Solution;
import searchlight.controller.support.OptimisingCompiler;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.run.Status;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;
import searchlight.view.export.ExportFormat;
import searchlight.view.export.ExportJob;
import searchlight.view.export.FigureStyle;
import searchlight.view.export.lesson.LessonExport;

/** Writes a picture, an animation, a step table or a worksheet; or a whole lesson as a web page or slides. */
@CommandLine.Command
final class RenderCommand extends Subcommand {

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description =
                    "A picture (.png .svg .pdf), an animation (.gif), a step table (.csv .md .tex) or a web page (.html).")
    @Nullable
    String output;

    @CommandLine.Option(
            names = "--worksheet",
            description = "Make the .pdf an exercise, and put its answers in NAME-key.pdf.")
    boolean worksheet;

    @CommandLine.Option(
            names = "--part",
            paramLabel = "PART",
            description = "Write one file of a worksheet: its questions, its key, or both together.")
    @Nullable
    String part;

    @CommandLine.Option(names = "--slides", description = "Make the .pdf a 16:9 page for each stop of the lesson.")
    boolean slides;

    @CommandLine.Option(names = "--practice", description = "Make the .html a page on which students do each search.")
    boolean practice;

    @CommandLine.Mixin
    LookOptions figure = new LookOptions();

    @CommandLine.Mixin
    ProblemOptions problem = new ProblemOptions();

    @CommandLine.Mixin
    SlipOptions slip = new SlipOptions();

    @Override
    ExitStatus run(Terminal terminal) {
        if (output == null) {
            throw new InputException("Name the file to write, as in -o figure.png.");
        }
        Path file = Cli.path(output);
        refuseClashes(file);

        if (!slides && !hasExtension(file, "html?")) {
            return renderScene(file, format(file), terminal);
        }
        Lesson lesson = problem.lesson(terminal, scene -> slip.applyTo(scene, problem, terminal));
        terminal.inputs().checkOutputs(List.of(file));
        LessonExport export = new LessonExport(figure.applyTo(lesson, terminal), figure.palette());
        if (slides) {
            export.writeSlides(file).forEach(terminal::notice);
        } else {
            if (export.recordsOnTwoThreads()) {
                // Left alone, the compiler would take one of two cores, for drawing code that is done before it is.
                OptimisingCompiler.keepFor(List.of("searchlight/model/", "com/carrotsearch/"));
            }
            (practice ? export.writePracticePage(file) : export.writeWebPage(file)).forEach(terminal::notice);
        }
        return ExitStatus.DONE;
    }

    private ExitStatus renderScene(Path file, ExportFormat format, Terminal terminal) {
        Scene scene = figure.applyTo(slip.applyTo(problem.scene(terminal, false), problem, terminal));
        terminal.inputs().checkOutputs(format.files(file));
        if (!format.isPicture() && !scene.comparedRuns().isEmpty()) {
            if (figure.compare != null) {
                throw new InputException("A comparison is a picture. End its name in .png, .svg, .pdf, .gif or .html.");
            }
            terminal.notice("A table shows one run, so this is the scene's own and not its comparison.");
            scene = scene.withStaging(Staging.NONE);
        }
        Optional<String> missing = Solution.missingEnd(scene);
        if (!format.isStill()) {
            ProblemOptions.requireEnd(missing, scene.puzzle());
        }
        FigureStyle look = figure.look(scene, format);
        if (scene.comparedRuns().isEmpty()) {
            problem.settings.noteIdle(scene, terminal);
        }
        figure.noteIdle(scene, terminal);

        SideBySide runs = SideBySide.of(scene, Solution::of);
        List<Solution> solutions = runs.runs().stream().map(RunResult::solution).toList();
        solutions.stream()
                .filter(solution -> solution.run() == null && missing.isEmpty())
                .findFirst()
                .ifPresent(refused -> {
                    throw new InputException(refused.refusal());
                });
        if (scene.step() > runs.end()) {
            throw new InputException(
                    "There is no step " + scene.step() + ". This run has steps 0 to " + runs.end() + ".");
        }
        new ExportJob(scene, runs, look).write(format, file).forEach(terminal::notice);
        if (missing.isPresent()) {
            terminal.notice("The problem has no " + missing.get() + ", so it is drawn with no search.");
            return ExitStatus.DONE;
        }
        solutions.stream()
                .filter(solution -> solution.plan() == null && status(solution) != Status.FOUND)
                .map(OutcomeSentence::sentence)
                .distinct()
                .forEach(terminal::notice);
        return ExitStatus.of(solutions.stream()
                .map(RenderCommand::status)
                .min(Comparator.naturalOrder())
                .orElseThrow());
    }

    private static Status status(Solution solution) {
        return requireNonNull(solution.run()).status();
    }

    private void refuseClashes(Path file) {
        if (worksheet && slides) {
            throw new InputException("Choose one of --slides and --worksheet.");
        }
        if (practice) {
            requireWebPage(file);
        }
        if ((worksheet || slides) && !hasExtension(file, "pdf")) {
            throw new InputException(
                    worksheet
                            ? "A worksheet is a PDF. End its name in .pdf."
                            : "Slides are a PDF. End their name in .pdf.");
        }
        if (!worksheet && part != null) {
            throw new InputException("Only a worksheet has parts. Add --worksheet.");
        }
    }

    static void requireWebPage(Path file) {
        if (!hasExtension(file, "html?")) {
            throw new InputException("Practice is a web page. End its name in .html.");
        }
    }

    private static boolean hasExtension(Path file, String pattern) {
        return file.toString().matches("(?is).*\\." + pattern);
    }

    private ExportFormat format(Path file) {
        if (part == null) {
            return worksheet ? ExportFormat.WORKSHEET : ExportFormat.of(file, LessonExport.WEB_PAGE_EXTENSION);
        }
        return switch (part.toLowerCase(Locale.ROOT)) {
            case "questions" -> ExportFormat.QUESTIONS;
            case "key" -> ExportFormat.ANSWER_KEY;
            case "both" -> ExportFormat.QUESTIONS_WITH_KEY;
            default ->
                throw new InputException("There is no part " + Words.quote(part) + ". Choose questions, key or both.");
        };
    }
}
