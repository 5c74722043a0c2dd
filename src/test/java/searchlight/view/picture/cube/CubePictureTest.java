package searchlight.view.picture.cube;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import searchlight.controller.document.Examples;
import searchlight.controller.edit.Focus;
import searchlight.controller.narration.Narrator;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.model.cube.Knights;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.scene.Display;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Task;
import searchlight.model.scene.View;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.BlankSurface;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.Picture;
import searchlight.view.picture.catalog.Pictures;

class CubePictureTest {
    /** Keeps the words, and the style of every shape. */
    private static final class Drawing extends BlankSurface {
        private final List<String> words = new ArrayList<>();
        private final List<Style> shapes = new ArrayList<>();
        private final Set<Integer> rasterColours = new HashSet<>();

        Drawing(Frame frame, Palette palette, double zoom) {
            this(frame, palette, zoom, 0);
        }

        Drawing(Frame frame, Palette palette, double zoom, double turn) {
            Picture picture = Pictures.create(frame.scene());
            Camera home = picture.defaultCamera(frame.scene());
            Viewport viewport = CubePickingTest.viewport(new Camera(zoom, 0, 0, home.yaw() + turn, home.pitch()));
            picture.draw(new Pen(this, palette), viewport, frame);
        }

        @Override
        public void rectangle(Box box, double cornerRadius, Style style) {
            shapes.add(style);
        }

        @Override
        public void circle(Spot centre, double radius, Style style) {
            polygon(List.of(centre, centre.plus(radius, 0)), style);
        }

        @Override
        public void polygon(List<Spot> corners, Style style) {
            if (corners.stream().anyMatch(spot -> !Double.isFinite(spot.x() + spot.y()))) {
                throw new AssertionError("A shape is nowhere: " + corners);
            }
            shapes.add(style);
        }

        @Override
        public void polyline(List<Spot> points, Style style) {
            polygon(points, style);
        }

        @Override
        public void text(String text, Spot anchor, Lettering lettering) {
            words.add(lettering.bold() ? "*" + text : text);
        }

        @Override
        public void raster(int[] colours, int columns, int rows, Box box) {
            Arrays.stream(colours, 0, columns * rows).forEach(rasterColours::add);
        }

        long filledWith(Role role) {
            return shapes.stream()
                    .filter(style -> style.fill() == Palette.LIGHT.colour(role))
                    .count();
        }

        boolean hasDashed(Role role) {
            return shapes.stream().anyMatch(style -> style.dashed() && style.stroke() == Palette.LIGHT.colour(role));
        }
    }

    private static Frame frame(Scene scene) {
        return Frame.opening(Solution.of(scene));
    }

    private static Drawing drawing(Scene scene) {
        return new Drawing(frame(scene), Palette.LIGHT, 1);
    }

    @Test
    void numbersEachJumpAndDashesOnlyWhatIsHidden() {
        Drawing solid = drawing(Knights.topToBottom("step", "end"));
        assertThat(solid.words)
                .containsOnlyOnce("*S", "*1", "*2", "*3", "*4", "*5", "*6", "*7", "*8", "*G", "*x", "*y", "*z");
        assertThat(solid.words).contains("*Bottom, y = 0", "folded out").doesNotContain("*behind");
        assertThat(solid.hasDashed(Role.PATH)).isFalse();

        Drawing closed = new Drawing(frame(Knights.topToBottom("step", "end")), Palette.LIGHT, 1, 180);
        assertThat(closed.words).containsOnlyOnce("*behind");
        assertThat(closed.hasDashed(Role.PATH)).isTrue();
        assertThat(drawing(Knights.topToBottom("step", "end", "view", "net")).hasDashed(Role.PATH))
                .isFalse();
    }

    @Test
    void theNetMarksAnEndWhereverItAppears() {
        Drawing net = drawing(Knights.scene(9, "0,0,0", "9,9,9", "view", "net"));
        assertThat(List.of(net.filledWith(Role.START), net.filledWith(Role.GOAL)))
                .containsExactlyInAnyOrder(1L, 2L);
    }

    @Test
    void showsTheFirstExpansion() {
        Drawing first = drawing(Knights.topToBottom("step", "1", "layers", "explored, frontier, refused"));
        assertThat(first.filledWith(Role.EXPLORED_EDGE)).isOne();
        assertThat(first.filledWith(Role.FRONTIER)).isEqualTo(8);
        assertThat(first.filledWith(Role.CURRENT)).as("arrowheads").isEqualTo(8);
        assertThat(first.filledWith(Role.WARNING))
                .as("jumps that end beneath the surface")
                .isEqualTo(8);
        assertThat(drawing(Knights.topToBottom("step", "1")).filledWith(Role.WARNING))
                .isZero();
    }

    @Test
    void aHoveredPointGetsItsNumbers() {
        Frame frame = frame(Knights.topToBottom("step", "1"));
        Frame hovered = frame.withFocus(Focus.onPlace(((MapPuzzle) frame.puzzle()).parsePlace("2,9,2")), Focus.NONE);
        assertThat(new Drawing(hovered, Palette.LIGHT, 1).words).contains("*(2,9,2)  g 1  h 5  f 6");
    }

    @Test
    void theManhattanExampleSaysAndShowsThatThereIsAShorterPath() {
        Scene scene = Examples.ALL.stream()
                .filter(example -> example.file().equals("knight-manhattan.searchlight"))
                .findFirst()
                .orElseThrow()
                .lesson()
                .scenes()
                .get(0);
        assertThat(Narrator.sentence(frame(scene))).contains("10 moves").contains("not the shortest");
        assertThat(Pictures.create(scene).legend(frame(scene)))
                .extracting(LegendKey::label)
                .contains("Shortest: 8 jumps");
        assertThat(drawing(scene).filledWith(Role.CHEAPEST)).isGreaterThanOrEqualTo(7);
    }

    @Test
    void theLargestCubeFullyExploredTakesFewShapesAtAnyZoom() {
        Frame frame = frame(Knights.scene(200, "0,0,0", "200,200,200", "algorithm", "bfs", "step", "end"));
        for (double zoom : new double[] {1, 4, 12, 30, 1000}) {
            assertThat(new Drawing(frame, Palette.LIGHT, zoom).shapes).hasSizeLessThan(zoom < 10 ? 1000 : 4500);
        }
        Frame unsearched = Frame.opening(Solution.pending(frame.scene()));
        assertThat(new Drawing(frame, Palette.LIGHT, 1).rasterColours)
                .isNotEqualTo(new Drawing(unsearched, Palette.LIGHT, 1).rasterColours);
    }

    @Property(seed = "54", tries = 60)
    void drawsBothEndsWithEveryLayerAtAnyStep(
            @ForAll @IntRange(min = 1, max = 12) int side,
            @ForAll ClassicAlgorithm algorithm,
            @ForAll Task task,
            @ForAll Heat heat,
            @ForAll Palette palette,
            @ForAll @IntRange(max = 150) int step) {
        Scene scene = Knights.topToBottom("side", "" + side, "algorithm", algorithm.id(), "task", task.id())
                .withDisplay(new Display(EnumSet.allOf(Layer.class), heat, View.MAP_AND_NET))
                .withStep(step - 1);
        assertThat(new Drawing(frame(scene), palette, 1).words)
                .filteredOn(word -> word.matches("\\*[SG]"))
                .hasSizeBetween(4, 8);
    }
}
