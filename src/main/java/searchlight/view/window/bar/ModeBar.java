package searchlight.view.window.bar;

import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import searchlight.controller.Mode;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** Shows plainly that a mode has taken over the keys or the clicks, and how to leave it. */
public final class ModeBar extends HBox {
    public ModeBar(Shell shell) {
        Label instruction = Controls.paragraph("");
        instruction.setId("mode");
        Button leave = Controls.described(new Button("Leave (Esc)"), "Leave this mode");
        leave.setId("leave-mode");
        leave.setOnAction(event -> shell.workbench().leaveMode());
        getChildren().addAll(instruction, Controls.spacer(), shell.modeControls(), leave);
        getStyleClass().add("mode-bar");
        shell.onRefresh(frame -> {
            Optional<Mode> mode = shell.workbench().mode();
            Controls.showIf(this, mode.isPresent());
            instruction.setText(mode.map(Mode::instruction).orElse(""));
            instruction.setStyle(shell.appearance().fontStyle(14));
        });
    }
}
