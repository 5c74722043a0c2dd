package searchlight.view.window.lesson;

import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import searchlight.controller.compare.SideBySide;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.model.option.Words;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Stop;
import searchlight.model.scene.Task;
import searchlight.view.draw.Palette;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.TextFit;

/** One scene among the thumbnails: its picture, and beside that its number and title. */
final class SceneCard extends HBox {
    /** The picture's size, the width beside it for the title, and the size of the title's type. */
    record Size(double width, double height, double titleWidth, double type) {}

    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final PseudoClass PREVIEW = PseudoClass.getPseudoClass("preview");

    /** A picture keeps margins and markers of a least size, so it is drawn this much larger and then shrunk. */
    private static final double ENLARGEMENT = 2;

    private final Size size;
    private final ScenePreview picture = new ScenePreview();
    private final Label title = Controls.label("", "scene-card-title");
    private Scene scene;
    private @Nullable Scene drawn;
    private @Nullable Palette drawnIn;

    SceneCard(Scene scene, Size size) {
        this.scene = scene;
        this.size = size;
        picture.setScaleX(1 / ENLARGEMENT);
        picture.setScaleY(1 / ENLARGEMENT);
        StackPane frame = new StackPane(new Group(picture));
        frame.setMinSize(size.width + 2, size.height + 2);
        frame.getStyleClass().add("preview");
        title.setWrapText(true);
        title.setMnemonicParsing(false);
        title.setMinWidth(size.titleWidth);
        title.setPrefSize(size.titleWidth, size.height + 2);
        title.setAlignment(Pos.TOP_LEFT);
        getChildren().addAll(frame, title);
        getStyleClass().add("scene-card");
        setAccessibleRole(AccessibleRole.LIST_ITEM);
    }

    Scene scene() {
        return scene;
    }

    /** The old picture stays until the new one is drawn, so that an edit does not make the card flicker. */
    void show(Scene shown, int index, boolean selected, boolean preview) {
        scene = shown;
        setId("scene-card-" + (index + 1));
        String name = scene.title().isEmpty() ? whatItShows(scene) : scene.title();
        String text = preview ? name : (index + 1) + ". " + name;
        if (!text.equals(title.getText())) {
            title.setText(text);
            title.setStyle(TextFit.style(text, size.type, size.titleWidth, size.height));
            setAccessibleText(preview ? "Preview of " + name : text);
        }
        pseudoClassStateChanged(SELECTED, selected);
        pseudoClassStateChanged(PREVIEW, preview);
    }

    /** Untitled scenes are mostly copies of one map, so the method tells them apart where the map would not. */
    private static String whatItShows(Scene scene) {
        if (!scene.comparedRuns().isEmpty()) {
            return Words.list(scene.comparedRuns().stream().map(Scene::title).toList(), "and");
        }
        if (!scene.puzzle().isSearched()) {
            return scene.puzzle().kind().label();
        }
        return scene.task() == Task.SEARCH
                ? scene.settings().algorithm().label()
                : scene.task().label();
    }

    boolean needsDrawing(Palette palette) {
        return !scene.equals(drawn) || !palette.equals(drawnIn);
    }

    /** Solves the scene in the background, draws it, and then runs {@code next}. */
    void draw(BackgroundRunner runner, Palette palette, Runnable next) {
        Scene asked = scene;
        drawn = asked;
        drawnIn = palette;
        runner.queue(
                "Drawing",
                () -> ScenePreview.solve(asked),
                runs -> {
                    draw(asked, runs, palette);
                    next.run();
                },
                // The main picture says what is wrong with a scene, so its card just stays blank.
                reason -> next.run());
    }

    /** A scene that opens at step 0 is drawn at its result, since scenes of one problem all look alike at step 0. */
    private void draw(Scene solved, SideBySide runs, Palette palette) {
        Stop shown = new Stop(solved.step() == 0 ? Scene.END : solved.step(), "");
        picture.setWidth(size.width * ENLARGEMENT);
        picture.setHeight(size.height * ENLARGEMENT);
        picture.show(runs, shown.position(runs.searchEnd(), runs.end()), palette);
        picture.freeze();
    }
}
