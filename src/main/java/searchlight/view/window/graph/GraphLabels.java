package searchlight.view.window.graph;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import searchlight.controller.edit.GraphEditor;
import searchlight.controller.support.Lazy;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.graph.Position;
import searchlight.model.graph.Vertex;
import searchlight.model.problem.Cost;
import searchlight.view.draw.Box;
import searchlight.view.draw.Spot;
import searchlight.view.picture.graph.GraphPicture;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.PicturePane;
import searchlight.view.window.shell.Shell;

/** Names, estimates and costs, typed where they stand. What is typed for a new vertex or edge joins its step to undo. */
final class GraphLabels {
    private final Shell shell;
    private final GraphEditor editor;
    private final Lazy<InPlaceForm> form;
    private @Nullable Graph typedInto;

    GraphLabels(Shell shell, GraphEditor editor) {
        this.shell = shell;
        this.editor = editor;
        form = new Lazy<>(() -> new InPlaceForm(shell));
        shell.document().edited().listen(this::closeIfOutdated);
        shell.document().replaced().listen(() -> form.whenMadeOr(false, InPlaceForm::close));
    }

    /** Takes whatever is being typed. Says false if that was refused. */
    boolean finish() {
        return !form.isMade() || form.get().finish();
    }

    void addVertex(Position position, Spot spot) {
        typeVertex(editor.addVertex(position), spot, true);
    }

    void editVertex(int index) {
        typeVertex(index, spotOf(index), false);
    }

    /** Types the cost of the edge from one vertex to the other, which is added if there is none. */
    void join(int from, int to) {
        editor.graph()
                .edge(from, to)
                .ifPresentOrElse(
                        this::editEdge,
                        () -> typeEdge(editor.addEdge(from, to), spotOf(from).towards(spotOf(to), 0.5), true));
    }

    void joinNewVertex(int from, Position position, Spot spot) {
        typeEdge(editor.addEdgeToNewVertex(from, position), spotOf(from).towards(spot, 0.5), true);
    }

    void editEdge(Edge edge) {
        PicturePane pane = shell.picture();
        Optional<Box> cost = pane.picture() instanceof GraphPicture picture
                ? picture.costBox(pane.viewport(), pane.frame(), edge)
                : Optional.empty();
        typeEdge(
                edge,
                cost.map(Box::centre).orElseGet(() -> spotOf(edge.from()).towards(spotOf(edge.to()), 0.5)),
                false);
    }

    private void typeVertex(int index, Spot spot, boolean isNew) {
        Vertex vertex = editor.graph().vertex(index);
        TextField name = form.get()
                .field(
                        "name",
                        "The vertex's name",
                        vertex.name(),
                        Math.max(7, vertex.name().length() * 2 / 3));
        TextField h = form.get().field("h", "h, the estimate to the goal", Cost.exactText(vertex.h()), 3);
        Runnable accept = () -> editor.put(
                index,
                new Vertex(name.getText(), h.getText().isBlank() ? 0 : Vertex.parseH(h.getText()), vertex.position()),
                isNew);
        open(spot, accept, name, new HBox(Controls.label("h ="), h));
    }

    private void typeEdge(Edge edge, Spot spot, boolean isNew) {
        TextField cost = form.get().field("cost", "The edge's cost", Cost.exactText(edge.cost()), 3);
        ObjectProperty<Edge> directed = new SimpleObjectProperty<>(edge);
        Button ways = Controls.described(new Button(), "Two-way or one-way: click to change");
        ways.setId("edge-ways");
        ways.setMnemonicParsing(false);
        ways.setText(wording(edge));
        ways.setDisable(edge.isLoop());
        ways.setOnAction(event -> {
            directed.set(nextDirection(directed.get(), edge));
            ways.setText(wording(directed.get()));
            form.get().autosize();
            cost.requestFocus();
        });
        Runnable accept = () -> {
            Edge chosen = directed.get();
            editor.put(
                    new Edge(chosen.from(), chosen.to(), Edge.parseCost(cost.getText()), chosen.oneWay()), edge, isNew);
        };
        open(spot, accept, cost, ways);
    }

    /** Goes round two-way, one-way as drawn, and one-way back. */
    private static Edge nextDirection(Edge now, Edge drawn) {
        boolean asDrawn = now.from() == drawn.from();
        return now.oneWay() && asDrawn
                ? new Edge(now.to(), now.from(), now.cost(), true)
                : new Edge(drawn.from(), drawn.to(), now.cost(), !now.oneWay());
    }

    private String wording(Edge edge) {
        return editor.graph().name(edge.from())
                + (edge.oneWay() ? " → " : " ↔ ")
                + editor.graph().name(edge.to());
    }

    private void open(Spot spot, Runnable accept, TextField first, Node... others) {
        form.get().open(spot, accept, first, others);
        typedInto = editor.graph();
    }

    /** After an Undo, say, the form's vertex may be gone. */
    private void closeIfOutdated() {
        if (form.isMade() && !(editor.hasGraph() && editor.graph().equals(typedInto))) {
            form.get().close();
        }
    }

    private Spot spotOf(int vertex) {
        PicturePane pane = shell.picture();
        boolean drawn = vertex < pane.frame().puzzle().places().placeCount();
        return (drawn ? pane.locate(vertex) : Optional.<Spot>empty())
                .orElse(pane.viewport().area().centre());
    }
}
