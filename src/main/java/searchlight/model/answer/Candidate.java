package searchlight.model.answer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;

/** One way to search a scene: an algorithm, with a course or with a value for each rule that it reads. */
public record Candidate(Scene scene, List<OptionChoice> picks) {
    /** Plain algorithms come before those that only look like them on a small example. */
    static final List<ClassicAlgorithm> PLAINEST_FIRST = List.of(
            ClassicAlgorithm.BFS,
            ClassicAlgorithm.DFS,
            ClassicAlgorithm.UCS,
            ClassicAlgorithm.ASTAR,
            ClassicAlgorithm.GREEDY,
            ClassicAlgorithm.IDDFS,
            ClassicAlgorithm.HILL_CLIMBING,
            ClassicAlgorithm.DLS,
            ClassicAlgorithm.BEAM,
            ClassicAlgorithm.IDASTAR,
            ClassicAlgorithm.WEIGHTED_ASTAR,
            ClassicAlgorithm.BIDIRECTIONAL);

    public static final Comparator<Candidate> SIMPLEST_FIRST = Comparator.comparingInt(Candidate::statedCount)
            .thenComparingInt(candidate -> PLAINEST_FIRST.indexOf(candidate.algorithm()))
            .thenComparing(Candidate::isCourse);

    public ClassicAlgorithm algorithm() {
        return (ClassicAlgorithm) scene.settings().algorithm();
    }

    public boolean isCourse() {
        return pick(Setting.COURSE.id()).isPresent();
    }

    /** What must be set to get it, the algorithm first. */
    public List<OptionChoice> stated() {
        return picks.stream()
                .filter(OptionChoice::stated)
                .sorted(Comparator.comparing(pick -> !pick.key().equals(Setting.ALGORITHM.id())))
                .toList();
    }

    public Optional<OptionChoice> pick(String key) {
        return picks.stream().filter(pick -> pick.key().equals(key)).findFirst();
    }

    Candidate with(OptionChoice pick) {
        List<OptionChoice> more = new ArrayList<>(picks);
        more.add(pick);
        return new Candidate(pick.stated() ? scene.with(pick.key(), pick.value().id()) : scene, more);
    }

    int statedCount() {
        int count = 0;
        for (OptionChoice pick : picks) {
            count += pick.stated() ? 1 : 0;
        }
        return count;
    }
}
