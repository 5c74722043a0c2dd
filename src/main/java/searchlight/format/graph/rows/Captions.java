package searchlight.format.graph.rows;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import searchlight.format.graph.FieldRole;
import searchlight.format.reader.Columns;
import searchlight.format.text.Field;

/** Tells the rows that speak about a table from those that belong to it. */
final class Captions {
    private static final Pattern END_MARKER =
            Pattern.compile("(?i)\\W*(end\\W+(of\\W+)?(input|file|data|graph|edges|list)|end|eof)\\W*|-1([\\s,;]+-1)*");

    /** Beside numbered vertices, as in "S,1" and "D,9". */
    private static final Pattern END_LETTER = Pattern.compile("(?i)[sdgt][\\s,;:]+\\d+");

    private final NameCounts names;
    private final Columns columns;
    private final boolean hasWideRows;

    Captions(NameCounts names, List<TableRow> rows, Columns columns) {
        this.columns = columns;
        this.names = names;
        hasWideRows = rows.stream().anyMatch(row -> row.size() > 2);
    }

    boolean isEndMarker(TableRow row) {
        return END_MARKER.matcher(row.text()).matches() && !names.isJoined(row.text());
    }

    /** Words split at spaces are as often a title, so nearly all of those must be known headings. */
    boolean isHeader(TableRow row, TableRow next) {
        List<Field> cells = row.filled();
        if (hasHeadingThatUserNamed(cells)) {
            return true;
        }
        if (!couldBeHeadings(cells) || (row.isHeaded() && !row.isComment())) {
            return false;
        }
        List<FieldRole> roles = cells.stream()
                .map(Field::text)
                .filter(word -> !names.isVertex(word) || (word.length() > 1 && !names.isBesideNumber(word)))
                .map(FieldRole::of)
                .filter(role -> role != FieldRole.OTHER)
                .toList();
        boolean aligned = next.filled().size() == cells.size();
        if (!row.spaced()) {
            return roles.size() > 1 || (roles.size() == 1 && aligned && next.hasNumber() && isStrange(row));
        }
        return roles.size() >= Math.max(2, cells.size() - 1)
                && (aligned || roles.contains(FieldRole.NEIGHBOURS))
                && (!roles.get(0).isCost() || next.first().isNumber());
    }

    private boolean hasHeadingThatUserNamed(List<Field> cells) {
        return cells.stream()
                .anyMatch(cell ->
                        !cell.isNumber() && columns.byRole().values().stream().anyMatch(cell.text()::equalsIgnoreCase));
    }

    private static boolean couldBeHeadings(List<Field> cells) {
        return cells.size() > 1 && cells.stream().noneMatch(cell -> cell.isNumber() || TableRow.isSentence(cell));
    }

    /** What a row such as "Edges:", "[nodes]" or "*Vertices 5" announces. */
    Optional<Section.Topic> label(TableRow row) {
        boolean oneCell = row.spaced() || row.filled().size() == 1;
        boolean words = row.hasNumber() ? row.size() == 2 : isStrange(row) || row.size() > 3;
        return oneCell
                        && words
                        && !row.first().isNumber()
                        && !names.isVertex(row.first().text())
                ? Optional.of(Section.Topic.of(row.text())).filter(topic -> topic != Section.Topic.NONE)
                : Optional.empty();
    }

    private boolean isStrange(TableRow row) {
        return row.names().stream().noneMatch(names::isVertex);
    }

    /** A row such as "start, A" or "Goal node: 5", as a section of just the names. */
    Optional<Section> end(TableRow row) {
        if (END_LETTER.matcher(row.text()).matches()
                && names.size() <= 2
                && !names.comesBack(row.first().text())) {
            return Optional.of(
                    end(row.first().text().equalsIgnoreCase("s") ? Section.Topic.START : Section.Topic.GOAL, row, 1));
        }
        for (int words = Math.min(2, row.size() - 1); words > 0; words--) {
            String label = row.parts().stream().limit(words).map(Field::text).collect(joining(" "));
            boolean couldBeEdge =
                    (row.names().size() > words && row.hasNumber()) || !(row.isPunctuated() || hasWideRows);
            if (Section.Topic.of(label).isEnd() && !names.isJoined(label) && !couldBeEdge) {
                return Optional.of(end(Section.Topic.of(label), row, words));
            }
        }
        return Optional.empty();
    }

    private static Section end(Section.Topic topic, TableRow row, int words) {
        return new Section(topic, List.of(), List.of(row.withParts(row.parts().subList(words, row.size()))));
    }

    /** Whether a row above the data has words of its own, which no other row repeats. */
    boolean couldBeTitle(TableRow row) {
        boolean endsInNumber = row.parts().get(row.size() - 1).isNumber();
        return row.names().stream().anyMatch(name -> name.length() > 1)
                && row.names().stream().limit(endsInNumber ? row.size() : 2).noneMatch(names::comesBack);
    }

    static boolean differInShape(TableRow row, TableRow next) {
        return row.spaced() != next.spaced()
                || row.size() != next.size()
                || row.hasNumber() != next.hasNumber()
                || next.isAllNumbers()
                || (row.spaced() && !isCapitalised(row) && isCapitalised(next));
    }

    private static boolean isCapitalised(TableRow row) {
        return row.names().stream().noneMatch(name -> Character.isLowerCase(name.charAt(0)));
    }
}
