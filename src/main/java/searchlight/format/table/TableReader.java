package searchlight.format.table;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.Fit;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Reading;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.Payoffs;
import searchlight.format.sheet.StatedMeanings;
import searchlight.format.sheet.SymbolGuess;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.sheet.WorldRules;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;

/** Reads a map whose rows are lines of text: a table with any separator, a maze with a character for each cell, or thin walls. */
public final class TableReader {
    private static final Pattern RULE = Pattern.compile("[+|: ]*+[-=]{2}[-=+|: ]*+");

    /** A longer text is looked at for payoffs only on request, which spares a large map a second parsing. */
    private static final int LONGEST_PAYOFFS = 20_000;

    private static final Pattern MAY_PAY = Pattern.compile("[-−+]\\.?\\d|[2-9]|10");
    private static final int FEWEST_ROWS = 3;

    private TableReader() {}

    public static Reading asMap(SourceText text, ReadOptions options) {
        return new Reading(
                MapKind.GRID,
                StatedMeanings.hasCostsTitle(text) ? Fit.SURE : Fit.PLAUSIBLE,
                () -> SymbolGuess.open(draft(text, options)));
    }

    public static Reading asPayoffs(SourceText text, ReadOptions options) {
        Fit fit = text.content().length() > LONGEST_PAYOFFS
                        || !MAY_PAY.matcher(text.content()).find()
                ? Fit.ON_REQUEST
                : Payoffs.fit(() -> draft(text, options).sheet(), text);
        return new Reading(MapKind.SLIPPERY, fit, () -> Payoffs.open(draft(text, options), WorldRules.inText(text)));
    }

    private static MapDraft draft(SourceText text, ReadOptions options) {
        Ledger ledger = new Ledger();
        MapMargins margins = new MapMargins(text, ledger);
        List<Line> drawn = margins.rows().stream()
                .filter(row -> NumberLines.numbers(row).isEmpty())
                .toList();
        Optional<SymbolSheet> thin = ThinWalls.sheet(drawn);
        MapDraft draft;
        boolean isNumberedFromOne = false;
        if (thin.isPresent()) {
            draft = new MapDraft(thin.get(), options, ledger);
            drawn.forEach(row -> ledger.mark(row, Use.CELLS));
            draft.remark("thin walls as cells");
            draft.takeGapsAsEnds();
        } else {
            TableParser table = new TableParser(withoutRules(margins.rows()));
            draft = table.draft(options, ledger);
            askAboutGaps(text, table.rows(), draft);
            isNumberedFromOne = table.isNumberedFromOne();
        }
        margins.placeEnds(draft, isNumberedFromOne);
        margins.applyDiagonals(draft);
        StatedMeanings.settle(draft.legend(), text);
        return draft;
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

    /** Empty lines between some rows, but not between all, may part two maps, or be a row of blanks that an editor has trimmed. */
    private static void askAboutGaps(SourceText text, List<Line> rows, MapDraft draft) {
        int step = IntStream.range(1, rows.size())
                .map(row -> rows.get(row).number() - rows.get(row - 1).number())
                .min()
                .orElse(1);
        int[] afterGaps = IntStream.range(1, rows.size())
                .filter(row -> IntStream.range(
                                        rows.get(row - 1).number() + 1,
                                        rows.get(row).number())
                                .filter(line -> !draft.options().skipped().contains(line))
                                .count()
                        >= step)
                .toArray();
        if (afterGaps.length == 0) {
            return;
        }
        Line below = rows.get(afterGaps[0]);
        Line above = rows.get(afterGaps[0] - 1);
        LineSet gaps = LineSet.of(IntStream.of(afterGaps)
                .flatMap(row -> IntStream.range(
                        rows.get(row - 1).number() + 1, rows.get(row).number())));
        boolean equalBlocks = afterGaps[0] >= FEWEST_ROWS && afterGaps[0] * (afterGaps.length + 1) == rows.size();
        if (equalBlocks || draft.sheet().count("S") > 1) {
            LineSet rest =
                    LineSet.range(below.number(), rows.get(rows.size() - 1).number());
            draft.ledger()
                    .ask(
                            "Line " + below.number() + ": The rows from here may be another map, or more of the same.",
                            List.of(
                                    FileQuestion.Choice.skipping(rest).labelled("Read the first map alone"),
                                    FileQuestion.Choice.skipping(gaps).labelled("Read all as one map")));
        } else if (draft.sheet().has(Symbol.BLANK)
                && !draft.sheet().isWalledAtSides()
                && text.content().substring(above.end(), below.origin()).isBlank()) {
            draft.ledger()
                    .ask(
                            "Line " + (above.number() + 1)
                                    + ": This line is empty. If it is a row of open ground, fill it out as wide as the others.",
                            List.of(FileQuestion.Choice.skipping(gaps)));
        }
    }
}
