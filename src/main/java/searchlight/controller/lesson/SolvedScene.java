package searchlight.controller.lesson;

import java.util.List;
import java.util.function.Function;
import searchlight.controller.compare.SideBySide;
import searchlight.controller.edit.Focus;
import searchlight.controller.narration.Narrator;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Moment;
import searchlight.controller.step.RunStep;
import searchlight.model.option.Words;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;
import searchlight.model.trace.Trace;

/** A scene worked out for showing away from the workbench: its one run or its comparison, and its stops. */
public final class SolvedScene {
    private final Scene scene;
    private final SideBySide runs;
    private final List<PlacedStop> stops;

    private SolvedScene(Scene scene, SideBySide runs) {
        this.scene = scene;
        this.runs = runs;
        stops = Stops.of(scene, runs);
    }

    /** {@code solving} is given the scene, or each run of its comparison as a scene. */
    public static SolvedScene of(Scene scene, Function<Scene, Solution> solving) {
        return new SolvedScene(scene, SideBySide.of(scene, solving));
    }

    public Scene scene() {
        return scene;
    }

    public boolean isComparison() {
        return runs.runs().size() > 1;
    }

    /** One run, unless it is a comparison. */
    public SideBySide runs() {
        return runs;
    }

    /** The first is where the scene opens. */
    public List<PlacedStop> stops() {
        return stops;
    }

    /** One for each run, with the scene's selection. They are good only until the next are made. */
    public List<Frame> frames(double position) {
        return runs.runs().stream()
                .map(run -> runs.frame(run, position))
                .map(frame -> frame.withFocus(Focus.NONE, selection(frame)))
                .toList();
    }

    private Focus selection(Frame frame) {
        Staging staging = frame.scene().staging();
        Moment moment = frame.moment();
        if (staging.selectedNode() == Trace.NONE || moment == null) {
            return Focus.onPlace(staging.selectedPlace());
        }
        Timeline timeline = runs.first().timeline();
        int intoPhase =
                Math.min(timeline.searchEnd(), stops.get(0).position()) - timeline.position(moment.phaseIndex(), 0);
        boolean exists = intoPhase >= 0
                && intoPhase <= moment.trace().stepCount()
                && staging.selectedNode() < moment.trace().nodeCount();
        return exists ? Focus.onNode(staging.selectedNode()) : Focus.NONE;
    }

    /** What is said under the picture: the caption of a stop here, or else the step's own sentence. */
    public String sentence(int position) {
        return stops.stream()
                .filter(stop -> stop.position() == position && !stop.caption().isEmpty())
                .map(PlacedStop::caption)
                .findFirst()
                .orElseGet(() -> isComparison()
                        ? runs.sentence(position)
                        : Narrator.sentence(frames(position).get(0)));
    }

    /** The same for a page, where a line must not break inside a sum. */
    public String sentenceForReaders(int position) {
        return Words.withWholeSums(sentence(position));
    }

    /** As in "Step 3 of 40" or "Move 2 of 12", without the counts that the window adds. */
    public String positionText(int position) {
        int searchEnd = runs.searchEnd();
        if (position > searchEnd) {
            return "Move " + Words.number(position - searchEnd) + " of " + Words.number(runs.end() - searchEnd);
        }
        RunStep step = isComparison() ? null : frames(position).get(0).step();
        return step != null ? step.position() : "Step " + Words.number(position) + " of " + Words.number(searchEnd);
    }
}
