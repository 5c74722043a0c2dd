package searchlight.view.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static searchlight.view.picture.DrawnMarks.WINDOW;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import searchlight.model.cube.Knights;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.Mazes;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;

/** What the cube and the sensorless maze must show to the back row. */
class CubeAndTokensFromAfarTest {
    @Test
    void theCubeAndItsLidTakeHalfThePicturesWidth() {
        DoubleSummaryStatistics across = new DrawnMarks(Knights.topToBottom(), Palette.LIGHT, WINDOW)
                .polygons.stream()
                        .filter(shape -> shape.points().size() == 4)
                        .flatMap(face -> face.points().stream())
                        .mapToDouble(Spot::x)
                        .summaryStatistics();

        assertThat(across.getMax() - across.getMin()).isGreaterThan(0.5 * WINDOW.width());
    }

    @Test
    void duringTheSearchTheCubesPointsNearlyTouch() {
        Scene scene = Knights.topToBottom("algorithm", "bfs", "step", "300");
        DrawnMarks marks = new DrawnMarks(scene, Palette.LIGHT, WINDOW);
        Spot point = spot(marks, "0,5,4");
        double spacing = Math.min(point.distanceTo(spot(marks, "0,5,5")), point.distanceTo(spot(marks, "0,6,4")));

        double radius = marks.discs.stream()
                .filter(disc -> disc.centre().distanceTo(point) < 0.1)
                .mapToDouble(DrawnMarks.Disc::radius)
                .max()
                .orElseThrow();
        assertThat(2 * radius).isBetween(0.7 * spacing, spacing).isGreaterThan(18);
    }

    @Test
    void nothingButTilesAndNumbersIsOnTheCubesHeatmap() {
        Scene scene = Knights.topToBottom("layers", "heatmap, numbers", "step", "1");

        assertThat(new DrawnMarks(scene, Palette.LIGHT, WINDOW).discs)
                .as("the start's marker and the ring of the point just taken")
                .hasSizeLessThan(5);
    }

    @Test
    void atMostTwoTrailsShowInTheCorridorUnderTheMeetingCell() {
        DrawnMarks marks = new DrawnMarks(Scene.of(Mazes.CLASSIC).withStep(Scene.END), Palette.LIGHT, WINDOW);
        Box cell = marks.outline(Mazes.CLASSIC.parsePlace("8,7"));

        List<Integer> seen = IntStream.range(0, (int) cell.width() * 4)
                .mapToObj(quarter -> topLineAt(marks, new Spot(cell.x() + quarter / 4.0, cell.centreY() - 2)))
                .filter(colour -> colour != Colours.CLEAR)
                .distinct()
                .toList();
        assertThat(seen).containsExactly(Palette.LIGHT.colour(Role.TOKEN_A), Palette.LIGHT.colour(Role.TOKENS_MET));
    }

    @Test
    void aPlanOf42MovesIsListedWhole() {
        String[] rows = IntStream.range(0, 22)
                .mapToObj(row -> row == 0 ? "AB" + ".".repeat(20) : ".".repeat(21) + (row == 21 ? "G" : "."))
                .toArray(String[]::new);
        DrawnMarks marks = new DrawnMarks(Scene.of(Mazes.of(rows)).withStep(Scene.END), Palette.LIGHT, WINDOW);

        assertThat(marks.textsIn(WINDOW)).contains("41", "42").noneMatch(text -> text.endsWith("more"));
    }

    @Test
    void inTheDarkThemeACorridorVisitedOnceIsBrighterThanTheFloor() {
        DrawnMarks marks = new DrawnMarks(Scene.of(Mazes.CLASSIC).withStep(Scene.END), Palette.DARK, WINDOW);
        int visited = marks.cells[Mazes.CLASSIC.parsePlace("4,9")];
        int floor = marks.cells[Mazes.CLASSIC.parsePlace("14,9")];

        assertThat(Colours.luminance(visited)).isGreaterThan(1.3 * Colours.luminance(floor));
        assertThat(Colours.blue(visited) - Colours.blue(floor)).isGreaterThan(90);
    }

    private static Spot spot(DrawnMarks marks, String place) {
        return marks.outline(((MapPuzzle) marks.frame.puzzle()).parsePlace(place))
                .centre();
    }

    private static int topLineAt(DrawnMarks marks, Spot spot) {
        return marks.lines.stream()
                .filter(line -> IntStream.range(1, line.points().size())
                        .anyMatch(end -> spot.distanceTo(
                                        line.points().get(end - 1),
                                        line.points().get(end))
                                <= line.style().width() / 2))
                .mapToInt(line -> line.style().stroke())
                .reduce(Colours.CLEAR, (under, over) -> over);
    }
}
