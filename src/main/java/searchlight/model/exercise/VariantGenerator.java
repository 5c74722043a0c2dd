package searchlight.model.exercise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.problem.Heuristic;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueTable;

/**
 * Draws problems at random and keeps those that pass every check. A first sample fixes how long the variants are to be.
 * All its limits are counts of tries, so a seed gives the same set on any machine.
 */
public final class VariantGenerator {
    private static final int SAMPLE = 15;
    private static final int TRIES_FOR_FIRST = 12_000;
    private static final int TRIES_FOR_EACH = 40_000;
    private static final int FEWEST_STEPS = 3;

    /** For so many sound candidates, a variant must have a new answer to every part; after them, only to some part. */
    private static final int STRICT_CANDIDATES = 3;

    /** The longest variant is at most this much longer than the shortest, and so than the median. */
    private static final double SPREAD = 0.15;

    /** {@code lack} completes "None of the problems tried ...". */
    private record Check(Predicate<Candidate> test, String lack) {}

    private record PartAnswer(Algorithm algorithm, List<String> order) {}

    private final ExerciseRequest request;
    private final ExerciseKind kind;
    private final Scene model;
    private final Random random;
    private final List<Check> checks = new ArrayList<>();
    private final Set<List<List<String>>> variantAnswers = new HashSet<>();
    private final Set<PartAnswer> partAnswers = new HashSet<>();
    private final int needChecks; // they come first
    private final Runnable heartbeat;
    private int mostChecksPassed;

    private VariantGenerator(ExerciseRequest request, Runnable heartbeat) {
        this.request = request;
        this.heartbeat = heartbeat;
        kind = request.kind();
        boolean usualHeuristic = request.model().settings().heuristic().equals(Heuristic.DEFAULT.id());
        model = request.needs().contains(Need.OVERESTIMATE) && usualHeuristic
                ? request.model().with(Setting.HEURISTIC.id(), kind.overestimate())
                : request.model();
        random = request.seed().random();
        request.needs().stream().sorted(Comparator.reverseOrder()).forEach(this::addCheck);
        needChecks = checks.size();
        for (int index = 0; index < request.parts().size(); index++) {
            addChecks(request.parts().get(index), request.parts().subList(0, index));
        }
    }

    /**
     * {@code progress} hears how many variants are made so far, and may throw to stop the work.
     *
     * @throws InputException if the request cannot be met, with the reason
     */
    public static List<Variant> generate(ExerciseRequest request, IntConsumer progress) {
        List<Variant> variants = new ArrayList<>();
        VariantGenerator generator = new VariantGenerator(request, () -> progress.accept(variants.size()));
        int shortest = (int) Math.round(generator.usualSteps() / (1 + SPREAD / 2));
        int longest = shortest + (int) (shortest * SPREAD);
        while (variants.size() < request.count()) {
            variants.add(generator.next(variants.size() + 1, shortest, longest));
        }
        return variants;
    }

    private void addCheck(Need need) {
        Algorithm showing = need.shownBy().stream()
                .filter(request.parts()::contains)
                .findFirst()
                .orElseThrow();
        addEndingCheck(showing);
        checks.add(new Check(
                candidate -> need.isMetBy(
                        candidate.part(showing), ValueTable.of(candidate.puzzle.problem(), ExercisePart.budget())),
                "had " + Words.uncapitalised(need.label()) + " that matters to "
                        + showing.id() + (request.needs().size() > 1 ? ", with the other needs." : ".")
                        + (kind == ExerciseKind.GRAPH ? " Ask for less." : " Graphs have more varied costs.")));
    }

    private void addEndingCheck(Algorithm part) {
        checks.add(new Check(
                candidate -> candidate.part(part).run().plan() != null && candidate.steps(part) <= kind.mostSteps(),
                "let " + part.id() + " reach the goal within " + kind.mostSteps()
                        + " steps. Leave that part out, or choose a stricter rule for repeated states."));
    }

    private void addChecks(Algorithm part, List<Algorithm> earlier) {
        addEndingCheck(part);
        checks.add(new Check(
                candidate -> candidate.steps(part) >= FEWEST_STEPS,
                "gave " + part.id() + " as many as " + FEWEST_STEPS + " steps."));
        for (Algorithm other : earlier) {
            checks.add(new Check(
                    candidate -> !Arrays.equals(
                            candidate.part(part).run().taken(),
                            candidate.part(other).run().taken()),
                    "gave " + other.id() + " and " + part.id() + " different answers. Leave one of them out."));
        }
    }

    private int usualSteps() {
        List<Integer> steps = new ArrayList<>();
        for (int tries = 0; steps.size() < SAMPLE && tries < TRIES_FOR_FIRST; tries++) {
            draw(0).ifPresent(variant -> steps.add(variant.steps()));
        }
        if (steps.isEmpty()) {
            throw new InputException("None of the " + Words.count(TRIES_FOR_FIRST, kind.id()) + " tried "
                    + (needChecks > 0 && mostChecksPassed >= needChecks ? "both met the needs and " : "")
                    + checks.get(mostChecksPassed).lack());
        }
        Collections.sort(steps);
        return steps.get(steps.size() / 2);
    }

    private Variant next(int number, int shortest, int longest) {
        int passedOver = 0;
        for (int tries = 0; tries < TRIES_FOR_EACH; tries++) {
            Variant variant = draw(number).orElse(null);
            if (variant == null || variant.steps() < shortest || variant.steps() > longest) {
                continue;
            }
            List<PartAnswer> answers = variant.parts().stream()
                    .map(part -> new PartAnswer(part.algorithm(), part.run().takenNames()))
                    .toList();
            if ((Collections.disjoint(partAnswers, answers) || ++passedOver > STRICT_CANDIDATES)
                    && variantAnswers.add(variant.parts().stream()
                            .map(part -> part.run().takenNames())
                            .toList())) {
                partAnswers.addAll(answers);
                return variant;
            }
        }
        throw new InputException("Only " + Words.count(number - 1L, "variant")
                + " of equal length and with different answers could be found. Ask for fewer, or for fewer needs.");
    }

    private Optional<Variant> draw(int number) {
        heartbeat.run();
        Candidate candidate = new Candidate(kind.draw(model, request.needs(), random));
        int passed = 0;
        while (passed < checks.size() && checks.get(passed).test().test(candidate)) {
            passed++;
        }
        mostChecksPassed = Math.max(mostChecksPassed, passed);
        return passed < checks.size()
                ? Optional.empty()
                : Optional.of(new Variant(
                        number, request.parts().stream().map(candidate::part).toList()));
    }

    /** A problem whose parts are searched only as the checks come to them. */
    private final class Candidate {
        private final RoutePuzzle puzzle;
        private final Map<Algorithm, ExercisePart> parts = new HashMap<>();

        Candidate(RoutePuzzle puzzle) {
            this.puzzle = puzzle;
        }

        ExercisePart part(Algorithm algorithm) {
            return parts.computeIfAbsent(
                    algorithm,
                    key -> ExercisePart.of(
                            Scene.of(puzzle).withSettings(model.settings()).with(Setting.ALGORITHM, algorithm)));
        }

        int steps(Algorithm algorithm) {
            return part(algorithm).run().taken().length;
        }
    }
}
