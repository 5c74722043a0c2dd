package searchlight.format.code;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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
            "(?i)(remove|del|pop|clear|erase|discard|reverse|fill|block|rotate|splice|shift|unshift|shuffle|assign|memset|memcpy).*"
                    + "|(add|set|insert|update|put|push|append|extend|place)(?!.*(node|vert|start|goal|pos|label|heur)).*");
    /** These take the data as their first argument, as in "nx.add_path(G, ...)" and "Arrays.fill(grid[0], 1)". */
    private static final String LIBRARY = "|nx|np|std|random|Arrays|Collections|Object";
    /** An assignment to an item, inside the function that is given to {@code forEach}. */
    private static final Pattern ITEM_ASSIGNMENT = Pattern.compile("\\b(\\w++)\\[[^=;\\n]{0,80}]\\h*[-+*]?=(?!=)");

    private static final String EMPTY_COLLECTION =
            "(?i).*(dict|map|list|vector|set|zeros|full|array|table|graph|fromkeys).*";

    /** A loop or a condition with one of these names is the search itself, or the drawing of its answer. */
    static final String SEARCH_LOOP =
            "(?i).*(path|route|solution|visited|result|queue|stack|frontier|fringe|heap|found|solve)|open\\w*|p?q";

    /** Any other value that a function writes into a cell marks it as visited. */
    private static final String WALL_OR_FLOOR = "[01#. ]";

    /** A cell that is picked by one of these is an end that is being marked. */
    private static final String END = "(?i)(start|init|goal|end)\\w*";

    /** A name, and the keys that lead to an item of its value. */
    private record Path(String name, List<Literal> keys) {}

    private final Definitions program;
    private final Helpers helpers;
    private final Map<Definition, Definition> aliases = new HashMap<>();

    Changes(Definitions program, Helpers helpers) {
        this.program = program;
        this.helpers = helpers;
    }

    /** After {@code row = grid[0]} or {@code other = grid}, a change to the new name is one to the old. */
    void alias(Definition alias, Definition source) {
        aliases.put(alias, source);
    }

    /** As in {@code grid[0][1] = 1}, MATLAB's {@code map(1, 2) = 1} and {@code edges += more}. */
    void assign(List<Literal> left, String sign, Literal written, Statement statement) {
        Literal name = left.get(0);
        Path path = path(name.text(), name.isCall() ? matlabKeys(name) : keys(left.subList(1, left.size())), statement);
        List<Literal> keys = path.keys();
        Literal value = program.resolved(written);
        change(
                path,
                statement,
                target -> value.isPlain()
                        && (sign.equals("=")
                                ? !keys.isEmpty() && target.set(keys, value)
                                : sign.matches("[+|]=") && value.isGroup() && target.addAll(keys, value.items())));
    }

    /** Whether the name is an entry of a dictionary, as JavaScript's {@code graph.S} is. {@code game.map} is a value of its own. */
    boolean isEntry(Literal name, Statement statement) {
        return name.isName()
                && !GridLiteral.isGridName(name.lastName())
                && !GraphShapes.isGraphName(name.lastName())
                && !path(name.text(), List.of(), statement).keys().isEmpty();
    }

    /** The data is the last part of a dotted name, as in {@code self.grid}, unless an earlier part is a dictionary or a graph. */
    private Path path(String dotted, List<Literal> subscripts, Statement statement) {
        List<String> parts = List.of(dotted.split("\\.", -1));
        int root = IntStream.range(0, parts.size() - 1)
                .filter(at -> program.definition(parts.get(at), statement.start())
                        .filter(found -> (found.value.isDictionary() && !found.value.isCall())
                                || (found.hasEdgeCalls && parts.get(at + 1).matches("edges|adj")))
                        .isPresent())
                .findFirst()
                .orElse(parts.size() - 1);
        Stream<Literal> fields = parts.stream()
                .skip(root + 1L)
                .map(field -> Literal.implied(
                        Literal.Kind.STRING, field, statement.terms().get(0)));
        return new Path(
                parts.get(root), Stream.concat(fields, subscripts.stream()).toList());
    }

    /** Notes the changes inside {@code cells.forEach(...)}, whose text is given. */
    void forEach(String code, Statement statement) {
        if (!statement.terms().get(0).text().matches("(" + SEARCH_LOOP + ")\\.forEach")) {
            ITEM_ASSIGNMENT.matcher(code).results().forEach(item -> unwritten(item.group(1), statement));
        }
    }

    /** A change to the named data that cannot be made without running the statement. */
    private void unwritten(String dotted, Statement statement) {
        change(path(dotted, List.of(computed(statement.terms().get(0))), statement), statement, target -> false);
    }

    void delete(Statement statement) {
        List<Literal> terms = statement.terms();
        Path path = path(terms.get(1).text(), keys(terms.subList(2, terms.size())), statement);
        if (!path.keys().isEmpty()) {
            change(path, statement, target -> target.remove(path.keys()));
        }
    }

    /** As in {@code graph['A'].append('B')} and {@code h.put("A", 3)}. Returns whether the call is one that changes data. */
    boolean call(Literal call, Statement statement) {
        List<Literal> before =
                statement.terms().subList(0, Math.max(0, statement.terms().size() - 2));
        // In Java's "adj.get(0).add(1)", the first call holds the key.
        boolean got = !before.isEmpty() && before.get(0).isCall();
        Literal first = before.isEmpty() ? call : before.get(0);
        String owner = first.isCall() ? first.text().replaceFirst("\\.?[^.]*$", "") : first.text();
        return call(call, path(owner, keys(before.stream().skip(got ? 0 : 1).toList()), statement), statement);
    }

    private boolean call(Literal call, Path owner, Statement statement) {
        List<Literal> keys = owner.keys();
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
                    statement,
                    target -> added.isPlain() && target.addAll(keys, List.of(new Literal.Item(null, added))));
        } else if (EXTEND.matcher(method).matches()) {
            change(
                    owner,
                    statement,
                    target -> added.isGroup() && added.isPlain() && target.addAll(keys, added.items()));
        } else if (arguments.size() == 2 && (method.equals("put") || FieldRole.of(method) == FieldRole.H)) {
            Literal key = EdgeCalls.vertexName(program, call.values().get(0), statement)
                    .orElse(call.values().get(0));
            List<Literal> path = Stream.concat(keys.stream(), Stream.of(key)).toList();
            change(
                    new Path(method.equals("put") ? owner.name() : method, path),
                    statement,
                    target -> arguments.get(1).isPlain() && target.set(path, arguments.get(1)));
        } else {
            return otherCall(call, owner.name(), statement);
        }
        return true;
    }

    private boolean otherCall(Literal call, String owner, Statement statement) {
        boolean changes = OTHER_CHANGE.matcher(call.lastName()).matches();
        if (changes) {
            boolean passed = owner.matches(LIBRARY) && !call.values().isEmpty();
            unwritten(passed ? call.values().get(0).head().text() : owner, statement);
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

    /** {@code edit} makes the change, or returns false if that would take running. */
    private void change(Path path, Statement statement, Predicate<Definition> edit) {
        // Under "for row in grid", a change to an item of the row is one to the grid.
        Optional<Literal> looped =
                statement.sourceOf(path.name()).filter(unused -> !path.keys().isEmpty());
        String name = looped.map(Changes::collectionName).orElse(path.name());
        List<Literal> keys = path.keys();
        helpers.noteChange(name, statement);
        Optional<Definition> found = program.definition(name, statement.start());
        Optional<Definition> aliased = found.map(aliases::get).filter(source -> source.holdsData() && !keys.isEmpty());
        boolean written = looped.isEmpty() && keys.stream().allMatch(Literal::isPlain);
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

    /** It is "grid" in {@code grid}, {@code enumerate(grid)} and {@code grid.values()}. */
    private static String collectionName(Literal source) {
        return source.isCall() && source.values().isEmpty()
                ? source.owner()
                : source.values().stream().findFirst().orElse(source).lastName();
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

    /** As {@code [goal[0]]} does, where {@code [goal[0] - 1]} picks a cell beside the goal. */
    private static boolean picksEnd(List<Literal> keys) {
        return keys.stream().anyMatch(key -> key.isName() && key.text().matches(END))
                && keys.stream().noneMatch(key -> key.isMark("+") || key.text().startsWith("-"));
    }

    /** A search marks cells as it goes, and draws its path. But a function that sets a given cell to a wall states the problem. */
    private boolean isOwnWork(Statement statement, Definition target, boolean written) {
        List<Literal> terms = statement.terms();
        List<Literal> picked =
                terms.stream().limit(2).flatMap(Literal::all).skip(1).toList();
        Literal value = terms.get(terms.size() - 1);
        if (statement.function() != target.statement.function()) {
            boolean isData = value.text().matches(WALL_OR_FLOOR)
                    || (value.isGroup() && value.isPlain() && !value.items().isEmpty());
            return !written
                    || (helpers.isInSearch(statement)
                            && !isData
                            && picked.stream().noneMatch(Literal::isString));
        }
        if (statement.controls().isEmpty()) {
            return !written && !target.name.matches(END) && terms.size() > 1 && picksEnd(picked);
        }
        return (!written || writesMark(statement)) && statement.isUnder(SEARCH_LOOP);
    }
}
