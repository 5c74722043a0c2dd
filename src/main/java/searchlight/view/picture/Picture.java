package searchlight.view.picture;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;

/** One way of drawing frames, and of telling what lies under the pointer. An instance may cache, so it serves one view. */
public interface Picture {
    void draw(Pen pen, Viewport viewport, Frame frame);

    /**
     * What the marks mean. The list should not change from step to step, or the picture would jump: hide a key with
     * {@link LegendKey#when} instead.
     */
    List<LegendKey> legend(Frame frame);

    /** Lets it do slow work away from the window, saying meanwhile that it is not ready. Exports do not call this, and wait. */
    default void prepareOn(BackgroundRunner runner, Runnable whenReady) {}

    /**
     * From now on, edits leave every place where it was last drawn. Only a picture that fits itself to what is edited, as a
     * graph does to its vertices, has anything to do.
     */
    default void holdStill() {}

    /** Ends {@link #holdStill}, so that the picture is fitted afresh. */
    default void letGo() {}

    /** Whether {@link #letGo} would move it. */
    default boolean isHeldOffFit(Frame frame) {
        return false;
    }

    /** The width that it needs, as a multiple of its height. With width to spare, the legend goes beside it. */
    default double aspect(Frame frame) {
        return Double.POSITIVE_INFINITY;
    }

    /** The layers that this picture can draw for the scene, in the order to offer them. */
    default List<Layer> layers(Scene scene) {
        return scene.task().layers();
    }

    /** Whether it writes numbers, such as g and h, even with no heatmap. */
    default boolean hasNumbersOfItsOwn() {
        return false;
    }

    /** What is under the spot: a place, a node, or {@link Focus#NONE}. */
    Focus pick(Viewport viewport, Frame frame, Spot spot);

    /** Where a place is drawn, if it is in view. */
    Optional<Spot> locate(Viewport viewport, Frame frame, int place);

    /** Where a node is, in view or not, in a picture that draws nodes. Empty if it is folded away or yet to come. */
    default Optional<Spot> locateNode(Viewport viewport, Frame frame, int node) {
        return Optional.empty();
    }

    /** The room that each place in view takes up, for marks drawn over it. It is asked of thousands of places. */
    IntFunction<Optional<Box>> outlines(Viewport viewport, Frame frame);

    /** Where a small mark on each place goes: by default in its lower right corner, clear of its number. */
    default IntFunction<List<Box>> markRooms(Viewport viewport, Frame frame) {
        IntFunction<Optional<Box>> outlines = outlines(viewport, frame);
        return place -> outlines.apply(place).stream()
                .map(box -> {
                    double size = HeuristicFaultMarks.markSize(viewport, box);
                    return Box.around(
                            Math.max(box.centreX(), box.right() - size * 0.7),
                            Math.max(box.centreY(), box.bottom() - size * 0.7),
                            size,
                            size);
                })
                .toList();
    }

    /** The places that may be in view, thinned evenly to about this many. */
    default IntStream placesInView(Viewport viewport, Frame frame, int most) {
        int count = frame.puzzle().places().placeCount();
        double zoom = Math.max(1, viewport.camera().zoom());
        int stride = (int) Math.ceil(count / (most * zoom * zoom));
        return IntStream.iterate(0, place -> place < count, place -> place + stride);
    }

    /** Where the keyboard's cursor goes from a focus, or from none, on a step of (dx, dy) across the screen. */
    Focus beside(Viewport viewport, Frame frame, Focus from, int dx, int dy);

    /** The quantities that its heatmap can show. */
    default List<Heat> heats(Scene scene) {
        return scene.task().heats();
    }

    /** The camera that shows the scene best. */
    default Camera defaultCamera(Scene scene) {
        return Camera.FIT;
    }

    /**
     * Whether it means the same with light and dark swapped, so that a dark copy need not be drawn. Walls and heatmaps do
     * not, since they are told by how dark they are.
     */
    default boolean canBeInverted(Frame frame) {
        return false;
    }

    /** Where the whole picture lies, in view or not. A saved camera names its centre as a share of this. */
    default Box extent(Viewport viewport, Frame frame) {
        Box area = viewport.area();
        Camera camera = viewport.camera();
        return Box.around(
                area.centreX() + camera.panX(),
                area.centreY() + camera.panY(),
                area.width() * camera.zoom(),
                area.height() * camera.zoom());
    }

    /** The viewport's camera, or a near one if that would lose sight of whoever walks the plan. */
    default Camera following(Viewport viewport, Frame frame) {
        return viewport.camera();
    }

    /** A camera that has the place in view, for when the keyboard's cursor has gone out of sight. */
    default Camera revealing(Viewport viewport, Frame frame, int place) {
        return defaultCamera(frame.scene());
    }

    /** The camera after the background is dragged. Flat pictures pan. */
    default Camera dragged(Camera camera, double dx, double dy) {
        return camera.panned(dx, dy);
    }

    /** The camera after zooming about a spot. */
    default Camera zoomed(Viewport viewport, Frame frame, double factor, Spot about) {
        return viewport.camera().zoomed(factor, about, viewport.area());
    }

    /** A camera that has the node in view, for pictures that draw nodes. */
    default Camera revealingNode(Viewport viewport, Frame frame, int node) {
        return viewport.camera();
    }
}
