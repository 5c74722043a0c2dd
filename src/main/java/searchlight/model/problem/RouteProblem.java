package searchlight.model.problem;

/** A problem whose goals can be listed and whose moves can be followed backwards, so that it can be searched from the goals. */
public interface RouteProblem extends Problem {
    int[] goals();

    /** Replaces the buffer's contents with the states that have a move to this one, each with that move and its cost. */
    void predecessors(int state, Successors out);

    /** The same moves run backwards, with no start or goal of its own. */
    default Problem reversed() {
        return new ReversedProblem(this);
    }
}
