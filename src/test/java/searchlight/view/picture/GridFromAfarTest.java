package searchlight.view.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static searchlight.view.picture.DrawnMarks.WINDOW;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.format.Maps;
import searchlight.model.grid.Grid;
import searchlight.model.grid.OnGrid;
import searchlight.model.scene.Scene;
import searchlight.model.scene.View;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.picture.DrawnMarks.Shape;

/** What a grid must show to the back row: its terrain, how much was searched, and its policy. */
class GridFromAfarTest {
    private static final List<String> LAYERS = List.of("heatmap", "numbers", "arrows", "explored", "frontier", "path");

    /** The path must cross the 5s, and the search explores some of the rest. */
    private static final Scene MUD = map("""
            ....5.3.....
            ..2.5.9.....
            S...5......G
            ....5..33...
            """);

    private static Scene map(String rows) {
        return Maps.read(rows).lesson().scenes().get(0).withStep(Scene.END);
    }

    private static Grid grid(Scene scene) {
        return ((OnGrid) scene.puzzle()).grid();
    }

    @ParameterizedTest
    @EnumSource(Palette.class)
    void terrainAloneIsHatchedUnderEveryChoiceOfLayers(Palette palette) {
        Grid grid = grid(MUD);
        for (int choice = 0; choice < 1 << LAYERS.size(); choice++) {
            int chosen = choice;
            List<String> layers = IntStream.range(0, LAYERS.size())
                    .filter(layer -> (chosen >> layer & 1) == 1)
                    .mapToObj(LAYERS::get)
                    .toList();
            DrawnMarks marks =
                    new DrawnMarks(MUD.with(Scene.LAYERS, "none " + String.join(" ", layers)), palette, WINDOW);
            for (int cell = 0; cell < grid.cellCount(); cell++) {
                int ground = marks.cells[cell];
                long hatches = DrawnMarks.within(marks.outline(cell), marks.lines).stream()
                        .filter(GridFromAfarTest::isDiagonal)
                        .filter(line -> Colours.contrast(line.style().stroke(), ground) >= 1.4)
                        .count();
                assertThat(hatches >= 4)
                        .as("%s with %s has %d lines", grid.cellName(cell), layers, hatches)
                        .isEqualTo(grid.terrain(cell) > 1);
            }
        }
    }

    private static boolean isDiagonal(Shape line) {
        Spot from = line.points().get(0);
        Spot to = line.points().get(line.points().size() - 1);
        return to.x() > from.x() && Math.abs(to.x() + to.y() - from.x() - from.y()) < 1e-6;
    }

    @Test
    void everyCostlyCellKeepsItsCostThoughThePathCrossesIt() {
        DrawnMarks marks = new DrawnMarks(MUD, Palette.LIGHT, WINDOW);

        assertThat(marks.textsIn(WINDOW)).filteredOn("×5"::equals).hasSize(4);
    }

    @ParameterizedTest
    @EnumSource(Palette.class)
    void aTerrainCostHasContrastToSpareForAProjector(Palette palette) {
        for (String layers : List.of("none", "numbers explored frontier path", "heatmap")) {
            Frame frame = Frame.opening(Solution.of(MUD.with(Scene.LAYERS, layers)));
            RecordedPicture picture = new RecordedPicture(frame, WINDOW, palette);

            assertThat(picture.texts()).contains("×9");
            assertThat(picture.fainterThan(10)).noneMatch(text -> text.contains("×"));
        }
    }

    @Test
    void atNoSizeOfCellIsASumTinyOrANumberCoveredByACost() {
        for (int width = 400; width <= 1060; width += 12) {
            Box area = new Box(0, 0, width, 550);
            DrawnMarks marks = new DrawnMarks(MUD, Palette.LIGHT, area);

            assertThat(marks.texts).noneMatch(text -> text.text().contains("+") && text.size() < 11);
            assertThat(new RecordedPicture(marks.frame, area, Palette.LIGHT).overlaps())
                    .isEmpty();
        }
    }

    @Test
    void fStandsAloneWhereItsSumHasNoRoom() {
        Scene scene = map("S" + ".".repeat(20) + "G\n");
        DrawnMarks roomy = new DrawnMarks(scene, Palette.LIGHT, new Box(0, 0, 1200, 550));
        DrawnMarks tight = new DrawnMarks(scene, Palette.LIGHT, new Box(0, 0, 1020, 550));

        assertThat(roomy.textsIn(roomy.outline(10))).containsExactly("21", "10+11");
        assertThat(tight.textsIn(tight.outline(10))).containsExactly("21");
    }

    @Test
    void terrainTooSmallForLinesIsStripedThroughTheHeatmap() {
        String row = "S" + "9".repeat(198) + "G\n";
        Scene scene = map(row + ("9".repeat(200) + "\n").repeat(9)).with(Scene.LAYERS, "heatmap");
        int[] cells = new DrawnMarks(scene, Palette.LIGHT, WINDOW).cells;

        long sharpChanges = IntStream.range(1, 200)
                .filter(column -> Colours.contrast(cells[1000 + column], cells[999 + column]) > 1.4)
                .count();
        assertThat(sharpChanges).isGreaterThan(100);
    }

    @ParameterizedTest
    @EnumSource(Palette.class)
    void overAHeatmapTheExploredCellsKeepTheirColourAndTheRestAreDimmed(Palette palette) {
        Scene open = map("......\nS....G\n......\n");
        int[] plain = new DrawnMarks(open.with(Scene.LAYERS, "heatmap"), palette, WINDOW).cells;
        int[] searched = new DrawnMarks(open.with(Scene.LAYERS, "heatmap explored"), palette, WINDOW).cells;

        assertThat(Arrays.copyOfRange(searched, 6, 12)).isEqualTo(Arrays.copyOfRange(plain, 6, 12));
        assertThat(Colours.contrast(searched[0], plain[0])).isGreaterThan(1.3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"arrows", "arrows numbers", "arrows numbers heatmap explored frontier"})
    void arrowsThatAreAskedForSpanMostOfTheirCells(String layers) {
        Scene scene = map("S.............\n" + "..............\n".repeat(8) + ".............G\n");
        DrawnMarks marks = new DrawnMarks(scene.with(Scene.LAYERS, layers), Palette.LIGHT, WINDOW);

        for (int cell = 1; cell < 139; cell++) {
            Box box = marks.outline(cell);
            Spot tail = DrawnMarks.within(box, marks.lines).get(0).points().get(0);
            Spot tip = DrawnMarks.within(box, marks.polygons).get(0).points().get(0);
            assertThat(tail.distanceTo(tip)).isGreaterThan(0.6 * box.width());
            if (layers.contains("heatmap")) {
                assertThat(marks.textsIn(box)).containsExactly(Integer.toString(22 - cell / 14 - cell % 14));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"search", "wavefront"})
    void valuesStandBesideThePolicyAndAClickOnEitherPicksTheCell(String task) {
        Scene scene = map("S#.\n...\n.#G\n")
                .with(Scene.TASK, task)
                .with(Scene.LAYERS, "none")
                .with(Scene.VIEW, View.VALUES_AND_POLICY.id());
        DrawnMarks marks = new DrawnMarks(scene, Palette.LIGHT, WINDOW);
        Box value = marks.outline(3);
        Box arrow = new Box(value.x() + WINDOW.width() / 2, value.y(), value.width(), value.height());

        assertThat(marks.textsIn(value)).containsExactly("3");
        assertThat(DrawnMarks.within(value.inset(-value.width() / 2), marks.polygons))
                .isEmpty();
        assertThat(marks.textsIn(arrow)).isEmpty();
        Spot tip = DrawnMarks.within(arrow, marks.polygons).get(0).points().get(0);
        assertThat(tip.x()).isGreaterThan(arrow.centreX() + arrow.width() / 4);
        assertThat(List.of(value, arrow))
                .extracting(box -> marks.picture.pick(marks.viewport, marks.frame, box.centre()))
                .isEqualTo(Collections.nCopies(2, Focus.onPlace(3)));
    }

    @Test
    void aCellOfThePathHasNoSecondArrowUnlessEqualMovesAreAskedFor() {
        // The path sets off to the right, and up is as good and comes first in the move order.
        Scene scene = map("...G\n....\nS...\n").with("algorithm", "astar").with("ties", "newest");
        for (String layers : List.of("arrows path", "arrows equal-arrows path")) {
            DrawnMarks marks = new DrawnMarks(scene.with(Scene.LAYERS, layers), Palette.LIGHT, WINDOW);
            assertThat(marks.frame.plan().state(1)).isEqualTo(9);

            assertThat(DrawnMarks.within(marks.outline(9), marks.lines)).hasSize(layers.contains("equal") ? 1 : 0);
            assertThat(marks.picture.legend(marks.frame))
                    .extracting(LegendKey::label)
                    .contains("Best move");
        }
    }

    @Test
    void aPictureKeptForBothHidesThePolicyAndValuesOfAQuestion() {
        Scene scene = map("S#.\n...\n.#G\n").with(Scene.LAYERS, "none").with(Scene.VIEW, View.VALUES_AND_POLICY.id());
        DrawnMarks marks = new DrawnMarks(scene, Palette.LIGHT, WINDOW);
        marks.polygons.clear();
        marks.texts.clear();

        marks.picture.draw(
                new Pen(marks, Palette.LIGHT),
                marks.viewport,
                marks.frame.withDisplay(scene.display().withoutPolicy()));

        assertThat(marks.polygons).isEmpty();
        assertThat(marks.textsIn(marks.outline(3))).isEmpty();
    }
}
