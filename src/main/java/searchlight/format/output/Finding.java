package searchlight.format.output;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import searchlight.model.option.Words;
import searchlight.model.output.Printed;
import searchlight.model.output.Shows;

/**
 * Some lines of a program's output that may be its answer.
 *
 * @param readings what the lines may mean, the likeliest first; none where they cannot be read
 * @param kinds what they would show, even if they cannot be read
 * @param flaw why they cannot be read, as a sentence
 */
record Finding(int firstLine, int lastLine, Weight weight, List<Printed> readings, Set<Shows> kinds, String flaw) {
    /** How surely the lines are the answer, and not something printed on the way. The surest is last. */
    enum Weight {
        /** The words beside them say that they are something else. */
        MISLABELLED,
        STRAY,
        LOG,
        LIST,
        LABELLED,
        TABLE
    }

    static Finding of(int firstLine, int lastLine, Weight weight, List<Printed> readings) {
        Set<Shows> kinds = readings.stream().map(Printed::shows).collect(Collectors.toSet());
        return new Finding(firstLine, lastLine, weight, readings, kinds, "");
    }

    static Finding flawed(int line, Weight weight, Set<Shows> kinds, String flaw) {
        return new Finding(line, line, weight, List.of(), kinds, "Line " + Words.number(line) + ": " + flaw);
    }

    /** The same states, as each of these kinds. */
    static List<Printed> states(List<String> names, Shows... kinds) {
        return Stream.of(kinds)
                .<Printed>map(kind -> new Printed.Steps(kind, names))
                .toList();
    }

    boolean overlaps(Finding other) {
        return firstLine <= other.lastLine && other.firstLine <= lastLine;
    }
}
