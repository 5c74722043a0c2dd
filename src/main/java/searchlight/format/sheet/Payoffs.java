package searchlight.format.sheet;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.reader.Fit;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.slippery.SlipRules;
import searchlight.model.slippery.SlipperyPuzzle;

/** Reads a sheet as a slippery grid, in which each number but 0 is an exit that pays that much. */
public final class Payoffs {
    private static final Pattern STATED_WALL = Pattern.compile("(?i)-1 ?(=|is|means) ?(an? )?(wall|obstacle|blocked)");

    private static final int MOST_ALIKE = 3;
    private static final int MOST_GAINS = 8;

    private Payoffs() {}

    /**
     * How well the sheet fits a table of payoffs. The only negative number in a map of costs is -1, for a wall. So any
     * other negative number suggests payoffs, as does -1 beside another kind of wall, or beside 0s and a lone 1.
     */
    public static Fit fit(Supplier<SymbolSheet> parsing, SourceText text) {
        SymbolSheet sheet;
        try {
            sheet = parsing.get();
        } catch (InputException noTable) {
            return Fit.ON_REQUEST;
        }
        List<String> payoffs = payoffs(sheet);
        boolean hasLoss = payoffs.stream().anyMatch(Payoffs::isLoss);
        if (hasLoss ? isDrawn(sheet) : hasLoneGain(sheet)) {
            return suggested(sheet, text);
        }
        if (payoffs.size() < 2
                || sheet.has("G")
                || payoffs.stream().mapToInt(sheet::count).sum() * 2 > sheet.cellCount()
                || (!hasLoss && STATED_WALL.matcher(text.content()).find())) {
            return Fit.ON_REQUEST;
        }

        // Many gains are costs, and many cells of 1 among 0s are walls, whatever marks the ends.
        int gains = payoffs.stream()
                .filter(payoff -> !payoff.startsWith("-"))
                .mapToInt(sheet::count)
                .sum();
        if (!hasSignedPayoffs(sheet) || gains > MOST_GAINS || (sheet.has("0") && sheet.count("1") > MOST_ALIKE)) {
            return Fit.POSSIBLE;
        }
        return suggested(sheet, text);
    }

    /** Whether it has an end and plain ground, which a matrix and a map of nothing but costs lack. */
    private static boolean isDrawn(SymbolSheet sheet) {
        return Stream.of("S", "G").anyMatch(sheet::has)
                && (reward(sheet).isPresent()
                        || Stream.of(Symbol.BLANK, ".", "_", "0").anyMatch(sheet::has));
    }

    /** Among blanks and walls, with a start and no goal, a lone 1 would be no cost of its own. */
    private static boolean hasLoneGain(SymbolSheet sheet) {
        return payoffs(sheet).equals(List.of("1"))
                && sheet.count("1") == 1
                && sheet.has(Symbol.BLANK)
                && sheet.has("S")
                && !sheet.has("G");
    }

    /** No map has a discount, or writes a cost as "+1". */
    private static Fit suggested(SymbolSheet sheet, SourceText text) {
        return WorldRules.beginLine(text) || hasPlusSign(sheet) ? Fit.CLEAR : Fit.LIKELY;
    }

    private static boolean hasPlusSign(SymbolSheet sheet) {
        return payoffs(sheet).stream().anyMatch(payoff -> sheet.spelling(payoff).startsWith("+"));
    }

    /** The cells that are exits. */
    public static IntStream exits(SymbolSheet sheet) {
        return payoffs(sheet).stream().flatMapToInt(sheet::cellsOf);
    }

    private static boolean hasSignedPayoffs(SymbolSheet sheet) {
        boolean minusOneIsNoWall =
                Stream.of("X", "#", "NONE").anyMatch(sheet::has) || (sheet.has("0") && sheet.count("1") == 1);
        return reward(sheet).isPresent()
                || payoffs(sheet).stream().anyMatch(Payoffs::isLoss)
                || hasPlusSign(sheet)
                || (sheet.has("-1") && minusOneIsNoWall);
    }

    /** Any negative number but -1, which may be a wall. */
    private static boolean isLoss(String payoff) {
        return payoff.startsWith("-") && !payoff.equals("-1");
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
                .filter(symbol -> symbol.matches("-[\\d.]+")
                        && sheet.count(symbol) * 2 > sheet.cellCount()
                        && (isLoss(symbol) || !sheet.has("0")))
                .findFirst();
    }

    public static OpenedFile open(MapDraft draft, WorldRules rules) {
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
        if (reward(sheet).isPresent()) {
            draft.legend().ask(SymbolMeaning.WALL, "0", "stands among the rewards for a move, and may be a wall.");
        }
        rules.account(draft.ledger());
        draft.legend().guess(SymbolMeaning.OPEN, "0", reward(sheet).orElse("0"));
        draft.legend().guess(SymbolMeaning.WALL, "X", "NONE", "NULL", "NAN");
        OpenedFile map = SymbolGuess.open(draft);
        if (!(map.lesson().scenes().get(0).puzzle() instanceof GridPuzzle plain)) {
            throw new InputException("A slippery grid has one start, and no goals that must all be visited.");
        }
        if (map.isFrozenLake()) {
            return map.withPuzzle(rules.appliedTo(SlipperyPuzzle.of(plain).asFrozenLake(), true), map.summary());
        }
        SlipperyPuzzle puzzle = SlipperyPuzzle.of(plain)
                .withExitsAdded(exits.toString())
                .with(SlipRules.REWARD, reward(sheet).orElse(""));
        return map.withPuzzle(
                rules.appliedTo(puzzle, reward(sheet).isPresent()),
                map.summary().replace(", no goal", "") + ", numbers = payoffs of "
                        + Words.count(puzzle.exits().payoffs().size(), "exit"));
    }
}
