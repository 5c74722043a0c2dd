package searchlight.format.graph.rows;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import searchlight.format.graph.GraphDraft;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.model.option.Words;

/**
 * Reads the rows that are neither edges nor tables: counts, lists of vertices, and an h or ends that have no label. A row
 * that is none of these is left unmarked, for the ledger to ask about.
 */
final class LeftoverRows {
    private final TableLayout layout;
    private final GraphDraft draft;

    /** The rows that hold nothing but vertices. */
    private final List<TableRow> looseRows = new ArrayList<>();

    LeftoverRows(TableLayout layout, GraphDraft draft) {
        this.layout = layout;
        this.draft = draft;
    }

    void read(List<TableRow> rows, boolean hasEnds, ReadOptions.Ends typed) {
        Set<Line> listed = layout.plainSections().stream()
                .filter(section -> section.topic() == Section.Topic.VERTICES)
                .flatMap(section -> section.rows().stream().map(TableRow::line))
                .collect(toSet());
        rows.forEach(row -> read(row, listed.contains(row.line())));
        // Two loose vertices are the start and the goal, and a row of every vertex is only a list of them. Loose
        // vertices at the top of the file are ignored if the user has typed both ends.
        boolean overruled = !typed.starts().isEmpty()
                && !typed.goals().isEmpty()
                && layout.plainRows().stream().limit(looseRows.size()).toList().equals(looseRows);
        List<Field> loose =
                looseRows.stream().flatMap(row -> names(row).stream()).toList();
        if (loose.size() == 2 && !hasEnds) {
            draft.start(loose.get(0));
            draft.goal(loose.get(1));
            draft.doubt(loose.get(0)
                    .placed(loose.get(0).quoted() + " and " + loose.get(1).quoted()
                            + " are read as the start and the goal, and not as an edge."));
        } else if (loose.size() == draft.vertexCount() || overruled) {
            loose.forEach(draft::vertex);
        }
    }

    private void read(TableRow row, boolean isUnderVertices) {
        boolean known = names(row).stream().allMatch(name -> draft.has(name.text()));
        if (!layout.matrices.isEmpty() && layout.matrices.get(0).isFollowedBy(row)) {
            layout.matrices.get(0).addEstimates(row, draft);
        } else if (row.parts().stream().allMatch(part -> isCount(part.text()))
                || row.text().matches("0([\\s,;]+0)+")) {
            draft.ledger().mark(row.line(), Use.SIZE);
        } else if (isUnderVertices && (known || row.size() == 1)) {
            names(row).forEach(draft::vertex);
        } else if (known
                && (!row.isAllNumbers()
                        || (row.size() == 2 && !row.equals(layout.plainRows().get(0))))) {
            looseRows.add(row);
        } else if (row.text().matches("\\d+") && !layout.isNumbered() && !known) {
            // Among named vertices, a lone number can be no edge, end or estimate.
            draft.ledger().mark(row.line(), Use.REMARK);
            draft.doubt("Line " + row.line().number() + ", " + Words.quote(row.text()) + ", is left out.");
        }
    }

    private List<Field> names(TableRow row) {
        return draft.has(row.text()) ? List.of(row.joined()) : row.parts();
    }

    /** Where vertices are numbered, some may have no edge, so their count may be above those that are named. */
    private boolean isCount(String number) {
        return number.matches("\\d{1,4}")
                && (Integer.parseInt(number) == draft.edgeCount()
                        || Integer.parseInt(number) == draft.vertexCount()
                        || (Integer.parseInt(number) > draft.vertexCount() && layout.isNumbered()));
    }
}
