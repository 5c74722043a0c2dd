package searchlight.view.export;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import searchlight.controller.compare.RunResult;
import searchlight.controller.compare.SideBySide;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Job;
import searchlight.controller.solve.Solution;
import searchlight.format.save.AtomicFile;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;
import searchlight.view.export.surface.Bitmap;
import searchlight.view.export.surface.Pdf;
import searchlight.view.export.surface.Svg;
import searchlight.view.export.surface.Typeface;

/** One export: what to show and how. */
public final class ExportJob extends Job {
    private static final long MOST_PIXELS = 50_000_000;

    private final Scene scene;
    private final SideBySide runs;
    private final FigureStyle look;
    private final Typeface typeface = new Typeface();
    private final Set<String> notices = new LinkedHashSet<>();

    /** A still picture shows the step that the solution's scene names. */
    public ExportJob(Solution solution, FigureStyle look) {
        this(solution.scene(), new SideBySide(List.of(RunResult.untotalled(solution))), look);
    }

    /** Pictures show all the runs side by side, and tables the first alone. */
    public ExportJob(Scene scene, SideBySide runs, FigureStyle look) {
        this.scene = scene;
        this.runs = runs;
        this.look = look;
    }

    /**
     * Writes the whole file or leaves it as it was, and returns what the user should know, such as a limit that was met.
     *
     * @throws CancellationException once cancelled
     */
    public List<String> write(ExportFormat format, Path file) {
        if (format == ExportFormat.WORKSHEET) {
            write(ExportFormat.ANSWER_KEY, ExportFormat.keyBeside(file));
            notices.add("The key is in " + ExportFormat.keyBeside(file).getFileName() + ".");
        }
        AtomicFile.write(file, out -> {
            format.write(this, out);
            advance(1);
        });
        return Stream.concat(notices.stream(), typeface.complaint().stream()).toList();
    }

    /** The still picture, as pixels. */
    public BufferedImage image() {
        return bitmap().image();
    }

    Solution solution() {
        return runs.first().solution();
    }

    SideBySide runs() {
        return runs;
    }

    Scene scene() {
        return scene;
    }

    /** The scene's title, or failing that what it shows. */
    public String name() {
        return scene().title().isBlank() ? Words.capitalised(scene().puzzle().summary()) : scene().title();
    }

    Run requireRun() {
        Run run = solution().run();
        if (run == null) {
            throw new InputException(
                    "There is no search to export. " + solution().refusal());
        }
        return run;
    }

    public FigureStyle look() {
        return look;
    }

    Timeline timeline() {
        return runs.first().timeline();
    }

    public Typeface typeface() {
        return typeface;
    }

    private int position() {
        return scene.step() == Scene.END ? runs.searchEnd() : Math.min(scene.step(), runs.end());
    }

    TimedFigure figure(DoubleStream positions) {
        return TimedFigure.of(typeface, look, scene, runs, positions);
    }

    Bitmap bitmap() {
        TimedFigure figure = figure(DoubleStream.of(position()));
        Bitmap bitmap = new Bitmap(typeface, figure.page(), look.room().pixelScale(), MOST_PIXELS);
        figure.draw(bitmap, position());
        return bitmap;
    }

    void writeSvg(OutputStream out) throws IOException {
        TimedFigure figure = figure(DoubleStream.of(position()));
        Svg.write(
                name(),
                typeface,
                look.room().pixelScale(),
                figure.page(),
                surface -> figure.draw(surface, position()),
                out);
    }

    void writePdf(OutputStream out) throws IOException {
        TimedFigure figure = figure(DoubleStream.of(position()));
        Pdf.write(
                name(),
                typeface,
                look.room().pixelScale(),
                out,
                pdf -> pdf.addPage(figure.page(), surface -> figure.draw(surface, position())));
    }

    void notice(String sentence) {
        notices.add(sentence);
    }
}
