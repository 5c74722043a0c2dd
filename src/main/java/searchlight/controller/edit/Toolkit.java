package searchlight.controller.edit;

import java.util.List;
import java.util.Optional;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.grid.OnGrid;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.slippery.SlipperyPuzzle;
import searchlight.model.tiles.TilePuzzle;

/**
 * How one kind of problem is edited in its picture. The {@link Editor} itself places and drags starts and goals, which
 * needs only {@link Places}. A toolkit adds whatever else a kind has, such as walls.
 */
interface Toolkit {
    /** One drag: it gives the puzzle as it is once the pointer has reached a place. */
    interface Stroke {
        Puzzle to(Puzzle now, int place);
    }

    /** The tool in hand, with the cost that Terrain paints and the payoff that Exit places. */
    record Hand(Tool tool, byte terrain, double payoff) {}

    /** The list of toolkits. A problem that is not in it has its start and goal tools and no others. */
    static Toolkit of(Puzzle puzzle) {
        if (puzzle instanceof SlipperyPuzzle slippery) {
            return new SlipperyToolkit(slippery);
        }
        if (puzzle instanceof TilePuzzle) {
            return new TileToolkit();
        }
        if (puzzle instanceof OnGrid map) {
            return new GridToolkit(map);
        }
        return puzzle instanceof GraphPuzzle graph ? new GraphToolkit(graph) : endTools -> endTools;
    }

    /** All its tools in the order to offer them, given those that place its starts and goals. */
    List<Tool> tools(List<Tool> endTools);

    /** What can be done with no tool in hand. */
    default String hint() {
        return Tool.INSPECT.hint();
    }

    /** The drag that a press on this place begins, if any. */
    default Optional<Stroke> strokeFrom(int place, Hand hand) {
        return Optional.empty();
    }

    /** The puzzle after a click with one of this kit's own tools, if that edits it. */
    default Optional<Puzzle> clicked(int place, Hand hand) {
        return Optional.empty();
    }
}
