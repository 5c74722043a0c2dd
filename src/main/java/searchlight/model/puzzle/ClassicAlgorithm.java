package searchlight.model.puzzle;

import java.util.List;
import java.util.function.Supplier;
import searchlight.model.option.NamedConstant;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.LimitException;
import searchlight.model.problem.Problem;
import searchlight.model.problem.RouteProblem;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.search.Bidirectional;
import searchlight.model.search.IterativeDeepening;
import searchlight.model.search.Search;
import searchlight.model.strategy.Cutoff;
import searchlight.model.strategy.GoalTest;
import searchlight.model.strategy.Priority;
import searchlight.model.strategy.Revisit;
import searchlight.model.strategy.Strategy;
import searchlight.model.strategy.Ties;

/** The textbook algorithms. Each is a {@link Strategy} for the one loop, which deepening runs again and again, and bidirectional search twice. */
public enum ClassicAlgorithm implements Algorithm, NamedConstant {
    ASTAR("A*", Priority.F, Revisit.IF_CHEAPER),
    BFS("Breadth-first", Priority.OLDEST, Revisit.NEVER),
    DFS("Depth-first", Priority.NEWEST, Revisit.WHILE_ON_FRONTIER),
    UCS("Uniform-cost", Priority.G, Revisit.IF_CHEAPER),
    GREEDY("Greedy best-first", Priority.H, Revisit.IF_CHEAPER),
    WEIGHTED_ASTAR("Weighted A*", Priority.WEIGHTED_F, Revisit.IF_CHEAPER),
    IDDFS("Iterative deepening", Priority.NEWEST, Revisit.IF_SHALLOWER),
    IDASTAR("IDA*", Priority.NEWEST, Revisit.IF_CHEAPER),
    /** Needs a {@link RouteProblem}. */
    BIDIRECTIONAL("Bidirectional", Priority.G, Revisit.IF_CHEAPER),
    DLS("Depth-limited", Priority.NEWEST, Revisit.IF_SHALLOWER),
    HILL_CLIMBING("Hill climbing", Priority.STACK_BY_H, Revisit.WHILE_ON_FRONTIER),
    BEAM("Beam search", Priority.LEVEL_BY_H, Revisit.NEVER);

    private final String label;
    private final Priority priority;
    /** Its rule for a second route to a state, under {@link Pruning#REACHED}. */
    private final Revisit revisit;

    ClassicAlgorithm(String label, Priority priority, Revisit revisit) {
        this.label = label;
        this.priority = priority;
        this.revisit = revisit;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public String noun() {
        return switch (this) {
            case BFS, DFS, UCS, GREEDY, BIDIRECTIONAL, DLS -> label + " search";
            case ASTAR, WEIGHTED_ASTAR, IDDFS, IDASTAR, HILL_CLIMBING, BEAM -> label;
        };
    }

    @Override
    public boolean uses(Setting setting) {
        return switch (setting) {
            case COURSE, ALGORITHM, TIME -> true;
            case HEURISTIC -> priority.usesHeuristic() || this == IDASTAR;
            case WEIGHT -> priority == Priority.WEIGHTED_F;
            case DEPTH -> this == DLS;
            case WIDTH -> this == BEAM;
            case DEPTH_FIRST -> priority.isStack();
            case TIES -> !priority.isByAge() && !priority.isStack();
            case PRUNING, GOAL_TEST -> this != BIDIRECTIONAL;
            case REOPEN -> priority.usesHeuristic() && revisit.reopens();
        };
    }

    @Override
    public List<String> conventions() {
        return this != BIDIRECTIONAL
                ? List.of()
                : List.of(
                        "Run two searches, one from the start and one backwards from the goal, each with a frontier of its own. They take one node each by turns, the start's first.",
                        "A state that both have reached joins two paths. Stop when the two frontiers' lowest g add up to at least the cost of the cheapest such path.");
    }

    /**
     * {@code heuristic} is asked for only if this algorithm uses one, since making it may be slow. If that meets a limit,
     * the run has no search and its note says why.
     */
    public Run run(Problem problem, Supplier<Heuristic> heuristic, Settings settings, Budget budget) {
        try {
            return run(problem, strategy(heuristic, settings), budget);
        } catch (LimitException limit) {
            return Run.unsearched(Status.LIMIT, limit.getMessage());
        }
    }

    /** Runs a strategy that {@link #strategy} gave, or a variant of one. */
    public Run run(Problem problem, Strategy strategy, Budget budget) {
        List<Phase> phases = switch (this) {
            case IDDFS, IDASTAR -> IterativeDeepening.passes(problem, strategy, budget);
            case BIDIRECTIONAL -> List.of(Bidirectional.run((RouteProblem) problem, strategy, budget));
            default -> List.of(Search.run("", problem, strategy, budget));
        };
        return Run.of(phases, guaranteesCheapest(problem, strategy), budget);
    }

    /** This algorithm under the settings' conventions. Those that it does not use leave no mark on the result. */
    public Strategy strategy(Supplier<Heuristic> heuristic, Settings settings) {
        Revisit own = uses(Setting.REOPEN) && !settings.reopen() ? Revisit.IF_CHEAPER_ON_FRONTIER : revisit;
        return new Strategy(
                priority,
                ties(settings),
                uses(Setting.PRUNING) ? settings.pruning().revisit(own) : own,
                uses(Setting.GOAL_TEST) ? settings.goalTest() : GoalTest.ON_REMOVAL,
                uses(Setting.HEURISTIC) ? heuristic.get() : Heuristic.ZERO,
                uses(Setting.WEIGHT) ? settings.weight() : 1,
                cutoff(),
                uses(Setting.DEPTH) ? Cost.of(settings.depth()) : Cost.INFINITE,
                uses(Setting.WIDTH) ? settings.width() : 0);
    }

    private Cutoff cutoff() {
        return switch (this) {
            case DLS -> Cutoff.DEPTH;
            case IDDFS -> Cutoff.RISING_DEPTH;
            case IDASTAR -> Cutoff.RISING_F;
            default -> Cutoff.NONE;
        };
    }

    private Ties ties(Settings settings) {
        if (priority.isStack()) {
            return settings.depthFirst() == DepthFirst.FIRST ? Ties.OLDEST : Ties.NEWEST;
        }
        Ties chosen = settings.ties();
        boolean applies = priority.usesHeuristic() || !chosen.needsHeuristic();
        return uses(Setting.TIES) && applies ? chosen : Ties.OLDEST;
    }

    private boolean guaranteesCheapest(Problem problem, Strategy strategy) {
        Heuristic.Guarantee guarantee = strategy.heuristic().guarantee();
        boolean admissible = guarantee != Heuristic.Guarantee.NONE;
        boolean testsLate = strategy.goalTest() == GoalTest.ON_REMOVAL;
        boolean heedsLateRoutes = strategy.revisit().heedsLateRoutes();
        boolean heedsSecondRoutes = strategy.revisit() != Revisit.NEVER;
        boolean expandsByCheapestRoute = heedsSecondRoutes && guarantee == Heuristic.Guarantee.CONSISTENT;
        return switch (this) {
            case BFS -> problem.hasEqualCosts();
            case IDDFS -> heedsLateRoutes && problem.hasEqualCosts();
            case UCS, BIDIRECTIONAL -> (testsLate && heedsSecondRoutes) || problem.hasEqualCosts();
            case ASTAR, WEIGHTED_ASTAR ->
                admissible && testsLate && (heedsLateRoutes || expandsByCheapestRoute) && strategy.weight() <= 1;
            case IDASTAR -> admissible && heedsLateRoutes;
            case DFS, GREEDY, DLS, HILL_CLIMBING, BEAM -> false;
        };
    }
}
