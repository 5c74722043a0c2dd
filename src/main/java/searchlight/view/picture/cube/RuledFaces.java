package searchlight.view.picture.cube;

import java.util.List;
import java.util.stream.IntStream;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** Draws the bare cube: its faces, the lines that cross at its points, and its edges. */
record RuledFaces(Pen pen, CubeLayout layout, boolean faded) {
    private static final double CLOSEST_LINES = 7;

    /** A middle grey, which shows on a heatmap whether it is bright or dimmed. */
    private static final int FAINT_EDGE = 0x707A86;

    private record BareFaces(CubeLayout layout, boolean faded) {}

    private record Bearings(CubeLayout layout, List<Spot> signs) {}

    void drawFaces(PointStates states) {
        if (states.heatmap() == null) {
            pen.surface().unchanging(new BareFaces(layout, faded), () -> drawEachFace(states));
        } else {
            drawEachFace(states);
        }
    }

    /** The rulers and the faces' names, clear of these signs. */
    void drawBearings(List<Spot> signs) {
        pen.surface().unchanging(new Bearings(layout, signs), () -> layout.drawBearings(pen, signs));
    }

    private void drawEachFace(PointStates states) {
        for (ProjectedFace facet : layout.shown()) {
            int colour = FaceColours.shaded(FaceColours.ground(facet.face(), pen.palette(), faded), facet.shade());
            pen.surface().polygon(facet.outline(), Style.fill(colour));
            if (states.heatmap() != null) {
                facet.forEachWithin(layout.nearView(), (u, v) -> drawHeat(facet, u, v, states));
            }
            if (states.heatmap() == null || !PointMarks.showsNumbers(layout, states)) {
                drawLines(facet);
            }
        }
    }

    /** A tile about the point, as a cell has on a grid. */
    private void drawHeat(ProjectedFace facet, int u, int v, PointStates states) {
        int heat = states.heat(layout.cube().place(facet.chart().point(u, v)), pen.palette());
        double left = Math.max(0, u - 0.5);
        double right = Math.min(layout.cube().side(), u + 0.5);
        double top = Math.max(0, v - 0.5);
        double bottom = Math.min(layout.cube().side(), v + 0.5);
        if (heat != Colours.CLEAR) {
            List<Spot> corners = List.of(
                    facet.spot(left, top), facet.spot(right, top), facet.spot(right, bottom), facet.spot(left, bottom));
            pen.surface().polygon(corners, Style.fill(heat));
        }
    }

    /** Every line, or every tenth or twentieth where they would crowd. */
    void drawLines(ProjectedFace facet) {
        int side = layout.cube().side();
        int every = IntStream.of(1, 10, 20)
                .filter(step -> step * layout.unit() >= CLOSEST_LINES * (step == 1 ? 1 : 3))
                .findFirst()
                .orElse(50);
        Style style = Style.line(Colours.withAlpha(pen.colour(Role.INK), faded ? 0.13 : 0.2), 1);
        for (int line = every; line < side; line += every) {
            pen.surface().line(facet.spot(line, 0), facet.spot(line, side), style);
            pen.surface().line(facet.spot(0, line), facet.spot(side, line), style);
        }
    }

    /** {@code faint} ones can be read through, where numbers stand on them. */
    void drawEdges(boolean faint) {
        int colour = faint ? Colours.withAlpha(FAINT_EDGE, 0.7) : pen.colour(Role.QUIET_INK);
        double width = Math.max(1.2, Math.min(2, layout.unit() * layout.cube().side() / 140));
        for (ProjectedFace facet : layout.shown()) {
            pen.surface().polygon(facet.outline(), Style.line(colour, width));
        }
    }
}
