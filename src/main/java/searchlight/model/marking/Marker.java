package searchlight.model.marking;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import searchlight.model.answer.WrittenAnswer;
import searchlight.model.option.InputException;
import searchlight.model.problem.LimitException;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Problem;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Settings;
import searchlight.model.puzzle.StateSpace;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;
import searchlight.model.run.RunTrait;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;
import searchlight.model.search.GuidedFrontier;
import searchlight.model.search.NodeChooser;
import searchlight.model.trace.Cursor;

/**
 * Marks answers to one scene. It names a mistake by running the search as a mistaken student would. Those runs, about
 * thirty, each stop soon after they outgrow the answer. Everything shares the scene's time limit.
 */
public final class Marker {
    /** A run with more nodes than this for each state of the answer cannot be the student's. */
    private static final int MOST_NODES_A_STEP = 200;

    private final Scene scene;
    private final WrittenAnswer answer;
    private final NodeChooser.Freedom allowed;
    private final Budget budget;

    private Marker(Scene scene, WrittenAnswer answer, NodeChooser.Freedom allowed) {
        this.scene = scene;
        this.answer = answer;
        this.allowed = allowed;
        budget = scene.settings().newBudget();
    }

    /**
     * @throws InputException if the text cannot be read, or the scene has no search that can be written down
     * @throws LimitException if the right search does not end
     */
    public static Mark mark(Scene scene, String text, boolean anyTie) {
        return mark(
                scene,
                WrittenAnswer.read(text, scene.puzzle()),
                anyTie ? NodeChooser.Freedom.TIES : NodeChooser.Freedom.NONE);
    }

    /** {@code allowed} says which choices are left to the answer. */
    public static Mark mark(Scene scene, WrittenAnswer answer, NodeChooser.Freedom allowed) {
        return new Marker(scene, answer, allowed).mark();
    }

    /**
     * The search that the student made: that of the likeliest mistake, or else the right search with the student's
     * choices, for as long as those are on its frontier.
     */
    public static Run studentsRun(Mark mark) {
        Marker marker = new Marker(mark.scene(), mark.answer(), NodeChooser.Freedom.NONE);
        Run model = mark.mistakes().stream()
                .findFirst()
                .map(likeliest -> marker.searchBy(likeliest.settings(), marker.space()))
                .orElse(mark.key());
        return isTwoSided(model) ? model : marker.follow(model, NodeChooser.Freedom.ANY, false, marker.shortBudget());
    }

    private Mark mark() {
        scene.puzzle().missingEnd().ifPresent(end -> {
            throw new InputException(
                    "The problem has no " + end + ", so there is no search to mark an answer against.");
        });
        if (!scene.puzzle().isSearched()) {
            throw new InputException(
                    "This problem is not solved by taking states from a frontier, so there is no order to mark.");
        }
        Run usual = scene.puzzle().solve(scene.settings(), budget);
        if (usual.phases().isEmpty() || !usual.phases().stream().allMatch(phase -> phase.has(RunTrait.OWN_EFFORT))) {
            throw new InputException(
                    ("There is no order of states to mark an answer against. " + usual.note()).strip());
        }
        if (allowed != NodeChooser.Freedom.NONE && isTwoSided(usual)) {
            throw new InputException("A search from both ends can be marked only by its own tie rule.");
        }
        Run key = allowed == NodeChooser.Freedom.NONE || budget.isStopped()
                ? usual
                : follow(usual, allowed, false, budget);
        if (!hasEnded(key)) {
            throw new LimitException("There is no whole right answer to mark against. " + usual.note());
        }
        List<String> taken = key.takenNames();
        if (isWhole(taken, endsAtGoal(key))) {
            return new Mark(scene, answer, key, true, taken.size(), List.of());
        }
        return new Mark(scene, answer, key, false, answer.agreement(taken), mistakes(List.of(usual, key)));
    }

    private List<MistakenSearch> mistakes(List<Run> rightRuns) {
        StateSpace space = space();
        Map<Mistake, MistakenSearch> found = new EnumMap<>(Mistake.class);
        for (MistakenSearch search : MistakenSearch.on(scene)) {
            if (!found.containsKey(search.mistake())
                    && (search.habit() == MistakenSearch.Habit.WRITES_PATH
                            ? rightRuns.stream().anyMatch(this::isPathOf)
                            : isGivenBy(search, space))) {
                found.put(search.mistake(), search);
            }
        }
        if (budget.reached().equals(Optional.of(Budget.Limit.TIME))) {
            throw new LimitException(budget.explanation());
        }
        return List.copyOf(found.values());
    }

    private boolean isGivenBy(MistakenSearch search, StateSpace space) {
        Run run = searchBy(search.settings(), space);
        NodeChooser.Freedom freedom = Collections.max(List.of(search.freedom(), allowed));
        boolean forgetsRoute = search.habit() == MistakenSearch.Habit.FORGETS_ROUTE;
        if ((freedom != NodeChooser.Freedom.NONE || forgetsRoute)
                && !run.phases().isEmpty()
                && !isTwoSided(run)) {
            run = follow(run, freedom, forgetsRoute, shortBudget());
        }
        return hasEnded(run) && run.taken().length <= answer.size() + 1 && isWhole(run.takenNames(), endsAtGoal(run));
    }

    private Run searchBy(Settings settings, StateSpace space) {
        return settings.algorithm() instanceof ClassicAlgorithm classic
                ? classic.run(space.problem(), space::heuristic, settings, shortBudget())
                : scene.puzzle().solve(settings, shortBudget());
    }

    private StateSpace space() {
        return scene.puzzle().space(scene.settings().heuristic(), budget);
    }

    /** Runs each phase again, taking the answer's states wherever the freedom allows. */
    private Run follow(Run model, NodeChooser.Freedom freedom, boolean forgetsRoute, Budget within) {
        List<Phase> phases = new ArrayList<>();
        int done = 0;
        for (Phase phase : model.phases()) {
            Phase followed = GuidedFrontier.follow(
                    phase, new NodeChooser(freedom, forgetsRoute, wish(phase.problem(), done, freedom)), within);
            phases.add(followed);
            done += followed.taken().length;
            if (followed.status() == Status.LIMIT) {
                break;
            }
        }
        Phase last = phases.get(phases.size() - 1);
        return new Run(phases, last.status(), last.plan().orElse(null), false, 0, "");
    }

    /**
     * Wants the states of the answer, in order. An answer may leave out the goal, so a goal is wanted after its end,
     * except under {@link NodeChooser.Freedom#ANY}.
     */
    private NodeChooser.Wish wish(Problem problem, int done, NodeChooser.Freedom freedom) {
        Map<Integer, String> spellings = new HashMap<>();
        return (taken, state) -> done + taken < answer.size()
                ? answer.names()
                        .get(done + taken)
                        .equals(spellings.computeIfAbsent(
                                state, key -> WrittenAnswer.spelling(answer.puzzle(), problem.stateName(key))))
                : done + taken == answer.size() && freedom != NodeChooser.Freedom.ANY && problem.isGoal(state);
    }

    private Budget shortBudget() {
        return budget.part(1, (answer.size() + 2L) * MOST_NODES_A_STEP);
    }

    private boolean isPathOf(Run run) {
        Plan plan = run.plan();
        return plan != null && isWhole(plan.stateNames(), true);
    }

    private boolean isWhole(List<String> states, boolean endsAtGoal) {
        int missing = states.size() - answer.size();
        return answer.agreement(states) == answer.size() && (missing == 0 || (missing == 1 && endsAtGoal));
    }

    private static boolean endsAtGoal(Run run) {
        return run.lastPhase().ends().size() == 1;
    }

    /** A beam or a depth limit may end a search with no verdict, and its order is whole all the same. */
    private static boolean hasEnded(Run run) {
        if (run.phases().isEmpty() || run.status() != Status.LIMIT) {
            return !run.phases().isEmpty();
        }
        Cursor cursor = new Cursor(run.lastPhase().trace());
        cursor.seek(cursor.trace().stepCount());
        return cursor.frontierSize() == 0;
    }

    private static boolean isTwoSided(Run run) {
        return run.phases().stream().anyMatch(phase -> phase.trace().isTwoSided());
    }
}
