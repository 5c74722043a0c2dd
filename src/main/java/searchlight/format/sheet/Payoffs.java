package searchlight.format.sheet;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.Fit;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.slippery.SlipRules;
import searchlight.model.slippery.SlipperyPuzzle;

/** Reads a sheet as a slippery grid, in which each number but 0 is an exit that pays that much. */
public final class Payoffs {
    private static final String RULE_NAME =
            "(gamma|γ|discount(?:[_ ]?factor)?|noise|success(?:[_ ]?prob\\w*)?|(?:living|step)?[_ ]?reward)";
    private static final String AMOUNT = "(-?\\d{0,9}\\.?\\d{1,9}+)(?!%)";
    /** Such as "living_reward = -0.04", at the top level of a program. */
    public static final Pattern RULE_IN_CODE =
            Pattern.compile("(?im)^" + RULE_NAME + "\\h*[:=]\\h*" + AMOUNT + "(?=;?\\h*(#|//|%|$))");
    /** Such as "discount 0.9", on a line of its own or in a title. */
    public static final Pattern RULE_IN_TEXT = Pattern.compile(
            "(?im)(?<![\\p{L}_]\\h?)" + RULE_NAME + "\\h*+[:=]?\\h*+" + AMOUNT + "(?=\\h*+([,;#]|[.)]?$))");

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
        if (exitCount(sheet) * 2 > sheet.cellCount()
                || (payoffs.stream().noneMatch(Payoffs::isLoss)
                        && STATED_WALL.matcher(text.content()).find())) {
            return Fit.ON_REQUEST;
        }
        if (sheet.has("G")) {
            return payoffs.stream().anyMatch(Payoffs::isLoss) ? Fit.LIKELY : Fit.ON_REQUEST;
        }
        if (payoffs.size() < 2) {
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
        return RULE_IN_CODE.matcher(text.content()).find() ? Fit.CLEAR : Fit.LIKELY;
    }

    public static int exitCount(SymbolSheet sheet) {
        return payoffs(sheet).stream().mapToInt(sheet::count).sum();
    }

    private static boolean hasSignedPayoffs(SymbolSheet sheet) {
        boolean minusOneIsNoWall =
                Stream.of("X", "#", "NONE").anyMatch(sheet::has) || (sheet.has("0") && sheet.count("1") == 1);
        return reward(sheet).isPresent()
                || payoffs(sheet).stream()
                        .anyMatch(payoff ->
                                isLoss(payoff) || sheet.spelling(payoff).startsWith("+"))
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

    /** {@code ruleFinder} goes through the part of the text that is this world's, since a program may go on to another. */
    public static OpenedFile open(MapDraft draft, SourceText text, Matcher ruleFinder) {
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
        List<MatchResult> rules = ruleFinder.results().toList();
        account(rules, text, draft.ledger());
        draft.legend().guess(SymbolMeaning.OPEN, "0", reward(sheet).orElse("0"));
        draft.legend().guess(SymbolMeaning.WALL, "X", "NONE", "NULL", "NAN");
        OpenedFile map = SymbolGuess.open(draft);
        if (!(map.lesson().scenes().get(0).puzzle() instanceof GridPuzzle plain)) {
            throw new InputException("A slippery grid has one start, and no goals that must all be visited.");
        }
        if (map.isFrozenLake()) {
            return map.withPuzzle(withRules(SlipperyPuzzle.of(plain).asFrozenLake(), rules), map.summary());
        }
        SlipperyPuzzle puzzle = SlipperyPuzzle.of(plain)
                .withExitsAdded(exits.toString())
                .with(SlipRules.REWARD, reward(sheet).orElse(""));
        return map.withPuzzle(
                withRules(puzzle, rules),
                map.summary().replace(", no goal", "") + ", numbers = payoffs of "
                        + Words.count(puzzle.exits().payoffs().size(), "exit"));
    }

    /** A program may solve one world under several rules, and then the user must choose. */
    private static void account(List<MatchResult> rules, SourceText text, Ledger ledger) {
        Map<String, String> firstAmounts = new HashMap<>();
        List<Integer> others = new ArrayList<>();
        for (MatchResult rule : rules) {
            ledger.mark(rule.start(), rule.end(), Use.SETTING);
            if (!firstAmounts
                    .computeIfAbsent(rule.group(1), name -> rule.group(2))
                    .equals(rule.group(2))) {
                others.add(text.lineHolding(rule.start()).number());
            }
        }
        if (!others.isEmpty()) {
            ledger.ask(
                    "Line " + others.get(0) + ": This rule was given another value above.",
                    List.of(FileQuestion.Choice.skipping(
                            LineSet.of(others.stream().mapToInt(Integer::intValue)))));
        }
    }

    private static SlipperyPuzzle withRules(SlipperyPuzzle world, List<MatchResult> rules) {
        SlipperyPuzzle ruled = world;
        for (MatchResult rule : rules) {
            String name = rule.group(1).toLowerCase(Locale.ROOT);
            String amount = rule.group(2);
            if (name.equals("noise")) {
                ruled = ruled.with(
                        SlipRules.SUCCESS,
                        BigDecimal.ONE.subtract(new BigDecimal(amount)).toPlainString());
            } else if (name.startsWith("success")) {
                ruled = ruled.with(SlipRules.SUCCESS, amount);
            } else {
                ruled = ruled.with(name.endsWith("reward") ? SlipRules.REWARD : SlipRules.DISCOUNT, amount);
            }
        }
        return ruled;
    }
}
