package searchlight.format.code;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.sheet.GivenEnds;

/**
 * A grid that a program lists and does not draw: its size, where its walls stand, and perhaps a dictionary of what its exits pay.
 *
 * @param cells the walls and the payoffs, by their positions as written
 */
record ListedGrid(List<Named> parts, Map<List<Integer>, String> cells, GivenEnds.Counting counting) {
    private static final String WALL = "#";
    private static final String WALLS = "(wall|obstacle|barrier|block(ed)?)s?(cell|list|position|state|set)?s?";
    private static final String PAYOFFS = "(reward|terminal|payoff|exit)s?(state|reward|map|dict)?s?";
    private static final String OF_GRID = "(grid|maze|world|board|map|num|n)?";

    /** A larger size is a window's, in pixels. */
    private static final int LONGEST_SIDE = 200;

    /** Empty unless the program leaves no doubt of the size, or of how its positions are counted. */
    static Optional<CodeGrid> in(ProgramData program) {
        List<Named> walls = lists(program, WALLS, false);
        List<Named> payoffs = lists(program, PAYOFFS, true);
        List<Named> parts = Stream.concat(walls.stream(), payoffs.stream()).toList();
        List<Integer> size = size(program);
        // Rewards with no table are no plain maze's. Beside a goal, those of a table may not end the run.
        boolean hasOtherRewards = called(
                        program, payoffs.isEmpty() ? "gamma|discount.*|.*reward.*" : Surroundings.GOALS)
                .findAny()
                .isPresent();
        if (parts.isEmpty()
                || walls.size() > 1
                || payoffs.size() > 1
                || size.isEmpty()
                || hasOtherRewards
                || hasOtherWalls(program, parts)) {
            return Optional.empty();
        }
        Map<List<Integer>, String> cells = new HashMap<>();
        parts.forEach(part -> cellsIn(part.value()).forEach(cells::putIfAbsent));
        List<List<Integer>> positions = Stream.concat(
                        cells.keySet().stream(),
                        program.named.stream()
                                .filter(end -> Surroundings.isEndName(end.name())
                                        && end.value().isPairOfNumbers())
                                .map(end -> end.value().figures()))
                .toList();
        List<ListedGrid> fitting = Stream.of(false, true)
                .filter(xFirst -> !xFirst || !size.get(0).equals(size.get(1)))
                .flatMap(xFirst -> Stream.of(0, 1).map(origin -> new GivenEnds.Counting(xFirst, origin)))
                .filter(counting -> positions.stream().allMatch(at -> fits(at, counting, size)))
                .map(counting -> new ListedGrid(parts, cells, counting))
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0).drawn(size.get(0), size.get(1))) : Optional.empty();
    }

    private static List<Named> lists(ProgramData program, String regex, boolean hasKeys) {
        return called(program, regex)
                .filter(list -> list.value().isDictionary() == hasKeys
                        && !cellsIn(list.value()).isEmpty())
                .toList();
    }

    /** Whether the program builds a grid, and writes more into it than its lists, as {@code grid[2][3] = 1} does. */
    private static boolean hasOtherWalls(ProgramData program, List<Named> lists) {
        Set<Integer> inLoopsOverLists = program.statements.stream()
                .flatMap(Statement::all)
                .filter(loop -> loop.isControl() && lists.stream().anyMatch(list -> loop.mentions(list.name())))
                .flatMap(Statement::all)
                .map(Statement::start)
                .collect(toSet());
        return program.named.stream()
                .filter(each -> CodeGrid.isGridName(each.name()))
                .map(Named::definition)
                .anyMatch(grid -> !grid.applied.isEmpty()
                        || grid.unrun.stream().anyMatch(change -> !inLoopsOverLists.contains(change.start())));
    }

    private static Stream<Named> called(ProgramData program, String regex) {
        return program.named.stream()
                .filter(each -> Surroundings.plain(each.name()).matches(regex)
                        && each.value().isPlain())
                .filter(each -> each.start() >= each.definition().statement.start());
    }

    /** Empty unless every item is a position, or a position with a number. */
    private static Map<List<Integer>, String> cellsIn(Value list) {
        Map<List<Integer>, String> cells = new HashMap<>();
        for (Value.Item item : list.unwrapped().items) {
            Value position = requireNonNullElse(item.key(), item.value());
            if (!position.isPairOfNumbers()
                    || (item.key() != null && !item.value().isNumber())) {
                return Map.of();
            }
            cells.put(position.figures(), item.key() == null ? WALL : item.value().text);
        }
        return cells;
    }

    /** The rows and the columns. Empty unless the program gives each one value. */
    private static List<Integer> size(ProgramData program) {
        List<Integer> rows = figures(program, OF_GRID + "(rows|height)");
        List<Integer> columns = figures(program, OF_GRID + "(cols|columns|width)");
        List<List<Integer>> sizes = called(program, "(grid|maze|world|board)?(size|shape)|n")
                .map(each -> each.value().figures())
                .filter(size ->
                        (size.size() == 1 || size.size() == 2) && size.stream().allMatch(ListedGrid::isSide))
                .distinct()
                .toList();
        if (rows.isEmpty() && columns.isEmpty() && sizes.size() == 1) {
            return List.of(sizes.get(0).get(0), sizes.get(0).get(sizes.get(0).size() - 1));
        }
        return rows.size() == 1 && columns.size() == 1 ? List.of(rows.get(0), columns.get(0)) : List.of();
    }

    private static List<Integer> figures(ProgramData program, String regex) {
        return called(program, regex)
                .flatMap(each -> each.value().figures().stream())
                .filter(ListedGrid::isSide)
                .distinct()
                .toList();
    }

    private static boolean isSide(int figure) {
        return figure > 0 && figure <= LONGEST_SIDE;
    }

    private static boolean fits(List<Integer> position, GivenEnds.Counting counting, List<Integer> size) {
        return IntStream.of(0, 1).allMatch(axis -> {
            int index = position.get(counting.xFirst() ? 1 - axis : axis) - counting.origin();
            return index >= 0 && index < size.get(axis);
        });
    }

    boolean hasPayoffs() {
        return !cells.values().stream().allMatch(WALL::equals);
    }

    private CodeGrid drawn(int rows, int columns) {
        Named list = parts.get(0);
        Value table = list.value().implying(Value.Kind.GROUP, "");
        int first = counting.origin();
        for (int row = first; row < first + rows; row++) {
            Value line = table.implying(Value.Kind.GROUP, "");
            for (int column = first; column < first + columns; column++) {
                String cell = cells.getOrDefault(counting.xFirst() ? List.of(column, row) : List.of(row, column), ".");
                line.holding(List.of(table.implying(Value.Kind.STRING, cell)));
            }
            table.holding(List.of(line));
        }
        return new CodeGrid(new Named(list.name(), table, list.definition()), table.values(), Optional.of(this));
    }
}
