package searchlight.view.window.explain;

import java.util.List;
import javafx.scene.control.CheckBox;
import searchlight.controller.Workbench;
import searchlight.controller.edit.Focus;
import searchlight.controller.edit.Selection;
import searchlight.controller.inspect.CheapestPathLoss;
import searchlight.controller.inspect.NotableSteps;
import searchlight.controller.panel.Panel;
import searchlight.controller.playback.Playback;
import searchlight.controller.step.RunStep;
import searchlight.model.run.RunTrait;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** Installs the panels and commands that say why a step happened. */
public final class ExplainFeature {
    private final Shell shell;
    private final Workbench workbench;
    private final NotableSteps notableSteps;

    private ExplainFeature(Shell shell) {
        this.shell = shell;
        workbench = shell.workbench();
        notableSteps = new NotableSteps(workbench);
    }

    public static void install(Shell shell) {
        ExplainFeature explaining = new ExplainFeature(shell);
        shell.side().addTab(Panel.FRONTIER, () -> new FrontierPanel(shell));
        shell.side().addTab(Panel.CODE, explaining::codeTab);
        shell.side().setFooter(() -> new SelectionPanel(shell, explaining::jumpToLoss));
        explaining.addCommands();
    }

    private PanelTab codeTab() {
        Playback playback = workbench.playback();
        CheckBox fine = Controls.described(new CheckBox("Fine steps"), "Step through each part of a step in turn (I)");
        fine.setId("fine-steps");
        fine.setOnAction(event -> playback.setFine(fine.isSelected()));
        return new PanelTab(shell, Panel.CODE, List.of(fine), frame -> {
            RunStep step = frame.step();
            Controls.showIf(fine, step != null && step.hasFineSteps());
            fine.setSelected(playback.isFine());
        });
    }

    private void addCommands() {
        Playback playback = workbench.playback();
        Selection selection = workbench.selection();
        shell.commands()
                .addToLastGroup(
                        shell,
                        Commands.Heading.SEARCH,
                        new Command("Fine steps", () -> playback.setFine(!playback.isFine()))
                                .key("I")
                                .shownWhen(
                                        () -> shell.document().scene().puzzle().isSearched())
                                .tickedWhen(playback::isFine),
                        new Command("Run to the selection", () -> notableSteps.runTo(selection.selected()))
                                .key("R")
                                .unlisted()
                                .shownWhen(() -> canRun() && workbench.frame().places(selection.selected()).length > 0),
                        new Command("Run to the next reopening", notableSteps::runToReopening)
                                .key("Shift+R")
                                .unlisted()
                                .shownWhen(this::canRun),
                        new Command("Run until the goal is generated", notableSteps::runToGoalGenerated)
                                .key("Shift+G")
                                .unlisted()
                                .shownWhen(() ->
                                        canRun() && workbench.solution().scene().has(RunTrait.GOAL_TEST)),
                        new Command("Jump to where the cheapest path was lost", this::jumpToLoss)
                                .key("Shift+L")
                                .shownWhen(() -> canRun() && CheapestPathLoss.isPossible(workbench.solution())));
        shell.commands()
                .addForPlaces(place ->
                        List.of(new Command("Run to here", () -> notableSteps.runTo(Focus.onPlace(place)))
                                .shownWhen(() -> canRun()
                                        && workbench
                                                .solution()
                                                .scene()
                                                .puzzle()
                                                .places()
                                                .isOpen(place))));
    }

    private boolean canRun() {
        return !workbench.solution().phases().isEmpty() && workbench.mode().isEmpty();
    }

    private void jumpToLoss() {
        workbench.remark(notableSteps.jumpToLoss());
    }
}
