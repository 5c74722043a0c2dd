package searchlight.view.picture.cube;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.model.cube.Cube;
import searchlight.model.cube.Point;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;

/** The cube in perspective, with a numbered axis along its outline for each of x, y and z. */
final class SolidLayout extends CubeLayout {
    private static final List<Point> AXES = List.of(new Point(1, 0, 0), new Point(0, 1, 0), new Point(0, 0, 1));

    /** Where two faces meet, from its low end to its high one. */
    private record Edge(Point from, Point axis, int facesShown) {}

    private final Box room;
    private final Perspective eye;
    private final @Nullable Flap flap; // null unless it is open and in view

    private SolidLayout(Viewport viewport, Box room, Perspective eye, List<ProjectedFace> facets, @Nullable Flap flap) {
        super(viewport, facets, eye.scale() / eye.cube().side());
        this.room = room;
        this.eye = eye;
        this.flap = flap;
    }

    static SolidLayout fitting(Box box, Viewport viewport, Cube cube, @Nullable Flap flap) {
        Camera camera = viewport.camera();
        List<FaceCoordinates> charts = FaceCoordinates.about(CubeCameras.nearestUpright(camera), cube);
        Perspective whole = Perspective.fitting(box, cube, camera);
        double opening = flap == null ? 0 : flap.opening(camera);
        if (flap == null || opening == 0) {
            return new SolidLayout(
                    viewport, box, whole, charts.stream().map(whole::facet).toList(), null);
        }
        Function<Point, Vector> swing = point -> flap.swung(point, cube, opening);
        List<Vector> corners = charts.stream()
                .flatMap(chart -> chart.corners().stream().map(chart.face() == flap.face() ? swing : Vector::of))
                .toList();
        double ruler = AxisRuler.depth(viewport, cube) * camera.zoom();
        Perspective eye = whole.framing(
                corners, box.inset(ruler * 0.62, ruler * 0.3, -ruler * 0.3, ruler * 0.3), Math.min(1, 1.5 * opening));
        List<ProjectedFace> facets = new ArrayList<>();
        boolean open = false;
        for (FaceCoordinates chart : charts) {
            ProjectedFace swung = chart.face() == flap.face() ? eye.facet(chart, swing, flap.normal(opening)) : null;
            open |= swung != null && swung.isShown();
            facets.add(swung != null && swung.isShown() ? swung : eye.facet(chart));
        }
        return new SolidLayout(viewport, box, eye, facets, open ? flap : null);
    }

    @Override
    Optional<Spot> seeThrough(Point point) {
        return Optional.of(eye.spot(point));
    }

    @Override
    void drawBearings(Pen pen, List<Spot> signs) {
        List<Edge> edges = edges();
        for (Point axis : AXES) {
            edges.stream()
                    .filter(edge -> edge.axis().equals(axis) && edge.facesShown() == 1 && !isHinge(edge))
                    .max(Comparator.comparingDouble(edge -> {
                        Spot middle = eye.spot(edge.from()).towards(end(edge), 0.5);
                        return axis.y() == 0 ? middle.y() - middle.x() / 10 : -middle.x();
                    }))
                    .ifPresent(edge -> new AxisRuler(eye.spot(edge.from()), end(edge), eye.centre(), axis.axisName())
                            .draw(pen, this, signs, tick -> eye.spot(edge.from().plus(axis.times(tick)))));
        }
        if (flap != null && AxisRuler.isLegible(viewport())) {
            drawFlapName(pen, facet(flap.face()));
        }
    }

    /** Beside its outermost corner, or beneath its lowest where there is no room. */
    private void drawFlapName(Pen pen, ProjectedFace facet) {
        double size = AxisRuler.textSize(viewport());
        double gap = markerRadius() + size * 0.4;
        double side = facet.spot(cube().side() / 2.0, cube().side() / 2.0).x()
                        >= eye.centre().x()
                ? 1
                : -1;
        Spot outermost = Collections.max(facet.outline(), Comparator.comparingDouble(spot -> spot.x() * side));
        Spot lowest = Collections.max(facet.outline(), Comparator.comparingDouble(Spot::y));
        String name = facet.face().label() + ", " + facet.face().equation(cube());
        double width = Lettering.ems(name) * size;
        Lettering lettering = Lettering.centred(size, pen.colour(Role.QUIET_INK));
        Stream.of(outermost.plus(side * (gap + width / 2), 0), lowest.plus(0, gap + size))
                .filter(spot -> room.contains(Box.around(spot.x(), spot.y(), width, size * 2.4)))
                .findFirst()
                .ifPresent(spot -> {
                    pen.surface().text(name, spot.plus(0, -size * 0.62), lettering.inBold());
                    pen.surface().text("folded out", spot.plus(0, size * 0.62), lettering);
                });
    }

    private boolean isHinge(Edge edge) {
        Flap open = flap;
        return open != null
                && Stream.of(edge.from(), edge.from().plus(edge.axis()))
                        .allMatch(point ->
                                open.face().holds(point, cube()) && open.hinge().holds(point, cube()));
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
                        .filter(facet -> flap == null || facet.face() != flap.face())
                        .filter(facet ->
                                facet.chart().holds(from) && facet.chart().holds(from.plus(along)))
                        .count();
                edges.add(new Edge(from, along, (int) faces));
            }
        }
        return edges;
    }
}
