package searchlight.model.sensorless;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.grid.MoveOrder;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.Choice;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.EndChecks;
import searchlight.model.puzzle.Settings;
import searchlight.model.puzzle.StateSpace;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;

/**
 * Tokens that all get the same moves. The starts are the tokens, A first. With no goal they need only meet.
 */
public record SensorlessPuzzle(Grid grid, MoveOrder order, List<Integer> starts, List<Integer> goals)
        implements OnGrid {
    public static final Choice KIND = new Choice("sensorless", "Sensorless");

    private static final int LETTERED_TOKENS = 6;
    private static final Pattern SET_OF_CELLS = Pattern.compile("[{(]\\s*(\\(.*\\))\\s*[})]");
    private static final List<Algorithm> ALGORITHMS = List.of(
            TokenAlgorithm.AUTO,
            TokenAlgorithm.MERGE_THEN_WALK,
            ClassicAlgorithm.ASTAR,
            ClassicAlgorithm.BFS,
            ClassicAlgorithm.DFS,
            ClassicAlgorithm.UCS,
            ClassicAlgorithm.GREEDY,
            ClassicAlgorithm.WEIGHTED_ASTAR,
            ClassicAlgorithm.IDDFS,
            ClassicAlgorithm.IDASTAR,
            TokenAlgorithm.BEAM,
            ClassicAlgorithm.DLS,
            ClassicAlgorithm.HILL_CLIMBING);

    public SensorlessPuzzle {
        starts = EndChecks.checked("token", starts, grid.cellCount(), grid::isOpen, grid::cellName);
        goals = EndChecks.checked("goal", goals, grid.cellCount(), grid::isOpen, grid::cellName);
    }

    /** A token on every open cell. */
    public SensorlessPuzzle fromAnywhere() {
        return withGrid(grid, grid.openCells().boxed().toList(), goals);
    }

    public SensorlessPuzzle withTokensOn(int... cells) {
        return withGrid(grid, Arrays.stream(cells).boxed().toList(), goals);
    }

    /** With no goal. */
    public SensorlessPuzzle meetingAnywhere() {
        return withGrid(grid, starts, List.of());
    }

    /** Whether the tokens are too many to tell apart. Letters stop at F, since G is the goal. */
    public boolean isCloud() {
        return starts.size() > LETTERED_TOKENS;
    }

    /** "A" for the first token. Tokens in a cloud have none. */
    public String letter(int token) {
        return isCloud() ? "" : Character.toString('A' + token);
    }

    /** The start state: the tokens' cells, sorted. */
    public int[] startCells() {
        return starts.stream().mapToInt(Integer::intValue).sorted().toArray();
    }

    /** Whether tokens on these distinct cells have done what is asked. */
    public boolean isSolvedAt(int[] cells) {
        return goals.isEmpty()
                ? cells.length == 1
                : cells.length <= goals.size() && Arrays.stream(cells).allMatch(goals::contains);
    }

    @Override
    public Choice kind() {
        return KIND;
    }

    @Override
    public boolean hasLetterMoves() {
        return true;
    }

    @Override
    public String summary() {
        return grid + " maze with " + Words.count(starts.size(), "token");
    }

    @Override
    public String question() {
        if (starts.size() == 1 && !goals.isEmpty()) {
            return "Which list of moves takes the token to G? A wall leaves it where it is.";
        }
        String tokens = starts.size() == 2 ? "both A and B" : "every token";
        return "Which one list of moves takes " + tokens + " to " + (goals.isEmpty() ? "the same cell" : "G")
                + "? They all get each move, and one that hits a wall stays put.";
    }

    @Override
    public int mostStarts() {
        return grid.cellCount();
    }

    @Override
    public int mostGoals() {
        return grid.cellCount();
    }

    @Override
    public boolean usesTerrain() {
        return false;
    }

    @Override
    public SensorlessPuzzle withGrid(Grid newGrid, List<Integer> newStarts, List<Integer> newGoals) {
        return new SensorlessPuzzle(newGrid, order, newStarts, newGoals);
    }

    @Override
    public Optional<String> missingEnd() {
        return starts.isEmpty() ? Optional.of("token") : Optional.empty();
    }

    @Override
    public List<Option> options() {
        return List.of(order.option());
    }

    @Override
    public String successorRule() {
        return "Moves are tried in the order "
                + order.straight().stream().map(Direction::word).collect(joining(", ")) + ".";
    }

    @Override
    public List<String> conventions() {
        return List.of(
                Grid.NOTATION + " U is up and L is left.",
                "A state is the set of cells that hold a token. A move costs 1, and moves every token that no wall blocks.",
                successorRule(),
                goals.isEmpty() ? "The tokens need only meet, in any cell." : "Every token must end on a goal.");
    }

    @Override
    public String meaningOf(String term) {
        return Named.find(List.of(TokenHeuristic.values()), term)
                .map(named -> named.meaning(goals.isEmpty()))
                .orElseGet(() -> OnGrid.super.meaningOf(term));
    }

    @Override
    public String heuristicRule(String heuristic) {
        return OnGrid.super.heuristicRule(heuristic)
                + (isFormula(heuristic) ? " Of the tokens' values, the largest counts." : "");
    }

    @Override
    public SensorlessPuzzle with(String key, String text) {
        return new SensorlessPuzzle(grid, MoveOrder.parse(text), starts, goals);
    }

    /** One cell, or several in brackets of their own, as in "{(6,2) (2,12)}". Their order does not matter. */
    @Override
    public String parseState(String text) {
        Matcher set = SET_OF_CELLS.matcher(text.strip());
        Stream<String> cells = set.matches() ? Stream.of(set.group(1).split("(?<=\\))[\\s,]*")) : Stream.of(text);
        List<String> names = cells.map(this::parsePlace)
                .sorted()
                .distinct()
                .map(this::placeName)
                .toList();
        return names.size() == 1 ? names.get(0) : "{" + String.join(" ", names) + "}";
    }

    @Override
    public List<Algorithm> algorithms() {
        return ALGORITHMS;
    }

    @Override
    public List<Named> heuristics() {
        return List.of(TokenHeuristic.values());
    }

    @Override
    public int[] coordinates(int place) {
        return new int[] {grid.row(place), grid.column(place)};
    }

    @Override
    public StateSpace space(String heuristic, Budget budget) {
        TokenProblem problem = new TokenProblem(this, budget);
        return new StateSpace(problem, TokenHeuristic.of(heuristic, problem, this, budget));
    }

    @Override
    public Run solve(Settings settings, Budget budget, Consumer<Run> progress) {
        return new TokenSolver(this, settings, budget).solve(progress);
    }
}
