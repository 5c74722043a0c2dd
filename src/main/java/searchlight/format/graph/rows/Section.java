package searchlight.format.graph.rows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import searchlight.format.text.Field;

/**
 * The rows under one label or header.
 *
 * @param header its cells by column; empty if it has none
 */
record Section(Topic topic, List<Field> header, List<TableRow> rows) {
    /** What a label says that the rows hold. The first whose words it has counts. */
    enum Topic {
        START("(start(ing)?|source|origin|initial|init|begin)(\\W?_?(node|state|vertex|city))?"),
        GOAL("(goal|target|destination|end|finish)s?(\\W?_?(node|state|vertex|vertice|city|citie)s?)?"),
        ESTIMATES(".*\\b(h|heuristic|estimate|straight|sld)s?\\b.*"),
        EDGES(".*\\b(edge|arc|road|link|connection|distance|route|flight)s?\\b.*"),
        VERTICES(".*\\b(node|vertex|vertice|town|citie|coordinate|coord|position|location)s?\\b.*"),
        NONE(".*");

        private final Pattern words;

        Topic(String words) {
            this.words = Pattern.compile(words, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
        }

        static Topic of(String label) {
            String bare = label.replaceAll("^\\W+|\\W+$", "").replace("_", " ");
            return Arrays.stream(values())
                    .filter(topic -> topic.words.matcher(bare).matches())
                    .findFirst()
                    .orElseThrow();
        }

        boolean isOfVertices() {
            return this == VERTICES || this == ESTIMATES;
        }

        boolean isEnd() {
            return this == START || this == GOAL;
        }
    }

    static Section under(Topic topic, List<Field> header) {
        return new Section(topic, header, new ArrayList<>());
    }

    boolean holds(TableRow row) {
        return row.line().number() >= rows.get(0).line().number()
                && row.line().number() <= rows.get(rows.size() - 1).line().number();
    }
}
