package searchlight.format.lesson;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.format.text.Quoting;

/**
 * Finds the lowest version of the format that holds some written lines. Version 1 is the vocabulary below, which is all
 * that older copies of Searchlight read, so it never changes. Any other problem, key or value needs version 2, without
 * being listed anywhere.
 */
final class FormatVersion {
    static final int FIRST = 1;
    static final int NEWEST = 2;

    private static final Predicate<String> ANY = value -> true;
    private static final String CLASSIC = "astar|bfs|dfs|ucs|greedy|weighted-astar|iddfs|idastar";
    private static final String LAYER =
            "(heatmap|numbers|arrows|equal-arrows|explored|frontier|path|cheapest|refused|offenders)";
    private static final String TIES = "lowest-h|oldest|newest";
    private static final String NUMBER = "\\d+(?:\\.\\d+)?";
    private static final String NAME = "(\"(?:[^\"\\\\;]|\\\\.)*+\"|\\p{L}[\\p{L}\\p{M}\\p{N}_ ]*?)";
    private static final Pattern POSITION = Pattern.compile("at\\(" + NAME + "\\) = -?" + NUMBER + ", -?" + NUMBER);
    private static final Pattern EDGE = Pattern.compile(NAME + " ->? " + NAME + " (" + NUMBER + ")");
    private static final Pattern ESTIMATE = Pattern.compile("h\\(" + NAME + "\\) = (" + NUMBER + ")");
    private static final Pattern WORD = Pattern.compile("(?<![\\w.])[a-z_]\\w*");
    private static final int MOST_VERTICES = 500;
    private static final int MOST_EDGES = 5000;
    private static final int LONGEST_NAME = 40;
    private static final int LONGEST_FORMULA = 1000;

    private static final Map<String, Predicate<String>> EVERY_PROBLEM = Map.ofEntries(
            Map.entry("scene", ANY),
            Map.entry("notes", ANY),
            Map.entry("problem", ANY),
            Map.entry("start", ANY),
            Map.entry("goal", ANY),
            Map.entry("task", matching("search|wavefront|recursive")),
            Map.entry("algorithm", matching(CLASSIC + "|bidirectional")),
            Map.entry("weight", numbers(0, 1000)),
            Map.entry("ties", matching(TIES)),
            Map.entry("goal-test", matching("on-removal|on-generation")),
            Map.entry("reopen", matching("yes|no")),
            Map.entry("time", numbers(0.001, 86_400)),
            Map.entry("layers", matching("none|" + LAYER + "(, " + LAYER + ")*")),
            Map.entry("heatmap", matching("value|h|error|g|f|order")),
            Map.entry("view", matching("map|net|map-and-net|tree|pruned-tree")),
            Map.entry("step", matching("end|\\d+")));

    /** These take the place of the same keys above. */
    private static final Map<String, Map<String, Predicate<String>>> BY_PROBLEM = Map.of(
            "grid",
            Map.of(
                    "map", matching("same|[#.~\\d ,SG]*"),
                    "heuristic", heuristic("manhattan|euclidean|octile|chebyshev", "dx|dy|dz|x|y|row|col|h"),
                    "moves", matching("4|8"),
                    "corners", matching("never|past-one|always"),
                    "cost", numbers(0.001, 1e6),
                    "order", matching("[ULDR,]+")),
            "sensorless",
            Map.of(
                    "map", matching("same|[#.~\\d ,A-Z]*"),
                    "task", matching("search"),
                    "algorithm", matching(CLASSIC + "|auto|merge-then-walk|beam"),
                    "heuristic", heuristic("manhattan", "dx|dy|dz|x|y|row|col"),
                    "order", matching("[ULDR,]+")),
            "cube",
            Map.of(
                    "side", numbers(1, 200),
                    "heuristic", heuristic("manhattan|knight", "dx|dy|dz|x|y|z|h"),
                    "ties", matching(TIES + "|cube")),
            "graph",
            Map.of(
                    "graph", matching("same|").or(FormatVersion::isGraphLine),
                    "heuristic", heuristic("table", "h"),
                    "order", matching("listed|alphabetical")));

    private FormatVersion() {}

    static int lowestFor(String problem, List<EntryWriter.Written> scene) {
        Map<String, Predicate<String>> own = BY_PROBLEM.get(problem);
        boolean old = own != null
                && scene.stream()
                        .allMatch(line -> own.getOrDefault(
                                        line.key(), EVERY_PROBLEM.getOrDefault(line.key(), ANY.negate()))
                                .test(line.value()))
                && graphLines(scene, POSITION) <= MOST_VERTICES
                && graphLines(scene, EDGE) <= MOST_EDGES;
        return old ? FIRST : NEWEST;
    }

    private static long graphLines(List<EntryWriter.Written> scene, Pattern form) {
        return scene.stream()
                .filter(line ->
                        line.key().equals("graph") && form.matcher(line.value()).matches())
                .count();
    }

    /** Version 1 has no loops, and no edges of cost 0. */
    private static boolean isGraphLine(String line) {
        Matcher position = POSITION.matcher(line);
        Matcher edge = EDGE.matcher(line);
        Matcher estimate = ESTIMATE.matcher(line);
        if (position.matches()) {
            String name = Quoting.unquoted(position.group(1)).orElse(position.group(1));
            return name.codePointCount(0, name.length()) <= LONGEST_NAME;
        }
        if (edge.matches()) {
            return !edge.group(1).equals(edge.group(2)) && numbers(0.001, 1e6).test(edge.group(3));
        }
        return estimate.matches() && numbers(0, 1e9).test(estimate.group(2));
    }

    private static Predicate<String> heuristic(String named, String variables) {
        Predicate<String> known = matching(variables + "|min|max|abs|sqrt|floor|ceil");
        return matching("default|zero|exact|" + named)
                .or(formula -> formula.length() <= LONGEST_FORMULA
                        && formula.matches("[\\w +\\-*/%^().,]+")
                        && WORD.matcher(formula.toLowerCase(Locale.ROOT))
                                .results()
                                .allMatch(word -> known.test(word.group())));
    }

    /** One number, or several split by commas. */
    private static Predicate<String> numbers(double least, double most) {
        return text -> Arrays.stream(text.split(",", -1))
                .allMatch(part ->
                        part.matches(NUMBER) && Double.parseDouble(part) >= least && Double.parseDouble(part) <= most);
    }

    private static Predicate<String> matching(String regex) {
        return Pattern.compile(regex).asMatchPredicate();
    }
}
