package searchlight.model.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import searchlight.model.option.Choice;
import searchlight.model.option.DefaultChoice;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Problem;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.Settings;
import searchlight.model.puzzle.StateSpace;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.search.ValueTable;

/**
 * A grid whose states are more than a place, because every goal must be visited or turns have a price. It is the same kind
 * of problem as the plain grid, which becomes one of these when {@link TripRules} asks for either.
 */
public record TripPuzzle(GridPuzzle plain, TripRules rules) implements OnGrid {
    /** Each goal is named by a letter. With more goals than this, only the nearest-first plan is given. */
    public static final int MOST_SEARCHED_GOALS = 26;

    public static final int MOST_VALUED_STATES = 2_000_000;

    private static final List<Algorithm> TOUR_ALGORITHMS = Stream.<Algorithm>concat(
                    Stream.of(ClassicAlgorithm.values()), Stream.of(NearestFirst.ALGORITHM))
            .toList();

    public TripPuzzle {
        TurnCosts turnCosts = rules.turnCosts();
        if (turnCosts != null && plain.rules().diagonals()) {
            throw new InputException(
                    "Turn costs need 4 moves, since a heading is up, left, down or right. Leave out the diagonals or the turn costs.");
        }
        if (turnCosts != null && !plain.rules().costs().equals(GridRules.DEFAULT.costs())) {
            throw new InputException("With turn costs a move costs its turn's price, so the step cost must stay 1.");
        }
        // Costs must not overflow. The plain grid has checked that for a path that visits each cell once, but a trip
        // may visit it once for each heading and each goal.
        long dearest = Collections.max(turnCosts == null ? plain.rules().costs() : turnCosts.prices());
        double visits = (turnCosts == null ? 1.5 : 4)
                * (rules.everyGoal() ? plain.goals().size() : 1);
        if (visits * (double) dearest * plain.grid().mostTerrain() * plain.placeCount() >= (double) Cost.INFINITE / 2) {
            throw new InputException("The costs are too large to add up on a map of this size. Scale them down.");
        }
    }

    @Override
    public Choice kind() {
        return plain.kind();
    }

    @Override
    public String summary() {
        return new TripSentences(this).summary();
    }

    @Override
    public String question() {
        return new TripSentences(this).question();
    }

    @Override
    public Grid grid() {
        return plain.grid();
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
        return true;
    }

    @Override
    public boolean hasLetterMoves() {
        return plain.hasLetterMoves();
    }

    @Override
    public int[] coordinates(int place) {
        return plain.coordinates(place);
    }

    @Override
    public Optional<String> missingEnd() {
        return plain.missingEnd();
    }

    @Override
    public TripPuzzle withGrid(Grid grid, List<Integer> starts, List<Integer> goals) {
        return new TripPuzzle(plain.withGrid(grid, starts, goals), rules);
    }

    @Override
    public Optional<MapPuzzle> withStartTurned() {
        return Optional.ofNullable(rules.turnCosts()).map(costs -> withTurnCosts(costs.turnedRight()));
    }

    public TripPuzzle withTurnCosts(TurnCosts turnCosts) {
        return new TripPuzzle(plain, new TripRules(rules.everyGoal(), turnCosts));
    }

    /** With turn costs, the order of the moves is the only rule of the plain grid that can still be chosen. */
    @Override
    public List<Option> options() {
        return Stream.concat(
                        plain.rules().options().stream()
                                .map(option -> option.shownWhen(rules.turnCosts() == null
                                        || option.key().equals(MoveOrder.KEY))),
                        rules.options(goals().size()).stream())
                .toList();
    }

    @Override
    public OnGrid with(String key, String text) {
        return TripRules.KEYS.contains(key) ? rules.with(key, text).on(plain) : rules.on(plain.withRule(key, text));
    }

    /** Whether its goals are few enough to tell apart by {@link #letter}. */
    public boolean hasLetteredGoals() {
        return rules.everyGoal() && goals().size() <= MOST_SEARCHED_GOALS;
    }

    /** "a" for the goal with index 0. */
    public String letter(int goal) {
        return Character.toString('a' + goal);
    }

    @Override
    public String parseState(String text) {
        return new TripNames(this).parse(text);
    }

    @Override
    public Map<String, String> spellings(Plan plan) {
        return rules.turnCosts() == null
                ? Map.of()
                : Map.of(TurnCosts.TURNS, rules.turnCosts().spell(plan));
    }

    @Override
    public String successorRule() {
        return plain.successorRule();
    }

    @Override
    public List<String> conventions() {
        return new TripSentences(this).conventions();
    }

    @Override
    public String meaningOf(String term) {
        return rules.everyGoal()
                ? TourEstimates.meaningOf(term, this).orElseGet(() -> OnGrid.super.meaningOf(term))
                : withFreeTurns().meaningOf(term);
    }

    @Override
    public List<Algorithm> algorithms() {
        return rules.everyGoal() ? TOUR_ALGORITHMS : plain.algorithms();
    }

    @Override
    public List<Named> heuristics() {
        if (!rules.everyGoal()) {
            return plain.heuristics();
        }
        List<Named> heuristics = new ArrayList<>(List.of(
                new DefaultChoice(Heuristic.DEFAULT.id(), TourHeuristic.SPANNING_TREE.label()), Heuristic.ZERO_CHOICE));
        heuristics.addAll(List.of(TourHeuristic.values()));
        heuristics.add(Heuristic.EXACT_CHOICE);
        return heuristics;
    }

    @Override
    public Optional<String> rivalHeuristic(List<String> compared) {
        return Stream.of(Heuristic.ZERO_CHOICE, TourHeuristic.FARTHEST, TourHeuristic.GOALS_LEFT)
                .map(Named::id)
                .filter(heuristic -> rules.everyGoal() && !compared.contains(heuristic))
                .findFirst();
    }

    @Override
    public List<String> formulaNames() {
        return rules.everyGoal() ? TourEstimates.FORMULA_NAMES : plain.formulaNames();
    }

    public TripProblem problem() {
        return new TripProblem(this);
    }

    /** The plain grid, where every move costs the least that it could. Its distances never overestimate the trip's. */
    GridPuzzle withFreeTurns() {
        return rules.turnCosts() == null
                ? plain
                : plain.withRule(
                        GridRules.COST,
                        Cost.exactText(Collections.min(rules.turnCosts().prices())));
    }

    boolean hasEqualCosts() {
        TurnCosts turnCosts = rules.turnCosts();
        return plain.hasEqualCosts()
                && (turnCosts == null || Set.copyOf(turnCosts.prices()).size() == 1);
    }

    /** Whether some moves cannot be undone, so that the order of the goals may decide whether all can be visited. */
    boolean hasOneWayMoves() {
        return rules.turnCosts() != null || grid().hasWater();
    }

    @Override
    public StateSpace space(String heuristic, Budget budget) {
        return new TripSolver(this).space(heuristic, budget);
    }

    @Override
    public boolean hasValuesOfStates() {
        return (double) placeCount()
                        * (rules.turnCosts() == null ? 1 : 4)
                        * Math.pow(2, rules.everyGoal() ? goals().size() : 0)
                <= MOST_VALUED_STATES;
    }

    @Override
    public Optional<ValueTable> valuesOfStates(Budget budget) {
        return Optional.of(new TripSolver(this).values(problem(), budget));
    }

    @Override
    public Optional<String> whyUncheckable() {
        return rules.everyGoal() && !hasLetteredGoals()
                ? Optional.of(Words.count(goals().size(), "goal") + " are more than the " + MOST_SEARCHED_GOALS
                        + " that can be searched in every order.")
                : Optional.empty();
    }

    @Override
    public TripPuzzle startingFrom(Problem problem, int state) {
        TripProblem trip = TripProblem.of(problem);
        List<Integer> left = rules.everyGoal()
                ? trip.goalsLeft(state).stream().mapToObj(goals()::get).toList()
                : goals();
        TripPuzzle moved = withGrid(grid(), List.of(trip.cell(state)), left);
        return rules.turnCosts() == null
                ? moved
                : moved.withTurnCosts(
                        new TurnCosts(trip.heading(state), rules.turnCosts().prices()));
    }

    @Override
    public Optional<Plan> cheapestPlan(Budget budget) {
        return new TripSolver(this).cheapestPlan(budget);
    }

    @Override
    public Run solve(Settings settings, Budget budget, Consumer<Run> progress) {
        return new TripSolver(this).solve(settings, budget);
    }
}
