package searchlight.view.picture.tokens;

import com.carrotsearch.hppc.IntIntHashMap;
import searchlight.view.draw.Box;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.picture.grid.GridLayout;

/** Draws many tokens as drops, which swell and change colour as they run together. */
final class TokenCloud {
    /** Smaller cells are tinted instead, until few drops are left. */
    private static final double SMALLEST_CELL = 6;

    private static final int FEW = 300;
    private static final double SMALLEST_COUNTED_RADIUS = 8;

    private TokenCloud() {}

    static boolean isTinted(JourneyPoint glide) {
        return glide.layout().size() < SMALLEST_CELL
                && glide.journey().crowd(glide.made()).size() > FEW;
    }

    static void draw(Pen pen, JourneyPoint glide) {
        GridLayout layout = glide.layout();
        IntIntHashMap crowd = glide.journey().crowd(glide.made());
        double all = Math.log(glide.journey().puzzle().starts().size());
        Box near = layout.field().inset(-2 * layout.size());
        for (int cell : glide.journey().cells(glide.made())) {
            Spot spot = glide.spot(cell);
            if (near.contains(spot)) {
                int tokens = crowd.get(cell);
                double gathered = Math.log(tokens) / all;
                double radius = Math.max(SMALLEST_CELL / 2, Math.min(layout.size() / 2, LetteredTokens.radius(layout)))
                        * (0.58 + 0.42 * Math.sqrt(gathered));
                int colour = pen.colour(tokens > 1 ? Role.TOKENS_MET : Role.TOKEN_A);
                pen.disc(
                        spot,
                        radius,
                        colour,
                        tokens > 1 && tokens < 10_000 && radius >= SMALLEST_COUNTED_RADIUS ? "×" + tokens : "");
            }
        }
    }
}
