package searchlight.format.code;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.sheet.WorldRules;

/** Finds the numbers in a program that are, or may be, the rules of its gridworld. */
final class RuleNumbers {
    /** These say when a solver stops, or how fast it learns. */
    private static final Pattern OF_SOLVER = Pattern.compile(
            "(?i).*(theta|eps|delta|tol|thresh|conv|small|alpha|learn|lr$|size|delay).*|(max_?)?err(or)?");

    private static final Pattern OF_DRAWING =
            Pattern.compile("(?i)plt|ax\\w*|fig\\w*|sleep|.*(print|draw|plot|colou?r).*");

    private static final Pattern OF_REWARDS = Pattern.compile("(?i).*(reward|gamma|discount).*");
    private static final Pattern SIGN = Pattern.compile("[=:]");
    /** A positive one below 0.01 is a tolerance. */
    private static final String FRACTION = "(?!0?\\.00)-?0?\\.\\d*[1-9]\\d*";

    private static final String PLAIN = "-?\\d{0,9}\\.?\\d{1,9}";

    private final List<WorldRules.Rule> found = new ArrayList<>();

    /** By where a number begins. */
    private final IntPredicate isPayoff;

    private RuleNumbers(IntPredicate isPayoff) {
        this.isPayoff = isPayoff;
    }

    static List<WorldRules.Rule> in(List<Statement> program, IntPredicate isPayoff) {
        RuleNumbers numbers = new RuleNumbers(isPayoff);
        numbers.read(program, "", false);
        return numbers.found;
    }

    private void read(List<Statement> block, String function, boolean inControl) {
        for (Statement statement : block) {
            if (statement.role() == FunctionRole.DRAWING) {
                continue;
            }
            int before = found.size();
            List<Phrase> phrases = statement.phrases();
            boolean isField = phrases.get(0).text().matches("self|this");
            add(phrases, !function.isEmpty() && !isField, inControl);
            // A call's keywords are mostly for drawing, so there only a rule's own name counts.
            phrases.stream()
                    .flatMap(Phrase::all)
                    .flatMap(brackets -> Phrase.split(brackets.parts(), ",").stream())
                    .filter(item -> statement.isFunction()
                            || WorldRules.isRuleName(item.get(0).text()))
                    .forEach(item -> add(item, false, inControl));
            if (found.size() == before && !Phrase.mention(phrases, OF_SOLVER) && !Phrase.mention(phrases, OF_DRAWING)) {
                addUnnamed(
                        phrases,
                        !statement.isControl()
                                && (OF_REWARDS.matcher(function).matches() || Phrase.mention(phrases, OF_REWARDS)));
            }
            boolean isMain = statement.isMain();
            read(
                    statement.body(),
                    statement.isFunction() && !isMain ? statement.functionName() : function,
                    inControl || (statement.isControl() && !isMain));
        }
    }

    /** As those of {@code 0.8 * ahead + 0.1 * left + 0.1 * right} are, and the loss of {@code -2 + gamma * value}. A table's own payoffs are no rules. */
    private void addUnnamed(List<Phrase> phrases, boolean pays) {
        for (int at = 0; at < phrases.size(); at++) {
            Phrase phrase = phrases.get(at);
            boolean isLoss = pays
                    && (phrase.text().startsWith("-")
                            || (at > 0 && phrases.get(at - 1).is("-")));
            if (phrase.kind() == Phrase.Kind.NUMBER
                    && (isLoss || phrase.text().matches(FRACTION))
                    && !isPayoff.test(phrase.start())) {
                String amount = phrase.text();
                found.add(new WorldRules.Rule(
                        amount, amount, !isLoss && amount.matches(PLAIN), phrase.start(), phrase.end()));
            }
            // The -1 of "V[-1]" is an index.
            addUnnamed(phrase.parts(), pays && !phrase.is("["));
        }
    }

    /** Of a function's own variables only a rule's fraction counts, since {@code reward = 0} there begins a sum. */
    private void add(List<Phrase> phrases, boolean isLocal, boolean inControl) {
        int sign = Phrase.indexOf(phrases, SIGN);
        if (sign < 1 || sign == phrases.size() - 1) {
            return;
        }
        Phrase target = phrases.get(sign - 1);
        String name = target.parts().isEmpty()
                ? target.text()
                : target.parts().get(target.parts().size() - 1).text();
        List<Phrase> value = phrases.subList(sign + 1, phrases.size());
        String amount = Phrase.spelled(value);
        boolean hasFraction = Stream.of(amount.split("[,()\\[\\]{}:]")).anyMatch(part -> part.matches(FRACTION));
        boolean counts = WorldRules.isRuleName(name)
                ? amount.matches("[-+\\d./*eE]+") && (hasFraction || !isLocal)
                : (hasFraction || name.matches("(?i).*penalty|cost"))
                        && !isLocal
                        && !OF_SOLVER.matcher(name).matches()
                        && amount.matches("[\\[({]?[^\\[({a-zA-Z]*");
        if (counts && !isPayoff.test(value.get(0).start())) {
            boolean isPlain = !inControl && amount.matches(PLAIN);
            found.add(new WorldRules.Rule(
                    name,
                    amount,
                    isPlain,
                    target.start(),
                    value.get(value.size() - 1).end()));
        }
    }
}
