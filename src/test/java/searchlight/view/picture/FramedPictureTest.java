package searchlight.view.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.controller.document.Examples;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.scene.Framing;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;
import searchlight.model.scene.TreeStaging;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.picture.tree.TreePicture;

class FramedPictureTest {
    private static final Viewport DESK = new Viewport(new Box(10, 20, 700, 560), Camera.FIT, 1, 1);
    private static final Viewport PROJECTOR = new Viewport(new Box(0, 0, 1800, 800), Camera.FIT, 1.4, 1);

    private static Scene example(String title, String view) {
        return Examples.ALL.stream()
                .filter(example -> example.title().equals(title))
                .findFirst()
                .orElseThrow()
                .lesson()
                .scenes()
                .get(0)
                .with(Scene.VIEW, view)
                .withStep(Scene.END);
    }

    private static Spot startIn(Viewport viewport, Picture picture, Frame frame) {
        return picture.locate(viewport, frame, frame.puzzle().places().starts().get(0))
                .orElseThrow();
    }

    private static Viewport centredOnStart(Viewport viewport, Picture picture, Frame frame) {
        Spot start = startIn(viewport, picture, frame);
        return viewport.seenBy(viewport.camera()
                .panned(viewport.area().centreX() - start.x(), viewport.area().centreY() - start.y()));
    }

    @ParameterizedTest
    @CsvSource({
        "Grid A, map",
        "Two tokens, map",
        "Romania, map",
        "Romania, tree",
        "'Knight, top to bottom', map",
        "'Knight, top to bottom', net"
    })
    void whatIsInTheMiddleAtTheDeskIsInTheMiddleOnAnotherScreen(String title, String view) {
        Scene scene = example(title, view);
        Frame frame = Frame.opening(Solution.of(scene));
        Picture picture = Pictures.create(scene);
        Viewport home = DESK.seenBy(picture.defaultCamera(scene));
        Viewport centred = centredOnStart(home, picture, frame);
        Viewport built = centredOnStart(
                centred.seenBy(picture.zoomed(centred, frame, 3, DESK.area().centre())), picture, frame);

        Staging staging = scene.staging()
                .withCamera(FramedPicture.seenIn(picture, built, frame).framing());
        FramedPicture reopened = Pictures.framed(scene.withStaging(staging));

        Viewport again = reopened.aimed(DESK, frame);
        Viewport shown = reopened.aimed(PROJECTOR, frame);
        assertThat(startIn(again, reopened.picture(), frame)
                        .distanceTo(DESK.area().centre()))
                .isLessThan(2);
        assertThat(startIn(shown, reopened.picture(), frame)
                        .distanceTo(PROJECTOR.area().centre()))
                .isLessThan(12);
        assertThat(shown.camera().zoom()).isEqualTo(3);
    }

    @Test
    void thePicturesOwnCameraIsNotKept() {
        Scene scene = example("Knight, top to bottom", "map");
        Picture picture = Pictures.create(scene);
        Frame frame = Frame.opening(Solution.of(scene));
        assertThat(FramedPicture.seenIn(picture, DESK.seenBy(picture.defaultCamera(scene)), frame)
                        .framing())
                .isNull();
    }

    @Test
    void theKnightStaysInSightAlongItsPlan() {
        Scene scene = example("Knight, top to bottom", "map");
        Solution solution = Solution.of(scene);
        Timeline timeline = new Timeline(solution);
        Frame arrived = timeline.frame(solution, timeline.end());
        FramedPicture framed = new FramedPicture(Pictures.create(scene), new Framing(1, 0.5, 0.5, 0, 90));
        int goal = scene.puzzle().places().goals().get(0);
        assertThat(framed.picture().locate(DESK.seenBy(framed.camera(DESK, arrived)), arrived, goal))
                .isEmpty();
        assertThat(framed.picture().locate(framed.aimed(DESK, arrived), arrived, goal))
                .isPresent();
    }

    @Test
    void aTreeIsFoldedAsItsSceneSays() {
        Scene scene = example("Romania", "tree");
        Solution solution = Solution.of(scene);
        Scene folded = scene.withStaging(scene.staging()
                .withTree(TreeStaging.DEFAULT.withFolds(
                        List.of(new TreeStaging.Fold(0, 0), new TreeStaging.Fold(0, Integer.MAX_VALUE)))));
        TreePicture tree = TreePicture.whole();
        Optional<Spot> hidden = tree.locateNode(DESK, Frame.opening(solution.withScene(folded)), 1);
        assertThat(hidden).isEmpty();
        assertThat(tree.locateNode(DESK, Frame.opening(solution), 1)).isPresent();
    }
}
