package searchlight.model.grid;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Choice;
import searchlight.model.option.DefaultChoice;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.RouteProblem;
import searchlight.model.puzzle.EndChecks;
import searchlight.model.puzzle.RoutePuzzle;

/** A grid with at most one start, any number of goals, and rules for moving. */
public final class GridPuzzle implements RoutePuzzle, OnGrid {
    public static final Choice KIND = new Choice("grid", "Grid");

    private static final int MOST_GOALS = 10_000;

    private final Grid grid;
    private final GridRules rules;
    private final List<Integer> starts;
    private final List<Integer> goals;
    /** Worked out by the first search, and dropped when memory is short, since the undo history keeps many grids. */
    private final AtomicReference<SoftReference<GridMoves>> moves;

    public GridPuzzle(Grid grid, GridRules rules, List<Integer> starts, List<Integer> goals) {
        this(grid, rules, starts, goals, new AtomicReference<>(new SoftReference<>(null)));
    }

    private GridPuzzle(
            Grid grid,
            GridRules rules,
            List<Integer> starts,
            List<Integer> goals,
            AtomicReference<SoftReference<GridMoves>> moves) {
        double dearestStep = (double) Cost.diagonal(Collections.max(rules.costs())) * grid.mostTerrain();
        if (dearestStep * grid.cellCount() >= (double) Cost.INFINITE / 2) {
            throw new InputException("The step costs are too large to add up on a map of this size. Scale them down.");
        }
        this.grid = grid;
        this.rules = rules;
        this.starts = EndChecks.checked("start", starts, 1, grid::isOpen, grid::cellName);
        this.goals = EndChecks.checked("goal", goals, MOST_GOALS, grid::isOpen, grid::cellName);
        this.moves = moves;
    }

    @Override
    public Choice kind() {
        return KIND;
    }

    @Override
    public boolean hasLetterMoves() {
        return !rules.diagonals();
    }

    @Override
    public String summary() {
        return grid + " grid";
    }

    @Override
    public String question() {
        String best = grid.leastTerrain() == grid.mostTerrain() ? "shortest" : "cheapest";
        return "What is the " + best + " way from S to " + (goals.size() > 1 ? "any G" : "G") + "?";
    }

    @Override
    public Grid grid() {
        return grid;
    }

    public GridRules rules() {
        return rules;
    }

    @Override
    public List<Integer> starts() {
        return starts;
    }

    @Override
    public List<Integer> goals() {
        return goals;
    }

    @Override
    public int mostGoals() {
        return MOST_GOALS;
    }

    @Override
    public boolean usesTerrain() {
        return true;
    }

    @Override
    public GridPuzzle withGrid(Grid newGrid, List<Integer> newStarts, List<Integer> newGoals) {
        return newGrid.equals(grid)
                ? new GridPuzzle(grid, rules, newStarts, newGoals, moves)
                : new GridPuzzle(newGrid, rules, newStarts, newGoals);
    }

    @Override
    public List<Option> options() {
        return Stream.concat(rules.options().stream(), TripRules.NONE.options(goals.size()).stream())
                .toList();
    }

    @Override
    public String successorRule() {
        return "Successors are generated in the order "
                + rules.moves().stream().map(Direction::word).collect(joining(", ")) + ".";
    }

    @Override
    public List<String> conventions() {
        return conventions(stepCosts());
    }

    String stepCosts() {
        return rules.hasOneStepCost()
                ? "A step costs " + Cost.exactText(rules.costs().get(0)) + "."
                : "Steps up, left, down and right cost "
                        + Words.list(rules.costs().stream().map(Cost::exactText).toList(), "and") + ".";
    }

    /** The least that any move on this map costs. */
    long cheapestStep() {
        return Collections.min(rules.costs()) * grid.leastTerrain();
    }

    /** {@code costs} is the sentence on what a move costs. */
    List<String> conventions(String costs) {
        List<String> lines = new ArrayList<>(List.of(Grid.NOTATION, "Dark cells are walls."));
        lines.add(successorRule());
        lines.add(costs);
        if (rules.diagonals()) {
            lines.add("A diagonal costs √2 times the mean of its two directions. Cutting corners: "
                    + Words.uncapitalised(rules.corners().label()) + ".");
        }
        if (grid.mostTerrain() > Grid.OPEN) {
            lines.add(
                    "A move's cost is multiplied by the terrain of the cell entered, which is 1 where no number is shown.");
        }
        if (grid.hasWater()) {
            lines.add("Water can be entered only from water.");
        }
        return lines;
    }

    @Override
    public String meaningOf(String term) {
        String id = term.equals(Heuristic.DEFAULT.id())
                ? GridDistance.defaultFor(rules).id()
                : term;
        return Named.find(List.of(GridDistance.values()), id)
                .map(distance -> distance.meaning(this))
                .orElseGet(() -> RoutePuzzle.super.meaningOf(term));
    }

    @Override
    public OnGrid with(String key, String text) {
        return TripRules.KEYS.contains(key) ? TripRules.NONE.with(key, text).on(this) : withRule(key, text);
    }

    /** With one of its {@link GridRules} read from text. */
    public GridPuzzle withRule(String key, String text) {
        return new GridPuzzle(grid, rules.with(key, text), starts, goals);
    }

    @Override
    public int[] coordinates(int place) {
        return new int[] {grid.row(place), grid.column(place)};
    }

    @Override
    public RouteProblem problem() {
        GridMoves known = requireNonNull(moves.get()).get();
        if (known == null) {
            known = new GridMoves(grid, rules);
            moves.set(new SoftReference<>(known));
        }
        return new GridProblem(this, known);
    }

    boolean hasEqualCosts() {
        return !rules.diagonals() && rules.hasOneStepCost() && grid.leastTerrain() == grid.mostTerrain();
    }

    @Override
    public List<Named> heuristics() {
        List<Named> heuristics = new ArrayList<>();
        heuristics.add(new DefaultChoice(
                Heuristic.DEFAULT.id(), GridDistance.defaultFor(rules).label()));
        heuristics.add(Heuristic.ZERO_CHOICE);
        heuristics.addAll(List.of(GridDistance.values()));
        heuristics.add(Heuristic.EXACT_CHOICE);
        return heuristics;
    }

    @Override
    public Heuristic ownHeuristic(String id) {
        GridDistance distance = id.equals(Heuristic.DEFAULT.id())
                ? GridDistance.defaultFor(rules)
                : Named.parse("heuristic", GridDistance.values(), id);
        return distance.heuristic(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GridPuzzle puzzle
                && starts.equals(puzzle.starts)
                && goals.equals(puzzle.goals)
                && rules.equals(puzzle.rules)
                && grid.equals(puzzle.grid);
    }

    @Override
    public int hashCode() {
        return Objects.hash(grid, rules, starts, goals);
    }

    @Override
    public String toString() {
        return summary() + " from " + starts + " to " + goals + " under " + rules;
    }
}
