package searchlight.view.picture;

import java.util.ArrayList;
import java.util.List;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;

/** A legend down the right side of a viewport. Its width is fixed, and long labels wrap. */
record LegendColumn(Pen pen, Viewport whole, List<LegendKey> keys) {
    private static final double WIDTH_IN_LINES = 9.5;
    private static final double LEAST_SAMPLE_LINES = 1.6;
    private static final double TOP_LINES = 1.5;
    private static final double GAP_LINES = 0.6;

    double width() {
        return line() * WIDTH_IN_LINES;
    }

    /** Whether there would be room with every key shown. */
    boolean fits() {
        return line() * TOP_LINES + keys.stream().mapToDouble(this::height).sum()
                <= whole.area().height();
    }

    void draw(Viewport picture) {
        double line = line();
        double left = whole.area().right() - width();
        double y = whole.area().y() + line * TOP_LINES;
        for (LegendKey key :
                keys.stream().filter(each -> each.shownIn().test(picture)).toList()) {
            double sampleWidth = key.isScale() ? width() - line : Math.rint(line * key.widthInLines());
            double x = left + Math.max(0, line * LEAST_SAMPLE_LINES - sampleWidth) / 2;
            key.sample().accept(pen, new Box(whole.snap(x), whole.snap(y), sampleWidth, line));
            Spot anchor = new Spot(left + indent(key), y + line * (key.isScale() ? 1.7 : 0.5));
            for (String words : wrapped(key)) {
                pen.textWithin(words, anchor, lettering(), room(key));
                anchor = anchor.plus(0, line);
            }
            y += height(key);
        }
    }

    private double height(LegendKey key) {
        return line() * (wrapped(key).size() + GAP_LINES + (key.isScale() ? 1.2 : 0));
    }

    /**
     * How far a key's label is set in from the left. A scale's label is not set in, because it goes under the scale.
     */
    private double indent(LegendKey key) {
        return key.isScale() || key.widthInLines() == 0
                ? 0
                : line() * (Math.max(LEAST_SAMPLE_LINES, key.widthInLines()) + 0.35);
    }

    private double room(LegendKey key) {
        return width() - indent(key) - line() * 0.3;
    }

    private List<String> wrapped(LegendKey key) {
        List<String> lines = new ArrayList<>();
        for (String word : key.label().split(" ", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && pen.surface().textWidth(lines.get(last) + " " + word, lettering()) <= room(key)) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(word);
            }
        }
        return lines;
    }

    private Lettering lettering() {
        return Lettering.left(LegendRows.TEXT_SIZE * whole.textScale(), pen.colour(Role.QUIET_INK));
    }

    private double line() {
        return Math.rint(lettering().size() * 1.2);
    }
}
