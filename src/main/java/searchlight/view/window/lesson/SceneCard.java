package searchlight.view.window.lesson;

import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import searchlight.controller.compare.SideBySide;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.model.option.Words;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Stop;
import searchlight.view.draw.Palette;
import searchlight.view.window.control.Controls;

/** One scene in the overview: its picture, its title, and a line on what the picture leaves out. */
final class SceneCard extends VBox {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final double WIDTH = 200;
    private static final double HEIGHT = 116;

    private final Scene scene;
    private final ScenePreview preview = new ScenePreview();
    private final Label title = Controls.label("", "heading");
    private final Label details;
    private boolean asked;

    SceneCard(Scene scene) {
        this.scene = scene;
        StackPane picture = new StackPane(preview);
        picture.setMinSize(WIDTH + 2, HEIGHT + 2);
        picture.getStyleClass().add("preview");
        details = Controls.label(details(scene), "hint");
        title.setWrapText(true);
        title.setMaxWidth(WIDTH);
        details.setMaxWidth(WIDTH);
        getChildren().addAll(picture, title, details);
        getStyleClass().add("scene-card");
        setAccessibleRole(AccessibleRole.LIST_ITEM);
    }

    private static String details(Scene scene) {
        List<String> parts = new ArrayList<>();
        if (!scene.staging().comparison().isEmpty()) {
            parts.add(Words.count(scene.staging().comparison().size(), "run"));
        } else if (!scene.staging().panel().isEmpty()) {
            parts.add(Words.capitalised(scene.staging().panel()));
        }
        int stops = scene.script().stops().size();
        if (stops > 0) {
            parts.add(Words.count(stops, "marked stop"));
        }
        return String.join("  ·  ", parts);
    }

    Scene scene() {
        return scene;
    }

    void standAt(int index, boolean selected) {
        setId("scene-card-" + (index + 1));
        title.setText((index + 1) + ".  " + scene.title());
        setAccessibleText(title.getText() + ". " + details.getText());
        pseudoClassStateChanged(SELECTED, selected);
    }

    /** Draws the picture, the first time that it is wanted. */
    void draw(BackgroundRunner runner, Palette palette) {
        if (!asked) {
            asked = true;
            runner.queue("Drawing", () -> ScenePreview.solve(scene), runs -> draw(runs, palette), details::setText);
        }
    }

    /** Scenes that open on one question look alike there, so they are shown by their results. */
    private void draw(SideBySide runs, Palette palette) {
        Stop shown = new Stop(scene.step() == 0 ? Scene.END : scene.step(), "");
        preview.setWidth(WIDTH);
        preview.setHeight(HEIGHT);
        preview.show(runs, shown.position(runs.searchEnd(), runs.end()), palette);
        preview.freeze();
    }
}
