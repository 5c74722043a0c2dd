package searchlight.model.answer;

import java.util.List;

/**
 * What was found for an answer key.
 *
 * @param groups the simplest first
 * @param closest where nothing fits: the runs that follow the key furthest, each by another algorithm
 * @param isPath whether the key is a route from the start to a goal
 * @param isTraversal whether the runs had no goal, and so went on to every state that they could reach
 */
public record KeyMatches(
        WrittenAnswer key, List<MatchGroup> groups, List<CandidateRun> closest, boolean isPath, boolean isTraversal) {
    /** Every candidate that the groups show, the simplest first. */
    public List<Candidate> listed() {
        return groups.stream()
                .flatMap(MatchGroup::listed)
                .distinct()
                .sorted(Candidate.SIMPLEST_FIRST)
                .toList();
    }
}
