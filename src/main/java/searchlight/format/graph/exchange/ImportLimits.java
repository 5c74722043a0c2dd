package searchlight.format.graph.exchange;

import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** The limits for the formats that a library reads whole. */
final class ImportLimits {
    /** How many characters are searched for the signs of a format, which a licence may stand above. */
    static final int OPENING = 50_000;

    /** Room for the largest graph, with a drawing program's styles on every edge. */
    private static final int MOST_CHARACTERS = 8 << 20;

    private ImportLimits() {}

    static void checkLength(SourceText text) {
        if (text.content().length() > MOST_CHARACTERS) {
            throw new InputException(
                    "A graph's file has at most 8 MB, and a graph at most " + Words.count(Graph.MOST_VERTICES, "vertex")
                            + " and " + Words.count(Graph.MOST_EDGES, "edge") + ".");
        }
    }
}
