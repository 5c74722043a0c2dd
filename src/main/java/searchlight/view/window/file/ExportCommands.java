package searchlight.view.window.file;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import searchlight.controller.compare.Comparison;
import searchlight.controller.compare.RunResult;
import searchlight.controller.compare.SideBySide;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Job;
import searchlight.controller.solve.Solution;
import searchlight.model.run.RunTrait;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Viewport;
import searchlight.view.export.ExportFormat;
import searchlight.view.export.ExportJob;
import searchlight.view.export.FigureStyle;
import searchlight.view.export.SceneTitle;
import searchlight.view.export.lesson.LessonExport;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.ProgressStrip;
import searchlight.view.window.shell.Shell;

/** File > Export, and copying the picture. */
public final class ExportCommands {
    private static final String GREYSCALE = "export-greyscale";

    private final Shell shell;
    private final ProgressStrip bar;

    private ExportCommands(Shell shell) {
        this.shell = shell;
        bar = shell.progressStrip();
    }

    public static void install(Shell shell) {
        ExportCommands exports = new ExportCommands(shell);

        shell.commands()
                .add(
                        shell,
                        Commands.Heading.FILE,
                        new Command("Copy the picture", exports::copy)
                                .key("Shortcut+Shift+C")
                                .enabledWhen(exports::canExport));
        List<Command> ofLesson = List.of(
                exports.lessonCommand(
                        "Lesson as a web page", LessonExport.WEB_PAGE_EXTENSION, LessonExport::writeWebPage),
                exports.lessonCommand(
                        "Practice as a web page", LessonExport.WEB_PAGE_EXTENSION, LessonExport::writePracticePage),
                exports.lessonCommand("Lesson as slides", ExportFormat.PDF.extension(), LessonExport::writeSlides));
        List<Command> group = new ArrayList<>(Stream.of(ExportFormat.values())
                .filter(format -> format.compareTo(ExportFormat.WORKSHEET) <= 0)
                .map(exports::command)
                .toList());
        group.addAll(0, ofLesson);
        group.add(new Command(
                        "In print greyscale",
                        () -> shell.preferences().put(GREYSCALE, Boolean.toString(!exports.isGrey())))
                .tickedWhen(exports::isGrey));
        Menu menu = shell.commands().addSubmenu(shell, Commands.Heading.FILE, "Export", group);
        menu.getItems().add(group.size() - 1, new SeparatorMenuItem());
        menu.getItems().add(ofLesson.size() + ExportFormat.CSV.ordinal(), new SeparatorMenuItem());
        menu.getItems().add(ofLesson.size(), new SeparatorMenuItem());
    }

    private Command lessonCommand(String label, String extension, BiFunction<LessonExport, Path, List<String>> writer) {
        return new Command(label + "…", () -> {
                    shell.workbench().playback().pause();
                    LessonExport export = new LessonExport(shell.document().lesson(), palette());
                    shell.chooser()
                            .toSave("Export", label, extension)
                            .ifPresent(file -> write(export, List.of(file), () -> writer.apply(export, file)));
                })
                .enabledWhen(bar::isIdle);
    }

    private Command command(ExportFormat format) {
        return new Command(format.label() + "…", () -> export(format))
                .enabledWhen(() -> canExport()
                        && (comparison().isPresent()
                                ? format.isPicture()
                                : format.isStill()
                                        || (shell.workbench().solution().run() != null
                                                && (format.isPicture()
                                                        || shell.document()
                                                                .scene()
                                                                .has(RunTrait.TREE)))));
    }

    private boolean canExport() {
        return bar.isIdle()
                && comparison()
                        .map(runs -> !runs.isBusy())
                        .orElse(shell.workbench().driver().isEmpty());
    }

    private Optional<Comparison> comparison() {
        return shell.workbench().driver().filter(Comparison.class::isInstance).map(Comparison.class::cast);
    }

    private void export(ExportFormat format) {
        shell.workbench().playback().pause();
        ExportJob job = job(format);
        shell.chooser().toSave("Export", format.label(), format.extension()).ifPresent(file -> {
            List<Path> files = format.files(file);
            Runnable writing = () -> write(job, files, () -> job.write(format, file));
            // The system's dialog has asked only about the file that was named.
            files.stream()
                    .skip(1)
                    .filter(Files::exists)
                    .findFirst()
                    .ifPresentOrElse(
                            key -> Dialogs.confirm(
                                    shell, "The key goes in " + key + ", which already exists.", "Replace", writing),
                            writing);
        });
    }

    private void write(Job job, List<Path> files, Supplier<List<String>> writing) {
        bar.start(
                "Exporting " + files.get(0).getFileName(),
                job,
                () -> {
                    shell.inputs().checkOutputs(files);
                    return writing.get();
                },
                notices -> shell.banner().notice(("Saved " + files.get(0) + ". " + String.join(" ", notices)).strip()));
    }

    private void copy() {
        ExportJob job = job(ExportFormat.PNG);
        bar.start("Copying the picture", job, () -> converted(job.image()), image -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
            shell.banner().notice("The picture is on the clipboard.");
        });
    }

    private ExportJob job(ExportFormat format) {
        Solution solution = shell.workbench().solution();
        Scene scene = solution.scene().withStep(shell.workbench().playback().position());
        Camera camera = shell.picture().camera();
        FigureStyle usual = FigureStyle.of(scene, palette());
        Optional<Comparison> comparison = comparison();
        if (comparison.isPresent()) {
            // Timelines have a cursor each, so the export needs its own.
            List<RunResult> runs = comparison.get().sideBySide().runs().stream()
                    .map(run -> new RunResult(run.solution(), new Timeline(run.solution()), run.totals()))
                    .toList();
            Viewport room =
                    new Viewport(usual.room().area(), camera, usual.room().textScale(), format.usualPixelScale());
            return new ExportJob(
                    shell.document().scene().withStep(scene.step()),
                    new SideBySide(runs),
                    new FigureStyle(usual.palette(), room, true, true));
        }
        Camera defaultView = usual.room().camera();
        // A pan is in pixels, so only the window's own room shows the part that the user chose.
        boolean moved = !camera.facing(defaultView.yaw(), defaultView.pitch()).equals(defaultView);
        Viewport basis = moved ? shell.picture().viewport() : usual.room();
        Viewport room = new Viewport(basis.area(), camera, basis.textScale(), format.usualPixelScale());
        return new ExportJob(
                solution.withScene(scene.withText(SceneTitle.ofFigure(scene), scene.notes())),
                new FigureStyle(usual.palette(), room, true, true));
    }

    private Palette palette() {
        return isGrey() ? Palette.PRINT : shell.appearance().palette();
    }

    private boolean isGrey() {
        return Boolean.parseBoolean(shell.preferences().text(GREYSCALE, "false"));
    }

    private static Image converted(BufferedImage picture) {
        int width = picture.getWidth();
        int height = picture.getHeight();
        WritableImage image = new WritableImage(width, height);
        int[] pixels = picture.getRGB(0, 0, width, height, null, 0, width);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return image;
    }
}
