package searchlight.view.picture.slippery;

import java.util.stream.IntStream;
import searchlight.model.slippery.Rewards;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.LegendKey;

/** Colours that diverge from zero, blue for rewards and orange for penalties, equally deep for equal amounts. */
record RewardScale(double least, double most) {
    private static final int LEGEND_STEPS = 48;

    int colour(Palette palette, double value) {
        double reach = Math.max(most, -least);
        double share = value == 0 ? 0 : reach == 0 ? 1 : Math.min(1, Math.abs(value) / reach);
        return Colours.mix(palette.colour(Role.OPEN), palette.colour(value > 0 ? Role.REWARD : Role.PENALTY), share);
    }

    /** An exit that pays 0 is grey, or a hole would pass for the floor. */
    int exitColour(Palette palette, double payoff) {
        return payoff == 0
                ? Colours.mix(palette.colour(Role.OPEN), palette.colour(Role.WALL), 0.35)
                : colour(palette, payoff);
    }

    /** The scale, with its ends and its zero written on it. */
    LegendKey legendKey() {
        String low = Rewards.text(least, 2);
        String high = Rewards.text(most, 2);
        return new LegendKey("Value", 5 + (low.length() + high.length()) * 0.5, (pen, box) -> {
            int[] colours = IntStream.range(0, LEGEND_STEPS)
                    .map(step -> colour(pen.palette(), least + (most - least) * step / (LEGEND_STEPS - 1)))
                    .toArray();
            pen.surface().raster(colours, LEGEND_STEPS, 1, box);
            pen.surface().rectangle(box, 0, Style.line(pen.colour(Role.GRID_LINE), 1));
            double size = box.height() * 0.78;
            pen.surface()
                    .text(low, new Spot(box.x() + 3, box.centreY()), Lettering.left(size, Colours.inkOn(colours[0])));
            pen.surface()
                    .text(
                            high,
                            new Spot(box.right() - 3, box.centreY()),
                            Lettering.right(size, Colours.inkOn(colours[LEGEND_STEPS - 1])));
            double zero = -least / (most - least);
            if (zero > 0.35 && zero < 0.65) {
                pen.surface()
                        .text(
                                "0",
                                new Spot(box.x() + zero * box.width(), box.centreY()),
                                Lettering.centred(size, Colours.inkOn(pen.colour(Role.OPEN))));
            }
        });
    }
}
