package searchlight.model.problem;

import java.util.List;

/**
 * A state as a small table of labels, which the tree and the frontier draw in place of its name. All the states of one
 * problem have the same shape.
 *
 * @param labels by rows; empty for a square with nothing on it
 */
public record StateDiagram(int rows, int columns, List<String> labels) {}
