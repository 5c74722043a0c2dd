package searchlight.benchmark;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ToggleButton;
import searchlight.controller.Workbench;
import searchlight.controller.document.Examples;
import searchlight.controller.edit.MapEdits;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridGenerator;
import searchlight.model.grid.MoveOrder;
import searchlight.model.grid.OnGrid;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.view.draw.Camera;
import searchlight.view.window.shell.PicturePane;

/** Seeking, playing, panning, zooming, turning and dragging in the real window, drawn in software. */
final class WindowTimes {
    private static final int FRAMES = 400;
    private static final int FRONTIER_STEP = 70_000;
    private static final int TRIALS = 60;
    private static final int MAPS = 800;
    private static final int MAPS_A_READING = 200;
    private static final double SMOOTH_MILLIS = 33;
    private static final String ALL_ON = "heatmap,numbers,explored,frontier,path";

    private final WindowDriver window;
    private final Inputs inputs;
    private final Workbench workbench;
    private final PicturePane pane;

    private WindowTimes(Inputs inputs) throws IOException {
        this.inputs = inputs;
        window = new WindowDriver();
        workbench = window.shell().workbench();
        pane = window.shell().picture();
    }

    public static void main(String[] arguments) throws IOException {
        if (!Measure.hasDisplay()) {
            Measure.print("Skipped: there is no display. Run it under xvfb-run.");
            return;
        }
        int status = 1;
        try {
            WindowTimes times = new WindowTimes(Inputs.of(arguments[0]));
            times.openMany();
            times.drag();
            times.playPanAndZoom();
            times.turn();
            times.seek();
            times.panTree();
            times.scrollFrontiers();
            status = 0;
        } finally {
            Platform.exit();
        }
        System.exit(status);
    }

    private void seek() {
        window.open(Inputs.generated(GridGenerator.ROOMS, 1180).with("algorithm", "ucs"));
        int end = workbench.playback().searchEnd();
        Random random = new Random(1);
        List<Double> times = IntStream.range(0, TRIALS)
                .map(trial -> trial % 3 == 0 ? random.nextInt(end) : trial % 3 == 1 ? 0 : end)
                .mapToObj(
                        position -> window.untilDrawn(() -> workbench.playback().seek(position)))
                .toList();
        latency(String.format(Locale.ROOT, "Seek in %,d expansions", end), times);
    }

    /** Of the run that {@link #seek} leaves open. */
    private void panTree() {
        window.untilDrawn(() -> workbench.playback().seek(workbench.playback().searchEnd()));
        longestHold("Open its pruned tree", () -> workbench.set("view", "pruned-tree"));
        longestHold("Open its whole tree", () -> workbench.set("view", "tree"));
        smoothness("Pan that tree", frame -> pane.setCamera(pane.camera().panned(frame / 40 % 2 == 0 ? 5 : -5, 0)));
        smoothness("Step back through that tree", frame -> workbench.playback().step(-1));
    }

    private void scrollFrontiers() {
        Grid grid = GridGenerator.OBSTACLES.generate(40, 40, 1);
        int[] open = grid.openCells().toArray();
        List<Integer> tokens = new Random(1)
                .ints(0, open.length)
                .distinct()
                .limit(6)
                .mapToObj(index -> open[index])
                .toList();
        Scene maze = Scene.of(new SensorlessPuzzle(grid, MoveOrder.DEFAULT, tokens, List.of(0)))
                .with("heuristic", "manhattan")
                .with("time", "3");
        for (String algorithm : List.of("bfs", "ucs", "astar")) {
            Measure.print("Six tokens, %s", algorithm);
            scrollFrontier(maze.with("algorithm", algorithm).withStep(FRONTIER_STEP));
        }
    }

    private void scrollFrontier(Scene scene) {
        window.open(scene);
        window.untilDrawn(() -> window.shell().side().setOpen(true));
        window.untilDrawn(() -> ((ToggleButton) find("#tab-frontier")).fire());
        int rows = workbench.frame().moment().cursor().frontierSize();
        ScrollBar bar = (ScrollBar) find("#frontier .scroll-bar");
        smoothness(
                String.format(Locale.ROOT, "  Scroll a frontier of %,d rows", rows),
                frame -> bar.setValue(bar.getMax() * (frame + 1) / FRAMES));
        smoothness(
                "  Step back with it scrolled to its end",
                frame -> workbench.playback().step(-1));
        window.untilDrawn(() -> bar.setValue(bar.getMax() / 2));
        smoothness(
                "  Step back with it at its middle",
                frame -> workbench.playback().step(-1));
        window.untilDrawn(() -> bar.setValue(0));
        smoothness("  Step with it at its top", frame -> workbench.playback().step(1));
    }

    private Node find(String selector) {
        return window.shell().stage().getScene().lookup(selector);
    }

    private void drag() {
        Scene scene = inputs.scene("Berlin_0_256.map", GridGenerator.ROOMS, 256).with("layers", ALL_ON);
        window.open(scene);
        int[] open = ((OnGrid) scene.puzzle()).grid().openCells().toArray();
        window.untilDrawn(
                () -> workbench.editor().press(scene.puzzle().places().goals().get(0)));
        List<Double> times = new Random(1)
                .ints(TRIALS, 0, open.length)
                .mapToObj(index -> window.untilDrawn(() -> workbench.editor().dragTo(open[index])))
                .toList();
        latency("Drag the goal on " + scene.title(), times);
    }

    private void playPanAndZoom() {
        Scene scene =
                inputs.scene("Berlin_0_1024.map", GridGenerator.ROOMS, 1024).with("layers", ALL_ON);
        window.open(scene);
        window.untilDrawn(() -> workbench.playback().seek(0));
        smoothness("Play " + scene.title(), frame -> {
            if (!workbench.playback().isPlaying()) {
                workbench.playback().play();
            }
        });
        window.untilDrawn(() -> workbench.playback().seek(workbench.playback().searchEnd()));
        smoothness(
                "Pan",
                frame -> pane.setCamera(
                        new Camera(2, 200 * Math.cos(frame / 20.0), 200 * Math.sin(frame / 20.0), 0, 0)));
        window.untilDrawn(pane::fit);
        smoothness(
                "Zoom, from the whole map to numbered cells",
                frame -> pane.zoom(
                        frame / 100 % 2 == 0 ? 1.05 : 1 / 1.05,
                        pane.viewport().area().centre()));
    }

    private void turn() {
        Scene cube = Examples.firstOf(CubePuzzle.KIND).lesson().scenes().get(0).withStep(Scene.END);
        for (String side : List.of("9", "200")) {
            window.open(cube.with(CubePuzzle.SIDE, side));
            smoothness(
                    "Turn the cube of side " + side,
                    frame -> pane.setCamera(pane.picture().dragged(pane.camera(), 5, Math.cos(frame / 30.0) * 3)));
        }
    }

    private void openMany() {
        List<Long> inUse = new ArrayList<>();
        for (int map = 1; map <= MAPS; map++) {
            Grid grid = GridGenerator.values()[map % GridGenerator.values().length].generate(128, 128, map);
            window.open(Scene.of(MapEdits.regenerated(MapEdits.blank(1, 1), grid))
                    .with("layers", ALL_ON)
                    .withStep(Scene.END));
            if (map % MAPS_A_READING == 0) {
                inUse.add(Measure.heapInUse());
            }
        }
        Measure.print(
                "Heap in use after each %d of %d maps: %s MB",
                MAPS_A_READING,
                MAPS,
                inUse.stream()
                        .map(bytes -> String.format(Locale.ROOT, "%.1f", bytes / 1e6))
                        .collect(joining(", ")));
    }

    private static void latency(String name, List<Double> times) {
        Measure.print(
                "%s, until drawn: median %.0f ms, 95%% within %.0f ms, slowest %.0f ms",
                name, Measure.median(times), Measure.percentile(times, 0.95), Collections.max(times));
    }

    /** The longest that the window goes without a frame, from the action until well after its answer is drawn. */
    private void longestHold(String name, Runnable action) {
        List<WindowDriver.Gap> gaps = window.frameGaps(FRAMES, frame -> {
            if (frame == 0) {
                action.run();
            }
        });
        Measure.print(
                "%s: longest hold %.0f ms; most processor time between frames %.0f ms",
                name,
                gaps.stream().mapToDouble(WindowDriver.Gap::elapsed).max().orElseThrow(),
                gaps.stream().mapToDouble(WindowDriver.Gap::busy).max().orElseThrow());
    }

    private void smoothness(String name, IntConsumer onFrame) {
        List<WindowDriver.Gap> frames = window.frameGaps(FRAMES, onFrame);
        List<Double> gaps = frames.stream().map(WindowDriver.Gap::elapsed).toList();
        double smooth = gaps.stream().filter(gap -> gap <= SMOOTH_MILLIS).count() * 100.0 / gaps.size();
        Measure.print(
                "%s: %.1f%% of frames within 33 ms; median %.0f ms, 95%% within %.0f ms, processor time %.0f ms",
                name,
                smooth,
                Measure.median(gaps),
                Measure.percentile(gaps, 0.95),
                Measure.percentile(frames.stream().map(WindowDriver.Gap::busy).toList(), 0.95));
    }
}
