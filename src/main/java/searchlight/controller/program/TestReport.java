package searchlight.controller.program;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Words;
import searchlight.model.output.Judgement;
import searchlight.model.output.ShownAnswer;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Script;
import searchlight.model.scene.Task;
import searchlight.model.trial.Trials;

/**
 * How a test came out, in words.
 *
 * @param tried how many problems, up to the first failure
 * @param failure the smallest that was found; null for a pass
 */
public record TestReport(
        String name, Trials trials, int tried, @Nullable Failure failure) {
    /** As in "compute_value is wrong on this 2×2 map, with the goal at (0,0)", with no full stop. */
    public String headline() {
        return failure == null
                ? name + " was right on " + (tried == 1 ? "the 1 problem" : "all " + Words.count(tried, "problem"))
                        + " tried"
                : name + " " + failure.kind().predicate() + " on this "
                        + trials.describe(failure.scene().puzzle());
    }

    /** What follows the headline. */
    public String detail() {
        if (failure == null) {
            return "That is good evidence, and not a proof.";
        }
        Judgement judgement = failure.judgement();
        return judgement == null ? failure.trouble() : judgement.explanation();
    }

    public String explanation() {
        return headline() + "." + (detail().contains("\n") ? "\n" : " ") + detail();
    }

    /** For beside the failure's scene, which says the rest. */
    public String summary() {
        return failure == null
                ? explanation()
                : "it failed on problem " + Words.number(tried) + ". This is the smallest failure that was found.";
    }

    /** The problem that it failed on, with its answer. It says nothing of how the program is run. */
    public Optional<Scene> scene() {
        return Optional.ofNullable(failure).map(failed -> {
            Scene scene = Scene.of(trials.arranged(failed.scene().puzzle()));
            Judgement judgement = failed.judgement();
            String notes = headline() + ".\n\n" + (judgement == null ? failed.trouble() : judgement.diagnosis());
            return (scene.puzzle().missingEnd().isPresent() ? scene.with(Scene.TASK, Task.WAVEFRONT.id()) : scene)
                    .withText(name + " " + failed.kind().predicate(), notes.strip())
                    .withStep(Scene.END)
                    .withScript(Script.NONE.withOutput(
                            judgement == null
                                    ? ""
                                    : ShownAnswer.printed(judgement).text()));
        });
    }
}
