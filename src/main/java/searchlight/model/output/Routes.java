package searchlight.model.output;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.grid.Direction;
import searchlight.model.problem.Places;

/** A printed path or list of moves, turned round in the ways that programs get it wrong. */
public final class Routes {
    private Routes() {}

    /** The numbers of the position, such as "(0,-1)", with which a name begins. */
    static int[] coordinates(String name) {
        return Stream.of(name.substring(1, name.indexOf(')')).split(","))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    public static String position(int... coordinates) {
        return IntStream.of(coordinates).mapToObj(Integer::toString).collect(joining(",", "(", ")"));
    }

    static Optional<Direction> direction(String word) {
        return Direction.ALL.stream().filter(move -> move.word().equals(word)).findFirst();
    }

    /** The last step first. */
    static Printed.Steps reversed(Printed.Steps steps) {
        List<String> names = new ArrayList<>(steps.names());
        Collections.reverse(names);
        return new Printed.Steps(steps.shows(), names);
    }

    /** The last step first, and each move undone. */
    static Printed.Steps retraced(Printed.Steps steps) {
        return turned(reversed(steps), Direction::opposite, name -> name);
    }

    /** For a grid. */
    public static Printed.Steps transposed(Printed.Steps steps) {
        return turned(steps, Routes::transposed, name -> name.replaceAll("(-?\\d+),(-?\\d+)", "$2,$1"));
    }

    static Direction transposed(Direction move) {
        return Direction.ALL.stream()
                .filter(other -> other.rowStep() == move.columnStep() && other.columnStep() == move.rowStep())
                .findFirst()
                .orElseThrow();
    }

    private static Printed.Steps turned(
            Printed.Steps steps, UnaryOperator<Direction> turn, UnaryOperator<String> rename) {
        return new Printed.Steps(
                steps.shows(),
                steps.names().stream()
                        .map(name -> steps.shows() == Shows.MOVES
                                ? direction(name).map(turn).map(Direction::word).orElse(name)
                                : rename.apply(name))
                        .toList());
    }

    /** Where one traveller's steps lead on a grid or a cube, from the start, whether or not they can be made. */
    public static List<int[]> positions(Places places, Printed.Steps steps) {
        List<int[]> positions =
                new ArrayList<>(List.of(places.coordinates(places.starts().get(0))));
        for (String name : steps.names()) {
            int[] last = positions.get(positions.size() - 1);
            positions.add(
                    steps.shows() == Shows.MOVES
                            ? direction(name)
                                    .map(move -> new int[] {last[0] + move.rowStep(), last[1] + move.columnStep()})
                                    .orElse(last)
                            : coordinates(name));
        }
        if (positions.size() > 1 && Arrays.equals(positions.get(0), positions.get(1))) {
            positions.remove(0);
        }
        return positions;
    }
}
