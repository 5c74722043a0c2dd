package searchlight.view.picture.cube;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.controller.playback.Frame;
import searchlight.model.cube.Cube;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.model.problem.Plan;
import searchlight.view.draw.Box;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** The piece, part of the way through a jump. At rest, its jump is the one just made, or the first. */
public record KnightPiece(Point from, Point to, double progress) {
    /** A horse's head that looks left, on a plinth whose foot is at (0, 0). In hundredths of its height, with y up. */
    private static final int[] SILHOUETTE = {
        -33, 0, -33, 8, -26, 12, -26, 17, -21, 19, -20, 28, -14, 38, -5, 47, -2, 56, -10, 54, -18, 51, -25, 44, -31, 43,
        -37, 46, -40, 52, -38, 58, -29, 68, -23, 79, -15, 86, -15, 100, -5, 90, 1, 98, 4, 88, 15, 83, 24, 73, 30, 59,
        32, 43, 30, 29, 26, 19, 28, 17, 28, 12, 33, 8, 33, 0
    };

    /** Where the knight is, once the search has found a plan with a jump in it. */
    public static Optional<KnightPiece> of(Frame frame) {
        Plan plan = frame.plan();
        if (plan == null || plan.length() == 0 || !(frame.puzzle() instanceof CubePuzzle puzzle)) {
            return Optional.empty();
        }
        int jump = Math.max(0, Math.min(plan.length(), (int) Math.ceil(frame.moves())) - 1);
        Cube cube = puzzle.cube();
        return Optional.of(
                new KnightPiece(cube.point(plan.state(jump)), cube.point(plan.state(jump + 1)), frame.moves() - jump));
    }

    public Face face() {
        return Face.ofJump(from, to);
    }

    /** On its way it is a disc, like any walker. A hidden face makes it hollow. */
    void drawWalking(Pen pen, CubeLayout layout) {
        Spot spot = spot(layout);
        double radius = radius(layout);
        boolean inSight = layout.facet(face()).isShown()
                || (progress >= 1 && !layout.spots(to).isEmpty());
        int ink = pen.colour(Role.CURRENT);
        int paper = pen.colour(Role.BACKGROUND);
        pen.surface()
                .circle(
                        spot,
                        radius,
                        inSight
                                ? Style.fill(ink).outlined(paper, 2)
                                : Style.fill(paper).outlined(ink, 1.5).withDashes());
        pen.surface().polygon(outline(spot.plus(0, radius * 0.66), radius * 1.4), Style.fill(inSight ? paper : ink));
    }

    static double radius(CubeLayout layout) {
        return layout.markerRadius() * 1.35;
    }

    Spot spot(CubeLayout layout) {
        ProjectedFace facet = layout.facet(face());
        return facet.spot(from).towards(facet.spot(to), progress);
    }

    /** At an end it stands by the marker, on the first side where it covers none of the {@code others}. */
    static void drawStanding(Pen pen, CubeLayout layout, Spot marker, List<Spot> others) {
        double radius = layout.markerRadius();
        double height = radius * 3;
        Spot foot = Stream.of(
                        marker.plus(0, -radius * 1.1),
                        marker.plus(radius * 2.3, radius),
                        marker.plus(-radius * 2.3, radius),
                        marker.plus(0, radius * 1.2 + height))
                .min(Comparator.comparingLong(at -> {
                    Box body = Box.around(at.x(), at.y() - height / 2, height * 0.8, height);
                    return (layout.viewport().area().contains(body) ? 0 : others.size())
                            + others.stream()
                                    .filter(other -> !other.equals(marker))
                                    .filter(body.inset(-radius)::contains)
                                    .count();
                }))
                .orElseThrow();
        int paper = pen.colour(Role.BACKGROUND);
        pen.surface().polygon(outline(foot, height), Style.line(paper, Math.max(2, height / 12)));
        pen.surface().polygon(outline(foot, height), Style.fill(pen.colour(Role.CURRENT)));
        pen.surface()
                .line(
                        foot.plus(-0.2 * height, -0.17 * height),
                        foot.plus(0.23 * height, -0.17 * height),
                        Style.line(paper, height / 36));
        pen.surface().circle(foot.plus(-0.15 * height, -0.72 * height), height / 28, Style.fill(paper));
    }

    private static List<Spot> outline(Spot foot, double height) {
        return IntStream.range(0, SILHOUETTE.length / 2)
                .mapToObj(index ->
                        foot.plus(SILHOUETTE[2 * index] * height / 100, -SILHOUETTE[2 * index + 1] * height / 100))
                .toList();
    }
}
