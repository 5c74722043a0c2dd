package searchlight.view.window;

import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.stage.Stage;
import searchlight.controller.document.Examples;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.controller.storage.Preferences;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.Figure;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.window.canvas.CanvasSurface;
import searchlight.view.window.shell.Appearance;
import searchlight.view.window.shell.SideColumn;

/**
 * Opens the window on the first example's picture alone, where the finished window will have it. Controls and their
 * styles take most of a launch, and a bare canvas needs neither.
 */
final class FirstPicture {
    // The room that the finished window gives to its other parts, in pixels.
    private static final double HEADER = 78;
    private static final double COLUMN = 212;
    private static final double TRANSPORT = 38;
    private static final double CAPTION = 46.4;

    /** The first pulse hands the picture to the render thread, the second waits for that, and the third shows it. */
    private static final int PULSES_TO_APPEAR = 3;

    private final Canvas canvas = new Canvas();
    private final CanvasSurface surface = new CanvasSurface(canvas);
    private final Preferences preferences;
    private final Frame frame =
            Frame.opening(Solution.pending(Examples.first().lesson().scenes().get(0)));

    private FirstPicture(Preferences preferences) {
        this.preferences = preferences;
    }

    /** {@code then} runs once the picture is on the screen, unless the window has been closed by then. */
    static void show(Stage stage, Preferences preferences, Runnable then) {
        FirstPicture picture = new FirstPicture(preferences);
        Scene scene = new Scene(new Group(picture.canvas));
        stage.setScene(scene);
        stage.setTitle(MainWindow.title(Examples.first().title()));
        WindowSize.restore(stage, preferences);
        stage.show();
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                if (++pulses < PULSES_TO_APPEAR) {
                    picture.draw(scene.getWidth(), scene.getHeight());
                } else {
                    stop();
                    Platform.runLater(() -> {
                        if (stage.isShowing()) {
                            then.run();
                        }
                    });
                }
            }
        }.start();
    }

    /** Where the picture goes in a window of this size. */
    static Box room(double width, double height, Preferences preferences) {
        double textScale = Appearance.textScaleIn(preferences);
        return new Box(0, 0, width, height)
                .inset(
                        HEADER,
                        SideColumn.widthAtLaunch(preferences),
                        TRANSPORT + Math.rint(CAPTION * textScale),
                        COLUMN);
    }

    private void draw(double width, double height) {
        canvas.setWidth(width);
        canvas.setHeight(height);
        Pen pen = new Pen(surface, Appearance.paletteIn(preferences));
        surface.begin();
        surface.rectangle(new Box(0, 0, width, height), 0, Style.fill(pen.colour(Role.BACKGROUND)));
        Viewport viewport = new Viewport(
                room(width, height, preferences),
                Camera.FIT,
                Appearance.textScaleIn(preferences),
                surface.pixelScale());
        Figure.draw(pen, viewport, Pictures.create(frame.puzzle(), Pictures.viewOf(frame.scene())), frame);
    }
}
