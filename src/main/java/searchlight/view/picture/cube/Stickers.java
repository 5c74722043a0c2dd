package searchlight.view.picture.cube;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** Draws the bare cube: rounded stickers where squares are large, ruled faces where they are not, and the edges. */
record Stickers(Pen pen, CubeLayout layout, boolean faded) {
    private static final double SMALLEST_STICKER = 20;
    private static final int MOST_STICKERS = 700;
    private static final double CLOSEST_LINES = 7;

    void drawFaces() {
        Palette palette = pen.palette();
        for (ProjectedFace facet : layout.shown()) {
            int colour = FaceColours.shaded(FaceColours.sticker(facet.face(), palette, faded), facet.shade());
            if (layout.unit() >= SMALLEST_STICKER && layout.sites().size() <= MOST_STICKERS && !faded) {
                pen.surface().polygon(facet.outline(), Style.fill(FaceColours.body(palette)));
                drawStickers(facet, Style.fill(colour));
            } else {
                pen.surface().polygon(facet.outline(), Style.fill(colour));
                drawLines(facet);
            }
        }
    }

    private void drawStickers(ProjectedFace facet, Style style) {
        int side = layout.cube().side();
        double gap = Math.max(0.028, 0.85 / layout.unit());
        int last = layout.unit() < 60 ? 2 : 6;
        // How far each point of a rounded corner is from one of the square's sides.
        double[] steps = IntStream.rangeClosed(0, last)
                .mapToDouble(index -> gap + 0.13 * (1 - Math.cos(Math.PI / 2 * index / last)))
                .toArray();
        facet.forEachWithin(layout.nearView(), (u, v) -> {
            if (u < side && v < side) {
                List<Spot> corners = new ArrayList<>(4 * steps.length);
                for (int corner = 0; corner < 4; corner++) {
                    for (int index = 0; index <= last; index++) {
                        double across = steps[corner % 2 == 0 ? index : last - index];
                        double down = steps[corner % 2 == 0 ? last - index : index];
                        corners.add(facet.spot(
                                u + (corner == 0 || corner == 3 ? across : 1 - across),
                                v + (corner < 2 ? down : 1 - down)));
                    }
                }
                pen.surface().polygon(corners, style);
            }
        });
    }

    /** Every line, or every tenth or twentieth where they would crowd. */
    void drawLines(ProjectedFace facet) {
        int side = layout.cube().side();
        int every = IntStream.of(1, 10, 20)
                .filter(step -> step * layout.unit() >= CLOSEST_LINES * (step == 1 ? 1 : 3))
                .findFirst()
                .orElse(50);
        Style style = Style.line(
                Colours.withAlpha(FaceColours.body(pen.palette()), layout.marksPoints() && !faded ? 0.6 : 0.3), 1);
        for (int line = every; line < side; line += every) {
            pen.surface().line(facet.spot(line, 0), facet.spot(line, side), style);
            pen.surface().line(facet.spot(0, line), facet.spot(side, line), style);
        }
    }

    void drawEdges() {
        double width = Math.max(1.5, Math.min(3, layout.unit() * layout.cube().side() / 110));
        for (ProjectedFace facet : layout.shown()) {
            pen.surface().polygon(facet.outline(), Style.line(FaceColours.edge(pen.palette()), width));
        }
    }
}
