package searchlight.controller.tokens;

import java.util.List;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.controller.support.Memo;
import searchlight.model.problem.Plan;
import searchlight.model.sensorless.Journey;
import searchlight.model.sensorless.MoveList;
import searchlight.model.sensorless.SensorlessPuzzle;

/** Finds the tokens' journey in a frame: along the plan, or to the state being expanded. The last one is kept. */
public final class FrameJourneys {
    private final Memo<Journey> journey = new Memo<>();

    public Journey of(Frame frame) {
        Plan plan = frame.plan();
        Moment moment = frame.moment();
        Object source = plan != null ? plan : moment == null ? List.of() : List.of(moment.trace(), moment.step());
        return journey.get(
                List.of(source, frame.puzzle()),
                () -> new Journey(
                        (SensorlessPuzzle) frame.puzzle(), plan != null ? MoveList.of(plan) : movesSoFar(frame)));
    }

    /** How far along its journey the frame is, in moves. */
    public double position(Frame frame) {
        return frame.plan() != null ? frame.moves() : of(frame).moves().size();
    }

    /** A later phase carries on from where an earlier one's plan ended. */
    private static MoveList movesSoFar(Frame frame) {
        Moment moment = frame.moment();
        if (moment == null) {
            return MoveList.EMPTY;
        }
        MoveList earlier = frame.solution().phases().subList(0, moment.phaseIndex()).stream()
                .flatMap(phase -> phase.plan().stream())
                .map(MoveList::of)
                .reduce(MoveList.EMPTY, MoveList::then);
        if (moment.step() == 0) {
            return earlier;
        }
        int[] states = moment.trace().routeStates(moment.cursor().current());
        return earlier.then(MoveList.of(Plan.through(moment.phase().problem(), states)));
    }
}
