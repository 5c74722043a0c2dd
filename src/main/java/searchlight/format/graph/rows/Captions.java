package searchlight.format.graph.rows;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.GraphLine;
import searchlight.format.reader.Columns;
import searchlight.format.text.Field;

/** Tells titles, headers and labels from a graph's data. A vertex's name comes back in other rows, and a title's words do not. */
final class Captions {
    static final Pattern NUMBERED_TITLE = Pattern.compile("(?i)\\W*(graph|case|test|problem|example) #?\\d+\\W*");

    private static final Pattern END_MARKER =
            Pattern.compile("(?i)\\W*(end\\W+(of\\W+)?(input|file|data|graph|edges|list)|end|eof)\\W*|-1([\\s,;]+-1)*");

    private final Map<String, Integer> rowsByName = new HashMap<>();
    private final Set<String> vertices = new HashSet<>();
    private final Columns columns;
    private final boolean hasWideRows;

    Captions(List<TableRow> rows, List<GraphLine> signedEdges, Columns columns) {
        this.columns = columns;
        hasWideRows = rows.stream().anyMatch(row -> row.size() > 2);
        rows.forEach(row -> Set.copyOf(row.names()).forEach(name -> rowsByName.merge(name, 1, Integer::sum)));
        List<TableRow> pairs =
                rows.stream().filter(row -> row.names().size() > 1).toList();
        List<TableRow> weighted = pairs.stream().filter(TableRow::hasNumber).toList();
        if (weighted.size() > 1 && weighted.size() * 3 >= pairs.size()) {
            weighted.forEach(row -> vertices.addAll(row.names()));
        } else {
            pairs.stream()
                    .flatMap(row -> row.names().stream().skip(1))
                    .filter(this::comesBack)
                    .forEach(vertices::add);
        }
        learnLongNames(weighted);
        signedEdges.forEach(edge ->
                vertices.addAll(List.of(edge.field(0).text(), edge.field(1).text())));
    }

    /** "Rimnicu Vilcea Sibiu 80" has a name of two words, if other edges name Sibiu and none names Rimnicu or Vilcea alone. */
    private void learnLongNames(List<TableRow> edges) {
        Set<String> alone = edges.stream()
                .filter(row -> row.names().size() == 2)
                .flatMap(row -> row.names().stream())
                .collect(toSet());
        for (TableRow row : edges) {
            List<String> rest =
                    row.names().stream().filter(word -> !alone.contains(word)).toList();
            if (row.spaced()
                    && row.size() == 4
                    && row.parts().get(3).isNumber()
                    && rest.size() == 2
                    && row.names().size() == 3
                    && rest.stream().allMatch(TableRow.NAME_WORD.asMatchPredicate())) {
                vertices.add(String.join(" ", rest));
            }
        }
    }

    /** Whether the name stands in an edge with a cost or, where edges have none, is a neighbour that other rows have too. */
    boolean isVertex(String name) {
        return vertices.contains(name);
    }

    private boolean comesBack(String name) {
        return rowsByName.getOrDefault(name, 0) > 1;
    }

    private boolean namesNoVertex(TableRow row) {
        return row.names().stream().noneMatch(this::isVertex);
    }

    boolean isEndMarker(TableRow row) {
        return END_MARKER.matcher(row.text()).matches() && !isVertex(row.text());
    }

    /** Whether the row names the columns. One that is split at spaces may be a title, so nearly all its words must be known headings. */
    boolean isHeader(TableRow row, TableRow next) {
        List<String> cells = row.filled().stream().map(Field::text).toList();
        if (cells.stream().anyMatch(this::isNamedByUser)) {
            return true;
        }
        if (cells.size() < 2 || !holdsOnlyHeadings(row)) {
            return false;
        }
        List<FieldRole> roles = cells.stream()
                .filter(word -> !isVertex(word))
                .map(FieldRole::of)
                .filter(role -> role != FieldRole.OTHER)
                .toList();
        boolean aligned = next.filled().size() == cells.size();
        if (!row.spaced()) {
            return roles.size() > 1 || (roles.size() == 1 && aligned && next.hasNumber() && namesNoVertex(row));
        }
        return roles.size() >= Math.max(2, cells.size() - 1)
                && (aligned || roles.contains(FieldRole.NEIGHBOURS))
                && (!roles.get(0).isCost() || next.first().isNumber());
    }

    /** As "km" is by {@code --column cost=km}. */
    private boolean isNamedByUser(String cell) {
        return !Field.isNumber(cell) && columns.byRole().values().stream().anyMatch(cell::equalsIgnoreCase);
    }

    private static boolean holdsOnlyHeadings(TableRow row) {
        return row.filled().stream().noneMatch(cell -> cell.isNumber() || TableRow.isSentence(cell))
                && (!row.isHeaded() || row.isComment());
    }

    /** What a row such as "Edges:", "[nodes]" or "*Vertices 5" announces. Any other row announces NONE. */
    Section.Topic label(TableRow row) {
        boolean oneCell = row.spaced() || row.filled().size() == 1;
        boolean words = row.hasNumber()
                ? row.size() == 2
                : namesNoVertex(row)
                        || (row.size() > 3
                                && row.names().stream().filter(this::isVertex).count() < 2);
        return oneCell
                        && words
                        && !row.first().isNumber()
                        && !isVertex(row.first().text())
                ? Section.Topic.of(row.text())
                : Section.Topic.NONE;
    }

    /** A row such as "start, A" or "Goal node: 5", as a section of just the names. Among numbered vertices, "S,1" and "D,9" are such rows too. */
    Optional<Section> end(TableRow row) {
        boolean lettered = rowsByName.size() <= 2
                && !comesBack(row.first().text())
                && row.text().matches("(?i)[sdgt][\\s,;:]+\\d+");
        for (int words = Math.min(2, row.size() - 1); words > 0; words--) {
            String label = row.withParts(row.parts().subList(0, words)).joined().text();
            Section.Topic ofLetter = label.equalsIgnoreCase("s") ? Section.Topic.START : Section.Topic.GOAL;
            Section.Topic topic = lettered ? ofLetter : Section.Topic.of(label);
            boolean couldBeEdge =
                    (row.names().size() > words && row.hasNumber()) || !(row.isPunctuated() || hasWideRows);
            if (topic.isEnd() && !isVertex(label) && !couldBeEdge && !isNamedLikeOtherEnd(label)) {
                return Optional.of(new Section(
                        topic, List.of(), List.of(row.withParts(row.parts().subList(words, row.size())))));
            }
        }
        return Optional.empty();
    }

    /** A row such as "Heuristic: S=2, A=1", as a section with a row for each vertex. */
    Optional<Section> estimates(TableRow row) {
        List<Field> pairs = row.parts().subList(1, row.size());
        String label = row.first().text();
        boolean isLabel = Section.Topic.of(label) == Section.Topic.ESTIMATES
                && !comesBack(label)
                && !label.equals("H")
                && !row.text().matches("h\\W+\\p{Ll}.*");
        if (!isLabel
                || pairs.size() < 4
                || pairs.size() % 2 == 1
                || IntStream.range(0, pairs.size()).anyMatch(at -> pairs.get(at).isNumber() != (at % 2 == 1))) {
            return Optional.empty();
        }
        return Optional.of(new Section(
                Section.Topic.ESTIMATES,
                List.of(),
                IntStream.range(0, pairs.size() / 2)
                        .mapToObj(at -> row.withParts(pairs.subList(2 * at, 2 * at + 2)))
                        .toList()));
    }

    /** Where a vertex is called Goal, the row "Start: A" is another vertex and its neighbour. */
    private boolean isNamedLikeOtherEnd(String label) {
        return Section.Topic.of(label) == Section.Topic.START
                && vertices.stream().anyMatch(name -> name.matches("(?i)goal|end|finish") && !name.equals(label));
    }

    /** Whether a row above the data has words that no other row repeats. */
    boolean hasWordsOfItsOwn(TableRow row) {
        boolean endsInNumber = row.parts().get(row.size() - 1).isNumber();
        return row.names().stream().anyMatch(name -> name.length() > 1)
                && row.names().stream().limit(endsInNumber ? row.size() : 2).noneMatch(this::comesBack);
    }

    /** Words that were split at a space are joined again where they spell a known name, such as "Rimnicu Vilcea". */
    TableRow withWholeNames(TableRow row) {
        List<Field> parts = new ArrayList<>(row.parts());
        for (int at = parts.size() - 1; at > 0 && row.spaced(); at--) {
            Field both = row.withParts(parts.subList(at - 1, at + 1)).joined();
            if (isVertex(both.text())) {
                parts.remove(at);
                parts.set(at - 1, both);
            }
        }
        return parts.size() == row.size() ? row : row.withParts(parts);
    }
}
