package searchlight.view.picture.graph;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import searchlight.model.graph.Graph;
import searchlight.model.graph.Position;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;

/** Where a graph's vertices fall in a viewport, with lettering of one size. At size 0 they are dots. */
final class VertexBoxes {
    private static final double MOST_STRETCH = 1.8;
    private static final double MARGIN = 12;
    private static final double DOT = 9;
    /** One crowded pair, as when a vertex is dragged past another, should not turn them all into dots. */
    private static final double CROWDED_SHARE = 0.2;

    /** The room that each vertex needs, in ems. */
    record Sizes(List<Double> widths, double height) {}

    private final Graph graph;
    private final GraphBounds extent;
    private final Sizes sizes;
    private final Spot middle;
    private final double em;
    private final double scaleX;
    private final double scaleY;
    private final Box bounds;
    private final List<Box> boxes;

    VertexBoxes(Viewport viewport, Graph graph, GraphBounds extent, Sizes sizes, double em) {
        this.graph = graph;
        this.extent = extent;
        this.sizes = sizes;
        this.em = em;
        Box area = viewport.area();
        Camera camera = viewport.camera();
        middle = area.centre().plus(camera.panX(), camera.panY());
        bounds = Box.around(middle.x(), middle.y(), area.width() * camera.zoom(), area.height() * camera.zoom());
        double loops = graph.edges().stream().anyMatch(edge -> edge.from() == edge.to()) ? 2 * EdgeLines.LOOP_REACH : 0;
        // The margins are those of the unzoomed graph, or zooming would make it slide under the pointer.
        double marginEm = em / Math.max(1, camera.zoom());
        double marginX = extent.hasMargins() ? 0 : 2 * MARGIN + marginEm * outerWidthEms();
        double marginY = extent.hasMargins() ? 0 : 2 * MARGIN + marginEm * (sizes.height() + loops);
        double fitX = Math.max(1, area.width() - marginX) / extent.width();
        double fitY = Math.max(1, area.height() - marginY) / extent.height();
        double stretch = extent.hasMargins() ? Double.POSITIVE_INFINITY : MOST_STRETCH;
        scaleX = Math.min(fitX, fitY * stretch) * camera.zoom();
        scaleY = Math.min(fitY, fitX * stretch) * camera.zoom();
        boxes = IntStream.range(0, graph.size()).mapToObj(this::placed).toList();
    }

    /** The width of the widest vertex that is near enough to the left or the right to stick out. */
    private double outerWidthEms() {
        return IntStream.range(0, graph.size())
                .filter(vertex ->
                        Math.abs(graph.vertex(vertex).position().x() - extent.centreX()) > extent.width() * 0.3)
                .mapToDouble(sizes.widths()::get)
                .max()
                .orElse(0);
    }

    private Box placed(int vertex) {
        Position position = graph.vertex(vertex).position();
        Spot centre =
                middle.plus((position.x() - extent.centreX()) * scaleX, (extent.centreY() - position.y()) * scaleY);
        return em == 0
                ? Box.around(centre.x(), centre.y(), DOT, DOT)
                : Box.around(centre.x(), centre.y(), sizes.widths().get(vertex) * em, sizes.height() * em);
    }

    /** The largest lettering that would leave most vertices a gap of this many ems, were they to stay where they are. */
    double roomForText(double gap) {
        double[] room = new double[graph.size()];
        Arrays.fill(room, Double.POSITIVE_INFINITY);
        for (int one = 0; one < room.length; one++) {
            for (int other = 0; other < one; other++) {
                double across = (sizes.widths().get(one) + sizes.widths().get(other)) / 2 + gap;
                double size = Math.max(
                        Math.abs(box(one).centreX() - box(other).centreX()) / across,
                        Math.abs(box(one).centreY() - box(other).centreY()) / (sizes.height() + gap));
                room[one] = Math.min(room[one], size);
                room[other] = Math.min(room[other], size);
            }
        }
        Arrays.sort(room);
        return room[Math.min(room.length - 1, Math.max(2, (int) (room.length * CROWDED_SHARE)))];
    }

    /** How many pairs of vertices are less than this many ems apart. */
    long pairsWithin(double gap) {
        return IntStream.range(0, boxes.size())
                .mapToLong(one -> boxes.subList(0, one).stream()
                        .filter(box(one).inset(-gap * em)::overlaps)
                        .count())
                .sum();
    }

    /** How many vertices stick out of an extent that was held while their text grew. */
    long clipped() {
        return extent.hasMargins()
                ? boxes.stream().filter(box -> !bounds.contains(box)).count()
                : 0;
    }

    Sizes sizes() {
        return sizes;
    }

    double em() {
        return em;
    }

    /** The whole picture's area, under the camera. */
    Box bounds() {
        return bounds;
    }

    /** The positions that {@link #bounds} spans. Fitting these puts any position where it is now, whatever the graph. */
    GraphBounds spanned() {
        return new GraphBounds(
                extent.centreX(), extent.centreY(), bounds.width() / scaleX, bounds.height() / scaleY, true);
    }

    Box box(int vertex) {
        return boxes.get(vertex);
    }

    List<Box> all() {
        return boxes;
    }

    /** Rounded to about a pixel, so that files keep short numbers. */
    Position position(Spot spot) {
        double step = Math.pow(10, Math.floor(-Math.log10(scaleX) + 0.5));
        return new Position(
                Math.rint((extent.centreX() + (spot.x() - middle.x()) / scaleX) / step) * step,
                Math.rint((extent.centreY() - (spot.y() - middle.y()) / scaleY) / step) * step);
    }
}
