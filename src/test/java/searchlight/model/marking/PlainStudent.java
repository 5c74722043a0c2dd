package searchlight.model.marking;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import searchlight.model.graph.Edge;
import searchlight.model.graph.EdgeOrder;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Position;
import searchlight.model.graph.Vertex;
import searchlight.model.problem.Cost;
import searchlight.model.scene.Scene;

/**
 * A search by hand on a small random graph, with lists and a scan. It shares no code with the engine, and each of its
 * fields can be set as a mistaken student would have it.
 */
public final class PlainStudent {
    private static final int MOST_TAKEN = 60;

    private record Node(List<Integer> path, int g, int lastCost, int age) {
        int state() {
            return path.get(path.size() - 1);
        }
    }

    /** dfs, bfs, ucs, greedy, astar; or edge for the last move's cost + h. */
    public String algorithm = "astar";

    public String pruning = "closed";

    /** alphabetical, oldest, newest; or any, to choose at random. */
    public String ties = "alphabetical";

    public boolean testsEarly;
    public boolean reversesSuccessors;

    private final int[][] costs;
    private final int[] h;
    private final Random random;
    private List<Integer> path = List.of();

    /** Vertices are A, B, C and so on, from the start to the goal. */
    public PlainStudent(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        int size = 6 + random.nextInt(3);
        costs = new int[size][size];
        h = new int[size];
        for (int to = 1; to < size; to++) {
            h[to - 1] = random.nextInt(7);
            for (int from = Math.max(0, to - 3); from < to; from++) {
                if (from == to - 1 || random.nextBoolean()) {
                    costs[from][to] = 1 + random.nextInt(5);
                    costs[to][from] = costs[from][to];
                }
            }
        }
    }

    /** The graph, under the conventions that this student follows now. */
    public Scene scene() {
        List<Vertex> vertices = new ArrayList<>();
        List<Edge> edges = new ArrayList<>();
        for (int to = 0; to < h.length; to++) {
            vertices.add(new Vertex(name(to), Cost.of(h[to]), new Position(to, to % 2)));
            for (int from = 0; from < to; from++) {
                if (costs[from][to] > 0) {
                    edges.add(new Edge(from, to, Cost.of(costs[from][to]), false));
                }
            }
        }
        return Scene.of(new GraphPuzzle(
                        new Graph(vertices, edges), EdgeOrder.ALPHABETICAL, List.of(0), List.of(h.length - 1)))
                .with("algorithm", algorithm)
                .with("pruning", pruning)
                .with("ties", ties)
                .with("depth-first", "first");
    }

    /** The states taken, or nothing if the search does not soon end. */
    public String answer() {
        List<Node> frontier = new ArrayList<>(List.of(new Node(List.of(0), 0, 0, 0)));
        Map<Integer, Integer> met = new HashMap<>(Map.of(0, 0));
        Map<Integer, Integer> closed = new HashMap<>();
        List<Integer> taken = new ArrayList<>();
        int age = 0;
        while (!frontier.isEmpty() && taken.size() < MOST_TAKEN) {
            Node node = choose(frontier);
            frontier.remove(node);
            Integer closedAt = closed.get(node.state());
            if (closedAt != null
                    && (pruning.equals("closed") || (pruning.equals("closed-reopen") && closedAt <= node.g()))) {
                continue;
            }
            closed.put(node.state(), node.g());
            taken.add(node.state());
            path = node.path();
            if (node.state() == h.length - 1) {
                return names(taken);
            }
            for (int index = 0; index < h.length; index++) {
                int to = reversesSuccessors ? h.length - 1 - index : index;
                int cost = costs[node.state()][to];
                if (cost > 0 && joins(node, to, met.get(to))) {
                    if (testsEarly && to == h.length - 1) {
                        return names(taken) + " " + name(to);
                    }
                    frontier.removeIf(old -> pruning.equals("reached") && old.state() == to);
                    met.put(to, node.g() + cost);
                    frontier.add(new Node(
                            Stream.concat(node.path().stream(), Stream.of(to)).toList(), node.g() + cost, cost, ++age));
                }
            }
        }
        return "";
    }

    /** That of the last answer. */
    public String path() {
        return names(path);
    }

    private boolean joins(Node node, int to, Integer metAt) {
        return switch (pruning) {
            case "seen" -> metAt == null;
            case "reached" -> metAt == null || (!algorithm.equals("bfs") && node.g() + costs[node.state()][to] < metAt);
            case "cycles" -> !node.path().contains(to);
            case "parent" ->
                node.path().size() < 2 || node.path().get(node.path().size() - 2) != to;
            default -> true;
        };
    }

    private Node choose(List<Node> frontier) {
        int least = frontier.stream().mapToInt(this::rank).min().orElseThrow();
        List<Node> tied = frontier.stream().filter(node -> rank(node) == least).toList();
        return switch (algorithm.endsWith("fs") ? "oldest" : ties) {
            case "alphabetical" -> Collections.min(tied, Comparator.comparingInt(Node::state));
            case "newest" -> tied.get(tied.size() - 1);
            case "any" -> tied.get(random.nextInt(tied.size()));
            default -> tied.get(0);
        };
    }

    private int rank(Node node) {
        return switch (algorithm) {
            case "dfs" -> -node.path().size();
            case "bfs" -> node.age();
            case "ucs" -> node.g();
            case "greedy" -> h[node.state()];
            case "edge" -> node.lastCost() + h[node.state()];
            default -> node.g() + h[node.state()];
        };
    }

    private static String names(List<Integer> states) {
        return states.stream().map(PlainStudent::name).collect(joining(" "));
    }

    private static String name(int state) {
        return Character.toString('A' + state);
    }
}
