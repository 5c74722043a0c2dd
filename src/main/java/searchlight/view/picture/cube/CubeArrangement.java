package searchlight.view.picture.cube;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.model.cube.Cube;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.cube.Face;
import searchlight.model.cube.Point;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;

/** Shares a picture's area between the cube and its net, and lays each out in its part. */
final class CubeArrangement {
    /** Of the area's longer side, when the net is beside the cube. */
    private static final double SOLID_SHARE = 0.44;

    private final boolean solid;
    private final boolean net;
    private List<CubeLayout> layouts = List.of();
    private @Nullable CubePuzzle laidOutFor;

    /** The face that the net is unfolded about. It is chosen once, so the net keeps still while a marker is dragged. */
    private @Nullable Face hub;

    CubeArrangement(boolean solid, boolean net) {
        this.solid = solid;
        this.net = net;
    }

    boolean hasSolid() {
        return solid;
    }

    double aspect() {
        return solid && net ? 2.2 : 1.3;
    }

    /** The cube's layout, then the net's. They are kept, since an overlay may ask where every point is. */
    List<CubeLayout> layouts(Viewport viewport, CubePuzzle puzzle) {
        Cube cube = puzzle.cube();
        if (!layouts.isEmpty()
                && layouts.get(0).viewport().equals(viewport)
                && layouts.get(0).cube().equals(cube)
                && showsMovedEnds(puzzle)) {
            laidOutFor = puzzle;
            return layouts;
        }
        laidOutFor = puzzle;
        layouts = new ArrayList<>();
        if (solid) {
            Flap flap = Flap.of(puzzle).orElse(null);
            layouts.add(SolidLayout.fitting(solidRoom(viewport, cube), viewport, cube, flap));
        }
        if (net) {
            if (hub == null) {
                hub = CubeCameras.nearestUpright(CubeCameras.defaultCamera(puzzle));
            }
            layouts.add(NetLayout.fitting(netRoom(viewport, cube), viewport, cube, hub));
        }
        return layouts;
    }

    Box extent(Viewport viewport, Cube cube) {
        Box cubeRoom = solidRoom(viewport, cube);
        Box netRoom = netRoom(viewport, cube);
        double side = Math.min(cubeRoom.width(), cubeRoom.height());
        double edge = Math.min(netRoom.width() / 4, netRoom.height() / 3);
        Box ofCube = Box.around(cubeRoom.centreX(), cubeRoom.centreY(), side, side);
        Box ofNet = Box.around(netRoom.centreX(), netRoom.centreY(), 4 * edge, 3 * edge);
        return solid && net ? ofCube.union(ofNet) : solid ? ofCube : ofNet;
    }

    /** Whether each end that has just moved is in view. If so the flap stays, or the cube would move under it. */
    private boolean showsMovedEnds(CubePuzzle puzzle) {
        if (puzzle.equals(laidOutFor)) {
            return true;
        }
        List<Point> before = laidOutFor == null ? List.of() : CubeCameras.ends(laidOutFor);
        return CubeCameras.ends(puzzle).stream()
                .filter(end -> !before.contains(end))
                .noneMatch(end -> layouts.get(0).spots(end).isEmpty());
    }

    private Box solidRoom(Viewport viewport, Cube cube) {
        Box area = viewport.area();
        double rest = net ? 1 - SOLID_SHARE : 0;
        double ruler = AxisRuler.depth(viewport, cube);
        Box part = area.width() >= area.height()
                ? area.inset(0, area.width() * rest, 0, 0)
                : area.inset(0, 0, area.height() * rest, 0);
        return seen(part.inset(ruler * 0.1, ruler * 0.2, ruler * 0.45, ruler * 0.8), viewport);
    }

    private Box netRoom(Viewport viewport, Cube cube) {
        Box area = viewport.area();
        double taken = solid ? SOLID_SHARE : 0;
        double ruler = AxisRuler.depth(viewport, cube);
        Box part = area.width() >= area.height()
                ? area.inset(0, 0, 0, area.width() * taken)
                : area.inset(area.height() * taken, 0, 0, 0);
        return seen(part.inset(ruler, ruler * 0.3, ruler * 0.25, ruler), viewport);
    }

    /** Where a part of the fitted picture goes under the camera's zoom and pan. */
    private static Box seen(Box fitted, Viewport viewport) {
        Camera camera = viewport.camera();
        Spot centre =
                viewport.area().centre().towards(fitted.centre(), camera.zoom()).plus(camera.panX(), camera.panY());
        return Box.around(centre.x(), centre.y(), fitted.width() * camera.zoom(), fitted.height() * camera.zoom());
    }
}
