package searchlight.model.sensorless;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.problem.Plan;

/** A plain solver over boxed sets, which shares no code with the engine. */
final class ReferenceTokens {
    record Answer(int length, long lists) {}

    private ReferenceTokens() {}

    static Optional<Answer> solve(SensorlessPuzzle puzzle) {
        Set<Set<Integer>> seen = new HashSet<>();
        Map<Set<Integer>, Long> level = Map.of(Set.copyOf(puzzle.starts()), 1L);
        for (int length = 0; !level.isEmpty(); length++) {
            long lists = level.entrySet().stream()
                    .filter(entry -> isDone(puzzle, entry.getKey()))
                    .mapToLong(Map.Entry::getValue)
                    .sum();
            if (lists > 0) {
                return Optional.of(new Answer(length, lists));
            }
            seen.addAll(level.keySet());
            Map<Set<Integer>, Long> next = new HashMap<>();
            level.forEach((cells, count) ->
                    "ULDR".chars().forEach(move -> next.merge(moved(puzzle.grid(), cells, move), count, Long::sum)));
            next.keySet().removeIf(seen::contains);
            level = next;
        }
        return Optional.empty();
    }

    /** Whether the plan solves the puzzle, and passes through the states that it claims to. */
    static boolean works(SensorlessPuzzle puzzle, Plan plan) {
        Set<Integer> cells = Set.copyOf(puzzle.starts());
        String letters = Direction.spell(plan);
        for (int index = 0; index < letters.length(); index++) {
            cells = moved(puzzle.grid(), cells, letters.charAt(index));
            int[] claimed = plan.problem().places(plan.state(index + 1));
            if (!Arrays.equals(
                    claimed, cells.stream().mapToInt(Integer::intValue).sorted().toArray())) {
                return false;
            }
        }
        return isDone(puzzle, cells);
    }

    private static boolean isDone(SensorlessPuzzle puzzle, Set<Integer> cells) {
        return puzzle.goals().isEmpty() ? cells.size() == 1 : puzzle.goals().containsAll(cells);
    }

    private static Set<Integer> moved(Grid grid, Set<Integer> cells, int move) {
        Set<Integer> moved = new HashSet<>();
        for (int cell : cells) {
            int row = grid.row(cell) + (move == 'D' ? 1 : 0) - (move == 'U' ? 1 : 0);
            int column = grid.column(cell) + (move == 'R' ? 1 : 0) - (move == 'L' ? 1 : 0);
            byte ahead = grid.contains(row, column) ? grid.content(grid.cell(row, column)) : Grid.WALL;
            boolean blocked = ahead == Grid.WALL || (ahead == Grid.WATER && grid.content(cell) != Grid.WATER);
            moved.add(blocked ? cell : grid.cell(row, column));
        }
        return moved;
    }
}
