package searchlight.view.picture.graph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.view.draw.Box;
import searchlight.view.draw.Spot;

/** The line of each edge. It is straight unless it must bow round a vertex, or away from an edge that runs the other way. */
final class EdgeLines {
    /** How far a loop and its cost stand out from their vertex, in ems. */
    static final double LOOP_REACH = 2.5;

    private static final double LOOP_RADIUS = 1.15;
    private static final double CLEARANCE = 0.4;
    private static final int CURVE_POINTS = 16;
    /** How far the middle of an edge may be from straight, in ems and best first. */
    private static final double[] BOWS = {0, 1.2, -1.2, 2.4, -2.4, 3.6, -3.6, 5, -5};

    private static final double[] PAIRED_BOWS = {1.1, 2.4, 3.6};

    private final Graph graph;
    private final VertexBoxes boxes;
    private final double em;
    private final Map<List<Integer>, Integer> edgeOfMove = new HashMap<>();
    private final List<EdgeLine> lines = new ArrayList<>();
    private int blocked;

    /** Unless {@code careful}, edges do not look out for vertices. */
    EdgeLines(Graph graph, VertexBoxes boxes, boolean careful) {
        this.graph = graph;
        this.boxes = boxes;
        em = Math.max(5, boxes.em());
        for (int index = 0; index < graph.edges().size(); index++) {
            Edge edge = graph.edges().get(index);
            edgeOfMove.put(List.of(edge.from(), edge.to()), index);
        }
        for (Edge edge : graph.edges()) {
            List<EdgeLine> choices = edge.from() == edge.to() ? loops(edge.from()) : List.of();
            double[] bows = edgeOfMove.containsKey(List.of(edge.to(), edge.from())) ? PAIRED_BOWS : BOWS;
            IntFunction<EdgeLine> choice = index -> choices.isEmpty() ? bowed(edge, bows[index]) : choices.get(index);
            Optional<EdgeLine> clear = IntStream.range(0, choices.isEmpty() ? bows.length : choices.size())
                    .mapToObj(choice)
                    .filter(line -> !careful || isClear(edge, line))
                    .findFirst();
            blocked += clear.isEmpty() ? 1 : 0;
            lines.add(clear.orElseGet(() -> choice.apply(0)));
        }
    }

    /** In the order of the graph's edges. */
    List<EdgeLine> all() {
        return lines;
    }

    /** The line of a move, in the direction that it is made. */
    EdgeLine of(int from, int to) {
        Integer forward = edgeOfMove.get(List.of(from, to));
        return forward != null
                ? lines.get(forward)
                : lines.get(requireNonNull(edgeOfMove.get(List.of(to, from)))).reversed();
    }

    /** How many edges found no way clear of the other vertices. */
    int blocked() {
        return blocked;
    }

    private boolean isClear(Edge edge, EdgeLine line) {
        return line.points().stream().allMatch(boxes.bounds().inset(em * 0.6)::contains)
                && IntStream.range(0, graph.size())
                        .noneMatch(vertex -> vertex != edge.from()
                                && vertex != edge.to()
                                && line.meets(boxes.box(vertex).inset(-CLEARANCE * em)));
    }

    private EdgeLine bowed(Edge edge, double bow) {
        Spot from = boxes.box(edge.from()).centre();
        Spot to = boxes.box(edge.to()).centre();
        double pull = 2 * bow * em / Math.max(1, from.distanceTo(to));
        Spot control = from.towards(to, 0.5).plus((to.y() - from.y()) * pull, (from.x() - to.x()) * pull);
        List<Spot> curve = bow == 0
                ? List.of(from, to)
                : IntStream.rangeClosed(0, CURVE_POINTS)
                        .mapToDouble(index -> (double) index / CURVE_POINTS)
                        .mapToObj(share -> from.towards(control, share).towards(control.towards(to, share), share))
                        .toList();
        return EdgeLine.between(boxes.box(edge.from()), boxes.box(edge.to()), curve);
    }

    /** A loop on each side of the vertex, the side farthest from its other edges first. */
    private List<EdgeLine> loops(int vertex) {
        Box box = boxes.box(vertex);
        List<Spot> neighbours = graph.edges().stream()
                .filter(edge -> (edge.from() == vertex) != (edge.to() == vertex))
                .map(edge -> boxes.box(edge.otherEnd(vertex)).centre())
                .toList();
        ToDoubleFunction<Double> crowding = angle -> neighbours.stream()
                .mapToDouble(spot -> Math.cos(angle - Math.atan2(spot.y() - box.centreY(), spot.x() - box.centreX())))
                .max()
                .orElse(0);
        return Stream.of(-Math.PI / 2, Math.PI / 2, 0.0, Math.PI)
                .sorted(Comparator.comparingDouble(crowding))
                .map(angle -> loop(box, angle))
                .toList();
    }

    private EdgeLine loop(Box box, double angle) {
        double radius = LOOP_RADIUS * em;
        Spot centre = box.centre()
                .plus(
                        Math.cos(angle) * (box.width() / 2 + radius * 0.65),
                        Math.sin(angle) * (box.height() / 2 + radius * 0.65));
        List<Spot> circle = IntStream.rangeClosed(0, 2 * CURVE_POINTS)
                .mapToDouble(index -> angle + Math.PI + Math.PI * index / CURVE_POINTS)
                .mapToObj(turn -> centre.plus(radius * Math.cos(turn), radius * Math.sin(turn)))
                .toList();
        return EdgeLine.between(box, box, circle);
    }
}
