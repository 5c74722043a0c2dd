package searchlight.view.window.explain;

import java.util.List;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Playback;
import searchlight.controller.step.Moment;
import searchlight.controller.step.Pseudocode;
import searchlight.model.search.Phase;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;
import searchlight.view.window.shell.SidePanel;

/** The algorithm as pseudocode, with the lines of the step on show lit. */
final class CodePanel implements SidePanel {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    private static final double INDENT_EMS = 1;

    private final Playback playback;
    private final VBox listing = new VBox();
    private final ScrollPane scroll = new ScrollPane(listing);
    private final CheckBox fine =
            Controls.described(new CheckBox("Fine steps"), "Step through each successor in turn (I)");
    private final VBox root = new VBox(fine, scroll);
    private List<Pseudocode.Line> lines = List.of();
    private Set<Pseudocode.Act> lit = Set.of();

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
    public String title() {
        return "Code";
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void refresh(Frame frame) {
        Moment moment = frame.moment();
        if (moment == null) {
            lines = List.of();
            Controls.showIf(fine, false);
            listing.getChildren().setAll(label(0, "No search is on show, so no code is running."));
            return;
        }
        Pseudocode code = new Pseudocode(moment.phase());
        fine.setSelected(playback.isFine());
        Controls.showIf(fine, moment.phase().kind() != Phase.Kind.RECURSIVE_FILL);
        if (!code.lines().equals(lines)) {
            lines = code.lines();
            listing.getChildren()
                    .setAll(lines.stream()
                            .map(line -> label(line.depth(), line.text()))
                            .toList());
        }
        Set<Pseudocode.Act> before = lit;
        lit = code.lit(moment.cursor(), moment.part());
        int lastLit = 0;
        for (int index = 0; index < lines.size(); index++) {
            boolean on = lit.contains(lines.get(index).act());
            Node line = listing.getChildren().get(index);
            line.pseudoClassStateChanged(LIT, on);
            line.setAccessibleHelp(on ? "Running now" : "");
            lastLit = on ? index : lastLit;
        }
        if (!lit.equals(before)) {
            scroll.setVvalue(lastLit / (lines.size() - 1.0));
        }
    }

    private static Label label(int depth, String text) {
        Label label = Controls.paragraph(text, "code-line");
        label.setMaxWidth(Double.MAX_VALUE);
        label.setStyle("-fx-padding: 3 4 3 " + (0.7 + INDENT_EMS * depth) + "em;");
        return label;
    }
}
