package searchlight.view.window.graph;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import searchlight.controller.edit.GraphEditor;
import searchlight.format.graph.GraphText;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.option.Choice;
import searchlight.model.option.InputException;
import searchlight.model.option.Option;
import searchlight.model.problem.Cost;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** The dialogs that edit an edge by the names of its ends, or the whole graph as text. */
final class GraphForms {
    private static final Choice TWO_WAY = new Choice("two-way", "Two-way");
    private static final Choice ONE_WAY = new Choice("one-way", "One-way");
    private static final Choice NO_EDGE = new Choice("none", "None: remove the edge");

    private final Shell shell;
    private final GraphEditor editor;

    GraphForms(Shell shell, GraphEditor editor) {
        this.shell = shell;
        this.editor = editor;
    }

    /** The ends are only a suggestion, so typing others leaves the suggested edge alone. */
    void edge(int suggestedFrom, int suggestedTo) {
        Edge edge = editor.graph()
                .edge(suggestedFrom, suggestedTo)
                .orElseGet(() -> editor.freshEdge(suggestedFrom, suggestedTo));
        Graph graph = editor.graph();
        List<Option> fields = List.of(
                typed("cost", "Cost", Cost.exactText(edge.cost())),
                typed("from", "From", graph.name(edge.from())),
                typed("to", "To", graph.name(edge.to())),
                Option.choice(
                        "ways",
                        "Direction",
                        edge.oneWay() ? ONE_WAY : TWO_WAY,
                        List.of(TWO_WAY, ONE_WAY, NO_EDGE),
                        Option.Prominence.MAIN));
        Dialogs.fill(shell, "Edge", "Set", fields, values -> {
            int from = graph.find(values.apply("from"));
            int to = graph.find(values.apply("to"));
            if (values.apply("ways").equals(NO_EDGE.id())) {
                editor.remove(graph.edge(from, to)
                        .orElseThrow(() -> new InputException(
                                "No edge leads from " + graph.name(from) + " to " + graph.name(to) + ".")));
            } else {
                editor.put(new Edge(
                        from,
                        to,
                        Edge.parseCost(values.apply("cost")),
                        values.apply("ways").equals(ONE_WAY.id())));
            }
        });
    }

    void editText() {
        TextArea text = new TextArea(GraphText.write(editor.puzzle()));
        text.setId("graph-text");
        text.setAccessibleText("The graph as lines of text");
        text.setPrefSize(480, 340);
        Label help = Controls.paragraph(
                "\"A - B 3\" is a two-way edge, \"A -> B 3\" a one-way edge, and \"h(A) = 9\" an estimate. A vertex with no \"at\" line is placed for you. Ctrl+Tab leaves the text.",
                Styles.TEXT_MUTED);
        Label refusal = Controls.paragraph("", Styles.DANGER);
        refusal.setId("refusal");
        VBox content = new VBox(8, help, text, refusal);
        content.setPrefWidth(500);
        VBox.setVgrow(text, javafx.scene.layout.Priority.ALWAYS);
        ButtonType apply = new ButtonType("Apply", ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = Dialogs.dialog(shell, "The graph as text", content, apply, ButtonType.CANCEL);
        dialog.setResizable(true);
        dialog.getDialogPane().lookupButton(apply).addEventFilter(ActionEvent.ACTION, event -> {
            try {
                editor.rewrite(text.getText());
                shell.picture().fit();
            } catch (InputException refused) {
                refusal.setText(refused.getMessage());
                event.consume();
            }
        });
        dialog.show();
        text.requestFocus();
    }

    private static Option typed(String key, String label, String value) {
        return Option.typed(key, label, value, Option.Prominence.MAIN);
    }
}
