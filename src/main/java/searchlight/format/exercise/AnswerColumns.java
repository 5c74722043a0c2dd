package searchlight.format.exercise;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.cells.CellRow;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;

/**
 * Which columns of a table hold the student, the variant and each part. An online form heads a column with its whole
 * question, so a heading need only contain a column's name. The heading that fits best wins.
 */
final class AnswerColumns {
    static final int MISSING = -1;

    private static final List<String> STUDENT =
            List.of("student", "name", "surname", "username", "email", "e mail", "id");
    private static final Pattern PART_OF_NAME = Pattern.compile("\\b(first|last|given|family|fore|sur) ?names?\\b");
    private static final List<String> VARIANT = List.of("variant", "version");
    private static final Map<Algorithm, List<String>> OTHER_NAMES = Map.of(
            ClassicAlgorithm.ASTAR, List.of("a star"),
            ClassicAlgorithm.UCS, List.of("dijkstra"),
            ClassicAlgorithm.GREEDY, List.of("gbfs"),
            ClassicAlgorithm.IDDFS, List.of("ids"));

    private final CellRow header;
    private final List<Algorithm> parts;
    private final List<String> headings;

    AnswerColumns(CellRow header, List<Algorithm> parts) {
        this.header = header;
        this.parts = parts;
        headings = header.cells().stream().map(AnswerColumns::words).toList();
    }

    /** How many parts the row heads, or 0 if it lacks the student or the variant. A title may name some parts too. */
    long partsHeaded() {
        return student().isEmpty() || variant() == MISSING
                ? 0
                : parts.stream().filter(part -> !candidates(part).isEmpty()).count();
    }

    /** The first column that tells who answered, or all the parts of a name that is split over columns. */
    List<Integer> student() {
        int first = first(STUDENT, variant());
        List<Integer> split = where(PART_OF_NAME.asPredicate());
        return first == MISSING ? List.of() : split.contains(first) ? split : List.of(first);
    }

    int variant() {
        return first(VARIANT, MISSING);
    }

    /** @throws InputException if two columns have an equal claim */
    int of(Algorithm part) {
        List<Integer> columns = candidates(part);
        if (columns.size() > 1) {
            throw new InputException("Row " + header.number() + ": the answers to " + part.id() + " could be under "
                    + Words.list(
                            columns.stream()
                                    .map(column -> Words.quote(header.cell(column)))
                                    .toList(),
                            "or")
                    + ". Head the right column, and no other, " + part.id() + ".");
        }
        return columns.isEmpty() ? MISSING : columns.get(0);
    }

    private int first(List<String> names, int taken) {
        return names.stream()
                .flatMap(name ->
                        Stream.concat(where(name::equals).stream(), where(heading -> has(heading, name)).stream()))
                .filter(column ->
                        column != taken && parts.stream().noneMatch(part -> isAbout(headings.get(column), part)))
                .findFirst()
                .orElse(MISSING);
    }

    private List<Integer> candidates(Algorithm part) {
        String letter = Character.toString('a' + parts.indexOf(part));
        return Stream.<Predicate<String>>of(
                        heading -> heading.equals(words(part.id())),
                        heading -> names(part).anyMatch(heading::equals),
                        // The page asks for a path and a cost too, and so may the form.
                        heading -> isAbout(heading, part) && (has(heading, "order") || has(heading, "taken")),
                        heading -> isAbout(heading, part),
                        heading -> heading.equals(letter) || heading.equals("part " + letter))
                .map(this::where)
                .filter(columns -> !columns.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** "Weighted A*" contains "A*" too, so the longest name of any part decides. */
    private boolean isAbout(String heading, Algorithm part) {
        int length = longestName(heading, part);
        return length > 0 && parts.stream().allMatch(other -> longestName(heading, other) <= length);
    }

    private static int longestName(String heading, Algorithm part) {
        return names(part)
                .filter(name -> has(heading, name))
                .mapToInt(String::length)
                .max()
                .orElse(0);
    }

    private static Stream<String> names(Algorithm part) {
        return Stream.concat(Stream.of(part.id(), part.label()), OTHER_NAMES.getOrDefault(part, List.of()).stream())
                .map(AnswerColumns::words);
    }

    private List<Integer> where(Predicate<String> test) {
        return IntStream.range(0, headings.size())
                .filter(column -> test.test(headings.get(column)))
                .boxed()
                .toList();
    }

    private static boolean has(String heading, String name) {
        return (" " + heading + " ").contains(" " + name + " ");
    }

    /** In lower case, with one blank between words. The star of "A*" is spelled out, but not a form's mark for "required". */
    private static String words(String heading) {
        return Normalizer.normalize(heading, Normalizer.Form.NFKC)
                .replaceAll("(?<=[a-z]{2})(?=[A-Z][a-z]|ID\\b)", " ")
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\b(a|ida) ?[*∗]", "$1star")
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip();
    }
}
