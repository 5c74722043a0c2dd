package searchlight.controller.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.controller.PlaybackDriver;
import searchlight.controller.Workbench;
import searchlight.controller.document.Document;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Playback;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;

/**
 * Two to four runs of the scene's puzzle on one timeline. A run that ends early waits for the others, and then all their
 * plans are walked together. The runs' settings are the scene's, in its {@link Staging#comparison}, so they are
 * saved and undone like any others.
 */
public final class Comparison implements PlaybackDriver {
    public static final int FEWEST_RUNS = Staging.FEWEST_RUNS;
    public static final int MOST_RUNS = Staging.MOST_RUNS;

    /** All runs are solved at once, each with its share of the memory, so a slow one holds up no other. */
    public static final int WORKERS = 2;

    /** After an edit the results are shown at once, and the next step begins the searches. */
    private static final int PREVIEW = Integer.MIN_VALUE;

    private final Workbench workbench;
    private final Executor worker;
    private final Executor windowThread;
    private final List<ComparedRun> runs = new ArrayList<>();
    /** Where new answers are shown, as in {@link Scene#step}, or {@link #PREVIEW}. */
    private int landing;

    private int sceneShown;

    public Comparison(Workbench workbench, Executor worker, Executor windowThread) {
        this.workbench = workbench;
        this.worker = worker;
        this.windowThread = windowThread;
        Document document = workbench.document();
        document.keepPlaceWith(this::keep);
        document.replaced().listen(() -> follow(document.scene().step()));
        document.edited().listen(() -> follow(PREVIEW));
    }

    public boolean isOn() {
        return !runs.isEmpty();
    }

    /** Begins with the scene's own settings beside another algorithm, or ends. */
    public void toggle() {
        setRuns(isOn() ? List.of() : withAnother(List.of(shared())));
    }

    public List<ComparedRun> runs() {
        return List.copyOf(runs);
    }

    /** Adds a run with the first algorithm that is not yet on show. */
    public void add() {
        if (runs.size() < MOST_RUNS) {
            setRuns(withAnother(wantedRuns()));
        }
    }

    public void remove(ComparedRun run) {
        if (runs.size() > FEWEST_RUNS && runs.remove(run)) {
            run.solver.drop();
            setRuns(runs.stream().map(ComparedRun::scene).toList());
            retime(false);
        }
    }

    /** Changes one of the run's {@link ComparedRun#options}, or throws an {@link InputException} and changes nothing. */
    public void set(ComparedRun run, String key, String text) {
        List<Scene> changed = new ArrayList<>(wantedRuns());
        changed.set(runs.indexOf(run), run.scene().with(key, text));
        setRuns(changed);
    }

    /** The run as it stands at the playback's position. */
    public Frame frame(ComparedRun run) {

        return sideBySide()
                .frame(result(run), workbench.playback().shownPosition())
                .withPlacesOf(workbench.selection());
    }

    /** How far the run has got, in a few words. */
    public String progress(ComparedRun run) {
        return run.solution().run() == null && run.solver.isBusy()
                ? "Searching"
                : sideBySide().progress(result(run), workbench.playback().shownPosition());
    }

    public SideBySide sideBySide() {
        return new SideBySide(runs.stream().map(Comparison::result).toList());
    }

    private static RunResult result(ComparedRun run) {
        return new RunResult(run.solution(), run.timeline(), run.totals().orElse(null));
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
        return runs.stream().anyMatch(run -> run.solver.isBusy());
    }

    @Override
    public void stop() {
        runs.forEach(run -> run.solver.stop());
    }

    @Override
    public void dropStale() {
        runs.forEach(run -> run.solver.dropStale());
    }

    @Override
    public void sceneEdited() {
        Scene scene = workbench.document().scene();
        if (isWanted()) {
            List<Scene> wanted = scene.comparedRuns();
            boolean same = wanted.size() <= runs.size()
                    && IntStream.range(0, wanted.size())
                            .allMatch(index -> wanted.get(index)
                                    .asksTheSameAs(runs.get(index).scene()));
            show(wanted, same ? landing : PREVIEW);
        }
    }

    /** Whatever ends a comparison takes it out of its scene, unless another scene has come on show. */
    @Override
    public void ended() {
        close();
        if (sceneShown == workbench.scenesShown()) {
            setRuns(List.of());
        }
    }

    /** Drops the runs, and leaves the scene as it is. */
    public void close() {
        runs.forEach(run -> run.solver.drop());
        runs.clear();
    }

    private Runnable keep() {
        int position = workbench.playback().position();
        return () -> {
            if (isOn()) {
                landing = position;
                retime(true);
            }
        };
    }

    /** Begins a comparison if the scene on show has one, and ends it if not. */
    private void follow(int step) {
        if (!isOn() && isWanted()) {
            workbench.handTo(this);
            sceneShown = workbench.scenesShown();
            show(workbench.document().scene().comparedRuns(), step);
        } else if (isOn() && !isWanted()) {
            workbench.endDriver();
        }
    }

    private boolean isWanted() {
        return !workbench.document().scene().staging().comparison().isEmpty();
    }

    private List<Scene> wantedRuns() {
        return workbench.document().scene().comparedRuns();
    }

    private void setRuns(List<Scene> wanted) {
        workbench.document().edit(workbench.document().scene().comparing(wanted));
    }

    /** Adds a run with the puzzle's rival heuristic if it has one, or else with an algorithm that is not yet on show. */
    private List<Scene> withAnother(List<Scene> shown) {
        Puzzle puzzle = shared().puzzle();
        Scene first = shown.get(0);
        Optional<Scene> rival = puzzle.rivalHeuristic(
                        shown.stream().map(run -> run.settings().heuristic()).toList())
                .filter(heuristic -> first.settings().uses(Setting.HEURISTIC))
                .map(heuristic -> first.with(Setting.HEURISTIC.id(), heuristic));
        Algorithm unused = puzzle.algorithms().stream()
                .filter(algorithm -> shown.stream()
                        .noneMatch(run -> run.settings().algorithm().equals(algorithm)))
                .findFirst()
                .orElse(shared().settings().algorithm());
        Scene added = rival.orElseGet(() -> shared().with(Setting.ALGORITHM, unused));
        return Stream.concat(shown.stream(), Stream.of(added)).toList();
    }

    private Scene shared() {
        return workbench.document().scene().sharedByRuns();
    }

    /** Shows one run for each scene. A run whose question is the same keeps its answer. */
    private void show(List<Scene> scenes, int step) {
        landing = step;
        while (runs.size() > scenes.size()) {
            runs.remove(runs.size() - 1).solver.drop();
            retime(false);
        }
        for (int index = 0; index < scenes.size(); index++) {
            if (index == runs.size()) {
                runs.add(new ComparedRun(
                        scenes.get(index), new BackgroundRunner(worker, windowThread, WORKERS), this::retime));
            }
            runs.get(index).solver.ask(scenes.get(index));
        }
        workbench.changed().fire();
    }

    /**
     * Fits the timeline to the runs. After a new run it goes to where the scene opens, or after an edit to the results.
     */
    private void retime(boolean newRun) {
        Playback playback = workbench.playback();
        SideBySide all = sideBySide();
        int kept = playback.position() == playback.searchEnd() && playback.position() > 0
                ? Scene.END
                : playback.position();
        int step = newRun ? landing : kept;
        playback.load(all.searchEnd(), all.end(), step == Scene.END || step == PREVIEW ? all.searchEnd() : step);
        if (newRun && landing == PREVIEW) {
            playback.preview();
        }
    }
}
