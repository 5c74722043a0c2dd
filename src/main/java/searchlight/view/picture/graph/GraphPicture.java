package searchlight.view.picture.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.controller.step.PhaseWording;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Position;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Box;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.Heatmaps;
import searchlight.view.picture.HeuristicFaultMarks;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.NodeNumbers;
import searchlight.view.picture.Picture;
import searchlight.view.picture.SearchMarks;
import searchlight.view.picture.ShownRoute;

/** A named graph with its costs, the search, the heatmap, the policy and the path. */
public final class GraphPicture implements Picture {
    private static final double SLACK = 4;
    private static final double EDGE_SLACK = 9;

    /** If the sum in each vertex would make the text smaller than this, less is written instead. */
    private static final double COMFORTABLE_TEXT = 13;

    private record Chart(GraphGeometry geometry, VertexText.Detail detail) {}

    /** @param graph as it was when the hold began */
    private record Hold(GraphBounds extent, Graph graph) {}

    /** All that a chart depends on. */
    private record Basis(Viewport viewport, Graph graph, VertexBoxes.Sizes sizes) {}

    private final Heatmaps heatmaps = new Heatmaps();
    private @Nullable Hold held;
    private @Nullable Chart cached;
    private @Nullable Basis cachedFor;

    @Override
    public void holdStill() {
        if (held == null && cached != null && cachedFor != null) {
            held = new Hold(cached.geometry().boxes().spanned(), cachedFor.graph());
        }
    }

    @Override
    public void letGo() {
        held = null;
        cachedFor = null;
    }

    @Override
    public boolean isHeldOffFit(Frame frame) {
        return held != null && !GraphBounds.of(held.graph()).equals(GraphBounds.of(graph(frame)));
    }

    @Override
    public void draw(Pen pen, Viewport viewport, Frame frame) {
        new GraphDrawing(
                        pen,
                        chart(viewport, frame),
                        text(frame, fitted(viewport, frame).detail()))
                .draw(viewport.area());
    }

    public Position positionAt(Viewport viewport, Frame frame, Spot spot) {
        return chart(viewport, frame).boxes().position(spot);
    }

    /** Whether the spot is on the start's or a goal's marker, and the vertex has a name of its own to be held by. */
    public boolean isOnMarkerBesideName(Viewport viewport, Frame frame, Spot spot) {
        VertexText text = text(frame, VertexText.Detail.NONE);
        return markedAt(viewport, frame, spot)
                .filter(vertex -> !text.name(vertex).isEmpty())
                .isPresent();
    }

    /** The edge whose line or cost is at the spot; of several, the nearest. */
    public Optional<Edge> edgeAt(Viewport viewport, Frame frame, Spot spot) {
        GraphGeometry chart = chart(viewport, frame);
        ToDoubleFunction<Integer> distance = edge ->
                chart.costs().of(edge).filter(label -> label.contains(spot)).isPresent()
                        ? -1
                        : chart.lines().all().get(edge).distanceTo(spot);
        return IntStream.range(0, graph(frame).edges().size())
                .boxed()
                .filter(edge -> distance.applyAsDouble(edge) <= EDGE_SLACK)
                .min(Comparator.comparingDouble(distance))
                .map(graph(frame).edges()::get);
    }

    /** Where an edge's cost is written, if the graph on show has the edge and room for its cost. */
    public Optional<Box> costBox(Viewport viewport, Frame frame, Edge edge) {
        int index = graph(frame).edges().indexOf(edge);
        return index < 0 ? Optional.empty() : chart(viewport, frame).costs().of(index);
    }

    private Optional<Integer> markedAt(Viewport viewport, Frame frame, Spot spot) {
        Chart chart = fitted(viewport, frame);
        return text(frame, chart.detail()).markers(chart.geometry()).stream()
                .filter(marker -> marker.centre().distanceTo(spot) <= marker.radius())
                .map(VertexText.Marker::vertex)
                .findFirst();
    }

    @Override
    public Box extent(Viewport viewport, Frame frame) {
        Box whole = Picture.super.extent(viewport, frame);
        GraphGeometry chart = chart(viewport, frame);
        Box spread = vertices(frame)
                .map(vertex -> Box.around(
                        chart.centre(vertex).x(), chart.centre(vertex).y(), 0, 0))
                .reduce(Box::union)
                .orElse(whole);
        // Vertices in one row or column have no breadth to measure by.
        return spread.union(Box.around(spread.centreX(), spread.centreY(), whole.width() / 10, whole.height() / 10));
    }

    @Override
    public Focus pick(Viewport viewport, Frame frame, Spot spot) {
        GraphGeometry chart = chart(viewport, frame);
        return markedAt(viewport, frame, spot)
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
        return vertex -> Optional.of(chart.box(vertex).inset(-SLACK)).filter(viewport.area()::overlaps);
    }

    /** On a vertex's lower right corner. */
    @Override
    public IntFunction<List<Box>> markRooms(Viewport viewport, Frame frame) {
        GraphGeometry chart = chart(viewport, frame);
        return vertex -> {
            Box box = chart.box(vertex);
            double size = HeuristicFaultMarks.markSize(viewport, box.inset(-2 * SLACK));
            return List.of(Box.around(box.right(), box.bottom() - size * 0.3, size, size));
        };
    }

    /** The nearest vertex that way, counting a sideways offset double. */
    @Override
    public Focus beside(Viewport viewport, Frame frame, Focus from, int dx, int dy) {
        int[] places = frame.places(from);
        if (places.length == 0) {
            return Focus.onPlace(
                    frame.puzzle().places().starts().stream().findFirst().orElse(0));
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
        Heatmap heatmap = heatmaps.of(frame);
        if (heatmap != null) {
            keys.add(heatmap.legendKey());
        }
        keys.addAll(new SearchMarks(frame).legend(heatmap != null, 0.25));
        keys.addAll(ShownRoute.legend(frame, cheapest -> "Cheapest"));
        Moment moment = frame.moment();
        if (moment != null && heatmap == null && new PhaseWording(moment.phase()).isSum()) {
            keys.add(new NodeNumbers(moment.phase(), 0, frame::hidesPriorityOf)
                    .lineKey()
                    .where(viewport -> hasNumbers(fitted(viewport, frame))));
        }
        return keys;
    }

    private static boolean hasNumbers(Chart chart) {
        return chart.geometry().hasText() && chart.detail() != VertexText.Detail.NONE;
    }

    private GraphGeometry chart(Viewport viewport, Frame frame) {
        return fitted(viewport, frame).geometry();
    }

    private Chart fitted(Viewport viewport, Frame frame) {
        Graph graph = graph(frame);
        Basis basis =
                new Basis(viewport, graph, text(frame, VertexText.Detail.SUM).sizes());
        if (cached != null && basis.equals(cachedFor)) {
            return cached;
        }
        if (held != null && !held.extent().holds(graph)) {
            letGo();
        }
        if (held != null
                && cached != null
                && cachedFor != null
                && cachedFor.viewport().equals(viewport)
                && cachedFor.sizes().equals(basis.sizes())) {
            // The text keeps its size, or it would flicker while one vertex is dragged past another.
            VertexBoxes boxes = cached.geometry().boxes();
            cached = new Chart(
                    GraphGeometry.at(viewport, graph, held.extent(), boxes.sizes(), boxes.em()), cached.detail());
        } else {
            cached = fitAnew(viewport, frame, held == null ? GraphBounds.of(graph) : held.extent());
        }
        cachedFor = basis;
        return cached;
    }

    /** Where room is short the sums go first, then the other numbers, and last the names. */
    private Chart fitAnew(Viewport viewport, Frame frame, GraphBounds extent) {
        Function<VertexText.Detail, Chart> with = detail -> new Chart(
                GraphGeometry.fitting(
                        viewport, graph(frame), extent, text(frame, detail).sizes()),
                detail);
        Chart best = with.apply(VertexText.Detail.SUM);
        if (best.geometry().merit() < COMFORTABLE_TEXT * viewport.textScale()) {
            Chart brief = with.apply(VertexText.Detail.OPERANDS);
            best = brief.geometry().merit() > best.geometry().merit() * 1.1 ? brief : best;
        }
        if (best.geometry().isCrowded()) {
            Chart bare = with.apply(VertexText.Detail.NONE);
            best = bare.geometry().merit() > best.geometry().merit() ? bare : best;
        }
        return best;
    }

    private VertexText text(Frame frame, VertexText.Detail detail) {
        return new VertexText(frame, heatmaps.of(frame), detail);
    }

    private static Stream<Integer> vertices(Frame frame) {
        return IntStream.range(0, frame.puzzle().places().placeCount()).boxed();
    }

    private static Graph graph(Frame frame) {
        return ((GraphPuzzle) frame.puzzle()).graph();
    }

    @Override
    public boolean hasNumbersOfItsOwn() {
        return true;
    }
}
