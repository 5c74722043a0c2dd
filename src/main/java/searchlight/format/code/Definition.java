package searchlight.format.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import searchlight.model.graph.Graph;

/** A value that a program gives to a name, with the later statements that change it. */
final class Definition {
    private static final Pattern EMPTY_COLLECTION = Pattern.compile(
            "(?i).*(dict|map|list|vector|set|queue|stack|deque|zeros|full|array|table|graph|fromkeys).*");

    /** From the surest to the least sure. */
    enum Standing {
        /** An argument of a call such as {@code bfs(maze, start, goal)}, whose ends are all named as such. */
        PASSED_VARIABLE,
        NAMED,
        /** It is an argument, and only its place in the call tells. */
        PLACED
    }

    /** Empty for a value that has no name, such as a whole JSON file. */
    final String name;

    final Statement statement;
    final Scope scope;

    /** Whether it only waits for items, as {@code {}} and {@code defaultdict(list)} do. */
    final boolean beganEmpty;

    /** The changes that have been made to the value, by where they begin. */
    final Map<Integer, Statement> applied = new HashMap<>();

    /** The changes that would have to be run. */
    final List<Statement> unrun = new ArrayList<>();

    /** The calls that search it before any of {@link #afterSearch}. */
    final List<Statement> searches = new ArrayList<>();

    /** The changes that are written out, but come after a search of it. */
    final List<Statement> afterSearch = new ArrayList<>();

    /** The parameters that it is passed as. */
    final Set<String> aliases = new HashSet<>();

    Value value;

    /** The data that a change through this name reaches, as a change to "row" does after {@code row = grid[0]}. */
    Definition owner = this;

    /** The data that it was copied from. */
    @Nullable
    Definition copyOf;

    /** Whether calls such as {@code add_edge} fill it. */
    boolean hasEdgeCalls;

    /** Whether the name was given another value before this one was used. */
    boolean isReplaced;

    /** If it is a start or a goal that is given to a search, how many ends that call gives. */
    int endsInCall;

    /** How sure it is to be the end that its name says. */
    Standing standing = Standing.NAMED;

    /** Whether the search writes to it, as it does to its own queue. */
    boolean isChangedBySearch;

    Definition(String name, Value value, Statement statement, Scope scope) {
        this.name = name;
        this.value = value;
        this.statement = statement;
        this.scope = scope;
        Predicate<Value> isData = each -> each.isString()
                || EdgeCall.isVertexObject(each)
                || each.isDictionary()
                || (each.isList() && each.items.size() > 1 && each.isPlain());
        beganEmpty = value.isList()
                ? value.items.isEmpty()
                : !value.isNumber() && value.all().noneMatch(isData);
    }

    boolean isArgument() {
        return endsInCall > 0;
    }

    static boolean makesCollection(Value call) {
        return EMPTY_COLLECTION.matcher(call.text).matches();
    }

    boolean holdsData() {
        return !beganEmpty || !applied.isEmpty() || hasEdgeCalls;
    }

    /**
     * Makes a change to the group that the keys lead to, and returns whether that could be done. It cannot where the value is
     * another name's, or is what some call returns.
     */
    boolean edit(List<Value> keys, Statement change, Predicate<Value> edit) {
        Value root = holdsData() ? value.unwrapped() : new Value(Value.Kind.GROUP, "", change.start(), change.end());
        if (root.start < statement.start() || (root.isCall() && !root.isDictionary())) {
            return false;
        }
        Value group = root;
        for (Value key : keys) {
            // A key that a dictionary lacks gets an empty entry, as in a defaultdict.
            if (group.indexOf(key) < 0 && !put(group, key, key.implying(Value.Kind.GROUP, ""))) {
                return false;
            }
            group = group.items.get(group.indexOf(key)).value().unwrapped();
        }
        if (!group.isGroup() || !edit.test(group)) {
            return false;
        }
        if (!holdsData()) {
            // What a call such as load() returns may have had items already.
            if (value.isCall() && !makesCollection(value)) {
                unrun.add(statement);
            }
            value = root;
        }
        applied.put(change.start(), change);
        return true;
    }

    /** Sets an item, and returns whether that could be done. A dictionary stops growing once it is larger than any graph. */
    static boolean put(Value group, Value key, Value item) {
        int index = group.indexOf(key);
        if (index >= 0) {
            group.items.set(index, new Value.Item(group.items.get(index).key(), item));
            return true;
        }
        boolean takesKeys = group.items.isEmpty() ? !group.isCall() || makesCollection(group) : group.isDictionary();
        if (!group.isGroup() || !takesKeys || group.items.size() > Graph.MOST_EDGES) {
            return false;
        }
        group.items.add(new Value.Item(key, item));
        return true;
    }
}
