package searchlight.view.picture.graph;

import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.graph.Position;
import searchlight.model.search.Cost;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;

/** Where a graph's vertices and edges fall in a viewport, and how large their lettering can be before they collide. */
final class GraphGeometry {
    static final double NUMBERS_SHARE = 0.9;

    private static final double SMALLEST_TEXT = 8.5;
    private static final double LARGEST_TEXT = 19;
    private static final double MOST_STRETCH = 1.5;
    private static final double DOT = 9;
    /** One crowded pair, as when a vertex is dragged past another, should not shrink them all. */
    private static final double CROWDED_SHARE = 0.2;

    private final Graph graph;
    private final GraphBounds extent;
    private final Set<List<Integer>> oneWayMoves;
    private final Spot middle;
    private final double[] widthEms;
    private final boolean hasNumbers;
    private final double heightEms;
    private final double scaleX;
    private final double scaleY;
    private final double textSize;

    /** {@code numbersEms} is the room for a second line on each vertex, or 0 for none. */
    GraphGeometry(Viewport viewport, Graph graph, GraphBounds extent, double numbersEms) {
        this.graph = graph;
        this.extent = extent;
        oneWayMoves = graph.edges().stream()
                .filter(Edge::oneWay)
                .map(edge -> List.of(edge.from(), edge.to()))
                .collect(toSet());
        widthEms = graph.vertices().stream()
                .mapToDouble(vertex ->
                        Math.max(Math.max(1.2, numbersEms * NUMBERS_SHARE), Lettering.ems(vertex.name()) * 0.94) + 0.8)
                .toArray();
        hasNumbers = numbersEms > 0;
        heightEms = hasNumbers ? 2.65 : 1.9;
        Box area = viewport.area();
        Camera camera = viewport.camera();
        middle = area.centre().plus(camera.panX(), camera.panY());
        double largest = LARGEST_TEXT * viewport.textScale();
        // The margin depends on the lettering and the lettering on the scale, so a rough scale comes first.
        double rough = Math.min(
                largest, roomForText(area.width() * 0.85 / extent.width(), area.height() * 0.85 / extent.height()));
        double em = rough < SMALLEST_TEXT ? 0 : rough;
        double fitX = Math.max(1, area.width() - 24 - em * (outerWidthEms() + 1.2)) / extent.width();
        double fitY = Math.max(1, area.height() - 24 - em * (heightEms + 1)) / extent.height();
        scaleX = Math.min(fitX, fitY * MOST_STRETCH) * camera.zoom();
        scaleY = Math.min(fitY, fitX * MOST_STRETCH) * camera.zoom();
        textSize = Math.min(largest, roomForText(scaleX, scaleY));
    }

    /** The width of the widest vertex that is near enough to the left or the right to stick out. */
    private double outerWidthEms() {
        return IntStream.range(0, graph.size())
                .filter(vertex ->
                        Math.abs(graph.vertex(vertex).position().x() - extent.centreX()) > extent.width() * 0.35)
                .mapToDouble(vertex -> widthEms[vertex])
                .max()
                .orElse(0);
    }

    private double roomForText(double across, double up) {
        double[] room = new double[graph.size()];
        Arrays.fill(room, Double.POSITIVE_INFINITY);
        for (int one = 0; one < room.length; one++) {
            Position here = graph.vertex(one).position();
            for (int other = 0; other < one; other++) {
                Position there = graph.vertex(other).position();
                double size = Math.max(
                        Math.abs(here.x() - there.x()) * across / ((widthEms[one] + widthEms[other]) / 2 + 2.6),
                        Math.abs(here.y() - there.y()) * up / (heightEms + 1.9));
                room[one] = Math.min(room[one], size);
                room[other] = Math.min(room[other], size);
            }
        }
        Arrays.sort(room);
        return room[Math.min(room.length - 1, Math.max(2, (int) (room.length * CROWDED_SHARE)))];
    }

    /** If not, vertices are dots and edges have no costs. */
    boolean hasText() {
        return textSize >= SMALLEST_TEXT;
    }

    boolean hasNumbers() {
        return hasNumbers;
    }

    double textSize() {
        return textSize;
    }

    Spot centre(int vertex) {
        Position position = graph.vertex(vertex).position();
        return middle.plus((position.x() - extent.centreX()) * scaleX, (extent.centreY() - position.y()) * scaleY);
    }

    /** Rounded to about a pixel, so that files keep short numbers. */
    Position position(Spot spot) {
        double step = Math.pow(10, Math.floor(-Math.log10(scaleX) + 0.5));
        return new Position(
                Math.rint((extent.centreX() + (spot.x() - middle.x()) / scaleX) / step) * step,
                Math.rint((extent.centreY() - (spot.y() - middle.y()) / scaleY) / step) * step);
    }

    Box box(int vertex) {
        Spot centre = centre(vertex);
        return hasText()
                ? Box.around(centre.x(), centre.y(), widthEms[vertex] * textSize, heightEms * textSize)
                : Box.around(centre.x(), centre.y(), DOT, DOT);
    }

    double markerRadius() {
        return hasText() ? textSize * 0.72 : 7;
    }

    /** Markers sit on a vertex's upper corners: the start's on the left and a goal's on the right. */
    Spot marker(int vertex, boolean goal) {
        Box box = box(vertex);
        double out = markerRadius() * 0.35;
        return new Spot(goal ? box.right() + out : box.x() - out, box.y() - out);
    }

    /** The ends of a move's line, on the rims of its vertices. Opposite one-way edges run side by side. */
    List<Spot> line(int from, int to) {
        Spot start = centre(from);
        Spot end = centre(to);
        double aside = oneWayMoves.contains(List.of(to, from))
                ? Math.min(textSize * 0.6, box(from).height() / 3) / Math.max(1, start.distanceTo(end))
                : 0;
        double dx = (start.y() - end.y()) * aside;
        double dy = (end.x() - start.x()) * aside;
        return List.of(
                leaving(box(from), start.plus(dx, dy), end.plus(dx, dy)),
                leaving(box(to), end.plus(dx, dy), start.plus(dx, dy)));
    }

    /** Where an edge's cost is written: on its line, or beside it where it would hide the line or its opposite. */
    Spot label(Edge edge) {
        List<Spot> line = line(edge.from(), edge.to());
        Spot from = line.get(0);
        Spot to = line.get(1);
        boolean paired = oneWayMoves.contains(List.of(edge.to(), edge.from()));
        double length = Math.max(1, from.distanceTo(to));
        double asideX = (from.y() - to.y()) / length;
        double asideY = (to.x() - from.x()) / length;
        double width = Lettering.ems(Cost.text(edge.cost())) * NUMBERS_SHARE + 0.3;
        double covered = (Math.abs(asideY) * width + Math.abs(asideX)) * textSize;
        boolean roomy = !paired && length - covered > 2.5 * textSize;
        double aside = roomy ? 0 : ((Math.abs(asideX) * width + Math.abs(asideY)) / 2 + 0.3) * textSize;
        return from.towards(to, 0.5).plus(asideX * aside, asideY * aside);
    }

    private static Spot leaving(Box box, Spot inside, Spot towards) {
        double dx = towards.x() - inside.x();
        double dy = towards.y() - inside.y();
        double shareX = dx == 0 ? 1 : ((dx > 0 ? box.right() : box.x()) - inside.x()) / dx;
        double shareY = dy == 0 ? 1 : ((dy > 0 ? box.bottom() : box.y()) - inside.y()) / dy;
        return inside.towards(towards, Math.min(1, Math.min(shareX, shareY)));
    }
}
