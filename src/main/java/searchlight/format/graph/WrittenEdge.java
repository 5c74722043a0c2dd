package searchlight.format.graph;

import java.util.LinkedHashMap;
import java.util.Map;
import searchlight.format.text.Field;

/** One edge as a file writes it. Each value stands under its heading or, where it has none, under a key such as "column 3". */
public record WrittenEdge(Map<String, Field> cells, Link.Way way) {
    private static final String COLUMN = "column ";

    public WrittenEdge(Link.Way way) {
        this(new LinkedHashMap<>(), way);
    }

    /** Adds the next value. Its heading may be empty. */
    public WrittenEdge with(String heading, Field value) {
        cells.put(heading.isEmpty() || cells.containsKey(heading) ? COLUMN + (cells.size() + 1) : heading, value);
        return this;
    }

    static boolean isUnheaded(String key) {
        return key.startsWith(COLUMN);
    }

    /** Empty where the edge has no such value. */
    Field cell(String key) {
        return cells.containsKey(key)
                ? cells.get(key)
                : cells.values().iterator().next().withText("");
    }
}
