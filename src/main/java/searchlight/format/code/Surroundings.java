package searchlight.format.code;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.Reading;
import searchlight.format.reader.Use;
import searchlight.format.text.Line;
import searchlight.model.option.Words;

/** Finds the values that belong with one of a program's problems, such as goalA with gridA, and accounts for their statements. */
final class Surroundings {
    static final String STARTS = "(init|initial|start|starting|source|src|origin|begin|token)s?";
    static final String GOALS = "(goal|end|target|dest|destination|finish|final|exit)s?";
    static final String OF_PLACE = "(pos|position|cell|node|state|point|loc|location|vertex|city)?s?";

    final CodeValues values;
    final Ledger ledger;
    private final String suffix;
    private final int start;
    private final int function;
    private final List<Integer> allStarts;

    /** {@code allStarts} are where each of the file's problems begins. */
    Surroundings(CodeValues values, Ledger ledger, Reading.Part part, int function, List<Integer> allStarts) {
        this.values = values;
        this.ledger = ledger;
        this.function = function;
        this.allStarts = allStarts;
        start = part.start();
        suffix = plain(part.name()).replaceAll("grid|maze|map|world|board|graph|edges|adj", "");
        ledger.mark(0, values.text.content().length(), Use.PROGRAM);
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "");
    }

    /** Whether the value's name matches, in lower case and without underscores, with or without the problem's suffix. */
    Predicate<CodeValues.Value> called(String regex) {
        Pattern name =
                Pattern.compile("(" + Pattern.quote(suffix) + ")?(" + regex + ")(" + Pattern.quote(suffix) + ")?");
        return value -> name.matcher(plain(value.name())).matches();
    }

    /** Whether the value is in sight of the problem, and no local of some function that works on it. */
    boolean isInScope(CodeValues.Value value) {
        int own = value.definition().statement.function();
        return own == function || own == Statement.TOP;
    }

    /** The value that belongs to the problem, whose changes are then accounted for. */
    Optional<CodeValues.Value> take(Predicate<CodeValues.Value> wanted) {
        List<CodeValues.Value> found = candidates(wanted);
        Optional<CodeValues.Value> taken = nearest(found);
        taken.ifPresent(value -> account(value.definition()));
        return taken;
    }

    /** As {@link #take}, but if the name is given another value for the same problem, the user is asked which is meant. */
    Optional<CodeValues.Value> takeOnly(Predicate<CodeValues.Value> wanted) {
        Optional<CodeValues.Value> taken = take(wanted);
        List<CodeValues.Value> all = candidates(wanted);
        for (CodeValues.Value first :
                taken.filter(unused -> allStarts.size() == 1).stream().toList()) {
            List<CodeValues.Value> others = all.stream()
                    .filter(other -> other.name().equals(first.name()) && other.isWholeDefinition())
                    .filter(other -> other.definition().statement.function()
                                    == first.definition().statement.function()
                            && !spelling(other).equals(spelling(first)))
                    .toList();
            if (!others.isEmpty()) {
                leaveUnused(
                        others.stream()
                                .map(other -> other.definition().statement)
                                .toList(),
                        "This gives " + Words.quote(first.name()) + " another value than line "
                                + values.text.lineHolding(first.start()).number() + " does.");
            }
        }
        return taken;
    }

    private static List<String> spelling(CodeValues.Value value) {
        return value.literal().all().map(Literal::text).toList();
    }

    Optional<CodeValues.Value> find(Predicate<CodeValues.Value> wanted) {
        return nearest(candidates(wanted));
    }

    /** A name that ends as the problem's does comes first, and then one that is in its scope. */
    private List<CodeValues.Value> candidates(Predicate<CodeValues.Value> wanted) {
        List<CodeValues.Value> found = values.named.stream().filter(wanted).toList();
        Predicate<CodeValues.Value> own = value -> !suffix.isEmpty()
                && allStarts.size() > 1
                && (plain(value.name()).endsWith(suffix) || value.name().startsWith(suffix + "_"));
        for (Predicate<CodeValues.Value> preferred : List.of(own, this::isInScope)) {
            found = found.stream().anyMatch(preferred)
                    ? found.stream().filter(preferred).toList()
                    : found;
        }
        return found;
    }

    /** The first after the problem and before the next, or else the last before it. If each problem has one above it, that one. */
    private Optional<CodeValues.Value> nearest(List<CodeValues.Value> found) {
        int next = allStarts.stream()
                .filter(other -> other > start)
                .min(Integer::compare)
                .orElse(Integer.MAX_VALUE);
        boolean comeFirst = found.size() == allStarts.size()
                && allStarts.size() > 1
                && allStarts.stream().allMatch(each -> found.get(0).start() < each);
        return found.stream()
                .filter(each -> !comeFirst && each.start() > start && each.start() < next)
                .findFirst()
                .or(() -> found.stream().filter(each -> each.start() < start).reduce((first, second) -> second))
                .or(() -> found.stream().findFirst());
    }

    /** Marks the changes that were made to a value that the problem uses, and asks about those that were not. */
    void account(Definition definition) {
        definition.applied.forEach(change -> ledger.mark(change.start(), change.end(), Use.CHANGE));
        leaveUnused(
                definition.unrun,
                "This changes " + Words.quote(definition.name)
                        + ", but code is read and never run. Write the change into the data.");
    }

    /** Statements that hold part of the problem and cannot be read. The answer waits until the user leaves them out. */
    void leaveUnused(List<Statement> statements, String why) {
        if (statements.isEmpty()) {
            return;
        }
        statements.forEach(statement -> ledger.mark(statement.start(), statement.end(), Use.UNUSED));
        TreeMap<Integer, Integer> ends =
                statements.stream().collect(toMap(Statement::start, Statement::end, Math::max, TreeMap::new));
        LineSet lines = LineSet.of(values.text
                .allLines()
                .filter(line -> Optional.ofNullable(ends.lowerEntry(line.end()))
                        .filter(span -> span.getValue() > line.start())
                        .isPresent())
                .mapToInt(Line::number));
        ledger.ask(
                "Line " + values.text.lineHolding(ends.firstKey()).number() + ": " + why,
                List.of(FileQuestion.Choice.skipping(lines)));
    }
}
