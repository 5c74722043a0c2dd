package searchlight.format.graph.rows;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import searchlight.format.graph.GraphDraft;
import searchlight.format.text.Field;
import searchlight.model.option.Words;

/** Accounts for the rows that are neither edges nor tables: counts, lists of vertices, and ends that have no label. */
final class LeftoverRows {
    private final List<TableRow> rows;
    private final TableLayout layout;
    private final GraphDraft draft;

    LeftoverRows(List<TableRow> rows, TableLayout layout, GraphDraft draft) {
        this.rows = rows;
        this.layout = layout;
        this.draft = draft;
    }

    void read(boolean hasEnds) {
        List<TableRow> named = new ArrayList<>();
        for (TableRow row : rows) {
            if (isListedVertex(row)) {
                row.parts().forEach(draft::vertex);
            } else if (row.isAllNumbers() && row.size() <= 4) {
                checkCount(row);
            } else if (row.parts().stream().allMatch(part -> draft.has(part.text())) || draft.has(row.text())) {
                named.add(row);
            } else if (layout.statements.isEmpty()
                    && layout.plainRows().stream()
                            .takeWhile(each -> each.size() == 1)
                            .anyMatch(row::equals)) {
                draft.doubt(row.notRead());
            } else {
                throw row.unexpected();
            }
        }
        List<Field> names = named.stream()
                .flatMap(row ->
                        draft.has(row.text()) ? Stream.of(row.first().withText(row.text())) : row.parts().stream())
                .toList();
        if (names.size() == 2 && !hasEnds) {
            draft.start(names.get(0));
            draft.goal(names.get(1));
            draft.doubt(names.get(0)
                    .placed(names.get(0).quoted() + " and " + names.get(1).quoted()
                            + " have no cost, and are read as the start and the goal."));
        } else if (names.size() < draft.vertexCount()) {
            named.stream()
                    .filter(row -> row.size() > 1 || names.size() < 3)
                    .findFirst()
                    .ifPresent(row -> draft.doubt(row.notRead()));
        }
    }

    /** Under a label that says so, or as a row of a list of neighbours that has none. */
    private boolean isListedVertex(TableRow row) {
        return layout.plainSections().stream()
                .anyMatch(section -> section.topic() == Section.Topic.VERTICES
                        && !row.isAllNumbers()
                        && row.size() == 1
                        && section.rows().contains(row));
    }

    /** A count is passed over in silence only if it is that of the vertices, or of some rows. */
    private void checkCount(TableRow row) {
        Set<String> counts = Stream.of(draft.vertexCount(), draft.edgeCount())
                .map(String::valueOf)
                .collect(toSet());
        if (!row.parts().stream().allMatch(part -> counts.contains(part.text()))) {
            draft.doubt(row.notRead() + " The file has " + Words.count(draft.vertexCount(), "vertex") + " and "
                    + Words.count(draft.edgeCount(), "edge") + ".");
        }
    }
}
