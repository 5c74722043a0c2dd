package searchlight.model.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.RoutePuzzle;

/** The names that a formula can use. On a grid x counts columns and y rows. */
enum Variable {
    DX,
    DY,
    DZ,
    X,
    Y,
    Z,
    ROW,
    COL,
    /** The puzzle's default heuristic. */
    H;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    static List<Variable> offeredBy(Puzzle puzzle) {
        int dimensions = puzzle.placeCount() == 0 ? 0 : puzzle.coordinates(0).length;
        List<Variable> offered = new ArrayList<>();
        if (dimensions > 0) {
            offered.addAll(List.of(DX, DY, DZ, X, Y));
            offered.addAll(dimensions == 2 ? List.of(ROW, COL) : List.of(Z));
        }
        if (puzzle instanceof RoutePuzzle) {
            offered.add(H);
        }
        return offered;
    }
}
