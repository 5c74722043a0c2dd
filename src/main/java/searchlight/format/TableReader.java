package searchlight.format;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a map whose rows are lines of text: a table with any separator, a maze with a character for each cell, or thin walls. */
final class TableReader implements MapReader {
    private static final Pattern RULE = Pattern.compile("[+|: ]*+[-=]{2}[-=+|: ]*+");

    @Override
    public Optional<Opened> read(Source source, ReadOptions options) {
        Margins margins = new Margins(source.text());
        if (margins.rows().isEmpty()) {
            throw margins.noRows();
        }
        Optional<Sheet> thin = ThinWalls.sheet(margins.rows());
        ContestInput input = ContestInput.of(withoutRules(margins.rows()));
        Draft draft =
                thin.map(sheet -> new Draft(sheet, options)).orElseGet(() -> new Table(input.kept()).draft(options));
        margins.finish(draft);
        input.skipped().ifPresent(line -> draft.doubt(Margins.notRead(line)));
        StatedWall.in(source.text()).ifPresent(draft::stateWall);
        SymbolGuess.fillIn(draft);
        Lookalikes.doubt(draft, input.kept());
        if (thin.isPresent()) {
            draft.remark("thin walls as cells");
            BorderGaps.takeAsEnds(draft);
        }
        return Optional.of(draft.open());
    }

    /** A table printed with bars between its cells may have lines ruled between its rows. */
    private static List<Line> withoutRules(List<Line> rows) {
        List<Line> unruled = rows.stream()
                .filter(row -> !RULE.matcher(row.head(Line.HEAD)).matches())
                .toList();
        return unruled.size() < rows.size() && !unruled.isEmpty() && Separator.of(unruled) != Separator.NONE
                ? unruled
                : rows;
    }
}
