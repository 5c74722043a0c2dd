package searchlight.controller.step;

/** A fine step: one of the things that a step does in turn. */
public sealed interface FineStep {
    /** How many nodes exist once it is done. */
    int nodeCount();

    record Take(int nodeCount) implements FineStep {}

    /** The node taken is not expanded. */
    record Drop(int nodeCount) implements FineStep {}

    record TestGoal(int nodeCount) implements FineStep {}

    /** {@code number} counts the step's successors from 1. */
    record Try(int nodeCount, Attempt attempt, int number) implements FineStep {}
}
