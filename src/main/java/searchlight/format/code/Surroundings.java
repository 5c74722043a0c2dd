package searchlight.format.code;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.Reading;
import searchlight.format.reader.Use;
import searchlight.format.sheet.StatedMeanings;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.option.Words;

/** Finds the values that belong with one of a program's problems, such as goalA with gridA, and accounts for those that are not read. */
final class Surroundings {
    private static final String OF_PLACE =
            "s?(pos|position|cell|node|state|board|point|loc|location|vertex|city|set|list)?(s|key|id|name)?";
    static final String STARTS = "(set)?(init|initial|start|starting|source|src|from|origin|begin|token|"
            + StatedMeanings.FOREIGN_STARTS + ")" + OF_PLACE;
    static final String GOALS = "(set)?(goal|end|stop(?!s)|target|dest|destination|finish|final|exit|fin|"
            + StatedMeanings.FOREIGN_GOALS + ")" + OF_PLACE;

    final ProgramData program;
    final SourceText source;
    final Ledger ledger;
    private final String ownName;
    private final String suffix;
    private final int start;
    private final int function;

    /** Where each of the file's problems begins. */
    private final NavigableSet<Integer> starts;

    private final Set<Value> used = new HashSet<>();

    Surroundings(ProgramData program, Ledger ledger, Reading.Part part, int function, Collection<Integer> allStarts) {
        this.program = program;
        this.ledger = ledger;
        this.function = function;
        source = program.source;
        start = part.start();
        starts = new TreeSet<>(allStarts);
        starts.add(start);
        ownName = plain(part.name());
        suffix = ownName.replaceAll("grid|maze|map|world|board|graph|edges|adj", "");
        markProgram();
    }

    /** Where there is only data, its comments are all that the file says of the rules, so they stay remarks. */
    private void markProgram() {
        boolean isData = !program.hasLogic();
        ledger.mark(0, source.content().length(), isData ? Use.REMARK : Use.PROGRAM);
        program.statements.stream()
                .filter(each -> isData)
                .forEach(each -> ledger.mark(each.start(), each.end(), Use.PROGRAM));
    }

    static boolean isStartName(String name) {
        return plain(name).matches(STARTS);
    }

    static boolean isEndName(String name) {
        return plain(name).matches(STARTS + "|" + GOALS);
    }

    static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "");
    }

    /** Matches names in lower case and without underscores: for the problem gridA, "goal" matches goal_a and gridA_goal too. A nameless call goes by its function. */
    Predicate<Named> called(String regex) {
        String own = "(" + Pattern.quote(ownName) + "|" + Pattern.quote(suffix) + ")?";
        Pattern name = Pattern.compile(own + "(" + regex + ")" + own);
        return each -> name.matcher(plain(
                        each.name().isEmpty() && each.value().isCall()
                                ? each.value().lastName()
                                : each.name()))
                .matches();
    }

    /** Whether the value is in sight of the problem, and no local of some function that works on it. */
    boolean isInScope(Named each) {
        Scope scope = each.definition().scope;
        return scope.function() == function || scope.function() == Scope.TOP;
    }

    /** The value that belongs to the problem, whose changes are then accounted for. */
    Optional<Named> take(Predicate<Named> wanted) {
        Optional<Named> taken = find(wanted);
        taken.ifPresent(each -> use(each.value(), each.definition()));
        return taken;
    }

    /** As {@link #take}, for a start or a goal that the user has not typed. If the name is also given another value, they are asked which is meant. */
    Optional<Named> takeEnd(Predicate<Named> wanted, List<String> typed) {
        Optional<Named> taken = typed.isEmpty() ? take(wanted) : find(wanted);
        taken.ifPresent(end -> used.add(end.value()));
        taken.filter(end -> typed.isEmpty()
                        && !isStartName(end.name())
                        && end.value().items.size() > 1)
                .ifPresent(this::askIfEachIsSearched);
        taken.filter(end -> typed.isEmpty() && isWaypoint(end))
                .ifPresent(end -> leaveUnused(
                        List.of(end.definition().statement),
                        "This searches in two legs. Here a route goes straight from its start to its goal."));
        if (taken.isPresent()
                && typed.isEmpty()
                && starts.size() == 1
                && !taken.get().definition().isArgument()
                && !taken.get().name().isEmpty()) {
            Named first = taken.get();
            List<Statement> rivals = candidates(wanted).stream()
                    .filter(other -> other.name().equals(first.name())
                            && other.isWhole()
                            && !other.value().isSpelledAs(first.value()))
                    .map(Named::definition)
                    .filter(other ->
                            other.scope.function() == first.definition().scope.function())
                    .map(other -> other.statement)
                    .toList();
            if (!rivals.isEmpty()) {
                int line = source.lineHolding(first.start()).number();
                leaveUnused(
                        rivals,
                        "This gives " + Words.quote(first.name()) + " another value than line " + line + " does.");
            }
        }
        return taken;
    }

    /** As "key" is in {@code bfs(start, key) + bfs(key, goal)}. */
    private boolean isWaypoint(Named goal) {
        return goal.definition().isArgument()
                && !isStartName(goal.name())
                && program.named.stream()
                        .filter(each -> isStartName(each.name())
                                && each.definition().statement.start()
                                        == goal.definition().statement.start())
                        .skip(1)
                        .anyMatch(start -> start.value().isSpelledAs(goal.value()));
    }

    /** A search here ends at any one of several goals. A program that searches for each in turn has another problem. */
    private void askIfEachIsSearched(Named goals) {
        leaveUnused(
                program.code.parts.stream()
                        .map(WorkingCode.Part::statement)
                        .filter(loop ->
                                loop.isControl() && !loop.loopVariables().isEmpty() && loop.mentions(goals.name()))
                        .filter(loop -> loop.all()
                                .flatMap(each -> each.phrases().stream().flatMap(Phrase::all))
                                .anyMatch(
                                        call -> call.isCall() && FunctionRole.of(call.callee()) == FunctionRole.SEARCH))
                        .toList(),
                "This searches for each of " + Words.quote(goals.name())
                        + " in turn. Here any one ends the search, unless the goals are set to \"every\".");
    }

    /** The first match between this problem and the next, or else the last above it. Where each problem has its match above it, takes that. */
    Optional<Named> find(Predicate<Named> wanted) {
        List<Named> found = candidates(wanted);
        if (!found.isEmpty() && found.get(0).definition().isArgument() && starts.size() == 1) {
            return Optional.of(found.get(0));
        }
        int next = requireNonNullElse(starts.higher(start), Integer.MAX_VALUE);
        boolean comeFirst = found.size() == starts.size()
                && starts.size() > 1
                && found.get(0).start() < starts.first();
        return found.stream()
                .filter(each -> !comeFirst && each.start() > start && each.start() < next)
                .findFirst()
                .or(() -> found.stream().filter(each -> each.start() < start).reduce((first, second) -> second))
                .or(() -> found.stream().findFirst());
    }

    /** Keeps the best matches: those with the problem's suffix, then the surest ends, then those passed to a search (first in a call with both ends), then those in scope, then those that the program uses. */
    List<Named> candidates(Predicate<Named> wanted) {
        Predicate<Named> own = each -> !suffix.isEmpty()
                && starts.size() > 1
                && (plain(each.name()).endsWith(suffix)
                        || plain(each.name()).startsWith(ownName)
                        || each.name().startsWith(suffix + "_"));
        Predicate<Named> passed =
                each -> starts.size() == 1 && each.definition().isArgument() && isInScope(each);
        return candidates(
                wanted,
                List.of(
                        own,
                        passed.and(each -> each.definition().standing == Definition.Standing.PASSED_VARIABLE),
                        each -> each.definition().standing != Definition.Standing.PLACED
                                && (each.definition().isArgument() || !program.isUnused(each.name())),
                        passed,
                        passed.and(each -> each.definition().endsInCall > 1),
                        this::isInScope,
                        each -> !program.isUnused(each.name())));
    }

    /** Each preference narrows the matches down, unless none has it. */
    List<Named> candidates(Predicate<Named> wanted, List<Predicate<Named>> preferences) {
        List<Named> found = program.named.stream().filter(wanted).toList();
        for (Predicate<Named> preferred : preferences) {
            found = found.stream().anyMatch(preferred)
                    ? found.stream().filter(preferred).toList()
                    : found;
        }
        return found;
    }

    /** Marks the changes that were made to a value that the problem uses, and asks about those that were not. */
    void use(Value value, Definition definition) {
        used.add(value);
        Stream<Definition> parts = value.all().flatMap(part -> Stream.ofNullable(program.owners.get(part)));
        for (Definition each :
                Stream.concat(Stream.of(definition), parts).distinct().toList()) {
            if (each != definition) {
                used.add(each.value);
            }
            each.applied.values().forEach(change -> ledger.mark(change.start(), change.end(), Use.CHANGE));
            if (each.unrun.stream()
                    .anyMatch(change -> change.start() < value.start
                            && value.start < change.end()
                            && value.start != change.start())) {
                throw source.error(
                        each.statement.start(),
                        "This works the data out from a table, but code is read, never run. Write it as it is meant.");
            }
            leaveUnused(
                    each.unrun,
                    "This changes " + Words.quote(each.name)
                            + ", but code is read and never run. Write the change into the data.");
            if (!each.afterSearch.isEmpty()) {
                askWhichVersion(each);
            }
        }
    }

    private void askWhichVersion(Definition data) {
        data.afterSearch.forEach(change -> ledger.mark(change.start(), change.end(), Use.UNUSED));
        ledger.ask(
                "Line " + source.lineHolding(data.afterSearch.get(0).start()).number() + ": This changes "
                        + Words.quote(data.name) + " after it is searched.",
                List.of(
                        Choice.skipping(lines(data.afterSearch)).labelled("Take it as first searched"),
                        Choice.skipping(lines(data.searches)).labelled("Take it as changed")));
    }

    /** Whether the value is apart from all that has been read. */
    boolean isUnread(Value value) {
        return used.stream().noneMatch(read -> read.start < value.end && value.start < read.end);
    }

    /** Whether the value holds one of the file's problems. */
    boolean holdsProblem(Value value) {
        return !starts.subSet(value.start, value.end).isEmpty();
    }

    void askAbout(Named unread, String cure) {
        leaveUnused(
                List.of(unread.definition().statement),
                (unread.name().isEmpty() ? "This" : Words.quote(unread.name())) + " is not read. " + cure);
    }

    /** Statements that hold part of the problem and cannot be read. The answer waits until the user leaves them out. */
    void leaveUnused(List<Statement> statements, String why) {
        if (statements.isEmpty()) {
            return;
        }
        statements.forEach(statement -> ledger.mark(statement.start(), statement.end(), Use.UNUSED));
        int first = statements.stream().mapToInt(Statement::start).min().orElseThrow();
        ledger.ask(
                "Line " + source.lineHolding(first).number() + ": " + why, List.of(Choice.skipping(lines(statements))));
    }

    private LineSet lines(List<Statement> statements) {
        TreeMap<Integer, Integer> ends =
                statements.stream().collect(toMap(Statement::start, Statement::end, Math::max, TreeMap::new));
        return LineSet.of(source.allLines()
                .filter(line -> line.end() > ends.firstKey()
                        && requireNonNull(ends.lowerEntry(line.end())).getValue() > line.start())
                .mapToInt(Line::number));
    }

    /** A statement that may hold part of the problem, where options other than leaving its lines out settle that. */
    void ask(Statement doubtful, String question, Choice... choices) {
        ledger.mark(doubtful.start(), doubtful.end(), Use.UNUSED);
        ledger.ask(source.position(doubtful.start()) + ": " + question, List.of(choices));
    }

    void mark(Named each, Use use) {
        used.add(each.value());
        ledger.mark(each.start(), each.value().end, use);
    }
}
