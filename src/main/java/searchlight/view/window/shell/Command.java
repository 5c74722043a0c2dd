package searchlight.view.window.shell;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import searchlight.view.window.control.Controls;

/** Something that the user can ask for. Its label and key are declared once, for menus, buttons and the list of keys. */
public final class Command {
    private static final PseudoClass ON = PseudoClass.getPseudoClass("on");

    private final String label;
    private final Runnable action;
    private final BooleanProperty disabled = new SimpleBooleanProperty();
    private final BooleanProperty ticked = new SimpleBooleanProperty();
    private @Nullable KeyCombination key;
    private BooleanSupplier enabled = () -> true;
    private @Nullable BooleanSupplier on;

    public Command(String label, Runnable action) {
        this.label = label;
        this.action = action;
    }

    /** A key as JavaFX spells it, such as "Shortcut+O" or "Page Down". */
    public Command key(String combination) {
        key = KeyCombination.keyCombination(combination);
        return this;
    }

    public Command enabledWhen(BooleanSupplier condition) {
        enabled = condition;
        return this;
    }

    /** Shows a tick in the menu while the condition holds. */
    public Command tickedWhen(BooleanSupplier condition) {
        on = condition;
        return this;
    }

    public String label() {
        return label.replace("…", "");
    }

    public Optional<KeyCombination> combination() {
        return Optional.ofNullable(key);
    }

    void run(Shell shell) {
        if (enabled.getAsBoolean()) {
            shell.attempt(action);
        }
    }

    void refresh() {
        disabled.set(!enabled.getAsBoolean());
        ticked.set(on != null && on.getAsBoolean());
    }

    public MenuItem menuItem(Shell shell) {
        MenuItem item = new MenuItem(label);
        if (on != null) {
            CheckMenuItem check = new CheckMenuItem(label);
            check.selectedProperty().bindBidirectional(ticked);
            item = check;
        }
        item.setMnemonicParsing(false);
        item.setAccelerator(key);
        item.disableProperty().bind(disabled);
        item.setOnAction(event -> run(shell));
        return item;
    }

    /** A flat button, with the label and key as its tooltip. {@code text} may be empty. */
    public Button button(Shell shell, String text, Ikon icon) {
        Button button = Controls.button(text, icon, label() + (key == null ? "" : " (" + key.getDisplayText() + ")"));
        button.disableProperty().bind(disabled);
        ticked.addListener((property, old, isOn) -> button.pseudoClassStateChanged(ON, isOn));
        button.setOnAction(event -> run(shell));
        return button;
    }
}
