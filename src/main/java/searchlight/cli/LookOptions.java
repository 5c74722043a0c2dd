package searchlight.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;
import searchlight.view.draw.Box;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Viewport;
import searchlight.view.export.ExportFormat;
import searchlight.view.export.FigureStyle;
import searchlight.view.export.SceneTitle;
import searchlight.view.picture.catalog.Pictures;

/** The options that say what a figure shows, and how. */
final class LookOptions {
    private static final int SMALLEST_SIDE = 100;
    private static final int LARGEST_SIDE = 10_000;

    @CommandLine.Option(
            names = "--step",
            paramLabel = "N",
            description = "Of the search, then of the plan. By default, the finished search.")
    @Nullable
    String step;

    @CommandLine.Option(
            names = "--layers",
            paramLabel = "LIST",
            completionCandidates = Layers.class,
            description = "With commas between: ${COMPLETION-CANDIDATES}; or none.")
    @Nullable
    String layers;

    @CommandLine.Option(
            names = "--heatmap",
            paramLabel = "WHAT",
            description = "Show a heatmap of value, h, error, g, f or order.")
    @Nullable
    String heat;

    @CommandLine.Option(
            names = "--view",
            paramLabel = "VIEW",
            description = "map, net, map-and-net, tree, pruned-tree.")
    @Nullable
    String view;

    @CommandLine.Option(names = "--task", paramLabel = "TASK", description = "search, wavefront, recursive.")
    @Nullable
    String task;

    @CommandLine.Option(
            names = "--compare",
            paramLabel = "LIST",
            description = "Algorithms to show side by side, such as bfs,greedy.")
    @Nullable
    String compare;

    @CommandLine.Option(names = "--title", paramLabel = "TEXT", description = "In place of the scene's. '' for none.")
    @Nullable
    String title;

    @CommandLine.Option(names = "--theme", paramLabel = "NAME", description = "light, dark, high-contrast, greyscale.")
    String theme = Palette.LIGHT.id();

    @CommandLine.Option(
            names = {"--greyscale", "--grayscale"},
            description = "For print. The same as --theme greyscale.")
    boolean greyscale;

    @CommandLine.Option(
            names = "--size",
            paramLabel = "WxH",
            description = "Exactly this size, such as 1280x720. By default, the size of what is drawn.")
    @Nullable
    String size;

    @CommandLine.Option(
            names = "--scale",
            paramLabel = "N",
            description = "Pixels to a unit of size (default 2 for a PNG with no --size, else 1).")
    @Nullable
    String scale;

    @CommandLine.Option(names = "--text-scale", paramLabel = "N", description = "The size of labels (default 1.2).")
    @Nullable
    String textScale;

    @CommandLine.Option(names = "--no-legend", description = "Leave the legend out.")
    boolean noLegend;

    Scene applyTo(Scene scene) {
        Scene changed = restyled(scene.withStep(Scene.END));
        return changed.withText(requireNonNullElse(title, SceneTitle.ofFigure(changed)), scene.notes());
    }

    /** Each scene opens where the lesson says, unless a step is given. */
    Lesson applyTo(Lesson lesson, Terminal terminal) {
        if (size != null || scale != null || textScale != null || noLegend) {
            terminal.notice(
                    "A web page and slides have their own layout, so --size, --scale, --text-scale and --no-legend have no effect.");
        }
        return lesson.withTitle(requireNonNullElse(title, lesson.title()))
                .withScenes(lesson.scenes().stream().map(this::restyled).toList());
    }

    private Scene restyled(Scene scene) {
        Scene changed = step == null ? scene : scene.with(Scene.STEP, step);
        changed = compare == null ? changed : compared(changed, compare);
        changed = task == null ? changed : changed.with(Scene.TASK, task);
        changed = layers == null ? changed : changed.with(Scene.LAYERS, layers);
        if (heat != null) {
            changed = changed.withDisplay(changed.display().with(Layer.HEATMAP, true))
                    .with(Scene.HEAT, heat);
        }
        if (view != null) {
            changed = changed.with(
                    Scene.VIEW,
                    Named.parse("view", Pictures.views(scene.puzzle()), view).id());
        }
        return changed;
    }

    private static Scene compared(Scene scene, String algorithms) {
        List<Scene> runs = Stream.of(algorithms.strip().split("\\s*[,\\s]\\s*", -1))
                .map(algorithm -> scene.with(Setting.ALGORITHM.id(), algorithm))
                .toList();
        if (runs.size() < Staging.FEWEST_RUNS || runs.size() > Staging.MOST_RUNS) {
            throw new InputException("Compare " + Staging.FEWEST_RUNS + " to " + Staging.MOST_RUNS
                    + " algorithms, as in --compare bfs,greedy.");
        }
        return scene.comparing(runs);
    }

    Palette palette() {
        return greyscale ? Palette.PRINT : Named.parse("theme", Palette.values(), theme);
    }

    /** Says which of the layers asked for the picture does not have. */
    void noteIdle(Scene scene, Terminal terminal) {
        List<Layer> offered = Pictures.create(scene).layers(scene);
        Stream.of(Layer.values())
                .filter(layer -> layers != null || (heat != null && layer == Layer.HEATMAP))
                .filter(layer -> scene.display().shows(layer) && !offered.contains(layer) && layer != Layer.OFFENDERS)
                .forEach(layer -> terminal.notice("This picture has no layer " + Words.quote(layer.id()) + "."));
    }

    FigureStyle look(Scene scene, ExportFormat format) {
        Palette palette = palette();
        Viewport usual = FigureStyle.of(scene, palette).room();
        double pixels = size != null && format == ExportFormat.PNG ? 1 : format.usualPixelScale();
        Viewport room = new Viewport(
                size == null ? usual.area() : area(size),
                usual.camera(),
                textScale == null
                        ? usual.textScale()
                        : Numbers.decimal("The text scale", textScale, 0.5, 4).doubleValue(),
                scale == null
                        ? pixels
                        : Numbers.decimal("The scale", scale, 0.25, 16).doubleValue());
        return new FigureStyle(palette, room, size == null, !noLegend);
    }

    private static Box area(String size) {
        String[] sides = size.split("[xX×]", -1);
        if (sides.length != 2) {
            throw new InputException(Words.quote(size) + " is not a size. Write it as 1280x720.");
        }
        return new Box(
                0,
                0,
                Numbers.whole("The width", sides[0], SMALLEST_SIDE, LARGEST_SIDE),
                Numbers.whole("The height", sides[1], SMALLEST_SIDE, LARGEST_SIDE));
    }

    static final class Layers implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(Layer.values()).map(Layer::id).iterator();
        }
    }
}
