package searchlight.view.picture.tokens;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import searchlight.model.option.Words;
import searchlight.model.problem.Plan;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Surface;

/** How many cells the tokens could be on, move by move, with the current move marked. */
public final class CloudPlot {
    private static final int MOST_POINTS = 300;

    private CloudPlot() {}

    public static void draw(Pen pen, Box box, double textSize, Plan plan, int moves) {
        double dot = textSize * 0.38;
        Box field = box.inset(dot, dot, textSize * 1.6, dot);
        int[] states = plan.states();
        int most = plan.problem().places(states[0]).length;
        IntFunction<Spot> spot = move -> new Spot(
                field.x() + field.width() * move / Math.max(1, plan.length()),
                field.bottom() - field.height() * plan.problem().places(states[move]).length / most);
        int points = Math.max(1, Math.min(plan.length(), MOST_POINTS));
        List<Spot> outline = new ArrayList<>(List.of(new Spot(field.x(), field.bottom())));
        for (int point = 0; point <= points; point++) {
            outline.add(spot.apply((int) ((long) point * plan.length() / points)));
        }
        outline.add(new Spot(field.right(), field.bottom()));
        Surface surface = pen.surface();
        surface.polygon(outline, Style.fill(pen.colour(Role.EXPLORED)).outlined(pen.colour(Role.EXPLORED_EDGE), 1));
        int quiet = pen.colour(Role.QUIET_INK);
        Spot now = spot.apply(Math.min(moves, plan.length()));
        surface.line(new Spot(now.x(), field.y()), new Spot(now.x(), field.bottom()), Style.line(quiet, 1));
        pen.disc(now, dot, pen.colour(Role.INK), "");
        double below = field.bottom() + textSize;
        surface.text("move 0", new Spot(box.x(), below), Lettering.left(textSize, quiet));
        surface.text(Words.number(plan.length()), new Spot(box.right(), below), Lettering.right(textSize, quiet));
    }
}
