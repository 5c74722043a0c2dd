package searchlight.view.picture.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.controller.selection.Focus;
import searchlight.controller.step.Moment;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Position;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Box;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.Heatmaps;
import searchlight.view.picture.HeuristicFaultMarks;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.Picture;

/** A named graph with its costs, the search, the heatmap, the policy and the path. */
public final class GraphPicture implements Picture {
    private static final double SLACK = 4;
    private static final double EDGE_SLACK = 9;

    private final Heatmaps heatmaps = new Heatmaps();
    private @Nullable GraphBounds held;
    private @Nullable GraphGeometry cached;
    private List<Object> cachedFor = List.of();

    /** Keeps the view from being fitted anew while a vertex is dragged, which would pull the vertex from under the pointer. */
    public void holdStill(Frame frame) {
        held = GraphBounds.of(graph(frame));
    }

    public void letGo() {
        held = null;
    }

    @Override
    public void draw(Pen pen, Viewport viewport, Frame frame) {
        new GraphDrawing(pen, chart(viewport, frame), frame, numbers(frame)).draw(viewport.area());
    }

    public Position positionAt(Viewport viewport, Frame frame, Spot spot) {
        return chart(viewport, frame).position(spot);
    }

    /** Whether the spot is on the start's or a goal's marker, which is dragged apart from its vertex. */
    public boolean isOnMarker(Viewport viewport, Frame frame, Spot spot) {
        return markedAt(chart(viewport, frame), frame, spot).isPresent();
    }

    /** The edge whose line or cost is at the spot; of several, that whose cost is written nearest. */
    public Optional<Edge> edgeAt(Viewport viewport, Frame frame, Spot spot) {
        GraphGeometry chart = chart(viewport, frame);
        return graph(frame).edges().stream()
                .filter(edge -> distance(spot, chart.line(edge.from(), edge.to())) <= EDGE_SLACK
                        || (chart.hasText() && spot.distanceTo(chart.label(edge)) <= chart.textSize()))
                .min(Comparator.comparingDouble(edge -> spot.distanceTo(chart.label(edge))));
    }

    private static double distance(Spot spot, List<Spot> line) {
        Spot from = line.get(0);
        Spot to = line.get(1);
        double along = (spot.x() - from.x()) * (to.x() - from.x()) + (spot.y() - from.y()) * (to.y() - from.y());
        double share = along / Math.max(1, Math.pow(from.distanceTo(to), 2));
        return spot.distanceTo(from.towards(to, Math.max(0, Math.min(1, share))));
    }

    private static Optional<Integer> markedAt(GraphGeometry chart, Frame frame, Spot spot) {
        return Stream.concat(
                        frame.puzzle().starts().stream()
                                .filter(start ->
                                        chart.marker(start, false).distanceTo(spot) <= chart.markerRadius() + 1),
                        frame.puzzle().goals().stream()
                                .filter(goal -> chart.marker(goal, true).distanceTo(spot) <= chart.markerRadius() + 1))
                .findFirst();
    }

    @Override
    public Focus pick(Viewport viewport, Frame frame, Spot spot) {
        GraphGeometry chart = chart(viewport, frame);
        return markedAt(chart, frame, spot)
                .or(() -> vertices(frame)
                        .filter(vertex -> chart.box(vertex).inset(-SLACK).contains(spot))
                        .min(Comparator.comparingDouble(
                                vertex -> chart.centre(vertex).distanceTo(spot))))
                .map(Focus::onPlace)
                .orElse(Focus.NONE);
    }

    @Override
    public Optional<Spot> locate(Viewport viewport, Frame frame, int place) {
        return Optional.of(chart(viewport, frame).centre(place)).filter(viewport.area()::contains);
    }

    @Override
    public IntFunction<Optional<Box>> outlines(Viewport viewport, Frame frame) {
        GraphGeometry chart = chart(viewport, frame);
        return vertex -> Optional.of(chart.box(vertex).inset(-chart.markerRadius() * 0.8))
                .filter(viewport.area()::overlaps);
    }

    /** On a vertex's lower right corner, since its others have markers. */
    @Override
    public IntFunction<List<Box>> markRooms(Viewport viewport, Frame frame) {
        GraphGeometry chart = chart(viewport, frame);
        return vertex -> {
            Box box = chart.box(vertex);
            double size = HeuristicFaultMarks.markSize(viewport, box.inset(-chart.markerRadius()));
            return List.of(Box.around(box.right(), box.bottom() - size * 0.3, size, size));
        };
    }

    /** The nearest vertex that way, counting a sideways offset double. */
    @Override
    public Focus beside(Viewport viewport, Frame frame, Focus from, int dx, int dy) {
        int[] places = frame.places(from);
        if (places.length == 0) {
            return Focus.onPlace(frame.puzzle().starts().stream().findFirst().orElse(0));
        }
        GraphGeometry chart = chart(viewport, frame);
        Spot here = chart.centre(places[0]);
        ToDoubleFunction<Integer> ahead = vertex -> (chart.centre(vertex).x() - here.x()) * dx
                + (chart.centre(vertex).y() - here.y()) * dy;
        ToDoubleFunction<Integer> aside = vertex -> (chart.centre(vertex).x() - here.x()) * dy
                + (chart.centre(vertex).y() - here.y()) * dx;
        return Focus.onPlace(vertices(frame)
                .filter(vertex -> ahead.applyAsDouble(vertex) > 0)
                .min(Comparator.comparingDouble(
                        vertex -> ahead.applyAsDouble(vertex) + 2 * Math.abs(aside.applyAsDouble(vertex))))
                .orElse(places[0]));
    }

    @Override
    public List<Layer> layers(Scene scene) {
        return Picture.super.layers(scene).stream()
                .filter(layer -> layer != Layer.REFUSED)
                .toList();
    }

    @Override
    public List<LegendKey> legend(Frame frame) {
        List<LegendKey> keys = new ArrayList<>();
        VertexNumbers numbers = numbers(frame);
        Heatmap heatmap = numbers.heatmap();
        Moment moment = frame.moment();
        if (heatmap != null) {
            keys.add(heatmap.legendKey());
        }
        if (moment == null) {
            return keys;
        }
        if (numbers.showsSum()) {
            keys.add(new LegendKey("Sums are g + h", 0, (pen, box) -> {}));
        }
        if (frame.shows(Layer.EXPLORED)) {
            keys.add(
                    heatmap == null
                            ? LegendKey.swatch("Explored", Role.EXPLORED)
                            : LegendKey.of(
                                    "Explored",
                                    (pen, box) -> GraphDrawing.exploredMark(pen, box.centre(), box.height() / 3)));
        }
        if (frame.shows(Layer.FRONTIER)) {
            keys.add(LegendKey.outline("Frontier", Role.FRONTIER));
            if (moment.trace().isTwoSided()) {
                keys.add(LegendKey.outline("Goal's frontier", Role.FRONTIER_BACK));
            }
        }
        keys.add(LegendKey.outline("Taken", Role.CURRENT));
        if (frame.shows(Layer.PATH)) {
            keys.add(LegendKey.line("Path", Role.PATH, false));
        }
        if (frame.solution().cheapest() != null && frame.shows(Layer.CHEAPEST)) {
            keys.add(LegendKey.line("Cheapest", Role.CHEAPEST, true));
        }
        return keys;
    }

    /** Where names and numbers do not both fit, the numbers go first. */
    private GraphGeometry chart(Viewport viewport, Frame frame) {
        GraphBounds extent = held == null ? GraphBounds.of(graph(frame)) : held;
        double numbersEms = numbers(frame).ems();
        List<Object> key = List.of(viewport, graph(frame), extent, numbersEms);
        if (cached == null || !key.equals(cachedFor)) {
            GraphGeometry full = new GraphGeometry(viewport, graph(frame), extent, numbersEms);
            cached = full.hasText() ? full : new GraphGeometry(viewport, graph(frame), extent, 0);
            cachedFor = key;
        }
        return cached;
    }

    private VertexNumbers numbers(Frame frame) {
        return new VertexNumbers(frame, heatmaps.of(frame));
    }

    private static Stream<Integer> vertices(Frame frame) {
        return IntStream.range(0, frame.puzzle().placeCount()).boxed();
    }

    private static Graph graph(Frame frame) {
        return ((GraphPuzzle) frame.puzzle()).graph();
    }
}
