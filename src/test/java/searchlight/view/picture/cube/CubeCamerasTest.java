package searchlight.view.picture.cube;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.model.cube.Cube;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.cube.Face;
import searchlight.model.cube.Knights;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;

class CubeCamerasTest {
    private final CubePicture picture = CubePicture.solid();

    private static Frame frame(Scene scene) {
        return Frame.opening(Solution.of(scene));
    }

    private boolean sees(Camera camera, Frame frame, String point) {
        return picture.locate(CubePickingTest.viewport(camera), frame, ((MapPuzzle) frame.puzzle()).parsePlace(point))
                .isPresent();
    }

    @Test
    void homeShowsTheExamplesWholePath() {
        Frame frame = frame(Knights.topToBottom());
        assertThat(List.of("4,9,3", "2,9,2", "0,9,3", "0,7,2", "0,5,3", "0,3,2", "0,1,1", "0,0,3", "1,0,1", "2,0,3"))
                .allMatch(point -> sees(picture.defaultCamera(frame.scene()), frame, point));
    }

    @Property(seed = "6", tries = 200)
    void homeShowsBothEnds(@ForAll @IntRange(max = 487) int start, @ForAll @IntRange(max = 487) int goal) {
        Cube cube = new Cube(9);
        Scene scene = Scene.of(new CubePuzzle(cube, List.of(start), List.of(goal)));
        Frame frame = Frame.opening(Solution.pending(scene));
        assertThat(sees(picture.defaultCamera(scene), frame, cube.point(start).toString()))
                .isTrue();
        assertThat(sees(picture.defaultCamera(scene), frame, cube.point(goal).toString()))
                .isTrue();
    }

    @Property(seed = "7", tries = 200)
    void revealsAnyPointFromAnyCamera(
            @ForAll @IntRange(max = 487) int place,
            @ForAll @IntRange(max = 360) int yaw,
            @ForAll @IntRange(min = -90, max = 90) int pitch,
            @ForAll @IntRange(min = 1, max = 8) int zoom) {
        Frame frame = Frame.opening(Solution.pending(Knights.topToBottom()));
        Camera revealing =
                picture.revealing(CubePickingTest.viewport(new Camera(zoom, 0, 0, yaw, pitch)), frame, place);
        assertThat(sees(revealing, frame, frame.puzzle().places().placeName(place)))
                .isTrue();
        assertThat(revealing.zoom()).isEqualTo(zoom);
    }

    @Test
    void theNearFaceFollowsADragAndTheCubeNeverTurnsOver() {
        Frame frame = frame(Knights.topToBottom());
        int middle = ((MapPuzzle) frame.puzzle()).parsePlace("4,4,9");
        Spot before = picture.locate(CubePickingTest.viewport(Camera.FIT), frame, middle)
                .orElseThrow();
        Spot after = picture.locate(CubePickingTest.viewport(picture.dragged(Camera.FIT, 40, 30)), frame, middle)
                .orElseThrow();
        assertThat(after.x()).isGreaterThan(before.x());
        assertThat(after.y()).isGreaterThan(before.y());
        assertThat(picture.dragged(Camera.FIT, 0, 5000).pitch()).isEqualTo(90);
        assertThat(CubePicture.net().dragged(Camera.FIT, 40, 30)).isEqualTo(Camera.FIT.panned(40, 30));
    }

    @Test
    void glidesTheShortWayRound() {
        assertThat(CubeCameras.between(Camera.FIT.facing(170, 0), Camera.FIT.facing(-170, 40), 0.5))
                .isEqualTo(Camera.FIT.facing(180, 20));
    }

    @Test
    void followsTheKnightOutOfSightOnlyWhileItWalks() {
        Frame found = frame(Knights.topToBottom("step", "end"));
        Frame arrived = new Frame(found.solution(), found.moment(), 9, Focus.NONE, Focus.NONE);
        Camera home = picture.defaultCamera(found.scene());
        Camera above = CubeCameras.squareOn(Face.TOP);

        assertThat(picture.following(CubePickingTest.viewport(home), arrived))
                .as("the bottom is folded out")
                .isEqualTo(home);
        assertThat(sees(picture.following(CubePickingTest.viewport(above), arrived), found, "2,0,3"))
                .isTrue();
        assertThat(picture.following(CubePickingTest.viewport(Camera.FIT), found))
                .isEqualTo(Camera.FIT);
    }

    @Test
    void theCubeKeepsStillWhileTheGoalIsDraggedOffItsFlap() {
        Frame onFlap = frame(Knights.topToBottom());
        Viewport viewport = CubePickingTest.viewport(picture.defaultCamera(onFlap.scene()));
        Optional<Spot> before = picture.locate(
                viewport, onFlap, onFlap.puzzle().places().starts().get(0));

        Frame onSide = frame(Knights.scene(9, "4,9,3", "0,2,3"));
        assertThat(picture.locate(
                        viewport, onSide, onSide.puzzle().places().starts().get(0)))
                .isNotEmpty()
                .isEqualTo(before);
    }

    @Test
    void turnsOnlyToAnEndThatIsOutOfSight() {
        Frame first = frame(Knights.topToBottom());
        Camera own = picture.defaultCamera(first.scene()).panned(5, 5);
        CameraCues cues = new CameraCues(picture, first);
        assertThat(cues.next(CubePickingTest.viewport(own), frame(Knights.scene(9, "5,9,5", "2,0,3"))))
                .isEqualTo(own);
        Frame goalMoved = frame(Knights.scene(9, "5,9,5", "6,0,6"));
        assertThat(sees(cues.next(CubePickingTest.viewport(own), goalMoved), goalMoved, "6,0,6"))
                .isTrue();
        Frame resized = frame(Knights.topToBottom("side", "20"));
        assertThat(cues.next(CubePickingTest.viewport(own), resized)).isEqualTo(picture.defaultCamera(resized.scene()));
    }
}
