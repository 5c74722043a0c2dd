package searchlight.view.window.shell;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Skin;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.model.option.Choice;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;
import searchlight.view.window.control.Controls;

/** A labelled list or text field for one {@link Option}. Its id is "option-" and the option's key. */
public final class OptionField extends VBox {
    private static final PseudoClass EXPLAINED = PseudoClass.getPseudoClass("explained");

    private final Label label = Controls.label("", "field-name");
    private final ComboBox<Named> list = new ComboBox<>() {
        @Override
        protected Skin<?> createDefaultSkin() {
            return new UnopenedListSkin(this);
        }
    };
    private final TextField typed = new TextField();
    private Option option = Option.typed("", "", "", Option.Prominence.IDLE);
    private boolean showing;
    private boolean refused;

    /** {@code setter} gets the key and the new text, and may refuse it with an {@link InputException}. */
    public OptionField(Shell shell, BiConsumer<String, String> setter) {
        super(2);
        Consumer<String> set = text -> {
            if (!showing
                    && !refused
                    && !text.equals(option.value())
                    && !shell.attempt(() -> setter.accept(option.key(), text))) {
                refused = true;
                Platform.runLater(() -> show(option));
            }
        };
        list.setMaxWidth(Double.MAX_VALUE);
        list.setPrefWidth(100);
        list.setVisibleRowCount(14);
        list.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable Named choice) {
                return choice == null ? "" : choice.label();
            }

            @Override
            public Named fromString(String text) {
                return new Choice(text, text);
            }
        });
        list.setCellFactory(view -> new ExplainedCell());
        list.setButtonCell(new TextFieldListCell<>(list.getConverter()));
        list.valueProperty().addListener((property, old, choice) -> {
            if (choice != null) {
                set.accept(choice.id());
            }
        });
        typed.setOnAction(event -> shell.picture().requestFocus());
        typed.addEventHandler(ActionEvent.ACTION, event -> set.accept(typed.getText()));
        typed.focusedProperty().addListener((property, old, focused) -> {
            if (!focused) {
                set.accept(typed.getText());
            }
        });
        getChildren().add(label);
    }

    public void hideLabel() {
        Controls.showIf(label, false);
    }

    /** The scene's algorithm, and once it has run, whichever it picked. */
    public static String algorithmLabel(Scene scene, Frame frame) {
        Algorithm algorithm = scene.settings().algorithm();
        Run run = frame.solution().run();
        return run == null ? algorithm.label() : algorithm.labelAfter(run);
    }

    /** Shows the option with another label on its chosen value. */
    public void show(Option shown, String chosenLabel) {
        Named chosen = new Choice(shown.value(), chosenLabel);
        List<Named> choices = shown.choices().stream()
                .map(choice ->
                        choice.id().equals(chosen.id()) && !choice.label().equals(chosenLabel) ? chosen : choice)
                .toList();
        show(Option.choice(shown.key(), shown.label(), chosen, choices, shown.prominence()));
    }

    public void show(Option shown) {
        showing = true;
        refused = false;
        option = shown;
        Control control = shown.choices().isEmpty() ? typed : list;
        if (!getChildren().contains(control)) {
            getChildren().setAll(label, control);
        }
        label.setText(shown.label());
        label.setLabelFor(control);
        control.setId("option-" + shown.key());
        control.setAccessibleText(shown.label());
        typed.setText(shown.value());
        // A value that is not among the choices can only be a typed formula.
        Named chosen = Named.find(shown.choices(), shown.value()).orElse(new Choice(shown.value(), "Your formula"));
        List<Named> choices = Stream.concat(shown.choices().stream(), Stream.of(chosen))
                .distinct()
                .toList();
        if (!choices.equals(list.getItems())) {
            list.getItems().setAll(choices);
            list.pseudoClassStateChanged(
                    EXPLAINED,
                    choices.stream().anyMatch(choice -> !choice.description().isEmpty()));
        }
        list.setValue(chosen);
        showing = false;
    }

    /** An entry of the open list, with its line of explanation if it has one. */
    private static final class ExplainedCell extends ListCell<Named> {
        @Override
        protected void updateItem(@Nullable Named choice, boolean empty) {
            super.updateItem(choice, empty);
            boolean explained = choice != null && !choice.description().isEmpty();
            setText(choice == null ? null : choice.label());
            setContentDisplay(explained ? ContentDisplay.GRAPHIC_ONLY : ContentDisplay.TEXT_ONLY);
            setGraphic(
                    choice != null && explained
                            ? new VBox(Controls.label(choice.label()), Controls.label(choice.description(), "hint"))
                            : null);
            setAccessibleText(choice == null ? null : (choice.label() + ". " + choice.description()).strip());
        }
    }

    /** JavaFX's skin builds and styles the closed list in order to measure it. This one waits until the list is opened. */
    private static final class UnopenedListSkin extends ComboBoxListViewSkin<Named> {
        private boolean opened;

        UnopenedListSkin(ComboBox<Named> list) {
            super(list);
            getChildren().remove(getPopupContent());
        }

        @Override
        public void show() {
            if (!opened) {
                opened = true;
                getChildren().add(getPopupContent());
                getPopupContent().applyCss();
            }
            super.show();
        }
    }
}
