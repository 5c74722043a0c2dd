package searchlight.view.window.shell;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import searchlight.controller.document.Document;
import searchlight.controller.edit.Dial;
import searchlight.model.option.Option;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Scene;
import searchlight.view.window.control.Controls;

/** One rule's name, its value to type over, and its slider. A whole drag is one step to undo. */
public final class SliderRow<P extends Puzzle> extends VBox {
    private static final double FIELD_EMS = 5;

    private final Shell shell;
    private final Dial<P> dial;
    private final Label name = Controls.label("");
    private final OptionField field;
    private final Slider slider = new Slider(0, 1, 0);
    private @Nullable Option shown;
    private @Nullable P puzzle;
    private boolean refreshing;
    private boolean pressed;
    private boolean dragHasEdited;

    public SliderRow(Shell shell, Dial<P> dial) {
        this.shell = shell;
        this.dial = dial;
        field = new OptionField(
                shell, (key, text) -> shell.workbench().editor().apply(dial.typed(requireNonNull(puzzle), text)));
        field.hideLabel();
        field.setStyle("-fx-pref-width: " + FIELD_EMS + "em;");
        slider.getStyleClass().add(Styles.SMALL);
        slider.setBlockIncrement(0.01);
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> setPressedDown(true));
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> setPressedDown(false));
        slider.valueProperty().addListener((property, old, position) -> {
            if (!refreshing) {
                shell.attempt(() -> turn(position.doubleValue()));
            }
        });
        HBox heading = new HBox(name, Controls.spacer(), field);
        heading.setAlignment(Pos.CENTER_LEFT);
        getChildren().addAll(heading, slider);
        getStyleClass().add("dial");
    }

    public void show(P puzzle) {
        this.puzzle = puzzle;
        Option option = dial.option(puzzle);
        if (!option.equals(shown)) {
            shown = option;
            name.setText(option.label());
            field.show(option);
            slider.setId("dial-" + option.key());
            slider.setAccessibleText(option.label());
        }
        if (!pressed && !dial.turned(puzzle, slider.getValue()).equals(puzzle)) {
            refreshing = true;
            slider.setValue(dial.position(puzzle));
            refreshing = false;
        }
    }

    private void setPressedDown(boolean down) {
        pressed = down;
        dragHasEdited = false;
    }

    private void turn(double position) {
        Document document = shell.document();
        Scene scene = document.scene();
        if (puzzle != null) {
            Scene turned = scene.withPuzzle(dial.turned(puzzle, position));
            if (dragHasEdited) {
                document.amend(turned);
            } else {
                dragHasEdited = pressed && !turned.equals(scene);
                document.edit(turned);
            }
        }
    }
}
