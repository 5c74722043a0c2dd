package searchlight.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import searchlight.format.exercise.ExerciseFolder;
import searchlight.format.exercise.RosterReader;
import searchlight.model.exercise.ExerciseKind;
import searchlight.model.exercise.ExerciseRequest;
import searchlight.model.exercise.FreshProblem;
import searchlight.model.exercise.Roster;
import searchlight.model.exercise.Seed;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Lesson;
import searchlight.view.draw.Palette;
import searchlight.view.export.exercise.ExerciseSet;
import searchlight.view.export.lesson.LessonExport;

/** Invents an exercise set, and writes its questions, its key and its variants. */
@CommandLine.Command
final class ExerciseCommand extends Subcommand {
    private static final int REPORTS = 5;

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            description = "Where to write the set.")
    @Nullable
    String output;

    @CommandLine.Option(names = "--kind", paramLabel = "KIND", description = "graph (the default), grid or cube.")
    String kind = ExerciseKind.GRAPH.id();

    @CommandLine.Option(
            names = "--count",
            paramLabel = "N",
            description = "How many variants (default 30, or one for each student).")
    @Nullable
    String count;

    @CommandLine.Option(
            names = "--roster",
            paramLabel = "FILE",
            description = "A list of the class, for a named page each.")
    @Nullable
    String roster;

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same set (default: a fresh one, which is kept with the key).")
    @Nullable
    String seed;

    @CommandLine.Option(
            names = "--parts",
            paramLabel = "LIST",
            description = "Algorithms (default dfs,bfs,ucs,greedy,astar; on a cube bfs,greedy,astar).")
    @Nullable
    String parts;

    @CommandLine.Option(
            names = "--needs",
            paramLabel = "LIST",
            arity = "1..*",
            description =
                    "What each variant must have: tie, cheaper-route, greedy-wrong, early-goal, inconsistent, overestimate.")
    List<String> needs = new ArrayList<>();

    @CommandLine.Option(names = "--title", paramLabel = "TEXT", description = "For the top of each page.")
    String title = ExerciseSet.USUAL_TITLE;

    @CommandLine.Option(
            names = {"--overwrite", "--force"},
            description = "Replace a set that is in the folder.")
    boolean overwrite;

    @CommandLine.Option(
            names = "--practice",
            description = "Write a web page (-o PAGE.html) of fresh problems, which marks each step itself.")
    boolean practice;

    @CommandLine.Mixin
    SettingOptions settings = new SettingOptions();

    private int reported;

    @Override
    ExitStatus run(Terminal terminal) {
        if (output == null) {
            throw new InputException(
                    practice
                            ? "Name the page to write, as in -o practice.html."
                            : "Name the folder to write, as in -o quiz.");
        }
        if (settings.isGiven(Setting.ALGORITHM.id())) {
            throw new InputException("Name the algorithms with --parts, as in --parts bfs,astar.");
        }
        ExerciseKind chosen = Named.parse("kind of exercise", ExerciseKind.values(), kind);
        if (practice && roster != null) {
            throw new InputException("A practice page is the same for everyone. Leave --roster out.");
        }
        Roster students = roster == null ? Roster.NONE : RosterReader.read(Cli.path(roster));
        ExerciseRequest request = ExerciseRequest.parse(
                settings.applyTo(chosen.blank()),
                count == null ? Integer.toString(students.usualCount()) : count,
                seed == null || practice ? Seed.fresh().toString() : seed,
                parts == null ? chosen.usualParts() : parts,
                String.join(",", needs));
        if (practice) {
            writePractice(request, Cli.path(output), terminal);
            return ExitStatus.DONE;
        }
        ExerciseFolder folder = new ExerciseFolder(Cli.path(output));
        if (!overwrite && !folder.files().isEmpty()) {
            throw new InputException(
                    output + " already holds an exercise set. Choose another folder, or add --overwrite.");
        }
        if (roster != null) {
            terminal.inputs().add(List.of(Cli.path(roster)));
            terminal.inputs().checkOutputs(folder.outputs());
            terminal.print("Read: " + students.summary() + ".");
        }
        new ExerciseSet(request, title, students)
                .write(folder, share -> report(share, terminal))
                .forEach(terminal::print);
        return ExitStatus.DONE;
    }

    /** A seed is never used, since the page would give away the marked set that has it. */
    private void writePractice(ExerciseRequest request, Path file, Terminal terminal) {
        RenderCommand.requireWebPage(file);
        terminal.inputs().checkOutputs(List.of(file));
        if (seed != null) {
            terminal.notice("--seed is not used: practice problems are always fresh, so they give no marked set away.");
        }
        Lesson problems = FreshProblem.series(request, title.equals(ExerciseSet.USUAL_TITLE) ? "Practice" : title);
        new LessonExport(problems, Palette.LIGHT).writeDrillPage(file).forEach(terminal::notice);
    }

    private void report(double share, Terminal terminal) {
        if ((int) (share * REPORTS) > reported) {
            reported = (int) (share * REPORTS);
            terminal.notice(100 * reported / REPORTS + "% done");
        }
    }
}
