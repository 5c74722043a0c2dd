package searchlight.model.exercise;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import searchlight.model.answer.WrittenAnswer;
import searchlight.model.answer.WrittenCost;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Scene;

/**
 * Every variant's right answers. They are the evidence for what a column of a class's table holds, and for whose variant a
 * row answers. It remembers what it has read, so it belongs to one thread at a time.
 */
public final class AnswerKey {
    private record Solved(ExercisePart part, List<String> order, List<String> path) {}

    private record Cell(int variant, String text) {}

    private final Map<Integer, Map<Algorithm, Solved>> variants = new TreeMap<>();
    private final List<Algorithm> parts;
    /** One puzzle for each different set of names, so that some puzzle can read the answer to any variant. */
    private final Map<Set<String>, Puzzle> readers = new LinkedHashMap<>();

    private final Set<String> starts = new HashSet<>();
    private final Map<Cell, List<String>> readForVariant = new HashMap<>();
    private final Map<String, List<String>> readForAny = new HashMap<>();

    /**
     * From each variant's scenes, by its number.
     *
     * @throws InputException if a variant was edited so that it has no key
     */
    public AnswerKey(Map<Integer, List<Scene>> scenes) {
        parts = scenes.values().stream()
                .flatMap(List::stream)
                .map(scene -> scene.settings().algorithm())
                .distinct()
                .toList();
        scenes.forEach((number, own) -> {
            Map<Algorithm, Solved> solved = new HashMap<>();
            parts.forEach(part -> solved.put(part, solve(number, part, own)));
            variants.put(number, solved);
        });
    }

    public List<Algorithm> parts() {
        return parts;
    }

    public Set<Integer> variants() {
        return variants.keySet();
    }

    public ExercisePart part(int variant, Algorithm part) {
        return solved(variant, part).part();
    }

    /** Whether the text is the key's own answer. Text that cannot be read is not. */
    public boolean isRight(int variant, PartQuestion question, String text) {
        if (text.isEmpty() || !variants.containsKey(variant)) {
            return false;
        }
        Solved solved = solved(variant, question.part());
        return switch (question.asked()) {
            case ORDER -> {
                List<String> order = solved.order();
                List<String> names = read(variant, text);
                yield names.equals(order) || names.equals(order.subList(0, order.size() - 1));
            }
            case PATH -> read(variant, text).equals(solved.path());
            case COST ->
                WrittenCost.read(text)
                        .filter(cost -> cost.is(solved.part().plan().cost()))
                        .isPresent();
        };
    }

    /** The variants for which the text is this part's order. */
    public List<Integer> variantsAnsweredBy(Algorithm part, String text) {
        List<String> names = readForAny(text);
        return variants.keySet().stream()
                .filter(variant -> hasTheMiddleOf(solved(variant, part).order(), names))
                .filter(variant -> isRight(variant, new PartQuestion(part, Asked.ORDER), text))
                .toList();
    }

    /** Whether the text is several states, beginning at a start. Mere letters will not do, since "dfs" reads as D, F, S. */
    public boolean looksLikeStates(String text) {
        List<String> names = readForAny(text);
        return names.size() > 1 && starts.contains(names.get(0));
    }

    /**
     * A quick test before an answer is read again for each variant. It leaves out the ends, since on a grid S and G mean
     * other cells in each variant, and "S(3,1)" may have been read as two states.
     */
    private static boolean hasTheMiddleOf(List<String> order, List<String> names) {
        if (order.size() < 3) {
            return !names.isEmpty();
        }
        int at = names.size() > order.size() + 2
                ? -1
                : Collections.indexOfSubList(names, order.subList(1, order.size() - 1));
        return at >= 0 && at <= 2;
    }

    private Solved solve(int number, Algorithm algorithm, List<Scene> scenes) {
        List<Scene> found = scenes.stream()
                .filter(scene -> scene.settings().algorithm().equals(algorithm))
                .toList();
        if (found.size() != 1) {
            throw new InputException("The file of variant " + number + " has " + Words.count(found.size(), "scene")
                    + " for " + algorithm.id() + ", and must have one.");
        }
        Scene scene = found.get(0);
        Puzzle puzzle = scene.puzzle();
        ExercisePart part = new ExercisePart(scene, puzzle.solve(scene.settings()));
        if (part.run().plan() == null || part.run().taken().length == 0) {
            throw new InputException(
                    "In the file of variant " + number + ", " + algorithm.id() + " finds no path, so it has no key.");
        }
        readers.putIfAbsent(
                Set.copyOf(IntStream.range(0, puzzle.places().placeCount())
                        .mapToObj(puzzle.places()::placeName)
                        .toList()),
                puzzle);
        starts.add(part.path().get(0));
        return new Solved(part, part.run().takenNames(), part.path());
    }

    private Solved solved(int variant, Algorithm part) {
        return requireNonNull(requireNonNull(variants.get(variant)).get(part));
    }

    private List<String> read(int variant, String text) {
        return requireNonNull(readForVariant.computeIfAbsent(
                new Cell(variant, text),
                cell -> names(text, part(variant, parts.get(0)).scene().puzzle())
                        .orElse(List.of())));
    }

    private List<String> readForAny(String text) {
        return requireNonNull(readForAny.computeIfAbsent(
                text,
                unread -> readers.values().stream()
                        .flatMap(puzzle -> names(text, puzzle).stream())
                        .findFirst()
                        .orElse(List.of())));
    }

    private static Optional<List<String>> names(String text, Puzzle puzzle) {
        try {
            return Optional.of(WrittenAnswer.read(text, puzzle).names());
        } catch (InputException notStates) {
            return Optional.empty();
        }
    }
}
