package searchlight.view.picture.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.scene.Scene;
import searchlight.model.tiles.BoardText;
import searchlight.model.tiles.TilePuzzle;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Surface;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.BlankSurface;
import searchlight.view.picture.Picture;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.picture.tree.TreePicture;

class TilesPictureTest {
    private static final Viewport WINDOW = new Viewport(new Box(0, 0, 1060, 560), Camera.FIT, 1, 1);

    private record Written(String text, Box box, double size) {}

    private static Scene scene(String start, String goal) {
        return Scene.of(TilePuzzle.of(BoardText.parse(start))).with("goal", goal);
    }

    private static List<Written> written(Picture picture, Viewport viewport, Frame frame) {
        List<Written> texts = new ArrayList<>();
        Surface surface = new BlankSurface() {
            @Override
            public void text(String text, Spot anchor, Lettering lettering) {
                Box box = Box.around(anchor.x(), anchor.y(), textWidth(text, lettering), lettering.size() * 0.75);
                texts.add(new Written(text, box, lettering.size()));
            }
        };
        picture.draw(new Pen(surface, Palette.LIGHT), viewport, frame);
        return texts;
    }

    private static List<String> texts(Scene scene) {
        return written(Pictures.create(scene), WINDOW, Frame.opening(Solution.of(scene))).stream()
                .map(Written::text)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "724506831, 012345678, misplaced, Misplaced tiles: h = 8, 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1",
        "724506831, 012345678, default, Manhattan: h = 18, 3 + 1 + 2 + 2 + 3 + 2 + 2 + 3",
        "213456870, 123456780, linear-conflict, Linear conflict: h = 8, 1+2",
        "283164705, 123804765, exact, Exact: h = 5, 1 + 2 + 0 + 1 + 1 + 0 + 0 + 0",
        "283164705, 123804765, 2 * h, 2 * h: h = 10, Goal"
    })
    void eachHeuristicShowsItsSum(String start, String goal, String heuristic, String total, String terms) {
        assertThat(texts(scene(start, goal).with("heuristic", heuristic))).contains(total, terms);
    }

    @ParameterizedTest
    @ValueSource(strings = {"map", "tree", "pruned-tree"})
    void everyViewHasTheGoalAndEveryBoardOfASmallTree(String view) {
        List<String> texts =
                texts(scene("283164705", "123804765").with("view", view).withStep(Scene.END));
        assertThat(texts).contains("Goal", "5 = 0 + 5", "5 = 5 + 0");
        assertThat(texts.stream().filter(text -> text.matches("\\d = \\d \\+ \\d")))
                .hasSize(12);
    }

    @Test
    void anOverestimateOnTheBoardOnShowIsSpelledOut() {
        Scene scene = scene("325601748", "012345678").with("layers", "offenders");
        assertThat(texts(scene.with("heuristic", "misplaced + manhattan"))).contains("h 15 > true 8");
        assertThat(texts(scene)).noneMatch(text -> text.contains("true"));
    }

    @Test
    void aBoardOfTheWrongParityIsShownWhy() {
        assertThat(texts(scene("724506831", "123804765")))
                .contains("Start: 16 pairs out of order, even", "Goal: 7 pairs out of order, odd");
    }

    @ParameterizedTest
    @CsvSource({
        "867254301, 123456780, misplaced, 1060, 560",
        "867254301, 123456780, manhattan, 330, 420",
        "0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15, manhattan, 760, 520"
    })
    void aLargeSearchKeepsTheNodeOnShowInViewAndLegible(
            String start, String goal, String heuristic, int width, int height) {
        Solution solution =
                Solution.of(scene(start, goal).with("heuristic", heuristic).with("time", "120"));
        Timeline timeline = new Timeline(solution);
        Viewport viewport = WINDOW.within(new Box(0, 0, width, height));
        TilesPicture picture = TilesPicture.main();
        int[] route = solution.phases()
                .get(0)
                .trace()
                .route(solution.phases().get(0).ends().get(0));
        IntStream positions = Stream.of(
                        IntStream.rangeClosed(1, 20),
                        new Random(19).ints(20, 1, timeline.searchEnd()),
                        IntStream.rangeClosed(timeline.searchEnd(), timeline.end()))
                .flatMapToInt(part -> part);
        positions.forEach(position -> {
            Frame frame = timeline.frame(solution, position);
            int node = frame.isWalking()
                    ? route[(int) frame.moves()]
                    : frame.moment().cursor().current();
            Spot spot = picture.locateNode(viewport, frame, node).orElseThrow();
            assertThat(picture.pick(viewport, frame, spot))
                    .as("at %d", position)
                    .isEqualTo(Focus.onNode(node));

            List<Written> texts = written(picture, viewport, frame);
            assertThat(texts).hasSizeLessThan(600).allMatch(text -> text.size() >= 7);
            for (int index = 0; index < texts.size(); index++) {
                Written one = texts.get(index);
                assertThat(texts.subList(0, index))
                        .as("%s at %d", one, position)
                        .noneMatch(other -> other.box().overlaps(one.box())
                                && !one.text().contains("node")
                                && areInTree(viewport, frame, one, other));
            }
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {420, 500, 560, 640})
    void theEdgesOfAFollowedTreeCutNoBoard(int height) {
        Solution solution = Solution.of(scene("724506831", "012345678"));
        Timeline timeline = new Timeline(solution);
        Viewport viewport = WINDOW.within(new Box(0, 0, 700, height));
        Box belowHeading = viewport.area().inset(22, 0, 0, 0);
        TreePicture tree = TreePicture.wholeWhileSmall();
        for (int position = 100; position <= timeline.end(); position += 9) {
            assertThat(tree.cardsInView(viewport, timeline.frame(solution, position))
                            .values())
                    .filteredOn(belowHeading::overlaps)
                    .isNotEmpty()
                    .allMatch(belowHeading::contains);
        }
    }

    @Test
    void aThumbnailHasTheBoardsAndNoScrapOfTree() {
        Scene scene = scene("724506831", "012345678").withStep(Scene.END);
        Viewport card = new Viewport(new Box(0, 0, 158, 90), Camera.FIT, 0.5, 1);
        assertThat(written(TilesPicture.main(), card, Frame.opening(Solution.of(scene))))
                .extracting(Written::text)
                .contains("Start", "Goal")
                .noneMatch(text -> text.contains("nodes"));
    }

    /** What lies outside the area of the tree is clipped. Its heading is drawn on a plate of its own. */
    private static boolean areInTree(Viewport viewport, Frame frame, Written one, Written other) {
        Box tree =
                TilesLayout.of(viewport, ((TilePuzzle) frame.puzzle()).goal()).tree();
        return tree.contains(one.box()) && tree.contains(other.box());
    }
}
