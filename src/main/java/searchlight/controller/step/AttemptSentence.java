package searchlight.controller.step;

import searchlight.model.problem.Cost;
import searchlight.model.run.Phase;
import searchlight.model.run.RunTrait;
import searchlight.model.trace.Trace;

/** One successor of {@code parent} in words, with the sums that decided its fate. */
record AttemptSentence(Phase phase, int parent, Attempt attempt) {
    String sentence(int number) {
        Trace trace = phase.trace();
        String name = phase.problem().stateName(attempt.state());
        // A search from the goal follows its moves backwards, so their names would mislead.
        String move = phase.has(RunTrait.VALUE_TABLE) || trace.isBackward(parent)
                ? name
                : phase.problem().actionName(attempt.action()) + ", to " + name;
        String sum = phase.strategy().countsMoves()
                ? "depth " + (trace.depth(parent) + 1)
                : phase.words().costIs() + Cost.text(trace.g(parent)) + " + " + Cost.text(attempt.g() - trace.g(parent))
                        + " = " + Cost.text(attempt.g());
        return phase.words().successor() + " " + number + " of " + phase.nodeName(parent) + ": "
                + move + ", with " + sum + ". " + fate()
                + (ExpansionReplay.endsSearch(phase, attempt.node()) ? " It is a goal, so the search ends." : "");
    }

    /** As in "from g = 7 to 6". */
    String gain() {
        return "from " + measure(attempt.earlier()) + " to " + Cost.text(phase.measure(attempt.node()));
    }

    private String fate() {
        PhaseWording terms = new PhaseWording(phase);
        return switch (attempt.verdict()) {
            case ADDED ->
                (attempt.earlier() == Trace.NONE
                                ? "It is new, so it joins the frontier"
                                : "It was met before, but joins the frontier as another node")
                        + (phase.strategy().usesHeuristic() ? " with " + terms.working(attempt.node()) : "") + ".";
            case IMPROVED ->
                phase.strategy().revisit().movesToTop()
                        ? "It is already waiting, and moves to the top."
                        : "That beats the " + measure(attempt.earlier())
                                + " of the node that waits there, which it replaces.";
            case REOPENED ->
                "It was closed with " + measure(attempt.earlier()) + ", and this beats that, so it is reopened.";
            case CLOSED -> "It is " + phase.words().closed() + kept();
            case WAITING -> "It is already waiting" + kept();
            case SEEN -> "It was met before" + kept();
            case ON_PATH ->
                "That " + (phase.strategy().revisit().checksPath() ? "is on its own path" : "undoes the last move")
                        + ", so it is skipped.";
            case CUT_OFF ->
                "It is cut off: " + pastLimit() + " is past the limit of "
                        + Cost.text(phase.strategy().bound()) + ".";
            case DEAD_END -> "Its h is infinite: no goal lies beyond it, so it is left out.";
        };
    }

    private String kept() {
        boolean cheaper =
                !phase.strategy().countsMoves() && attempt.g() < phase.trace().g(attempt.earlier());
        return " with " + measure(attempt.earlier())
                + (cheaper ? ". This route is cheaper, but these settings ignore it." : ", so it is skipped.");
    }

    private String pastLimit() {
        if (phase.strategy().countsMoves()) {
            return "that";
        }
        long h = phase.strategy().heuristic().estimate(attempt.state());
        return "f = " + Cost.text(attempt.g()) + " + " + Cost.text(h) + " = " + Cost.text(attempt.g() + h);
    }

    /** What a second route to the node's state must beat. */
    private String measure(int node) {
        return (phase.strategy().countsMoves() ? "depth " : phase.words().costIs()) + Cost.text(phase.measure(node));
    }
}
