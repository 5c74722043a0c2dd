package searchlight.view.window.slippery;

import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.controller.slippery.Backup;
import searchlight.controller.slippery.SweepStep;
import searchlight.model.slippery.SlipperyPuzzle;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.SidePanel;

/** The backup of the cell being swept, or else of the selected one: each move's outcomes with their chances, and the best marked. */
final class BackupPanel implements SidePanel {
    private static final PseudoClass TAKEN = PseudoClass.getPseudoClass("taken");

    private final VBox column = new VBox();
    private @Nullable ScrollPane scroll;
    private List<Object> shown = List.of();

    @Override
    public String title() {
        return "Backup";
    }

    @Override
    public Node node() {
        if (scroll == null) {
            column.setId("backup");
            column.getStyleClass().addAll("side-panel", "backup");
            scroll = new ScrollPane(column);
            scroll.setFitToWidth(true);
            scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
            scroll.getStylesheets().add(SlipperyFeature.stylesheet());
        }
        return scroll;
    }

    @Override
    public boolean appliesTo(Frame frame) {
        return frame.puzzle() instanceof SlipperyPuzzle;
    }

    @Override
    public void refresh(Frame frame) {
        Optional<Backup> backup =
                frame.step() instanceof SweepStep step ? step.backup(frame.places(frame.selected())) : Optional.empty();
        String heading = backup.map(Backup::heading).orElse("");
        String rule = backup.map(Backup::rule).orElse("Click a cell to see how its value is worked out.");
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
