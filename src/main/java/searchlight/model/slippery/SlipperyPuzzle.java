package searchlight.model.slippery;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.grid.MoveOrder;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.Choice;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Numbers;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.problem.Heuristic;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.Settings;
import searchlight.model.puzzle.StateSpace;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;

/**
 * A grid on which moves slip. Its goals are exits that pay 0, unless an exit on the same cell says otherwise. It needs
 * no end to be solved: only the robot uses the start.
 *
 * @param plain the same grid without slipping, which holds the ends, the move order and the costs
 * @param sweeps the most sweeps to make, or {@link #UNTIL_CONVERGED}
 * @param seed decides how the robot slips
 */
public record SlipperyPuzzle(GridPuzzle plain, SlipRules rules, Exits exits, int sweeps, int seed) implements OnGrid {
    public static final Choice KIND = new Choice("slippery", "Slippery grid");
    public static final String SWEEPS = "sweeps";
    public static final String SEED = "seed";
    public static final int UNTIL_CONVERGED = -1;
    public static final int MOST_CELLS = 1024 * 1024;
    public static final int MOST_SWEEPS = 1_000_000;

    private static final String ALL_SWEEPS = "all";

    public SlipperyPuzzle {
        if (plain.rules().diagonals()) {
            throw new InputException("A slippery grid has four moves, and this one is set to eight. Set moves to 4.");
        }
        if (plain.placeCount() > MOST_CELLS) {
            throw new InputException("A slippery grid has at most " + Words.count(MOST_CELLS, "cell")
                    + ", and this one has " + Words.number(plain.placeCount()) + ".");
        }
    }

    /** With every default, so that as yet nothing slips. */
    public static SlipperyPuzzle of(GridPuzzle plain) {
        return new SlipperyPuzzle(plain, SlipRules.DEFAULT, Exits.NONE, UNTIL_CONVERGED, 1);
    }

    /** FrozenLake's reading of the map: each wall is a hole that pays 0, and each goal pays 1. */
    public SlipperyPuzzle withWallsAsHoles() {
        Grid grid = grid();
        int[] holes = grid.walls();
        Map<Integer, Double> payoffs = new HashMap<>();
        Arrays.stream(holes).forEach(hole -> payoffs.put(hole, 0.0));
        goals().forEach(goal -> payoffs.put(goal, 1.0));
        payoffs.putAll(exits.payoffs());
        return withGrid(grid.painted(holes, Grid.OPEN), starts(), List.of()).withExits(Exits.of(payoffs));
    }

    /** As FrozenLake has it: a move goes as meant one time in three, and only entering the goal pays. */
    public SlipperyPuzzle asFrozenLake() {
        SlipperyPuzzle lake = withWallsAsHoles();
        return new SlipperyPuzzle(lake.plain, SlipRules.FROZEN_LAKE, lake.exits, sweeps, seed);
    }

    /** With the exit on another cell. It stays where it is if that is a wall or an exit. */
    public SlipperyPuzzle withExitMoved(int from, int to) {
        Map<Integer, Double> payoffs = new HashMap<>(exits.payoffs());
        if (!isOpen(to) || payoffs.containsKey(to) || goals().contains(to)) {
            return this;
        }
        payoffs.put(to, requireNonNull(payoffs.remove(from)));
        return withExits(Exits.of(payoffs));
    }

    /** With an exit of this payoff on the cell, or without it if it is there already. A goal there gives way. */
    public SlipperyPuzzle withExitToggled(int cell, double payoff) {
        if (!isOpen(cell)) {
            throw Exits.onWall(grid(), cell);
        }
        Map<Integer, Double> payoffs = new HashMap<>(exits.payoffs());
        if (!payoffs.remove(cell, payoff)) {
            payoffs.put(cell, payoff);
        }
        return withGrid(
                        grid(),
                        starts(),
                        goals().stream().filter(goal -> goal != cell).toList())
                .withExits(Exits.of(payoffs));
    }

    /** With more exits, written as in "0,3=1; 1,3=-1". */
    public SlipperyPuzzle withExitsAdded(String text) {
        Map<Integer, Double> payoffs = new HashMap<>(exits.payoffs());
        payoffs.putAll(Exits.parse(text, grid()).payoffs());
        return withExits(Exits.of(payoffs));
    }

    /** The grid for searching. If it has no goal, the exit that pays most becomes one. */
    public GridPuzzle withoutSlipping() {
        List<Integer> best =
                exits.payoffs().entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey).stream()
                        .toList();
        return plain.withGrid(grid(), starts(), goals().isEmpty() ? best : goals());
    }

    private SlipperyPuzzle withExits(Exits changed) {
        return new SlipperyPuzzle(plain, rules, changed, sweeps, seed);
    }

    @Override
    public Choice kind() {
        return KIND;
    }

    @Override
    public Choice family() {
        return GridPuzzle.KIND;
    }

    @Override
    public String summary() {
        return grid() + " slippery grid";
    }

    @Override
    public Grid grid() {
        return plain.grid();
    }

    @Override
    public Object world() {
        return List.of(grid(), exits);
    }

    @Override
    public List<Integer> starts() {
        return plain.starts();
    }

    @Override
    public List<Integer> goals() {
        return plain.goals();
    }

    @Override
    public int mostStarts() {
        return 1;
    }

    @Override
    public int mostGoals() {
        return plain.mostGoals();
    }

    @Override
    public boolean usesTerrain() {
        return rules.reward() == null;
    }

    @Override
    public int[] coordinates(int place) {
        return plain.coordinates(place);
    }

    @Override
    public SlipperyPuzzle withGrid(Grid grid, List<Integer> starts, List<Integer> goals) {
        return new SlipperyPuzzle(
                plain.withGrid(grid, starts, goals), rules, exits.carried(grid(), grid), sweeps, seed);
    }

    @Override
    public SlipperyPuzzle erased(int[] cells) {
        Map<Integer, Double> payoffs = new HashMap<>(exits.payoffs());
        Arrays.stream(cells).forEach(payoffs::remove);
        return withExits(Exits.of(payoffs));
    }

    @Override
    public Optional<String> missingEnd() {
        return Optional.empty();
    }

    @Override
    public List<Option> options() {
        Option.Prominence rare = Option.Prominence.RARE;
        List<Option> options = new ArrayList<>(rules.options());
        options.add(Option.typed(Exits.KEY, "Exits (ROW,COL=PAYOFF)", exits.text(grid()), rare));
        options.add(Option.typed(
                SWEEPS, "Sweeps", sweeps == UNTIL_CONVERGED ? ALL_SWEEPS : Integer.toString(sweeps), rare));
        options.add(Option.typed(SEED, "The robot's seed", Integer.toString(seed), rare));
        for (Option option : plain.options()) {
            if (option.key().equals(MoveOrder.KEY) || option.key().equals(GridRules.COST)) {
                boolean applies = option.key().equals(MoveOrder.KEY) || usesTerrain();
                options.add(Option.typed(option.key(), option.label(), option.value(), rare.when(applies)));
            }
        }
        return options;
    }

    @Override
    public SlipperyPuzzle with(String key, String text) {
        return switch (key) {
            case Exits.KEY -> withExits(Exits.parse(text, grid()));
            case SWEEPS ->
                new SlipperyPuzzle(
                        plain,
                        rules,
                        exits,
                        text.isBlank() || text.strip().equalsIgnoreCase(ALL_SWEEPS)
                                ? UNTIL_CONVERGED
                                : Numbers.whole("The number of sweeps", text, 0, MOST_SWEEPS),
                        seed);
            case SEED ->
                new SlipperyPuzzle(plain, rules, exits, sweeps, Numbers.whole("The seed", text, 0, Integer.MAX_VALUE));
            case MoveOrder.KEY, GridRules.COST ->
                new SlipperyPuzzle(plain.withRule(key, text), rules, exits, sweeps, seed);
            default -> new SlipperyPuzzle(plain, rules.with(key, text), exits, sweeps, seed);
        };
    }

    @Override
    public List<Algorithm> algorithms() {
        return List.of(SlipMethod.values());
    }

    @Override
    public List<Named> heuristics() {
        return List.of(new Choice(Heuristic.DEFAULT.id(), "None"));
    }

    @Override
    public StateSpace space(String heuristic, Budget budget) {
        throw new InputException("A slippery grid is not searched, so it has no heuristic.");
    }

    @Override
    public Run solve(Settings settings, Budget budget, Consumer<Run> progress) {
        Sweeps done = sweep((SlipMethod) settings.algorithm(), budget);
        return Run.ofTable(done, done.status(), SweepOutcome.sentence(done));
    }

    /** Sweeps until converged, out of sweeps or out of budget. */
    public Sweeps sweep(SlipMethod method, Budget budget) {
        return new SweepSolver(new SlipWorld(this), method, budget).solve();
    }
}
