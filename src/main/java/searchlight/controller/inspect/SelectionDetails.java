package searchlight.controller.inspect;

import java.util.List;
import java.util.Locale;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.FrontierOrder;
import searchlight.controller.step.Moment;
import searchlight.controller.step.PhaseWording;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.run.Phase;
import searchlight.model.run.RunTrait;
import searchlight.model.trace.Trace;

/**
 * What there is to say of the selected place or node at one moment.
 *
 * @param standing where it stands, and why it is not next
 * @param links the part of its history that is nearest to the moment
 * @param omitted how many more events there are
 */
public record SelectionDetails(String name, String numbers, String standing, List<Link> links, int omitted) {
    private static final int MOST_LINKS = 4;

    /** An event, with its step in the phase on show. */
    public record Link(String text, int step, boolean isAhead) {}

    /** The history must be that of the frame's selection in the moment's phase. */
    public static SelectionDetails of(Frame frame, Moment moment, StateHistory history) {
        Focus focus = frame.selected();
        Phase phase = moment.phase();
        String name = focus.isPlace() ? frame.puzzle().places().placeName(focus.place()) : phase.nodeName(focus.node());
        if (focus.isPlace() && !frame.puzzle().places().isOpen(focus.place())) {
            return new SelectionDetails(name, "", "A wall: nothing can stand here.", List.of(), 0);
        }
        int node = history.nodeAt(moment);
        List<StateHistory.Event> events = history.events();
        int past = (int) events.stream().filter(event -> isPast(moment, event)).count();
        int from = Math.max(0, Math.min(past - MOST_LINKS / 2, events.size() - MOST_LINKS));
        List<Link> links = events.stream()
                .skip(from)
                .limit(MOST_LINKS)
                .map(event -> new Link(describe(phase, event, name), event.step(), !isPast(moment, event)))
                .toList();
        if (node == Trace.NONE) {
            String standing = events.isEmpty()
                    ? "It is never reached" + (phase.title().isEmpty() ? "." : " in this phase.")
                    : "It has not been reached yet.";
            return new SelectionDetails(name, unreached(frame), standing, links, events.size() - links.size());
        }
        String within = phase.nodeName(node).equals(name) ? "" : "It is part of " + phase.nodeName(node) + ". ";
        return new SelectionDetails(
                name,
                new PhaseWording(phase).numbers(node),
                within + standing(moment, node),
                links,
                events.size() - links.size());
    }

    /** During a fine step, the step's later successors are still to come. */
    private static boolean isPast(Moment moment, StateHistory.Event event) {
        return event.step() <= moment.step() && event.node() < moment.cursor().generated();
    }

    private static String describe(Phase phase, StateHistory.Event event, String name) {
        String state = phase.nodeName(event.node());

        return "Step " + Words.number(event.step()) + ": " + event.what().toLowerCase(Locale.ROOT)
                + (state.equals(name) ? ", " + new PhaseWording(phase).cost(event.node()) : " " + state);
    }

    private static String unreached(Frame frame) {
        Heuristic heuristic = frame.solution().heuristic();
        Moment moment = frame.moment();
        return heuristic != null && moment != null && moment.phase().strategy().usesHeuristic()
                ? "h = " + Cost.text(heuristic.estimate(frame.selected().place()))
                : "";
    }

    private static String standing(Moment moment, int node) {
        Phase phase = moment.phase();
        return switch (moment.cursor().status(node)) {
            case UNBORN -> "This node has not been generated yet.";
            case REPLACED -> "A later route to its state took its place on the frontier.";
            case FRONTIER -> waiting(moment, node) + fate(moment, node);
            case DROPPED -> new PhaseWording(phase).whyDropped(moment.cursor(), node);
            case CLOSED -> {
                if (!phase.has(RunTrait.FRONTIER)) {
                    yield moment.isLastStep() ? "The fill is over." : "A later call may still write a lower value.";
                }
                if (node == moment.cursor().current()) {
                    yield "This step took it off the frontier.";
                }
                yield phase.strategy().revisit().closesStates()
                        ? "It is " + phase.words().closed() + ": it has left the frontier."
                        : "It has been expanded. Nothing is closed, so another route may bring it back.";
            }
        };
    }

    private static String fate(Moment moment, int node) {
        PhaseWording terms = new PhaseWording(moment.phase());
        int closed = moment.isLastStep() ? Trace.NONE : terms.expandedNodeThatDrops(moment.cursor(), node);
        return closed == Trace.NONE
                ? ""
                : " Its state is closed, with " + terms.cost(closed) + ", so it will be dropped when it leaves.";
    }

    private static String waiting(Moment moment, int node) {
        FrontierOrder frontier = moment.frontier();
        PhaseWording terms = new PhaseWording(moment.phase());
        if (moment.isLastStep()) {
            return "It was still waiting when the search ended.";
        }
        int row = frontier.rowOf(node);
        if (row == 0) {
            return (moment.part() == null ? "It is next" : "So far it is first") + ", with " + terms.working(node)
                    + ".";
        }
        return "It is number " + Words.number(row + 1L) + " of " + Words.number(frontier.size()) + ". "
                + terms.whyBehind(node, frontier.node(0));
    }
}
