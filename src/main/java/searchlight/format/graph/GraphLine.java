package searchlight.format.graph;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.reader.Symbol;
import searchlight.format.text.Line;
import searchlight.format.text.Quoting;
import searchlight.model.graph.Edge;
import searchlight.model.option.InputException;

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
    private static final String TO_AND_COST =
            "\\s*+([^:=]+?)(?:\\s*[:=]\\s*+(.+)|[\\s,;]++(" + NUMBER + ")|\\s*\\((" + NUMBER + ")\\))?";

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
            new Form(Kind.TWO_WAY, "(.+?)(?:<-+>|↔)" + TO_AND_COST),
            new Form(Kind.ONE_WAY, "(.+?)(?:-+>|→)" + TO_AND_COST),
            new Form(Kind.TWO_WAY, "(.+?)\\s[-–—]++\\s" + TO_AND_COST),
            // Between commas, a further comma begins another cell and is no decimal sign.
            new Form(Kind.ROW, "([^,;\\t]+),([^,;\\t]+),\\s*(?!.*,)(" + NUMBER + ")"),
            new Form(Kind.ROW, "([^,;\\t]+)[;\\t]([^,;\\t]+)[;\\t]\\s*(" + NUMBER + ")"),
            new Form(Kind.ROW, "([^\\s\\-–—]++)\\s+([^\\s\\-–—]++)\\s+(" + NUMBER + ")"),
            new Form(Kind.TWO_WAY, "([^-–—]+)[-–—]++(?![^-–—]*\\S[-–—])" + TO_AND_COST));

    static boolean isComment(Line stripped) {
        return stripped.at(0) == '#'
                || stripped.head(2).equals("//")
                || stripped.head(Line.HEAD).matches("[\\s,;]*|sep=.");
    }

    /** Empty if the line, which must be stripped, has none of the forms. */
    static Optional<GraphLine> parse(Line line) {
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
                return Optional.of(new GraphLine(
                        form.kind(),
                        IntStream.rangeClosed(1, match.groupCount())
                                .filter(group -> match.start(group) >= 0)
                                .mapToObj(group -> line.part(match.start(group), match.end(group))
                                        .stripped())
                                .toList()));
            }
        }
        return Optional.empty();
    }

    boolean isEdge() {
        return kind == Kind.ONE_WAY || kind == Kind.TWO_WAY || kind == Kind.ROW;
    }

    boolean hasCost() {
        return isEdge() && parts.size() > 2;
    }

    /** As spreadsheets save where a point groups thousands. */
    boolean isBetweenSemicolons() {
        return kind == Kind.ROW
                && parts.get(0)
                        .content()
                        .substring(parts.get(0).end(), parts.get(1).start())
                        .contains(";");
    }

    /** A spreadsheet may write 1.5 as "1,5" or "1.5E+00". "1,500" could mean two things, and is refused. */
    long cost() {
        return read(
                2,
                text -> Edge.parseCost(
                        kind == Kind.ROW && !text.matches(".*,\\d{3}") ? Symbol.normalised(text) : text));
    }

    /** A part without its quotes. */
    String text(int part) {
        String text = parts.get(part).text();
        return Quoting.unquoted(text).orElse(text);
    }

    /** Reads a part, adding its line and column to any complaint. */
    <T> T read(int part, Function<String, T> reading) {
        try {
            return reading.apply(text(part));
        } catch (InputException problem) {
            throw new InputException(parts.get(part).position(0) + ": " + problem.getMessage(), problem);
        }
    }
}
