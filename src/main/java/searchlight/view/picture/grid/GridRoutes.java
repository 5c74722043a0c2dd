package searchlight.view.picture.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** Draws routes from cell to cell as lines with a direction. */
public final class GridRoutes {
    private static final double SHORTEST_SEGMENT = 2.5;
    private static final double SMALLEST_ARROWED_CELL = 16;

    private static final double BAND_STRENGTH = 0.24;
    private static final double DARK_BAND_STRENGTH = 0.56;

    private GridRoutes() {}

    /** A width that suits the cells. */
    public static double width(GridLayout layout) {
        return Math.max(2.5, Math.min(9, layout.size() * 0.15));
    }

    public static void draw(Pen pen, GridLayout layout, int[] cells, Style style) {
        for (List<Spot> stretch : visibleStretches(layout, cells)) {
            pen.casedLine(stretch, style);
        }
    }

    /** A pale band under a route's writing, which joins up its arrows from afar. The ground shows through it. */
    static void drawBand(Pen pen, GridLayout layout, int[] cells, Role role) {
        // The dark theme's pale colours turn grey when dimmed, so the light theme's are mixed in instead.
        int pale = pen.palette().isDark()
                ? Colours.mix(pen.colour(Role.BACKGROUND), Palette.LIGHT.colour(role), DARK_BAND_STRENGTH)
                : Colours.mix(pen.colour(Role.BACKGROUND), pen.colour(role), BAND_STRENGTH);
        Style band = Style.line(Colours.withAlpha(pale, 0.8), layout.size() * 0.84);
        visibleStretches(layout, cells).forEach(stretch -> pen.surface().polyline(stretch, band));
    }

    /** An arrow for each move, from one cell's {@code room} to the next's, so as to cover no writing. */
    static void drawBetween(Pen pen, GridLayout layout, int[] cells, Style style, IntFunction<Box> room) {
        Box near = layout.field().inset(-layout.size());
        List<Spot> shaft = new ArrayList<>();
        for (int index = 1; index < cells.length; index++) {
            Spot from = layout.centre(cells[index - 1]);
            Spot to = layout.centre(cells[index]);
            if (!near.contains(to)) {
                finish(pen, shaft, style);
                continue;
            }
            Box source = room.apply(cells[index - 1]);
            Spot tail = source.width() == 0
                    ? from
                    : source.inset(-style.width() / 2).exit(from, to);
            Spot tip = room.apply(cells[index]).exit(to, from);
            if (style.dashed() || tip.equals(to)) {
                // One line runs on through blank cells, or each move's rim would cut the last.
                shaft.addAll(shaft.isEmpty() ? List.of(tail, tip) : List.of(tip));
                if (!tip.equals(to)) {
                    finish(pen, shaft, style);
                }
            } else {
                finish(pen, shaft, style);
                double head = Math.max(6, Math.min(style.width() * 1.5 + 4, tail.distanceTo(tip) * 0.6));
                pen.casedArrow(tail, tip, head, Style.line(style.stroke(), Math.min(style.width(), head * 0.5)));
            }
        }
        finish(pen, shaft, style);
    }

    private static void finish(Pen pen, List<Spot> shaft, Style style) {
        if (!shaft.isEmpty()) {
            pen.casedLine(List.copyOf(shaft), style);
            shaft.clear();
        }
    }

    /** Arrowheads along a route, on the edges between its cells, where they cover no number. Small cells get one in three, unless the route stands in for a policy's arrows. */
    static void drawDirection(Pen pen, GridLayout layout, int[] cells, int colour, boolean inEveryCell) {
        if (layout.size() < SMALLEST_ARROWED_CELL) {
            return;
        }
        int every = inEveryCell || layout.size() >= 2.5 * SMALLEST_ARROWED_CELL ? 1 : 3;
        Style style = Style.fill(colour);
        for (int index = 1; index < cells.length; index += every) {
            Spot from = layout.centre(cells[index - 1]);
            Spot to = layout.centre(cells[index]);
            if (layout.field().contains(to)) {
                pen.arrowHead(
                        from.towards(to, 0.5), to.x() - from.x(), to.y() - from.y(), width(layout) * 2 + 4, style);
            }
        }
    }

    /** Leaves out what is off screen, within a pixel or two, or in a straight line, so that long routes stay cheap. */
    private static List<List<Spot>> visibleStretches(GridLayout layout, int[] cells) {
        Box near = layout.field().inset(-2 * layout.size() - SHORTEST_SEGMENT);
        List<List<Spot>> stretches = new ArrayList<>();
        List<Spot> stretch = new ArrayList<>();
        for (int index = 0; index < cells.length; index++) {
            Spot spot = layout.centre(cells[index]);
            boolean last = index == cells.length - 1;
            boolean inView = near.contains(spot);
            boolean straight = index > 0 && !last && cells[index] - cells[index - 1] == cells[index + 1] - cells[index];
            if (stretch.isEmpty()
                    ? inView
                    : (last
                            || !inView
                            || (!straight && stretch.get(stretch.size() - 1).distanceTo(spot) >= SHORTEST_SEGMENT))) {
                stretch.add(spot);
            }
            if ((last || !inView) && !stretch.isEmpty()) {
                if (stretch.size() > 1) {
                    stretches.add(stretch);
                }
                stretch = new ArrayList<>();
            }
        }
        return stretches;
    }
}
