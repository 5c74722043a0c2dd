package searchlight.view.window;

import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.control.ButtonType;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;

/** The Help menu: the list of keys, which is read from the commands themselves. */
final class HelpCommands {
    private static final int COLUMNS = 2;

    private HelpCommands() {}

    static void install(Shell shell) {
        shell.commands()
                .add(
                        shell,
                        Commands.Heading.HELP,
                        new Command("Keys", () -> showKeys(shell)).key("F1"),
                        new Command(
                                "About Searchlight",
                                () -> shell.banner()
                                        .notice(
                                                "Searchlight " + version()
                                                        + "is for seeing and teaching search. It is free software under the MIT licence.")));
    }

    private static String version() {
        String version = HelpCommands.class.getPackage().getImplementationVersion();
        return version == null ? "" : version + " ";
    }

    private static void showKeys(Shell shell) {
        Map<String, String> keys = new LinkedHashMap<>();
        for (Command command : shell.commands().all()) {
            command.combination().ifPresent(key -> keys.put(name(key), command.label()));
        }
        keys.put("Shift+arrows", "Move a cursor in the picture");
        keys.put("Enter", "Click at the cursor, or press a control");
        keys.put("W A S D", "Turn the cube, or pan");
        keys.put("Tab, Up, Down", "Go to a control, and choose within it");
        keys.put("F10", "Open the menus");

        GridPane table = new GridPane(12, 3);
        table.setId("keys");
        int rows = (keys.size() + COLUMNS - 1) / COLUMNS;
        int index = 0;
        for (Map.Entry<String, String> entry : keys.entrySet()) {
            table.add(Controls.label(entry.getKey(), "key"), index / rows * 2, index % rows);
            table.add(Controls.label(entry.getValue(), "key-use"), index / rows * 2 + 1, index % rows);
            index++;
        }
        Forms.dialog(shell, "Keys", new StackPane(table), ButtonType.CLOSE).show();
    }

    /** In words, where the system would show a symbol that is hard to read. */
    private static String name(KeyCombination key) {
        boolean mac = System.getProperty("os.name", "").startsWith("Mac");
        return key.getName().replace("Shift+Shortcut", "Shortcut+Shift").replace("Shortcut", mac ? "Cmd" : "Ctrl");
    }
}
