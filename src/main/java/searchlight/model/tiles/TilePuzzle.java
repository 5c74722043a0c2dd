package searchlight.model.tiles;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import searchlight.model.grid.Direction;
import searchlight.model.grid.MoveOrder;
import searchlight.model.option.Choice;
import searchlight.model.option.DefaultChoice;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Problem;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;
import searchlight.model.puzzle.StateSpace;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.run.Status;

/** Tiles that must be slid from one board to another of the same shape. */
public record TilePuzzle(Board start, Board goal, MoveOrder order) implements Puzzle {
    public static final Choice KIND = new Choice("tiles", "Tiles");
    public static final String START = "start";
    public static final String GOAL = "goal";

    /** The cheapest plan is only a remark on another search, so it is given up on after a moment. */
    private static final long MOST_NODES_FOR_A_REMARK = 500_000;

    public TilePuzzle {
        if (!start.hasShapeOf(goal)) {
            throw new InputException("The board is " + start.shape() + " and the goal is " + goal.shape()
                    + ". They must have the same shape.");
        }
    }

    /** With the usual goal: the tiles in order, and the blank last. */
    public static TilePuzzle of(Board start) {
        return new TilePuzzle(start, Board.ordered(start.rows(), start.columns()), MoveOrder.DEFAULT);
    }

    /** A board of another shape gets the usual goal. */
    public TilePuzzle withStart(Board board) {
        return new TilePuzzle(board, board.hasShapeOf(goal) ? goal : of(board).goal, order);
    }

    public TilePuzzle withGoal(Board board) {
        return new TilePuzzle(start, board, order);
    }

    public boolean isSolvable() {
        return Parity.connects(start, goal);
    }

    /** What a heuristic makes of a board. The exact one needs a board that can reach the goal. */
    public TileSum sum(String heuristic, Board board) {
        StateSpace space = withStart(board).space(heuristic, Budget.ofSeconds(1));
        long total = space.heuristic().estimate(space.problem().start());
        return TileHeuristic.named(heuristic)
                .map(named -> new TileSum(named.label(), new TileEstimates(goal).shares(named, board), total))
                .orElse(new TileSum(heuristic, List.of(), total));
    }

    @Override
    public Choice kind() {
        return KIND;
    }

    @Override
    public String question() {
        return "Slide tiles into the gap, one at a time, until the board matches the goal. How few moves does it take?";
    }

    @Override
    public String summary() {
        return shortSummary() + ", " + TileProblem.name(start) + " to " + TileProblem.name(goal);
    }

    @Override
    public String shortSummary() {
        return start.shape() + " tiles";
    }

    /** All tile puzzles count as the same world, because the boards are settings. */
    @Override
    public Object world() {
        return KIND;
    }

    @Override
    public String parseState(String text) {
        return TileProblem.name(withGoal(BoardText.parse(text, start)).goal);
    }

    @Override
    public Optional<String> missingEnd() {
        return Optional.empty();
    }

    @Override
    public List<Option> options() {
        return Stream.concat(endsAsText().stream(), Stream.of(order.option())).toList();
    }

    @Override
    public List<Option> endsAsText() {
        return List.of(
                Option.typed(START, "Board", start.toString(), Option.Prominence.MAIN),
                Option.typed(GOAL, "Goal", goal.toString(), Option.Prominence.MAIN));
    }

    /**
     * If the start changes shape and the goal's text was not edited, the goal becomes the usual one for the new shape.
     */
    @Override
    public TilePuzzle withEndsTyped(String startText, String goalText) {
        TilePuzzle started = withStart(read("Board", startText, start));
        return goalText.equals(goal.toString()) ? started : started.withGoal(read("Goal", goalText, started.start));
    }

    private static Board read(String field, String text, Board like) {
        try {
            return BoardText.parse(text, like);
        } catch (InputException fault) {
            throw new InputException(field + ": " + fault.getMessage());
        }
    }

    @Override
    public TilePuzzle with(String key, String text) {
        return switch (key) {
            case START -> withStart(BoardText.parse(text, start));
            case GOAL -> withGoal(BoardText.parse(text, start));
            default -> new TilePuzzle(start, goal, MoveOrder.parse(text));
        };
    }

    @Override
    public String successorRule() {
        return "The blank's moves are tried in the order "
                + order.straight().stream().map(Direction::word).collect(joining(", ")) + ".";
    }

    @Override
    public List<String> conventions() {
        return List.of(
                "A board is written by rows, with 0 for the blank. The start is " + TileProblem.name(start)
                        + " and the goal is " + TileProblem.name(goal) + ".",
                "A move is the blank's, and costs 1. " + successorRule());
    }

    @Override
    public String meaningOf(String term) {
        if (term.equals(TileEstimates.CONFLICTS)) {
            return "the number of times that a tile must leave its goal row or column to let others by";
        }
        return TileHeuristic.named(term)
                .map(named -> named.meaning() + " (the blank is not a tile)")
                .orElseGet(() -> Puzzle.super.meaningOf(term));
    }

    @Override
    public List<Algorithm> algorithms() {
        return List.of(ClassicAlgorithm.values());
    }

    @Override
    public List<Named> heuristics() {
        List<Named> heuristics = new ArrayList<>();
        heuristics.add(new DefaultChoice(Heuristic.DEFAULT.id(), TileHeuristic.MANHATTAN.label()));
        heuristics.addAll(List.of(TileHeuristic.values()));
        heuristics.add(Heuristic.ZERO_CHOICE);
        return heuristics;
    }

    /** Misplaced tiles is hopeless on the 4×4, and there is no exact heuristic there. */
    @Override
    public Optional<String> rivalHeuristic(List<String> compared) {
        List<TileHeuristic> shown = compared.stream()
                .flatMap(setting -> TileHeuristic.named(setting).stream())
                .toList();
        Stream<TileHeuristic> rivals = ExactDistances.fits(goal)
                ? Stream.of(TileHeuristic.values())
                : Stream.of(TileHeuristic.MANHATTAN, TileHeuristic.LINEAR_CONFLICT);
        return rivals.filter(rival -> !shown.contains(rival))
                .map(TileHeuristic::id)
                .findFirst();
    }

    @Override
    public List<String> formulaNames() {
        return TileEstimates.FORMULA_NAMES;
    }

    /** The same boards can be reached from the goal as can reach it, whatever the start. */
    @Override
    public TilePuzzle forHeuristicCheck() {
        return new TilePuzzle(goal, goal, order);
    }

    @Override
    public Optional<String> whyUncheckable() {
        return ExactDistances.fits(goal)
                ? Optional.empty()
                : Optional.of("A heuristic cannot be checked on the " + goal.shape() + ": its "
                        + Words.number(Parity.boardsReaching(goal))
                        + " boards are too many. Check it on the 3×3, which has 181,440.");
    }

    @Override
    public TilePuzzle startingFrom(Problem problem, int state) {
        return withStart(((TileProblem) problem).board(state));
    }

    @Override
    public boolean hasLetterMoves() {
        return true;
    }

    @Override
    public StateSpace space(String heuristic, Budget budget) {
        TileProblem problem = new TileProblem(this, budget);
        return new StateSpace(problem, heuristic(heuristic, problem));
    }

    private Heuristic heuristic(String setting, TileProblem problem) {
        return new TileEstimates(goal).heuristic(setting, problem);
    }

    @Override
    public Run solve(Settings settings, Budget budget, Consumer<Run> progress) {
        if (!isSolvable()) {
            return Run.unsearched(Status.NO_PATH, Parity.reason(start, goal));
        }
        TileProblem problem = new TileProblem(this, budget);
        Run run = ((ClassicAlgorithm) settings.algorithm())
                .run(problem, () -> heuristic(settings.heuristic(), problem), settings, budget);
        Budget.Limit limit = budget.reached().orElse(Budget.Limit.CANCELLED);
        return run.status() == Status.LIMIT && limit != Budget.Limit.CANCELLED
                ? run.withNote(advice(settings, limit))
                : run;
    }

    private static String advice(Settings settings, Budget.Limit limit) {
        List<String> ways = new ArrayList<>();
        if (!settings.algorithm().uses(Setting.HEURISTIC)) {
            ways.add("A* with the linear-conflict heuristic");
        } else if (!settings.heuristic().equals(TileHeuristic.LINEAR_CONFLICT.id())) {
            ways.add("the linear-conflict heuristic");
        }
        ways.add(
                settings.algorithm().uses(Setting.WEIGHT)
                        ? "a larger weight"
                        : "weighted A* (quick, but not always shortest)");
        ways.add(limit == Budget.Limit.TIME ? "a longer time limit" : "more memory (java -Xmx)");
        return "Try " + Words.list(ways, "or") + ".";
    }

    @Override
    public Optional<Plan> cheapestPlan(Budget budget) {
        return cheapestPlan(budget, MOST_NODES_FOR_A_REMARK);
    }

    Optional<Plan> cheapestPlan(Budget budget, long mostNodes) {
        TileHeuristic best = ExactDistances.fits(goal) ? TileHeuristic.EXACT : TileHeuristic.LINEAR_CONFLICT;
        Settings settings = Settings.defaultsFor(this).with(Setting.HEURISTIC, best.id(), this);
        return Optional.ofNullable(
                solve(settings, budget.part(1, mostNodes), better -> {}).plan());
    }
}
