package searchlight.view.picture.cube;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import searchlight.model.cube.Point;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** Numbers a path's landings. One on an edge, where the knight may change face, is a diamond. */
record LandingNumbers(Pen pen, CubeLayout layout) {
    private static final double SMALLEST_NUMBERED_RADIUS = 5;

    /** Where they would crowd, those on edges come first and the rest take what room is left. */
    void draw(JumpRoute path, IntFunction<String> label) {
        if (RouteLines.isTangle(path)) {
            return;
        }
        double radius = layout.markerRadius() * (path.jumps() <= 10 || layout.marksPoints() ? 0.88 : 1.35);
        double spacing = radius * (layout.marksPoints() ? 1.3 : 4);
        List<Spot> taken = new ArrayList<>(layout.spots(path.point(0)));
        taken.addAll(layout.spots(path.point(path.jumps())));
        List<Integer> order = IntStream.range(1, path.jumps())
                .boxed()
                .sorted(Comparator.comparing(
                                (Integer jump) -> layout.spots(path.point(jump)).isEmpty())
                        .thenComparing(jump -> !isOnEdge(path.point(jump))))
                .toList();
        for (int jump : order) {
            Point point = path.point(jump);
            Optional<Spot> ghost = layout.ghost(point);
            for (Spot spot : ghost.map(List::of).orElseGet(() -> layout.spots(point))) {
                if (taken.stream().allMatch(other -> other.distanceTo(spot) >= spacing)) {
                    taken.add(spot);
                    mark(
                            pen,
                            spot,
                            ghost.isPresent() ? radius * 0.85 : radius,
                            label.apply(jump),
                            isOnEdge(point),
                            ghost.isPresent());
                }
            }
        }
    }

    private boolean isOnEdge(Point point) {
        return layout.cube().faceCount(point) > 1;
    }

    /** A hidden landing is hollow. */
    static void mark(Pen pen, Spot spot, double radius, String label, boolean onEdge, boolean hidden) {
        int path = pen.colour(Role.PATH);
        int paper = pen.colour(Role.BACKGROUND);
        Style style = hidden
                ? Style.fill(paper).outlined(path, 1.2)
                : Style.fill(path).outlined(paper, Math.min(2, radius / 6));
        if (onEdge) {
            if (!hidden) {
                pen.surface().polygon(diamond(spot, radius * 1.7), Style.fill(pen.colour(Role.INK)));
            }
            pen.surface().polygon(diamond(spot, radius * 1.35), style);
        } else {
            pen.surface().circle(spot, radius, style);
        }
        if (radius >= SMALLEST_NUMBERED_RADIUS && !label.isEmpty()) {
            double size = radius * Math.min(1.35, 2.3 / label.length());
            pen.surface()
                    .text(
                            label,
                            spot,
                            Lettering.centred(size, hidden ? path : Colours.inkOn(path))
                                    .inBold());
        }
    }

    static List<Spot> diamond(Spot centre, double radius) {
        return List.of(
                centre.plus(0, -radius), centre.plus(radius, 0), centre.plus(0, radius), centre.plus(-radius, 0));
    }
}
