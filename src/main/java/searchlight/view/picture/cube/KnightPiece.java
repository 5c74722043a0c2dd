package searchlight.view.picture.cube;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import searchlight.controller.playback.Frame;
import searchlight.model.cube.Cube;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.model.search.Plan;
import searchlight.view.draw.Colours;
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

    /** Along the L at an even pace. */
    Spot spot(CubeLayout layout) {
        ProjectedFace facet = layout.facet(face());
        Spot elbow = facet.spot(JumpRoute.elbow(from, to));
        double squares = progress * 3;
        return squares <= 2 ? facet.spot(from).towards(elbow, squares / 2) : elbow.towards(facet.spot(to), squares - 2);
    }

    /** It stands on its point's marker, which stays legible, and is hollow on a hidden face. */
    void draw(Pen pen, CubeLayout layout) {
        ProjectedFace facet = layout.facet(face());
        boolean resting = progress <= 0 || progress >= 1;
        boolean inSight = facet.isShown()
                || (resting && !layout.spots(progress <= 0 ? from : to).isEmpty());
        double height = layout.markerRadius() * 3.6;
        Spot foot = spot(layout).plus(0, -layout.markerRadius() * 0.85);
        double scaleX = (facet.spot(to).x() > facet.spot(from).x() ? -height : height) / 100;
        List<Spot> outline = IntStream.range(0, SILHOUETTE.length / 2)
                .mapToObj(index -> foot.plus(SILHOUETTE[2 * index] * scaleX, -SILHOUETTE[2 * index + 1] * height / 100))
                .toList();
        int paper = pen.colour(Role.BACKGROUND);
        int ink = pen.colour(Role.CURRENT);
        if (inSight) {
            pen.surface().polygon(outline, Style.line(paper, Math.max(2, height / 12)));
            pen.surface().polygon(outline, Style.fill(ink));
            Style detail = Style.line(paper, height / 36);
            pen.surface().line(foot.plus(-20 * scaleX, -0.17 * height), foot.plus(23 * scaleX, -0.17 * height), detail);
            pen.surface().circle(foot.plus(-15 * scaleX, -0.72 * height), height / 28, Style.fill(paper));
        } else {
            pen.surface()
                    .polygon(
                            outline,
                            Style.fill(Colours.withAlpha(paper, 0.7))
                                    .outlined(ink, 1.5)
                                    .withDashes());
        }
    }
}
