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
import org.jspecify.annotations.Nullable;
import searchlight.controller.edit.GraphEditor;
import searchlight.format.graph.GraphText;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.graph.Position;
import searchlight.model.graph.Vertex;
import searchlight.model.option.Choice;
import searchlight.model.option.InputException;
import searchlight.model.option.Option;
import searchlight.model.problem.Cost;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** The dialogs that edit a vertex, an edge, or the whole graph as text. */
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

    void addVertex(Position position) {
        vertex("Add a vertex", "Add", editor.graph().size(), new Vertex(editor.freeName(), 0, position));
    }

    void editVertex(int index) {
        vertex("Vertex", "Change", index, editor.graph().vertex(index));
    }

    private void vertex(String title, String verb, int index, Vertex vertex) {
        List<Option> fields = List.of(
                typed("name", "Name", vertex.name()),
                typed("h", "h", Cost.exactText(vertex.h())),
                typed("position", "Position (x, y)", vertex.position().toString()));
        Dialogs.fill(
                shell,
                title,
                verb,
                fields,
                values -> editor.put(
                        index,
                        new Vertex(
                                values.apply("name"),
                                Vertex.parseH(values.apply("h")),
                                Position.parse(values.apply("position")))));
    }

    /** Edits the edge from one vertex to the other, or adds one that runs the same ways as the graph's last. */
    void join(int from, int to) {
        Edge old = editor.graph().edge(from, to).orElse(null);
        edge(old == null ? fresh(from, to) : old, old);
    }

    /** For a form whose ends are only a suggestion, so that typing others leaves the suggested edge alone. */
    void anyEdge(int from, int to) {
        edge(editor.graph().edge(from, to).orElseGet(() -> fresh(from, to)), null);
    }

    private Edge fresh(int from, int to) {
        List<Edge> edges = editor.graph().edges();
        boolean oneWay = editor.graph().edge(to, from).isPresent()
                || (!edges.isEmpty() && edges.get(edges.size() - 1).oneWay());
        return new Edge(from, to, Cost.ONE, oneWay);
    }

    void editEdge(Edge edge) {
        edge(edge, edge);
    }

    private void edge(Edge edge, @Nullable Edge old) {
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
        Dialogs.fill(shell, "Edge", old == null ? "Set" : "Change", fields, values -> {
            int from = graph.find(values.apply("from"));
            int to = graph.find(values.apply("to"));
            if (values.apply("ways").equals(NO_EDGE.id())) {
                editor.remove(graph.edge(from, to)
                        .orElseThrow(() -> new InputException(
                                "No edge leads from " + graph.name(from) + " to " + graph.name(to) + ".")));
            } else {
                editor.put(
                        new Edge(
                                from,
                                to,
                                Edge.parseCost(values.apply("cost")),
                                values.apply("ways").equals(ONE_WAY.id())),
                        old);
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
