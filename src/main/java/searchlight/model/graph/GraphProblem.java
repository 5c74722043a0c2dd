package searchlight.model.graph;

import java.text.CollationKey;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.EndChecks;

/** A graph's moves. A state is a vertex's number, and an action an edge's. */
final class GraphProblem implements RouteProblem {
    private final GraphPuzzle puzzle;
    private final Graph graph;
    private final int[][] leaving; // by vertex: edge numbers, in move order
    private final int[][] arriving;
    private int @Nullable [] alphabeticalRanks; // by vertex, once they are asked for

    GraphProblem(GraphPuzzle puzzle) {
        this.puzzle = puzzle;
        graph = puzzle.graph();
        leaving = edgesByVertex(Edge::from);
        arriving = edgesByVertex(Edge::to);
    }

    private int[][] edgesByVertex(ToIntFunction<Edge> end) {
        List<List<Integer>> lists = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(graph.size())
                .toList();
        for (int index = 0; index < graph.edges().size(); index++) {
            Edge edge = graph.edges().get(index);
            lists.get(end.applyAsInt(edge)).add(index);
            if (!edge.oneWay()) {
                lists.get(edge.otherEnd(end.applyAsInt(edge))).add(index);
            }
        }
        if (puzzle.order() == EdgeOrder.ALPHABETICAL) {

            IntStream.range(0, graph.size())
                    .forEach(vertex -> lists.get(vertex)
                            .sort(Comparator.comparing(
                                    edge -> graph.edges().get(edge).otherEnd(vertex), this::compareNames)));
        }
        return lists.stream().map(EndChecks::toArray).toArray(int[][]::new);
    }

    @Override
    public int start() {
        return puzzle.firstStart();
    }

    @Override
    public int[] goals() {
        return EndChecks.toArray(puzzle.goals());
    }

    @Override
    public boolean isGoal(int state) {
        return puzzle.goals().contains(state);
    }

    @Override
    public void successors(int state, Successors out) {
        follow(state, leaving[state], out);
    }

    @Override
    public void predecessors(int state, Successors out) {
        follow(state, arriving[state], out);
    }

    private void follow(int state, int[] edges, Successors out) {
        out.clear();
        for (int index : edges) {
            Edge edge = graph.edges().get(index);
            out.add(edge.otherEnd(state), index, edge.cost());
        }
    }

    @Override
    public int stateCount() {
        return graph.size();
    }

    @Override
    public boolean hasEqualCosts() {
        return graph.edges().stream().mapToLong(Edge::cost).distinct().count() <= 1;
    }

    @Override
    public String stateName(int state) {
        return graph.name(state);
    }

    @Override
    public synchronized int compareNames(int state, int other) {
        if (alphabeticalRanks == null) {
            Collator alphabet = Collator.getInstance(Locale.ROOT);
            List<CollationKey> keys = IntStream.range(0, graph.size())
                    .mapToObj(vertex -> alphabet.getCollationKey(graph.name(vertex)))
                    .toList();
            List<CollationKey> sorted = keys.stream().sorted().toList();
            alphabeticalRanks = keys.stream()
                    .mapToInt(key -> Collections.binarySearch(sorted, key))
                    .toArray();
        }
        return alphabeticalRanks[state] - alphabeticalRanks[other];
    }

    @Override
    public String actionName(int action) {
        Edge edge = graph.edges().get(action);
        return "along " + graph.name(edge.from()) + (edge.oneWay() ? "→" : "–") + graph.name(edge.to());
    }
}
