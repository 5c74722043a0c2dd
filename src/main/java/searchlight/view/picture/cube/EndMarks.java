package searchlight.view.picture.cube;

import java.util.List;
import java.util.stream.Stream;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.cube.Point;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.run.RunTrait;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** The start, the goal and the points in focus. Each is marked wherever it appears, and hollow on a hidden face. */
record EndMarks(Pen pen, CubeLayout layout, Frame frame) {
    void drawEnds() {
        double radius = layout.markerRadius();
        for (int goal : frame.puzzle().places().goals()) {
            layout.spots(layout.cube().point(goal)).forEach(spot -> pen.goal(spot, radius));
        }
        for (int start : frame.puzzle().places().starts()) {
            layout.spots(layout.cube().point(start)).forEach(spot -> pen.start(besideGoal(start, spot), radius));
        }
    }

    /** Everywhere that the start and the goal appear. */
    List<Spot> spots() {
        return CubeCameras.ends((CubePuzzle) frame.puzzle()).stream()
                .flatMap(end -> Stream.concat(layout.spots(end).stream(), layout.ghost(end).stream()))
                .toList();
    }

    void drawHiddenEnds() {
        for (int goal : frame.puzzle().places().goals()) {
            layout.ghost(layout.cube().point(goal)).ifPresent(spot -> drawGhost(spot, Role.GOAL, "G", 0.2));
        }
        for (int start : frame.puzzle().places().starts()) {
            layout.ghost(layout.cube().point(start))
                    .ifPresent(spot -> drawGhost(besideGoal(start, spot), Role.START, "S", 0.5));
        }
    }

    private Spot besideGoal(int start, Spot spot) {
        return frame.puzzle().places().goals().contains(start) ? spot.plus(layout.markerRadius(), 0) : spot;
    }

    private void drawGhost(Spot spot, Role role, String letter, double rounding) {
        double size = layout.markerRadius() * 1.7;
        Style style = Style.fill(pen.colour(Role.BACKGROUND))
                .outlined(pen.colour(role), 1.8)
                .withDashes();
        pen.surface().rectangle(Box.around(spot.x(), spot.y(), size, size), size * rounding, style);
        pen.surface()
                .text(
                        letter,
                        spot,
                        Lettering.centred(size * 0.65, pen.colour(role)).inBold());
        if (AxisRuler.isLegible(layout.viewport())) {
            double type = 10.5 * layout.viewport().textScale();
            pen.tag("behind", spot.plus(0, size / 2 + type), type, pen.colour(Role.BACKGROUND));
        }
    }

    void drawFocus() {
        for (int place : frame.places(frame.selected())) {
            ring(pen, layout, layout.cube().point(place), Role.SELECTION, 3.5);
        }
        for (int place : frame.places(frame.hovered())) {
            ring(pen, layout, layout.cube().point(place), Role.SELECTION, 2);
        }
    }

    static void ring(Pen pen, CubeLayout layout, Point point, Role role, double width) {
        double radius = layout.markerRadius() + width / 2;
        Style style = Style.line(pen.colour(role), width);
        for (Spot spot : layout.spots(point)) {
            pen.surface().circle(spot, radius, Style.line(pen.colour(Role.BACKGROUND), width + 2));
            pen.surface().circle(spot, radius, style);
        }
        layout.ghost(point)
                .ifPresent(spot -> pen.surface()
                        .circle(spot, radius, Style.line(style.stroke(), 2).withDashes()));
    }

    /** Writes a point's coordinates and numbers on a tag below it, kept within the picture. */
    void drawTag(int place, Spot spot) {
        String text = frame.puzzle().places().placeName(place) + numbers(place);
        double size = 13 * layout.viewport().textScale();
        double half = pen.surface()
                                .textWidth(
                                        text,
                                        Lettering.centred(size, Colours.BLACK).inBold())
                        / 2
                + size;
        double drop = layout.markerRadius() + size * 1.3;
        Box area = layout.viewport().area();
        Spot centre = new Spot(
                Math.max(area.x() + half, Math.min(area.right() - half, spot.x())),
                spot.y() - drop - size < area.y() ? spot.y() + drop : spot.y() - drop);
        pen.tag(text, centre, size, pen.colour(Role.INK));
    }

    private String numbers(int place) {
        Heuristic heuristic = frame.solution().heuristic();
        Moment moment = frame.moment();
        if (heuristic == null || !frame.scene().has(RunTrait.GOAL_TEST)) {
            return "";
        }
        long h = heuristic.estimate(place);
        int node = moment == null ? Trace.NONE : moment.cursor().nodeOf(place, false);
        if (moment == null || node == Trace.NONE) {
            return "  h " + Cost.text(h);
        }
        long g = moment.trace().g(node);
        return "  g " + Cost.text(g) + "  h " + Cost.text(h) + "  f " + Cost.text(g + h);
    }
}
