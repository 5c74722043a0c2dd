package searchlight.model.puzzle;

import java.util.List;
import java.util.function.Supplier;
import searchlight.model.search.Bidirectional;
import searchlight.model.search.Budget;
import searchlight.model.search.Cost;
import searchlight.model.search.GoalTest;
import searchlight.model.search.Heuristic;
import searchlight.model.search.IterativeDeepening;
import searchlight.model.search.Phase;
import searchlight.model.search.Priority;
import searchlight.model.search.Problem;
import searchlight.model.search.Revisit;
import searchlight.model.search.RouteProblem;
import searchlight.model.search.Run;
import searchlight.model.search.Search;
import searchlight.model.search.Strategy;
import searchlight.model.search.Ties;

/** The textbook algorithms. They differ only in what orders the frontier and in when a second route counts. */
public enum ClassicAlgorithm implements Algorithm {
    ASTAR("astar", "A*", Priority.F, Revisit.IF_CHEAPER),
    BFS("bfs", "Breadth-first", Priority.OLDEST, Revisit.NEVER),
    DFS("dfs", "Depth-first", Priority.NEWEST, Revisit.WHILE_ON_FRONTIER),
    UCS("ucs", "Uniform-cost", Priority.G, Revisit.IF_CHEAPER),
    GREEDY("greedy", "Greedy best-first", Priority.H, Revisit.IF_CHEAPER),
    WEIGHTED_ASTAR("weighted-astar", "Weighted A*", Priority.WEIGHTED_F, Revisit.IF_CHEAPER),
    IDDFS("iddfs", "Iterative deepening", Priority.NEWEST, Revisit.IF_SHALLOWER),
    IDASTAR("idastar", "IDA*", Priority.NEWEST, Revisit.IF_CHEAPER),
    /** Needs a {@link RouteProblem}. */
    BIDIRECTIONAL("bidirectional", "Bidirectional", Priority.G, Revisit.IF_CHEAPER);

    private final String id;
    private final String label;
    private final Priority priority;
    private final Revisit revisit;

    ClassicAlgorithm(String id, String label, Priority priority, Revisit revisit) {
        this.id = id;
        this.label = label;
        this.priority = priority;
        this.revisit = revisit;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public boolean uses(Setting setting) {
        return switch (setting) {
            case ALGORITHM, TIME -> true;
            case HEURISTIC -> priority.usesHeuristic() || this == IDASTAR;
            case WEIGHT -> priority == Priority.WEIGHTED_F;
            case TIES -> !priority.isByAge();
            case GOAL_TEST -> this != BIDIRECTIONAL;
            case REOPEN -> priority.usesHeuristic();
        };
    }

    /** {@code heuristic} is asked for only if this algorithm uses one, since it may be dear to make. */
    public Run run(Problem problem, Supplier<Heuristic> heuristic, Settings settings, Budget budget) {
        Strategy strategy = strategy(uses(Setting.HEURISTIC) ? heuristic.get() : Heuristic.ZERO, settings);
        List<Phase> phases = switch (this) {
            case IDDFS, IDASTAR -> IterativeDeepening.passes(problem, strategy, budget);
            case BIDIRECTIONAL -> List.of(Bidirectional.run((RouteProblem) problem, strategy, budget));
            default -> List.of(Search.run("", problem, strategy, budget));
        };
        return Run.of(phases, guaranteesCheapest(problem, strategy), budget);
    }

    private Strategy strategy(Heuristic heuristic, Settings settings) {
        boolean keepsClosed = uses(Setting.REOPEN) && !settings.reopen();
        return new Strategy(
                priority,
                ties(settings.ties()),
                keepsClosed ? Revisit.IF_CHEAPER_ON_FRONTIER : revisit,
                uses(Setting.GOAL_TEST) ? settings.goalTest() : GoalTest.ON_REMOVAL,
                heuristic,
                uses(Setting.WEIGHT) ? settings.weight() : 1,
                Cost.INFINITE);
    }

    private Ties ties(Ties chosen) {
        if (priority.usesHeuristic()) {
            return chosen;
        }
        boolean newest = priority.isByAge() ? priority == Priority.NEWEST : chosen == Ties.NEWEST;
        return newest ? Ties.NEWEST : Ties.OLDEST;
    }

    private boolean guaranteesCheapest(Problem problem, Strategy strategy) {
        Heuristic.Guarantee guarantee = strategy.heuristic().guarantee();
        boolean admissible = guarantee != Heuristic.Guarantee.NONE;
        boolean testsLate = strategy.goalTest() == GoalTest.ON_REMOVAL;
        boolean mendsMistakes = guarantee == Heuristic.Guarantee.CONSISTENT
                || strategy.revisit().reopens();
        return switch (this) {
            case BFS, IDDFS -> problem.hasEqualCosts();
            case UCS, BIDIRECTIONAL -> testsLate || problem.hasEqualCosts();
            case ASTAR, WEIGHTED_ASTAR -> admissible && testsLate && mendsMistakes && strategy.weight() <= 1;
            case IDASTAR -> admissible;
            case DFS, GREEDY -> false;
        };
    }
}
