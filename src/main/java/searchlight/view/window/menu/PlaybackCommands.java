package searchlight.view.window.menu;

import searchlight.controller.playback.Playback;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** The Search menu's playback commands. */
public final class PlaybackCommands {
    private PlaybackCommands() {}

    public static void install(Shell shell) {
        Playback playback = shell.workbench().playback();
        Commands commands = shell.commands();
        commands.add(
                shell,
                Commands.Heading.SEARCH,
                new Command("Play or pause", playback::playOrPause).key("Space"),
                new Command("Step forward", () -> playback.step(1)).key("Right").unlisted(),
                new Command("Step back", () -> playback.step(-1)).key("Left").unlisted(),
                new Command("Jump to the end of the search or plan", playback::jumpOn)
                        .key("End")
                        .unlisted(),
                new Command("Jump to the start of the plan or search", playback::jumpBack)
                        .key("Home")
                        .unlisted());
        commands.addToLastGroup(
                shell,
                Commands.Heading.SEARCH,
                new Command("Faster", () -> playback.setSpeed(playback.speed() * 2))
                        .key("Period")
                        .unlisted(),
                new Command("Slower", () -> playback.setSpeed(playback.speed() / 2))
                        .key("Comma")
                        .unlisted(),
                new Command("Stop searching", shell.workbench()::stopSearching)
                        .key("Shortcut+Period")
                        .shownWhen(shell.workbench()::isSearching));
    }
}
