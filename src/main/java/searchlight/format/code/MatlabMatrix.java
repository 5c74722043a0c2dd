package searchlight.format.code;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.format.table.Separator;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.grid.Grid;

/** A matrix in one pair of brackets, whose rows end at semicolons or line ends, as in MATLAB and Julia. */
final class MatlabMatrix {
    private static final Pattern WHOLE =
            Pattern.compile("\\[(?:[-+\\d.,;\\s\\u00A0eE]++|(?i:inf|nan)|[%#][^\\r\\n]*+)++]");
    private static final Pattern ROW_OR_COMMENT = Pattern.compile("[%#].*|\\.\\.\\..*|((?:[^;%#.]++|\\.(?!\\.\\.))++)");

    private MatlabMatrix() {}

    /** Not so a flat list that goes on over several lines, which has commas and no semicolon. */
    static Optional<GridLiteral> at(SourceText text, int offset, String name) {
        Matcher whole =
                WHOLE.matcher(text.content()).region(offset, text.content().length());
        if (name.isEmpty() || !whole.lookingAt()) {
            return Optional.empty();
        }
        String bare = whole.group().replaceAll("[%#].*", "");
        if (!bare.contains(";") && (bare.contains(",") || bare.lines().limit(2).count() < 2)) {
            return Optional.empty();
        }
        List<Line> rows = rows(text, offset, whole.end());
        return rows.size() < 2
                ? Optional.empty()
                : Optional.of(new GridLiteral(
                        name,
                        GridLiteral.Shape.MATLAB,
                        offset,
                        whole.end(),
                        rows.size(),
                        Separator.SPACES.split(rows.get(0)).size()));
    }

    static List<Line> rows(SourceText text, int start, int end) {
        return GridLiteral.linesBetween(text, start + 1, end - 1)
                .flatMap(line -> ROW_OR_COMMENT
                        .matcher(line.text())
                        .results()
                        .filter(row -> row.start(1) >= 0)
                        .map(row -> line.part(row.start(), row.end()).stripped()))
                .filter(Line::hasCells)
                .limit(Grid.LONGEST_SIDE + 1)
                .toList();
    }
}
