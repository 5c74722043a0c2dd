package searchlight.model.graph;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Named vertices, numbered by their place in the list, and weighted edges. At most one edge leads from a vertex to another. */
public record Graph(List<Vertex> vertices, List<Edge> edges) {
    public static final int MOST_VERTICES = 500;
    public static final int MOST_EDGES = 5000;

    public Graph {
        vertices = List.copyOf(vertices);
        edges = List.copyOf(edges);
        checkSize(vertices.size(), edges.size());
        if (vertices.isEmpty()) {
            throw new InputException("A graph needs at least one vertex.");
        }
        Set<String> names = new HashSet<>();
        for (Vertex vertex : vertices) {
            if (!names.add(vertex.name())) {
                throw new InputException("There is already a vertex called " + Words.quote(vertex.name()) + ".");
            }
        }
    }

    public static void checkSize(int vertexCount, int edgeCount) {
        if (vertexCount > MOST_VERTICES || edgeCount > MOST_EDGES) {
            throw new InputException("A graph has at most " + Words.count(MOST_VERTICES, "vertex") + " and "
                    + Words.count(MOST_EDGES, "edge") + ".");
        }
    }

    public int size() {
        return vertices.size();
    }

    public Vertex vertex(int index) {
        return vertices.get(index);
    }

    public String name(int index) {
        return vertex(index).name();
    }

    /** The vertex of this name. Capitals matter only where they tell two vertices apart. */
    public int find(String text) {
        String name = Vertex.normalised(text);
        int alike = 0;
        int found = 0;
        for (int index = 0; index < size(); index++) {
            if (name(index).equals(name)) {
                return index;
            }
            if (name(index).equalsIgnoreCase(name)) {
                alike++;
                found = index;
            }
        }
        if (alike != 1) {
            throw InputException.expected("The graph has no vertex called " + Words.quote(name) + ".");
        }
        return found;
    }

    public Optional<Edge> edge(int from, int to) {
        return edges.stream().filter(edge -> edge.leads(from, to)).findFirst();
    }

    /** Replaces a vertex, or with the index {@link #size} adds one. */
    public Graph withVertex(int index, Vertex vertex) {
        List<Vertex> changed = new ArrayList<>(vertices);
        if (index == size()) {
            changed.add(vertex);
        } else {
            changed.set(index, vertex);
        }
        return new Graph(changed, edges);
    }

    /** Its edges go too, and later vertices move up. */
    public Graph withoutVertex(int index) {
        List<Vertex> changed = new ArrayList<>(vertices);
        changed.remove(index);
        IntUnaryOperator renumbered = vertex -> vertex > index ? vertex - 1 : vertex;
        return new Graph(
                changed,
                edges.stream()
                        .filter(edge -> edge.from() != index && edge.to() != index)
                        .map(edge -> new Edge(
                                renumbered.applyAsInt(edge.from()),
                                renumbered.applyAsInt(edge.to()),
                                edge.cost(),
                                edge.oneWay()))
                        .toList());
    }

    /** The edge takes the place of any that it overlaps, so the order of moves stays as it was. */
    public Graph withEdge(Edge edge) {
        int index = (int) edges.stream().takeWhile(old -> !old.overlaps(edge)).count();
        List<Edge> changed = new ArrayList<>(edges);
        changed.removeIf(edge::overlaps);
        changed.add(index, edge);
        return new Graph(vertices, changed);
    }

    public Graph withoutEdge(Edge edge) {
        return new Graph(
                vertices, edges.stream().filter(old -> !old.equals(edge)).toList());
    }

    public Graph withPositions(List<Position> positions) {
        return new Graph(
                IntStream.range(0, size())
                        .mapToObj(index -> vertex(index).at(positions.get(index)))
                        .toList(),
                edges);
    }

    /** Whether the other graph differs at most in where its vertices are drawn. */
    boolean isRedrawingOf(Graph other) {
        return edges.equals(other.edges)
                && size() == other.size()
                && IntStream.range(0, size())
                        .allMatch(index -> name(index).equals(other.name(index))
                                && vertex(index).h() == other.vertex(index).h());
    }
}
