package searchlight.model.output;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.LimitException;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.TokenAlgorithm;

/** How good a route must be: as cheap as the scene's algorithm promises. */
final class RouteStandard {
    private final Scene scene;
    /** By the scene's own settings. */
    private final Run own;

    /** The same run if it proves its plan the cheapest. Otherwise one by the default settings, which usually does. */
    private final Run reference;

    RouteStandard(Scene scene) {
        this.scene = scene;
        own = scene.puzzle().solve(scene.settings());
        reference = own.optimal() || scene.settings().equals(Settings.defaultsFor(scene.puzzle()))
                ? own
                : scene.puzzle().solve(Settings.defaultsFor(scene.puzzle()));
    }

    /** The cheapest route that is known, or null where there is none. */
    @Nullable
    Plan best() {
        if (reference.plan() == null && reference.status() == Status.LIMIT) {
            throw new LimitException("There is no right answer to judge by. " + reference.note());
        }
        return reference.optimal() || reference.plan() == null
                ? reference.plan()
                : scene.puzzle().cheapestPlan(scene.settings().newBudget()).orElse(reference.plan());
    }

    /** A beam or a depth limit may rightly give up though there is a route. */
    boolean allowsNoRoute() {
        return best() == null
                || (own.plan() == null
                        && (scene.settings().uses(Setting.WIDTH)
                                || scene.settings().uses(Setting.DEPTH)));
    }

    /** How a route that reaches the goal falls short, as a sentence; or nothing. */
    Optional<String> shortfall(Plan plan) {
        Plan best = best();
        Algorithm algorithm = scene.settings().algorithm();
        if (best == null || plan.cost() <= best.cost()) {
            return isBreadthFirst() ? moreMovesThan(plan, own.plan()) : Optional.empty();
        }
        if (own.optimal() || algorithm == TokenAlgorithm.AUTO) {
            return isCounted(plan)
                    ? moreMovesThan(plan, best)
                    : Optional.of("It reaches the goal at a cost of " + Cost.text(plan.cost())
                            + ", but the cheapest way costs " + Cost.text(best.cost()) + ".");
        }
        double weight = scene.settings().weight();
        if (algorithm == ClassicAlgorithm.WEIGHTED_ASTAR
                && reference.optimal()
                && scene.settings().heuristic().equals(Heuristic.DEFAULT.id())
                && (double) plan.cost() > Math.max(1, weight) * (double) best.cost()) {
            return Optional.of("It costs " + Cost.text(plan.cost()) + ", which is more than " + Numbers.plain(weight)
                    + " times the cheapest, " + Cost.text(best.cost()) + ".");
        }
        return isBreadthFirst() ? moreMovesThan(plan, own.plan()) : Optional.empty();
    }

    private boolean isBreadthFirst() {
        return scene.settings().algorithm() == ClassicAlgorithm.BFS;
    }

    private static Optional<String> moreMovesThan(Plan plan, @Nullable Plan shortest) {
        return Optional.ofNullable(shortest)
                .filter(other -> other.length() < plan.length())
                .map(other -> "It reaches the goal in " + Words.count(plan.length(), "move") + ", but "
                        + Words.number(other.length()) + (other.length() == 1 ? " is" : " are") + " enough.");
    }

    /** Why a route with no shortfall is right. */
    String whyRight(Plan plan) {
        Plan best = best();
        String right = "Right: it reaches the goal in " + Words.count(plan.length(), "move")
                + (isCounted(plan) ? "" : ", at a cost of " + Cost.text(plan.cost())) + ".";
        return best == null || plan.cost() <= best.cost()
                ? right
                : right + " A way that costs " + Cost.text(best.cost()) + " exists, but "
                        + Words.uncapitalised(scene.settings().algorithm().label())
                        + " does not promise the cheapest here.";
    }

    private static boolean isCounted(Plan plan) {
        return plan.problem().hasEqualCosts() && plan.cost() == Cost.of(plan.length());
    }
}
