package searchlight.model.search;

/**
 * A move that the rules forbid.
 *
 * @param reason completes "Left ...", as in "hits a wall"
 */
public record Refusal(int action, String reason) {}
