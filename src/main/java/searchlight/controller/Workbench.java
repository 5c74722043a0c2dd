package searchlight.controller;

import static java.util.Objects.requireNonNullElse;

import java.lang.ref.SoftReference;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import searchlight.controller.document.Document;
import searchlight.controller.edit.Editor;
import searchlight.controller.edit.Focus;
import searchlight.controller.edit.Selection;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Playback;
import searchlight.controller.playback.Prompt;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.solve.Solution;
import searchlight.controller.solve.Solver;
import searchlight.controller.step.FineStep;
import searchlight.controller.step.Moment;
import searchlight.controller.support.Signal;
import searchlight.model.scene.Display;
import searchlight.model.scene.Scene;
import searchlight.model.trace.Trace;

/**
 * What the views talk to. It keeps the solution in step with the document and the playback in step with the solution,
 * and gives views the frame to draw. It runs on one thread, is given its executors, and is told the time.
 */
public final class Workbench {
    /** An edit keeps the old picture this long while its answer comes, so that dragging does not flicker. */
    private static final double PATIENCE_SECONDS = 0.12;

    private static final double SLOW_SECONDS = 0.5;

    /** After an edit the new answer is shown at once, and the next step begins its search. */
    private static final ToIntFunction<Timeline> PREVIEW = Timeline::searchEnd;

    /** Who has the clicks, the keys and the playback. */
    private sealed interface Control {}

    /** The editor and the scene's own solution. */
    private record Ordinary() implements Control {}

    private record InMode(Mode mode) implements Control {}

    /** @param own the scene's own solution, kept for when the driver ends */
    private record Driven(PlaybackDriver driver, Solution own) implements Control {}

    private final Signal changed = new Signal();
    private final Document document;
    private final Solver solver;
    private final Playback playback = new Playback();
    private final Selection selection = new Selection();
    private final Editor editor;
    private Control control = new Ordinary();
    private Timeline timeline;
    private ToIntFunction<Timeline> landing = Timeline::searchEnd;
    private double secondsWaited;
    private int phaseShown;
    private int scenesShown;
    private Prompt remark = Prompt.NONE;

    /** {@code windowThread} runs on the thread that calls this class, and delivers what {@code worker} finds. */
    public Workbench(Document document, Executor worker, Executor windowThread) {
        this.document = document;
        solver = new Solver(document.scene(), new BackgroundRunner(worker, windowThread, 1), this::solutionChanged);
        editor = new Editor(document, selection);
        timeline = new Timeline(solver.solution());
        document.keepPlaceWith(this::keepPlace);
        document.replaced().listen(this::sceneReplaced);
        document.edited().listen(this::sceneEdited);
        playback.changed().listen(() -> remark(""));
        selection.changed().listen(changed::fire);
        editor.changed().listen(changed::fire);
        sceneReplaced();
    }

    /** Fires whenever the frame, or anything else that views show, may differ. */
    public Signal changed() {
        return changed;
    }

    public Document document() {
        return document;
    }

    public Playback playback() {
        return playback;
    }

    public Selection selection() {
        return selection;
    }

    public Editor editor() {
        return editor;
    }

    public Solver solver() {
        return solver;
    }

    public Timeline timeline() {
        return timeline;
    }

    public Solution solution() {
        return solver.solution();
    }

    /** Goes up each time another scene comes on show, but not when one is edited. */
    public int scenesShown() {
        return scenesShown;
    }

    public Frame frame() {
        Frame frame = timeline.frame(solution(), playback.shownPosition(), playback.partsLeft());
        int phase = frame.moment() == null ? 0 : frame.moment().phaseIndex();
        if (phase != phaseShown) {
            phaseShown = phase;
            selection.forgetNodes();
        }
        Frame focused = frame.withFocus(
                selection.hovered().equals(Focus.NONE) ? successorOnTrial(frame) : selection.hovered(),
                selection.selected());
        return control instanceof InMode active ? active.mode().adjust(focused) : focused.withPrompt(remark);
    }

    /** Says this in place of the step's sentence, until the playback moves. */
    public void remark(String sentence) {
        remark = new Prompt(sentence, false);
        changed.fire();
    }

    /** The successor that the fine step on show is trying, so that views can highlight it. */
    private static Focus successorOnTrial(Frame frame) {
        Moment moment = frame.moment();
        if (moment == null || !(moment.part() instanceof FineStep.Try part)) {
            return Focus.NONE;
        }
        int[] places = moment.phase().problem().places(part.attempt().state());
        int node = part.attempt().standing();
        return node == Trace.NONE && places.length == 1 ? Focus.onPlace(places[0]) : Focus.onNode(node);
    }

    /** Changes one of the scene's options, or throws an {@link InputException} and changes nothing. */
    public void set(String key, String text) {
        document.edit(document.scene().with(key, text));
    }

    /** Changes how the scene is drawn, which is not a step to undo. */
    public void redraw(UnaryOperator<Display> change) {
        document.amend(
                document.scene().withDisplay(change.apply(document.scene().display())));
    }

    /** A click on a place, for the mode if there is one and otherwise for the editor's tool. */
    public void click(int place, boolean adding) {
        if (!(control instanceof InMode active && active.mode().clicked(place))) {
            editor.click(place, adding);
        }
    }

    public Optional<Mode> mode() {
        return control instanceof InMode active ? Optional.of(active.mode()) : Optional.empty();
    }

    public void enter(Mode next) {
        endDriver();
        leaveMode();
        control = new InMode(next);
        playback.pause();
        next.began();
    }

    /** Returns what brings back the step, the selection and any mode, once this scene is on show again. */
    private Runnable keepPlace() {
        Runnable resumeMode = suspendMode();
        // A large run gives way if another needs the memory, and is then searched again.
        SoftReference<Solution> solution = new SoftReference<>(solver.isBusy() ? null : solution());
        int position = playback.position();
        Focus selected = selection.selected();
        return () -> {
            if (driver().isEmpty()) {
                resume(requireNonNullElse(solution.get(), Solution.pending(document.scene())), any -> position);
            }
            selection.select(selected);
            resumeMode.run();
        };
    }

    /** Leaves any mode, and returns what takes it up again where it was. */
    private Runnable suspendMode() {
        if (!(control instanceof InMode active)) {
            return () -> {};
        }
        Solution shown = solution();
        int position = playback.position();
        leaveMode();
        return () -> {
            if (shown.scene().asksTheSameAs(document.scene())) {
                show(shown, any -> position);
                enter(active.mode());
            }
        };
    }

    public void leaveMode() {
        if (control instanceof InMode left) {
            control = new Ordinary();
            left.mode().ended();
            changed.fire();
        }
    }

    public Optional<PlaybackDriver> driver() {
        return control instanceof Driven driven ? Optional.of(driven.driver()) : Optional.empty();
    }

    /** Hands the playback over, until {@link #endDriver}, a mode, or another scene. */
    public void handTo(PlaybackDriver next) {
        endDriver();
        leaveMode();
        Solution idle = Solution.pending(document.scene());
        Solution own = solver.isBusy() ? idle : solution();
        solver.adopt(idle);
        control = new Driven(next, own);
    }

    public void endDriver() {
        if (control instanceof Driven driven) {
            dismissDriver();
            resume(driven.own(), PREVIEW);
        }
    }

    private void dismissDriver() {
        if (control instanceof Driven driven) {
            control = new Ordinary();
            driven.driver().ended();
        }
    }

    /** Goes back to a solution that was set aside, or solves afresh if it no longer answers the scene. */
    public void resume(Solution earlier, ToIntFunction<Timeline> position) {
        if (!earlier.isPending() && earlier.serves(document.scene())) {
            show(earlier, position);
        } else {
            landing = position;
            secondsWaited = 0;
            solver.begin(document.scene());
        }
    }

    /** Puts another solution of the same scene on show, such as a plan that the user typed, until the next edit. */
    public void show(Solution other, ToIntFunction<Timeline> position) {
        dismissDriver();
        landing = position;
        solver.adopt(other.withScene(document.scene()));
    }

    /** Goes to a position on the timeline, now or as soon as the answer being worked out arrives. */
    public void landAt(ToIntFunction<Timeline> position) {
        landing = position;
        if (!solver.isBusy()) {
            playback.seek(position.applyAsInt(timeline));
        }
    }

    public boolean isSearching() {
        return driver().map(PlaybackDriver::isBusy).orElseGet(solver::isBusy);
    }

    /** Ends the search early, and shows what it has found. */
    public void stopSearching() {
        solver.stop();
        driver().ifPresent(PlaybackDriver::stop);
    }

    /** Whether the search has gone on long enough to show its progress. */
    public boolean isSlow() {
        return isSearching() && secondsWaited >= SLOW_SECONDS;
    }

    /** Whether {@link #advance} has anything to do. */
    public boolean isActive() {
        return isSearching() || playback.isMoving();
    }

    /** Lets this much time pass. */
    public void advance(double seconds) {
        playback.advance(seconds);
        secondsWaited = isSearching() ? secondsWaited + seconds : 0;
        if (secondsWaited >= PATIENCE_SECONDS) {
            driver().ifPresentOrElse(PlaybackDriver::dropStale, solver::dropStale);
        }
    }

    private void sceneReplaced() {
        scenesShown++;
        dismissDriver();
        leaveMode();
        selection.clear();
        Scene scene = document.scene();
        resume(Solution.pending(scene), loaded -> loaded.positionOf(scene));
    }

    private void sceneEdited() {
        Scene scene = document.scene();
        if (control instanceof Driven driven) {
            solver.adopt(Solution.pending(scene));
            driven.driver().sceneEdited();
        } else {
            Scene asked = solver.asked();
            if (!scene.asksTheSameAs(asked)) {
                leaveMode();
                // A change of settings before the first step leaves the search ready to be stepped.
                boolean unstarted = playback.position() == 0
                        && playback.end() > 0
                        && scene.puzzle().equals(asked.puzzle());
                landing = unstarted ? any -> 0 : PREVIEW;
            }
            if (!solver.isBusy()) {
                secondsWaited = 0;
            }
            solver.ask(scene);
        }
        changed.fire();
    }

    private void solutionChanged(boolean newRun) {
        if (newRun && !(control instanceof Driven)) {
            timeline = new Timeline(solution());
            selection.forgetNodes();
            playback.setParts(timeline::partsAt);
            playback.load(
                    timeline.searchEnd(), timeline.end(), solution().isPending() ? 0 : landing.applyAsInt(timeline));
            if (landing.equals(PREVIEW)) {
                playback.preview();
            }
        }
        changed.fire();
    }
}
