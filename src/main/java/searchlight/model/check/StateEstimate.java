package searchlight.model.check;

import java.util.List;

/** A state, with what the heuristic says of it and the truth. Either may be {@link Cost#INFINITE}. */
public record StateEstimate(String name, List<Integer> places, long h, long trueCost) {}
