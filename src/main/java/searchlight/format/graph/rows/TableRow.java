package searchlight.format.graph.rows;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.text.Field;
import searchlight.format.text.Line;

/**
 * One line of a graph's file, split into cells.
 *
 * @param cells by column, the empty ones too
 * @param parts the names and numbers alone, with the punctuation of a list such as "A: (B, 3), (C, 4)" taken out
 * @param names the parts that are no numbers
 * @param spaced whether it was split at spaces, for want of a separator
 */
record TableRow(
        Line line, List<Field> cells, List<Field> parts, List<String> names, boolean spaced, boolean isComment) {
    static final Pattern REMARK = Pattern.compile("[ \\u00A0](?:#|//)\\s*(\\p{L}[^\"]*)$");
    private static final Pattern PROSE = Pattern.compile(
            "(?i:answer|expected|hint|note|question|optimal)\\b[\\w ]{0,12}:.*"
                    + "|(?=.*\\b([Tt]he|is|are|does|your?)\\b)\\p{Lu}\\p{L}+ \\p{Ll}+ \\p{L}+\\b([^;,\\t#]|, )*+(?<=[.?!])");

    private static final int MOST_WORDS = 6;
    private static final int MOST_WORDS_IN_A_NAME = 4;
    static final Pattern NAME_WORD = Pattern.compile("\\p{Lu}\\p{Ll}+\\.?");
    private static final Pattern NAME =
            Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N} _.'’&/\\-]*|\\d+\\p{L}[\\p{L}\\p{N} ]*|#\\d+");
    private static final Pattern HEADED = Pattern.compile("[^:,;({\\t]++\\s*+:.*|[^,;(\\t]+?(->|→).*");
    private static final Pattern LIST_SIGN = Pattern.compile("[:=→]|->|[(\\[{].*\\d|^[(\\[{]|[\\[{]");
    private static final Pattern NAME_AND_NUMBER = Pattern.compile("\\p{L}.*\\s[\\d.]+");
    /** As before the comma of "Depot 51.48, -0.01". */
    private static final Pattern NAME_AND_COORDINATE = Pattern.compile("\\p{L}.*\\s-?\\d+\\.\\d+");

    private static final String DIGITS = "[-+]?\\.?\\d[\\d.]*+(?:[eE][-+]?\\d+)?";

    /** A number, or the words up to the next number or sign. */
    private static final Pattern PART = Pattern.compile(DIGITS + "(?![\\p{L}_])|(?!->)[^\\s:=,;()\\[\\]{}→'\">]"
            + "(?:(?!->|\\s+" + DIGITS + "(?![\\p{L}_]))[^:=,;()\\[\\]{}→\"])*+");

    static TableRow of(Line line, List<Field> cells, boolean spaced, boolean isComment) {
        List<Field> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
        List<Field> parts = isList(filled, spaced || line.head(Line.HEAD).contains("\t"))
                ? filled.stream().flatMap(TableRow::pieces).toList()
                : filled;
        TableRow row = new TableRow(line, cells, parts, namesAmong(parts), spaced, isComment);
        return spaced && !isComment ? row.withWholeHead() : row;
    }

    /** The words before a colon are one name, as in "Rimnicu Vilcea: Sibiu 80". */
    private TableRow withWholeHead() {
        int colon = line.start() + line.head(Line.HEAD).indexOf(':');
        List<Field> head = parts.stream().takeWhile(part -> part.end() <= colon).toList();
        // In "Arad Sibiu: 140" they are an edge's two ends.
        boolean isEdge = size() == head.size() + 1 && parts.get(size() - 1).isNumber();
        if (isEdge
                || head.size() < 2
                || head.size() > MOST_WORDS_IN_A_NAME
                || !head.stream().allMatch(word -> word.matches(NAME_WORD))) {
            return this;
        }
        List<Field> joined = new ArrayList<>(parts.subList(head.size(), size()));
        joined.add(0, withParts(head).joined());
        return new TableRow(line, cells, joined, namesAmong(joined), spaced, isComment);
    }

    private static boolean isList(List<Field> filled, boolean spaced) {
        if (filled.stream().allMatch(Field::isNumber)) {
            return spaced && filled.size() > 1 && filled.get(1).text().matches("\\d+,\\d+");
        }
        if (filled.size() == 2
                && filled.get(0).matches(NAME_AND_COORDINATE)
                && filled.get(1).isNumber()) {
            return true;
        }
        if (!spaced
                && filled.size() == 3
                && filled.get(2).isNumber()
                && !filled.get(0).matches(HEADED)) {
            // Two names and a cost, whatever brackets the names have.
            return false;
        }
        return filled.stream()
                        .anyMatch(cell -> LIST_SIGN.matcher(cell.text()).find()
                                || cell.text().matches("\\([^)]*"))
                || (filled.size() > 1
                        && !filled.get(0).matches(NAME_AND_NUMBER)
                        && filled.get(filled.size() - 1).matches(NAME_AND_NUMBER));
    }

    static Stream<Field> pieces(Field cell) {
        return PART.matcher(cell.text().substring(0, Math.min(cell.text().length(), 20 * Line.HEAD)))
                .results()
                .filter(piece -> !piece.group().equals("**"))
                .map(piece -> new Field(
                        piece.group().replaceFirst("['\\s]+$", ""),
                        cell.place(),
                        cell.start() + piece.start(),
                        cell.start() + piece.end()));
    }

    static boolean isName(Field part) {
        return part.matches(NAME) && !part.text().contains("..");
    }

    /** Too many words for a name or a heading. */
    static boolean isSentence(Field part) {
        return part.text().chars().filter(letter -> letter == ' ').count() >= MOST_WORDS
                || part.text().matches(".*[<>`].*");
    }

    TableRow withParts(List<Field> changed) {
        return new TableRow(line, changed, changed, namesAmong(changed), spaced, isComment);
    }

    List<Field> filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).toList();
    }

    /** Empty past the row's end. */
    Field cell(int column) {
        return column < cells.size() ? cells.get(column) : new Field("", () -> line.position(line.length()));
    }

    /** All its parts as one name, which was split at its spaces. */
    Field joined() {
        return new Field(
                parts.stream().map(Field::text).collect(joining(" ")),
                first().place(),
                first().start(),
                parts.get(size() - 1).end());
    }

    Field first() {
        return parts.get(0);
    }

    int size() {
        return parts.size();
    }

    private static List<String> namesAmong(List<Field> parts) {
        return parts.stream().filter(part -> !part.isNumber()).map(Field::text).toList();
    }

    boolean hasNumber() {
        return names.size() < size();
    }

    boolean isAllNumbers() {
        return names.isEmpty();
    }

    /** Whether a colon or an arrow follows its first name. */
    boolean isHeaded() {
        return HEADED.matcher(text()).matches();
    }

    /** Whether punctuation groups its parts. */
    boolean isPunctuated() {
        return !parts.stream()
                .map(Field::text)
                .toList()
                .equals(filled().stream().map(Field::text).toList());
    }

    /** Without the separators that pad it. */
    String text() {
        return line.head(Line.HEAD).replaceAll("^[\\s,;|]+|[\\s,;|]+$", "");
    }

    /** As "Why does BFS go that way?" and "Expected: S-A-G" are. */
    boolean isWrittenAsProse() {
        return !isComment && PROSE.matcher(line.head(Line.HEAD).strip()).matches();
    }

    /** As "4 2 -999" does. */
    boolean endsInMark() {
        return text().matches("[\\d\\s]+\\s-(1|9+)");
    }

    boolean isZeros() {
        return text().matches("0([\\s,;]+0)++");
    }

    /** As "A 5" and "A 1 2" are. */
    boolean isNameAndFigures() {
        return size() > 1 && names().size() == 1 && isName(first());
    }

    /** As a title is unlike the row under it. */
    boolean isUnlike(TableRow next) {
        Predicate<TableRow> isCapitalised =
                row -> row.names().stream().noneMatch(name -> Character.isLowerCase(name.charAt(0)));
        if (isHeaded() && next.isHeaded() && first().text().length() <= 2) {
            return false;
        }
        return spaced != next.spaced
                || size() != next.size()
                || hasNumber() != next.hasNumber()
                || next.isAllNumbers()
                || (spaced && !isCapitalised.test(this) && isCapitalised.test(next));
    }

    /** The words of a comment after its cells. */
    Optional<Field> remark() {
        Matcher remark = REMARK.matcher(line.text());
        return remark.find() ? Optional.of(Field.of(line.from(remark.start(1)).stripped())) : Optional.empty();
    }
}
