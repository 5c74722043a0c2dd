package searchlight.controller.tiles;

import java.util.Set;
import searchlight.controller.Mode;
import searchlight.controller.Workbench;
import searchlight.model.grid.Direction;

/** The arrow keys move the blank of the start board. */
public final class SlidingByKeys implements Mode {
    private final Workbench workbench;
    private final TileEditor editor;

    public SlidingByKeys(Workbench workbench, TileEditor editor) {
        this.workbench = workbench;
        this.editor = editor;
    }

    @Override
    public String instruction() {
        return "The arrow keys move the blank, and the search starts from the new board.";
    }

    @Override
    public boolean pressed(String key) {
        if (!Set.of("UP", "LEFT", "DOWN", "RIGHT").contains(key)) {
            return false;
        }
        editor.startFrom(editor.puzzle().start().moved(Direction.valueOf(key)));
        // An edit ends any mode.
        workbench.enter(this);
        return true;
    }
}
