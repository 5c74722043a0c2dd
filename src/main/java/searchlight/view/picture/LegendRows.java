package searchlight.view.picture;

import java.util.ArrayList;
import java.util.List;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;

/** A legend in centred rows at the bottom of a viewport. It keeps room for hidden keys, so its height is steady. */
record LegendRows(Pen pen, Viewport whole, List<LegendKey> keys) {
    static final double TEXT_SIZE = 13;

    private static final double MARGIN = 8;
    private static final double LEAST_TEXT_SCALE = 0.75;

    /** Enlarged text shrinks back while the legend is too high or a key too wide. */
    static LegendRows fitting(Pen pen, Viewport whole, List<LegendKey> keys, double mostHeight) {
        LegendRows rows = new LegendRows(pen, whole, keys);
        boolean fits = rows.height() <= mostHeight
                && keys.stream()
                        .allMatch(key ->
                                rows.width(key) - rows.gap() <= whole.area().width());
        if (fits || whole.textScale() <= 1) {
            return rows;
        }
        double smaller = Math.max(1, whole.textScale() - 0.1);
        return fitting(pen, new Viewport(whole.area(), whole.camera(), smaller, whole.pixelScale()), keys, mostHeight);
    }

    /** With smaller text where that is the only way into a band of this height, as when an edit has added a key. */
    LegendRows squeezedTo(double band) {
        if (height() <= band + 1 || whole.textScale() <= LEAST_TEXT_SCALE) {
            return this;
        }
        Viewport smaller = new Viewport(whole.area(), whole.camera(), whole.textScale() - 0.05, whole.pixelScale());
        return new LegendRows(pen, smaller, keys).squeezedTo(band);
    }

    double height() {
        return keys.isEmpty() ? 0 : Math.rint(wrapped(keys).size() * line() * 1.4 + MARGIN);
    }

    void draw(Viewport picture) {
        double line = line();
        double y = whole.area().bottom() - height() + line * 0.3;
        for (List<LegendKey> row : wrapped(
                keys.stream().filter(each -> each.shownIn().test(picture)).toList())) {
            double x = whole.area().centreX()
                    - (row.stream().mapToDouble(this::width).sum() - gap()) / 2;
            for (LegendKey key : row) {
                Box sample = new Box(whole.snap(x), whole.snap(y), Math.rint(line * key.widthInLines()), line);
                key.sample().accept(pen, sample);
                pen.surface().text(key.label(), new Spot(sample.right() + line * 0.35, sample.centreY()), lettering());
                x += width(key);
            }
            y += line * 1.4;
        }
    }

    private List<List<LegendKey>> wrapped(List<LegendKey> some) {
        List<List<LegendKey>> rows = new ArrayList<>();
        double room = whole.area().width() - 2 * MARGIN + gap();
        double used = Double.POSITIVE_INFINITY;
        for (LegendKey key : some) {
            if (used + width(key) > room) {
                rows.add(new ArrayList<>());
                used = 0;
            }
            rows.get(rows.size() - 1).add(key);
            used += width(key);
        }
        return rows;
    }

    private double width(LegendKey key) {
        return line() * (key.widthInLines() + 0.35) + pen.surface().textWidth(key.label(), lettering()) + gap();
    }

    private Lettering lettering() {
        return Lettering.left(TEXT_SIZE * whole.textScale(), pen.colour(Role.QUIET_INK));
    }

    private double line() {
        return Math.rint(TEXT_SIZE * whole.textScale() * 1.2);
    }

    private double gap() {
        return line() * 0.9;
    }
}
