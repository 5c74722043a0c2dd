package searchlight.format.code;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.graph.FieldRole;

/**
 * Accounts for every place where a program writes to its data. A change that is written out and sure to happen is made. Any
 * other is noted beside the data, and stops the answer, unless it is the search's own work.
 */
final class Changes {
    private static final Pattern APPEND = Pattern.compile("append|[aA]dd|push|push_back|emplace_back");
    private static final Pattern EXTEND = Pattern.compile("extend|update|addAll");
    private static final Pattern WRITE = Pattern.compile(Statement.ASSIGNMENT + "|\\+\\+|--");
    /** Calls such as {@code remove_edge} and {@code addWall}, but not {@code reversed}, a bare {@code set} or {@code set_goal}. */
    private static final Pattern CHANGING_METHOD = Pattern.compile(
            "(?i)(remove|rm|(dis)?connect(?!ed)|swap|del|pop|clear|erase|discard|reverse|fill|block|rotate|splice|shift|unshift|shuffle|assign|change|modify|(in|de)crease|toggle|translate|close(?=_|(?-i:\\p{Lu}))|memset|memcpy)(?<!reverse(?=d)).*"
                    + "|(add|set|insert|update|put|push|append|extend|place|emplace)(?!$(?<=set)|.*(node|vert|city|start|goal|pos|label|heur)).*");

    /** These take the data as their first argument, as in {@code nx.add_path(G, ...)} and {@code Arrays.fill(grid[0], 1)}. */
    private static final Pattern LIBRARY = Pattern.compile("|nx|np|std|random|Arrays|Collections|Object");

    private static final Pattern END = Pattern.compile("(?i)(start|init|goal|end)\\w*");
    private static final Pattern LAST_INDEX = Pattern.compile("end");
    private static final Pattern OFFSET = Pattern.compile("[-+]\\d*");

    private final Interpreter program;

    Changes(Interpreter program) {
        this.program = program;
    }

    /** As in {@code grid[0][1] = 1}, MATLAB's {@code map(1, 2) = 1} and {@code edges += more}. */
    void assign(Phrase target, Phrase sign, Value value, Statement statement, Scope scope) {
        Evaluator.Path written = new Evaluator(program.source, scope).path(target);
        if (!written.name().isEmpty() && written.call().isPresent()) {
            // As in MATLAB's G.Edges.Weight(1) = 10.
            unsure(target.withoutParts(), statement, scope);
        }
        Evaluator.Path path = written.name().isEmpty() ? asMatlabCell(target, written, scope) : written;
        List<Value> keys = path.keys();
        if (isWorkOfSearch(target, value, scope) || onlyMakesRoom(path, value, scope)) {
            return;
        }
        if (sign.is("=") && !keys.isEmpty()) {
            int last = keys.size() - 1;
            change(
                    path,
                    last,
                    statement,
                    scope,
                    group -> value.isPlain() && Definition.put(group, keys.get(last), value));
        } else if (value.isNumber() && !keys.isEmpty()) {
            int last = keys.size() - 1;
            change(path, last, statement, scope, group -> addTo(group, keys.get(last), sign, value));
        } else {
            boolean joins = sign.is("+=") || sign.is("|=");
            change(path, keys.size(), statement, scope, group -> joins && addAll(group, value));
        }
    }

    /** A search marks its start, as in {@code grid[start[0]][start[1]] = 1}, marks where it has been, and draws its path. */
    private static boolean isWorkOfSearch(Phrase target, Value value, Scope scope) {
        boolean marksEnd = Phrase.mention(target.parts(), END)
                // In MATLAB's map(end, 1), "end" is the last row.
                && !(target.isCall() && Phrase.mention(target.parts(), LAST_INDEX))
                && !Phrase.mention(target.parts(), OFFSET)
                && scope.controls().isEmpty();
        boolean marksVisit = scope.searching() && value.isWord() && !value.text.matches("[01#. ]");
        boolean drawsPath = scope.isFollowingCall() && value.isString() && value.text.matches("[^\\d#X. ]");
        return marksEnd || marksVisit || drawsPath;
    }

    /** A loop that gives each vertex of a new graph an empty list adds no edge. */
    private static boolean onlyMakesRoom(Evaluator.Path path, Value added, Scope scope) {
        return added.isGroup()
                && added.items.isEmpty()
                && !scope.controls().isEmpty()
                && path.definition().filter(Definition::holdsData).isEmpty();
    }

    /** MATLAB counts from 1. */
    private static Evaluator.Path asMatlabCell(Phrase target, Evaluator.Path call, Scope scope) {
        Value indices = call.call().orElseThrow();
        List<Value> keys = indices.items.stream()
                .map(Value.Item::value)
                .map(index -> index.implying(
                        indices.values().size() == 2 && index.whole().orElse(0) > 0
                                ? Value.Kind.NUMBER
                                : Value.Kind.UNKNOWN,
                        index.whole().orElse(0) - 1))
                .toList();
        return new Evaluator.Path(target.text(), scope.find(target.text()), keys, Optional.empty(), true);
    }

    /** As in {@code h['B'] += 3}, for whole numbers. */
    private static boolean addTo(Value group, Value key, Phrase sign, Value amount) {
        int index = group.indexOf(key);
        OptionalInt old =
                index < 0 ? OptionalInt.empty() : group.items.get(index).value().whole();
        if (old.isEmpty() || amount.whole().isEmpty() || !(sign.is("+=") || sign.is("-="))) {
            return false;
        }
        int sum = old.getAsInt() + (sign.is("+=") ? 1 : -1) * amount.whole().getAsInt();
        return Definition.put(group, key, amount.implying(Value.Kind.NUMBER, sum));
    }

    private static boolean addAll(Value group, Value more) {
        if (!more.isGroup() || !more.isPlain()) {
            return false;
        }
        for (Value.Item item : List.copyOf(more.unwrapped().items)) {
            if (item.key() == null) {
                group.items.add(item);
            } else if (!Definition.put(group, item.key(), item.value())) {
                return false;
            }
        }
        return true;
    }

    void delete(Evaluator.Path path, Statement statement, Scope scope) {
        if (!path.keys().isEmpty()) {
            Value key = path.keys().get(path.keys().size() - 1);
            change(path, path.keys().size() - 1, statement, scope, group -> removeAt(group, group.indexOf(key)));
        }
    }

    private static boolean removeAt(Value group, int index) {
        if (index >= 0) {
            group.items.remove(index);
        }
        return index >= 0;
    }

    /** As in {@code graph['A'].append('B')} and {@code h.put("A", 3)}. Returns whether the statement is such a call. */
    boolean call(Evaluator.Path path, Statement statement, Scope scope) {
        Value call = path.call().orElse(null);
        if (call == null || !path.isWhole() || call.items.isEmpty()) {
            return false;
        }
        List<Value> arguments = call.values();
        String method = path.method();
        if (method.matches("put|[aA]dd|append")
                && !arguments.isEmpty()
                && onlyMakesRoom(path, arguments.get(arguments.size() - 1), scope)) {
            return true;
        }
        // An estimate may name its goal, as in h(a, g, 3).
        if (FieldRole.of(method) == FieldRole.H
                ? arguments.size() == 2 || (arguments.size() == 3 && statement.isFact())
                : arguments.size() == 2 && method.matches("put|Add|set")) {
            put(path, arguments.get(0), arguments.get(arguments.size() - 1), statement, scope);
            return true;
        }
        Optional<Predicate<Value>> edit = path.name().isEmpty() ? Optional.empty() : edit(method, call);
        edit.ifPresent(known -> change(path, path.keys().size(), statement, scope, known));
        return edit.isPresent();
    }

    /** What the method does to the list or the dictionary that it is called on, if that is known. */
    private static Optional<Predicate<Value>> edit(String method, Value call) {
        if (APPEND.matcher(method).matches()) {
            return Optional.of(group -> append(group, call));
        }
        if (EXTEND.matcher(method).matches()) {
            return Optional.of(group -> extend(group, call));
        }
        if (call.values().size() == 1 && method.matches("pop|remove|discard")) {
            return Optional.of(group -> remove(group, call.values().get(0), method));
        }
        return Optional.empty();
    }

    /** Removes a dictionary's key or a list's name. A list's {@code remove(2)} is not followed: 2 is an index in Java and an item in Python. */
    private static boolean remove(Value group, Value item, String method) {
        int index = -1;
        if (group.isDictionary()) {
            index = item.isPlain() ? group.indexOf(item) : -1;
        } else if (!method.equals("pop") && item.isPlain() && !item.isNumber()) {
            List<Value> values = group.values();
            index = IntStream.range(0, values.size())
                    .filter(at -> values.get(at).isSpelledAs(item))
                    .findFirst()
                    .orElse(-1);
        }
        return removeAt(group, index);
    }

    private static boolean append(Value group, Value call) {
        Value added = arguments(call);
        if (!added.isPlain() || group.isDictionary()) {
            return false;
        }
        group.items.add(new Value.Item(null, added));
        return true;
    }

    /** The keywords of {@code h.update(A=1)} are its items. */
    private static boolean extend(Value group, Value call) {
        return addAll(group, call.values().isEmpty() ? call : arguments(call));
    }

    /** Several arguments are one tuple, as in C++'s {@code emplace_back(1, 4)}. */
    private static Value arguments(Value call) {
        List<Value> values = call.values();
        return values.size() == 1
                ? values.get(0)
                : call.implying(Value.Kind.GROUP, "").holding(values);
    }

    /** A method such as set_heuristic, or a fact such as h(a, 3), fills a table that is named after it. */
    private void put(Evaluator.Path path, Value written, Value value, Statement statement, Scope scope) {
        Evaluator.Path table = path;
        if (FieldRole.of(path.method()) == FieldRole.H) {
            Optional<Definition> filled = scope.find(path.method()).filter(found -> found.beganEmpty);
            table = new Evaluator.Path(path.method(), filled, List.of(), path.call(), true);
        }
        Optional<Value> key = EdgeCall.vertex(written, statement);
        change(
                table,
                table.keys().size(),
                statement,
                scope,
                group -> key.isPresent() && value.isPlain() && Definition.put(group, key.get(), value));
    }

    /** Finds every other write and every call, however deep in the phrases, as in {@code print(graph.pop('A'))}. None of these is made. */
    void findIn(List<Phrase> phrases, Statement statement, Scope outside) {
        Scope scope = InlineLoops.inComprehension(phrases, statement, outside);
        for (int at = 0; at < phrases.size(); at++) {
            Phrase phrase = phrases.get(at);
            Scope here = InlineLoops.inCallback(phrase, statement, scope);
            boolean written = at + 1 < phrases.size()
                    && phrases.get(at + 1).is(WRITE)
                    && (!phrase.parts().isEmpty() || !phrases.get(at + 1).is("="));
            if (phrase.isName() && (written || (at > 0 && phrases.get(at - 1).is("delete")))) {
                unsure(phrase, statement, here);
            }
            for (int step = 0; phrase.isName() && step < phrase.parts().size(); step++) {
                if (phrase.parts().get(step).is("(")) {
                    called(phrase, step, statement, here);
                }
            }
            findIn(phrase.parts(), statement, here);
        }
    }

    private void called(Phrase phrase, int step, Statement statement, Scope scope) {
        Phrase method = step == 0 ? phrase : phrase.parts().get(step - 1);
        List<List<Phrase>> arguments = Phrase.split(phrase.parts().get(step).parts(), ",");
        if (step > 0 && method.text().startsWith("set")) {
            program.indirectChanges.setEnd(method.text(), statement, scope);
        }
        program.searchCalls.read(method.text(), phrase.parts().get(step), statement, scope);
        if (!program.follow(method.text(), arguments, statement, scope)
                && method.is(CHANGING_METHOD)
                && !clearsNothing(method, phrase, scope)) {
            noteChangedBy(phrase, step, arguments, statement, scope);
        }
    }

    private void noteChangedBy(
            Phrase phrase, int step, List<List<Phrase>> arguments, Statement statement, Scope scope) {
        boolean passed = step == 0 || (step == 1 && phrase.is(LIBRARY));
        Phrase receiver = new Phrase(
                Phrase.Kind.NAME,
                phrase.text(),
                phrase.start(),
                phrase.end(),
                phrase.parts().subList(0, Math.max(0, step - 1)));
        // In g.path(a, b).reverse() it is the path that changes.
        boolean isResult = step > 2
                && phrase.parts().get(step - 2).is("(")
                && !phrase.parts().get(step - 3).text().matches("get.*|at|setdefault|compute.*|add.*");
        if (!passed && !isResult) {
            unsure(receiver, statement, scope);
        } else if (passed && !arguments.isEmpty()) {
            unsure(arguments.get(0).get(0), statement, scope);
        }
    }

    /** As {@code memset(adj, 0, sizeof adj)} does before any edge is added. */
    private static boolean clearsNothing(Phrase method, Phrase call, Scope scope) {
        return (method.is("memset") || method.is("clear"))
                && scope.dataIn(List.of(call)).isEmpty();
    }

    void unsure(Phrase data, Statement statement, Scope scope) {
        if (data.isName()) {
            new Evaluator(program.source, scope).path(data).definition().ifPresent(found -> {
                found.isChangedBySearch |= scope.searching();
                if (!scope.searching()) {
                    note(found.owner, statement, scope);
                }
            });
        }
    }

    /** {@code edit} is given the group that the first {@code depth} keys lead to, and returns false if the change would take running. */
    private void change(Evaluator.Path path, int depth, Statement statement, Scope scope, Predicate<Value> edit) {
        boolean spelledOut = path.keys().stream().allMatch(Value::isPlain);
        Definition named = path.definition().orElseGet(() -> program.undeclared(path.name(), statement, scope));
        Definition data = named.owner;
        named.isChangedBySearch |= scope.searching();
        if (spelledOut && !scope.searching()) {
            noteVariant(named, depth, statement, scope);
        }
        // Any function may fill what began empty. Other data is changed by a function only when that is called.
        boolean isHere = data.beganEmpty || data.scope.function() == scope.function();
        boolean sure = named == data && spelledOut && isHere && scope.follows(data);
        if (sure && !data.searches.isEmpty() && !scope.searching()) {
            data.afterSearch.add(statement);
            return;
        }
        if (sure && data.edit(path.keys().subList(0, depth), statement, edit)) {
            return;
        }
        boolean setsFixedItem =
                spelledOut && !path.keys().isEmpty() && path.call().isEmpty();
        if (!scope.searching() || setsFixedItem) {
            note(data, statement, scope);
        }
    }

    /** A copy that is then changed by hand is a variant of the problem, and may be the one that is meant. */
    private void noteVariant(Definition copy, int depth, Statement statement, Scope scope) {
        Definition original = copy.copyOf;
        if (original != null && (depth > 0 || program.isSearchedInstead(copy, original))) {
            note(original, statement, scope);
        }
    }

    static void note(Definition data, Statement statement, Scope scope) {
        if ((scope.function() == data.scope.function() || scope.function() == Scope.TOP)
                && !data.applied.containsKey(statement.start())) {
            data.unrun.add(requireNonNullElse(scope.caller(), statement));
        }
    }
}
