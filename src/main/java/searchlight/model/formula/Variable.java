package searchlight.model.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import searchlight.model.problem.Places;

/** The names that a formula over places can use. On a grid x counts columns and y rows. */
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

    String meaning() {
        return switch (this) {
            case DX -> "the distance to the goal along x, which on a grid counts columns";
            case DY -> "the distance to the goal along y, which on a grid counts rows";
            case DZ -> "the distance to the goal along z, which on a grid is 0";
            case X -> "the x coordinate, which on a grid is the column";
            case Y -> "the y coordinate, which on a grid is the row";
            case Z -> "the z coordinate";
            case ROW -> "the row's number";
            case COL -> "the column's number";
            case H -> "the default heuristic";
        };
    }

    static List<Variable> offeredBy(Places places, boolean hasDefault) {
        int dimensions = places.placeCount() == 0 ? 0 : places.coordinates(0).length;
        List<Variable> offered = new ArrayList<>();
        if (dimensions > 0) {
            offered.addAll(List.of(DX, DY, DZ, X, Y));
            offered.addAll(dimensions == 2 ? List.of(ROW, COL) : List.of(Z));
        }
        if (hasDefault) {
            offered.add(H);
        }
        return offered;
    }

    /** {@code at} and {@code goal} are x, y and z. */
    double value(int[] at, int[] goal, double h) {
        return switch (this) {
            case DX -> Math.abs(at[0] - goal[0]);
            case DY -> Math.abs(at[1] - goal[1]);
            case DZ -> Math.abs(at[2] - goal[2]);
            case X, COL -> at[0];
            case Y, ROW -> at[1];
            case Z -> at[2];
            case H -> h;
        };
    }
}
