package searchlight.format.sheet;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;
import searchlight.format.reader.Fit;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.text.Field;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.slippery.SlipRules;
import searchlight.model.slippery.SlipperyPuzzle;

/** Reads a sheet as a slippery grid, in which each number but 0 is an exit that pays that much. */
public final class Payoffs {
    private Payoffs() {}

    /** No map of costs has a negative number but -1 for its walls, so one that has other walls as well holds payoffs. */
    public static Fit fit(Supplier<SymbolSheet> parsing) {
        SymbolSheet sheet;
        try {
            sheet = parsing.get();
        } catch (InputException noTable) {
            return Fit.ON_REQUEST;
        }
        List<String> payoffs = payoffs(sheet);
        if (payoffs.stream().mapToInt(sheet::count).sum() * 2 > sheet.cellCount() || sheet.has("G")) {
            return Fit.ON_REQUEST;
        }
        boolean losses = reward(sheet).isPresent()
                || payoffs.stream().anyMatch(payoff -> payoff.startsWith("-") && !payoff.equals("-1"))
                || (sheet.has("-1") && Stream.of("X", "#", "NONE").anyMatch(sheet::has));
        return losses && payoffs.size() > 1 ? Fit.LIKELY : payoffs.size() > 1 ? Fit.POSSIBLE : Fit.ON_REQUEST;
    }

    private static List<String> payoffs(SymbolSheet sheet) {
        return sheet.symbols().stream()
                .filter(symbol -> Field.isNumber(symbol)
                        && !symbol.equals("0")
                        && !reward(sheet).equals(Optional.of(symbol)))
                .toList();
    }

    /** A negative number that fills most cells, as -0.04 does in the textbook's world, is what each move pays. */
    private static Optional<String> reward(SymbolSheet sheet) {
        return sheet.symbols().stream()
                .filter(symbol ->
                        symbol.matches("-[\\d.]+") && sheet.count(symbol) * 2 > sheet.cellCount() && !sheet.has("0"))
                .findFirst();
    }

    public static OpenedFile open(MapDraft draft) {
        SymbolSheet sheet = draft.sheet();
        StringJoiner exits = new StringJoiner(";");
        for (String payoff : payoffs(sheet)) {
            if (!draft.legend().isSettled(payoff)) {
                draft.legend().guess(SymbolMeaning.OPEN, payoff);
                sheet.cellsOf(payoff)
                        .forEach(cell ->
                                exits.add(cell / sheet.columns() + "," + cell % sheet.columns() + "=" + payoff));
            }
        }
        draft.legend().guess(SymbolMeaning.OPEN, "0", reward(sheet).orElse("0"));
        draft.legend().guess(SymbolMeaning.WALL, "X", "NONE", "NULL", "NAN");
        SymbolGuess.fillIn(draft);
        OpenedFile map = draft.open();
        if (!(map.lesson().scenes().get(0).puzzle() instanceof GridPuzzle plain)) {
            throw new InputException("A slippery grid has one start, and no goals that must all be visited.");
        }
        if (map.isFrozenLake()) {
            return map.withPuzzle(SlipperyPuzzle.of(plain).asFrozenLake(), map.summary());
        }
        SlipperyPuzzle puzzle = SlipperyPuzzle.of(plain)
                .withExitsAdded(exits.toString())
                .with(SlipRules.REWARD, reward(sheet).orElse(""));
        return map.withPuzzle(
                puzzle,
                map.summary().replace(", no goal", "") + ", numbers = payoffs of "
                        + Words.count(puzzle.exits().payoffs().size(), "exit"));
    }
}
