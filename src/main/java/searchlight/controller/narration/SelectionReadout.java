package searchlight.controller.narration;

import static searchlight.controller.step.PhaseWording.GAP;

import java.util.Optional;
import searchlight.controller.playback.Frame;
import searchlight.controller.selection.Focus;
import searchlight.controller.step.Moment;
import searchlight.controller.step.PhaseWording;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.run.Phase;
import searchlight.model.run.RunTrait;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Trace;

/** The numbers of whatever is hovered or selected, in one line. */
public final class SelectionReadout {
    private SelectionReadout() {}

    public static Optional<String> of(Frame frame) {
        Focus focus = frame.hovered().equals(Focus.NONE) ? frame.selected() : frame.hovered();
        Moment moment = frame.moment();
        if (frame.places(focus).length == 0) {
            return Optional.empty();
        }
        if (frame.prompt().hidesPriorities()) {
            return Optional.empty();
        }
        if (focus.isNode() && moment != null) {
            Phase phase = moment.phase();
            return Optional.of(phase.nodeName(focus.node()) + GAP + new PhaseWording(phase).numbers(focus.node()));
        }
        return Optional.of(frame.puzzle().places().placeName(focus.place()) + aboutPlace(frame, focus.place()));
    }

    private static String aboutPlace(Frame frame, int place) {
        if (!frame.puzzle().places().isOpen(place)) {
            return GAP + "wall";
        }
        Moment moment = frame.moment();
        Heuristic heuristic = frame.solution().heuristic();
        ValueTable values = frame.solution().values();
        String text = Optional.ofNullable(frame.step())
                .flatMap(step -> step.readout(place))
                .map(numbers -> GAP + numbers)
                .orElse("");
        if (heuristic != null && frame.scene().has(RunTrait.GOAL_TEST)) {
            int node = moment == null ? Trace.NONE : moment.cursor().nodeOf(place, false);
            text = moment == null || node == Trace.NONE
                    ? GAP + "h = " + Cost.text(heuristic.estimate(place))
                    : numbers(moment.phase(), node, heuristic.estimate(place));
        }
        if (values != null) {
            text += GAP
                    + (values.reachesGoal(place)
                            ? "true cost to the goal " + Cost.text(values.value(place))
                            : "no route to the goal");
        }
        return text;
    }

    /** Where the search ranks by f, it is the search's own, weight and all. */
    private static String numbers(Phase phase, int node, long h) {
        long g = phase.trace().g(node);
        PhaseWording terms = new PhaseWording(phase);
        return GAP + "g = " + Cost.text(g) + GAP + "h = " + Cost.text(h) + GAP + "f = "
                + Cost.text(terms.isSum() ? terms.amount(node) : g + h);
    }
}
