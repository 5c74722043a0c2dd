package searchlight.view.window.problem;

import java.util.function.BiConsumer;
import javafx.animation.Animation;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.util.Duration;
import searchlight.view.draw.Camera;
import searchlight.view.picture.cube.CubeCameras;
import searchlight.view.window.shell.PicturePane;
import searchlight.view.window.shell.Shell;

/** Moves the picture's camera smoothly, and lets go as soon as anything else moves it. */
final class CameraGlide extends Transition {
    private static final double SECONDS = 0.55;

    private final Shell shell;
    private Camera from = Camera.FIT;
    private Camera to = Camera.FIT;
    private Camera reached = Camera.FIT;
    private BiConsumer<PicturePane, Camera> move = PicturePane::setCamera;

    CameraGlide(Shell shell) {
        this.shell = shell;
        setCycleDuration(Duration.seconds(SECONDS));
        setInterpolator(Interpolator.EASE_BOTH);
        shell.onClose(this::stop);
    }

    /** Where the camera is, or is on its way to. */
    Camera destination() {
        Camera now = shell.picture().camera();
        return getStatus() == Animation.Status.RUNNING && now.equals(reached) ? to : now;
    }

    /** As the user asked, so that the scene keeps it. */
    void moveTo(Camera target) {
        start(target, PicturePane::setCamera);
    }

    /** Moves the camera without saving its position in the scene. */
    void follow(Camera target) {
        start(target, PicturePane::moveCameraTemporarily);
    }

    private void start(Camera target, BiConsumer<PicturePane, Camera> how) {
        if (target.equals(destination())) {
            return;
        }
        stop();
        move = how;
        if (shell.appearance().hasReducedMotion()) {
            move.accept(shell.picture(), target);
        } else {
            from = shell.picture().camera();
            reached = from;
            to = target;
            playFromStart();
        }
    }

    @Override
    protected void interpolate(double share) {
        if (shell.picture().camera().equals(reached)) {
            reached = share == 1 ? to : CubeCameras.between(from, to, share);
            move.accept(shell.picture(), reached);
        } else {
            stop();
        }
    }
}
