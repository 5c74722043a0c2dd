package searchlight.model.trial;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphLayout;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Position;
import searchlight.model.graph.Vertex;
import searchlight.model.marking.Mistake;
import searchlight.model.output.Bug;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.Puzzle;

/** Small graphs with whole costs and a consistent h. An edge is written "SA3" if it is two-way, and "S>A3" if not. */
final class GraphTrials implements Trials {
    private static final String NAMES = "SGABCDEF";
    private static final int DEAREST_EDGE = 9;
    private static final int HIGHEST_H = 20;
    private static final Position UNPLACED = new Position(0, 0);

    @Override
    public List<Probe> probes() {
        return List.of(
                Probe.of(graph("SA1 AB1 BG1", "S3 A2 B1"), Bug.BACKWARDS),
                Probe.of(graph("SG5 SA1 AG1", ""), Mistake.GOAL_TEST, Mistake.KEPT_FIRST_ROUTE, Bug.IGNORES_COST),
                Probe.of(graph("SB4 SA1 AB1 BG1", ""), Mistake.KEPT_FIRST_ROUTE, Bug.IGNORES_COST),
                Probe.of(graph("SA1 AB1 BG1 SC5 CG5", "S3 A2 B1 C2"), Bug.IGNORES_COST),
                Probe.of(graph("SA9 AG1 SB1 BG2", "S3 A1 B2"), Mistake.RANKED_BY_H),
                Probe.of(graph("SB1 BG2 SA9 AG1", "S3 A1 B2"), Mistake.RANKED_BY_H),
                Probe.of(graph("SA2 AB2 BC2 CG2 SD3 DG3", ""), Mistake.RANKED_BY_EDGE),
                Probe.of(graph("SA1 SB2 AG5 BG1", ""), Mistake.GOAL_TEST, Mistake.KEPT_FIRST_ROUTE),
                Probe.of(graph("SA1 SB2 AC2 BC3 CG4", "S3 A2 B1")),
                Probe.of(graph("SA1 SB1 AG1 BG1", "A1 B1")),
                Probe.of(graph("S>A1 S>B2 B>G3 G>S1", "")),
                Probe.of(graph("SA1 AB1 BS1 GC1", "")),
                Probe.of(graph("SG1", "")),
                Probe.of(graph("SG1", "").withStarts(List.of(1))));
    }

    private static GraphPuzzle graph(String edges, String estimates) {
        String names = NAMES.chars()
                .filter(name -> edges.indexOf(name) >= 0)
                .mapToObj(Character::toString)
                .collect(joining());
        List<Edge> listed = Stream.of(edges.split(" "))
                .map(edge -> new Edge(
                        names.indexOf(edge.charAt(0)),
                        names.indexOf(edge.charAt(edge.length() - 2)),
                        Cost.of(edge.charAt(edge.length() - 1) - '0'),
                        edge.contains(">")))
                .toList();
        return puzzle(
                names,
                listed,
                name -> estimates.indexOf(name) < 0 ? 0 : estimates.charAt(estimates.indexOf(name) + 1) - '0');
    }

    private static GraphPuzzle puzzle(String names, List<Edge> edges, IntUnaryOperator estimateByName) {
        List<Vertex> vertices = names.chars()
                .mapToObj(name ->
                        new Vertex(Character.toString(name), Cost.of(estimateByName.applyAsInt(name)), UNPLACED))
                .toList();
        return consistent(GraphPuzzle.of(new Graph(vertices, edges)).withEnds(List.of(0), List.of(1)));
    }

    /** With each h lowered until it is 0 at the goal and falls along no edge by more than the edge's cost. */
    private static GraphPuzzle consistent(GraphPuzzle puzzle) {
        Graph graph = puzzle.graph();
        long[] estimates = graph.vertices().stream().mapToLong(Vertex::h).toArray();
        estimates[puzzle.goals().get(0)] = 0;
        for (int pass = 0; pass < graph.size(); pass++) {
            for (Edge edge : graph.edges()) {
                estimates[edge.from()] = Math.min(estimates[edge.from()], edge.cost() + estimates[edge.to()]);
                if (!edge.oneWay()) {
                    estimates[edge.to()] = Math.min(estimates[edge.to()], edge.cost() + estimates[edge.from()]);
                }
            }
        }
        return withEstimates(puzzle, vertex -> estimates[vertex]);
    }

    private static GraphPuzzle withEstimates(GraphPuzzle puzzle, IntToLongFunction estimate) {
        Graph graph = puzzle.graph();
        List<Vertex> vertices = IntStream.range(0, graph.size())
                .mapToObj(vertex -> new Vertex(graph.name(vertex), estimate.applyAsLong(vertex), UNPLACED))
                .toList();
        return puzzle.withGraph(new Graph(vertices, graph.edges()));
    }

    @Override
    public Puzzle random(RandomGenerator random) {
        int size = random.nextInt(3, NAMES.length() + 1);
        double density = random.nextDouble(0.25, 0.7);
        boolean oneWay = random.nextBoolean();
        List<Edge> edges = new ArrayList<>();
        for (int from = 0; from < size; from++) {
            for (int to = 0; to < size; to++) {
                if ((oneWay ? from != to : from < to) && random.nextDouble() < density) {
                    long cost = Cost.of(1 + random.nextInt(DEAREST_EDGE));
                    edges.add(random.nextInt(edges.size() + 1), new Edge(from, to, cost, oneWay));
                }
            }
        }
        return puzzle(NAMES.substring(0, size), edges, name -> random.nextInt(HIGHEST_H));
    }

    @Override
    public Stream<Puzzle> smaller(Puzzle puzzle) {
        GraphPuzzle whole = (GraphPuzzle) puzzle;
        Graph graph = whole.graph();
        List<Puzzle> smaller = new ArrayList<>();
        IntStream.range(0, graph.size())
                .filter(vertex ->
                        !whole.starts().contains(vertex) && !whole.goals().contains(vertex))
                .forEach(vertex -> smaller.add(whole.withoutVertex(vertex)));
        graph.edges().forEach(edge -> smaller.add(whole.withGraph(graph.withoutEdge(edge))));
        smaller.add(withEstimates(whole, vertex -> 0));
        for (Edge edge : graph.edges()) {
            LongStream.of(Cost.ONE, edge.cost() - Cost.ONE)
                    .filter(cost -> cost > 0)
                    .mapToObj(cost -> graph.withEdge(new Edge(edge.from(), edge.to(), cost, edge.oneWay())))
                    .forEach(cheaper -> smaller.add(consistent(whole.withGraph(cheaper))));
        }
        return smaller.stream().filter(other -> !other.equals(puzzle));
    }

    @Override
    public Puzzle arranged(Puzzle puzzle) {
        GraphPuzzle unplaced = (GraphPuzzle) puzzle;
        return unplaced.withGraph(GraphLayout.arranged(unplaced.graph(), vertex -> false));
    }
}
