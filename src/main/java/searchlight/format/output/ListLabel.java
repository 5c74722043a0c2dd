package searchlight.format.output;

import java.util.regex.Pattern;

/** What the words before a list say that it is. */
enum ListLabel {
    /** A count, or a list that is no answer, such as the frontier. */
    OTHER,
    ROUTE,
    ORDER,
    NONE;

    private static final Pattern COUNT =
            words("(?:cost|length|number|total|count|time|size|distance)(?: of \\w+| \\w+ed)?"
                    + "(?: is| was)?\\W*$|from\\W*$");
    private static final Pattern PATH = words("path|route");
    private static final Pattern EXPANSION = words("expan|visit|explor|order|closed|travers|popped");
    private static final Pattern ANSWER = words("solution|plan|move|direction|action|answer|result|sequence");
    private static final Pattern WORKING =
            words("frontier|fringe|open|queue|stack|neighbo|succ|child|wall|obstacle|generat|push|add|start|goal|source"
                    + "|target|end|grid|maze|graph|heuristic|token");

    private static Pattern words(String choices) {
        return Pattern.compile("(?i)(?<!\\p{L})(?:" + choices + ")");
    }

    static ListLabel of(String label) {
        if (COUNT.matcher(label).find()) {
            return OTHER;
        }
        if (PATH.matcher(label).find()) {
            return ROUTE;
        }
        if (EXPANSION.matcher(label).find()) {
            return ORDER;
        }
        if (ANSWER.matcher(label).find()) {
            return ROUTE;
        }
        return WORKING.matcher(label).find() ? OTHER : NONE;
    }
}
