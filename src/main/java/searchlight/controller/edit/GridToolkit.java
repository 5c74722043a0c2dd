package searchlight.controller.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import searchlight.model.grid.Grid;
import searchlight.model.grid.OnGrid;
import searchlight.model.puzzle.Puzzle;

/** Paints a grid's walls and terrain. */
record GridToolkit(OnGrid map) implements Toolkit {
    @Override
    public List<Tool> tools(List<Tool> endTools) {
        List<Tool> tools = new ArrayList<>(endTools);
        tools.add(Tool.WALL);
        if (map.usesTerrain()) {
            tools.add(Tool.TERRAIN);
        }
        tools.add(Tool.ERASE);
        return tools;
    }

    @Override
    public Optional<Stroke> strokeFrom(int cell, Hand hand) {
        return paintFrom(cell, hand).map(paint -> {
            Brush brush = new Brush(paint, cell);
            return (now, to) -> brush.drawTo((OnGrid) now, to);
        });
    }

    @Override
    public Optional<Puzzle> clicked(int cell, Hand hand) {
        return strokeFrom(cell, hand).map(stroke -> stroke.to(map, cell));
    }

    private Optional<Byte> paintFrom(int firstCell, Hand hand) {
        return switch (hand.tool()) {
            case WALL -> Optional.of(map.isOpen(firstCell) ? Grid.WALL : Grid.OPEN);
            case TERRAIN -> Optional.of(hand.terrain());
            case ERASE -> Optional.of(Grid.OPEN);
            default -> Optional.empty();
        };
    }
}
