package searchlight.view.picture.slippery;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import searchlight.controller.slippery.SweepStep;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.slippery.Rewards;
import searchlight.model.slippery.SweepLog;
import searchlight.model.slippery.Sweeps;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** The largest change of each sweep, on a logarithmic scale down to the tolerance, with the sweep on show marked. */
public final class ConvergencePlot {
    private static final int MOST_POINTS = 400;
    private static final double FLOOR = Math.log10(Sweeps.TOLERANCE);

    private ConvergencePlot() {}

    public static void draw(Pen pen, Box box, double textSize, SweepStep step) {
        SweepLog log = step.sweeps().log();
        if (log.sweeps() == 0) {
            return;
        }
        int now = step.sweepsMade();
        Lettering quiet = Lettering.right(textSize * 0.85, pen.colour(Role.QUIET_INK));
        String floor = Numbers.plain(Sweeps.TOLERANCE);
        Box field = box.inset(
                textSize * 2, textSize * 0.5, textSize * 1.5, pen.surface().textWidth(floor, quiet) + 6);
        int[] sampled = sampled(log.sweeps());
        double top = Math.max(
                FLOOR + 1,
                Math.ceil(Arrays.stream(sampled)
                        .mapToDouble(sweep -> height(log, sweep))
                        .max()
                        .orElseThrow()));
        IntFunction<Spot> spot = sweep -> new Spot(
                field.x() + field.width() * (sweep - 1) / Math.max(1, log.sweeps() - 1),
                field.bottom() - field.height() * (Math.min(top, height(log, sweep)) - FLOOR) / (top - FLOOR));
        pen.textWithin(
                "Largest change"
                        + (now == 0
                                ? ", by sweep"
                                : " in sweep " + Words.number(now) + ": " + Rewards.change(log.change(now))),
                new Spot(box.x(), box.y() + textSize * 0.7),
                Lettering.left(textSize, pen.colour(Role.INK)),
                box.width());
        pen.surface()
                .polyline(
                        List.of(
                                new Spot(field.x(), field.y()),
                                new Spot(field.x(), field.bottom()),
                                new Spot(field.right(), field.bottom())),
                        Style.line(pen.colour(Role.GRID_LINE), 1));
        pen.surface().text(Numbers.plain(Math.pow(10, top)), new Spot(field.x() - 5, field.y()), quiet);
        pen.surface().text(floor, new Spot(field.x() - 5, field.bottom()), quiet);
        pen.surface()
                .text(
                        Words.count(log.sweeps(), "sweep"),
                        new Spot(field.right(), field.bottom() + textSize * 0.9),
                        quiet);
        pen.surface()
                .polyline(Arrays.stream(sampled).mapToObj(spot).toList(), Style.line(pen.colour(Role.GRID_LINE), 1.5));
        if (now > 0) {
            int colour = pen.colour(Role.CURRENT);
            pen.surface()
                    .polyline(
                            IntStream.concat(Arrays.stream(sampled).filter(sweep -> sweep < now), IntStream.of(now))
                                    .mapToObj(spot)
                                    .toList(),
                            Style.line(colour, 2));
            pen.surface().circle(spot.apply(now), 3.5, Style.fill(colour));
        }
    }

    private static int[] sampled(int sweeps) {
        int points = Math.min(sweeps, MOST_POINTS);
        return IntStream.range(0, points)
                .map(index -> 1 + (int) ((long) index * (sweeps - 1) / Math.max(1, points - 1)))
                .toArray();
    }

    private static double height(SweepLog log, int sweep) {
        return Math.max(FLOOR, Math.log10(log.change(sweep)));
    }
}
