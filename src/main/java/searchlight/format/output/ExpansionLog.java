package searchlight.format.output;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.model.option.Words;
import searchlight.model.output.Shows;

/** The lines such as "Expanding (2, 3)" that a program prints as it searches. */
record ExpansionLog(Optional<Finding> finding, Set<Integer> lineNumbers) {
    /** A log may use several of these, and the first that it uses is taken to mean an expansion. */
    private static final List<Pattern> VERBS = Stream.of(
                    "expanding|expand",
                    "expanded",
                    "popping|popped|pop|dequeuing|dequeued",
                    "visiting|exploring|processing|examining|taking",
                    "current",
                    "visited|visit|explored")
            .map(verb -> Pattern.compile("(?i)^[^\\p{L}]*+(?:(?:step|iteration|now)[^\\p{L}]*+)?(?:" + verb
                    + ")\\b(?:[\\s:=]++(?:node|state|vertex|cell|city|position|at)\\b){0,2}[\\s:=>-]*+(.*)"))
            .toList();

    static ExpansionLog in(List<OutputLine> lines, StepNames names) {
        return VERBS.stream()
                .map(verb -> with(verb, lines, names))
                .filter(log -> log.finding().isPresent())
                .findFirst()
                .orElse(new ExpansionLog(Optional.empty(), Set.of()));
    }

    private static ExpansionLog with(Pattern verb, List<OutputLine> lines, StepNames names) {
        List<String> states = new ArrayList<>();
        SortedSet<Integer> numbers = new TreeSet<>();
        List<Finding> flaws = new ArrayList<>();
        for (OutputLine line : lines) {
            Matcher entry = verb.matcher(line.text());
            if (entry.matches() && !entry.group(1).matches("(?i)\\d+ (?:nodes|states|cells).*|")) {
                Optional<String> state = names.firstState(entry.group(1));
                state.ifPresent(states::add);
                if (state.isPresent()) {
                    numbers.add(line.number());
                } else if (!entry.group(1).matches("\\d+\\W*")) {
                    String flaw = Words.quote(entry.group(1)) + " does not begin with a state of this problem.";
                    flaws.add(Finding.flawed(line.number(), Finding.Weight.LOG, Set.of(Shows.ORDER), flaw));
                }
            }
        }
        // Lines that all begin with one state are a list that grows, of which the last is the whole.
        if (Set.copyOf(states).size() < 2) {
            return new ExpansionLog(Optional.empty(), Set.of());
        }
        Finding whole =
                Finding.of(numbers.last(), numbers.last(), Finding.Weight.LOG, Finding.states(states, Shows.ORDER));
        return new ExpansionLog(Optional.of(flaws.isEmpty() ? whole : flaws.get(0)), numbers);
    }

    boolean holds(OutputLine line) {
        return lineNumbers.contains(line.number());
    }
}
