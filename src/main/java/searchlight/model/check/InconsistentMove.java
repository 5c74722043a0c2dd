package searchlight.model.check;

/** A move along which h falls by more than the move costs. */
public record InconsistentMove(StateEstimate from, StateEstimate to, long cost) {}
