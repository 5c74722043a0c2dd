package searchlight.controller.edit;

import java.util.List;
import java.util.stream.IntStream;
import searchlight.controller.document.Document;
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
    private final Editor editor;

    public GraphEditor(Document document, Editor editor) {
        this.document = document;
        this.editor = editor;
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
    private String freeName() {
        return IntStream.iterate(0, index -> index + 1)
                .mapToObj(index ->
                        (char) ('A' + index % LETTERS) + (index < LETTERS ? "" : Integer.toString(index / LETTERS + 1)))
                .filter(name -> graph().vertices().stream()
                        .noneMatch(vertex -> vertex.name().equalsIgnoreCase(name)))
                .findFirst()
                .orElseThrow();
    }

    /** Adds a vertex with a free name, and returns its number. */
    public int addVertex(Position position) {
        apply(withNewVertex(position), false);
        return graph().size() - 1;
    }

    /** An edge of cost 1 that runs the same ways as the graph's last, or one way if there is already an edge back. */
    public Edge freshEdge(int from, int to) {
        List<Edge> edges = graph().edges();
        boolean oneWay = graph().edge(to, from).isPresent()
                || (!edges.isEmpty() && edges.get(edges.size() - 1).oneWay());
        return new Edge(from, to, Cost.ONE, oneWay);
    }

    public Edge addEdge(int from, int to) {
        Edge edge = freshEdge(from, to);
        put(edge);
        return edge;
    }

    public Edge addEdgeToNewVertex(int from, Position position) {
        Edge edge = freshEdge(from, graph().size());
        apply(withNewVertex(position).withEdge(edge), false);
        return edge;
    }

    /** With {@code continuing}, here and below, the change joins the last step to undo. */
    public void put(int index, Vertex vertex, boolean continuing) {
        apply(graph().withVertex(index, vertex), continuing);
    }

    public void move(int vertex, Position to, boolean continuing) {
        put(vertex, graph().vertex(vertex).at(to), continuing);
    }

    /** Puts an edge in the place of any that it overlaps. */
    public void put(Edge edge) {
        put(edge, edge, false);
    }

    /** The same, and {@code old} goes too. */
    public void put(Edge edge, Edge old, boolean continuing) {
        Graph changed = graph().withEdge(edge);
        apply(old.equals(edge) ? changed : changed.withoutEdge(old), continuing);
    }

    public void remove(int vertex) {
        editor.applyUnselected(puzzle().withoutVertex(vertex));
    }

    public void remove(Edge edge) {
        apply(graph().withoutEdge(edge), false);
    }

    public void layOut() {
        apply(GraphLayout.arranged(graph(), vertex -> false), false);
    }

    public void rewrite(String text) {
        editor.applyUnselected(GraphText.read(text).withOrder(puzzle().order()));
    }

    private Graph withNewVertex(Position position) {
        return graph().withVertex(graph().size(), new Vertex(freeName(), 0, position));
    }

    private void apply(Graph changed, boolean continuing) {
        Scene scene = document.scene().withPuzzle(puzzle().withGraph(changed));
        if (continuing) {
            document.amend(scene);
        } else {
            document.edit(scene);
        }
    }
}
