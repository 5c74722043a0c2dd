package searchlight.controller.solve;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.model.check.HeuristicOnPuzzle;
import searchlight.model.check.HeuristicSurvey;
import searchlight.model.check.HeuristicVerdict;
import searchlight.model.option.InputException;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.LimitException;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Task;
import searchlight.model.scene.View;
import searchlight.model.search.ValueFill;
import searchlight.model.search.ValueTable;

/**
 * All that has been worked out about a scene, away from the window's thread.
 *
 * @param values null for a puzzle with no value table, and for a big one that does not show it
 * @param heuristic the chosen heuristic over places, whether or not the algorithm uses it
 * @param cheapest a cheapest plan, where the run's own is known to cost more
 * @param verdict the check of the heuristic, once its offenders have been asked for
 * @param stateValues where states are more than places, their values, once a heatmap or arrows have been asked for
 */
public record Solution(
        Scene scene,
        Answer answer,
        @Nullable ValueTable values,
        @Nullable Heuristic heuristic,
        @Nullable Plan cheapest,
        @Nullable HeuristicVerdict verdict,
        @Nullable ValueTable stateValues) {

    /** Up to this many places the value table is as quick as the search, so it is always at hand. */
    private static final int ALWAYS_VALUED = 20_000;

    private Solution(Scene scene, Answer answer) {
        this(scene, answer, null, null, null, null, null);
    }

    public static Solution pending(Scene scene) {
        return new Solution(scene, Answer.PENDING);
    }

    /** Solves the scene on this thread, within its own time limit. */
    public static Solution of(Scene scene) {
        return of(scene, pending(scene), () -> scene.settings().newBudget(), interim -> {});
    }

    /**
     * Solves the scene, keeping whatever of an earlier solution still holds.
     *
     * @param budgets gives the search and the value table a budget each, so a search that uses up its time leaves the heatmap
     */
    public static Solution of(Scene scene, Solution earlier, Supplier<Budget> budgets, Consumer<Solution> progress) {
        try {
            Run run = earlier.run() != null && earlier.scene.asksTheSameAs(scene)
                    ? earlier.run()
                    : search(
                            scene,
                            budgets.get(),
                            better -> progress.accept(pending(scene).withRun(better)));
            Solution solution = run != null
                    ? pending(scene).withRun(run)
                    : failed(
                            scene,
                            "Click a " + scene.puzzle().places().placeNoun() + " to place the "
                                    + missingEnd(scene).orElse("") + ".");
            if (scene.puzzle() instanceof RoutePuzzle puzzle && !puzzle.goals().isEmpty()) {
                solution = solution.analysed(puzzle, earlier, budgets.get());
            } else if (run != null && run.plan() != null && !run.optimal()) {
                solution = solution.comparedWithCheapest(run, run.plan(), budgets.get());
            }
            solution = showsValues(scene) ? solution.withStateValues(earlier, budgets.get()) : solution;
            return scene.display().shows(Layer.OFFENDERS) ? solution.checked(earlier, budgets.get()) : solution;
        } catch (InputException refusal) {
            return failed(scene, refusal.getMessage());
        }
    }

    public static Solution failed(Scene scene, String reason) {
        return new Solution(scene, new Answer.Refused(reason));
    }

    /** The end that the scene's task cannot do without. A value table needs no start. */
    public static Optional<String> missingEnd(Scene scene) {
        if (scene.task() == Task.SEARCH) {
            return scene.puzzle().missingEnd();
        }
        return scene.puzzle().places().goals().isEmpty() ? Optional.of("goal") : Optional.empty();
    }

    private static @Nullable Run search(Scene scene, Budget budget, Consumer<Run> progress) {
        if (missingEnd(scene).isPresent()) {
            return null;
        }
        Optional<ValueFill> fill = scene.task().fill();
        if (fill.isPresent() && scene.puzzle() instanceof RoutePuzzle puzzle) {
            return Run.of(List.of(fill.get().run(puzzle.problem(), budget)), false, budget);
        }
        return scene.puzzle().solve(scene.settings(), budget, progress);
    }

    /** With what a cheapest plan says of the run's own, where there is no value table to say it. */
    private Solution comparedWithCheapest(Run run, Plan plan, Budget budget) {
        return scene.puzzle()
                .cheapestPlan(budget)
                .map(best -> best.cost() < plan.cost()
                        ? new Solution(scene, answer, null, null, best, null, null)
                        : withRun(new Run(run.phases(), run.status(), plan, false, best.cost(), run.note())))
                .orElse(this);
    }

    private Solution analysed(RoutePuzzle puzzle, Solution earlier, Budget budget) {
        ValueTable table = earlier.valuesFor(puzzle);
        try {
            if (table == null && needsValues(scene)) {
                table = ValueTable.of(puzzle.problem(), budget);
            }
        } catch (LimitException limit) {
            return withNote(limit.getMessage());
        }
        Heuristic chosen;
        try {
            chosen = table != null && isExact(scene)
                    ? table.asHeuristic()
                    : puzzle.heuristic(scene.settings().heuristic(), budget);
        } catch (InputException | LimitException badFormula) {
            // A formula that cannot be worked out does not spoil the run of an algorithm that never uses it.
            return withValues(puzzle, table, null).withNote(String.valueOf(badFormula.getMessage()));
        }
        return withValues(puzzle, table, chosen);
    }

    private Solution withValues(RoutePuzzle puzzle, @Nullable ValueTable table, @Nullable Heuristic chosen) {
        Run run = run();
        if (run == null || table == null || puzzle.starts().isEmpty()) {
            return withEstimates(table, chosen);
        }
        int start = puzzle.starts().get(0);
        if (scene.task() != Task.SEARCH && run.status() == Status.FOUND) {
            Plan policy = table.planFrom(start).orElse(null);
            return withEstimates(table, chosen)
                    .withRun(new Run(run.phases(), Status.FOUND, policy, policy != null, 0, ""));
        }
        boolean dearer = run.plan() != null && run.plan().cost() > table.value(start);
        return new Solution(
                scene, answer, table, chosen, dearer ? table.planFrom(start).orElseThrow() : null, null, null);
    }

    private Solution withStateValues(Solution earlier, Budget budget) {
        try {
            ValueTable table =
                    earlier.stateValues != null && earlier.scene.puzzle().equals(scene.puzzle())
                            ? earlier.stateValues
                            : scene.puzzle().valuesOfStates(budget).orElse(null);
            return new Solution(scene, answer, values, heuristic, cheapest, verdict, table);
        } catch (LimitException limit) {
            return withNote(String.valueOf(limit.getMessage()));
        }
    }

    private static boolean showsValues(Scene scene) {
        return scene.display().shows(Layer.HEATMAP) || scene.display().shows(Layer.ARROWS);
    }

    private Solution checked(Solution earlier, Budget budget) {
        HeuristicOnPuzzle subject = HeuristicOnPuzzle.of(scene.puzzle(), scene.settings());
        try {
            HeuristicVerdict found =
                    earlier.verdict != null && earlier.verdict.subject().equals(subject)
                            ? earlier.verdict
                            : HeuristicSurvey.of(subject, budget).verdict(budget);
            return new Solution(scene, answer, values, heuristic, cheapest, found, stateValues);
        } catch (InputException | LimitException refusal) {
            return withNote(String.valueOf(refusal.getMessage()));
        }
    }

    /** With a sentence on what could not be worked out, said once. */
    private Solution withNote(String sentence) {
        Run run = run();
        return run == null || run.note().contains(sentence)
                ? this
                : new Solution(
                        scene,
                        new Answer.Searched(run.withNote(sentence)),
                        values,
                        heuristic,
                        cheapest,
                        verdict,
                        stateValues);
    }

    private @Nullable ValueTable valuesFor(RoutePuzzle puzzle) {
        boolean same = values != null && scene.puzzle().forHeuristicCheck().equals(puzzle.forHeuristicCheck());
        return same ? values : null;
    }

    private boolean needsValues(Scene wanted) {
        Run run = run();
        boolean unproved = run != null && run.plan() != null && !run.optimal();
        return wanted.puzzle().places().placeCount() <= ALWAYS_VALUED
                || unproved
                || wanted.task() != Task.SEARCH
                || isExact(wanted)
                || wanted.display().view() == View.VALUES_AND_POLICY
                || Stream.of(Layer.HEATMAP, Layer.ARROWS, Layer.OFFENDERS).anyMatch(wanted.display()::shows);
    }

    private static boolean isExact(Scene scene) {
        return scene.settings().heuristic().equals(Heuristic.EXACT_CHOICE.id());
    }

    /** Whether this holds everything that the other scene needs to be drawn. */
    public boolean serves(Scene other) {
        boolean checked = verdict != null
                || scene.display().shows(Layer.OFFENDERS)
                || !other.display().shows(Layer.OFFENDERS);
        boolean valued = stateValues != null
                || showsValues(scene)
                || !showsValues(other)
                || !scene.puzzle().hasValuesOfStates();
        return checked
                && valued
                && scene.asksTheSameAs(other)
                && (values != null || needsValues(scene) || !needsValues(other));
    }

    public Solution withScene(Scene other) {
        return new Solution(other, answer, values, heuristic, cheapest, verdict, stateValues);
    }

    /** What another search of the same map may still use. */
    public Solution valuesOnly() {
        return new Solution(scene, Answer.PENDING, values, null, null, verdict, null);
    }

    public Solution withRun(Run other) {
        return new Solution(scene, new Answer.Searched(other), values, heuristic, null, verdict, stateValues);
    }

    public Solution withEstimates(@Nullable ValueTable table, @Nullable Heuristic chosen) {
        return new Solution(scene, answer, table, chosen, null, verdict, stateValues);
    }

    public boolean isPending() {
        return answer instanceof Answer.Pending;
    }

    public @Nullable Run run() {
        return answer instanceof Answer.Searched searched ? searched.run() : null;
    }

    /** Why there will be no run, as a sentence; empty if there is one or it is on its way. */
    public String refusal() {
        return answer instanceof Answer.Refused refused ? refused.reason() : "";
    }

    public @Nullable Plan plan() {
        Run run = run();
        return run == null ? null : run.plan();
    }

    public List<Phase> phases() {
        Run run = run();
        return run == null ? List.of() : run.phases();
    }
}
