package searchlight.format.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.Line;
import searchlight.model.option.Words;

/** Raises a doubt where a table reads as one map, but looks like two, or has a token that stands twice. */
final class TableDoubts {
    private static final int FEWEST_ROWS = 3;

    private TableDoubts() {}

    static void doubt(MapDraft draft, List<Line> rows) {
        secondMap(draft.sheet(), rows).or(() -> repeatedToken(draft)).ifPresent(draft::doubt);
    }

    /** After a gap comes a block as tall as the first, or the start is drawn again. */
    private static Optional<String> secondMap(SymbolSheet sheet, List<Line> lines) {
        List<Line> rows = lines.stream().filter(Line::hasCells).toList();
        int[] afterGaps = IntStream.range(1, rows.size())
                .filter(row -> rows.get(row).number() > rows.get(row - 1).number() + 1)
                .toArray();
        if (afterGaps.length == 0 || afterGaps[0] == 1 || rows.size() != sheet.rows()) {
            return Optional.empty();
        }
        boolean equalBlocks = afterGaps[0] >= FEWEST_ROWS && afterGaps[0] * (afterGaps.length + 1) == rows.size();
        return equalBlocks || sheet.count("S") > 1
                ? Optional.of("The rows from line " + rows.get(afterGaps[0]).number()
                        + " are read as more of the same map. If they are another, keep one map in a file.")
                : Optional.empty();
    }

    private static Optional<String> repeatedToken(MapDraft draft) {
        SymbolSheet sheet = draft.sheet();
        return draft.legend().symbolsThatAre(SymbolMeaning.TOKEN).stream()
                .filter(symbol -> sheet.count(symbol) > 1 && !draft.legend().isSettled(symbol))
                .findFirst()
                .map(symbol -> symbol + " stands " + Words.count(sheet.count(symbol), "time")
                        + ", and each is read as a token.");
    }
}
