package searchlight.format.exercise;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.model.exercise.Asked;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;

/** What a heading says of its column. An online form heads a column with its whole question, so a few words must do. */
final class ColumnHeading {
    private static final int LONGEST = 400;
    private static final Map<Algorithm, List<String>> OTHER_NAMES = Map.of(
            ClassicAlgorithm.ASTAR, List.of("a star"),
            ClassicAlgorithm.UCS, List.of("dijkstra"),
            ClassicAlgorithm.GREEDY, List.of("gbfs", "best first"),
            ClassicAlgorithm.BEAM, List.of("beam"),
            ClassicAlgorithm.IDDFS, List.of("ids"));

    /** The longest first, each between blanks. */
    private static final List<Map.Entry<String, Algorithm>> NAMES = Stream.<Algorithm>of(ClassicAlgorithm.values())
            .flatMap(algorithm -> Stream.concat(
                            Stream.of(algorithm.id(), algorithm.label()),
                            OTHER_NAMES.getOrDefault(algorithm, List.of()).stream())
                    .map(name -> Map.entry(" " + words(name) + " ", algorithm)))
            .sorted(Comparator.comparingInt(name -> -name.getKey().length()))
            .toList();

    /** "(a)", "a)", "1a.", "Part a", "Q1 a" or "a path". */
    private static final Pattern LETTER = Pattern.compile(
            "(?i)\\(([a-f])\\)|\\bpart[ _]([a-f])\\b(?!\\*)|^(?:q ?)?(?:\\d+[ .]?)?([a-f])(?:[.:)]|$|[ _](?=order|path|cost))");

    /** What a form adds beside a question, as in "Variant [Score]" or "Points - Variant". */
    private static final Pattern ADDED_BY_A_FORM = Pattern.compile("(?i)\\[(score|feedback)]$|^(points|feedback) - ");

    private final String text;
    private final String words;

    ColumnHeading(String heading) {
        text = heading.substring(0, Math.min(heading.length(), LONGEST));
        words = words(text);
    }

    /** Whether it has one of these words or phrases, which have bars between them. */
    boolean has(String alternatives) {
        return has(words, alternatives);
    }

    boolean is(String alternatives) {
        return words.matches(alternatives);
    }

    boolean isAddedByAForm() {
        return ADDED_BY_A_FORM.matcher(text).find() || isTheKey();
    }

    /** Such as Moodle's "Right answer 2". */
    boolean isTheKey() {
        return has("(right|correct|model|expected) (answer|order|path|cost)");
    }

    /** Whether it is about a question, and yet asks for something else than its answer. */
    boolean isAnAside() {
        return isAddedByAForm()
                || (has(
                                "score|points|marks?|grade|feedback|comments?|notes?|working|explain|why|confiden\\w+|key"
                                        + "|frontier|queue|stack|how many|number of|time|minutes|bewertung|punkte|calificación|puntos")
                        && !has("order|path|cost|list"))
                || is(".*\\b(score|feedback|comments?|notes|key)|(how many|number of) .*");
    }

    /** The algorithm that it names, or else the part whose letter it has. The algorithm need not be one of the parts. */
    Optional<Algorithm> part(List<Algorithm> parts) {
        List<Algorithm> named = algorithms();
        if (named.size() == 1) {
            return Optional.of(named.get(0));
        }
        Matcher letter = LETTER.matcher(text);
        if (!letter.find()) {
            return Optional.empty();
        }
        int index = Stream.of(1, 2, 3)
                .flatMap(group -> Stream.ofNullable(letter.group(group)))
                .mapToInt(found -> Character.toLowerCase(found.charAt(0)) - 'a')
                .sum();
        return index < parts.size() ? Optional.of(parts.get(index)) : Optional.empty();
    }

    /** Which of order, path and cost it mentions. The "cost" of "Uniform-cost" does not count. */
    List<Asked> asked() {
        String rest = words.replaceAll("uniform cost|uniforme kosten|(coût|cost[eo]) uniforme", "");
        boolean path = has(rest, "path|route|solution|plan|pfad|weg|chemin|camino");
        boolean order = has(rest, "order|expanded|expansions?|visited|explored|popped|reihenfolge|ordre|orden")
                || (!path && has(rest, "taken"));
        return Stream.of(Asked.values())
                .filter(asked -> switch (asked) {
                    case ORDER -> order;
                    case PATH -> path;
                    case COST -> has(rest, "costs?|kosten|coût|cost[eo]");
                })
                .toList();
    }

    /** Longer names are struck out first, since "Weighted A*" holds "A*" too. */
    private List<Algorithm> algorithms() {
        Stream.Builder<Algorithm> found = Stream.builder();
        String rest = " " + words + " ";
        for (Map.Entry<String, Algorithm> name : NAMES) {
            if (rest.contains(name.getKey())) {
                found.add(name.getValue());
                rest = rest.replace(name.getKey(), " ");
            }
        }
        return found.build().distinct().toList();
    }

    private static boolean has(String words, String alternatives) {
        return Pattern.compile("\\b(?:" + alternatives + ")\\b").matcher(words).find();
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
