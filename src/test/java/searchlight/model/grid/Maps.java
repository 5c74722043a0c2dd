package searchlight.model.grid;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;

/** Grids drawn as text, and random ones, for tests. */
public final class Maps {
    private Maps() {}

    /** Rows split by "/": # is a wall, ~ water, a digit a cost, S the start and G a goal. Options are "key=value". */
    public static Scene scene(String drawing, String... options) {
        String cells = drawing.replace("/", "");
        byte[] contents = new byte[cells.length()];
        for (int cell = 0; cell < contents.length; cell++) {
            char symbol = cells.charAt(cell);
            contents[cell] = switch (symbol) {
                case '#' -> Grid.WALL;
                case '~' -> Grid.WATER;
                default -> Character.isDigit(symbol) ? (byte) (symbol - '0') : Grid.OPEN;
            };
        }
        int rows = drawing.split("/", -1).length;
        Grid grid = new Grid(rows, contents.length / rows, contents);
        return with(Scene.of(new GridPuzzle(grid, GridRules.DEFAULT, find(cells, 'S'), find(cells, 'G'))), options);
    }

    public static Scene with(Scene scene, String... options) {
        Scene changed = scene;
        for (String option : options) {
            String[] parts = option.split("=", 2);
            changed = changed.with(parts[0], parts[1]);
        }
        return changed;
    }

    public static Run solve(Scene scene) {
        return scene.puzzle().solve(scene.settings(), Budget.ofSeconds(60), better -> {});
    }

    /** A small map with random walls, terrain, ends, rules and settings. */
    public static Scene random(long seed) {
        Random random = new Random(seed);
        int rows = 1 + random.nextInt(7);
        int columns = 2 + random.nextInt(6);
        String symbols = pick(random, "....#", "..#", "....#2359", "2345#", "....~~#");
        char[] cells = new char[rows * columns];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = symbols.charAt(random.nextInt(symbols.length()));
        }
        int start = random.nextInt(cells.length);
        cells[start] = '.';
        List<Integer> goals =
                random.ints(1 + random.nextInt(2), 0, cells.length).boxed().toList();
        goals.forEach(goal -> cells[goal] = cells[goal] == '#' ? '.' : cells[goal]);
        Scene scene = scene(String.join("/", new String(cells).split("(?<=\\G.{" + columns + "})")));
        return with(
                scene.withPuzzle(((MapPuzzle) scene.puzzle()).withEnds(List.of(start), goals)),
                "moves=" + pick(random, "4", "8"),
                "corners=" + pick(random, "never", "past-one", "always"),
                "cost=" + pick(random, "1", "1", "0.1", "1,1,1,5", "2.5,0.5,1,3"),
                "order=" + pick(random, "ULDR", "RDUL", "U,UR,R,DR,D,DL,L,UL"),
                "algorithm=" + ClassicAlgorithm.values()[random.nextInt(ClassicAlgorithm.values().length)].id(),
                "heuristic="
                        + pick(random, "default", "zero", "manhattan", "euclidean", "octile", "chebyshev", "exact"),
                "ties=" + pick(random, "lowest-h", "oldest", "newest"),
                "goal-test=" + pick(random, "on-removal", "on-removal", "on-generation"),
                "reopen=" + pick(random, "yes", "no"),
                "weight=" + pick(random, "0.5", "2", "5"));
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static List<Integer> find(String cells, char marker) {
        return IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == marker)
                .boxed()
                .toList();
    }
}
