package searchlight.model.grid;

import java.util.List;
import searchlight.model.puzzle.MapPuzzle;

/** A puzzle whose places are a grid's cells, so that it can be painted, resized and generated. */
public interface OnGrid extends MapPuzzle {
    Grid grid();

    /** The same rules on another grid, with new ends. */
    OnGrid withGrid(Grid grid, List<Integer> starts, List<Integer> goals);

    /** Whether the cost of entering a cell matters to this puzzle. */
    boolean usesTerrain();

    /** Without whatever the puzzle itself keeps on these cells, its ends aside. */
    default OnGrid erased(int[] cells) {
        return this;
    }

    @Override
    default OnGrid withEnds(List<Integer> starts, List<Integer> goals) {
        return withGrid(grid(), starts, goals);
    }

    @Override
    default String placeNoun() {
        return "cell";
    }

    @Override
    default Object world() {
        return grid();
    }

    @Override
    default int placeCount() {
        return grid().cellCount();
    }

    @Override
    default boolean isOpen(int place) {
        return grid().isOpen(place);
    }

    @Override
    default String placeName(int place) {
        return grid().cellName(place);
    }

    @Override
    default int parsePlace(String text) {
        return grid().parseCell(text);
    }
}
