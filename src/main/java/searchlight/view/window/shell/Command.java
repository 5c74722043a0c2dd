package searchlight.view.window.shell;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.Keyboard;
import searchlight.view.window.control.SegmentedSwitch;

/** Something that the user can ask for. Its label and key are declared once, for menus, buttons and the list of keys. */
public final class Command {
    private static final PseudoClass ON = PseudoClass.getPseudoClass("on");

    private final String label;
    private final Runnable action;
    private final BooleanProperty disabled = new SimpleBooleanProperty();
    private final BooleanProperty hidden = new SimpleBooleanProperty();
    private final BooleanProperty ticked = new SimpleBooleanProperty();
    private @Nullable KeyCodeCombination key;
    private @Nullable CommandId id;
    private boolean listed = true;
    private BooleanSupplier shown = () -> true;
    private BooleanSupplier enabled = () -> true;
    private @Nullable BooleanSupplier on;

    public Command(String label, Runnable action) {
        this.label = label;
        this.action = action;
    }

    /** A key as JavaFX spells it, such as "Shortcut+O" or "Page Down". {@link Keyboard} finds its stand-ins. */
    public Command key(String combination) {
        key = Keyboard.parse(combination);
        return this;
    }

    /** Lets other features find this command with {@link Commands#get}. */
    public Command id(CommandId name) {
        id = name;
        return this;
    }

    /** Keeps it out of the menus, because it is rare or has a button. Its key and Find a command still reach it. */
    public Command unlisted() {
        listed = false;
        return this;
    }

    /** For a command that belongs to one kind of problem or one activity. At other times it is in no menu, and its key does nothing. */
    public Command shownWhen(BooleanSupplier condition) {
        shown = condition;
        return this;
    }

    /** For a command that users look for even while it cannot run, such as Undo. At other times it is grey. */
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

    public Optional<KeyCodeCombination> combination() {
        return Optional.ofNullable(key);
    }

    public boolean answersTo(KeyEvent press) {
        return key != null && Keyboard.matches(key, press);
    }

    boolean is(CommandId name) {
        return id == name;
    }

    boolean isListed() {
        return listed;
    }

    public boolean isTicked() {
        return on != null && on.getAsBoolean();
    }

    public boolean isEnabled() {
        return shown.getAsBoolean() && enabled.getAsBoolean();
    }

    public void run(Shell shell) {
        if (isEnabled()) {
            shell.attempt(action);
        }
    }

    public void refresh() {
        hidden.set(!shown.getAsBoolean());
        disabled.set(!isEnabled());
        ticked.set(isTicked());
    }

    public MenuItem menuItem(Shell shell) {
        MenuItem item = new MenuItem(label);
        if (on != null) {
            CheckMenuItem check = new CheckMenuItem(label);
            check.selectedProperty().bindBidirectional(ticked);
            item = check;
        }
        item.setMnemonicParsing(false);
        item.setAccelerator(key == null ? null : Keyboard.HERE.offered(key));
        item.disableProperty().bind(disabled);
        item.visibleProperty().bind(hidden.not());
        item.setOnAction(event -> run(shell));
        return item;
    }

    /** A button that stays lit while the command is ticked. */
    public ToggleButton toggle(Shell shell, String id, String text) {
        ToggleButton button = Controls.described(SegmentedSwitch.segment(id, text), labelWithKey());
        button.selectedProperty().bindBidirectional(ticked);
        button.setOnAction(event -> run(shell));
        return button;
    }

    private String labelWithKey() {
        return label() + (key == null ? "" : " (" + Keyboard.HERE.name(key) + ")");
    }

    /** A flat button, with the label and key as its tooltip. {@code text} may be empty. */
    public Button button(Shell shell, String text, Ikon icon) {
        Button button = Controls.button(text, icon, labelWithKey());
        button.disableProperty().bind(disabled);
        ticked.addListener((property, old, isOn) -> button.pseudoClassStateChanged(ON, isOn));
        button.setOnAction(event -> run(shell));
        return button;
    }

    /** The same, in the look of the column left of the picture. */
    public Button columnButton(Shell shell, String id, String text, Ikon icon) {
        Button button = button(shell, text, icon);
        button.setId(id);
        button.getStyleClass().add("column-button");
        return button;
    }
}
