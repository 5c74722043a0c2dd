package searchlight.view.picture.tokens;

import java.util.List;
import java.util.function.IntUnaryOperator;
import searchlight.controller.Frame;
import searchlight.controller.Moment;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.search.Ends;
import searchlight.model.search.Plan;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.grid.Board;
import searchlight.view.picture.grid.GridLayout;

/** The sensorless maze: the tokens of the state being expanded, then the tokens walking the plan. */
public final class TokensPicture extends Board {
    @Override
    public List<Layer> layers(Scene scene) {
        return List.of();
    }

    @Override
    public List<LegendKey> legend(Frame frame) {
        return List.of(LegendKey.swatch("Wall", Role.WALL));
    }

    @Override
    protected IntUnaryOperator cellColours(Palette palette, GridLayout layout, Frame frame) {
        return cell -> palette.colour(layout.grid().isOpen(cell) ? Role.OPEN : Role.WALL);
    }

    @Override
    protected void drawMarks(Pen pen, GridLayout layout, Frame frame) {
        frame.puzzle().goals().forEach(goal -> pen.goal(layout.centre(goal), layout.markerRadius()));
        Plan plan = frame.plan();
        Moment moment = frame.moment();
        int[] tokens = Ends.toArray(frame.puzzle().starts());
        if (plan != null) {
            tokens = plan.problem().places(plan.state((int) frame.moves()));
        } else if (moment != null && moment.step() > 0) {
            tokens = moment.currentPlaces();
        }
        for (int token : tokens) {
            pen.disc(layout.centre(token), layout.markerRadius(), pen.colour(Role.TOKEN_A), "");
        }
    }
}
