package searchlight.format.reader;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.text.Field;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.Puzzle;

/**
 * Looks at the problem that a reading gives, for every shape alike. A layout that we do not know is often read as something that nobody
 * would search, such as a list of walls taken for a map of two columns. That is a question, until the user names the kind.
 */
public final class OddProblems {
    private static final int WIDEST_LIST = 4;
    private static final int SHORTEST_LIST = 8;
    private static final int LONGEST_CORRIDOR = 40;

    private OddProblems() {}

    public static OpenedFile check(OpenedFile opened, Fit fit, ReadOptions options) {
        Puzzle puzzle = opened.lesson().scenes().get(0).puzzle();
        Optional<String> oddity = Optional.empty();
        if (puzzle instanceof GraphPuzzle graph && opened.assumedWays() != null) {
            oddity = of(graph.graph());
        } else if (puzzle instanceof GridPuzzle map && !fit.isAtLeast(Fit.CLEAR)) {
            oddity = of(map.grid(), opened.symbols());
        }
        return oddity.filter(why ->
                        options.kind() == null && opened.account().questions().isEmpty())
                .map(why -> opened.withQuestion(new FileQuestion(why, Choice.readingAs(opened.kind()))))
                .orElse(opened);
    }

    private static Optional<String> of(Grid grid, List<Symbol> symbols) {
        boolean isList = grid.columns() > 1
                && grid.columns() <= WIDEST_LIST
                && grid.rows() >= Math.max(SHORTEST_LIST, 2 * grid.columns() + 1);
        if (isList
                && (grid.mostTerrain() > 1 || grid.rows() >= 2 * SHORTEST_LIST)
                && symbols.stream().allMatch(symbol -> Field.isNumber(symbol.text()))) {
            return Optional.of("As a map it is " + grid
                    + ", so it may list positions or cells, which is not read. Draw the walls in rows.");
        }
        return grid.rows() == 1
                        && grid.columns() > LONGEST_CORRIDOR
                        && symbols.stream()
                                .anyMatch(symbol ->
                                        symbol.meaning().equals(SymbolMeaning.WALL) && symbol.count() > SHORTEST_LIST)
                ? Optional.of("As a map it is " + grid + ". If it has several rows, give each a line.")
                : Optional.empty();
    }

    private static Optional<String> of(Graph graph) {
        List<Edge> edges = graph.edges();
        if (graph.size() > 2
                && edges.stream().filter(Edge::isLoop).count() == graph.size()
                && edges.stream().allMatch(edge -> edge.cost() == Cost.ONE)
                && edges.size() > graph.size() * graph.size() / 2) {
            return Optional.of("As a graph, it joins each vertex to itself and to most others, with no costs.");
        }

        return strayNumber(graph)
                .map(name -> "As a graph, it has a vertex " + Words.quote(name)
                        + " that leads nowhere, and may be a cost or a mark.");
    }

    /** A negative number, or one of several numbers among names. */
    private static Optional<String> strayNumber(Graph graph) {
        Set<Integer> left = graph.edges().stream()
                .flatMap(edge -> edge.oneWay() ? Stream.of(edge.from()) : Stream.of(edge.from(), edge.to()))
                .collect(toSet());
        List<String> numbers = IntStream.range(0, graph.size())
                .filter(vertex -> !left.contains(vertex))
                .mapToObj(graph::name)
                .filter(Field::isNumber)
                .toList();
        boolean amongNames = numbers.size() > 1
                && left.stream().map(graph::name).filter(Field::isNumber).count() * 2 < left.size();
        return numbers.stream()
                .filter(number -> amongNames || number.startsWith("-"))
                .findFirst();
    }
}
