package searchlight.view.window.lesson;

import java.util.List;
import javafx.scene.canvas.Canvas;
import searchlight.controller.compare.RunResult;
import searchlight.controller.compare.SideBySide;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.model.run.Budget;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.FramedPicture;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.picture.catalog.RunGrid;
import searchlight.view.window.canvas.CanvasSurface;

/** A small picture of a scene as it is framed, with a comparison's runs side by side. It has no legend or panel. */
final class ScenePreview extends Canvas {
    /** A preview's search is cut short, so that one slow scene does not hold up the rest. */
    private static final double MOST_SECONDS = 1;

    /** The width at which type has its usual size. */
    private static final double FULL_WIDTH = 640;

    private static final double LEAST_TEXT_SCALE = 0.45;

    private final CanvasSurface surface = new CanvasSurface(this);
    private List<Scene> scenes = List.of();
    private List<FramedPicture> pictures = List.of();

    /** For a worker's thread. */
    static SideBySide solve(Scene scene) {
        List<Scene> runs = scene.comparedRuns().isEmpty() ? List.of(scene) : scene.comparedRuns();
        return new SideBySide(runs.stream()
                .map(run -> Solution.of(run, Solution.pending(run), () -> Budget.ofSeconds(MOST_SECONDS), any -> {}))
                .map(RunResult::untotalled)
                .toList());
    }

    void show(SideBySide runs, double position, Palette palette) {
        show(runs.runs().stream().map(run -> runs.frame(run, position)).toList(), palette);
    }

    /** With no frames it is blank. */
    void show(List<Frame> frames, Palette palette) {
        List<Scene> wanted = frames.stream().map(Frame::scene).toList();
        if (!wanted.equals(scenes)) {
            scenes = wanted;
            pictures = wanted.stream().map(Pictures::framed).toList();
        }
        surface.begin();
        Pen pen = new Pen(surface, palette);

        for (int index = 0; index < frames.size(); index++) {
            Box area = RunGrid.of(wanted.get(0), frames.size()).cell(new Box(0, 0, getWidth(), getHeight()), index);
            double textScale = Math.max(LEAST_TEXT_SCALE, Math.min(1, area.width() / FULL_WIDTH));
            pictures.get(index)
                    .draw(
                            pen,
                            new Viewport(area, Camera.FIT, textScale, surface.pixelScale()),
                            frames.get(index),
                            List.of());
        }
    }

    /** Keeps the drawing, and lets go of the searches behind it. */
    void freeze() {
        scenes = List.of();
        pictures = List.of();
    }
}
