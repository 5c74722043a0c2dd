package searchlight.view.window.shell;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.controlsfx.control.ToggleSwitch;
import org.jspecify.annotations.Nullable;
import searchlight.view.window.control.Keyboard;

/**
 * Sees every key before the focused control does, so that Space and the arrows drive playback after a click on any
 * control. Enter takes over Space's job of pressing buttons. Text fields and open menus keep their keys.
 */
public final class KeyDispatcher {
    private KeyDispatcher() {}

    public static void install(Shell shell, javafx.scene.Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!isPopupOpen() && !isInMenuBar(scene) && handle(shell, scene.getFocusOwner(), event)) {
                event.consume();
            }
        });
    }

    private static boolean handle(Shell shell, @Nullable Node focused, KeyEvent event) {
        if (focused instanceof TextInputControl field && field.isEditable()) {
            if (event.getCode() == KeyCode.ESCAPE) {
                field.cancelEdit();
                shell.picture().requestFocus();
            }
            return event.getCode() == KeyCode.ESCAPE;
        }
        KeyEvent meant = Keyboard.meaning(event);
        boolean plain = !meant.isShortcutDown() && !meant.isAltDown() && !meant.isShiftDown();
        if (plain
                && shell.workbench()
                        .mode()
                        .filter(mode -> mode.pressed(meant.getCode().name()))
                        .isPresent()) {
            shell.refreshSoon();
            return true;
        }
        if (shell.appearance().isPresenting() && runWhilePresenting(shell, meant)) {
            return true;
        }
        if (event.getCode() == KeyCode.ENTER && press(focused)) {
            return true;
        }
        if (shell.activePicture().getScene() != null
                && shell.activePicture().input().handleKey(event)) {
            return true;
        }
        // Commands may share a key, as long as they never apply together.
        Optional<Command> match = shell.commands().all().stream()
                .filter(command -> command.answersTo(event))
                .max(Comparator.comparing(Command::isEnabled));
        match.ifPresent(command -> command.run(shell));
        return match.isPresent();
    }

    private static boolean runWhilePresenting(Shell shell, KeyEvent press) {
        Optional<Command> match = shell.commands().forPresenting().entrySet().stream()
                .filter(entry -> entry.getValue().stream().anyMatch(key -> key.match(press)))
                .map(Map.Entry::getKey)
                .filter(Command::isEnabled)
                .findFirst();
        match.ifPresent(command -> command.run(shell));
        return match.isPresent();
    }

    private static boolean press(@Nullable Node focused) {
        if (focused instanceof MenuButton menu) {
            menu.show();
        } else if (focused instanceof ButtonBase button) {
            button.fire();
        } else if (focused instanceof ToggleSwitch toggle) {
            toggle.fire();
        } else if (focused instanceof ComboBoxBase<?> list) {
            list.show();
        } else {
            return false;
        }
        return true;
    }

    /** After F10 or Alt the bar takes the arrows without taking the focus, and shows it only as a hover with no mouse. */
    private static boolean isInMenuBar(javafx.scene.Scene scene) {
        Node bar = scene.lookup(".menu-bar");
        return !bar.isHover() && bar.lookupAll(".menu-button").stream().anyMatch(Node::isHover);
    }

    private static boolean isPopupOpen() {
        return Window.getWindows().stream()
                .anyMatch(window -> window instanceof PopupWindow && !(window instanceof Tooltip));
    }
}
