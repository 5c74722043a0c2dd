package searchlight.view.picture.cube;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import searchlight.model.cube.Cube;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.ShownRoute;

/** Numbers a path's landings in order. One on an edge, where the knight may change face, is a diamond. */
record LandingNumbers(Pen pen, CubeLayout layout) {
    private static final double DIAMOND = 1.3;

    /** From one landing to the next, in radii. */
    private static final double SPACING = 2.3;

    /** How far the discs shrink for a face that is seen at a slant. */
    private static final double LEAST_SHARE = 0.7;

    static double radius(CubeLayout layout) {
        return layout.markerRadius() * 0.9;
    }

    /**
     * Where they would crowd, those on edges come first and the rest take what room is left. Hidden ones are not marked.
     *
     * @param markers where other markers stand
     * @return those, and where the landings stand
     */
    List<Spot> draw(ShownRoute path, List<Spot> markers) {
        List<Spot> taken = new ArrayList<>(markers);
        if (RouteLines.isTangle(path)) {
            return taken;
        }
        double radius = layout.marksPoints()
                ? Math.max(radius(layout) * LEAST_SHARE, Math.min(radius(layout), shortestJump(path) / SPACING))
                : radius(layout) * (path.moves() <= 10 ? 1 : 1.35);
        double spacing = radius * (layout.marksPoints() ? SPACING - 0.01 : 4);
        List<Integer> order = IntStream.range(1, path.moves())
                .boxed()
                .sorted(Comparator.comparing(jump -> !isOnEdge(layout.cube(), path.places()[jump])))
                .toList();
        for (int jump : order) {
            int place = path.places()[jump];
            for (Spot spot : layout.spots(layout.cube().point(place))) {
                if (taken.stream().allMatch(other -> other.distanceTo(spot) >= spacing)) {
                    taken.add(spot);
                    mark(pen, spot, radius, Integer.toString(jump), isOnEdge(layout.cube(), place));
                } else if (layout.marksPoints()
                        && taken.stream().allMatch(other -> other.distanceTo(spot) >= radius * 1.4)) {
                    pen.disc(spot, radius * 0.4, pen.colour(Role.PATH), "");
                }
            }
        }
        return taken;
    }

    private double shortestJump(ShownRoute path) {
        double shortest = Double.POSITIVE_INFINITY;
        for (int jump = 0; jump < path.moves(); jump++) {
            Point from = layout.cube().point(path.places()[jump]);
            Point to = layout.cube().point(path.places()[jump + 1]);
            ProjectedFace facet = layout.facet(Face.ofJump(from, to));
            if (facet.isShown()) {
                shortest = Math.min(shortest, facet.spot(from).distanceTo(facet.spot(to)));
            }
        }
        return shortest;
    }

    static boolean isOnEdge(Cube cube, int place) {
        return cube.faceCount(cube.point(place)) > 1;
    }

    static void mark(Pen pen, Spot spot, double radius, String label, boolean onEdge) {
        int path = pen.colour(Role.PATH);
        if (!onEdge) {
            pen.disc(spot, radius, path, label);
            return;
        }
        double reach = radius * DIAMOND;
        pen.surface()
                .polygon(
                        List.of(spot.plus(0, -reach), spot.plus(reach, 0), spot.plus(0, reach), spot.plus(-reach, 0)),
                        Style.fill(path).outlined(pen.colour(Role.BACKGROUND), Math.min(2, radius / 7)));
        pen.letters(label, spot, radius, Colours.inkOn(path));
    }
}
