package searchlight.controller;

import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import searchlight.controller.document.Document;
import searchlight.controller.edit.Editor;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Playback;
import searchlight.controller.playback.Prompt;
import searchlight.controller.playback.Timeline;
import searchlight.controller.selection.Focus;
import searchlight.controller.selection.Selection;
import searchlight.controller.signal.Signal;
import searchlight.controller.solve.Solution;
import searchlight.controller.solve.Solver;
import searchlight.controller.step.FineStep;
import searchlight.controller.step.Moment;
import searchlight.model.scene.Display;
import searchlight.model.scene.Scene;
import searchlight.model.trace.Trace;

/**
 * The controller's front door. It keeps the solution in step with the document and the playback in step with the
 * solution, and gives views the frame to draw. It runs on one thread, is given its executors, and is told the time.
 */
public final class Workbench {
    /** An edit keeps the old picture this long while its answer comes, so that dragging does not flicker. */
    private static final double PATIENCE_SECONDS = 0.12;

    private static final double SLOW_SECONDS = 0.5;

    private final Signal changed = new Signal();
    private final Document document;
    private final Solver solver;
    private final Playback playback = new Playback();
    private final Selection selection = new Selection();
    private final Editor editor;
    private Scene asked;
    private Solution solution;
    private Timeline timeline;
    private ToIntFunction<Timeline> landing = Timeline::searchEnd;
    private double secondsWaited;
    private int phaseShown;
    private int scenesShown;
    private Prompt remark = Prompt.NONE;
    private @Nullable Mode mode;
    private @Nullable PlaybackDriver takeover;
    /** The scene's own answer, set aside during a takeover. */
    private @Nullable Solution setAside;

    public Workbench(Document document, Solver solver) {
        this.document = document;
        this.solver = solver;
        editor = new Editor(document, selection);
        asked = document.scene();
        solution = Solution.pending(asked);
        timeline = new Timeline(solution);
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
        return solution;
    }

    /** Goes up each time another scene comes on show, but not when one is edited. */
    public int scenesShown() {
        return scenesShown;
    }

    public Frame frame() {
        Frame frame = timeline.frame(solution, playback.shownPosition(), playback.partsLeft());
        int phase = frame.moment() == null ? 0 : frame.moment().phaseIndex();
        if (phase != phaseShown) {
            phaseShown = phase;
            selection.forgetNodes();
        }
        Frame focused = frame.withFocus(
                selection.hovered().equals(Focus.NONE) ? successorOnTrial(frame) : selection.hovered(),
                selection.selected());
        return mode == null ? focused.withPrompt(remark) : mode.adjust(focused);
    }

    /** Says this in place of the step's sentence, until the playback moves. */
    public void remark(String sentence) {
        remark = new Prompt(sentence, false);
        changed.fire();
    }

    /** A fine step points at the successor that it is about. */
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
        if (mode == null || !mode.clicked(place)) {
            editor.click(place, adding);
        }
    }

    public Optional<Mode> mode() {
        return Optional.ofNullable(mode);
    }

    public void enter(Mode next) {
        endTakeover();
        leaveMode();
        mode = next;
        playback.pause();
    }

    public void leaveMode() {
        Mode left = mode;
        if (left != null) {
            mode = null;
            left.ended();
            changed.fire();
        }
    }

    public Optional<PlaybackDriver> takeover() {
        return Optional.ofNullable(takeover);
    }

    /** Hands the playback over, until {@link #endTakeover}, a mode, or another scene. */
    public void takeOver(PlaybackDriver next) {
        endTakeover();
        leaveMode();
        setAside = solver.isBusy() ? null : solution;
        solver.drop();
        takeover = next;
        load(Solution.pending(asked), any -> 0);
    }

    public void endTakeover() {
        Solution own = setAside;
        if (!dismissTakeover()) {
            return;
        }
        landing = Timeline::searchEnd;
        if (own != null && own.serves(asked)) {
            load(own.withScene(asked), landing);
        } else {
            load(Solution.pending(asked), any -> 0);
            solve(solution, false);
        }
    }

    private boolean dismissTakeover() {
        PlaybackDriver ended = takeover;
        takeover = null;
        setAside = null;
        if (ended != null) {
            ended.ended();
        }
        return ended != null;
    }

    /** Puts another solution of the same scene on show, such as a plan that the user typed, until the next edit. */
    public void show(Solution other, ToIntFunction<Timeline> position) {
        dismissTakeover();
        solver.drop();
        load(other.withScene(document.scene()), position);
    }

    /** Goes to a position on the timeline, now or as soon as the answer being worked out arrives. */
    public void landAt(ToIntFunction<Timeline> position) {
        landing = position;
        if (!solver.isBusy()) {
            playback.seek(position.applyAsInt(timeline));
        }
    }

    public boolean isSearching() {
        return takeover == null ? solver.isBusy() : takeover.isBusy();
    }

    /** Ends the search early, and shows what it has found. */
    public void stopSearching() {
        solver.stop();
        takeover().ifPresent(PlaybackDriver::stop);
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
        if (takeover != null) {
            secondsWaited = takeover.isBusy() ? secondsWaited + seconds : 0;
            if (secondsWaited >= PATIENCE_SECONDS) {
                takeover.dropStale();
            }
        } else if (solver.isBusy()) {
            secondsWaited += seconds;
            if (secondsWaited >= PATIENCE_SECONDS && !solution.scene().asksTheSameAs(asked)) {
                load(Solution.pending(asked), any -> 0);
            }
        }
    }

    private void sceneReplaced() {
        dismissTakeover();
        leaveMode();
        selection.clear();
        scenesShown++;
        Scene scene = document.scene();
        Solution earlier = solution;
        landing = loaded -> loaded.positionOf(scene);
        load(Solution.pending(scene), any -> 0);
        solve(earlier, false);
    }

    private void sceneEdited() {
        Scene scene = document.scene();
        if (takeover != null) {
            solution = Solution.pending(scene);
            takeover.sceneEdited();
        } else if (!scene.asksTheSameAs(asked)) {
            leaveMode();
            // A change of settings before the first step leaves the search ready to be stepped.
            boolean unstarted = playback.position() == 0
                    && playback.end() > 0
                    && scene.puzzle().equals(asked.puzzle());
            landing = unstarted ? any -> 0 : Timeline::searchEnd;
            solve(solution, false);
        } else if (!solver.isBusy() && !solution.serves(scene)) {
            solve(solution, true);
        }
        asked = scene;
        if (solution.scene().asksTheSameAs(scene)) {
            solution = solution.withScene(scene);
        }
        changed.fire();
    }

    private void solve(Solution earlier, boolean keepsRun) {
        Scene scene = document.scene();
        asked = scene;
        if (!solver.isBusy()) {
            secondsWaited = 0;
        }
        solver.request(scene, keepsRun ? earlier : earlier.valuesOnly(), answer -> {
            if (keepsRun) {
                solution = answer.withScene(asked);
                changed.fire();
            } else {
                load(answer.withScene(asked), landing);
            }
            if (!solver.isBusy() && !answer.serves(asked)) {
                solve(answer, true);
            }
        });
    }

    private void load(Solution next, ToIntFunction<Timeline> position) {
        solution = next;
        timeline = new Timeline(next);
        selection.forgetNodes();
        playback.setParts(timeline::partsAt);
        playback.load(timeline.searchEnd(), timeline.end(), position.applyAsInt(timeline));
    }
}
