package searchlight.view.window.file;

import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** Quitting, from the menu or by closing the window. Either asks first about an export under way and unsaved work. */
public final class QuitCommand {
    private static final ButtonType QUIT = new ButtonType("Quit anyway", ButtonBar.ButtonData.NO);
    private static final ButtonType STAY = new ButtonType("Let it finish", ButtonBar.ButtonData.CANCEL_CLOSE);

    private QuitCommand() {}

    public static void install(Shell shell, FileActions files) {
        Runnable quit = () -> afterAskingAboutExport(shell, () -> files.saving().afterAsking(shell.stage()::close));
        shell.commands().add(shell, Commands.Heading.FILE, new Command("Quit", quit).key("Shortcut+Q"));
        shell.stage().setOnCloseRequest(event -> {
            event.consume();
            quit.run();
        });
    }

    private static void afterAskingAboutExport(Shell shell, Runnable next) {
        shell.progressStrip()
                .title()
                .ifPresentOrElse(
                        title -> Dialogs.ask(
                                shell,
                                "Not finished",
                                title + " is not finished. If you quit now, it will not be written.",
                                answer -> {
                                    if (answer.equals(QUIT)) {
                                        next.run();
                                    }
                                },
                                QUIT,
                                STAY),
                        next);
    }
}
