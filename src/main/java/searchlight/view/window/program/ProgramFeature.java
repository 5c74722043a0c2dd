package searchlight.view.window.program;

import searchlight.controller.support.Lazy;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** Installs the commands that check a program. Each one's controls are built when it is first used. */
public final class ProgramFeature {
    private ProgramFeature() {}

    public static void install(Shell shell) {
        ShownOutput shown = new ShownOutput(shell);
        Lazy<OutputStrip> output = new Lazy<>(() -> new OutputStrip(shell, shown));
        Lazy<TestStrip> test = new Lazy<>(() -> new TestStrip(shell));
        shell.commands()
                .add(
                        shell,
                        Commands.Heading.TEACH,
                        new Command("Test a program…", () -> test.get().choose()),
                        new Command(
                                        "Judge a program's output…",
                                        () -> output.get().open())
                                .enabledWhen(
                                        () -> shell.document().scene().puzzle().isSearched()));
        shell.onRefreshFirst(frame -> {
            output.whenMadeOr(false, OutputStrip::refresh);
            shown.refresh();
        });
    }
}
