package searchlight.controller.step;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import searchlight.controller.Workbench;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.grid.MoveOrder;
import searchlight.model.grid.TripRules;
import searchlight.model.option.Option;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.SensorlessPuzzle;

/** Scenes for the tests of explaining: drawn as text, or of any kind and any settings from a seed. */
public final class Scenes {
    private Scenes() {}

    /** '#' is a wall, a digit is terrain, S the start and G the goal. Rows are split by '/'. */
    public static Scene grid(String drawing, String... settings) {
        String text = drawing.replace("/", "");
        byte[] cells = new byte[text.length()];
        for (int cell = 0; cell < cells.length; cell++) {
            char symbol = text.charAt(cell);
            cells[cell] = symbol == '#' ? Grid.WALL : Character.isDigit(symbol) ? (byte) (symbol - '0') : Grid.OPEN;
        }
        int columns = (drawing + "/").indexOf('/');
        Grid grid = new Grid(cells.length / columns, columns, cells);
        return with(
                Scene.of(new GridPuzzle(
                        grid, GridRules.DEFAULT, List.of(text.indexOf('S')), List.of(text.indexOf('G')))),
                settings);
    }

    /** Each setting is written "key=value". */
    public static Scene with(Scene scene, String... settings) {
        Scene changed = scene;
        for (String setting : settings) {
            int equals = setting.indexOf('=');
            changed = changed.with(setting.substring(0, equals), setting.substring(equals + 1));
        }
        return changed;
    }

    public static Scene random(long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        Scene scene = Scene.of(puzzle(random));
        for (Option option : scene.options()) {
            boolean keeps =
                    (option.key().equals(Scene.TASK) && random.nextInt(4) > 0) || TripRules.KEYS.contains(option.key());
            if (!option.choices().isEmpty() && !keeps) {
                scene = scene.with(
                        option.key(),
                        option.choices()
                                .get(random.nextInt(option.choices().size()))
                                .id());
            }
        }
        return scene;
    }

    private static Puzzle puzzle(Random random) {
        int kind = random.nextInt(4);
        if (kind == 0) {
            CubePuzzle cube = CubePuzzle.ofSide(3);
            return cube.withEnds(
                    List.of(random.nextInt(cube.placeCount())), List.of(random.nextInt(cube.placeCount())));
        }
        int side = kind == 1 ? 3 : 5;
        byte[] cells = new byte[side * (side + 1)];
        int dearest = kind == 2 ? 4 : 1;
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = cell > 0 && random.nextInt(5) == 0 ? Grid.WALL : (byte) (1 + random.nextInt(dearest));
        }
        Grid grid = new Grid(side, side + 1, cells);
        int[] open = grid.openCells().toArray();
        List<Integer> ends =
                random.ints(4, 0, open.length).mapToObj(index -> open[index]).toList();
        return kind == 1
                ? new SensorlessPuzzle(grid, MoveOrder.DEFAULT, ends.subList(1, 4), ends.subList(0, 1))
                : new GridPuzzle(grid, GridRules.DEFAULT, ends.subList(0, 1), ends.subList(1, 2));
    }

    /** A workbench that solves at once, on this thread. */
    public static Workbench workbench(Scene scene) {
        return new Workbench(
                new Document(Lesson.of(scene), DocumentOrigin.example("Test")), Runnable::run, Runnable::run);
    }
}
