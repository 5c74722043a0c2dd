package searchlight.format.graph.rows;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import searchlight.format.graph.GraphDraft;
import searchlight.format.text.Field;
import searchlight.model.option.Words;

/** Accounts for the rows that are neither edges nor tables: counts, lists of vertices, and an h or ends that have no label. */
final class LeftoverRows {
    /** Two counts, or two ends and a setting or two. */
    private static final int MOST_NUMBERS = 4;

    private final TableLayout layout;
    private final GraphDraft draft;
    private final List<TableRow> unread = new ArrayList<>();

    /** The rows that hold nothing but vertices. */
    private final List<TableRow> named = new ArrayList<>();

    LeftoverRows(TableLayout layout, GraphDraft draft) {
        this.layout = layout;
        this.draft = draft;
    }

    void read(List<TableRow> rows, boolean hasEnds) {
        Set<Integer> listed = lineNumbers(layout.plainSections().stream()
                .filter(section -> section.topic() == Section.Topic.VERTICES)
                .flatMap(section -> section.rows().stream()));
        Set<Integer> opening = lineNumbers(
                layout.plainRows().stream().takeWhile(row -> row.size() == 1 && layout.statements.isEmpty()));
        for (TableRow row : rows) {
            if (row.isAllNumbers()) {
                numbers(row);
            } else if (names(row).stream().allMatch(name -> draft.has(name.text()))) {
                named.add(row);
            } else if (listed.contains(row.line().number()) && row.size() == 1) {
                draft.vertex(row.first());
            } else if (listed.contains(row.line().number())
                    || opening.contains(row.line().number())) {
                unread.add(row);
            } else {
                throw row.unexpected();
            }
        }
        named.removeIf(row -> listed.contains(row.line().number()));
        ends(hasEnds);
        unread.stream()
                .findFirst()
                .ifPresent(row -> draft.doubt("Line " + row.line().number() + ", " + Words.quote(row.text())
                        + (unread.size() == 1
                                ? ", is"
                                : ", and " + Words.count(unread.size() - 1, "more line") + " are")
                        + " left out."));
    }

    private static Set<Integer> lineNumbers(Stream<TableRow> rows) {
        return rows.map(row -> row.line().number()).collect(toSet());
    }

    private List<Field> names(TableRow row) {
        return draft.has(row.text()) ? List.of(row.first().withText(row.text())) : row.parts();
    }

    /** A count is passed over in silence only if it is right. Under a matrix, one more row is the h. */
    private void numbers(TableRow row) {
        Set<String> counts = Stream.of(draft.vertexCount(), draft.edgeCount())
                .map(String::valueOf)
                .collect(toSet());
        Optional<MatrixRows> matrix = layout.matrices.stream().findFirst();
        if (matrix.isPresent() && matrix.get().isFollowedBy(row)) {
            matrix.get().addEstimates(row, draft);
        } else if (row.size() > MOST_NUMBERS) {
            throw row.unexpected();
        } else if (!row.parts().stream().allMatch(part -> counts.contains(part.text()))) {
            boolean ends = row.size() == 2
                    && row.line().number() > layout.plainRows().get(0).line().number()
                    && row.parts().stream().allMatch(part -> draft.has(part.text()));
            (ends ? named : unread).add(row);
        }
    }

    /** Two vertices that stand alone are the ends. All of them are a list. */
    private void ends(boolean hasEnds) {
        List<Field> names = named.stream().flatMap(row -> names(row).stream()).toList();
        if (names.size() == 2 && !hasEnds) {
            draft.start(names.get(0));
            draft.goal(names.get(1));
            draft.doubt(names.get(0)
                    .placed(names.get(0).quoted() + " and " + names.get(1).quoted()
                            + " are read as the start and the goal, and not as an edge."));
        } else if (names.size() != draft.vertexCount()) {
            named.stream().filter(row -> row.size() > 1 || names.size() < 3).forEach(unread::add);
        }
    }
}
