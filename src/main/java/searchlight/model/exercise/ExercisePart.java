package searchlight.model.exercise;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.Pruning;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;
import searchlight.model.strategy.Strategy;

/** One question of a variant, with its answer. */
public record ExercisePart(Scene scene, Run run) {
    /** Far more than can be searched by hand. The limit is not one of time, so that a seed gives one set everywhere. */
    private static final int MOST_NODES = 400;

    static ExercisePart of(Scene scene) {
        return new ExercisePart(scene, scene.puzzle().solve(scene.settings(), budget()));
    }

    static Budget budget() {
        return Budget.untimed().part(1, MOST_NODES);
    }

    public Algorithm algorithm() {
        return scene.settings().algorithm();
    }

    public List<String> path() {
        return plan().stateNames();
    }

    /** As in "order S A B G; path S B G; cost 7". */
    public String answersInWords() {
        return "order " + String.join(" ", run.takenNames()) + "; path " + String.join(" ", path()) + "; cost "
                + Cost.text(plan().cost());
    }

    public Plan plan() {
        return requireNonNull(run.plan());
    }

    /** Whether a student who followed this rule would give another answer. */
    boolean changesUnder(Pruning rule) {
        return !Arrays.equals(
                run.taken(), of(scene.with(Setting.PRUNING, rule)).run.taken());
    }

    public Strategy strategy() {
        return run.lastPhase().strategy();
    }
}
