package searchlight.format.code;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.sheet.WorldRules;

/** Finds the numbers in a program that are, or may be, the rules of its gridworld. */
final class RuleNumbers {
    /** These say when a solver stops, or how fast it learns. */
    private static final String OF_SOLVER =
            "(?i).*(theta|eps|delta|tol|thresh|conv|small|alpha|learn|lr$|size|delay).*|(max_?)?err(or)?";

    private static final Pattern SIGN = Pattern.compile("[=:]");
    /** A positive one below 0.01 is a tolerance. */
    private static final String FRACTION = "(?!0?\\.00)-?0?\\.\\d*[1-9]\\d*";

    private final List<WorldRules.Rule> found = new ArrayList<>();

    private RuleNumbers() {}

    static List<WorldRules.Rule> in(List<Statement> program) {
        RuleNumbers numbers = new RuleNumbers();
        numbers.read(program, false, false);
        return numbers.found;
    }

    private void read(List<Statement> block, boolean inFunction, boolean inControl) {
        for (Statement statement : block) {
            if (statement.role() == FunctionRole.DRAWING) {
                continue;
            }
            List<Phrase> phrases = statement.phrases();
            boolean isField = phrases.get(0).text().matches("self|this");
            add(phrases, inFunction && !isField, inControl);
            // A call's keywords are mostly for drawing, so there only a rule's own name counts.
            phrases.stream()
                    .flatMap(Phrase::all)
                    .flatMap(brackets -> Phrase.split(brackets.parts(), ",").stream())
                    .filter(item -> statement.isFunction()
                            || WorldRules.isRuleName(item.get(0).text()))
                    .forEach(item -> add(item, false, inControl));
            boolean isMain = statement.isMain();
            read(
                    statement.body(),
                    inFunction || (statement.isFunction() && !isMain),
                    inControl || (statement.isControl() && !isMain));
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
                : hasFraction && !isLocal && !name.matches(OF_SOLVER) && amount.matches("[\\[({]?[^\\[({a-zA-Z]*");
        if (counts) {
            boolean isPlain = !inControl && amount.matches("-?\\d{0,9}\\.?\\d{1,9}");
            found.add(new WorldRules.Rule(
                    name,
                    amount,
                    isPlain,
                    target.start(),
                    value.get(value.size() - 1).end()));
        }
    }
}
