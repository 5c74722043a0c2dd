package searchlight.model.problem;

/**
 * A move that the rules forbid.
 *
 * @param reason completes both "Left ..." and "Up and down ...", as in "would hit a wall"
 */
public record RefusedMove(int action, String reason) {}
