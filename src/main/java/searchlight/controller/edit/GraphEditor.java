package searchlight.controller.edit;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.document.Document;
import searchlight.controller.selection.Selection;
import searchlight.format.graph.GraphText;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphLayout;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Position;
import searchlight.model.graph.Vertex;
import searchlight.model.problem.Cost;
import searchlight.model.scene.Scene;

/** Edits to the graph on show. Each is one step to undo, and so is a whole drag. Refused edits change nothing. */
public final class GraphEditor {
    private static final int LETTERS = 26;

    private final Document document;
    private final Selection selection;
    private final Editor editor;

    public GraphEditor(Document document, Selection selection, Editor editor) {
        this.document = document;
        this.selection = selection;
        this.editor = editor;
    }

    /** What "New graph" begins with. */
    public static GraphPuzzle blank() {
        return GraphText.read("at(A) = 0, 0\nat(B) = 300, 0\nA - B 1\nstart: A\ngoal: B");
    }

    public boolean hasGraph() {
        return document.scene().puzzle() instanceof GraphPuzzle;
    }

    public GraphPuzzle puzzle() {
        return (GraphPuzzle) document.scene().puzzle();
    }

    public Graph graph() {
        return puzzle().graph();
    }

    /** The first of A to Z, then A2 and on, that no vertex has. */
    public String freeName() {
        return IntStream.iterate(0, index -> index + 1)
                .mapToObj(index ->
                        (char) ('A' + index % LETTERS) + (index < LETTERS ? "" : Integer.toString(index / LETTERS + 1)))
                .filter(name -> graph().vertices().stream()
                        .noneMatch(vertex -> vertex.name().equalsIgnoreCase(name)))
                .findFirst()
                .orElseThrow();
    }

    /** A position clear of the other vertices. */
    public Position freePosition() {
        int added = graph().size();
        Graph grown = graph().withVertex(added, new Vertex(freeName(), 0, new Position(0, 0)))
                .withEdge(new Edge(added - 1, added, Cost.ONE, false));
        Position found = GraphLayout.arranged(grown, vertex -> vertex != added)
                .vertex(added)
                .position();
        Position last = graph().vertex(added - 1).position();
        boolean far = Math.abs(found.x() - last.x()) + Math.abs(found.y() - last.y()) > 10;
        return far ? new Position(Math.rint(found.x()), Math.rint(found.y())) : found;
    }

    /** Changes a vertex, or with the graph's size as its index adds one. */
    public void put(int index, Vertex vertex) {
        apply(graph().withVertex(index, vertex));
    }

    /** The later parts of a drag join its first in one step to undo. */
    public void move(int vertex, Position to, boolean continuing) {

        Scene moved = document.scene()
                .withPuzzle(puzzle().withGraph(graph().withVertex(
                                vertex, graph().vertex(vertex).at(to))));
        if (continuing) {
            document.amend(moved);
        } else {
            document.edit(moved);
        }
    }

    public void remove(int vertex) {
        replace(puzzle().withoutVertex(vertex));
    }

    /** Puts an edge in the place of {@code old}, if there is one, and of any that it overlaps. */
    public void put(Edge edge, @Nullable Edge old) {
        Graph changed = graph().withEdge(edge);
        apply(old == null || old.equals(edge) ? changed : changed.withoutEdge(old));
    }

    public void remove(Edge edge) {
        apply(graph().withoutEdge(edge));
    }

    public void layOut() {
        apply(GraphLayout.arranged(graph(), vertex -> false));
    }

    public void rewrite(String text) {
        replace(GraphText.read(text).withOrder(puzzle().order()));
    }

    private void apply(Graph changed) {
        editor.apply(puzzle().withGraph(changed));
    }

    /** Vertices may be renumbered, so a selection would land on another. */
    private void replace(GraphPuzzle changed) {
        selection.clear();
        editor.apply(changed);
    }
}
