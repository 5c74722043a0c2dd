package searchlight.format.code;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import searchlight.format.code.ProgramData.Named;

/**
 * A grid that a program lists and does not draw: its size, where its walls stand, and perhaps a dictionary of what its exits pay.
 *
 * @param cells the walls and the payoffs, by their positions as written
 * @param xFirst whether a position is (x, y)
 */
record ListedGrid(List<Named> parts, Map<List<Integer>, String> cells, boolean xFirst) {
    private static final String WALL = "#";
    private static final String WALLS = "(wall|obstacle|barrier|block(ed)?)s?(cell|list|position|state|set)?s?";
    private static final String PAYOFFS = "(reward|terminal|payoff|exit)s?(state|reward|map|dict)?s?";
    private static final String OF_GRID = "(grid|maze|world|board|map|num|n)?";

    /** A larger size is a window's, in pixels. */
    private static final int LONGEST_SIDE = 200;

    /** Empty unless the program leaves no doubt of the size, or of which way round its positions are, and counts them from 0. */
    static Optional<CodeGrid> in(ProgramData program) {
        List<Named> parts = Stream.concat(
                        called(program, WALLS).filter(walls -> !walls.value().isDictionary()),
                        called(program, PAYOFFS)
                                .filter(payoffs -> payoffs.value().isDictionary()))
                .filter(part -> !cellsIn(part.value()).isEmpty())
                .toList();
        Map<List<Integer>, String> cells = new HashMap<>();
        parts.forEach(part -> cells.putAll(cellsIn(part.value())));
        List<List<Integer>> positions = Stream.concat(
                        cells.keySet().stream(),
                        program.named.stream()
                                .filter(end -> Surroundings.isEndName(end.name())
                                        && end.value().isPairOfNumbers())
                                .map(end -> end.value().figures()))
                .toList();
        List<Integer> size = size(program);
        if (parts.isEmpty()
                || size.isEmpty()
                || cells.size()
                        != parts.stream()
                                .mapToInt(part -> cellsIn(part.value()).size())
                                .sum()
                || parts.stream().filter(part -> part.value().isDictionary()).count() > 1
                || parts.stream().filter(part -> !part.value().isDictionary()).count() > 1
                || positions.stream().noneMatch(position -> position.contains(0))
                || hasOtherWalls(program, parts)) {
            return Optional.empty();
        }
        boolean rowFirst = fit(positions, size.get(0), size.get(1));
        boolean xFirst = !size.get(0).equals(size.get(1)) && fit(positions, size.get(1), size.get(0));
        return rowFirst == xFirst
                ? Optional.empty()
                : Optional.of(new ListedGrid(parts, cells, xFirst).drawn(size.get(0), size.get(1)));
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
        if (rows.isEmpty() && columns.isEmpty()) {
            rows = figures(program, "(grid|maze|world|board)?size|n");
            columns = rows;
        }
        return rows.size() == 1 && columns.size() == 1 ? List.of(rows.get(0), columns.get(0)) : List.of();
    }

    private static List<Integer> figures(ProgramData program, String regex) {
        return called(program, regex)
                .flatMap(each -> each.value().figures().stream())
                .filter(figure -> figure > 0 && figure <= LONGEST_SIDE)
                .distinct()
                .toList();
    }

    private static boolean fit(List<List<Integer>> positions, int firsts, int seconds) {
        return positions.stream().allMatch(at -> Collections.min(at) >= 0 && at.get(0) < firsts && at.get(1) < seconds);
    }

    boolean hasPayoffs() {
        return !cells.values().stream().allMatch(WALL::equals);
    }

    private CodeGrid drawn(int rows, int columns) {
        Named first = parts.get(0);
        Value table = first.value().implying(Value.Kind.GROUP, "");
        for (int row = 0; row < rows; row++) {
            Value line = table.implying(Value.Kind.GROUP, "");
            for (int column = 0; column < columns; column++) {
                String cell = cells.getOrDefault(xFirst ? List.of(column, row) : List.of(row, column), ".");
                line.holding(List.of(table.implying(Value.Kind.STRING, cell)));
            }
            table.holding(List.of(line));
        }
        return new CodeGrid(new Named(first.name(), table, first.definition()), table.values(), Optional.of(this));
    }
}
