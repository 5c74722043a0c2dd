package searchlight.format.sheet;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;
import searchlight.model.option.Words;
import searchlight.model.slippery.SlipRules;
import searchlight.model.slippery.SlipperyPuzzle;

/** The discount, the chance of success and the reward for a move, as they stand beside a table of payoffs. */
public record WorldRules(SourceText text, List<Rule> rules) {
    private static final String NAME =
            "gamma|γ|discount(?:[_ ]?factor)?|noise|success(?:[_ ]?prob\\w*)?|prob_?(?:success|correct|intended)|(?:living|step)?[_ ]?reward|(?:(?:each|every) )?(?:living|step|move)[_ ]?(?:costs?|penalty)";
    private static final String AMOUNT = "(-?\\d{0,9}\\.?\\d{1,9}+)(?!%)";

    /** Such as "discount 0.9", on a line of its own or in a title. */
    private static final Pattern IN_TEXT = Pattern.compile("(?im)(?<![\\p{L}_]|\\p{L}\\h(?=reward))(" + NAME
            + ")\\h*+(?:[:=]|is|of)?\\h*+" + AMOUNT + "(?!.*\\?)(?=\\h*+([,;#(]|and\\b|[.)]?$))");

    private static final Pattern AS_LINE = Pattern.compile("(?im)^(" + NAME + ")\\h*[:=]\\h*" + AMOUNT);

    /**
     * A number that may be a rule. A bare one has itself for a name.
     *
     * @param isPlain false if it is worked out, or holds only sometimes
     */
    public record Rule(String name, String amount, boolean isPlain, int start, int end) {
        private boolean is(double figure) {
            return isPlain && Math.abs(Double.parseDouble(amount) - figure) < 1e-9;
        }

        private boolean isRead() {
            return isPlain && isRuleName(name);
        }
    }

    /** Takes a bare 0.8 beside a bare 0.1 as the chance of success, and likewise any p beside (1 - p) / 2, unless a rule names that chance. */
    public WorldRules {
        List<Rule> given = rules;
        boolean isNamed =
                given.stream().anyMatch(rule -> rule.isRead() && key(rule).equals(SlipRules.SUCCESS));
        Predicate<Rule> isSuccess = rule -> !isNamed
                && rule.isPlain()
                && Field.isNumber(rule.name())
                && Double.parseDouble(rule.amount()) > 0.5
                && given.stream()
                        .anyMatch(other ->
                                Field.isNumber(other.name()) && other.is((1 - Double.parseDouble(rule.amount())) / 2));
        rules = given.stream()
                .map(rule -> isSuccess.test(rule)
                        ? new Rule(SlipRules.SUCCESS, rule.amount(), true, rule.start(), rule.end())
                        : rule)
                .toList();
    }

    public static boolean isRuleName(String name) {
        return name.matches("(?i)" + NAME);
    }

    public static WorldRules inText(SourceText text) {
        return new WorldRules(
                text,
                IN_TEXT.matcher(text.content())
                        .results()
                        .map(rule -> new Rule(rule.group(1), rule.group(2), true, rule.start(), rule.end()))
                        .toList());
    }

    /** Whether a line begins with a rule, as {@code gamma = 0.9} does. */
    static boolean beginLine(SourceText text) {
        return AS_LINE.matcher(text.content()).find();
    }

    /** If the file gives a discount but no reward for a move, a move pays 0. With no discount it keeps its cost, so that shorter routes are better. */
    SlipperyPuzzle appliedTo(SlipperyPuzzle world, boolean hasReward) {
        boolean isDiscounted =
                rules.stream().anyMatch(rule -> rule.isRead() && key(rule).equals(SlipRules.DISCOUNT) && !rule.is(1));
        SlipperyPuzzle ruled = isDiscounted && !hasReward ? world.with(SlipRules.REWARD, "0") : world;
        for (Rule rule : rules.stream().filter(Rule::isRead).toList()) {
            ruled = ruled.with(key(rule), value(rule));
        }
        return ruled;
    }

    private static String key(Rule rule) {
        if (rule.name().matches("(?i)noise|success.*|prob.*")) {
            return SlipRules.SUCCESS;
        }
        return rule.name().matches("(?i).*(reward|costs?|penalty)") ? SlipRules.REWARD : SlipRules.DISCOUNT;
    }

    private static String value(Rule rule) {
        if (rule.name().matches("(?i).*(costs?|penalty)")) {
            return new BigDecimal(rule.amount()).abs().negate().toPlainString();
        }
        return rule.name().equalsIgnoreCase("noise")
                ? BigDecimal.ONE.subtract(new BigDecimal(rule.amount())).toPlainString()
                : rule.amount();
    }

    /** Asks about a rule that is given two values, and about any other fraction but the chance of slipping that success leaves. */
    void account(Ledger ledger) {
        Map<String, BigDecimal> first = new HashMap<>();
        List<Rule> again = new ArrayList<>();
        for (Rule rule : rules.stream().filter(Rule::isRead).toList()) {
            BigDecimal amount = new BigDecimal(value(rule));
            if (first.computeIfAbsent(key(rule), key -> amount).compareTo(amount) != 0) {
                again.add(rule);
            } else {
                ledger.mark(rule.start(), rule.end(), Use.SETTING);
            }
        }
        ask(again, "was given another value above.", ledger);
        double slip = 1 - first.getOrDefault(SlipRules.SUCCESS, BigDecimal.ONE).doubleValue();

        ask(
                rules.stream()
                        .filter(rule -> !rule.isRead() && !rule.is(slip) && !rule.is(slip / 2))
                        .toList(),
                "may be a rule of the world, and is not read. Give gamma, noise, success or living_reward as a plain number.",
                ledger);
    }

    private void ask(List<Rule> doubtful, String why, Ledger ledger) {
        if (!doubtful.isEmpty()) {
            Rule first = doubtful.get(0);
            doubtful.forEach(rule -> ledger.mark(rule.start(), rule.end(), Use.UNUSED));
            ledger.ask(
                    "Line " + text.lineHolding(first.start()).number() + ": " + Words.quote(first.name()) + " " + why,
                    List.of(Choice.skipping(LineSet.of(doubtful.stream()
                            .mapToInt(rule -> text.lineHolding(rule.start()).number())))));
        }
    }
}
