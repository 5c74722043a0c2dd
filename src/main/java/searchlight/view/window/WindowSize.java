package searchlight.view.window;

import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import searchlight.controller.storage.Preferences;
import searchlight.model.option.Numbers;

/** Opens the window at the size that it last had, within the screen. */
final class WindowSize {
    private static final double WIDTH = 1280;
    private static final double HEIGHT = 720;
    private static final double LEAST_WIDTH = 1000;
    private static final double LEAST_HEIGHT = 620;

    private WindowSize() {}

    static void restore(Stage stage, Preferences preferences) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(screen.getWidth(), Math.max(LEAST_WIDTH, preferences.number("width", WIDTH)));
        double height = Math.min(screen.getHeight(), Math.max(LEAST_HEIGHT, preferences.number("height", HEIGHT)));
        stage.setWidth(width);
        stage.setHeight(height);
        stage.setX(screen.getMinX() + Math.floor((screen.getWidth() - width) / 2));
        stage.setY(screen.getMinY() + Math.floor((screen.getHeight() - height) / 3));
        // Some window managers open a JavaFX window at its least size, so that is lowered only once it is up.
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        PauseTransition opening = new PauseTransition(Duration.seconds(1));
        opening.setOnFinished(event -> {
            stage.setMinWidth(Math.min(LEAST_WIDTH, width));
            stage.setMinHeight(Math.min(LEAST_HEIGHT, height));
        });
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> opening.play());
    }

    static void remember(Stage stage, Preferences preferences) {
        if (!stage.isFullScreen()) {
            preferences.put("width", Numbers.plain(stage.getWidth()));
            preferences.put("height", Numbers.plain(stage.getHeight()));
        }
    }
}
