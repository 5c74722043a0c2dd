package searchlight.model.exercise;

import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.scene.Scene;
import searchlight.model.strategy.GoalTest;

/**
 * What a teacher asks of a set. One that plainly cannot be met is refused here, with an {@link InputException}.
 *
 * @param model a scene of the kind wanted, which gives the conventions
 */
public record ExerciseRequest(Scene model, int count, Seed seed, List<Algorithm> parts, Set<Need> needs) {
    public static final int MOST_VARIANTS = 999;
    public static final int USUAL_COUNT = 30;
    private static final int MOST_PARTS = 6;

    public ExerciseRequest {
        parts = List.copyOf(parts);
        needs = Set.copyOf(needs);
        checkParts(parts);
        for (Need need : Need.values()) {
            if (needs.contains(need) && Collections.disjoint(need.shownBy(), parts)) {
                throw new InputException(need.label() + " shows only in a part that is "
                        + Words.list(need.shownBy().stream().map(Named::id).toList(), "or")
                        + ". Add one to the parts.");
            }
        }
        if (needs.containsAll(Set.of(Need.INCONSISTENT, Need.OVERESTIMATE))) {
            throw new InputException("A heuristic cannot both be admissible and overestimate. Ask for one of the two.");
        }
        if (needs.contains(Need.INCONSISTENT) && !model.puzzle().kind().equals(GraphPuzzle.KIND)) {
            throw new InputException(
                    "Only a graph has a table of h that can be made admissible but inconsistent. Ask for graphs.");
        }
        if (needs.contains(Need.EARLY_GOAL) && model.settings().ownGoalTest() == GoalTest.ON_GENERATION) {
            throw new InputException(
                    "A search that tests the goal when it is generated never finds a second route to it.");
        }
    }

    /** From text as it is typed: lists have commas between their ids. */
    public static ExerciseRequest parse(Scene model, String count, String seed, String parts, String needs) {
        return new ExerciseRequest(
                model,
                Numbers.whole("The number of variants", count, 1, MOST_VARIANTS),
                Seed.parse(seed),
                ids(parts)
                        .map(id -> Named.parse("algorithm", algorithms(model), id))
                        .toList(),
                ids(needs).map(id -> Named.parse("need", Need.values(), id)).collect(toSet()));
    }

    /** What can be a part. The two sides of a bidirectional search do not make one list of states. */
    public static List<Algorithm> algorithms(Scene model) {
        return model.puzzle().algorithms().stream()
                .filter(algorithm -> algorithm != ClassicAlgorithm.BIDIRECTIONAL)
                .toList();
    }

    public ExerciseKind kind() {
        return ExerciseKind.of(model).orElseThrow();
    }

    /** The first few variants of a set are the same whatever its size. */
    public ExerciseRequest withCount(int newCount) {
        return new ExerciseRequest(model, newCount, seed, parts, needs);
    }

    private static Stream<String> ids(String list) {
        return Pattern.compile("[\\s,]+").splitAsStream(list).filter(id -> !id.isEmpty());
    }

    private static void checkParts(List<Algorithm> parts) {
        if (parts.isEmpty() || parts.size() > MOST_PARTS) {
            throw new InputException("A variant has 1 to " + MOST_PARTS + " parts, which is what fits its page.");
        }
        for (Algorithm part : parts) {
            if (Collections.frequency(parts, part) > 1) {
                throw new InputException(
                        "The parts name " + part.id() + " twice. Each must have an answer of its own.");
            }
        }
    }
}
