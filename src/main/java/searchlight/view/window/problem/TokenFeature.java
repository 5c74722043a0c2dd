package searchlight.view.window.problem;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import searchlight.controller.edit.MapEdits;
import searchlight.controller.panel.Panel;
import searchlight.controller.tokens.TokenLab;
import searchlight.model.grid.OnGrid;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** Adds the sensorless maze's panel and commands to the window. */
public final class TokenFeature {
    private TokenFeature() {}

    public static void install(Shell shell, FileActions files) {
        // One thread compares plans, and the other finds hints.
        TokenLab lab = new TokenLab(shell.workbench(), shell.workers("token plans", 2), Platform::runLater);
        shell.side().addTab(Panel.PLAN, () -> new PlanPanel(shell, lab));
        shell.commands()
                .add(
                        shell,
                        Commands.Heading.TEACH,
                        new Command("Steer the tokens yourself", () -> PlanPanel.steer(shell, lab))
                                .key("Y")
                                .shownWhen(lab::canTry));
        addEdits(shell);
        MergeLessonOffer.install(shell, files, lab);
        shell.onClose(lab::close);
    }

    private static void addEdits(Shell shell) {
        Supplier<Puzzle> puzzle = () -> shell.document().scene().puzzle();
        BooleanSupplier hasTokens = () -> puzzle.get() instanceof SensorlessPuzzle;
        shell.commands()
                .addVariations(
                        shell,
                        edit(shell, "Start anywhere: a token on every cell", SensorlessPuzzle::fromAnywhere)
                                .shownWhen(() -> puzzle.get() instanceof OnGrid),
                        edit(shell, "Meet anywhere: remove the goal", SensorlessPuzzle::meetingAnywhere)
                                .shownWhen(hasTokens),
                        edit(shell, "Remove all tokens", maze -> maze.withTokensOn())
                                .shownWhen(hasTokens));
    }

    /** A plain grid becomes a maze for tokens first. */
    private static Command edit(Shell shell, String label, UnaryOperator<SensorlessPuzzle> change) {
        return new Command(label, () -> {
            OnGrid map = (OnGrid) shell.document().scene().puzzle();
            OnGrid maze = map instanceof SensorlessPuzzle ? map : MapEdits.otherKind(map);
            shell.workbench().editor().apply(change.apply((SensorlessPuzzle) maze));
        });
    }
}
