package searchlight.model.exercise;

import java.util.List;
import java.util.Random;
import java.util.Set;
import searchlight.model.option.InputException;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Successors;
import searchlight.model.run.Run;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

/** Another problem to practise on: of the same kind, under the same settings, and small enough to search by hand. */
public final class FreshProblem {
    private static final int TRIES = 300;
    private static final int FEWEST_STEPS = 4;
    private static final int MOST_STEPS = 12;
    private static final int LAST_MOVES = 2;
    private static final int LONGEST_WALK = 6;

    private FreshProblem() {}

    /**
     * It is invented where problems of its kind can be. Otherwise it is the same world from another start.
     *
     * @throws InputException if none can be found, with the reason
     */
    public static Scene like(Scene scene, Run run, long seed) {
        Scene model = Scene.of(scene.puzzle()).withSettings(scene.settings());
        Scene fresh =
                ExerciseKind.of(scene).isPresent() ? invented(model, seed) : restarted(model, run, new Random(seed));
        return fresh.withDisplay(scene.display()).with(Scene.TASK, scene.task().id());
    }

    /** A scene for each of the request's variants. They take the parts in turn, so each is a new problem. */
    public static Lesson series(ExerciseRequest request, String title) {
        return new Lesson(
                title,
                VariantGenerator.generate(request, made -> {}).stream()
                        .map(variant -> variant.parts()
                                .get((variant.number() - 1) % variant.parts().size())
                                .scene())
                        .toList());
    }

    private static Scene invented(Scene model, long seed) {
        ExerciseRequest request = new ExerciseRequest(
                model, 1, Seed.of(seed), List.of(model.settings().algorithm()), Set.of());
        return VariantGenerator.generate(request, made -> {})
                .get(0)
                .parts()
                .get(0)
                .scene();
    }

    /** Walks at random from near the end of the plan, so that a goal is never far. */
    private static Scene restarted(Scene model, Run run, Random random) {
        Plan plan = run.plan();
        for (int tries = 0; plan != null && tries < TRIES; tries++) {
            int state = plan.state(Math.max(0, plan.length() - random.nextInt(LAST_MOVES + tries / LONGEST_WALK)));
            for (int moves = 1 + random.nextInt(LONGEST_WALK); moves > 0; moves--) {
                Successors next = plan.problem().successors(state);
                state = next.size() == 0 ? state : next.state(random.nextInt(next.size()));
            }
            Scene candidate = model.withPuzzle(model.puzzle().startingFrom(plan.problem(), state));
            Run solved = ExercisePart.of(candidate).run();
            int steps = solved.taken().length;
            if (solved.plan() != null && steps >= FEWEST_STEPS && steps <= MOST_STEPS && !candidate.equals(model)) {
                return candidate;
            }
        }
        throw new InputException("No other start was found from which this search reaches the goal in " + FEWEST_STEPS
                + " to " + MOST_STEPS + " steps. Try another algorithm or problem.");
    }
}
