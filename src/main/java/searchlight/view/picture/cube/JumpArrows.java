package searchlight.view.picture.cube;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import searchlight.controller.step.Moment;
import searchlight.model.cube.Cube;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.model.problem.Successors;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** The point being expanded: an arrow for each legal jump and, on request, a sign for each refused one. */
record JumpArrows(Pen pen, CubeLayout layout, Moment moment) {
    private static final double SMALLEST_SQUARE = 6;

    void draw(boolean withRefusals) {
        Point from = layout.cube().point(moment.currentPlaces()[0]);
        if (layout.unit() >= SMALLEST_SQUARE) {
            if (withRefusals) {
                drawRefusals(from);
            }
            drawJumps(from);
        }
        EndMarks.ring(pen, layout, from, Role.CURRENT, layout.lineWidth() * 0.8);
    }

    /** Jumps that added a point to the frontier are bold, and those to points already reached are thin. */
    private void drawJumps(Point from) {
        Set<Integer> added = moment.added().mapToObj(moment.trace()::state).collect(Collectors.toSet());
        Successors jumps = moment.phase().successors(moment.cursor().current());
        for (int index = 0; index < jumps.size(); index++) {
            Point to = layout.cube().point(jumps.state(index));
            ProjectedFace facet = layout.facet(Face.ofJump(from, to));
            Spot tail = facet.spot(from);
            Spot target = facet.spot(to);
            Spot tip = target.towards(tail, 0.1);
            boolean bold = facet.isShown() && added.contains(jumps.state(index));
            Style style = Style.line(pen.colour(Role.CURRENT), layout.lineWidth() * (bold ? 0.55 : 0.28));
            if (facet.isShown()) {
                pen.surface()
                        .line(
                                tail,
                                tip.towards(tail, 0.1),
                                Style.line(Colours.withAlpha(pen.colour(Role.BACKGROUND), 0.8), style.width() + 2));
            }
            pen.arrow(tail, tip, layout.lineWidth() * (bold ? 1.9 : 1.3), facet.isShown() ? style : style.withDashes());
        }
    }

    /** Where the signs for refused jumps may float in space. */
    List<Spot> signs() {
        Point from = layout.cube().point(moment.currentPlaces()[0]);
        return Cube.JUMPS.stream()
                .flatMap(jump -> layout.seeThrough(from.plus(jump)).stream())
                .toList();
    }

    /** A net or a flap has a place only for the jumps that end on the surface. The legend counts them all. */
    private void drawRefusals(Point from) {
        Cube cube = layout.cube();
        Style line =
                Style.line(Colours.withAlpha(pen.colour(Role.WARNING), 0.7), 1).withDashes();
        List<Spot> shown = layout.spots(from);
        Optional<Spot> origin = layout.seeThrough(from)
                .filter(spot -> shown.isEmpty() || shown.stream().anyMatch(at -> CubeLayout.coincide(at, spot)));
        for (Point jump : Cube.JUMPS) {
            Cube.Verdict verdict = cube.judge(from, jump);
            if (verdict == Cube.Verdict.LEGAL) {
                continue;
            }
            Point to = from.plus(jump);
            Optional<Spot> inSpace = origin.flatMap(any -> layout.seeThrough(to));
            inSpace.ifPresent(spot -> pen.surface().line(origin.orElseThrow(), spot, line));
            for (Spot spot : inSpace.map(List::of).orElseGet(() -> cube.contains(to) ? layout.spots(to) : List.of())) {
                sign(pen, spot, Math.min(layout.markerRadius() * 0.55, layout.unit() * 0.4), verdict);
            }
        }
    }

    /** A cross for outside, a triangle pointing down for beneath, and a no-entry sign for a change of face. */
    static void sign(Pen pen, Spot spot, double radius, Cube.Verdict verdict) {
        int warning = pen.colour(Role.WARNING);
        int paper = pen.colour(Role.BACKGROUND);
        double arm = radius * 0.55;
        pen.surface().circle(spot, radius * 1.15, Style.fill(paper));
        switch (verdict) {
            case OUTSIDE -> {
                pen.surface().line(spot.plus(-arm, -arm), spot.plus(arm, arm), Style.line(warning, radius / 3));
                pen.surface().line(spot.plus(-arm, arm), spot.plus(arm, -arm), Style.line(warning, radius / 3));
            }
            case BENEATH -> pen.arrowHead(spot.plus(0, radius / 6), 0, 1, radius * 1.35, Style.fill(warning));
            default -> {
                pen.surface().circle(spot, radius, Style.fill(warning));
                pen.surface().line(spot.plus(-arm, 0), spot.plus(arm, 0), Style.line(paper, radius / 2.5));
            }
        }
    }
}
