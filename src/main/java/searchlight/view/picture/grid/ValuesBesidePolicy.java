package searchlight.view.picture.grid;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.model.run.RunTrait;
import searchlight.model.scene.Display;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.scene.View;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.Picture;

/**
 * One grid twice: its table of values, and the policy that follows from them. The path is drawn with the
 * policy, so the table stays clear. Both share the camera, and a click on either is a click on the cell.
 */
public final class ValuesBesidePolicy implements Picture {
    private static final double TITLE_SIZE = 15;
    private static final double TITLE_LINES = 1.6;
    private static final Set<Layer> OPTIONAL_LAYERS = Set.of(Layer.EQUAL_ARROWS, Layer.PATH, Layer.CHEAPEST);

    /** {@code viewport} is the room under its title. */
    private record Half(String title, GridBoard board, Viewport viewport, Frame frame) {}

    private final GridBoard values;
    private final GridBoard policy;

    public ValuesBesidePolicy(Supplier<GridBoard> board) {
        values = board.get();
        policy = board.get();
    }

    @Override
    public void draw(Pen pen, Viewport viewport, Frame frame) {
        if (isQuestion(frame)) {
            values.draw(pen, ofValues(viewport, frame), frame);
            return;
        }
        double size = TITLE_SIZE * viewport.textScale();
        for (Half half : halves(viewport, frame)) {
            Box room = half.viewport().area();
            pen.surface().clipped(room, () -> half.board().draw(pen, half.viewport(), half.frame()));
            Box grid = half.board().extent(half.viewport().seenBy(Camera.FIT), half.frame());
            double top = viewport.camera().equals(Camera.FIT) ? Math.max(room.y(), grid.y() - size * 1.4) : room.y();
            pen.textWithin(
                    half.title(),
                    new Spot(grid.centreX(), top - size * 0.6),
                    Lettering.centred(size, pen.colour(Role.INK)).inBold(),
                    room.width() * 0.9);
        }
    }

    @Override
    public List<LegendKey> legend(Frame frame) {
        if (isQuestion(frame)) {
            return values.legend(frame);
        }
        Map<String, LegendKey> keys = new LinkedHashMap<>();
        Stream.concat(values.legend(ofValues(frame)).stream(), policy.legend(ofPolicy(frame)).stream())
                .forEach(key -> keys.put(key.label(), key));
        return List.copyOf(keys.values());
    }

    @Override
    public double aspect(Frame frame) {
        return 2.1 * values.aspect(frame);
    }

    @Override
    public List<Layer> layers(Scene scene) {
        return policy.layers(scene).stream().filter(OPTIONAL_LAYERS::contains).toList();
    }

    @Override
    public Focus pick(Viewport viewport, Frame frame, Spot spot) {
        Half half = halfAt(viewport, frame, spot);
        return half.board().pick(half.viewport(), half.frame(), spot);
    }

    @Override
    public Optional<Spot> locate(Viewport viewport, Frame frame, int place) {
        return values.locate(ofValues(viewport, frame), frame, place);
    }

    @Override
    public IntFunction<Optional<Box>> outlines(Viewport viewport, Frame frame) {
        return values.outlines(ofValues(viewport, frame), frame);
    }

    @Override
    public IntStream placesInView(Viewport viewport, Frame frame, int most) {
        return values.placesInView(ofValues(viewport, frame), frame, most);
    }

    @Override
    public Focus beside(Viewport viewport, Frame frame, Focus from, int dx, int dy) {
        return values.beside(ofValues(viewport, frame), frame, from, dx, dy);
    }

    /** The extent of one of the two grids, moved to the middle of the viewport, since both pan together. */
    @Override
    public Box extent(Viewport viewport, Frame frame) {
        Viewport half = ofValues(viewport, frame);
        Box one = values.extent(half, frame);
        return new Box(
                one.x() + viewport.area().centreX() - half.area().centreX(),
                one.y() + viewport.area().centreY() - half.area().centreY(),
                one.width(),
                one.height());
    }

    @Override
    public Camera revealing(Viewport viewport, Frame frame, int place) {
        return values.revealing(ofValues(viewport, frame), frame, place);
    }

    @Override
    public Camera zoomed(Viewport viewport, Frame frame, double factor, Spot about) {
        return values.zoomed(halfAt(viewport, frame, about).viewport(), frame, factor, about);
    }

    /** A web page keeps one picture for a scene, so a question's frame can arrive here with the plain map as its view. */
    private static boolean isQuestion(Frame frame) {
        return frame.scene().display().view() != View.VALUES_AND_POLICY;
    }

    private Half halfAt(Viewport viewport, Frame frame, Spot spot) {
        List<Half> halves = halves(viewport, frame);
        return halves.get(halves.get(1).viewport().area().contains(spot) ? 1 : 0);
    }

    private List<Half> halves(Viewport viewport, Frame frame) {
        return List.of(
                new Half("Values", values, room(viewport, frame, 0), ofValues(frame)),
                new Half("Policy: the best move", policy, room(viewport, frame, 1), ofPolicy(frame)));
    }

    private Viewport ofValues(Viewport viewport, Frame frame) {
        return room(viewport, frame, 0);
    }

    /** Side by side, unless one above the other makes the cells larger. */
    private Viewport room(Viewport viewport, Frame frame, int index) {
        Box area = viewport.area();
        double title = Math.rint(TITLE_SIZE * TITLE_LINES * viewport.textScale());
        double width = Math.floor(area.width() / 2);
        double height = Math.floor(area.height() / 2);
        double aspect = values.aspect(frame);
        boolean stacked = Math.min(area.width(), (height - 2 * title) * aspect)
                > Math.min(width, (area.height() - 2 * title) * aspect);
        Box half = stacked
                ? new Box(area.x(), area.y() + index * height, area.width(), height)
                : new Box(area.x() + index * width, area.y(), width, area.height());
        return viewport.within(half.inset(title, 0, 0, 0));
    }

    private static Frame ofValues(Frame frame) {
        if (frame.scene().has(RunTrait.VALUE_TABLE)) {
            return showing(frame, EnumSet.of(Layer.HEATMAP, Layer.NUMBERS, Layer.FRONTIER));
        }
        // A search does not fill the table, so its step is left out, and with it its sums and outlines.
        Frame unsearched = new Frame(frame.solution(), null, Frame.SEARCHING, frame.hovered(), frame.selected());
        return showing(frame.moment() == null ? frame : unsearched, EnumSet.of(Layer.HEATMAP, Layer.NUMBERS));
    }

    private static Frame ofPolicy(Frame frame) {
        Set<Layer> layers = EnumSet.of(Layer.ARROWS);
        frame.scene().display().layers().stream()
                .filter(OPTIONAL_LAYERS::contains)
                .forEach(layers::add);
        return showing(frame, layers);
    }

    private static Frame showing(Frame frame, Set<Layer> layers) {
        return frame.withDisplay(new Display(layers, Heat.VALUE, View.VALUES_AND_POLICY));
    }
}
