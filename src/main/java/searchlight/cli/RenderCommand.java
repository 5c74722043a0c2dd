package searchlight.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import searchlight.controller.narration.OutcomeSentence;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.scene.Scene;
import searchlight.model.search.Run;
import searchlight.model.search.Status;
import searchlight.view.export.ExportFormat;
import searchlight.view.export.ExportJob;
import searchlight.view.export.FigureStyle;

/** Writes a picture, an animation, a step table or a worksheet. */
@CommandLine.Command
final class RenderCommand extends Subcommand {
    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "A picture (.png .svg .pdf), an animation (.gif) or a step table (.csv .md .tex).")
    @Nullable
    String output;

    @CommandLine.Option(names = "--worksheet", description = "Make the .pdf an exercise with its answer key.")
    boolean worksheet;

    @CommandLine.Option(
            names = "--part",
            paramLabel = "PART",
            description = "Of a worksheet: questions, key, or both (the default).")
    @Nullable
    String part;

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
        ExportFormat format = format(file);
        Scene scene = figure.applyTo(slip.applyTo(problem.scene(terminal, false), problem, terminal));
        Optional<String> missing = Solution.missingEnd(scene);
        if (missing.isPresent() && !format.isStill()) {
            throw ProblemOptions.missing(missing.get(), scene.puzzle());
        }
        FigureStyle look = figure.look(scene, format);
        problem.settings.noteIdle(scene, terminal);
        figure.noteIdle(scene, terminal);
        Solution solution = Solution.of(scene);
        Run run = solution.run();
        if (run == null && missing.isEmpty()) {
            throw new InputException(solution.obstacle());
        }
        int last = new Timeline(solution).end();
        if (scene.step() > last) {
            throw new InputException("There is no step " + scene.step() + ". This run has steps 0 to " + last + ".");
        }
        new ExportJob(solution, look).write(format, file).forEach(terminal::notice);
        if (run == null) {
            terminal.notice("The problem has no " + missing.orElseThrow() + ", so it is drawn with no search.");
        } else if (run.plan() == null && run.status() != Status.FOUND) {
            terminal.notice(OutcomeSentence.sentence(solution));
        }
        return run == null ? ExitStatus.DONE : ExitStatus.of(run.status());
    }

    private ExportFormat format(Path file) {
        ExportFormat named = ExportFormat.of(file);
        if (worksheet && named != ExportFormat.PDF) {
            throw new InputException("A worksheet is a PDF. End its name in .pdf.");
        }
        if (!worksheet && part != null) {
            throw new InputException("Only a worksheet has parts. Add --worksheet.");
        }
        if (part == null) {
            return worksheet ? ExportFormat.WORKSHEET : named;
        }
        return switch (part.toLowerCase(Locale.ROOT)) {
            case "questions" -> ExportFormat.QUESTIONS;
            case "key" -> ExportFormat.ANSWER_KEY;
            case "both" -> ExportFormat.WORKSHEET;
            default ->
                throw new InputException("There is no part " + Words.quote(part) + ". Choose questions, key or both.");
        };
    }
}
