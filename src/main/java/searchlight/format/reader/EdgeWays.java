package searchlight.format.reader;

import java.util.Optional;
import java.util.regex.Pattern;
import searchlight.model.option.Named;
import searchlight.model.option.Words;

/** Whether an edge can also be followed backwards. */
public enum EdgeWays implements Named {
    ONE_WAY,
    TWO_WAY;

    private static final String DIRECTED =
            "(?<!\\p{L})(directed|one.way|one direction|only be (followed|traversed)|digraph|arcs|d[ií]grafo|gra(fo?|phe) (dirigido|direcionado|orientado|orientato|orienté|berarah)|gerichtet\\w*)(?!\\p{L})";

    /** As in "not directed", "no one-way streets" and "directed: false". */
    private static final Pattern DENIED = Pattern.compile(
            "(?i)(\\b(not|non|no|nicht)|n't)\\W+(an? )?" + DIRECTED + "|" + DIRECTED + "\\W+(false|no|0)\\b");

    private static final Pattern SAYS_ONE_WAY = Pattern.compile("(?i)" + DIRECTED);
    private static final Pattern SAYS_TWO_WAY = Pattern.compile(
            "(?i)undirected|\\bundir\\b|ungerichtet|two.way|both (ways|directions)|bidirectional(?! (search|bfs|ucs|a\\*|dijkstra))");

    /** What a title or a comment says of all edges. Empty if it says neither, or both. */
    public static Optional<EdgeWays> statedIn(String note) {
        String words = DENIED.matcher(note).replaceAll(" undirected ");
        boolean oneWay = SAYS_ONE_WAY.matcher(words).find();
        return oneWay == SAYS_TWO_WAY.matcher(words).find() ? Optional.empty() : Optional.of(of(oneWay));
    }

    public static EdgeWays of(boolean oneWay) {
        return oneWay ? ONE_WAY : TWO_WAY;
    }

    @Override
    public String id() {
        return this == ONE_WAY ? "one-way" : "two-way";
    }

    @Override
    public String label() {
        return Words.capitalised(id());
    }
}
