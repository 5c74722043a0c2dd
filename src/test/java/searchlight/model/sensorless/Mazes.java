package searchlight.model.sensorless;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import searchlight.model.grid.Grid;
import searchlight.model.grid.MoveOrder;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;

/** Sensorless puzzles drawn as text: '#' is a wall, A to F are tokens, G is a goal. */
public final class Mazes {
    public static final SensorlessPuzzle CLASSIC = of(
            "###################",
            "######.##.##.######",
            "#####.......B.#####",
            "######.##.##.######",
            "######..#.#..######",
            "##.###.##.##.###.##",
            "#.A...###.###.....#",
            "##.#.##.....##.#.##",
            "##.####.#.#.####.##",
            "#........G........#",
            "##.####.#.#.####.##",
            "##.#.##.....##.#.##",
            "#.....###.###.....#",
            "##.###.##.##.###.##",
            "######..#.#..######",
            "######.##.##.######",
            "#####.........#####",
            "######.##.##.######",
            "###################");

    private Mazes() {}

    public static SensorlessPuzzle of(String... rows) {
        String text = String.join("", rows);
        byte[] cells = new byte[text.length()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = text.charAt(cell) == '#' ? Grid.WALL : Grid.OPEN;
        }
        return new SensorlessPuzzle(
                new Grid(rows.length, rows[0].length(), cells),
                MoveOrder.DEFAULT,
                "ABCDEF"
                        .chars()
                        .map(text::indexOf)
                        .filter(cell -> cell >= 0)
                        .boxed()
                        .toList(),
                IntStream.range(0, cells.length)
                        .filter(cell -> text.charAt(cell) == 'G')
                        .boxed()
                        .toList());
    }

    /** Walls at random, with up to this many tokens and goals. Repeats drop out. */
    static SensorlessPuzzle random(long seed, int longestSide, int tokens, int goals) {
        Random random = new Random(seed);
        int rows = 1 + random.nextInt(longestSide);
        int columns = 2 + random.nextInt(longestSide - 1);
        byte[] cells = new byte[rows * columns];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = cell > 0 && random.nextInt(4) == 0 ? Grid.WALL : Grid.OPEN;
        }
        Grid grid = new Grid(rows, columns, cells);
        int[] open = grid.openCells().toArray();
        List<Integer> ends = random.ints(tokens + goals, 0, open.length)
                .mapToObj(index -> open[index])
                .toList();
        return new SensorlessPuzzle(
                grid, MoveOrder.DEFAULT, ends.subList(0, tokens), ends.subList(tokens, ends.size()));
    }

    static Settings settings(SensorlessPuzzle puzzle, String algorithm) {
        return Settings.defaultsFor(puzzle).with(Setting.ALGORITHM, algorithm, puzzle);
    }

    /** Its clock stands still. */
    static Budget ample() {
        return new Budget(10, 2_000_000, () -> 0);
    }

    static Run solve(SensorlessPuzzle puzzle, String algorithm) {
        return puzzle.solve(settings(puzzle, algorithm).with(Setting.DEPTH, "1000", puzzle), ample(), run -> {});
    }
}
