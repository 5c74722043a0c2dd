package searchlight.view.picture.tokens;

import static org.assertj.core.api.Assertions.assertThat;
import static searchlight.model.sensorless.Mazes.CLASSIC;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.grid.OnGrid;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.Mazes;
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
import searchlight.view.picture.grid.GridLayout;

class TokensPictureTest {
    private static final Viewport VIEWPORT = new Viewport(new Box(0, 0, 700, 700), Camera.FIT, 1, 1);

    private final TokensPicture picture = new TokensPicture();

    @Test
    void aBlockedTokenLeansIntoItsWallWhileTheOtherGlides() {
        Scene scene = Scene.of(Mazes.of("A.B", "###")).with(Scene.LAYERS, "none");
        GridLayout layout = layout(scene);
        Marks halfway = walk(scene, 0.5);
        assertThat(halfway.last("B")).isEqualTo(layout.centre(2).towards(layout.centre(1), 0.5));
        assertThat(halfway.last("A").x())
                .isBetween(layout.x(0), layout.centre(0).x() - 10);
        assertThat(walk(scene, 1).last("A")).isEqualTo(layout.centre(0));
        assertThat(walk(scene, 2).last("AB")).isEqualTo(layout.centre(0));
    }

    @Test
    void trailsAlongOneCorridorDoNotCoverEachOther() {
        Marks marks = walk(Scene.of(Mazes.of("G...BA")), 0);
        Line a = marks.line(Role.TOKEN_A);
        Line b = marks.line(Role.TOKEN_B);

        assertThat(Math.abs(a.from().y() - b.from().y()))
                .isGreaterThan(a.style().width());
    }

    @Test
    void theListOfMovesCrossesOutEachBlockedTokenAndSaysWhereTheyMeet() {
        Marks plan = walk(Scene.of(Mazes.of("A.B", "G##", "###", "###")), 0);

        assertThat(plan.texts).extracting(Map.Entry::getKey).containsSubsequence("1", "2", "meet", "3");
        assertThat(plan.crosses).as("A is blocked twice").hasSize(2);
        assertThat(plan.crosses).extracting(Spot::x).containsOnly(plan.last("A").x());
    }

    @Test
    void onlyTheBlockedTokenHasACrossOnItsWall() {
        Scene scene = Scene.of(Mazes.of("#A.B", "####")).with(Scene.LAYERS, "none");
        GridLayout layout = layout(scene);

        assertThat(walk(scene, 1).crosses).singleElement().matches(layout.box(0)::contains);
    }

    @Test
    void theHeatmapHoldsTheFirstTokenOrTheSelectedCell() {
        Scene scene = Scene.of(CLASSIC).with(Scene.LAYERS, "heatmap, numbers");
        Frame frame = Frame.opening(Solution.of(scene));
        Spot besideB = layout(scene).centre(CLASSIC.parsePlace("2,13"));
        Spot other = layout(scene).centre(CLASSIC.parsePlace("17,9"));
        assertThat(draw(frame).texts).contains(Map.entry("24", besideB));
        assertThat(draw(frame.withFocus(Focus.NONE, Focus.onPlace(CLASSIC.parsePlace("9,1")))).texts)
                .contains(Map.entry("21", other));
    }

    @Test
    void steppingBackDrawsWhatAFreshPictureWould() {
        for (Scene scene : List.of(
                Scene.of(CLASSIC).with("algorithm", "merge-then-walk"),
                Scene.of(Mazes.of("....", ".#..", "G..#").fromAnywhere()))) {
            Solution solution = Solution.of(scene);
            Timeline timeline = new Timeline(solution);
            new Random(4).ints(25, 0, timeline.end() + 1).forEach(position -> {
                Frame frame = timeline.frame(solution, position);
                Marks fresh = new Marks();
                new TokensPicture().draw(new Pen(fresh, Palette.LIGHT), VIEWPORT, frame);
                assertThat(draw(frame))
                        .usingRecursiveComparison()
                        .comparingOnlyFields("texts")
                        .isEqualTo(fresh);
                assertThat(draw(frame).cells).isEqualTo(fresh.cells);
            });
        }
    }

    private static GridLayout layout(Scene scene) {
        Viewport board = new TokensPicture().board(VIEWPORT, Frame.opening(Solution.of(scene)));
        return new GridLayout(((OnGrid) scene.puzzle()).grid(), board);
    }

    private Marks walk(Scene scene, double moves) {
        Solution solution = Solution.of(scene);
        Timeline timeline = new Timeline(solution);
        return draw(timeline.frame(solution, timeline.searchEnd() + moves));
    }

    private Marks draw(Frame frame) {
        Marks marks = new Marks();
        picture.draw(new Pen(marks, Palette.LIGHT), VIEWPORT, frame);
        return marks;
    }

    private record Line(Spot from, Style style) {}

    /** Keeps the texts, lines and cell colours that are drawn. */
    private static final class Marks extends BlankSurface {
        final List<Map.Entry<String, Spot>> texts = new ArrayList<>();
        final List<Line> lines = new ArrayList<>();
        final List<Spot> crosses = new ArrayList<>();
        int[] cells = new int[0];

        Spot last(String text) {
            return texts.stream()
                    .filter(entry -> entry.getKey().equals(text))
                    .reduce((under, over) -> over)
                    .orElseThrow()
                    .getValue();
        }

        Line line(Role role) {
            return lines.stream()
                    .filter(line -> line.style().stroke() == Palette.LIGHT.colour(role))
                    .findFirst()
                    .orElseThrow();
        }

        @Override
        public void polygon(List<Spot> corners, Style style) {
            circle(corners.get(0).towards(corners.get(corners.size() / 2), 0.5), 0, style);
        }

        @Override
        public void circle(Spot centre, double radius, Style style) {
            if (style.fill() == Palette.LIGHT.colour(Role.WARNING)) {
                crosses.add(centre);
            }
        }

        @Override
        public void polyline(List<Spot> points, Style style) {
            lines.add(new Line(points.get(0), style));
        }

        @Override
        public void text(String text, Spot anchor, Lettering lettering) {
            texts.add(Map.entry(text, anchor));
        }

        @Override
        public void raster(int[] colours, int columns, int rows, Box box) {
            cells = Arrays.copyOf(colours, columns * rows);
        }
    }
}
