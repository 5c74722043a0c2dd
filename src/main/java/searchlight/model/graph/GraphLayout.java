package searchlight.model.graph;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds positions for the vertices that have none, by stress majorization: every two vertices try to lie as far apart as
 * there are edges between them. Of several seeded tries it keeps the one with the fewest crossings, so the same graph
 * always gets the same picture.
 */
public final class GraphLayout {
    private static final double EDGE_LENGTH = 100;
    private static final int ROUNDS = 120;
    private static final int MOST_TRIES = 12;
    private static final int PAIRS_FOR_ALL_TRIES = 40_000;

    private final Graph graph;
    private final IntPredicate isFixed;
    private final int[][] hops;
    private final double unit;
    private final double[] x;
    private final double[] y;

    private GraphLayout(Graph graph, IntPredicate isFixed, int[][] hops, int seed) {
        this.graph = graph;
        this.isFixed = isFixed;
        this.hops = hops;
        x = graph.vertices().stream()
                .mapToDouble(vertex -> vertex.position().x())
                .toArray();
        y = graph.vertices().stream()
                .mapToDouble(vertex -> vertex.position().y())
                .toArray();
        int[] fixed = all().filter(isFixed).toArray();
        unit = Arrays.stream(fixed)
                .mapToDouble(vertex -> distance(vertex, fixed[0]) / Math.max(1, hops[vertex][fixed[0]]))
                .filter(length -> length > 0)
                .average()
                .orElse(EDGE_LENGTH);
        Position middle =
                fixed.length == 0 ? new Position(0, 0) : graph.vertex(fixed[0]).position();
        Random random = new Random(seed);
        int across = random.nextInt(graph.size());
        int up = all().boxed()
                .max(Comparator.comparingInt(vertex -> Math.min(hops[vertex][0], hops[vertex][across])))
                .orElseThrow();
        all().filter(isFixed.negate()).forEach(vertex -> {
            x[vertex] = middle.x() + unit * (hops[vertex][0] - hops[vertex][across] + random.nextDouble());
            y[vertex] = middle.y() + unit * (hops[vertex][up] + random.nextDouble() * (1 + seed));
        });
    }

    public static Graph arranged(Graph graph, IntPredicate isFixed) {
        if (IntStream.range(0, graph.size()).allMatch(isFixed)) {
            return graph;
        }
        int[][] hops = hops(graph);
        int size = Math.max(graph.size(), graph.edges().size());
        GraphLayout best = null;
        long fewest = Long.MAX_VALUE;
        double least = 0;
        for (int seed = 0; seed < Math.min(MOST_TRIES, 1 + PAIRS_FOR_ALL_TRIES / size / size); seed++) {
            GraphLayout layout = new GraphLayout(graph, isFixed, hops, seed);
            layout.relax();
            long crossings = layout.crossings();
            if (crossings < fewest || (crossings == fewest && layout.stress() < least)) {
                best = layout;
                fewest = crossings;
                least = layout.stress();
            }
        }
        return graph.withPositions(requireNonNull(best).positions());
    }

    /** Edges count both ways. Parts that are not joined lie one edge beyond the longest route. */
    private static int[][] hops(Graph graph) {
        List<IntArrayList> neighbours =
                Stream.generate(IntArrayList::new).limit(graph.size()).toList();
        for (Edge edge : graph.edges()) {
            neighbours.get(edge.from()).add(edge.to());
            neighbours.get(edge.to()).add(edge.from());
        }
        int[][] hops = new int[graph.size()][graph.size()];
        int longest = 0;
        for (int source = 0; source < graph.size(); source++) {
            int[] row = hops[source];
            Arrays.fill(row, -1);
            row[source] = 0;
            IntArrayList queue = IntArrayList.from(source);
            for (int head = 0; head < queue.size(); head++) {
                for (int next : neighbours.get(queue.get(head)).toArray()) {
                    if (row[next] < 0) {
                        row[next] = row[queue.get(head)] + 1;
                        longest = Math.max(longest, row[next]);
                        queue.add(next);
                    }
                }
            }
        }
        int apart = longest + 1;
        for (int[] row : hops) {
            Arrays.setAll(row, index -> row[index] < 0 ? apart : row[index]);
        }
        return hops;
    }

    private void relax() {
        for (int round = 0; round < ROUNDS && graph.size() > 1; round++) {
            all().filter(isFixed.negate()).forEach(this::settle);
        }
    }

    /** Moves a vertex to the weighted mean of where each other one would have it. */
    private void settle(int vertex) {
        double sumX = 0;
        double sumY = 0;
        double weights = 0;
        for (int other = 0; other < x.length; other++) {
            if (other != vertex) {
                double weight = 1.0 / (hops[vertex][other] * hops[vertex][other]);
                double stretch = unit * hops[vertex][other] / Math.max(distance(vertex, other), unit * 1e-9);
                sumX += weight * (x[other] + (x[vertex] - x[other]) * stretch);
                sumY += weight * (y[other] + (y[vertex] - y[other]) * stretch);
                weights += weight;
            }
        }
        x[vertex] = sumX / weights;
        y[vertex] = sumY / weights;
    }

    private double stress() {
        double stress = 0;
        for (int one = 0; one < x.length; one++) {
            for (int other = 0; other < one; other++) {
                double error = distance(one, other) / (unit * hops[one][other]) - 1;
                stress += error * error;
            }
        }
        return stress;
    }

    private long crossings() {
        return graph.edges().stream()
                .mapToLong(one -> graph.edges().stream()
                        .filter(other -> straddles(one, other) && straddles(other, one))
                        .count())
                .sum();
    }

    private boolean straddles(Edge edge, Edge line) {
        return side(line, edge.from()) * side(line, edge.to()) < 0;
    }

    private double side(Edge line, int vertex) {
        return (x[line.to()] - x[line.from()]) * (y[vertex] - y[line.from()])
                - (y[line.to()] - y[line.from()]) * (x[vertex] - x[line.from()]);
    }

    /** A free layout is turned to lie along the page, with the first vertex towards the left and the second towards the top. */
    private List<Position> positions() {
        if (all().anyMatch(isFixed)) {
            return all().mapToObj(vertex -> new Position(x[vertex], y[vertex])).toList();
        }
        double meanX = Arrays.stream(x).average().orElseThrow();
        double meanY = Arrays.stream(y).average().orElseThrow();
        Arrays.setAll(x, vertex -> x[vertex] - meanX);
        Arrays.setAll(y, vertex -> y[vertex] - meanY);
        double angle = StrictMath.atan2(
                        all().mapToDouble(vertex -> 2 * x[vertex] * y[vertex]).sum(),
                        all().mapToDouble(vertex -> x[vertex] * x[vertex] - y[vertex] * y[vertex])
                                .sum())
                / 2;
        double[] along = all().mapToDouble(
                        vertex -> x[vertex] * StrictMath.cos(angle) + y[vertex] * StrictMath.sin(angle))
                .toArray();
        double[] aside = all().mapToDouble(
                        vertex -> y[vertex] * StrictMath.cos(angle) - x[vertex] * StrictMath.sin(angle))
                .toArray();
        int flipX = along[0] > 0 ? -1 : 1;
        int flipY = aside[Math.min(1, x.length - 1)] < 0 ? -1 : 1;
        return all().mapToObj(
                        vertex -> new Position(Math.rint(along[vertex] * flipX), Math.rint(aside[vertex] * flipY)))
                .toList();
    }

    private double distance(int one, int other) {
        return Math.sqrt((x[one] - x[other]) * (x[one] - x[other]) + (y[one] - y[other]) * (y[one] - y[other]));
    }

    private IntStream all() {
        return IntStream.range(0, graph.size());
    }
}
