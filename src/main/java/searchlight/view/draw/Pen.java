package searchlight.view.draw;

import java.util.ArrayList;
import java.util.List;

/** A surface with a palette, and the marks that mean the same in every picture. */
public record Pen(Surface surface, Palette palette) {
    private static final double SMALLEST_LETTERED_RADIUS = 5;

    /** The cosine and sine of each. */
    private static final int[][] QUARTER_TURNS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public int colour(Role role) {
        return palette.colour(role);
    }

    /**
     * The pen to draw marks with. Over a heatmap the dark theme uses the light theme's colours, because its own are
     * pale and would be lost on the bright cells.
     */
    public Pen overHeatmap(boolean shown) {
        return shown && palette == Palette.DARK ? new Pen(surface, Palette.LIGHT) : this;
    }

    /** A disc with a letter: a start or a token. */
    public void disc(Spot centre, double radius, int fill, String letter) {
        surface.circle(centre, radius, rimmed(fill, radius));
        letter(letter, centre, radius, fill);
    }

    public void start(Spot centre, double radius) {
        start(centre, radius, "");
    }

    /** With its place's number under the letter, since it hides the place. */
    public void start(Spot centre, double radius, String number) {
        surface.circle(centre, radius, rimmed(colour(Role.START), radius));
        letterOverNumber("S", number, centre, radius, colour(Role.START));
    }

    public void goal(Spot centre, double radius) {
        goal(centre, radius, "");
    }

    /** A square, so that it differs from a start in more than colour. */
    public void goal(Spot centre, double radius, String number) {
        Box box = Box.around(centre.x(), centre.y(), radius * 1.85, radius * 1.85);
        surface.rectangle(box, radius * 0.35, rimmed(colour(Role.GOAL), radius));
        letterOverNumber("G", number, centre, radius, colour(Role.GOAL));
    }

    /** Whoever is walking the plan. */
    public void walker(Spot centre, double radius) {
        disc(centre, radius, colour(Role.CURRENT), "");
        surface.circle(centre, radius * 0.35, Style.fill(colour(Role.BACKGROUND)));
    }

    /** A cross on a small plate: a move that is blocked, or a node that is dropped. */
    public void cross(Spot centre, double radius) {
        surface.circle(centre, radius, rimmed(colour(Role.WARNING), radius));
        bareCross(centre, radius * 0.56, colour(Role.BACKGROUND));
    }

    /** The cross alone, for where there are many. One filled shape costs the software renderer far less than two lines. */
    public void bareCross(Spot centre, double reach, int colour) {
        double half = Math.max(0.9, reach * 0.36);
        List<Spot> corners = new ArrayList<>();
        for (int[] turn : QUARTER_TURNS) {
            for (double[] corner : new double[][] {
                {half, 0}, {reach + half / 2, reach - half / 2}, {reach - half / 2, reach + half / 2}
            }) {
                corners.add(centre.plus(
                        corner[0] * turn[0] - corner[1] * turn[1], corner[0] * turn[1] + corner[1] * turn[0]));
            }
        }
        surface.polygon(corners, Style.fill(colour));
    }

    /** A line with a rim of the background, which keeps it legible over any heatmap. */
    public void casedLine(List<Spot> points, Style style) {
        if (style.width() >= 3) {
            int rim = Colours.withAlpha(colour(Role.BACKGROUND), 0.9);
            surface.polyline(points, Style.line(rim, style.width() + 2.5));
        }
        surface.polyline(points, style);
    }

    /** A triangle centred on a spot, pointing along (dx, dy). */
    public void arrowHead(Spot centre, double dx, double dy, double size, Style style) {
        double length = Math.sqrt(dx * dx + dy * dy);
        if (length == 0) {
            return;
        }
        double x = dx / length * size / 2;
        double y = dy / length * size / 2;
        surface.polygon(
                List.of(
                        centre.plus(x, y),
                        centre.plus(-x - y * 1.1, -y + x * 1.1),
                        centre.plus(-x + y * 1.1, -y - x * 1.1)),
                style);
    }

    /** A line whose head ends at {@code to}. */
    public void arrow(Spot from, Spot to, double headSize, Style line) {
        double length = Math.max(from.distanceTo(to), headSize);
        Spot head = to.towards(from, headSize / 2 / length);
        surface.line(from, head, line);
        arrowHead(head, to.x() - from.x(), to.y() - from.y(), headSize, Style.fill(line.stroke()));
    }

    /** An arrow with a rim of the background, which keeps it legible over any heatmap. */
    public void casedArrow(Spot from, Spot to, double headSize, Style line) {
        double length = Math.max(from.distanceTo(to), headSize);
        Spot head = to.towards(from, headSize / 2 / length);
        int rim = colour(Role.BACKGROUND);
        surface.line(from, head, Style.line(rim, line.width() + 2.5));
        arrowHead(head, to.x() - from.x(), to.y() - from.y(), headSize, Style.line(rim, 2.5));
        arrow(from, to, headSize, line);
    }

    /** Text on a small rounded plate, centred on a spot. */
    public void tag(String text, Spot centre, double size, int plate) {
        Lettering lettering = Lettering.centred(size, Colours.inkOn(plate)).inBold();
        double width = Math.max(size * 1.5, surface.textWidth(text, lettering) + size * 0.6);
        surface.rectangle(Box.around(centre.x(), centre.y(), width, size * 1.5), size * 0.75, Style.fill(plate));
        surface.text(text, centre, lettering);
    }

    /** Text that is set smaller where it would be wider than its room. Returns its width. */
    public double textWithin(String text, Spot anchor, Lettering lettering, double room) {
        double width = surface.textWidth(text, lettering);
        double size = width <= room ? lettering.size() : Math.max(1, lettering.size() * room / width);
        surface.text(text, anchor, new Lettering(size, lettering.bold(), lettering.colour(), lettering.align()));
        return Math.min(width, room);
    }

    /** Bold letters that fit a disc, unless it is too small for any. */
    public void letters(String letters, Spot centre, double radius, int ink) {
        if (radius >= SMALLEST_LETTERED_RADIUS && !letters.isEmpty()) {
            double size = radius * Math.min(1.25, 2 / (letters.length() * 0.9 + 0.3));
            surface.text(letters, centre, Lettering.centred(size, ink).inBold());
        }
    }

    private Style rimmed(int fill, double radius) {
        return Style.fill(fill).outlined(colour(Role.BACKGROUND), Math.max(1, Math.min(2, radius / 7)));
    }

    private void letterOverNumber(String letter, String number, Spot centre, double radius, int fill) {
        if (number.isEmpty()) {
            letter(letter, centre, radius, fill);
        } else {
            letter(letter, centre.plus(0, -radius * 0.32), radius * 0.78, fill);
            textWithin(
                    number,
                    centre.plus(0, radius * 0.48),
                    Lettering.centred(radius * 0.6, Colours.inkOn(fill)),
                    radius * 1.3);
        }
    }

    private void letter(String letter, Spot centre, double radius, int fill) {
        letters(letter, centre, radius, Colours.inkOn(fill));
    }
}
