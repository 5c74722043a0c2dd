package searchlight.view.window;

/** Quitting, from the menu or by closing the window. Either asks first about unsaved work. */
final class QuitCommand {
    private QuitCommand() {}

    static void install(Shell shell) {
        Runnable quit = () -> shell.files().afterAskingToSave(shell.stage()::close);
        shell.commands().add(shell, Commands.Heading.FILE, new Command("Quit", quit).key("Shortcut+Q"));
        shell.stage().setOnCloseRequest(event -> {
            event.consume();
            quit.run();
        });
    }
}
