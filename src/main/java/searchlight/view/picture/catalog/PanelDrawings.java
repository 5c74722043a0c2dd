package searchlight.view.picture.catalog;

import java.util.List;
import searchlight.controller.panel.PanelPart.Drawing;
import searchlight.controller.playback.Frame;
import searchlight.controller.slippery.SweepStep;
import searchlight.model.problem.Plan;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Box;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.FramedPicture;
import searchlight.view.picture.slippery.ConvergencePlot;
import searchlight.view.picture.tokens.CloudPlot;

/** Draws what a panel's {@link Drawing} stands for. */
public final class PanelDrawings {
    private static final double TEXT_SIZE = 12;

    /** It may cache, so it serves one view of one scene. */
    public interface Painter {
        void paint(Pen pen, Viewport room, Frame frame);
    }

    private PanelDrawings() {}

    /** The height that suits the drawing, as a share of its width. */
    public static double heightShare(Drawing drawing) {
        return switch (drawing) {
            case SIDE_PICTURE -> 1.5;
            case CONVERGENCE -> 0.55;
            case CLOUD_SIZE -> 0.38;
        };
    }

    public static Painter painter(Drawing drawing, Scene scene) {
        return switch (drawing) {
            case SIDE_PICTURE -> {
                FramedPicture picture = Pictures.framedAtSide(scene);
                yield (pen, room, frame) -> picture.draw(pen, room, frame, List.of());
            }
            case CONVERGENCE ->
                (pen, room, frame) -> {
                    if (frame.step() instanceof SweepStep step) {
                        ConvergencePlot.draw(pen, top(room, drawing), TEXT_SIZE * room.textScale(), step);
                    }
                };
            case CLOUD_SIZE ->
                (pen, room, frame) -> {
                    Plan plan = frame.plan();
                    if (plan != null) {
                        CloudPlot.draw(
                                pen, top(room, drawing), TEXT_SIZE * room.textScale(), plan, (int) frame.moves());
                    }
                };
        };
    }

    private static Box top(Viewport room, Drawing drawing) {
        Box area = room.area();
        return new Box(area.x(), area.y(), area.width(), Math.min(area.height(), area.width() * heightShare(drawing)));
    }
}
