package searchlight.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import searchlight.controller.Solution;
import searchlight.model.option.InputException;
import searchlight.model.scene.Scene;
import searchlight.view.export.ExportFormat;
import searchlight.view.export.Job;
import searchlight.view.export.Look;

/** Writes a picture, an animation, a step table or a worksheet. */
@CommandLine.Command
final class RenderCommand extends Subcommand {
    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "A picture (.png .svg .pdf), an animation (.gif) or a step table (.csv .md .tex).")
    @Nullable
    String output;

    @CommandLine.Mixin
    LookOptions figure = new LookOptions();

    @CommandLine.Mixin
    ProblemOptions problem = new ProblemOptions();

    @Override
    Exit run(Terminal terminal) {
        if (output == null) {
            throw new InputException("Name the file to write, as in -o figure.png.");
        }
        Path file = Cli.path(output);
        ExportFormat format = ExportFormat.of(file);
        Scene scene = figure.applyTo(problem.scene(terminal, false));
        Look look = figure.look(scene, format);
        problem.settings.noteIdle(scene, terminal);
        figure.noteIdle(scene, terminal);
        Solution solution = Solution.of(scene);
        new Job(solution, look).write(format, file).forEach(terminal::notice);
        return Exit.DONE;
    }
}
