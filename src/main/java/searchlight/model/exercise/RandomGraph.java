package searchlight.model.exercise;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.graph.Edge;
import searchlight.model.graph.EdgeOrder;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Position;
import searchlight.model.graph.Vertex;
import searchlight.model.problem.Cost;
import searchlight.model.search.ValueTable;

/**
 * A graph of six to nine vertices, drawn in columns from S to G. Edges join only neighbours in the drawing and never
 * cross, so each cost has room on its own edge.
 */
final class RandomGraph {
    /** How many vertices stand in each column. */
    private static final List<List<Integer>> SHAPES = List.of(
            List.of(1, 2, 2, 1),
            List.of(1, 3, 2, 1),
            List.of(1, 2, 3, 1),
            List.of(1, 3, 3, 1),
            List.of(1, 2, 2, 2, 1),
            List.of(1, 2, 3, 2, 1),
            List.of(1, 3, 2, 2, 1),
            List.of(1, 2, 2, 3, 1));

    private static final List<String> NAMES = List.of("A", "B", "C", "D", "E", "F", "H");
    private static final int COLUMN_GAP = 130;
    private static final int ROW_GAP = 110;
    private static final int DEAREST = 9;
    private static final int LEAST_DEGREE = 2;
    private static final double SHARE_KEPT = 0.7;

    private final Random random;
    private final boolean oneWay;
    private final List<Vertex> vertices = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();

    /** One-way edges make no cycle. */
    RandomGraph(Random random, boolean oneWay) {
        this.random = random;
        this.oneWay = oneWay;
        List<Integer> shape = SHAPES.get(random.nextInt(SHAPES.size()));
        placeVertices(shape);
        int first = 0;
        for (int column = 0; column + 1 < shape.size(); column++) {
            joinColumns(first, shape.get(column), shape.get(column + 1));
            first += shape.get(column);
        }
        thinOut();
        // So that the order in which edges are listed is one that can be seen on the page.
        edges.sort(Comparator.comparing(edge -> Stream.of(edge.from(), edge.to())
                .map(end -> vertices.get(end).name())
                .sorted()
                .collect(joining())));
    }

    /** Its h is consistent, unless the needs say otherwise. */
    GraphPuzzle puzzle(Set<Need> needs) {
        // Exact distances in a copy of the graph with cheaper edges make a consistent h.
        long[] h = distances(edges.stream()
                .map(edge -> new Edge(edge.from(), edge.to(), upTo(edge.cost()), oneWay))
                .toList());
        if (needs.contains(Need.INCONSISTENT) || needs.contains(Need.OVERESTIMATE)) {
            long[] exact = distances(edges);
            for (int vertex = 1; vertex < h.length - 1; vertex++) {
                if (needs.contains(Need.INCONSISTENT)) {
                    h[vertex] = random.nextBoolean() ? exact[vertex] : Math.min(exact[vertex], upTo(h[vertex]));
                } else if (random.nextInt(3) == 0) {
                    h[vertex] = exact[vertex] + upTo(Cost.of(5));
                }
            }
        }
        return puzzle(
                IntStream.range(0, h.length)
                        .mapToObj(index -> new Vertex(
                                vertices.get(index).name(),
                                h[index],
                                vertices.get(index).position()))
                        .toList(),
                edges,
                EdgeOrder.ALPHABETICAL);
    }

    private static GraphPuzzle puzzle(List<Vertex> vertices, List<Edge> edges, EdgeOrder order) {
        return new GraphPuzzle(new Graph(vertices, edges), order, List.of(0), List.of(vertices.size() - 1));
    }

    private void placeVertices(List<Integer> shape) {
        int inner = shape.stream().mapToInt(Integer::intValue).sum() - 2;
        List<String> names = new ArrayList<>(NAMES.subList(0, inner));
        Collections.shuffle(names, random);
        names.add(0, "S");
        names.add("G");
        for (int column = 0; column < shape.size(); column++) {
            int size = shape.get(column);
            double gap = size == 2 ? 1.3 * ROW_GAP : ROW_GAP;
            for (int row = 0; row < size; row++) {
                Position position = new Position(column * COLUMN_GAP, Math.rint(((size - 1) / 2.0 - row) * gap));
                vertices.add(new Vertex(names.get(vertices.size()), 0, position));
            }
        }
    }

    /** Zips two columns together from the top, and joins the right one's vertices to each other. */
    private void joinColumns(int first, int leftSize, int rightSize) {
        int left = 0;
        int right = 0;
        while (left < leftSize && right < rightSize) {
            join(first + left, first + leftSize + right);
            // Advance in whichever column lags behind, which keeps the edges short.
            int lead = (left + 1) * rightSize - (right + 1) * leftSize;
            if (lead < 0 || (lead == 0 && (right + 1 == rightSize || random.nextBoolean()))) {
                left++;
            } else {
                right++;
            }
        }
        for (int upper = first + leftSize; upper + 1 < first + leftSize + rightSize; upper++) {
            int down = random.nextInt(2);
            join(upper + 1 - down, upper + down);
        }
    }

    private void join(int from, int to) {
        edges.add(new Edge(from, to, upTo(Cost.of(DEAREST)), oneWay));
    }

    /** Every vertex keeps a way in and a way on. */
    private void thinOut() {
        List<Edge> candidates = new ArrayList<>(edges);
        Collections.shuffle(candidates, random);
        for (Edge edge : candidates) {
            boolean spare =
                    !isAcross(edge) || (acrossAt(edge.from(), Edge::from) > 1 && acrossAt(edge.to(), Edge::to) > 1);
            if (spare
                    && degree(edge.from()) > LEAST_DEGREE
                    && degree(edge.to()) > LEAST_DEGREE
                    && random.nextDouble() > SHARE_KEPT) {
                edges.remove(edge);
            }
        }
    }

    private boolean isAcross(Edge edge) {
        return vertices.get(edge.from()).position().x()
                < vertices.get(edge.to()).position().x();
    }

    private long acrossAt(int vertex, ToIntFunction<Edge> end) {
        return edges.stream()
                .filter(edge -> isAcross(edge) && end.applyAsInt(edge) == vertex)
                .count();
    }

    private long degree(int vertex) {
        return edges.stream()
                .filter(edge -> edge.from() == vertex || edge.to() == vertex)
                .count();
    }

    private long[] distances(List<Edge> over) {
        ValueTable values =
                ValueTable.of(puzzle(vertices, over, EdgeOrder.LISTED).problem(), ExercisePart.budget());
        return IntStream.range(0, vertices.size()).mapToLong(values::value).toArray();
    }

    /** A whole cost from 1 to this one. */
    private long upTo(long most) {
        return Cost.of(1 + random.nextInt((int) (most / Cost.ONE)));
    }
}
