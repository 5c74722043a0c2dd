package searchlight.controller.narration;

import static searchlight.controller.step.PhaseWording.GAP;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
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

    /** For reading out every place at step after step of one run. In a search, a place's numbers change only with its node. */
    public static final class OfPlaces {
        private final LongObjectHashMap<String> known = new LongObjectHashMap<>(); // by place and node
        private @Nullable Trace knownFor;

        /** By place, its readout in this frame, which may be empty. */
        public IntFunction<String> in(Frame frame) {
            IntFunction<String> afresh = place ->
                    of(frame.withFocus(Focus.onPlace(place), Focus.NONE)).orElse("");
            Moment moment = frame.moment();
            if (moment == null
                    || frame.solution().heuristic() == null
                    || !frame.scene().has(RunTrait.GOAL_TEST)
                    || frame.prompt().hidesPriorities()) {
                return afresh;
            }
            if (!moment.trace().equals(knownFor)) {
                known.clear();
                knownFor = moment.trace();
            }
            return place -> {
                long key = (long) moment.cursor().nodeOf(place, false) << Integer.SIZE | place;
                if (!known.containsKey(key)) {
                    known.put(key, afresh.apply(place));
                }
                return known.get(key);
            };
        }
    }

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
