package searchlight.view.picture.catalog;

import java.util.Comparator;
import java.util.stream.IntStream;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Box;

/**
 * The rows and columns in which a comparison's runs stand. They follow from the shape of the scene's picture and not from the
 * room, so the window, a slide, a preview and the web page all show the same arrangement.
 *
 * @param aspect a picture's width over its height
 */
public record RunGrid(int runs, int columns, double aspect) {
    /** The room that the arrangement is chosen for, which is about what a projector gives, and the height of a run's heading. */
    private static final Box USUAL_ROOM = new Box(0, 0, 1000, 520);

    private static final double HEADING = 45;

    /** For a picture that stretches to fill any room. */
    private static final double USUAL_ASPECT = 1.4;

    public static RunGrid of(Scene scene, int runs) {
        // The path is switched off, so that a list of moves beside the map does not count as part of its shape.
        Frame bare =
                Frame.opening(Solution.pending(scene.withDisplay(scene.display().with(Layer.PATH, false))));
        double aspect = Pictures.create(scene).aspect(bare);
        return of(runs, Double.isFinite(aspect) ? aspect : USUAL_ASPECT);
    }

    /** The arrangement that draws pictures of this shape largest. */
    public static RunGrid of(int runs, double aspect) {
        return IntStream.of(runs, Math.min(runs, 2), 1)
                .mapToObj(columns -> new RunGrid(runs, columns, aspect))
                .max(Comparator.comparingDouble(grid -> grid.pictureWidth(USUAL_ROOM, HEADING)))
                .orElseThrow();
    }

    public int rows() {
        return (runs + columns - 1) / columns;
    }

    public int row(int run) {
        return run / columns;
    }

    public int column(int run) {
        return run % columns;
    }

    /** A run's part of the room. All are the same size. */
    public Box cell(Box room, int run) {
        double width = Math.floor(room.width() / columns);
        double height = Math.floor(room.height() / rows());
        return new Box(room.x() + column(run) * width, room.y() + row(run) * height, width, height);
    }

    /** How wide each picture comes out in the room, under a heading of this height. */
    public double pictureWidth(Box room, double heading) {
        Box cell = cell(room, 0);
        return Math.min(cell.width(), (cell.height() - heading) * aspect);
    }
}
