package searchlight.view.window.graph;

import java.util.Objects;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import searchlight.view.draw.Spot;
import searchlight.view.window.shell.Shell;

/**
 * A few fields laid over a spot in the picture. Enter or a click elsewhere takes what was typed, and Esc leaves it. Only one
 * form is open at a time.
 */
final class InPlaceForm extends VBox {
    private final Shell shell;
    private @Nullable Runnable apply;

    InPlaceForm(Shell shell) {
        this.shell = shell;
        getStyleClass().add("in-place-form");
        setManaged(false);
        focusWithinProperty().addListener((property, old, focused) -> {
            if (!focused) {
                // The scene is in the middle of moving the focus, and must not lose a node meanwhile.
                Runnable left = apply;
                Platform.runLater(() -> {
                    if (Objects.equals(apply, left) && !isFocusWithin()) {
                        finish();
                    }
                });
            }
        });
    }

    TextField field(String id, String name, String text, int columns) {
        TextField field = new TextField();
        // Esc goes back to the formatter's value.
        field.setTextFormatter(new TextFormatter<>(TextFormatter.IDENTITY_STRING_CONVERTER, text));
        field.setId("field-" + id);
        field.setAccessibleText(name);
        field.setPrefColumnCount(columns);
        field.setOnAction(event -> {
            if (apply != null && shell.attempt(apply)) {
                close();
            } else {
                field.selectAll();
            }
        });
        return field;
    }

    /** {@code accept} reads the fields, and may refuse them with an {@link InputException}. */
    void open(Spot centre, Runnable accept, TextField first, Node... others) {
        finish();
        apply = accept;
        getChildren().setAll(first);
        getChildren().addAll(others);
        shell.mainArea().getChildren().add(this);
        applyCss();
        autosize();
        Bounds picture = shell.picture().getBoundsInParent();
        relocate(
                Math.rint(picture.getMinX() + within(centre.x() - getWidth() / 2, picture.getWidth() - getWidth())),
                Math.rint(picture.getMinY() + within(centre.y() - getHeight() / 2, picture.getHeight() - getHeight())));
        first.requestFocus();
        first.selectAll();
    }

    boolean isOpen() {
        return apply != null;
    }

    /** Takes what was typed, and closes. Says false if that was refused. */
    boolean finish() {
        Runnable typed = apply;
        close();
        return typed == null || shell.attempt(typed);
    }

    /** Closes, and leaves what was typed. */
    void close() {
        if (apply != null) {
            apply = null;
            if (isFocusWithin()) {
                shell.picture().requestFocus();
            }
            shell.mainArea().getChildren().remove(this);
        }
    }

    private static double within(double value, double most) {
        return Math.max(0, Math.min(most, value));
    }
}
