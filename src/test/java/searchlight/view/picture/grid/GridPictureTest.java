package searchlight.view.picture.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.grid.Maps;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Surface;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.BlankSurface;
import searchlight.view.picture.Figure;

class GridPictureTest {
    /** A figure at the end of its timeline. A plain "disc" or "line" stands for each filled circle and each polyline. */
    private static final class Drawing extends BlankSurface {
        private final List<String> marks = new ArrayList<>();
        private final Set<Integer> cellColours = new HashSet<>();
        private final Viewport picture;

        Drawing(Scene scene, double textScale) {
            Solution solution = Solution.of(scene);
            Timeline timeline = new Timeline(solution);
            Frame frame = timeline.frame(solution, timeline.end());
            Viewport whole = new Viewport(new Box(0, 0, 400, 400), Camera.FIT, textScale, 1);
            GridPicture grid = new GridPicture();
            picture = Figure.draw(new Pen(this, Palette.LIGHT), whole, grid, frame, Figure.keys(grid, frame));
        }

        @Override
        public void circle(Spot centre, double radius, Style style) {
            if (style.isFilled()) {
                marks.add("disc");
            }
        }

        @Override
        public void polyline(List<Spot> points, Style style) {
            marks.add("line");
        }

        @Override
        public void text(String text, Spot anchor, Lettering lettering) {
            marks.add(text);
        }

        @Override
        public void raster(int[] colours, int columns, int rows, Box box) {
            Arrays.stream(colours, 0, columns * rows).forEach(cellColours::add);
        }
    }

    private static List<String> marks(Scene scene) {
        return new Drawing(scene, 1).marks;
    }

    @Test
    void nothingIsDrawnOverATerrainCostOrOverTheGoalOnArrival() {
        List<String> marks = marks(Maps.scene("S5G"));
        assertThat(marks.indexOf("×5")).isGreaterThan(marks.lastIndexOf("line"));
        assertThat(marks.subList(marks.indexOf("S"), marks.size())).doesNotContain("disc");
    }

    @Test
    void theLegendHasNoRouteOnlyWhereACellHasNone() {
        assertThat(marks(Maps.scene("S.G#.").with(Scene.LAYERS, "heatmap"))).contains("No route");
        assertThat(marks(Maps.scene("S.G##").with(Scene.LAYERS, "heatmap"))).doesNotContain("No route");
    }

    @Test
    void anEnlargedLegendLeavesMostOfTheRoomToThePicture() {
        Scene scene = Maps.scene("S.G").with(Scene.LAYERS, "heatmap, explored, frontier, path");
        assertThat(new Drawing(scene, 2.2).picture.area().height()).isGreaterThanOrEqualTo(320);
    }

    @Test
    void wallsOnEverySecondRowBlendToAnEvenTone() {
        int side = 1200;
        byte[] cells = new byte[side * side];
        for (int row = 1; row < side; row += 2) {
            Arrays.fill(cells, row * side, (row + 1) * side, Grid.OPEN);
        }
        Scene stripes = Scene.of(new GridPuzzle(new Grid(side, side, cells), GridRules.DEFAULT, List.of(), List.of()));
        assertThat(new Drawing(stripes, 1).cellColours)
                .containsExactly(Colours.mix(Palette.LIGHT.colour(Role.WALL), Palette.LIGHT.colour(Role.OPEN), 0.5));
    }

    @Test
    void theDarkThemesPathStandsOutFromItsBrightHeatmap() {
        Set<Integer> strokes = new HashSet<>();
        Surface surface = new BlankSurface() {
            @Override
            public void polyline(List<Spot> points, Style style) {
                strokes.add(style.stroke());
            }

            @Override
            public void text(String text, Spot anchor, Lettering lettering) {}
        };
        Frame frame = Frame.opening(
                Solution.of(Maps.scene("S..G").with("layers", "heatmap, path").withStep(Scene.END)));
        new GridPicture()
                .draw(new Pen(surface, Palette.DARK), new Viewport(new Box(0, 0, 400, 400), Camera.FIT, 1, 1), frame);

        assertThat(strokes).contains(Palette.LIGHT.colour(Role.PATH)).doesNotContain(Palette.DARK.colour(Role.PATH));
    }
}
