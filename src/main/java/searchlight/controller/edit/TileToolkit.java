package searchlight.controller.edit;

import java.util.List;

/** Tiles have no places to put anything on, and so no tools. */
record TileToolkit() implements Toolkit {
    @Override
    public List<Tool> tools(List<Tool> endTools) {
        return endTools;
    }

    @Override
    public String hint() {
        return "Click a tile to slide it, or paste a board.";
    }
}
