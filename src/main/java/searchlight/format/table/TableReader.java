package searchlight.format.table;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.sheet.BorderGaps;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.StatedWall;
import searchlight.format.sheet.SymbolGuess;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;

/** Reads a map whose rows are lines of text: a table with any separator, a maze with a character for each cell, or thin walls. */
public final class TableReader {
    private static final Pattern RULE = Pattern.compile("[+|: ]*+[-=]{2}[-=+|: ]*+");

    private TableReader() {}

    public static OpenedFile read(SourceText text, ReadOptions options) {
        MapMargins margins = new MapMargins(text);
        margins.requireMap();
        Optional<SymbolSheet> thin = ThinWalls.sheet(margins.rows());
        ContestInput input = ContestInput.of(withoutRules(margins.rows()));
        MapDraft draft = thin.map(sheet -> new MapDraft(sheet, options))
                .orElseGet(() -> new TableParser(input.kept()).draft(options));
        margins.finish(draft);
        input.skipped().ifPresent(line -> draft.doubt(MapMargins.notRead(line)));
        StatedWall.in(text).ifPresent(draft::stateWall);
        SymbolGuess.fillIn(draft);
        TableDoubts.doubt(draft, input.kept());
        if (thin.isPresent()) {
            draft.remark("thin walls as cells");
            BorderGaps.takeAsEnds(draft);
        }
        OpenedFile opened = draft.open();
        if (options.expected().isEmpty()) {
            TableDoubts.refuseVertexTable(
                    draft.sheet(), opened.lesson().scenes().get(0).puzzle());
        }
        return opened;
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
