package searchlight.view.window.control;

import static javafx.scene.input.KeyCombination.ModifierValue.DOWN;
import static javafx.scene.input.KeyCombination.ModifierValue.UP;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/**
 * A command declares one key, as on a full-size keyboard. This says which other presses mean that key, on every system,
 * and which of them to tell the user about. JavaFX names a key by its unshifted character in the layout in use.
 */
public enum Keyboard {
    PC("Ctrl", "F10"),
    MAC("Cmd", "Ctrl+fn+F10");

    public static final Keyboard HERE = System.getProperty("os.name", "").startsWith("Mac") ? MAC : PC;

    /** Keys that mean the same as another. Plus is a key of its own in Germany, and shares one with = in America. */
    private static final Map<KeyCode, KeyCode> SYNONYMS = new HashMap<>(Map.of(
            KeyCode.EQUALS, KeyCode.PLUS,
            KeyCode.ADD, KeyCode.PLUS,
            KeyCode.SUBTRACT, KeyCode.MINUS,
            KeyCode.DECIMAL, KeyCode.PERIOD,
            KeyCode.SEPARATOR, KeyCode.COMMA));

    /** With Ctrl or Cmd, each stands in for a key that a Mac laptop lacks or gives to the system. */
    private static final Map<KeyCode, KeyCode> STAND_INS = new HashMap<>(Map.of(
            KeyCode.LEFT, KeyCode.HOME,
            KeyCode.RIGHT, KeyCode.END,
            KeyCode.UP, KeyCode.PAGE_UP,
            KeyCode.DOWN, KeyCode.PAGE_DOWN));

    static {
        IntStream.rangeClosed(0, 9).forEach(n -> SYNONYMS.put(code("NUMPAD", n), code("DIGIT", n)));
        IntStream.rangeClosed(1, 9).forEach(n -> STAND_INS.put(code("DIGIT", n), code("F", n)));
    }

    private final String shortcutName;
    private final String menuKey;

    Keyboard(String shortcutName, String menuKey) {
        this.shortcutName = shortcutName;
        this.menuKey = menuKey;
    }

    /** The press as a command would declare it. */
    public static KeyEvent meaning(KeyEvent press) {
        KeyCode code = SYNONYMS.getOrDefault(press.getCode(), press.getCode());
        boolean standsIn = press.isShortcutDown() && STAND_INS.containsKey(code);
        return new KeyEvent(
                press.getEventType(),
                press.getCharacter(),
                press.getText(),
                standsIn ? STAND_INS.get(code) : code,
                press.isShiftDown() && code != KeyCode.PLUS,
                press.isControlDown() && !standsIn,
                press.isAltDown(),
                press.isMetaDown() && !standsIn);
    }

    /** Whether a press means a declared key. A Mac's "delete" key is Backspace, so that deletes too. */
    public static boolean matches(KeyCodeCombination key, KeyEvent press) {
        return key.match(meaning(press))
                || (key.getCode() == KeyCode.DELETE && new KeyCodeCombination(KeyCode.BACK_SPACE).match(press));
    }

    /** What to press on this keyboard for a declared key. */
    public KeyCodeCombination offered(KeyCodeCombination key) {
        // macOS takes Cmd+Shift with a digit for screenshots.
        boolean taken = key.getCode().isFunctionKey() && key.getShift() == DOWN;
        return STAND_INS.entrySet().stream()
                .filter(standIn -> this == MAC && !taken && standIn.getValue() == key.getCode())
                .map(standIn -> new KeyCodeCombination(standIn.getKey(), key.getShift(), UP, key.getAlt(), UP, DOWN))
                .findFirst()
                .orElse(key);
    }

    /** The same in words, since the system's symbols for keys are hard to read. */
    public String name(KeyCodeCombination key) {
        KeyCodeCombination offered = offered(key);
        return (offered.getShortcut() == DOWN ? shortcutName + "+" : "")
                + (offered.getAlt() == DOWN ? "Alt+" : "")
                + (offered.getShift() == DOWN ? "Shift+" : "")
                + (this == MAC && offered.getCode().isFunctionKey() ? "fn+" : "")
                + offered.getCode().getName();
    }

    /** The key that JavaFX gives to the menu bar. */
    public String menuKey() {
        return menuKey;
    }

    /** A key as JavaFX spells it, such as "Shortcut+O" or "Page Down". */
    public static KeyCodeCombination parse(String combination) {
        return (KeyCodeCombination) KeyCombination.keyCombination(combination);
    }

    private static KeyCode code(String family, int number) {
        return KeyCode.valueOf(family + number);
    }
}
