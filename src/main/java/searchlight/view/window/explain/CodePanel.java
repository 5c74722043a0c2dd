package searchlight.view.window.explain;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Playback;
import searchlight.controller.step.CodeLine;
import searchlight.controller.step.RunStep;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;
import searchlight.view.window.shell.SidePanel;

/** The algorithm as pseudocode, with the lines of the step on show lit. */
final class CodePanel implements SidePanel {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    private static final double INDENT_EMS = 1;
    private static final List<CodeLine> IDLE =
            List.of(new CodeLine(0, "No search is on show, so no code is running.", false));

    private final Playback playback;
    private final VBox listing = new VBox();
    private final ScrollPane scroll = new ScrollPane(listing);
    private final CheckBox fine =
            Controls.described(new CheckBox("Fine steps"), "Step through each part of a step in turn (I)");
    private final VBox root = new VBox(fine, scroll);
    private List<CodeLine> lines = List.of();

    CodePanel(Shell shell) {
        playback = shell.workbench().playback();
        fine.setId("fine-steps");
        fine.setOnAction(event -> playback.setFine(fine.isSelected()));
        listing.setId("code");
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setAccessibleText("Pseudocode");
        VBox.setVgrow(scroll, Priority.ALWAYS);
        root.setMinHeight(0);
        root.getStyleClass().add("code-panel");
    }

    @Override
    public String id() {
        return "code";
    }

    @Override
    public String title() {
        return "Code";
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void refresh(Frame frame) {
        RunStep step = frame.step();
        Controls.showIf(fine, step != null && step.hasFineSteps());
        fine.setSelected(playback.isFine());
        List<CodeLine> code = step == null ? IDLE : step.code();
        if (code.equals(lines)) {
            return;
        }
        if (!texts(code).equals(texts(lines))) {
            listing.getChildren()
                    .setAll(code.stream()
                            .map(line -> label(line.depth(), line.text()))
                            .toList());
        }
        lines = code;
        int lastLit = 0;
        for (int index = 0; index < lines.size(); index++) {
            boolean on = lines.get(index).lit();
            Node line = listing.getChildren().get(index);
            line.pseudoClassStateChanged(LIT, on);
            line.setAccessibleHelp(on ? "Running now" : "");
            lastLit = on ? index : lastLit;
        }
        scroll.setVvalue(lastLit / Math.max(1, lines.size() - 1.0));
    }

    private static List<String> texts(List<CodeLine> code) {
        return code.stream().map(CodeLine::text).toList();
    }

    private static Label label(int depth, String text) {
        Label label = Controls.paragraph(text, "code-line");
        label.setMaxWidth(Double.MAX_VALUE);
        label.setStyle("-fx-padding: 3 4 3 " + (0.7 + INDENT_EMS * depth) + "em;");
        return label;
    }
}
