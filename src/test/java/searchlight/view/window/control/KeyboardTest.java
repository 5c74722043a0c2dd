package searchlight.view.window.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyCombination.ModifierValue;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import searchlight.view.window.WindowTest;
import searchlight.view.window.shell.Command;

/** Holds every command of the window, whoever adds it, to the keyboards that teachers have. */
class KeyboardTest extends WindowTest {
    private static final String EVERYWHERE = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z SPACE ESCAPE"
            + " BACK_SPACE LEFT RIGHT UP DOWN COMMA PERIOD MINUS DIGIT0 DIGIT1 DIGIT2 DIGIT3 DIGIT4 DIGIT5 DIGIT6"
            + " DIGIT7 DIGIT8 DIGIT9 ENTER";
    private static final String PC_ONLY = "HOME END PAGE_UP PAGE_DOWN DELETE";
    private static final String FUNCTION_ROW = "F1 F2 F3 F4 F5 F6 F7 F8 F9 F12";
    private static final String AMERICAN = "EQUALS SLASH SEMICOLON QUOTE OPEN_BRACKET CLOSE_BRACKET BACK_SLASH";
    private static final String GERMAN = "PLUS NUMBER_SIGN LESS";

    /** Taken by macOS, or by the picture's own keys before any command is asked. */
    private static final List<String> TAKEN = List.of(
            "Cmd+H",
            "Cmd+Space",
            "Cmd+Shift+Q",
            "Cmd+Shift+3",
            "Cmd+Shift+4",
            "Cmd+Shift+5",
            "W",
            "A",
            "S",
            "D",
            "Shift+W",
            "Shift+A",
            "Shift+S",
            "Shift+D",
            "Shift+Left",
            "Shift+Right",
            "Shift+Up",
            "Shift+Down");

    @Test
    void everyKeyedCommandHasAPressOfItsOwnOnEveryKeyboard() {
        for (String layout : List.of(AMERICAN, GERMAN)) {
            for (String extras : List.of(FUNCTION_ROW, FUNCTION_ROW + " " + PC_ONLY)) {
                List<KeyEvent> presses = presses(EVERYWHERE + " " + layout + " " + extras);
                assertThat(keyed())
                        .allSatisfy(command -> assertThat(presses)
                                .as("a press for %s among %s", command.label(), layout)
                                .anyMatch(press -> answering(press).equals(List.of(command.label()))));
            }
        }
    }

    @Test
    void theKeyThatIsShownRunsItsCommand() {
        for (Command command : keyed()) {
            KeyCodeCombination declared = command.combination().orElseThrow();
            for (Keyboard keyboard : Keyboard.values()) {
                assertThat(answering(press(keyboard.offered(declared)))).containsExactly(command.label());
            }
            assertThat(Keyboard.MAC.name(declared))
                    .as(command.label())
                    .isNotIn(TAKEN)
                    .doesNotContain("Home", "End", "Page", "Ctrl");
        }
    }

    @Test
    void keysAreNamedAsTheKeyboardHasThem() {
        List<String> keys = List.of("Shortcut+Shift+S", "End", "Shift+Page Down", "F5", "Shift+F5");

        assertThat(keys.stream().map(Keyboard::parse).map(Keyboard.PC::name))
                .containsExactly("Ctrl+Shift+S", "End", "Shift+Page Down", "F5", "Shift+F5");
        assertThat(keys.stream().map(Keyboard::parse).map(Keyboard.MAC::name))
                .containsExactly("Cmd+Shift+S", "Cmd+Right", "Cmd+Shift+Down", "Cmd+5", "Shift+fn+F5");
    }

    @Test
    void everyPlusEnlargesTheTextAndEveryMinusShrinksIt() {
        shortcut(KeyCode.EQUALS);
        shortcut(KeyCode.SHIFT, KeyCode.EQUALS);
        shortcut(KeyCode.PLUS);
        shortcut(KeyCode.ADD);
        assertThat(read(shell.appearance()::textScale)).isEqualTo(1.4);

        shortcut(KeyCode.MINUS);
        shortcut(KeyCode.SUBTRACT);
        assertThat(read(shell.appearance()::textScale)).isEqualTo(1.2);
    }

    @Test
    void theKeypadsDigitsDoWhatTheOthersDo() {
        assertThat(answering(press(Keyboard.parse("Numpad 3"))))
                .isNotEmpty()
                .isEqualTo(answering(press(Keyboard.parse("3"))));
    }

    @Test
    void theArrowsStandInForHomeAndEnd() {
        shortcut(KeyCode.RIGHT);
        assertThat(frame().isSearchOver()).isTrue();

        shortcut(KeyCode.LEFT);
        assertThat(read(shell.workbench().playback()::position)).isZero();
    }

    /** Delete is left out, since it is shared: it removes whatever was last clicked, a vertex or a scene. */
    private List<Command> keyed() {
        return shell.commands().all().stream()
                .filter(command -> command.combination()
                        .filter(key -> key.getCode() != KeyCode.DELETE)
                        .isPresent())
                .toList();
    }

    private List<String> answering(KeyEvent press) {
        return keyed().stream()
                .filter(command -> command.answersTo(press))
                .map(Command::label)
                .toList();
    }

    /** Each key alone, with Shift, with Ctrl or Cmd, and with both. Alt is left out: with Ctrl it types @ in Germany. */
    private static List<KeyEvent> presses(String codes) {
        List<KeyEvent> presses = new ArrayList<>();
        Stream.of(codes.split(" ")).map(KeyCode::valueOf).forEach(code -> {
            presses.add(press(new KeyCodeCombination(code)));
            presses.add(press(new KeyCodeCombination(code, KeyCombination.SHIFT_DOWN)));
            presses.add(press(new KeyCodeCombination(code, KeyCombination.SHORTCUT_DOWN)));
            presses.add(press(new KeyCodeCombination(code, KeyCombination.SHORTCUT_DOWN, KeyCombination.SHIFT_DOWN)));
        });
        return presses;
    }

    private static KeyEvent press(KeyCodeCombination key) {
        boolean shortcut = key.getShortcut() == ModifierValue.DOWN;
        return new KeyEvent(
                KeyEvent.KEY_PRESSED,
                "",
                "",
                key.getCode(),
                key.getShift() == ModifierValue.DOWN,
                shortcut && Keyboard.HERE == Keyboard.PC,
                key.getAlt() == ModifierValue.DOWN,
                shortcut && Keyboard.HERE == Keyboard.MAC);
    }
}
