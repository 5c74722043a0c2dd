package searchlight.format.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static searchlight.format.save.SaveFormats.format;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import searchlight.format.Maps;
import searchlight.format.lesson.RandomLessons;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.grid.MoveOrder;
import searchlight.model.option.InputException;
import searchlight.model.puzzle.EndChecks;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.SensorlessPuzzle;

class SaveFormatTest {

    private static void assertRoundTrips(String extension, Scene scene) {
        Lesson lesson = Lesson.of(scene);
        SaveFormat.Prepared prepared = format(extension).prepare(lesson);
        byte[] file = prepared.content();
        assertThat(Maps.read(file).lesson())
                .as(new String(file, StandardCharsets.UTF_8))
                .isEqualTo(lesson);
        assertThat(prepared.losses()).isEmpty();
    }

    /** With its ends on plain ground and apart, as drawn markers must be. */
    private static Scene drawable(RandomLessons random, Grid grid, int mostStarts) {
        List<Integer> ends =
                random.places(grid.openCells().filter(cell -> grid.content(cell) == Grid.OPEN), mostStarts + 1);
        List<Integer> goals = ends.stream().limit(1).toList();
        List<Integer> starts = ends.stream().skip(1).toList();
        return Scene.of(
                starts.size() > 1
                        ? new SensorlessPuzzle(grid, MoveOrder.DEFAULT, starts, goals)
                        : new GridPuzzle(grid, GridRules.DEFAULT, starts, goals));
    }

    @Property(seed = "2", tries = 600)
    void textAndCsvRoundTrip(@ForAll long seed, @ForAll @IntRange(max = 2) int richness) {
        RandomLessons random = new RandomLessons(seed);
        Scene scene = drawable(random, random.grid(richness), 3);
        assertRoundTrips("txt", scene);
        assertRoundTrips("csv", scene);
    }

    /** With no ends and no plain ground, a narrow table of costs looks like a list of edges, of positions or of sizes. */
    @Property(seed = "6", tries = 300)
    void aBareTableOfCostsOpensAsItself(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 14) int rows,
            @ForAll @IntRange(min = 1, max = 5) int columns) {
        Random random = new Random(seed);
        byte[] cells = new byte[rows * columns];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (byte) (2 + random.nextInt(8));
        }
        Scene scene = Scene.of(new GridPuzzle(new Grid(rows, columns, cells), GridRules.DEFAULT, List.of(), List.of()));
        List.of("txt", "csv", "py").forEach(extension -> assertRoundTrips(extension, scene));
    }

    @Property(seed = "3", tries = 300)
    void pythonRoundTrips(@ForAll long seed, @ForAll boolean terrain) {
        RandomLessons random = new RandomLessons(seed);
        Grid grid = random.grid(terrain ? 1 : 0);
        assertRoundTrips("py", drawable(random, grid, 4));
        assertRoundTrips(
                "py",
                Scene.of(new GridPuzzle(
                                grid,
                                GridRules.DEFAULT,
                                random.places(grid.openCells(), 1),
                                random.places(grid.openCells(), 3)))
                        .with("cost", "0.25"));
    }

    @Property(seed = "4", tries = 100)
    void movingAiRoundTrips(@ForAll long seed) {
        RandomLessons random = new RandomLessons(seed);
        Grid land = random.grid(0);
        Grid grid = land.painted(EndChecks.toArray(random.places(land.openCells(), 4)), Grid.WATER);
        assertRoundTrips(
                "map",
                Scene.of(new GridPuzzle(grid, GridRules.DEFAULT, List.of(), List.of()))
                        .with("moves", "8"));
    }

    @Property(seed = "5", tries = 200)
    void somethingIsLostExactlyWhenThereIsAWarning(@ForAll long seed) {
        Lesson lesson = new RandomLessons(seed).lesson();
        for (SaveFormat format : SaveFormat.all()) {
            if (format.canHold(lesson)) {
                SaveFormat.Prepared prepared = format.prepare(lesson);
                boolean kept = Maps.read(prepared.content()).lesson().equals(lesson);
                assertThat(prepared.losses().isEmpty()).isEqualTo(kept);
            } else {
                assertThatThrownBy(() -> format.prepare(lesson)).hasMessageContaining("holds only grids and mazes");
            }
        }
    }

    @Test
    void eachLossIsNamed() {
        Lesson lesson = Maps.read("searchlight 1\nscene: Marsh\nmap:\n| S5G\nalgorithm: bfs\nscene:")
                .lesson();
        assertThat(format("map").prepare(lesson).losses())
                .containsExactly(
                        "Only the first of the 2 scenes is saved.",
                        "Titles and notes are not saved.",
                        "Some terrain is saved as plain ground.",
                        "The start is not saved.",
                        "The goal is not saved.",
                        "These settings are not saved: algorithm and moves.");
    }

    @Test
    void csvIsZerosAndOnes() {
        assertThat(format("csv").write(Maps.read("S.#\n..G").lesson()))
                .asString()
                .isEqualTo("S,0,1\n0,0,G\n");
    }

    @Test
    void onlyOurOwnFormatHoldsACube() {
        Lesson cube = Lesson.of(Scene.of(CubePuzzle.ofSide(3)));
        assertThat(SaveFormat.all()).filteredOn(format -> format.canHold(cube)).containsExactly(SaveFormat.own());
        assertThatThrownBy(() -> format("txt").write(cube)).isInstanceOf(InputException.class);
    }
}
