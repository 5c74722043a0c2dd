package searchlight.view.window.lesson;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import searchlight.view.window.shell.Shell;

/** Turns the class's screen black. As in slide software, the next key or click only brings the picture back. */
final class Blanking {
    private final Shell shell;
    private boolean blank;

    Blanking(Shell shell) {
        this.shell = shell;
        shell.stage().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            // Esc still ends the talk, or a clicker that sends F5 and Esc by turns would fall out of step.
            if (blank && !event.getCode().isModifierKey() && event.getCode() != KeyCode.ESCAPE) {
                set(false);
                event.consume();
            }
        });
        shell.stage().addEventFilter(MouseEvent.ANY, event -> {
            if (blank) {
                set(event.getEventType() != MouseEvent.MOUSE_CLICKED);
                event.consume();
            }
        });
    }

    boolean isBlank() {
        return blank;
    }

    void set(boolean wanted) {
        if (wanted != blank) {
            blank = wanted;
            shell.stage().getScene().setFill(blank ? Color.BLACK : Color.WHITE);
            shell.stage().getScene().getRoot().setOpacity(blank ? 0 : 1);
            shell.refreshSoon();
        }
    }
}
