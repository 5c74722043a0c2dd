package searchlight.controller.inspect;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import searchlight.controller.Workbench;
import searchlight.controller.document.Document;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.model.check.BadStartHunt;
import searchlight.model.check.HeuristicOnPuzzle;
import searchlight.model.check.HeuristicSurvey;
import searchlight.model.check.HeuristicVerdict;
import searchlight.model.option.InputException;
import searchlight.model.problem.Heuristic;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.Budget;
import searchlight.model.scene.Display;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;

/** The heuristic lab: a formula that applies as it is typed, the verdict on the scene's heuristic, and the hunt for a bad start. */
public final class HeuristicLab {
    private final Workbench workbench;
    private final Document document;
    private final BackgroundRunner checking;
    private final BackgroundRunner hunting;
    private String draft = "";
    private String draftFor = "";
    private @Nullable InputException mistake;
    private @Nullable Scene lastTyped;
    private @Nullable HeuristicOnPuzzle subject;
    private double secondsAllowed;
    private @Nullable HeuristicVerdict verdict;
    private String refusal = "";
    private @Nullable Scene huntedIn;
    private String finding = "";

    public HeuristicLab(Workbench workbench, Executor worker, Executor windowThread) {
        this.workbench = workbench;
        document = workbench.document();
        checking = new BackgroundRunner(worker, windowThread, 2);
        hunting = new BackgroundRunner(worker, windowThread, 2);
        document.edited().listen(this::follow);
        document.replaced().listen(() -> {
            draftFor = "";
            verdict = null;
            subject = null;
            checking.drop();
            follow();
        });
        follow();
    }

    /** What the formula field holds, which may be a mistake that was not applied. */
    public String draft() {
        return draft;
    }

    public Optional<InputException> mistake() {
        return Optional.ofNullable(mistake);
    }

    /**
     * Applies the text if it can be read, and shows the search that follows from it. No text means the default heuristic.
     * A burst of typing is one step to undo.
     *
     * @param display what the first keystroke does to the picture, such as showing h
     */
    public void type(String text, UnaryOperator<Display> display) {
        Scene scene = document.scene();
        draft = text;
        mistake = null;
        try {
            Scene typed = withInformedAlgorithm(scene)
                    .with(Setting.HEURISTIC.id(), text.isBlank() ? Heuristic.DEFAULT.id() : text);
            draftFor = typed.settings().heuristic();
            if (scene.equals(lastTyped)) {
                document.amend(typed);
                lastTyped = typed;
            } else if (!typed.equals(scene)) {
                document.edit(typed.withDisplay(display.apply(typed.display())));
                lastTyped = document.scene();
            }
            workbench.landAt(Timeline::searchEnd);
        } catch (InputException refused) {
            mistake = refused;
        }
        workbench.changed().fire();
    }

    /** Checks the scene's heuristic unless that is done or under way. Nothing is checked while nobody asks. */
    public void check() {
        Scene scene = document.scene();
        HeuristicOnPuzzle wanted = HeuristicOnPuzzle.of(scene.puzzle(), scene.settings());
        if (!wanted.equals(subject) || secondsAllowed != scene.settings().seconds()) {
            subject = wanted;
            secondsAllowed = scene.settings().seconds();
            checking.start(
                    job -> {
                        Budget budget = job.budget(secondsAllowed);
                        return HeuristicSurvey.of(wanted, budget).verdict(budget);
                    },
                    found -> checked(found, ""),
                    reason -> checked(null, reason));
        }
    }

    public boolean isChecking() {
        return checking.isBusy();
    }

    /** The latest verdict, which is an earlier heuristic's while {@link #isChecking}. */
    public Optional<HeuristicVerdict> verdict() {
        return Optional.ofNullable(verdict);
    }

    /** Why there is no verdict, as a sentence; empty if there is one. */
    public String refusal() {
        return refusal;
    }

    /** Looks for a start from which A* returns a longer path, and sets the scene up there. */
    public void findBadStart() {
        Scene scene = document.scene();
        huntedIn = scene;
        finding = "";
        hunting.start(
                job -> BadStartHunt.find(
                        scene.puzzle(),
                        scene.settings(),
                        job.budget(scene.settings().seconds())),
                found -> {
                    if (found.puzzle() != null) {
                        setUp(found.puzzle());
                    }
                    report(found.sentence());
                },
                this::report);
        workbench.changed().fire();
    }

    public boolean isHunting() {
        return hunting.isBusy();
    }

    public void stopHunting() {
        hunting.stop();
    }

    /** How the hunt for a bad start ended, until the scene is changed. */
    public String finding() {
        return finding;
    }

    /** Drops all work in hand. */
    public void close() {
        checking.drop();
        hunting.drop();
    }

    /** The scene under an algorithm that uses its heuristic. */
    private static Scene withInformedAlgorithm(Scene scene) {
        Scene searching = scene.asSearch();
        return scene.settings().algorithm().uses(Setting.HEURISTIC) ? searching : withAstar(searching);
    }

    private static Scene withAstar(Scene scene) {
        return scene.with(Setting.ALGORITHM, ClassicAlgorithm.ASTAR);
    }

    private void setUp(Puzzle fromBadStart) {
        Scene scene = withAstar(withInformedAlgorithm(document.scene()));
        huntedIn = scene.withPuzzle(fromBadStart)
                .withDisplay(scene.display().with(Layer.PATH, true).with(Layer.CHEAPEST, true));
        document.edit(huntedIn);
        workbench.landAt(Timeline::searchEnd);
    }

    private void report(String sentence) {
        finding = sentence;
        workbench.changed().fire();
    }

    private void checked(@Nullable HeuristicVerdict found, String reason) {
        verdict = found;
        refusal = reason;
        workbench.changed().fire();
    }

    /** Forgets any draft, verdict or finding that the scene has made out of date. */
    private void follow() {
        Scene scene = document.scene();
        String heuristic = scene.settings().heuristic();
        if (!heuristic.equals(draftFor)) {
            draftFor = heuristic;
            draft = scene.puzzle().isFormula(heuristic) ? heuristic : "";
            mistake = null;
        }
        if (huntedIn != null && !huntedIn.asksTheSameAs(scene)) {
            huntedIn = null;
            hunting.drop();
            finding = "";
        }
    }
}
