package searchlight.format.code;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.graph.FieldRole;

/**
 * Follows the statements that change a program's data. A change that is written out in full and sure to happen is made. Any
 * other is noted beside the value that it would change, unless it is the program's own work.
 */
final class Changes {
    private static final Pattern APPEND = Pattern.compile("append|add|push|push_back|emplace_back");
    private static final Pattern EXTEND = Pattern.compile("extend|update|addAll");
    private static final Pattern OTHER_CHANGE = Pattern.compile(
            "(?i)(remove|del|pop|clear|erase|discard|reverse|fill|block|rotate).*"
                    + "|(add|set|insert|update|put|push|append|extend|place)(?!.*(node|vert|start|goal|pos|label|heur)).*");
    private static final String EMPTY_COLLECTION =
            "(?i).*(dict|map|list|vector|set|zeros|full|array|table|graph|fromkeys).*";

    /** A loop or a condition with one of these names is the search itself, or the drawing of its answer. */
    private static final String SEARCH_LOOP =
            "(?i).*(path|route|solution|visited|result|queue|stack|frontier|fringe|heap|found|solve)|open\\w*|p?q";

    /** Any other value that a function writes into a cell marks it as visited. */
    private static final String WALL_OR_FLOOR = "[01#. ]";

    /** A cell that is picked by one of these is an end that is being marked. */
    private static final String END = "(?i)(start|init|goal|end)\\w*";

    /** A function with one of these searches or reports, and is no helper that states the problem. */
    private static final String WORK = "(?i)return|yield|while|cout|.*print.*|.*\\.show";

    private final Definitions program;

    /** By where a function begins: the names whose data it changes. */
    private final Map<Integer, Set<String>> changedBy = new HashMap<>();

    private final Map<Definition, Definition> aliases = new HashMap<>();

    Changes(Definitions program) {
        this.program = program;
    }

    /** After {@code row = grid[0]} or {@code other = grid}, a change to the new name is one to the old. */
    void alias(Definition alias, Definition source) {
        aliases.put(alias, source);
    }

    /** As in {@code grid[0][1] = 1}, MATLAB's {@code map(1, 2) = 1} and {@code edges += more}. */
    void assign(List<Literal> left, String sign, Literal written, Statement statement) {
        Literal name = left.get(0);
        List<Literal> keys = name.isCall() ? matlabKeys(name) : keys(left.subList(1, left.size()));
        Literal value = program.resolved(written);
        change(
                name.lastName(),
                keys,
                statement,
                target -> value.isPlain()
                        && (sign.equals("=")
                                ? !keys.isEmpty() && target.set(keys, value)
                                : sign.matches("[+|]=") && value.isGroup() && target.addAll(keys, value.items())));
    }

    void delete(Statement statement) {
        List<Literal> terms = statement.terms();
        List<Literal> keys = keys(terms.subList(2, terms.size()));
        change(terms.get(1).lastName(), keys, statement, target -> !keys.isEmpty() && target.remove(keys));
    }

    /** As in {@code graph['A'].append('B')} and {@code h.put("A", 3)}. Returns whether the call is one that changes data. */
    boolean call(Literal call, Statement statement) {
        List<Literal> before =
                statement.terms().subList(0, Math.max(0, statement.terms().size() - 2));
        // In Java's "adj.get(0).add(1)", the first call holds the key.
        boolean got = !before.isEmpty() && before.get(0).isCall();
        String owner = before.isEmpty()
                ? call.owner()
                : got ? before.get(0).owner() : before.get(0).lastName();
        List<Literal> keys = keys(before.stream().skip(got ? 0 : 1).toList());
        return call(call, owner, keys, statement);
    }

    private boolean call(Literal call, String owner, List<Literal> keys, Statement statement) {
        List<Literal> arguments = call.values().stream().map(program::resolved).toList();
        Literal added = arguments.size() == 1 ? arguments.get(0) : call;
        String method = call.lastName();
        if (added.isGroup()
                && added.items().isEmpty()
                && !statement.controls().isEmpty()
                && APPEND.matcher(method).matches()) {
            // A loop that gives each vertex an empty list adds no edge.
            return true;
        }
        if (APPEND.matcher(method).matches()) {
            change(
                    owner,
                    keys,
                    statement,
                    target -> added.isPlain() && target.addAll(keys, List.of(new Literal.Item(null, added))));
        } else if (EXTEND.matcher(method).matches()) {
            change(
                    owner,
                    keys,
                    statement,
                    target -> added.isGroup() && added.isPlain() && target.addAll(keys, added.items()));
        } else if (arguments.size() == 2 && (method.equals("put") || FieldRole.of(method) == FieldRole.H)) {
            Literal key = EdgeCalls.vertexName(program, call.values().get(0), statement)
                    .orElse(call.values().get(0));
            List<Literal> path = Stream.concat(keys.stream(), Stream.of(key)).toList();
            change(
                    method.equals("put") ? owner : method,
                    path,
                    statement,
                    target -> arguments.get(1).isPlain() && target.set(path, arguments.get(1)));
        } else {
            return otherCall(call, owner, statement);
        }
        return true;
    }

    private boolean otherCall(Literal call, String owner, Statement statement) {
        boolean changes = OTHER_CHANGE.matcher(call.lastName()).matches();
        if (changes) {
            // The data may be the first argument, as in "nx.add_path(G, ...)".
            boolean passed = owner.matches("|nx|np") && !call.values().isEmpty();
            change(
                    passed ? call.values().get(0).lastName() : owner,
                    List.of(computed(call)),
                    statement,
                    target -> false);
        }
        return changes;
    }

    private List<Literal> keys(List<Literal> subscripts) {
        return subscripts.stream()
                .flatMap(group -> group.isGroup() && group.keyed().isEmpty()
                        ? group.values().stream()
                        : Stream.of(computed(group)))
                .map(program::resolved)
                .toList();
    }

    /** MATLAB counts from 1. */
    private List<Literal> matlabKeys(Literal call) {
        return keys(List.of(call)).stream()
                .map(key -> key.text().matches("[1-9]\\d{0,5}") && call.items().size() == 2
                        ? Literal.implied(Literal.Kind.NUMBER, Integer.toString(Integer.parseInt(key.text()) - 1), key)
                        : computed(key))
                .toList();
    }

    private static Literal computed(Literal term) {
        return Literal.of(Literal.Kind.COMPUTED, "", List.of(term));
    }

    private static boolean writesMark(Statement statement) {
        Literal value = statement.terms().get(statement.terms().size() - 1);
        return (value.isNumber() || value.isString()) && !value.text().matches(WALL_OR_FLOOR);
    }

    private void noteForHelpers(String name, Statement statement) {
        if (!writesMark(statement)
                && statement.controls().stream().noneMatch(control -> control.mentions(SEARCH_LOOP))) {
            changedBy
                    .computeIfAbsent(statement.function(), unused -> new HashSet<>())
                    .add(name);
        }
    }

    /** {@code edit} makes the change, or returns false if that would take running. */
    private void change(String name, List<Literal> keys, Statement statement, Predicate<Definition> edit) {
        noteForHelpers(name, statement);
        Optional<Definition> found = program.definition(name, statement.start());
        Optional<Definition> aliased = found.map(aliases::get).filter(source -> source.holdsData() && !keys.isEmpty());
        boolean written = keys.stream().allMatch(Literal::isPlain);
        boolean empty = aliased.isEmpty()
                && found.filter(earlier -> earlier.holdsData() || earlier.hasEdgeCalls)
                        .isEmpty();
        if (empty && written && statement.controls().isEmpty() && begin(name, found, statement, edit)) {
            return;
        }
        aliased.or(() -> found).ifPresent(target -> {
            if (aliased.isEmpty()
                    && written
                    && statement.follows(target.statement)
                    && target.holdsData()
                    && edit.test(target)) {
                target.applied.add(statement);
            } else if (!isOwnWork(statement, target, written)) {
                target.unrun.add(statement);
            }
        });
    }

    /** Makes the first entry of a collection that began empty. One that came from a call such as {@code load()} may not have. */
    private boolean begin(String name, Optional<Definition> found, Statement statement, Predicate<Definition> edit) {
        Definition begun =
                new Definition(name, Definition.emptyGroup(statement.terms().get(0)), statement);
        if (!edit.test(begun)) {
            return false;
        }
        found.ifPresent(earlier -> begun.unrun.addAll(earlier.unrun));
        found.filter(earlier -> earlier.value.isCall() && !earlier.value.text().matches(EMPTY_COLLECTION))
                .ifPresent(loaded -> begun.unrun.add(loaded.statement));
        program.add(begun).applied.add(statement);
        return true;
    }

    /** A call such as {@code wall(0, 1)} changes the data, if its function does nothing but that. */
    void followHelpers(List<Statement> statements) {
        Map<Integer, List<Statement>> bodies = statements.stream().collect(groupingBy(Statement::function));
        Map<String, Set<String>> helpers = new HashMap<>();
        for (Statement header : statements.stream()
                .filter(each -> changedBy.containsKey(each.start()))
                .toList()) {
            String name = header.terms().stream()
                    .filter(Literal::isCall)
                    .map(Literal::text)
                    .findFirst()
                    .orElse("");
            if (!EdgeCalls.reads(name)
                    && bodies.getOrDefault(header.start(), List.of()).stream()
                            .noneMatch(each -> each.mentions(WORK + "|" + Pattern.quote(name)))) {
                helpers.put(name, requireNonNull(changedBy.get(header.start())));
            }
        }
        for (Statement statement : program.calls) {
            Literal call = statement.call().orElseThrow();
            for (String changed : helpers.getOrDefault(call.text(), Set.of())) {
                // A name that has no value here is a parameter, which stands for the first argument.
                program.definition(changed, statement.start())
                        .or(() -> call.values().stream().findFirst().flatMap(program::definition))
                        .filter(target -> target.statement.function() == statement.function())
                        .ifPresent(target -> target.unrun.add(statement));
            }
        }
    }

    /** A search marks cells as it goes, and draws its path. But a function that sets a given cell to a wall states the problem. */
    private static boolean isOwnWork(Statement statement, Definition target, boolean written) {
        List<Literal> terms = statement.terms();
        List<Literal> picked =
                terms.stream().limit(2).flatMap(Literal::all).skip(1).toList();
        Literal value = terms.get(terms.size() - 1);
        if (statement.function() != target.statement.function()) {
            boolean isData = value.text().matches(WALL_OR_FLOOR)
                    || (value.isGroup() && value.isPlain() && !value.items().isEmpty());
            return !written || !(isData || picked.stream().anyMatch(Literal::isString));
        }
        if (statement.controls().isEmpty()) {
            return !written
                    && !target.name.matches(END)
                    && terms.size() > 1
                    && picked.stream()
                            .anyMatch(key -> key.isName() && key.text().matches(END));
        }
        return (!written || writesMark(statement))
                && statement.controls().stream().anyMatch(control -> control.mentions(SEARCH_LOOP));
    }
}
