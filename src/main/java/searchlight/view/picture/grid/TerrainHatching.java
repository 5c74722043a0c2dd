package searchlight.view.picture.grid;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import searchlight.model.grid.Grid;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.LegendKey;

/**
 * The mark of costly ground: diagonal lines, heavier where it costs more. Colour cannot be its mark, because the heatmap and
 * the search colour the same cells.
 */
final class TerrainHatching {
    /** Smaller cells are too many to draw lines in. Whole diagonals of them are shaded instead. */
    static final double SMALLEST_LINED_CELL = 14;

    private static final double LINE_SPACING = 15;
    private static final double STRIPE_PIXELS = 2.5;
    private static final double LIGHTEST = 0.45;
    private static final double HEAVIEST = 0.8;

    private TerrainHatching() {}

    /** From 0 for plain floor to 1 for the dearest ground. */
    static double weight(Grid grid, int cost) {
        return cost <= Grid.OPEN ? 0 : (double) cost / Math.max(9, grid.mostTerrain());
    }

    /** The colour of a line over a cell of this colour. A heatmap has bright cells even in a dark theme. */
    static int ink(Palette palette, int ground, double weight) {
        boolean brightInDark = palette.isDark() && Colours.inkOn(ground) == Colours.BLACK;
        int line = (brightInDark ? Palette.LIGHT : palette).colour(Role.TERRAIN_LINE);
        return Colours.mix(ground, line, LIGHTEST + (HEAVIEST - LIGHTEST) * weight);
    }

    /** For cells too small for lines: how many diagonals make one stripe. Every third stripe is shaded. */
    static int stripeWidth(GridLayout layout) {
        return (int) Math.ceil(STRIPE_PIXELS / layout.size());
    }

    /** The lines stop short of the boxes that hold a cell's {@code writing}. */
    static void draw(Pen pen, GridLayout layout, IntUnaryOperator colours, IntFunction<List<Box>> writing) {
        Grid grid = layout.grid();
        if (grid.mostTerrain() <= Grid.OPEN || layout.size() < SMALLEST_LINED_CELL) {
            return;
        }
        int lines = (int) Math.round(Math.max(1, Math.min(5, layout.size() / LINE_SPACING)));
        layout.forEachOpenCell(cell -> {
            double weight = weight(grid, grid.terrain(cell));
            if (weight > 0) {
                Style style = Style.line(
                        ink(pen.palette(), colours.applyAsInt(cell), weight),
                        Math.max(1, layout.size() / lines * (0.05 + 0.16 * weight)));
                hatch(pen, layout.box(cell), lines, style, writing.apply(cell));
            }
        });
    }

    static LegendKey legendKey(boolean overHeatmap) {
        return LegendKey.of("Costly ground", (pen, box) -> {
            int ground = overHeatmap
                    ? pen.colour(Role.OPEN)
                    : Colours.mix(pen.colour(Role.OPEN), pen.colour(Role.TERRAIN), 0.6);
            pen.surface().rectangle(box, 2, Style.fill(ground).outlined(pen.colour(Role.GRID_LINE), 1));
            hatch(pen, box.inset(1), 2, Style.line(ink(pen.palette(), ground, 1), 1.5), List.of());
        });
    }

    /** Each line is the points where x + y has one value, so the lines of neighbouring cells join up. */
    private static void hatch(Pen pen, Box square, int linesToASide, Style style, List<Box> keptClear) {
        List<Box> gaps = keptClear.stream()
                .map(box -> box.inset(-style.width() / 2))
                .sorted(Comparator.comparingDouble(Box::x))
                .toList();
        for (int line = 0; line < 2 * linesToASide; line++) {
            double sum = square.x() + square.y() + (line + 0.5) * square.width() / linesToASide;
            double from = entry(square, sum);
            for (Box gap : gaps) {
                if (entry(gap, sum) < exit(gap, sum)) {
                    stroke(pen, sum, from, entry(gap, sum), style);
                    from = Math.max(from, exit(gap, sum));
                }
            }
            stroke(pen, sum, from, exit(square, sum), style);
        }
    }

    /** The x at which a line enters a box from the left or from below. */
    private static double entry(Box box, double sum) {
        return Math.max(box.x(), sum - box.bottom());
    }

    private static double exit(Box box, double sum) {
        return Math.min(box.right(), sum - box.y());
    }

    private static void stroke(Pen pen, double sum, double fromX, double toX, Style style) {
        if (toX - fromX >= 1) {
            pen.surface().line(new Spot(fromX, sum - fromX), new Spot(toX, sum - toX), style);
        }
    }
}
