package searchlight.view.export.lesson;

import searchlight.controller.lesson.SolvedScene;
import searchlight.controller.solve.Solution;
import searchlight.model.run.Budget;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Palette;
import searchlight.view.export.surface.Typeface;

/** One scene's part in a {@link LessonExport}. It serves one thread at a time. */
record SceneExport(LessonExport whole, int index, Typeface typeface) {
    SolvedScene solve() {
        advance(0);
        SolvedScene solved = SolvedScene.of(whole.scenes().get(index), this::solve);
        advance(0);
        return solved;
    }

    private Solution solve(Scene scene) {
        Solution solution = Solution.of(scene, Solution.pending(scene), () -> budget(scene), interim -> {});
        if (solution.run() == null) {
            notice(Solution.missingEnd(scene)
                    .map(end -> "has no " + end + ", so it is drawn with no search.")
                    .orElse("has no search. " + solution.refusal()));
        }
        return solution;
    }

    Budget budget(Scene scene) {
        return whole.budget(scene.settings().seconds());
    }

    int sceneCount() {
        return whole.scenes().size();
    }

    Palette palette() {
        return whole.palette();
    }

    /** {@code predicate} ends a sentence about the scene. */
    void notice(String predicate) {
        whole.notice(index, (sceneCount() > 1 ? "Scene " + (index + 1) : "The scene") + " " + predicate);
    }

    /** Reports progress through the scene, and is where a cancelled export stops. */
    void advance(double share) {
        whole.advance(Math.max(whole.share(), (index + share) / sceneCount()));
    }
}
