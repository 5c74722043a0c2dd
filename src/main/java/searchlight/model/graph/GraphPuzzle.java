package searchlight.model.graph;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import searchlight.model.option.Choice;
import searchlight.model.option.DefaultChoice;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.EndChecks;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.search.ValueTable;

/**
 * A route through a named graph. The vertices' h table is written for one goal, and is 0 there. It is the default heuristic
 * until the goal moves elsewhere, and what it guarantees is always checked against the goal of the moment.
 */
public record GraphPuzzle(Graph graph, EdgeOrder order, List<Integer> starts, List<Integer> goals)
        implements RoutePuzzle {
    public static final Choice KIND = new Choice("graph", "Graph");

    private static final String ORDER = "order";
    private static final Choice TABLE = new Choice("table", "h table");
    private static final int MOST_NAMED = 3;
    private static final double CHECKING_SECONDS = 60;

    public GraphPuzzle {
        starts = EndChecks.checked("start", starts, 1, place -> true, graph::name);
        goals = EndChecks.checked("goal", goals, graph.size(), place -> true, graph::name);
    }

    /** With no start or goal yet. */
    public static GraphPuzzle of(Graph graph) {
        return new GraphPuzzle(graph, EdgeOrder.LISTED, List.of(), List.of());
    }

    /** The vertices must keep their numbers. */
    public GraphPuzzle withGraph(Graph changed) {
        return new GraphPuzzle(changed, order, starts, goals);
    }

    public GraphPuzzle withOrder(EdgeOrder changed) {
        return new GraphPuzzle(graph, changed, starts, goals);
    }

    public GraphPuzzle withoutVertex(int vertex) {
        UnaryOperator<List<Integer>> left = places -> places.stream()
                .filter(place -> place != vertex)
                .map(place -> place > vertex ? place - 1 : place)
                .toList();
        return new GraphPuzzle(graph.withoutVertex(vertex), order, left.apply(starts), left.apply(goals));
    }

    @Override
    public boolean asksTheSameAs(Puzzle other) {
        return other instanceof GraphPuzzle that && graph.isRedrawingOf(that.graph) && equals(that.withGraph(graph));
    }

    @Override
    public Choice kind() {
        return KIND;
    }

    @Override
    public String placeNoun() {
        return "vertex";
    }

    @Override
    public String summary() {
        return "graph of " + Words.count(graph.size(), "vertex") + " and "
                + Words.count(graph.edges().size(), "edge");
    }

    @Override
    public String question() {
        if (missingEnd().isPresent()) {
            return RoutePuzzle.super.question();
        }
        String goal = goals.size() > 1 ? "any vertex marked G" : placeName(goals.get(0));
        return "What is the cheapest way from " + placeName(starts.get(0)) + " to " + goal
                + "? Each number on an edge is its cost.";
    }

    @Override
    public Object world() {
        return graph;
    }

    @Override
    public int placeCount() {
        return graph.size();
    }

    @Override
    public boolean isOpen(int place) {
        return true;
    }

    @Override
    public String placeName(int place) {
        return graph.name(place);
    }

    /** A vertex is known only by its own name: S and G do not stand for the start and the goal. */
    @Override
    public String parseState(String text) {
        return placeName(parsePlace(text));
    }

    @Override
    public int parsePlace(String text) {
        return graph.find(text);
    }

    @Override
    public int[] coordinates(int place) {
        return new int[0];
    }

    @Override
    public int mostGoals() {
        return graph.size();
    }

    @Override
    public GraphPuzzle withEnds(List<Integer> newStarts, List<Integer> newGoals) {
        return new GraphPuzzle(graph, order, newStarts, newGoals);
    }

    @Override
    public List<Option> options() {
        return List.of(Option.choice(
                ORDER, "Order of neighbours", order, List.of(EdgeOrder.values()), Option.Prominence.RARE));
    }

    @Override
    public String successorRule() {
        return order == EdgeOrder.ALPHABETICAL
                ? "Successors are generated in alphabetical order."
                : "Successors are generated in this order. " + neighbourLists();
    }

    @Override
    public List<String> conventions() {
        return List.of(
                graph.edges().stream().anyMatch(Edge::oneWay)
                        ? "An edge with an arrow goes only that way, and its number is its cost."
                        : "Edges go both ways, and their numbers are their costs.",
                successorRule());
    }

    @Override
    public String meaningOf(String term) {
        if (term.equals(Heuristic.DEFAULT.id()) && isTableForAnotherGoal()) {
            return meaningOf(Heuristic.ZERO_CHOICE.id());
        }
        return term.equals(Heuristic.DEFAULT.id()) || term.equals(TABLE.id())
                ? IntStream.range(0, graph.size())
                        .mapToObj(vertex -> Cost.exactText(h(vertex)) + " at " + graph.name(vertex))
                        .collect(joining(", "))
                : RoutePuzzle.super.meaningOf(term);
    }

    /** Each vertex's neighbours in order, as in "A: B, C.", since that order cannot be seen in a drawing. */
    private String neighbourLists() {
        RouteProblem problem = problem();
        return IntStream.range(0, graph.size())
                .filter(vertex -> problem.successors(vertex).size() > 1)
                .mapToObj(vertex -> {
                    Successors moves = problem.successors(vertex);
                    return IntStream.range(0, moves.size())
                            .mapToObj(move -> graph.name(moves.state(move)))
                            .collect(joining(", ", graph.name(vertex) + ": ", "."));
                })
                .collect(joining(" "));
    }

    @Override
    public GraphPuzzle with(String key, String text) {
        return withOrder(Named.parse("order of neighbours", EdgeOrder.values(), text));
    }

    @Override
    public RouteProblem problem() {
        return new GraphProblem(this);
    }

    @Override
    public List<Named> heuristics() {
        Named byDefault = new DefaultChoice(Heuristic.DEFAULT.id(), isTableForAnotherGoal() ? "zero" : TABLE.label());
        return List.of(byDefault, TABLE, Heuristic.ZERO_CHOICE, Heuristic.EXACT_CHOICE);
    }

    @Override
    public Heuristic ownHeuristic(String id) {
        if (!id.equals(TABLE.id()) && isTableForAnotherGoal()) {
            return Heuristic.ZERO;
        }
        return new Heuristic(TABLE.id(), this::h, guarantee());
    }

    @Override
    public Run solve(Settings settings, Budget budget, Consumer<Run> progress) {
        Run run = RoutePuzzle.super.solve(settings, budget, progress);
        boolean byDefault = settings.algorithm().uses(Setting.HEURISTIC)
                && settings.heuristic().equals(Heuristic.DEFAULT.id());
        if (!byDefault || !isTableForAnotherGoal()) {
            return run;
        }
        List<String> zeros = zeros().limit(MOST_NAMED + 1).mapToObj(graph::name).toList();
        return run.withNote(
                "The h table is for " + (zeros.size() > MOST_NAMED ? "another goal" : Words.list(zeros, "or"))
                        + ", so h = 0 is used instead.");
    }

    private boolean isTableForAnotherGoal() {
        return goals.stream().anyMatch(goal -> h(goal) > 0) && zeros().findAny().isPresent();
    }

    private IntStream zeros() {
        return IntStream.range(0, graph.size()).filter(vertex -> h(vertex) == 0);
    }

    private long h(int vertex) {
        return graph.vertex(vertex).h();
    }

    private Heuristic.Guarantee guarantee() {
        ValueTable values = ValueTable.of(problem(), Budget.ofSeconds(CHECKING_SECONDS));
        if (IntStream.range(0, graph.size()).anyMatch(vertex -> h(vertex) > values.value(vertex))) {
            return Heuristic.Guarantee.NONE;
        }
        boolean consistent = graph.edges().stream().allMatch(edge -> {
            long drop = h(edge.from()) - h(edge.to());
            return (edge.oneWay() ? drop : Math.abs(drop)) <= edge.cost();
        });
        return consistent ? Heuristic.Guarantee.CONSISTENT : Heuristic.Guarantee.ADMISSIBLE;
    }
}
