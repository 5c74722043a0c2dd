package searchlight.model.slippery;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.run.Budget;

/** Slippery grids for tests. */
public final class SlipWorlds {
    public static final String FOUR_BY_THREE = ". . . 1 / . # . -1 / S . . .";
    public static final String FROZEN_LAKE = "S . . . / . 0 . 0 / . . . 0 / 0 . . 1";

    private SlipWorlds() {}

    /** A number in the map is an exit, ~ is water and / ends a row. The rules are such as "success 0.8, reward -1". */
    public static SlipperyPuzzle of(String map, String rules) {
        String[][] rows = Arrays.stream(map.split("/", -1))
                .map(row -> row.strip().split(" +", -1))
                .toArray(String[][]::new);
        String[] symbols = Arrays.stream(rows).flatMap(Arrays::stream).toArray(String[]::new);
        byte[] cells = new byte[symbols.length];
        Map<Integer, Double> exits = new HashMap<>();
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = symbols[cell].equals("#") ? Grid.WALL : symbols[cell].equals("~") ? Grid.WATER : Grid.OPEN;
            if (symbols[cell].matches("-?[\\d]+")) {
                exits.put(cell, Double.parseDouble(symbols[cell]));
            }
        }
        List<Integer> starts = IntStream.range(0, cells.length)
                .filter(cell -> symbols[cell].equals("S"))
                .boxed()
                .toList();
        GridPuzzle plain =
                new GridPuzzle(new Grid(rows.length, rows[0].length, cells), GridRules.DEFAULT, starts, List.of());
        SlipperyPuzzle puzzle =
                new SlipperyPuzzle(plain, SlipRules.DEFAULT, Exits.of(exits), SlipperyPuzzle.UNTIL_CONVERGED, 1);
        for (String rule : rules.split(", ", -1)) {
            String[] parts = rule.split(" ", 2);
            puzzle = puzzle.with(parts[0], parts[1]);
        }
        return puzzle;
    }

    public static SlipperyPuzzle fourByThree() {
        return of(FOUR_BY_THREE, "success 0.8, reward -0.04");
    }

    public static Sweeps solved(SlipperyPuzzle puzzle, SlipMethod method) {
        return puzzle.sweep(method, Budget.ofSeconds(60));
    }

    public static Sweeps solved(SlipperyPuzzle puzzle) {
        return solved(puzzle, SlipMethod.VALUE_ITERATION);
    }

    /** The arrows, as in ">>>* / ^ ^* / ^<<<". */
    public static String policy(Sweeps sweeps) {
        Grid grid = sweeps.world().grid();
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            int arrow = sweeps.answer().arrow(cell);
            text.append(cell > 0 && grid.column(cell) == 0 ? " / " : "");
            text.append(
                    sweeps.world().isExit(cell)
                            ? '*'
                            : arrow == SweepTable.NO_MOVE
                                    ? ' '
                                    : Direction.ofAction(arrow).arrow());
        }
        return text.toString();
    }

    /** A small grid with walls, water, terrain and a goal, and at most one start. */
    static GridPuzzle randomGrid(Random random) {
        int rows = 1 + random.nextInt(5);
        byte[] cells = new byte[rows * (2 + random.nextInt(4))];
        byte[] ground = {Grid.WALL, Grid.WALL, Grid.WATER, 3, 1, 1, 1, 1, 1, 1, 1};
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = ground[random.nextInt(ground.length)];
        }
        int goal = random.nextInt(cells.length);
        cells[goal] = Grid.OPEN;
        Grid grid = new Grid(rows, cells.length / rows, cells);
        return new GridPuzzle(
                        grid,
                        GridRules.DEFAULT,
                        grid.openCells().limit(1).boxed().toList(),
                        List.of(goal))
                .withRule(GridRules.COST, oneOf(random, "1", "1", "0.5", "1,2,3,4"));
    }

    public static SlipperyPuzzle random(Random random) {
        SlipperyPuzzle puzzle = SlipperyPuzzle.of(randomGrid(random));
        for (int cell : puzzle.grid().openCells().toArray()) {
            puzzle = random.nextInt(7) == 0 ? puzzle.withExitToggled(cell, random.nextInt(21) - 10) : puzzle;
        }
        return puzzle.with(SlipRules.SUCCESS, oneOf(random, "1", "0.8", "0.5", "1/3", "0"))
                .with(SlipRules.DISCOUNT, oneOf(random, "1", "1", "0.95", "0.5", "0"))
                .with(SlipRules.REWARD, oneOf(random, "-cost", "-0.04", "-1", "0", "0.5"))
                .with(SlipRules.EXIT_PAYS, oneOf(random, "leaving", "entering"))
                .with(SlipRules.CRASH, oneOf(random, "none", "none", "-20"));
    }

    private static String oneOf(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
