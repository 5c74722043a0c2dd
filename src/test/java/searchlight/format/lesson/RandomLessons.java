package searchlight.format.lesson;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.grid.MoveOrder;
import searchlight.model.grid.TurnCosts;
import searchlight.model.option.Option;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.SensorlessPuzzle;

/** Small lessons that use every feature, awkward text included. */
public final class RandomLessons {
    private static final List<String> PIECES = List.of(
            "a", "none", " ", "\"", "\\", "\n", "\r", "\t", "|", "#", ":", "é", "探", "🧭", "\uD800", "\0", "\u00A0",
            "\u2028", "\uFEFF", "\u001A");

    private final Random random;

    public RandomLessons(long seed) {
        random = new Random(seed);
    }

    public Lesson lesson() {
        Grid shared = grid(random.nextInt(3));
        return new Lesson(
                text(),
                Stream.generate(() -> scene(shared))
                        .limit(1 + random.nextInt(4))
                        .toList());
    }

    private String text() {
        return Stream.generate(() -> pick(PIECES)).limit(random.nextInt(5)).collect(joining());
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    /** Richness 0 has only walls, 1 adds small costs, and 2 adds large ones and water. */
    public Grid grid(int richness) {
        int rows = 1 + random.nextInt(7);
        byte[] cells = new byte[rows * (1 + random.nextInt(7))];
        for (int cell = 0; cell < cells.length; cell++) {
            int special = richness == 2 && random.nextInt(4) == 0
                    ? Grid.WATER
                    : 1 + random.nextInt(List.of(1, 9, 99).get(richness));
            cells[cell] = (byte) pick(List.of(0, 1, 1, special)).intValue();
        }
        return new Grid(rows, cells.length / rows, cells);
    }

    /** Shuffled. */
    public List<Integer> places(IntStream from, int most) {
        List<Integer> places = new ArrayList<>(from.boxed().toList());
        Collections.shuffle(places, random);
        return places.subList(0, Math.min(places.size(), random.nextInt(most + 1)));
    }

    private Scene scene(Grid shared) {
        Grid grid = random.nextBoolean() ? shared : grid(random.nextInt(3));
        SensorlessPuzzle tokens = new SensorlessPuzzle(
                grid, MoveOrder.DEFAULT, places(grid.openCells(), pick(List.of(3, 30))), places(grid.openCells(), 2));
        CubePuzzle cube = CubePuzzle.ofSide(1 + random.nextInt(4));
        Scene scene = Scene.of(pick(List.of(
                tokens,
                tokens.fromAnywhere(),
                new GridPuzzle(grid, GridRules.DEFAULT, places(grid.openCells(), 1), places(grid.openCells(), 3)),
                cube.withEnds(
                        places(IntStream.range(0, cube.placeCount()), 1),
                        places(IntStream.range(0, cube.placeCount()), 1)))));
        Map<String, String> typed = Map.of(
                "weight",
                "1.25",
                "time",
                "0.5",
                "cost",
                "1,0.1,2,3",
                "order",
                "DRUL",
                "layers",
                "none",
                "step",
                pick(List.of("end", "12")));
        for (Option option : scene.options()) {
            if (random.nextInt(3) == 0 && !option.key().equals(TurnCosts.FACING)) {
                scene = scene.with(
                        option.key(),
                        option.choices().isEmpty()
                                ? typed.getOrDefault(option.key(), option.value())
                                : pick(option.choices()).id());
            }
        }
        return scene.withText(text(), text());
    }
}
