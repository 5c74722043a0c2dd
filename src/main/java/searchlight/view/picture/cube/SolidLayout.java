package searchlight.view.picture.cube;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import searchlight.model.cube.Point;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;

/** The cube in perspective, with a numbered axis along its outline for each of x, y and z. */
final class SolidLayout extends CubeLayout {
    private static final List<Point> AXES = List.of(new Point(1, 0, 0), new Point(0, 1, 0), new Point(0, 0, 1));

    /** Where two faces meet, from its low end to its high one. */
    private record Edge(Point from, Point axis, int facesShown) {}

    private final Perspective eye;

    SolidLayout(Viewport viewport, Perspective eye) {
        super(
                viewport,
                FaceCoordinates.about(CubeCameras.nearestUpright(viewport.camera()), eye.cube()).stream()
                        .map(eye::facet)
                        .toList(),
                eye.scale() / eye.cube().side());
        this.eye = eye;
    }

    @Override
    Optional<Spot> seeThrough(Point point) {
        return Optional.of(eye.spot(point));
    }

    @Override
    void drawBearings(Pen pen) {
        List<Edge> edges = edges();
        for (Point axis : AXES) {
            edges.stream()
                    .filter(edge -> edge.axis().equals(axis) && edge.facesShown() == 1)
                    .max(Comparator.comparingDouble(edge -> {
                        Spot middle = eye.spot(edge.from()).towards(end(edge), 0.5);
                        return axis.y() == 0 ? middle.y() - middle.x() / 10 : -middle.x();
                    }))
                    .ifPresent(edge -> new AxisRuler(eye.spot(edge.from()), end(edge), eye.centre(), axis.axisName())
                            .draw(pen, this, tick -> eye.spot(edge.from().plus(axis.times(tick)))));
        }
    }

    private Spot end(Edge edge) {
        return eye.spot(edge.from().plus(edge.axis().times(cube().side())));
    }

    private List<Edge> edges() {
        List<Edge> edges = new ArrayList<>();
        for (int axis = 0; axis < AXES.size(); axis++) {
            for (int corner = 0; corner < 4; corner++) {
                Point along = AXES.get(axis);
                Point from = AXES.get((axis + 1) % 3)
                        .times(corner & 1)
                        .plus(AXES.get((axis + 2) % 3).times(corner >> 1))
                        .times(cube().side());
                long faces = shown().stream()
                        .filter(facet ->
                                facet.chart().holds(from) && facet.chart().holds(from.plus(along)))
                        .count();
                edges.add(new Edge(from, along, (int) faces));
            }
        }
        return edges;
    }
}
