package searchlight.controller.marking;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import searchlight.controller.Workbench;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.model.answer.Candidate;
import searchlight.model.answer.CandidateRun;
import searchlight.model.answer.KeyMatcher;
import searchlight.model.answer.KeyMatches;
import searchlight.model.answer.WrittenAnswer;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.puzzle.SuccessorOrder;
import searchlight.model.scene.Scene;

/** Keeps the matches of a typed key in step with the problem on show. Applying one of them leaves the list as it is. */
public final class KeyMatching {
    private final Workbench workbench;
    private final BackgroundRunner runner;
    private String key = "";
    private @Nullable Scene asked;
    private @Nullable KeyMatches found;
    private String refusal = "";

    public KeyMatching(Workbench workbench, Executor worker, Executor windowThread) {
        this.workbench = workbench;
        runner = new BackgroundRunner(worker, windowThread, 2);
    }

    public void setKey(String text) {
        if (!text.strip().equals(key)) {
            key = text.strip();
            asked = null;
            update();
        }
    }

    /** Matches again if the key or the problem has changed. */
    public void update() {
        Scene scene = workbench.document().scene().asSearch();
        if (asked != null && isOneProblem(asked, scene)) {
            return;
        }
        asked = scene;
        runner.drop();
        show(null, "");
        String text = key;
        if (!text.isEmpty()) {
            runner.start(
                    job -> KeyMatcher.match(
                            scene,
                            WrittenAnswer.read(text, scene.puzzle()),
                            Set.of(),
                            job.budget(scene.settings().seconds())),
                    matches -> show(matches, ""),
                    reason -> show(null, reason));
        }
    }

    private static boolean isOneProblem(Scene one, Scene other) {
        return one.settings().heuristic().equals(other.settings().heuristic())
                && one.puzzle().asksTheSameAs(SuccessorOrder.copy(one.puzzle(), other.puzzle()));
    }

    private void show(@Nullable KeyMatches matches, String reason) {
        found = matches;
        refusal = reason;
        workbench.changed().fire();
    }

    public boolean isBusy() {
        return runner.isBusy();
    }

    public Optional<KeyMatches> found() {
        return Optional.ofNullable(found);
    }

    /** Why the key could not be matched, as a sentence; otherwise empty. */
    public String refusal() {
        return refusal;
    }

    public boolean isInUse(Candidate candidate) {
        return workbench.document().scene().asksTheSameAs(candidate.scene());
    }

    /** One step to undo. The search is shown at its end. */
    public void apply(Candidate candidate) {
        Scene scene = workbench.document().scene();
        workbench
                .document()
                .edit(scene.asSearch()
                        .withPuzzle(withEndsOfKey(
                                SuccessorOrder.copy(candidate.scene().puzzle(), scene.puzzle()), candidate))
                        .withSettings(candidate.scene().settings()));
        workbench.landAt(Timeline::searchEnd);
    }

    /** A search cannot be shown without its ends, so a traversal is shown as a search for its last state. */
    private Puzzle withEndsOfKey(Puzzle puzzle, Candidate candidate) {
        if (found == null || !(puzzle instanceof RoutePuzzle map)) {
            return puzzle;
        }
        List<String> names = found.key().names();
        return map.withEnds(
                candidate.scene().puzzle().places().starts(),
                found.isTraversal() ? List.of(map.parsePlace(names.get(names.size() - 1))) : map.goals());
    }

    /** Applies a run that does not fit, and stands just before the step at which it parts from the key. */
    public void showParting(CandidateRun trial) {
        apply(trial.candidate());
        AnswerStep stage = AnswerStep.of(trial.run(), trial.agreed());
        workbench.landAt(
                timeline -> timeline.position(stage.phaseIndex(), stage.cursor().step()));
    }

    public void close() {
        runner.drop();
    }
}
