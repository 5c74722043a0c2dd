package searchlight.model.answer;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.InputException;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.LimitException;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;

/**
 * Runs every {@link Candidates candidate} against an answer key. A run begins with room for a few nodes, and is given more
 * only while it agrees with the key. So the cost follows the key's length, whatever the problem's size, and a search
 * that never ends costs no more than another.
 */
public final class KeyMatcher {
    private static final int FIRST_NODES = 16;
    private static final int GROWTH = 4;
    private static final int MOST_CLOSEST = 3;

    /** Of the runs that part from the key, this many of the simplest are continued, to compare what follows. */
    private static final int MOST_CONTINUED = 400;

    private static final int NODES_PER_STEP = 32;

    private final WrittenAnswer key;
    private final Budget budget;
    private final boolean traverses;
    private final IdentityHashMap<Puzzle, KeyedSpace> spaces = new IdentityHashMap<>();

    private final List<Fit> fits = new ArrayList<>();
    private final List<Candidate> furthest = new ArrayList<>();
    private final List<Candidate> plain = new ArrayList<>(); // with one change at most, besides the algorithm
    private int mostAgreed;

    private record Ending(ClassicAlgorithm algorithm, List<String> path) {}

    private record Fit(Candidate candidate, @Nullable Plan plan) {}

    private KeyMatcher(WrittenAnswer key, Budget budget, boolean traverses) {
        this.traverses = traverses;
        this.key = key;
        this.budget = budget;
    }

    /**
     * On a map with no goal the key is a traversal: all the states that can be reached. It is also tried as one if it fits no
     * search for the goal. On a map with no start, the key's first state is the start.
     *
     * @param held the keys of the scene's options that are not to be varied
     * @throws LimitException if the budget runs out first
     */
    public static KeyMatches match(Scene scene, WrittenAnswer key, Set<String> held, Budget budget) {
        if (!(scene.puzzle() instanceof RoutePuzzle map) || key.size() == 0) {
            scene.puzzle().missingEnd().ifPresent(end -> {
                throw new InputException("Place the " + end + " first.");
            });
            return tryAll(scene, key, held, budget, false);
        }
        MapPuzzle started = map.starts().isEmpty()
                ? map.withStarts(List.of(map.parsePlace(key.names().get(0))))
                : map;
        Scene goalless = scene.withPuzzle(started.withGoals(List.of()));
        if (map.goals().isEmpty()) {
            return tryAll(goalless, key, held, budget, true);
        }
        KeyMatches searches = tryAll(scene.withPuzzle(started), key, held, budget, false);
        boolean mayTraverse = !held.contains(Setting.ALGORITHM.id()) || needsNoGoal(scene);
        if (!searches.groups().isEmpty() || !mayTraverse) {
            return searches;
        }
        KeyMatches traversals = tryAll(goalless, key, held, budget, true);
        return traversals.groups().isEmpty() ? searches : traversals;
    }

    private static boolean needsNoGoal(Scene scene) {
        Algorithm algorithm = scene.settings().algorithm();
        return !algorithm.uses(Setting.HEURISTIC) && algorithm != ClassicAlgorithm.BIDIRECTIONAL;
    }

    private static KeyMatches tryAll(
            Scene scene, WrittenAnswer key, Set<String> held, Budget budget, boolean traverses) {
        KeyMatcher matcher = new KeyMatcher(key, budget, traverses);
        new Candidates(held, key.size(), matcher::judge).visit(scene);
        if (matcher.furthest.isEmpty()) {
            throw new InputException(scene.settings().algorithm().label()
                    + (traverses
                            ? " needs a goal. Place one, or choose another algorithm."
                            : " has no order of states to match. Choose another algorithm."));
        }
        return matcher.result();
    }

    /** Returns the settings that might yet make a difference. */
    private Set<Setting> judge(Candidate candidate) {
        if (traverses && !needsNoGoal(candidate.scene())) {
            // This algorithm needs a goal under any rules, so go straight on to the next.
            return EnumSet.of(Setting.COURSE, Setting.ALGORITHM);
        }
        CandidateRun trial = untilDecided(candidate);
        if (trial.agreed() > mostAgreed) {
            mostAgreed = trial.agreed();
            furthest.clear();
        }
        if (trial.agreed() == mostAgreed) {
            furthest.add(candidate);
        }
        if (candidate.statedCount() <= 2) {
            plain.add(candidate);
        }
        if (fits(trial)) {
            fits.add(new Fit(candidate, trial.run().plan()));
            return EnumSet.allOf(Setting.class);
        }
        return EnumSet.complementOf(trial.limitsNotReached());
    }

    private KeyMatches result() {
        return new KeyMatches(
                key,
                grouped(),
                fits.isEmpty() ? closest() : List.of(),
                spaceOf(furthest.get(0)).keyIsPath(),
                traverses);
    }

    private CandidateRun untilDecided(Candidate candidate) {
        for (long nodes = FIRST_NODES; ; nodes *= GROWTH) {
            Budget room = budget.part(1, nodes);
            CandidateRun trial = run(candidate, room);
            if (!room.isStopped() || trial.agreed() < trial.taken().length) {
                return trial;
            }
            if (room.nodeLimit() < nodes) {
                budget.stop(Budget.Limit.MEMORY);
            }
        }
    }

    private CandidateRun run(Candidate candidate, Budget room) {
        if (budget.isSpent(0)) {
            throw new LimitException(budget.explanation() + " Not every convention had been tried.");
        }
        KeyedSpace space = spaceOf(candidate);
        Run run = candidate
                .algorithm()
                .run(space.problem(), space::heuristic, candidate.scene().settings(), room);
        return new CandidateRun(candidate, run, space);
    }

    private KeyedSpace spaceOf(Candidate candidate) {
        Scene scene = candidate.scene();
        return requireNonNull(spaces.computeIfAbsent(
                scene.puzzle(),
                puzzle -> new KeyedSpace(
                        puzzle.space(
                                traverses
                                        ? Heuristic.ZERO_CHOICE.id()
                                        : scene.settings().heuristic(),
                                budget),
                        key)));
    }

    /** The key may leave the goal off its end. A traversal must have run out of states, and not have been cut off. */
    private boolean fits(CandidateRun trial) {
        int beyond = trial.taken().length - key.size();
        return trial.agreed() == key.size()
                && (traverses ? trial.run().status() == Status.NO_PATH : trial.isFinished())
                && (beyond == 0 || (beyond == 1 && trial.endsOnGoal()));
    }

    private List<MatchGroup> grouped() {
        fits.sort(Comparator.comparing(Fit::candidate, Candidate.SIMPLEST_FIRST));
        Map<Ending, List<Fit>> groups = new LinkedHashMap<>();
        for (Fit fit : fits) {
            Ending ending = new Ending(
                    fit.candidate().algorithm(),
                    fit.plan() == null ? List.of() : fit.plan().stateNames());
            groups.computeIfAbsent(ending, unseen -> new ArrayList<>()).add(fit);
        }
        return groups.values().stream()
                .map(group -> MatchGroup.of(
                        group.stream().map(Fit::candidate).toList(),
                        group.get(0).plan()))
                .toList();
    }

    /**
     * The runs that follow the key furthest. A key with one early mistake agrees with the right search again
     * afterwards, though that search parts from it sooner. So second place goes to a plain search that differs from the
     * key in no more states than the first does.
     */
    private List<CandidateRun> closest() {
        Set<ClassicAlgorithm> shown = new HashSet<>();
        List<CandidateRun> ranked = byEdits(furthest);
        byEdits(plain).stream()
                .filter(trial -> trial.candidate().algorithm()
                        != ranked.get(0).candidate().algorithm())
                .limit(1)
                .filter(trial -> edits(trial) <= edits(ranked.get(0)))
                .forEach(trial -> ranked.add(1, trial));
        return ranked.stream()
                .filter(trial -> shown.add(trial.candidate().algorithm()))
                .limit(MOST_CLOSEST)
                .toList();
    }

    private List<CandidateRun> byEdits(List<Candidate> candidates) {
        return candidates.stream()
                .sorted(Candidate.SIMPLEST_FIRST)
                .limit(MOST_CONTINUED)
                .map(this::runOn)
                .sorted(Comparator.comparingInt(this::edits))
                .collect(toCollection(ArrayList::new));
    }

    private int edits(CandidateRun trial) {
        return spaceOf(trial.candidate()).editsToKey(trial.taken());
    }

    private CandidateRun runOn(Candidate candidate) {
        long nodes = untilDecided(candidate).run().generated() + (long) NODES_PER_STEP * key.size();
        return run(candidate, budget.part(1, nodes));
    }
}
