package searchlight.view.window.problem;

import java.util.List;
import javafx.scene.control.CheckBox;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.Workbench;
import searchlight.controller.edit.Focus;
import searchlight.controller.edit.Selection;
import searchlight.controller.edit.Tool;
import searchlight.controller.panel.Panel;
import searchlight.controller.support.Lazy;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Layer;
import searchlight.model.slippery.SlipRules;
import searchlight.model.slippery.SlipperyPuzzle;
import searchlight.view.draw.Spot;
import searchlight.view.window.control.Controls;
import searchlight.view.window.explain.PanelTab;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.LazyPart;
import searchlight.view.window.shell.OptionField;
import searchlight.view.window.shell.Shell;
import searchlight.view.window.shell.TabBody;

/** Adds the commands and panels for slippery grids. */
public final class SlipperyFeature {
    private static final String FIRST_SUCCESS = "0.8";

    private final Shell shell;
    private Focus selected = Focus.NONE;

    private SlipperyFeature(Shell shell) {
        this.shell = shell;
    }

    public static void install(Shell shell, FileActions files) {
        SlipperyFeature feature = new SlipperyFeature(shell);
        shell.side().addTab(Panel.WHAT_IF, () -> new WhatIfPanel(shell));
        shell.side().addTab(Panel.BACKUP, () -> backupTab(shell));
        feature.addCommands(files);
        feature.addSuccessField();
        shell.workbench().selection().changed().listen(feature::showBackupOfClickedCell);
        shell.picture().addEventHandler(MouseEvent.MOUSE_CLICKED, feature::openBackupOnDoubleClick);
    }

    private static TabBody backupTab(Shell shell) {
        Workbench workbench = shell.workbench();
        CheckBox triangles = Controls.described(new CheckBox("Q-values"), "Show each move's worth in its cell");
        triangles.setId("q-values");
        triangles.setOnAction(
                event -> workbench.redraw(display -> display.with(Layer.Q_VALUES, triangles.isSelected())));
        CheckBox fine = Controls.described(
                new CheckBox("Fine steps"), "Open each sweep cell by cell, and each evaluation sweep by sweep (I)");
        fine.setId("cell-by-cell");
        fine.setOnAction(event -> workbench.playback().setFine(fine.isSelected()));
        return new PanelTab(shell, Panel.BACKUP, List.of(triangles, fine), frame -> {
            triangles.setSelected(frame.shows(Layer.Q_VALUES));
            fine.setSelected(workbench.playback().isFine());
        });
    }

    private void addCommands(FileActions files) {
        Command lake = new Command(
                        "Slippery as FrozenLake: walls are holes",
                        () -> slip(slippery().asFrozenLake()))
                .shownWhen(this::canSlip);
        shell.commands()
                .addVariations(
                        shell,
                        new Command("Slippery: moves may go sideways", this::toggle)
                                .shownWhen(this::canSlip)
                                .tickedWhen(() -> puzzle() instanceof SlipperyPuzzle),
                        lake);
        shell.commands()
                .addColumnButton(new LazyPart(
                        shell,
                        () -> puzzle() instanceof GridPuzzle && files.showsFrozenLake(),
                        () -> lake.columnButton(shell, "make-slippery", "Make it slippery", Feather.WIND)));
    }

    /** Adds the chance of success to a plain grid's settings. Any chance but 1 makes the grid slippery. */
    private void addSuccessField() {
        VBox room = new VBox();
        shell.commands().addRuleField(room);
        Lazy<OptionField> field = new Lazy<>(() -> {
            OptionField made =
                    new OptionField(shell, (key, text) -> slip(slippery().with(key, text)));
            room.getChildren().add(made);
            return made;
        });
        shell.onRefresh(frame -> {
            boolean wanted = puzzle() instanceof GridPuzzle && room.getScene() != null;
            if (wanted && (!room.isVisible() || !field.isMade())) {
                field.get().show(SlipRules.DEFAULT.successOption());
            }
            Controls.showIf(room, wanted);
        });
    }

    private boolean canSlip() {
        return puzzle() instanceof GridPuzzle || puzzle() instanceof SlipperyPuzzle;
    }

    private void toggle() {
        if (puzzle() instanceof SlipperyPuzzle slippery) {
            shell.workbench().editor().apply(slippery.withoutSlipping());
            if (!slippery.exits().payoffs().isEmpty()) {
                shell.banner().notice("A plain grid has no exits with payoffs. Undo brings them back.");
            }
        } else {
            slip(slippery().with(SlipRules.SUCCESS, FIRST_SUCCESS));
        }
    }

    private void slip(SlipperyPuzzle slippery) {
        shell.workbench().endDriver();
        shell.workbench().editor().apply(slippery);
        shell.side().open(Panel.WHAT_IF);
    }

    private SlipperyPuzzle slippery() {
        return puzzle() instanceof SlipperyPuzzle already ? already : SlipperyPuzzle.of((GridPuzzle) puzzle());
    }

    private void showBackupOfClickedCell() {
        Selection selection = shell.workbench().selection();
        // Only a click changes the panel, and not a selection that a scene opens with. A clicked cell is also hovered.
        boolean clicked = !selection.selected().equals(selected)
                && selection.selected().isPlace()
                && selection.selected().equals(selection.hovered());
        selected = selection.selected();
        // Opening the side panel would move the cell from under the pointer, so that takes a double click.
        if (clicked && shell.side().isOpen() && puzzle() instanceof SlipperyPuzzle) {
            shell.side().open(Panel.BACKUP);
        }
    }

    private void openBackupOnDoubleClick(MouseEvent event) {
        Focus cell = shell.picture().pick(new Spot(event.getX(), event.getY()));
        if (event.getClickCount() == 2
                && cell.isPlace()
                && puzzle() instanceof SlipperyPuzzle
                && shell.workbench().editor().tool() == Tool.INSPECT
                && shell.workbench().mode().isEmpty()) {
            shell.workbench().selection().select(cell);
            shell.side().open(Panel.BACKUP);
        }
    }

    private Puzzle puzzle() {
        return shell.document().scene().puzzle();
    }
}
