package searchlight.view.window.menu;

import javafx.scene.Scene;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ScrollPane;
import searchlight.controller.support.Lazy;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** The Help menu. */
public final class HelpCommands {
    private static final double WIDEST_KEYS = 1120;
    private static final double TALLEST_KEYS = 550;

    private HelpCommands() {}

    public static void install(Shell shell) {
        Lazy<ManualWindow> manual = new Lazy<>(() -> new ManualWindow(shell));
        shell.commands()
                .add(
                        shell,
                        Commands.Heading.HELP,
                        new Command("Find a command…", () -> CommandFinder.open(shell)).key("Shortcut+F"),
                        new Command("Manual", () -> manual.get().open()),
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
        Scene window = shell.stage().getScene();
        ScrollPane scroller = new ScrollPane(new KeyList(shell.commands()));
        scroller.setFitToWidth(true);
        scroller.setPrefSize(
                Math.min(WIDEST_KEYS, window.getWidth() - 50), Math.min(TALLEST_KEYS, window.getHeight() - 130));
        Dialogs.dialog(shell, "Keys", scroller, ButtonType.CLOSE).show();
    }
}
