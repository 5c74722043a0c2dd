package searchlight.model.trial;

import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.model.problem.Places;
import searchlight.model.puzzle.Puzzle;

/** The problems of one task. */
public interface Trials {
    /**
     * A problem that was built on purpose.
     *
     * @param exposes the mistakes that give a wrong answer to it, whatever the tie rule
     */
    record Probe(Puzzle puzzle, Set<Named> exposes) {
        static Probe of(Puzzle puzzle, Named... exposes) {
            return new Probe(puzzle, Set.of(exposes));
        }
    }

    /** A problem for each known mistake, and the edge cases. Those on which a bug is best named come first. */
    List<Probe> probes();

    Puzzle random(RandomGenerator random);

    /** The problem less one thing, in every way, with the largest cuts first. */
    Stream<Puzzle> smaller(Puzzle puzzle);

    /** The problem in a sentence, as in "2×2 map, with the goal at (0,0)". */
    default String describe(Puzzle puzzle) {
        return puzzle.summary() + ", " + ends(puzzle.places());
    }

    /** The problem ready to be drawn. */
    default Puzzle arranged(Puzzle puzzle) {
        return puzzle;
    }

    /** As in "from (0,0) to (1,1)". */
    static String ends(Places places) {
        String goal = places.placeName(places.goals().get(0));
        List<String> starts = places.starts().stream().map(places::placeName).toList();
        return starts.isEmpty() ? "with the goal at " + goal : "from " + Words.list(starts, "and") + " to " + goal;
    }
}
