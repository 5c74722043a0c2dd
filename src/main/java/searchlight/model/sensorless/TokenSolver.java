package searchlight.model.sensorless;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Settings;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.search.Search;
import searchlight.model.strategy.Revisit;
import searchlight.model.strategy.Strategy;
import searchlight.model.trace.Trace;

/** Runs the chosen algorithm on a sensorless maze, and adds what can be proved about its answer. */
final class TokenSolver {
    /** The first try at a proof may look up this many pairs, which takes a fraction of a second. */
    private static final long TRIAL_LOOKUPS = 20_000_000;

    private static final long LOOKUPS_PER_NODE = 64;
    private static final double TRIAL_SHARE_OF_TIME = 0.25;

    private final SensorlessPuzzle puzzle;
    private final Settings settings;
    private final Budget budget;

    TokenSolver(SensorlessPuzzle puzzle, Settings settings, Budget budget) {
        this.puzzle = puzzle;
        this.settings = settings;
        this.budget = budget;
    }

    Run solve(Consumer<Run> progress) {
        if (puzzle.starts().isEmpty()) {
            throw new InputException("There is no token to move. Place at least one.");
        }
        Optional<String> refusal = NoPlanReason.toPlan(puzzle, budget);
        if (refusal.isPresent()) {
            return Run.unsearched(Status.NO_PATH, refusal.get());
        }
        if (settings.algorithm() instanceof ClassicAlgorithm classic) {
            return search(classic, budget);
        }
        return switch ((TokenAlgorithm) settings.algorithm()) {
            case AUTO -> shortestWithinReach(anytime(progress));
            case MERGE_THEN_WALK -> mergeThenWalk();
            case BEAM -> improve(anytime(progress), firstBound());
        };
    }

    private AnytimeSearch anytime(Consumer<Run> progress) {
        AnytimeSearch anytime = new AnytimeSearch(puzzle, budget, progress);
        anytime.keepAPlanInHand();
        return anytime;
    }

    private Run search(ClassicAlgorithm algorithm, Budget allowed) {
        TokenProblem problem = new TokenProblem(puzzle, allowed);

        Run run = algorithm.run(
                problem, () -> TokenHeuristic.of(settings.heuristic(), problem, puzzle, budget), settings, allowed);
        if (run.status() == Status.NO_PATH) {
            return new Run(
                    run.phases(),
                    Status.NO_PATH,
                    null,
                    false,
                    0,
                    "No list of moves puts every token on a goal at once.");
        }
        return run.optimal() ? run : bounded(run, Math.max(firstBound(), boundReached(algorithm, run)));
    }

    /** These take nodes in rising order of g + h, so no plan is cheaper than the last one that they took. */
    private static long boundReached(ClassicAlgorithm algorithm, Run run) {
        Phase phase = run.phases().get(0);
        int last = phase.trace().taken(phase.trace().stepCount());
        boolean rises = List.of(ClassicAlgorithm.ASTAR, ClassicAlgorithm.BFS, ClassicAlgorithm.UCS)
                        .contains(algorithm)
                && (algorithm != ClassicAlgorithm.ASTAR || phase.strategy().revisit() != Revisit.NEVER)
                && phase.strategy().heuristic().guarantee() == Heuristic.Guarantee.CONSISTENT;
        return rises && last != Trace.NONE ? phase.trace().g(last) + Math.max(Cost.ONE, phase.h(last)) : 0;
    }

    private long firstBound() {
        return Cost.of(TokenHeuristic.HARDEST_PAIR.moves(puzzle, budget).applyAsInt(puzzle.startCells()));
    }

    private static Run bounded(Run run, long bound) {
        Plan plan = run.plan();
        return new Run(run.phases(), run.status(), plan, plan != null && plan.cost() == bound, bound, run.note());
    }

    private Run shortestWithinReach(AnytimeSearch anytime) {
        long tokens = puzzle.starts().size();
        boolean tabled =
                TokenMaze.of(puzzle.grid()).pairs(puzzle.goals(), budget).isPresent();
        if (tokens == 1 || (tokens == 2 && tabled)) {
            return search(ClassicAlgorithm.ASTAR, budget);
        }
        // The beam needs the table of pairs. Without one there is nothing to save time for, so A* gets more nodes,
        // unless the tokens are a cloud.
        long nodes = tabled || puzzle.isCloud()
                ? TRIAL_LOOKUPS / (LOOKUPS_PER_NODE + tokens * tokens)
                : budget.nodeLimit() / 2;
        Run trial = search(ClassicAlgorithm.ASTAR, budget.part(TRIAL_SHARE_OF_TIME, nodes));
        if (trial.status() != Status.LIMIT) {
            return trial;
        }
        return improve(anytime, trial.lowerBound());
    }

    /** A* is asked for a proof only once a beam has shown that there is little to search. */
    private Run improve(AnytimeSearch anytime, long lowerBound) {
        Run best = anytime.improve(lowerBound);
        if (best.optimal() || !anytime.sawEverything()) {
            return best;
        }
        Run proof = search(ClassicAlgorithm.ASTAR, budget);
        boolean keepsBest = best.plan() != null && (!proof.optimal() || settings.algorithm() == TokenAlgorithm.BEAM);
        return keepsBest ? bounded(best, Math.max(best.lowerBound(), proof.lowerBound())) : proof;
    }

    private Run mergeThenWalk() {
        Optional<String> apart = NoPlanReason.toMeeting(puzzle);
        if (apart.isPresent()) {
            return Run.unsearched(Status.NO_PATH, apart.get() + " Another algorithm may still bring each to a goal.");
        }
        Phase merge = breadthFirst("Merge", puzzle.meetingAnywhere());
        Plan merging = merge.plan().orElse(null);
        if (merging == null || puzzle.goals().isEmpty()) {
            Run run = Run.of(List.of(merge), true, budget);
            return run.optimal() ? run : bounded(run, firstBound());
        }
        int meeting = merging.problem().places(merging.state(merging.length()))[0];
        Phase walk = breadthFirst("Walk", puzzle.withTokensOn(meeting));
        Plan walking = walk.plan().orElse(null);
        if (walking == null) {
            return bounded(Run.of(List.of(merge, walk), false, budget), firstBound());
        }
        Plan whole = new TokenProblem(puzzle, budget)
                .follow(MoveList.of(merging).then(MoveList.of(walking)).actions());
        String note = "The tokens merge at " + puzzle.placeName(meeting) + ", then walk: " + merging.length() + " + "
                + walking.length() + " = " + Words.count(whole.length(), "move") + ".";
        return bounded(new Run(List.of(merge, walk), Status.FOUND, whole, false, 0, note), firstBound());
    }

    private Phase breadthFirst(String title, SensorlessPuzzle stage) {
        Strategy strategy = ClassicAlgorithm.BFS.strategy(() -> Heuristic.ZERO, settings);
        return Search.run(title, new TokenProblem(stage, budget), strategy, budget);
    }
}
