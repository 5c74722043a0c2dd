package searchlight.view.picture.cube;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import searchlight.model.cube.Cube;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;

/** The cube unfolded into a cross about one upright face. A point on a cut edge appears on both sides of the cut. */
final class NetLayout extends CubeLayout {
    /** Where each of {@link FaceCoordinates#about}'s faces lies in the cross. */
    private static final int[] COLUMNS = {1, 2, 3, 0, 1, 1};

    private static final int[] ROWS = {1, 1, 1, 1, 0, 2};

    private static final int RULER_CHARACTERS = 4;

    /** Beside a smaller face, the rulers and names under the net would run into each other. */
    private static final double LEAST_EMS_FOR_LOWER_BEARINGS = 7;

    private final List<ProjectedFace> cross;

    private NetLayout(Viewport viewport, List<ProjectedFace> cross) {
        super(viewport, cross, cross.get(0).across().x());
        this.cross = cross;
    }

    static NetLayout fitting(Box box, Viewport viewport, Cube cube, Face hub) {
        double edge = Math.max(1, Math.min(box.width() / 4, box.height() / 3));
        double unit = edge / cube.side();
        List<FaceCoordinates> charts = FaceCoordinates.about(hub, cube);
        List<ProjectedFace> cross = IntStream.range(0, charts.size())
                .mapToObj(index -> new ProjectedFace(
                        charts.get(index),
                        new Vector(
                                box.centreX() + (COLUMNS[index] - 2) * edge,
                                box.centreY() + (ROWS[index] - 1.5) * edge,
                                1),
                        new Vector(unit, 0, 0),
                        new Vector(0, unit, 0),
                        1,
                        0))
                .toList();
        return new NetLayout(viewport, cross);
    }

    @Override
    Optional<Spot> seeThrough(Point point) {
        return Optional.empty();
    }

    @Override
    void drawBearings(Pen pen, List<Spot> signs) {
        if (!AxisRuler.isLegible(viewport())) {
            return;
        }
        int side = cube().side();
        ProjectedFace top = facet(Face.TOP);
        ProjectedFace bottom = facet(Face.BOTTOM);
        drawRuler(pen, top, top.chart().point(0, 0), top.chart().right());
        drawRuler(
                pen,
                cross.get(3),
                cross.get(3).chart().point(0, 0),
                cross.get(3).chart().down());
        drawRuler(pen, top, top.chart().point(0, 0), top.chart().down());

        double size = AxisRuler.textSize(viewport());
        double gap = markerRadius() + size * 0.6;
        drawName(pen, top, top.spot(side, 0).plus(gap, size), Lettering.Align.LEFT);
        drawName(pen, bottom, bottom.spot(side, side).plus(gap, -size), Lettering.Align.LEFT);
        drawName(pen, cross.get(1), cross.get(1).spot(side / 2.0, 0).plus(0, -gap), Lettering.Align.CENTRE);
        drawName(pen, cross.get(2), cross.get(2).spot(side / 2.0, 0).plus(0, -gap), Lettering.Align.CENTRE);
        drawName(pen, cross.get(3), cross.get(3).spot(0, side).plus(0, gap), Lettering.Align.LEFT);
        if (unit() * side >= LEAST_EMS_FOR_LOWER_BEARINGS * size) {
            drawLowerBearings(pen, size, gap);
        }
    }

    private void drawLowerBearings(Pen pen, double size, double gap) {
        int side = cube().side();
        ProjectedFace bottom = facet(Face.BOTTOM);
        drawRuler(pen, bottom, bottom.chart().point(0, 0), bottom.chart().down());
        drawRuler(
                pen,
                cross.get(2),
                cross.get(2).chart().point(0, side),
                cross.get(2).chart().right());

        // The middle face has no free edge, so its name points at it from the corner.
        Spot corner = cross.get(0).spot(side, side);
        pen.arrow(
                corner.plus(gap * 1.5, gap * 1.5),
                corner.plus(gap * 0.45, gap * 0.45),
                size * 0.55,
                Style.line(pen.colour(Role.QUIET_INK), size / 9));
        drawName(pen, cross.get(0), corner.plus(gap * 1.5, gap * 1.5 + size * 0.8), Lettering.Align.LEFT);
    }

    private void drawRuler(Pen pen, ProjectedFace facet, Point corner, Point direction) {
        int side = cube().side();
        Point low = direction.sum() > 0 ? corner : corner.plus(direction.times(side));
        Point axis = direction.times(direction.sum());
        new AxisRuler(
                        facet.spot(low),
                        facet.spot(low.plus(axis.times(side))),
                        facet.spot(side / 2.0, side / 2.0),
                        axis.axisName())
                .draw(pen, this, List.of(), tick -> facet.spot(low.plus(axis.times(tick))));
    }

    /** With its equation, where a face is wide enough for both. */
    private void drawName(Pen pen, ProjectedFace facet, Spot anchor, Lettering.Align align) {
        Lettering lettering = new Lettering(AxisRuler.textSize(viewport()), true, pen.colour(Role.QUIET_INK), align);
        String full = facet.face().label() + ", " + facet.face().equation(cube());
        // The left face's name must leave room for the bottom face's ruler.
        int rulerRoom = facet.equals(cross.get(3)) ? RULER_CHARACTERS : 0;
        boolean fits = lettering.size() * 0.62 * (full.length() + rulerRoom) < unit() * cube().side();
        pen.surface()
                .text(fits || !facet.face().isUpright() ? full : facet.face().equation(cube()), anchor, lettering);
    }
}
