package searchlight.format.graph;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** What a column or an attribute holds, judged by the words of its name. The first role that has one of them counts. */
public enum FieldRole {
    H("h|hn|hval\\w*|heur\\w*|estim\\w*|sld|straight"),
    X("x|lon|long|lng|longitude"),
    Y("y|lat|latitude"),
    POSITION("pos|positions?|coords?|coordinates?"),
    TWO_WAY("twoway|bothway|bidir\\w*|undirected"),
    DIRECTION("oneway|directed|oriented|direction|dir|arrows|einbahn\\p{L}*|gerichtet|dirigido|sens|senso|sentido"),
    NEIGHBOURS("neighbou?rs?|adjacent|adjacency|successors|children|connections"),
    COST("costs?|weights?|wt|w"),
    /** A cost, where there is no other. */
    MEASURE(
            "dist\\w*|length|len|km|kilomet\\w+|miles|met(er|re)s|time|minutes|mins?|hours|duration|price|fare|toll|value"),
    FROM("from|source|src|origin|start|tail|parent|u|von|orige[mn]"),
    TO("to|target|dest\\w*|dst|end|head|child|next|v|nach"),
    CLOSED(FieldRole.CLOSED_WORDS),
    OPEN("open|active|enabled|passable|available"),
    NAME("names?|nodes?|vertex|vertices|city|cities|towns?|states?|places?|stations?|locations?|id|label"),
    OTHER("");

    /** A heading, or a cell under any heading. */
    static final String CLOSED_WORDS =
            "closed|blocked|disabled|impassable|inactive|gesperrt|ferm[eé]e?|(cerr|bloque|fech)ad[ao]|chius[ao]";

    /** Between the words of "from_node", "FromNode", "city1" and "distance (km)". */
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    private final Pattern words;

    FieldRole(String words) {
        this.words = Pattern.compile(words, Pattern.CASE_INSENSITIVE);
    }

    public static FieldRole of(String name) {
        List<String> words = WORD_BREAK
                .splitAsStream(name.replaceAll("(?i)(one|two|both)[-_ ]?(ways?)", "$1way"))
                .filter(word -> !word.isEmpty())
                .toList();
        return Arrays.stream(values())
                .filter(role -> words.stream().anyMatch(role.words.asMatchPredicate()))
                .findFirst()
                .orElse(OTHER);
    }

    public boolean describesVertex() {
        return this == H || this == X || this == Y || this == POSITION;
    }

    public boolean isCost() {
        return this == COST || this == MEASURE;
    }

    /** Whether the column could hold the names of vertices. */
    public boolean mayName() {
        return this == NEIGHBOURS || this == NAME || this == OTHER;
    }
}
