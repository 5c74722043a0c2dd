package searchlight.format.graph;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.Quoting;

/**
 * One line of a graph's text, cut into its parts, which still know their columns.
 *
 * @param parts two names and perhaps a cost for an edge; a name and a value for h and a position; otherwise a name
 */
public record GraphLine(Kind kind, List<Line> parts) {
    public enum Kind {
        /** The word "graph", or a table's headings. */
        HEADING,
        ONE_WAY,
        TWO_WAY,
        /** Two-way, with no spaces round its dash. In a table, that may be a name's hyphen. */
        TIGHT,
        /** Two names and a cost with no sign between the names, as in a spreadsheet. */
        ROW,
        H,
        POSITION,
        VERTEX,
        START,
        GOAL
    }

    private record Form(Kind kind, Pattern pattern) {
        Form(Kind kind, String regex) {
            this(kind, Pattern.compile(regex, Pattern.CASE_INSENSITIVE));
        }
    }

    private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"");
    private static final Pattern TRAILER = Pattern.compile("[\\s,;]*+(?:(?<=\\s)(?:#|//).*)?$");
    private static final String NUMBER = "[-+]?[.,]?[\\d０-９][\\d０-９.,．]*+(?:e[-+]?\\d+)?";
    private static final Pattern QUOTED_COST = Pattern.compile("(?i)(?<=[,;\\t])\"(" + NUMBER + ")\"(?=[,;\\s]*$)");

    private static final String TO_AND_COST = "\\s*+([^:=]+?)(?:\\s*[:=]\\s*+(.+)|(?:\\s+[-–—]\\s|[\\s,;])[\\s,;]*+("
            + NUMBER + ")|\\s*\\((?:(?:cost|weight)[\\s:=]*)?(" + NUMBER + ")\\))?";

    private static final Form BACKWARDS = new Form(Kind.ONE_WAY, "(.+?)(?:<-+|←)" + TO_AND_COST);

    /** Tried in order. A dash with spaces goes before one without, so that names may have hyphens. */
    private static final List<Form> FORMS = List.of(
            new Form(
                    Kind.HEADING,
                    "graph:?|\"?(?:from|source|origin)\"?[\\s,;]++\"?(?:to|target|destination)\"?[\\s,;]++\"?\\p{L}[\\p{L}\\s,;()\"]*"),
            new Form(Kind.H, "h\\s*\\((.+?)\\)\\s*[:=]\\s*(.*)"),
            new Form(Kind.POSITION, "at\\s*\\((.+?)\\)\\s*[:=]\\s*(.*)"),
            new Form(Kind.VERTEX, "vertex\\s*[:=](.*)"),
            new Form(Kind.START, "start\\s*[:=](.*)"),
            new Form(Kind.GOAL, "goal\\s*[:=](.*)"),
            new Form(Kind.TWO_WAY, "(.+?)(?:<[-=]+>|↔)" + TO_AND_COST),
            new Form(Kind.ONE_WAY, "(.+?)(?:[-=]+>|→)" + TO_AND_COST),
            BACKWARDS,
            new Form(Kind.TWO_WAY, "(.+?)\\s[-–—]++\\s" + TO_AND_COST),
            // Between commas, a further comma begins another cell and is no decimal sign.
            new Form(Kind.ROW, "([^,;\\t]+),([^,;\\t]+),\\s*(?!.*,)(" + NUMBER + ")"),
            new Form(Kind.ROW, "([^,;\\t]+)[;\\t]([^,;\\t]+)[;\\t]\\s*(" + NUMBER + ")"),
            new Form(Kind.ROW, "(?!.*[,;]\\p{L})([^\\s\\-–—]++)\\s+([^\\s\\-–—]++)\\s+(" + NUMBER + ")"),
            new Form(Kind.TIGHT, "([^-–—]+)[-–—]++(?![^-–—]*\\S[-–—])" + TO_AND_COST));

    public static boolean isComment(Line stripped) {
        return stripped.at(0) == '#'
                || stripped.head(2).equals("//")
                || stripped.head(Line.HEAD).matches("[\\s,;]*|sep=.");
    }

    /** Empty if the line, which must be stripped, has none of the forms. */
    public static Optional<GraphLine> parse(Line line) {
        if (line.length() > Line.HEAD) {
            return Optional.empty();
        }
        String text = line.head(Line.HEAD);
        // Whatever is in quotes is a name, so it is blotted out while the signs are looked for.
        String signs = QUOTED.matcher(QUOTED_COST.matcher(text).replaceFirst(" $1 "))
                .replaceAll(quoted -> "x".repeat(quoted.group().length()));
        Matcher trailer = TRAILER.matcher(signs);
        int end = trailer.find() ? trailer.start() : signs.length();
        for (Form form : FORMS) {
            Matcher match = form.pattern()
                    .matcher(form.kind() == Kind.HEADING ? text : signs)
                    .region(0, end);
            if (match.matches()) {
                List<Line> parts = IntStream.rangeClosed(1, match.groupCount())
                        .filter(group -> match.start(group) >= 0)
                        .mapToObj(group ->
                                line.part(match.start(group), match.end(group)).stripped())
                        .collect(toCollection(ArrayList::new));
                if (form.equals(BACKWARDS)) {
                    Collections.swap(parts, 0, 1);
                }
                return Optional.of(new GraphLine(form.kind(), parts));
            }
        }
        return Optional.empty();
    }

    /** Whether it is an edge with a dash or an arrow between its names. */
    public boolean hasSign() {
        return kind == Kind.ONE_WAY || kind == Kind.TWO_WAY || kind == Kind.TIGHT;
    }

    public boolean isEdge() {
        return hasSign() || kind == Kind.ROW;
    }

    public boolean hasCost() {
        return parts.size() > 2;
    }

    public GraphLine withCostInName() {
        Line to = parts.get(1);
        return new GraphLine(
                kind,
                List.of(
                        parts.get(0),
                        to.part(0, Math.max(to.length(), parts.get(2).end() - to.start()))));
    }

    public boolean isQuoted(int part) {
        return Quoting.unquoted(parts.get(part).text()).isPresent();
    }

    public boolean holdsSeparator(int part) {
        return !isQuoted(part) && parts.get(part).text().matches(".*[,;\\t].*");
    }

    /** A part without its quotes. */
    public Field field(int part) {
        Field written = Field.of(parts.get(part));
        return Quoting.unquoted(written.text()).map(written::withText).orElse(written);
    }

    public boolean describesVertex() {
        return kind == Kind.H || kind == Kind.POSITION || kind == Kind.VERTEX;
    }
}
