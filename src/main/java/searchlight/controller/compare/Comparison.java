package searchlight.controller.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import searchlight.controller.PlaybackDriver;
import searchlight.controller.Workbench;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Playback;
import searchlight.controller.selection.Focus;
import searchlight.controller.selection.Selection;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Task;

/**
 * Two to four runs of the scene's puzzle on one timeline. A run that ends early waits for the others, and then all their
 * plans are walked together. The lanes' settings are not part of the document.
 */
public final class Comparison implements PlaybackDriver {
    public static final int FEWEST_LANES = 2;
    public static final int MOST_LANES = 4;

    /** So many lanes should be solved at once, each with its share of the memory: one slow run then holds up no other. */
    public static final int WORKERS = 2;

    private final Workbench workbench;
    private final Executor worker;
    private final Executor home;
    private final List<ComparedRun> lanes = new ArrayList<>();

    public Comparison(Workbench workbench, Executor worker, Executor home) {
        this.workbench = workbench;
        this.worker = worker;
        this.home = home;
        workbench.document().keepWhenParked(this::keep);
    }

    public boolean isOn() {
        return !lanes.isEmpty();
    }

    /** Begins with the scene's own settings beside another algorithm, or ends. */
    public void toggle() {
        if (isOn()) {
            workbench.endDriver();
        } else {
            workbench.handTo(this);
            begin();
        }
    }

    public List<ComparedRun> lanes() {
        return List.copyOf(lanes);
    }

    /** Adds a lane with the first algorithm that is not yet on show. */
    public void add() {
        if (lanes.size() < MOST_LANES) {
            Algorithm unused = shared().puzzle().algorithms().stream()
                    .filter(algorithm -> lanes.stream()
                            .noneMatch(
                                    lane -> lane.scene().settings().algorithm().equals(algorithm)))
                    .findFirst()
                    .orElse(shared().settings().algorithm());
            add(shared().with(Setting.ALGORITHM.id(), unused.id()));
        }
    }

    public void remove(ComparedRun lane) {
        if (lanes.size() > FEWEST_LANES && lanes.remove(lane)) {
            lane.solver.drop();
            retime(false);
        }
    }

    /** Changes one of the lane's {@link ComparedRun#options}, or throws an {@link InputException} and changes nothing. */
    public void set(ComparedRun lane, String key, String text) {
        ask(lane, lane.scene().with(key, text));
    }

    /** The lane as it stands at the playback's position. Nodes are its own, so only places are shared with the others. */
    public Frame frame(ComparedRun lane) {
        Selection selection = workbench.selection();
        return sideBySide()
                .frame(result(lane), workbench.playback().shownPosition())
                .withFocus(
                        Focus.onPlace(selection.hovered().place()),
                        Focus.onPlace(selection.selected().place()));
    }

    /** How far the lane has got, in a few words. */
    public String progress(ComparedRun lane) {
        return lane.solution().run() == null && lane.solver.isBusy()
                ? "Searching"
                : sideBySide().progress(result(lane), workbench.playback().shownPosition());
    }

    public SideBySide sideBySide() {
        return new SideBySide(lanes.stream().map(Comparison::result).toList());
    }

    private static RunResult result(ComparedRun lane) {
        return new RunResult(lane.solution(), lane.timeline(), lane.tally().orElse(null));
    }

    /** The figures of the lanes that have them. */
    public List<RunTotals> tallies() {
        return lanes.stream().flatMap(lane -> lane.tally().stream()).toList();
    }

    @Override
    public String sentence() {
        return sideBySide().sentence(workbench.playback().position());
    }

    @Override
    public String position() {
        Playback playback = workbench.playback();
        return "Step " + Words.number(Math.min(playback.position(), playback.searchEnd())) + " of "
                + Words.number(playback.searchEnd());
    }

    @Override
    public boolean isBusy() {
        return lanes.stream().anyMatch(lane -> lane.solver.isBusy());
    }

    @Override
    public void stop() {
        lanes.forEach(lane -> lane.solver.stop());
    }

    @Override
    public void dropStale() {
        lanes.forEach(lane -> lane.solver.dropStale());
    }

    @Override
    public void sceneEdited() {
        if (lanes.get(0).scene().puzzle().kind().equals(shared().puzzle().kind())) {
            lanes().forEach(lane -> ask(lane, shared().withSettings(lane.scene().settings())));
        } else {
            ended();
            begin();
        }
    }

    @Override
    public void ended() {
        lanes.forEach(lane -> lane.solver.drop());
        lanes.clear();
    }

    private Runnable keep() {
        List<ComparedRun> kept = lanes();
        int position = workbench.playback().position();
        return () -> {
            if (!kept.isEmpty()) {
                workbench.handTo(this);
                lanes.addAll(kept);
                sceneEdited();
                retime(false);
                workbench.playback().seek(position);
            }
        };
    }

    private Scene shared() {
        return workbench.document().scene().with(Scene.TASK, Task.SEARCH.id());
    }

    private void begin() {
        add(shared());
        add();
    }

    private void add(Scene scene) {
        ComparedRun lane = new ComparedRun(scene, new BackgroundRunner(worker, home, WORKERS), this::retime);
        lanes.add(lane);
        ask(lane, scene);
    }

    private void ask(ComparedRun lane, Scene scene) {
        lane.solver.ask(scene);
        workbench.changed().fire();
    }

    /** A new run lands on the end of the searches, where the results are. */
    private void retime(boolean toSearchEnd) {
        Playback playback = workbench.playback();
        SideBySide runs = sideBySide();
        boolean lands = toSearchEnd || playback.position() == playback.searchEnd();
        playback.load(runs.searchEnd(), runs.end(), lands ? runs.searchEnd() : playback.position());
    }
}
