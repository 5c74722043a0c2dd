package searchlight.view.window.slippery;

import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import searchlight.controller.Workbench;
import searchlight.controller.playback.Frame;
import searchlight.controller.slippery.Backup;
import searchlight.controller.slippery.SweepStep;
import searchlight.model.scene.Layer;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** The backup of the cell being swept, or else of the selected one: each move's outcomes with their chances, and the best marked. */
final class BackupPanel extends VBox {
    private static final PseudoClass TAKEN = PseudoClass.getPseudoClass("taken");

    private final Workbench workbench;
    private final VBox column = new VBox();
    private final CheckBox triangles =
            Controls.described(new CheckBox("Q-values"), "Show each move's worth in its cell");
    private final CheckBox fine = Controls.described(
            new CheckBox("Fine steps"), "Open each sweep cell by cell, and each evaluation sweep by sweep (I)");
    private List<Object> shown = List.of();

    BackupPanel(Shell shell) {
        workbench = shell.workbench();
        triangles.setId("q-values");
        triangles.setOnAction(
                event -> workbench.redraw(display -> display.with(Layer.Q_VALUES, triangles.isSelected())));
        fine.setId("cell-by-cell");
        fine.setOnAction(event -> workbench.playback().setFine(fine.isSelected()));
        column.setId("backup");
        getChildren().addAll(new FlowPane(14, 4, triangles, fine), column);
        getStyleClass().add("backup");
    }

    void show(Frame frame) {
        triangles.setSelected(frame.shows(Layer.Q_VALUES));
        fine.setSelected(workbench.playback().isFine());
        boolean asked = frame.prompt().hidesOrder();
        Optional<Backup> backup = frame.step() instanceof SweepStep step && !asked
                ? step.backup(frame.places(frame.selected()))
                : Optional.empty();
        String heading = backup.map(Backup::heading).orElse("");
        String rule = backup.map(Backup::rule)
                .orElse(
                        asked
                                ? "The backup comes with the answer."
                                : "Click a cell to see how its value is worked out.");
        List<Backup.Move> moves = backup.map(Backup::moves).orElse(List.of());
        List<Object> state = List.of(heading, rule, moves);
        if (!state.equals(shown)) {
            shown = state;
            Label title = Controls.paragraph(heading, "backup-heading");
            Controls.showIf(title, backup.isPresent());
            column.getChildren().setAll(title, Controls.paragraph(rule, "hint"));
            moves.forEach(move -> column.getChildren().add(block(move)));
        }
    }

    private static Node block(Backup.Move move) {
        VBox block = new VBox(new HBox(
                6,
                Controls.label(move.name(), "heading"),
                Controls.label(move.mark(), "mark"),
                Controls.spacer(),
                Controls.label(move.worth(), "heading")));
        for (Backup.Outcome outcome : move.outcomes()) {
            Label landing = Controls.label(outcome.landing(), "quiet");
            landing.setMinWidth(Region.USE_PREF_SIZE);
            block.getChildren().add(new HBox(6, Controls.paragraph(outcome.sum()), Controls.spacer(), landing));
        }
        block.getStyleClass().add("move");
        block.pseudoClassStateChanged(TAKEN, move.isTaken());
        return block;
    }
}
