package searchlight.format.code;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the statements that give a name a value, and works out what that means for the data that the name, or its value, stood for. */
final class Assignments {
    private static final Pattern PROBLEM = Pattern.compile("(?i)(the_?)?(grid|maze|graph|world|edges)");
    private static final Pattern COPYING = Pattern.compile("(?i)\\w*copy|clone");

    /** A table that takes only its size from the data, as {@code [[0] * 3 for row in maze]} does. */
    private static final Pattern NEW_TABLE = Pattern.compile("\\b(len|length|size|shape)\\b|\\[\\w+]\\*");

    private static final Pattern CLOCK = Pattern.compile("time.*");

    private final Interpreter program;

    /** The definitions since the last call that may have run a search. One that is replaced before such a call was never used. */
    private final Set<Definition> unused = new HashSet<>();

    Assignments(Interpreter program) {
        this.program = program;
    }

    void noteRun() {
        unused.clear();
    }

    /** Returns whether the statement is an assignment, counting {@code start: [0, 0]} and C++'s {@code Graph g(5)}, {@code Graph g} and <code>vector&lt;int&gt; row{1, 2}</code>. */
    boolean read(Statement statement, Scope scope) {
        List<Phrase> phrases = statement.phrases();
        Phrase first = phrases.get(0);
        Phrase last = phrases.get(phrases.size() - 1);
        Evaluator evaluator = new Evaluator(program.source, scope);
        if (Phrase.indexOf(phrases, Statement.ASSIGNMENT) > 0) {
            // "int start = 0, goal = 5" is two assignments, and "start, goal = 0, 5" is one.
            List<List<Phrase>> parts = Phrase.split(phrases, ",");
            boolean several = parts.stream().allMatch(part -> Phrase.indexOf(part, Statement.ASSIGNMENT) > 0);
            (several ? parts : List.of(phrases)).forEach(part -> read(part, statement, evaluator));
        } else if (isKeyAndValue(phrases)) {
            Value value = evaluator.tuple(phrases.subList(2, phrases.size()));
            define(new Definition(first.text(), value, statement, scope), List.of(), scope);
        } else if (constructsInPlace(phrases)) {
            Value arguments = evaluator.value(last.parts().get(0));
            Value made = arguments.implying(Value.Kind.GROUP, first.text()).holding(arguments.values());
            define(new Definition(last.text(), made, statement, scope), List.of(), scope);
        } else if (phrases.size() > 2
                && last.is("{")
                && phrases.get(phrases.size() - 2).isName()
                && first.isName()
                && !first.is("return")) {
            assign(
                    phrases.subList(0, phrases.size() - 1),
                    new Phrase(Phrase.Kind.MARK, "=", last.start(), last.start(), List.of()),
                    List.of(last),
                    evaluator.value(last),
                    statement,
                    evaluator);
        } else if (phrases.size() == 2
                && last.isName()
                && first.isName()
                && first.text().matches("\\w*Graph")) {
            define(
                    new Definition(
                            last.text(),
                            new Value(Value.Kind.GROUP, first.text(), first.start(), last.end()),
                            statement,
                            scope),
                    List.of(),
                    scope);
        } else {
            return false;
        }
        return true;
    }

    private static boolean isKeyAndValue(List<Phrase> phrases) {
        return phrases.size() > 2
                && phrases.get(1).is(":")
                && phrases.stream().skip(2).noneMatch(Phrase::isName);
    }

    private static boolean constructsInPlace(List<Phrase> phrases) {
        Phrase type = phrases.get(0);
        Phrase variable = phrases.get(phrases.size() - 1);
        return phrases.size() == 2
                && type.isName()
                && !type.text().matches("return|print|yield|await")
                && variable.isCall()
                && variable.parts().size() == 1;
    }

    /** As in {@code grid[0][1] = grid[1][1] = 1} and {@code start, goal = (0, 0), (4, 5)}. */
    private void read(List<Phrase> phrases, Statement statement, Evaluator evaluator) {
        Phrase sign = phrases.get(Phrase.indexOf(phrases, Statement.ASSIGNMENT));
        List<List<Phrase>> sides = Phrase.split(phrases, sign.text());
        List<Phrase> right = sides.get(sides.size() - 1);
        Value value = evaluator.tuple(right);
        program.changes.findIn(right, statement, evaluator.scope());
        for (List<Phrase> left : sides.subList(0, sides.size() - 1)) {
            List<List<Phrase>> targets = Phrase.split(left, ",");
            if (targets.size() == 1) {
                assign(left, sign, right, value, statement, evaluator);
                continue;
            }
            boolean unpacks = value.isList() && value.values().size() == targets.size();
            for (int index = 0; index < targets.size(); index++) {
                Value part = unpacks ? value.values().get(index) : value.implying(Value.Kind.UNKNOWN, "");
                assign(targets.get(index), sign, List.of(), part, statement, evaluator);
            }
            if (!unpacks) {
                program.keepNameless(right, statement, evaluator.scope());
                noteRun();
            }
        }
    }

    /** The name is "grid" in {@code grid: list[int]}, {@code int[][] grid} and {@code int grid[3][4]}. */
    private void assign(
            List<Phrase> left, Phrase sign, List<Phrase> right, Value value, Statement statement, Evaluator evaluator) {
        Scope scope = evaluator.scope();
        List<Phrase> declared =
                left.get(0).is(":") ? left : Phrase.split(left, ":").get(0);
        Phrase target = declared.get(declared.size() - 1);
        Evaluator.Path path = evaluator.path(target);
        if (!target.isName() || (declared.size() > 1 && sign.is("="))) {
            // C++ defines a class's constant as "Maze::goal".
            String name = target.parts().stream()
                    .takeWhile(step -> step.kind() == Phrase.Kind.MEMBER)
                    .reduce(target, (outer, member) -> member)
                    .text();
            define(new Definition(name, inRows(value, path.keys()), statement, scope), right, scope);
        } else if (sign.is("=") && path.keys().isEmpty() && path.call().isEmpty()) {
            program.indirectChanges.reassign(target, path.name(), statement, scope);
            boolean isField = !target.parts().isEmpty() && !scope.isFollowingCall();
            define(new Definition(path.name(), value, statement, scope), right, isField ? scope.fields() : scope);
        } else {
            program.changes.assign(target, sign, value, statement, scope);
        }
    }

    /** C lets the cells of {@code int maze[2][3]} be written as one flat list, and fills what is left out with 0. */
    private static Value inRows(Value value, List<Value> sizes) {
        int columns = sizes.size() == 2 ? sizes.get(1).whole().orElse(0) : 0;
        List<Value> cells = value.values();
        if (columns > 1
                && value.isList()
                && cells.stream().allMatch(Value::isList)
                && cells.stream().anyMatch(row -> row.items.size() == columns)) {
            return padded(value, sizes.get(0).whole().orElse(0), columns);
        }
        if (columns < 2
                || !value.isList()
                || cells.size() <= columns
                || cells.size() % columns != 0
                || !cells.stream().allMatch(Value::isNumber)) {
            return value;
        }
        Value rows = value.implying(Value.Kind.GROUP, "");
        for (int at = 0; at < cells.size(); at += columns) {
            Value row = new Value(Value.Kind.GROUP, "", cells.get(at).start, cells.get(at + columns - 1).end);
            rows.holding(List.of(row.holding(cells.subList(at, at + columns))));
        }
        return rows;
    }

    private static Value padded(Value table, int rows, int columns) {
        Value last = table.values().get(table.items.size() - 1);
        // Spare rows are often only room to grow. In a square table they are part of it.
        while (rows == columns && table.items.size() < rows) {
            table.holding(List.of(last.implying(Value.Kind.GROUP, "")));
        }
        table.values()
                .forEach(row -> row.holding(Collections.nCopies(
                        Math.max(0, columns - row.items.size()), row.implying(Value.Kind.NUMBER, 0))));
        return table;
    }

    private void define(Definition defined, List<Phrase> written, Scope declaredIn) {
        Value value = defined.value;
        Scope scope = defined.scope;
        Optional<Definition> earlier = Optional.ofNullable(declaredIn.names().get(defined.name))
                .filter(other -> other.scope.function() == scope.function());
        boolean fromItself =
                earlier.isPresent() && Phrase.mention(written, Pattern.compile(Pattern.quote(defined.name)));

        Optional<Definition> origin = fromItself ? earlier.map(same -> same.owner) : origin(defined, written);
        if (!scope.searching() && !scope.isFollowingCall() && new Reshaping(program).isDoneBy(written, value, scope)) {
            doubtReshaped(defined, origin);
        }
        if (fromItself && keepsItsData(earlier.get(), value)) {
            return;
        }
        if (isAlias(written, value)) {
            Evaluator.Path other = new Evaluator(program.source, scope).path(written.get(0));
            defined.owner = other.definition().orElse(defined).owner;
        } else if (!fromItself && !value.isWrittenOut() && !value.isDictionary()) {
            defined.owner = origin.orElse(defined);
        }
        if (copies(written, value)) {
            defined.copyOf = scope.dataIn(written).orElse(null);
        }
        declaredIn.names().put(defined.name, defined);
        if (!scope.isFollowingCall()) {
            boolean overwrites = !fromItself || value.isWrittenOut();
            keep(defined, overwrites ? earlier : Optional.empty());
        }
    }

    /** Marks the reshaped data as in doubt. It may have a name, or be written in place, as in {@code np.flipud([[0, 1], [0, 0]])}. */
    private static void doubtReshaped(Definition defined, Optional<Definition> origin) {
        origin.filter(Definition::holdsData).ifPresent(data -> data.unrun.add(defined.statement));
        if (!defined.value.isList() && defined.holdsData()) {
            defined.unrun.add(defined.statement);
        }
    }

    /** True of {@code grid = np.array(grid)}, but not of {@code graph = nx.Graph(graph)}, which gives the edges a direction. */
    private static boolean keepsItsData(Definition earlier, Value value) {
        return !makesGraph(value) && (!value.isWrittenOut() || value.unwrapped() == earlier.value);
    }

    private static boolean makesGraph(Value value) {
        return value.isCall() && GraphShapes.isGraphName(value.text);
    }

    /** As in {@code row = grid[0]}, after which a change to either name is a change to both. */
    private static boolean isAlias(List<Phrase> written, Value value) {
        boolean isOneName = written.size() == 1
                && written.get(0).isName()
                && !written.get(0).isCall();
        return isOneName && !value.isNumber() && !value.isString();
    }

    /** "maze = parse(text)" is still the maze in the text, where "distances = table(graph)" is something new, unless only that is searched. */
    private Optional<Definition> origin(Definition defined, List<Phrase> written) {
        if (defined.value.isWrittenOut() || Phrase.mention(written, COPYING)) {
            return Optional.empty();
        }
        return defined.scope
                .dataIn(written)
                .filter(data -> PROBLEM.matcher(defined.name).matches()
                        || (program.isSearchedInstead(defined, data)
                                && !NEW_TABLE.matcher(Phrase.spelled(written)).find()
                                && !makesGraph(defined.value)
                                && (data.value.isDictionary() || !GraphShapes.isGraphName(defined.name))));
    }

    private static boolean copies(List<Phrase> written, Value value) {
        return (!value.isList() && Phrase.mention(written, COPYING))
                || (value.isCall() && value.text.matches("dict|list"));
    }

    private void keep(Definition defined, Optional<Definition> overwritten) {
        overwritten.filter(unused::contains).ifPresent(old -> replace(old, defined));
        if (defined.value.isCall() && !defined.value.isWrittenOut()) {
            noteRun();
        }
        program.definitions.add(defined);
        unused.add(defined);
    }

    /** An unused {@code grid = [[0]]} is dropped if {@code grid = [[1]]} follows, and is put in doubt if {@code grid = load()} does. */
    private static void replace(Definition old, Definition defined) {
        if (defined.value.isWrittenOut()) {
            old.isReplaced = defined.scope.follows(old);
        } else if ((!old.value.isWord() || Surroundings.isEndName(old.name))
                && defined.scope.function() == Scope.TOP
                && !defined.scope.searching()
                && !Phrase.mention(defined.statement.phrases(), CLOCK)) {
            old.unrun.add(defined.statement);
        }
    }
}
