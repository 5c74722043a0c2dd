package searchlight.format.exercise;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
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

    private static final List<String> STUDENT = List.of("student", "name", "username", "email", "e mail", "id");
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

    /** Whether the row is the header, and not a title above it. */
    boolean isHeader() {
        return student() != MISSING
                && variant() != MISSING
                && parts.stream().anyMatch(part -> !candidates(part).isEmpty());
    }

    /** Where several columns tell who answered, any will do, so the first is taken. */
    int student() {
        return first(STUDENT, variant());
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
