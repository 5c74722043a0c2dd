package searchlight.model.search.check;

/** A move along which h falls by more than the move costs. */
public record Drop(Estimate from, Estimate to, long cost) {}
