package searchlight.format.output;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.output.Printed;
import searchlight.model.output.PrintedTable;
import searchlight.model.output.Shows;
import searchlight.model.trace.Trace;

/** Reads a path from a map on which it is drawn. */
final class DrawnPath {
    /** What plain ground is drawn with, the likeliest first. Of two symbols on open cells, the other one is the path. */
    private static final List<String> GROUND = List.of("", "0", "_", "-", ".", "·", "1");

    private static final int MOST_TRIES = 100_000;

    private final GridPuzzle puzzle;
    private final Set<Integer> marked;
    private final List<Integer> route = new ArrayList<>();
    private List<Integer> longest = List.of();
    private int tries;

    private DrawnPath(GridPuzzle puzzle, Set<Integer> marked) {
        this.puzzle = puzzle;
        this.marked = marked;
    }

    /** The path, if the arrows form one chain from the start. A whole policy has others beside it. */
    static List<Printed> alongArrows(PrintedTable<Character> arrows, GridPuzzle puzzle) {
        long count = arrows.cells().stream()
                .filter(arrow -> Printed.Policy.move(arrow).isPresent())
                .count();
        Set<Integer> cells = new LinkedHashSet<>();
        int cell = puzzle.firstStart();
        while (cell != Trace.NONE && cells.add(cell)) {
            int from = cell;
            cell = Printed.Policy.move(arrows.at(cell))
                    .map(move -> puzzle.grid().neighbour(from, move))
                    .orElse(Trace.NONE);
        }
        return cells.size() == count + 1 ? path(cells, puzzle) : List.of();
    }

    /** The path through the cells that bear one symbol, if the rest of the table is the map. */
    static List<Printed> throughMarks(PrintedTable<String> table, GridPuzzle puzzle) {
        Grid grid = puzzle.grid();
        List<Integer> between = IntStream.range(0, grid.cellCount())
                .filter(cell ->
                        !puzzle.starts().contains(cell) && !puzzle.goals().contains(cell))
                .boxed()
                .toList();
        List<String> onWalls = between.stream()
                .filter(cell -> !grid.isOpen(cell))
                .map(table::at)
                .toList();
        String wall = onWalls.stream()
                .distinct()
                .max(Comparator.comparingInt(symbol -> Collections.frequency(onWalls, symbol)))
                .orElse("");
        List<String> symbols = between.stream()
                .filter(cell -> grid.isOpen(cell) || !table.at(cell).equals(wall))
                .map(table::at)
                .distinct()
                .sorted(Comparator.comparingInt(
                        symbol -> GROUND.contains(symbol) ? GROUND.indexOf(symbol) : GROUND.size()))
                .toList();
        if (puzzle.missingEnd().isPresent() || symbols.isEmpty() || symbols.size() > 2) {
            return List.of();
        }
        String mark = symbols.get(symbols.size() - 1);
        boolean hasGround = symbols.size() == 1 || GROUND.contains(symbols.get(0));
        boolean isMark = symbols.size() == 2 ? !mark.equals("1") : !GROUND.contains(mark) && !mark.matches("\\d");
        if (!hasGround || !isMark) {
            return List.of();
        }
        DrawnPath drawn = new DrawnPath(
                puzzle,
                between.stream()
                        .filter(cell -> table.at(cell).equals(mark))
                        .collect(Collectors.toCollection(HashSet::new)));
        List<Integer> route = drawn.traced();
        // Stray symbols are no drawing. A route that stops short counts only where the walls show that this is the map.
        boolean isDrawing = route.stream().anyMatch(puzzle.goals()::contains) || (!wall.isEmpty() && route.size() > 1);
        return isDrawing ? path(route, puzzle) : List.of();
    }

    private static List<Printed> path(Collection<Integer> cells, GridPuzzle puzzle) {
        return Finding.states(cells.stream().map(puzzle.grid()::cellName).toList(), Shows.PATH);
    }

    /** A route through every mark to a goal, or else the longest that there is. It backtracks where a route touches itself. */
    private List<Integer> traced() {
        Deque<Iterator<Integer>> choices = new ArrayDeque<>();
        choices.push(List.of(puzzle.starts().get(0)).iterator());
        while (!choices.isEmpty() && tries++ < MOST_TRIES + 2 * puzzle.grid().cellCount()) {
            if (!choices.peek().hasNext()) {
                choices.pop();
                longest = route.size() > longest.size() ? List.copyOf(route) : longest;
                if (!route.isEmpty()) {
                    marked.add(route.remove(route.size() - 1));
                }
                continue;
            }
            int cell = choices.peek().next();
            route.add(cell);
            if (puzzle.goals().contains(cell)) {
                return route;
            }
            marked.remove(cell);
            choices.push(nextCells(cell).iterator());
        }
        return longest;
    }

    private List<Integer> nextCells(int cell) {
        return puzzle.rules().moves().stream()
                .map(move -> puzzle.grid().neighbour(cell, move))
                .filter(next -> marked.isEmpty() ? puzzle.goals().contains(next) : marked.contains(next))
                .toList();
    }
}
