package searchlight.view.window.explain;

import java.util.List;
import javafx.scene.canvas.Canvas;
import searchlight.model.problem.StateDiagram;
import searchlight.view.draw.Box;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Style;
import searchlight.view.picture.StateDiagrams;
import searchlight.view.window.canvas.CanvasSurface;

/** The diagrams in one row of the frontier: the node's, and more quietly its parent's. */
final class RowDiagrams extends Canvas {
    private final CanvasSurface surface = new CanvasSurface(this);

    RowDiagrams() {
        setManaged(false);
    }

    void show(RowLayout layout, List<StateDiagram> diagrams, Palette palette) {
        setWidth(layout.width() + layout.size());
        setHeight(layout.height());
        surface.begin();
        Pen pen = new Pen(surface, palette);
        double top = Math.floor(layout.middle(0) - layout.diagramHeight() / 2) + 0.5;
        for (int index = 0; index < diagrams.size(); index++) {
            double left = Math.floor(index == 0 ? layout.nameLeft() : layout.parentLeft()) + 0.5;
            Box box = new Box(left, top, layout.nameWidth(), layout.diagramHeight());
            int ink = pen.colour(index == 0 ? Role.INK : Role.QUIET_INK);
            surface.rectangle(
                    box,
                    2,
                    Style.fill(pen.colour(Role.BACKGROUND))
                            .outlined(pen.colour(index == 0 ? Role.FRONTIER : Role.GRID_LINE), 1));
            StateDiagrams.draw(pen, box, diagrams.get(index), diagrams.get(diagrams.size() - 1), ink);
        }
    }
}
