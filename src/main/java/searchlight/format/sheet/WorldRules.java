package searchlight.format.sheet;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.Use;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.option.Words;
import searchlight.model.slippery.SlipRules;
import searchlight.model.slippery.SlipperyPuzzle;

/** The discount, the chance of success and the reward for a move, as they stand beside a table of payoffs. */
public final class WorldRules {
    private static final String NAME =
            "gamma|γ|discount(?:[_ ]?factor)?|noise|success(?:[_ ]?prob\\w*)?|prob_?(?:success|correct|intended)|(?:living|step)?[_ ]?reward";
    private static final String AMOUNT = "(-?\\d{0,9}\\.?\\d{1,9}+)(?!%)";

    /** Such as "discount 0.9", on a line of its own or in a title. */
    private static final Pattern IN_TEXT = Pattern.compile(
            "(?im)(?<![\\p{L}_]\\h?)(" + NAME + ")\\h*+[:=]?\\h*+" + AMOUNT + "(?=\\h*+([,;#]|[.)]?$))");

    /** Any name that is given a number, as a variable, a field, an argument or a key. */
    private static final Pattern IN_CODE = Pattern.compile(
            "(?m)(?<![\\p{L}\\w])([\\p{L}_][\\p{L}\\w]*+)[\"']?\\h*+[:=]\\h*+" + AMOUNT + "(?=\\h*+([;,)}#%]|//|$))");

    /** These say when a solver stops, how fast it learns, or how it draws. */
    private static final String OF_SOLVER =
            "(?i).*(theta|eps|delta|tol|thresh|err|conv|alpha|learn|lr$|width|size|pad|space|sleep|delay).*";

    private record Rule(String name, String amount, int start, int end) {
        boolean isRead() {
            return name.matches("(?i)" + NAME)
                    || (name.matches("(?i)(step|move|living)_?cost") && amount.startsWith("-"));
        }

        boolean isFraction() {
            return amount.matches("-?0?\\.\\d*[1-9]\\d*");
        }
    }

    private final SourceText text;
    private final List<Rule> rules;

    private WorldRules(SourceText text, Stream<MatchResult> found, Predicate<Rule> counts) {
        this.text = text;
        rules = found.map(match -> new Rule(match.group(1), match.group(2), match.start(), match.end()))
                .filter(counts)
                .toList();
    }

    public static WorldRules inText(SourceText text) {
        return new WorldRules(text, IN_TEXT.matcher(text.content()).results(), rule -> true);
    }

    /** Between these offsets. Inside a function only a fraction counts, since {@code reward = 0} there begins a sum. */
    public static WorldRules inCode(SourceText text, int from, int to) {
        return new WorldRules(
                text, IN_CODE.matcher(text.content()).region(from, to).results(), rule -> {
                    if (rule.isFraction() ? rule.name().matches(OF_SOLVER) : !rule.isRead()) {
                        return false;
                    }
                    String before = before(rule, text);
                    return rule.isFraction() ? !before.matches("(?s).*(#|//|%).*") : before.isEmpty();
                });
    }

    /** What stands on its line before it, or the end of that. */
    private static String before(Rule rule, SourceText text) {
        String near = text.content().substring(Math.max(0, rule.start() - Line.HEAD), rule.start());
        return near.substring(near.lastIndexOf('\n') + 1);
    }

    /** Whether a line begins with a rule, as {@code gamma = 0.9} does. */
    boolean anyBeginsLine() {
        return rules.stream()
                .anyMatch(rule -> rule.isRead() && before(rule, text).isEmpty());
    }

    SlipperyPuzzle appliedTo(SlipperyPuzzle world) {
        SlipperyPuzzle ruled = world;
        for (Rule rule : rules.stream().filter(Rule::isRead).toList()) {
            ruled = ruled.with(key(rule), value(rule));
        }
        return ruled;
    }

    private static String key(Rule rule) {
        if (rule.name().matches("(?i)noise|success.*|prob.*")) {
            return SlipRules.SUCCESS;
        }
        return rule.name().matches("(?i).*(reward|cost)") ? SlipRules.REWARD : SlipRules.DISCOUNT;
    }

    private static String value(Rule rule) {
        return rule.name().equalsIgnoreCase("noise") ? rest(rule.amount()).toPlainString() : rule.amount();
    }

    private static BigDecimal rest(String chance) {
        return BigDecimal.ONE.subtract(new BigDecimal(chance));
    }

    /** Asks about a rule that is given two values, and about any other fraction but the chance of slipping that success leaves. */
    void account(Ledger ledger) {
        Map<String, BigDecimal> first = new HashMap<>();
        List<Rule> again = new ArrayList<>();
        for (Rule rule : rules.stream().filter(Rule::isRead).toList()) {
            ledger.mark(rule.start(), rule.end(), Use.SETTING);
            BigDecimal amount = new BigDecimal(value(rule));
            if (first.computeIfAbsent(key(rule), key -> amount).compareTo(amount) != 0) {
                again.add(rule);
            }
        }
        ask(again, "was given another value above.", ledger);
        double slip = 1 - first.getOrDefault(SlipRules.SUCCESS, BigDecimal.ONE).doubleValue();
        Predicate<Rule> isSlip = rule -> DoubleStream.of(slip, slip / 2)
                .anyMatch(share -> Math.abs(Double.parseDouble(rule.amount()) - share) < 1e-9);
        ask(
                rules.stream()
                        .filter(rule -> !rule.isRead() && !isSlip.test(rule))
                        .toList(),
                "may be a rule of the world, and is not read. Call it gamma, noise, success or living_reward.",
                ledger);
    }

    private void ask(List<Rule> doubtful, String why, Ledger ledger) {
        if (!doubtful.isEmpty()) {
            Rule first = doubtful.get(0);
            ledger.ask(
                    "Line " + text.lineHolding(first.start()).number() + ": " + Words.quote(first.name()) + " " + why,
                    List.of(Choice.skipping(LineSet.of(doubtful.stream()
                            .mapToInt(rule -> text.lineHolding(rule.start()).number())))));
        }
    }
}
