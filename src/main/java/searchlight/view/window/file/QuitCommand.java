package searchlight.view.window.file;

import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** Quitting, from the menu or by closing the window. Either asks first about unsaved work. */
public final class QuitCommand {
    private QuitCommand() {}

    public static void install(Shell shell, FileActions files) {
        Runnable quit = () -> files.afterAskingToSave(shell.stage()::close);
        shell.commands().add(shell, Commands.Heading.FILE, new Command("Quit", quit).key("Shortcut+Q"));
        shell.stage().setOnCloseRequest(event -> {
            event.consume();
            quit.run();
        });
    }
}
