package searchlight.format.graph.rows;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.graph.GraphLine;
import searchlight.format.reader.Fit;
import searchlight.format.table.MapMargins;
import searchlight.format.text.Field;
import searchlight.model.option.InputException;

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

    private static final Pattern RUN = Pattern.compile("(\\p{L})\\1{2,}");
    private static final Pattern DRAWING = Pattern.compile("(?!\\p{Lu}\\p{Ll}{2})(?i)[SGEPABXOWT\\d\\p{Punct} ]*");

    /** A line that could be an edge. */
    private record Pair(Field from, Field to, boolean hasArrow, boolean isDeliberate) {
        Stream<Field> names() {
            return Stream.of(from, to);
        }
    }

    private final TableLayout layout;

    GraphSigns(TableLayout layout) {
        this.layout = layout;
    }

    Fit fit() {
        boolean declared = layout.sections.stream()
                        .anyMatch(section -> !section.header().isEmpty()
                                && new HeadedRows(section, layout.columns).surelyHoldsEdges())
                || layout.statements.stream().anyMatch(line -> switch (line.kind()) {
                    case H, POSITION, VERTEX -> true;
                    default -> false;
                });
        if (declared) {
            return Fit.SURE;
        }
        Fit shown = Stream.of(ofMatrices(), ofNames(), ofNumbers(), listsVertices() ? Fit.CLEAR : Fit.ON_REQUEST)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        boolean titled =
                layout.prose.stream().anyMatch(row -> row.text().matches("(?i)graph:?|.*(adjacency|edge list).*"));
        return titled && shown != Fit.ON_REQUEST ? Fit.SURE : shown;
    }

    /** Three or more different letters down the left of a table of numbers name vertices, where a map would have its marks scattered. */
    boolean listsVertices() {
        List<TableRow> rows = layout.sections.stream()
                .flatMap(section -> section.rows().stream())
                .toList();
        boolean named = rows.stream()
                .allMatch(row -> row.size() > 1 && row.names().size() == 1 && TableRow.isName(row.first()));
        return named
                && rows.size() > 2
                && rows.stream().map(row -> row.first().text()).distinct().count() == rows.size()
                && rows.stream().anyMatch(row -> row.text().matches(".*[2-9].*"));
    }

    /** A square of cells may be only part of a grid. */
    private Fit ofMatrices() {
        if (layout.matrices.size() != 1) {
            return Fit.ON_REQUEST;
        }
        MatrixRows matrix = layout.matrices.get(0);
        boolean alone = layout.plainRows().stream().allMatch(row -> row.size() < matrix.rowCount());
        return alone || matrix.fit().isAtLeast(Fit.CLEAR) ? matrix.fit() : Fit.ON_REQUEST;
    }

    private Fit ofNumbers() {
        try {
            return layout.isNumbered() && layout.matrices.isEmpty() && wallRows() == 0
                    ? new NumberedRows(layout).fit()
                    : Fit.ON_REQUEST;
        } catch (InputException uneven) {
            return layout.plainRows().stream().allMatch(TableRow::isAllNumbers) ? Fit.POSSIBLE : Fit.ON_REQUEST;
        }
    }

    private Fit ofNames() {
        List<TableRow> rows = layout.sections.stream()
                .filter(section -> !section.topic().isEnd())
                .flatMap(section -> section.rows().stream())
                .toList();
        Set<String> heads = rows.stream().map(row -> row.first().text()).collect(toSet());
        List<Pair> pairs = new ArrayList<>();
        layout.statements.stream().filter(GraphSigns::joinsNames).forEach(line -> pairs.add(pair(line)));
        long signs = layout.statements.stream().filter(GraphLine::hasSign).count() - pairs.size();
        List<TableRow> others = new ArrayList<>();
        rows.forEach(row -> pair(row, heads).ifPresentOrElse(pairs::add, () -> others.add(row)));
        Map<String, Long> counts = pairs.stream().flatMap(Pair::names).collect(groupingBy(Field::text, counting()));
        long against = signs
                + wallRows()
                + layout.titles.size() / 2
                + others.stream()
                        .filter(row -> !counts.containsKey(row.first().text())
                                && !layout.names.isVertex(row.first().text())
                                && !(row.isAllNumbers() && row.size() < 3))
                        .count();
        boolean arrows =
                pairs.stream().filter(Pair::hasArrow).count() > 1 && layout.titles.isEmpty() && wallRows() == 0;
        long distinct = pairs.stream()
                .map(pair -> List.of(pair.from().text(), pair.to().text()))
                .distinct()
                .count();
        if ((pairs.size() <= against && !arrows) || distinct * 3 < pairs.size()) {
            return Fit.ON_REQUEST;
        }
        Predicate<Field> comesBack =
                name -> counts.getOrDefault(name.text(), 0L) > 1 && !name.text().equalsIgnoreCase("G");
        return pairs.stream().anyMatch(pair -> isSure(pair, comesBack)) ? Fit.SURE : Fit.POSSIBLE;
    }

    /** Rows that begin with a wall look like comments, but have no words. */
    private long wallRows() {
        return layout.prose.stream()
                .filter(row -> row.isComment()
                        && !row.text().matches(".*[\\p{L}\\p{M}]{3}.*")
                        && row.text().matches(".*[#.%].*"))
                .count();
    }

    private static boolean joinsNames(GraphLine line) {
        return line.isEdge()
                && IntStream.of(0, 1)
                        .allMatch(
                                part -> line.isQuoted(part) || line.field(part).matches(SIGNED_NAME));
    }

    private static Pair pair(GraphLine line) {
        boolean arrow = line.kind() == GraphLine.Kind.ONE_WAY;
        return new Pair(line.field(0), line.field(1), arrow, line.hasCost() || line.kind() == GraphLine.Kind.TWO_WAY);
    }

    /**
     * The two ends of the edge that a row could be. A sentence is not one, and is known by its many words that begin no
     * row. Nor is a row of terrain, whose letters repeat.
     */
    private static Optional<Pair> pair(TableRow row, Set<String> heads) {
        List<Field> names =
                row.parts().stream().filter(part -> !part.isNumber()).toList();
        boolean plausible = names.size() > 1
                && names.stream()
                        .limit(2)
                        .allMatch(name -> TableRow.isName(name)
                                || (!row.spaced() && name.text().matches(".*\\p{L}{2}.*")))
                && names.stream().limit(2).noneMatch(name -> TableRow.isSentence(name) || name.matches(RUN))
                && names.stream().allMatch(name -> name.text().matches("(?s).*[\\p{L}\\p{N}].*"))
                && (names.size() == 2
                        || names.stream().map(Field::text).distinct().count() == names.size())
                && !readsAsSentence(row, names, heads);
        return plausible
                ? Optional.of(
                        new Pair(names.get(0), names.get(1), false, row.hasNumber() && row.size() <= names.size() * 2))
                : Optional.empty();
    }

    private static boolean readsAsSentence(TableRow row, List<Field> names, Set<String> heads) {
        long heading =
                names.stream().filter(name -> heads.contains(name.text())).count();
        return row.spaced()
                && !row.isHeaded()
                && names.size() > (row.hasNumber() ? 3 : 2)
                && row.size() < 2 * names.size() - 1
                && heading * 2 <= names.size();
    }

    private static boolean isSure(Pair pair, Predicate<Field> comesBack) {
        if (pair.hasArrow()) {
            return true;
        }
        if (pair.from().text().equals(pair.to().text())
                || pair.names()
                        .anyMatch(name -> name.matches(CELLS) || !TableRow.isName(name) && !name.matches(WORD))) {
            return false;
        }
        boolean words = pair.names().allMatch(name -> name.matches(WORD));
        return words && pair.names().allMatch(name -> name.matches(DRAWING))
                ? false
                : (words && pair.isDeliberate()) || pair.names().anyMatch(comesBack);
    }
}
