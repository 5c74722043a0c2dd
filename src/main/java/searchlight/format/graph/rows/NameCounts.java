package searchlight.format.graph.rows;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import searchlight.format.graph.GraphLine;

/** Where each name stands in a table's rows. That tells a vertex from a word of a title, a header or a label. */
final class NameCounts {
    private final Map<String, Integer> rowsByName = new HashMap<>();
    private final Set<String> besideNumbers = new HashSet<>();
    private final Set<String> targets = new HashSet<>();
    private final Set<String> vertices = new HashSet<>();

    NameCounts(List<TableRow> rows, List<GraphLine> signedEdges) {
        List<TableRow> pairs =
                rows.stream().filter(row -> row.names().size() > 1).toList();
        List<TableRow> weighted = pairs.stream().filter(TableRow::hasNumber).toList();
        for (TableRow row : rows) {
            row.names().stream().distinct().forEach(name -> rowsByName.merge(name, 1, Integer::sum));
            if (row.hasNumber()) {
                besideNumbers.addAll(row.names());
            }
        }
        pairs.forEach(row -> targets.addAll(
                row.names().subList(row.hasNumber() ? 0 : 1, row.names().size())));
        if (weighted.size() > 1 && weighted.size() * 3 >= pairs.size()) {
            weighted.forEach(row -> vertices.addAll(row.names()));
        } else {
            rowsByName.keySet().stream().filter(this::comesBack).forEach(vertices::add);
        }
        signedEdges.forEach(edge ->
                vertices.addAll(List.of(edge.field(0).text(), edge.field(1).text())));
    }

    /** Whether it stands in an edge with a cost or, where edges have none, in several rows. */
    boolean isVertex(String name) {
        return vertices.contains(name);
    }

    /** Whether an edge leads to it or from it, so that "Start" is no label. */
    boolean isJoined(String name) {
        return isVertex(name) && targets.contains(name);
    }

    boolean comesBack(String name) {
        return rowsByName.getOrDefault(name, 0) > 1;
    }

    boolean isBesideNumber(String name) {
        return besideNumbers.contains(name);
    }

    /** How many different names there are. */
    int size() {
        return rowsByName.size();
    }
}
