package searchlight.view.picture.cube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.model.cube.Cube;
import searchlight.model.cube.Face;
import searchlight.model.cube.Knights;
import searchlight.model.cube.Point;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.Picture;

class CubePickingTest {
    private static final Cube CUBE = new Cube(9);
    private static final Frame FRAME = Frame.opening(Solution.of(Knights.scene(9, "4,9,3", "0,2,2")));

    static Viewport viewport(Camera camera) {
        return new Viewport(new Box(0, 0, 900, 600), camera, 1, 1);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 100",
        "0, 90, 100",
        "45, 0, 190",
        "-123, 29, 271",
        "33, -29, 271",
        "160, 60, 271",
        "240, -55, 271"
    })
    void picksEveryPointInSightFromAnyAngle(double yaw, double pitch, int inSight) {
        assertThat(pickedWhereLocated(CubePicture.solid(), Camera.FIT.facing(yaw, pitch)))
                .isEqualTo(inSight);
    }

    @Test
    void picksTheFaceThatIsFoldedOutToo() {
        Frame frame = Frame.opening(Solution.pending(Knights.topToBottom()));
        Picture picture = CubePicture.solid();

        assertThat(pickedWhereLocated(picture, picture.defaultCamera(frame.scene()), frame))
                .isEqualTo(271 + 81);
    }

    @Test
    void picksWhenZoomedAndPanned() {
        assertThat(pickedWhereLocated(CubePicture.solid(), new Camera(3, 120, -80, 40, 25)))
                .isBetween(30, 200);
        assertThat(pickedWhereLocated(CubePicture.net(), new Camera(3, 120, -80, 0, 0)))
                .isBetween(30, 300);
    }

    @Test
    void theNetHasEveryPointInSight() {
        assertThat(pickedWhereLocated(CubePicture.net(), Camera.FIT)).isEqualTo(488);
        assertThat(pickedWhereLocated(CubePicture.solidAndNet(), Camera.FIT.facing(30, 30)))
                .isEqualTo(488);
    }

    /** Picks a little off each point in sight, and counts them. */
    private static int pickedWhereLocated(Picture picture, Camera camera) {
        return pickedWhereLocated(picture, camera, FRAME);
    }

    private static int pickedWhereLocated(Picture picture, Camera camera, Frame frame) {
        int count = 0;
        for (int place = 0; place < CUBE.pointCount(); place++) {
            Optional<Spot> spot = picture.locate(viewport(camera), frame, place);
            if (spot.isPresent()) {
                assertThat(picture.pick(viewport(camera), frame, spot.get().plus(0.6, -0.6)))
                        .isEqualTo(Focus.onPlace(place));
                count++;
            }
        }
        return count;
    }

    @Test
    void fromTheFrontXRunsRightAndYUp() {
        Picture picture = CubePicture.solid();
        Spot origin = picture.locate(viewport(Camera.FIT), FRAME, CUBE.parsePlace("0,0,9"))
                .orElseThrow();
        Spot opposite = picture.locate(viewport(Camera.FIT), FRAME, CUBE.parsePlace("9,9,9"))
                .orElseThrow();
        assertThat(opposite.x() - origin.x()).isPositive().isCloseTo(origin.y() - opposite.y(), within(1e-6));
        assertThat(picture.pick(viewport(Camera.FIT), FRAME, origin.plus(-40, 0)))
                .isEqualTo(Focus.NONE);
    }

    @Test
    void aPointOnACutEdgeIsPickedWhereverItAppears() {
        NetLayout net = NetLayout.fitting(new Box(0, 0, 900, 600), viewport(Camera.FIT), CUBE, Face.LEFT);
        Map<Point, Integer> appearances = Map.of(new Point(0, 9, 4), 1, new Point(4, 9, 0), 2, new Point(9, 9, 0), 3);
        appearances.forEach((point, count) -> assertThat(net.spots(point))
                .hasSize(count)
                .allSatisfy(spot -> assertThat(net.pointAt(spot)).contains(point)));
        assertThat(net.pointAt(new Spot(100, 50))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1", "2", "200"})
    void picksTheCornersOfOtherSides(int side) {
        String corner = side + "," + side + "," + side;
        Frame frame = Frame.opening(Solution.pending(Knights.scene(side, "0,0,0", "0,0,0")));
        int place = ((MapPuzzle) frame.puzzle()).parsePlace(corner);
        for (Picture picture : List.of(CubePicture.solid(), CubePicture.net())) {
            Viewport viewport = viewport(Camera.FIT.facing(30, 30));
            assertThat(picture.pick(
                            viewport,
                            frame,
                            picture.locate(viewport, frame, place).orElseThrow()))
                    .isEqualTo(Focus.onPlace(place));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "-1, 0", "0, 1", "0, -1"})
    void theCursorMovesOnePointTheWayOfItsKey(int dx, int dy) {
        Picture picture = CubePicture.solid();
        Viewport viewport = viewport(picture.defaultCamera(Knights.topToBottom()));
        for (String name : List.of("4,9,3", "0,5,5", "5,5,0", "0,5,0")) {
            int from = CUBE.parsePlace(name);
            int to =
                    picture.beside(viewport, FRAME, Focus.onPlace(from), dx, dy).place();
            Spot before = picture.locate(viewport, FRAME, from).orElseThrow();
            Spot after = picture.locate(viewport, FRAME, to).orElseThrow();
            assertThat(CUBE.point(to).gapTo(CUBE.point(from)).sum()).isOne();
            assertThat((after.x() - before.x()) * dx + (after.y() - before.y()) * dy)
                    .isPositive();
        }
    }

    @Test
    void theCursorGoesRightRoundTheCubeWhichTurnsToShowIt() {
        Picture picture = CubePicture.solid();
        Camera camera = picture.defaultCamera(FRAME.scene());
        Focus cursor = Focus.onPlace(CUBE.parsePlace("0,5,5"));
        Set<Point> visited = new HashSet<>();
        for (int step = 0; step < 36; step++) {
            cursor = picture.beside(viewport(camera), FRAME, cursor, 1, 0);
            if (picture.locate(viewport(camera), FRAME, cursor.place()).isEmpty()) {
                camera = picture.revealing(viewport(camera), FRAME, cursor.place());
            }
            assertThat(picture.locate(viewport(camera), FRAME, cursor.place())).isPresent();
            visited.add(CUBE.point(cursor.place()));
        }
        assertThat(visited).hasSize(36).allMatch(point -> point.y() == 5);
    }

    @Test
    void theCursorCanReachEveryPointOfTheNet() {
        Picture picture = CubePicture.net();
        List<Focus> reached = new ArrayList<>(List.of(picture.beside(viewport(Camera.FIT), FRAME, Focus.NONE, 1, 0)));
        for (int index = 0; index < reached.size(); index++) {
            for (int[] key : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                Focus next = picture.beside(viewport(Camera.FIT), FRAME, reached.get(index), key[0], key[1]);
                if (!reached.contains(next)) {
                    reached.add(next);
                }
            }
        }
        assertThat(reached).hasSize(488);
    }
}
