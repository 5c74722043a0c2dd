package searchlight.view.picture.cube;

import java.util.List;
import searchlight.controller.playback.Frame;
import searchlight.model.cube.CubePuzzle;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Viewport;

/** Says when the camera should move by itself: to an end that was put out of sight. */
public final class CameraCues {
    private final CubePicture picture;
    private Frame last;

    public CameraCues(CubePicture picture, Frame first) {
        this.picture = picture;
        last = first;
    }

    public CubePicture picture() {
        return picture;
    }

    /** The camera for the next frame. It is the viewport's own unless the frame brings a reason, so it never fights a drag. */
    public Camera next(Viewport viewport, Frame frame) {
        Frame before = last;
        last = frame;
        CubePuzzle was = (CubePuzzle) before.puzzle();
        CubePuzzle now = (CubePuzzle) frame.puzzle();
        if (!was.cube().equals(now.cube())) {
            return picture.defaultCamera(frame.scene());
        }
        return was.equals(now)
                ? viewport.camera()
                : afterMoving(viewport, frame, was.starts().equals(now.starts()) ? now.goals() : now.starts());
    }

    /** Keeps a view that has the ends in sight. Otherwise it prefers the default view, which is chosen for both ends. */
    private Camera afterMoving(Viewport viewport, Frame frame, List<Integer> ends) {
        if (ends.isEmpty() || picture.locate(viewport, frame, ends.get(0)).isPresent()) {
            return viewport.camera();
        }
        Viewport defaultView = viewport.seenBy(picture.defaultCamera(frame.scene()));
        return picture.locate(defaultView, frame, ends.get(0)).isPresent()
                ? defaultView.camera()
                : picture.revealing(defaultView, frame, ends.get(0));
    }
}
