package searchlight.controller.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import searchlight.controller.PlaybackDriver;
import searchlight.controller.Workbench;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Playback;
import searchlight.controller.playback.Timeline;
import searchlight.controller.selection.Focus;
import searchlight.controller.selection.Selection;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.step.Moment;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Task;
import searchlight.model.search.Cost;
import searchlight.model.search.Run;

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
        Playback playback = workbench.playback();
        Timeline timeline = lane.timeline();
        double moves = Math.max(0, playback.shownPosition() - playback.searchEnd());
        double position = Math.min(timeline.end(), Math.min(playback.position(), timeline.searchEnd()) + moves);
        Selection selection = workbench.selection();
        return timeline.frame(lane.solution(), position)
                .withFocus(
                        Focus.onPlace(selection.hovered().place()),
                        Focus.onPlace(selection.selected().place()));
    }

    /** How far the lane has got, in a few words. */
    public String progress(ComparedRun lane) {
        Frame frame = frame(lane);
        Run run = lane.solution().run();
        Moment moment = frame.moment();
        if (run == null) {
            return lane.solver.isBusy() ? "Searching" : "No run";
        }
        if (moment != null && !frame.isSearchOver()) {
            return "Expanded " + Words.number(moment.expanded()) + "  ·  frontier "
                    + Words.number(moment.cursor().frontierSize());
        }
        String ending = run.plan() == null
                ? run.status().label()
                : "Cost " + Cost.text(run.plan().cost());
        return moment == null ? ending : ending + "  ·  expanded " + Words.number(run.expanded());
    }

    /** The figures of the lanes that have them. */
    public List<RunTotals> tallies() {
        return lanes.stream().flatMap(lane -> lane.tally().stream()).toList();
    }

    @Override
    public String sentence() {
        Playback playback = workbench.playback();
        return new ComparisonSentence(lanes()).at(playback.position(), playback.searchEnd());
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
        int searchEnd = lanes.stream()
                .mapToInt(lane -> lane.timeline().searchEnd())
                .max()
                .orElse(0);
        int moves = lanes.stream()
                .mapToInt(lane -> lane.timeline().end() - lane.timeline().searchEnd())
                .max()
                .orElse(0);
        boolean lands = toSearchEnd || playback.position() == playback.searchEnd();
        playback.load(searchEnd, searchEnd + moves, lands ? searchEnd : playback.position());
    }
}
