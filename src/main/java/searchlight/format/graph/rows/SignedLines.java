package searchlight.format.graph.rows;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import searchlight.format.graph.GraphLine;

/** The rows of a table that are lines of our own notation. */
final class SignedLines {
    private final Map<Integer, GraphLine> byNumber = new HashMap<>();
    private final boolean edgesHaveSigns;

    SignedLines(List<TableRow> rows) {
        for (TableRow row : rows) {
            GraphLine.parse(row.line().stripped())
                    .ifPresent(line -> byNumber.put(row.line().number(), line));
        }
        List<GraphLine> edges =
                byNumber.values().stream().filter(GraphLine::hasSign).toList();
        boolean lists = edges.stream().anyMatch(edge -> isList(edge, 1))
                && edges.stream().noneMatch(edge -> isList(edge, 0));
        long plainEdges = rows.stream()
                .filter(row -> row.size() > 2 && row.hasNumber() && row.names().size() != 1)
                .filter(row -> parsed(row)
                        .filter(line -> line.kind() != GraphLine.Kind.ROW)
                        .isEmpty())
                .count();
        edgesHaveSigns = !lists
                && (edges.size() > plainEdges
                        || edges.stream().anyMatch(edge -> edge.kind() != GraphLine.Kind.TIGHT && edge.hasCost()));
    }

    private static boolean isList(GraphLine edge, int part) {
        return !edge.isQuoted(part) && edge.field(part).text().matches(".*,.*|\\d+( \\d+)++");
    }

    private Optional<GraphLine> parsed(TableRow row) {
        return Optional.ofNullable(byNumber.get(row.line().number()));
    }

    /**
     * Whether the edges are written with dashes or arrows, as in "A -> B 3". A list of neighbours such as "A -> B, C"
     * does not count, nor does a hyphen in a table's cell.
     */
    boolean edgesHaveSigns() {
        return edgesHaveSigns;
    }

    Optional<GraphLine> of(TableRow row) {
        return parsed(row).filter(line -> switch (line.kind()) {
            case H, POSITION -> true;
            case VERTEX -> !line.field(0).isEmpty();
            case HEADING -> false;
            case START, GOAL -> edgesHaveSigns && !line.field(0).isEmpty();
            case ROW -> edgesHaveSigns && !line.field(1).isNumber() && !row.isPunctuated();
            case ONE_WAY, TWO_WAY, TIGHT -> edgesHaveSigns;
        });
    }
}
