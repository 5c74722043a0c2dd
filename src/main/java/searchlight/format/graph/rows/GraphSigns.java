package searchlight.format.graph.rows;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.graph.GraphLine;
import searchlight.format.reader.Fit;
import searchlight.format.table.MapMargins;
import searchlight.format.text.Field;

/**
 * Tells a graph from a grid by its rows. "S A 1" could be a row of either, but a vertex comes back on other lines, where a
 * map's marker stands once.
 */
final class GraphSigns {
    private static final Pattern SIGNED_NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _.'’\\-]*");
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}].*");

    /** What a map may hold many of: letters for wall, floor and token, runs of one letter, and the names of cells. */
    private static final Pattern CELLS =
            Pattern.compile("(?i)[XOWTFHP]|(\\p{L} ?)\\1+.*|(?!start|goal|end)(" + MapMargins.CELL_WORDS + ")");

    private static final Pattern DRAWING = Pattern.compile("(?!\\p{Lu}\\p{Ll}{2})(?i)[SGEPABXOWT\\d\\p{Punct} ]{2,}");
    private static final String WALLS_AND_NO_WORD = "(?!.*[\\p{L}\\p{M}]{3}).*[#.%].*";
    private static final String GRAPH_TITLE = "(?i)graph:?|(un)?directed|.*(adjacency|edge list).*";

    /** A line that could be an edge. It is deliberate if it has a cost or a dash. */
    private record Pair(List<Field> ends, boolean hasArrow, boolean isDeliberate) {}

    private GraphSigns() {}

    static Fit fit(Outline outline) {
        if (outline.tables().stream().anyMatch(HeadedRows::surelyHoldsEdges)
                || outline.statements.stream().anyMatch(GraphLine::describesVertex)) {
            return Fit.SURE;
        }
        // Rows that begin with a wall look like comments, but have no words.
        long wallRows = outline.prose.stream()
                .filter(row -> row.isComment() && row.text().matches(WALLS_AND_NO_WORD))
                .count();
        Fit shown = ofNames(outline, wallRows)
                .or(ofMatrix(outline))
                .or(joinsNumbers(outline) ? Fit.CLEAR : Fit.ON_REQUEST)
                .or(outline.isNumbered && wallRows == 0 ? new NumberedRows(outline).fit() : Fit.ON_REQUEST)
                .or(listsVertices(outline) ? Fit.CLEAR : Fit.ON_REQUEST);
        boolean titled = outline.labels.stream().anyMatch(row -> row.text().matches("(?i)\\W*edges\\W*"))
                || outline.prose.stream().anyMatch(row -> row.text().matches(GRAPH_TITLE));
        return titled && shown != Fit.ON_REQUEST ? Fit.SURE : shown;
    }

    /** Three or more different letters down the left of a table of numbers name vertices, where a map would have its marks scattered. */
    static boolean listsVertices(Outline outline) {
        List<TableRow> rows = outline.sections.stream()
                .flatMap(section -> section.rows().stream())
                .toList();
        return rows.size() > 2
                && rows.stream().allMatch(TableRow::isNameAndFigures)
                && rows.stream().map(row -> row.first().text()).distinct().count() == rows.size()
                && rows.stream().anyMatch(row -> row.text().matches(".*[2-9].*"));
    }

    /** Whether every line is an edge such as "1 - 2 3". A map would hardly have dashes or arrows in its second column alone. */
    private static boolean joinsNumbers(Outline outline) {
        List<GraphLine> edges =
                outline.statements.stream().filter(GraphLine::hasSign).toList();
        return edges.size() > 2
                && outline.sections.isEmpty()
                && edges.stream()
                        .allMatch(edge ->
                                edge.field(0).isNumber() && edge.field(1).isNumber())
                && edges.stream().anyMatch(edge -> !edge.field(1).text().matches("[01]+"));
    }

    /** A square of cells may be only part of a grid. */
    private static Fit ofMatrix(Outline outline) {
        if (outline.matrices.size() != 1) {
            return Fit.ON_REQUEST;
        }
        MatrixRows matrix = outline.matrices.get(0);
        boolean isWhole = matrix.fit().isAtLeast(Fit.CLEAR)
                || outline.plainRows().stream().allMatch(row -> row.size() < matrix.rowCount());
        return isWhole ? matrix.fit() : Fit.ON_REQUEST;
    }

    private static Fit ofNames(Outline outline, long wallRows) {
        List<TableRow> rows = outline.sections.stream()
                .filter(section -> !section.topic().isEnd())
                .flatMap(section -> section.rows().stream())
                .toList();
        Set<String> heads = rows.stream().map(row -> row.first().text()).collect(toSet());
        List<Pair> pairs = new ArrayList<>();
        outline.statements.stream()
                .filter(GraphSigns::joinsNames)
                .forEach(line -> pairs.add(new Pair(
                        List.of(line.field(0), line.field(1)),
                        line.kind() == GraphLine.Kind.ONE_WAY,
                        line.hasCost() || line.kind() == GraphLine.Kind.TWO_WAY)));
        long against = outline.statements.stream().filter(GraphLine::hasSign).count()
                - pairs.size()
                + wallRows
                + outline.titles / 2;
        List<TableRow> others = new ArrayList<>();
        rows.forEach(row -> pair(row, heads).ifPresentOrElse(pairs::add, () -> others.add(row)));
        Map<String, Long> counts =
                pairs.stream().flatMap(pair -> pair.ends().stream()).collect(groupingBy(Field::text, counting()));
        others.removeIf(row -> counts.containsKey(row.first().text())
                || outline.captions.isVertex(row.first().text())
                || (row.isAllNumbers() && row.size() < 3));
        boolean arrows = pairs.stream().filter(Pair::hasArrow).count() > 1 && outline.titles + wallRows == 0;
        long different = pairs.stream()
                .map(pair -> pair.ends().stream().map(Field::text).toList())
                .distinct()
                .count();
        if ((pairs.size() <= against + others.size() && !arrows) || different * 3 < pairs.size()) {
            return Fit.ON_REQUEST;
        }
        return pairs.stream().anyMatch(pair -> pair.hasArrow() || isNoRowOfMap(pair, counts)) ? Fit.SURE : Fit.POSSIBLE;
    }

    private static boolean joinsNames(GraphLine line) {
        return line.isEdge()
                && IntStream.of(0, 1)
                        .allMatch(
                                part -> line.isQuoted(part) || line.field(part).matches(SIGNED_NAME));
    }

    /** The row as an edge, unless it is a sentence (many words, few of which begin a row) or terrain such as "T T W". */
    private static Optional<Pair> pair(TableRow row, Set<String> heads) {
        List<String> names = row.names();
        List<Field> ends =
                row.parts().stream().filter(part -> !part.isNumber()).limit(2).toList();
        boolean goesOnInLowerCase = row.text().matches("\\p{Lu}\\p{Ll}+( \\p{Ll}{2,}){2}.*");
        boolean sentence = row.spaced()
                && !row.isHeaded()
                && names.size() > (row.hasNumber() && !goesOnInLowerCase ? 3 : 2)
                && row.size() < 2 * names.size() - 1
                && names.stream().filter(heads::contains).count() * 2 <= names.size();

        boolean plausible = ends.size() == 2
                && !sentence
                && ends.stream().allMatch(name -> mayBeEnd(name, row))
                && names.stream().allMatch(name -> name.matches("(?s).*[\\p{L}\\p{N}].*"))
                && (names.size() == 2 || Set.copyOf(names).size() == names.size());
        boolean hasCost = row.hasNumber() && row.size() <= names.size() * 2;
        return plausible ? Optional.of(new Pair(ends, false, hasCost)) : Optional.empty();
    }

    private static boolean mayBeEnd(Field name, TableRow row) {
        return (TableRow.isName(name) || (!row.spaced() && name.text().matches(".*\\p{L}{2}.*")))
                && !TableRow.isSentence(name)
                && !name.text().matches("(\\p{L})\\1{2,}");
    }

    private static boolean isNoRowOfMap(Pair pair, Map<String, Long> counts) {
        List<Field> ends = pair.ends();
        boolean areNames =
                ends.stream().allMatch(name -> (TableRow.isName(name) || name.matches(WORD)) && !name.matches(CELLS))
                        && !ends.get(0).text().equals(ends.get(1).text())
                        && !ends.stream().allMatch(name -> name.matches(WORD) && name.matches(DRAWING));
        boolean comesBack = ends.stream()
                .anyMatch(name ->
                        counts.getOrDefault(name.text(), 0L) > 1 && !name.text().equalsIgnoreCase("G"));
        return areNames && (comesBack || (pair.isDeliberate() && ends.stream().allMatch(name -> name.matches(WORD))));
    }
}
