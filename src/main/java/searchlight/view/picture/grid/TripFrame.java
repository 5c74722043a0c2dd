package searchlight.view.picture.grid;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.grid.Direction;
import searchlight.model.grid.TourEstimates;
import searchlight.model.grid.TripProblem;
import searchlight.model.grid.TripPuzzle;
import searchlight.model.problem.Plan;
import searchlight.model.scene.Layer;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Trace;

/**
 * The one state of a trip that a frame is about: where the plan's walker is, or else the node that is pointed at or was just
 * taken, or else the start.
 *
 * @param state {@link Trace#NONE} where no start is placed
 */
record TripFrame(Frame frame, TripPuzzle puzzle, TripProblem problem, int state) {
    static TripFrame of(Frame frame) {
        TripPuzzle puzzle = (TripPuzzle) frame.puzzle();
        Moment moment = frame.moment();
        Plan plan = frame.plan();
        int pointedAt = Stream.of(frame.hovered(), frame.selected())
                .filter(focus -> focus.isNode()
                        && moment != null
                        && focus.node() < moment.trace().nodeCount())
                .mapToInt(Focus::node)
                .findFirst()
                .orElse(Trace.NONE);
        if (plan != null && (pointedAt == Trace.NONE || frame.isWalking())) {
            return new TripFrame(frame, puzzle, TripProblem.of(plan.problem()), plan.state((int) frame.moves()));
        }
        if (moment == null) {
            TripProblem unsearched = puzzle.problem();
            return new TripFrame(frame, puzzle, unsearched, unsearched.start());
        }
        int node = pointedAt != Trace.NONE
                ? pointedAt
                : Math.max(0, moment.cursor().current());
        return new TripFrame(
                frame,
                puzzle,
                TripProblem.of(moment.phase().problem()),
                moment.trace().state(node));
    }

    boolean hasHeadings() {
        return puzzle.rules().turnCosts() != null;
    }

    BitSet goalsLeft() {
        return state == Trace.NONE ? problem.allGoals() : problem.goalsLeft(state);
    }

    /** The distances that the state's h adds up, while the search goes on. */
    List<TourEstimates.Leg> legs() {
        return state == Trace.NONE
                        || frame.isSearchOver()
                        || values() != null
                        || frame.prompt().hidesPriorities()
                ? List.of()
                : problem.estimates()
                        .map(estimates ->
                                estimates.legs(frame.scene().settings().heuristic(), state))
                        .orElse(List.of());
    }

    /** The value table, if it is asked for and there is still somewhere to go. */
    @Nullable
    ValueTable values() {
        boolean asked = frame.shows(Layer.HEATMAP) || frame.shows(Layer.ARROWS);
        return asked && !(puzzle.rules().everyGoal() && goalsLeft().isEmpty())
                ? frame.solution().stateValues()
                : null;
    }

    /** The table's number for the state on this open cell, with the same goals left as the one on show. */
    int valued(ValueTable values, int cell, Direction heading) {
        return TripProblem.of(values.problem()).state(cell, heading, goalsLeft());
    }

    /** The cells of the path, or of the route to the node just taken. Empty where neither is shown. */
    int[] route() {
        Moment moment = frame.moment();
        Plan plan = frame.plan();
        if (!frame.shows(Layer.PATH)
                || (plan == null && (moment == null || moment.step() == 0 || frame.isSearchOver()))) {
            return new int[0];
        }
        return plan != null
                ? cellsOf(plan)
                : Arrays.stream(requireNonNull(moment)
                                .trace()
                                .routeStates(moment.cursor().current()))
                        .map(problem::cell)
                        .toArray();
    }

    static int[] cellsOf(Plan plan) {
        return Arrays.stream(plan.states())
                .map(TripProblem.of(plan.problem())::cell)
                .toArray();
    }
}
