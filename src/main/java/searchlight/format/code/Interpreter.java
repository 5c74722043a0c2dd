package searchlight.format.code;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.text.SourceText;

/**
 * Goes through a program in order, and keeps the values that it gives to names. Nothing is run: a loop is read once, and a call
 * is followed only to find what it would change. Each function is also read by itself, for the data that it holds.
 */
final class Interpreter {
    private static final int MOST_STEPS = 200_000;

    /** What makes new data, so that a change to it leaves the original alone. A slice does not, since it shares its rows. */
    private static final Pattern COPYING = Pattern.compile("(?i)\\w*copy|clone|range|len|for");

    /** A function, by where it begins, with the data that each of its parameters was given. */
    private record Visit(int function, boolean searching, List<Optional<Definition>> data) {}

    final SourceText source;
    final List<Statement> program;
    final List<Definition> definitions = new ArrayList<>();
    final List<EdgeCall> edgeCalls = new ArrayList<>();
    final Set<String> edgeLikeMethods;
    final Changes changes = new Changes(this);
    final IndirectChanges indirectChanges = new IndirectChanges(this);
    final SearchCalls searchCalls = new SearchCalls(this);
    private final Assignments assignments = new Assignments(this);
    final Map<String, List<Statement>> functions;
    /** How often each name is written, but for where it means a function's parameter. */
    final Map<String, Integer> mentions = new HashMap<>();

    /** The names that stand in a call of a search, as "graph" does in {@code bfs(graph, 0)}. */
    final Set<String> searched = new HashSet<>();

    private final Set<String> globals;
    private final boolean hasDef;
    private final Map<Integer, Boolean> searches = new HashMap<>();
    private final Deque<Statement> mains = new ArrayDeque<>();

    /** Where the present call has led already, so that a recursion ends. */
    private final Set<Visit> followed = new HashSet<>();

    private int steps;

    Interpreter(SourceText source) {
        this.source = source;
        program = CodeParser.statements(source);
        functions = program.stream()
                .flatMap(Statement::all)
                .filter(each -> each.isFunction() && !each.isMain())
                .collect(groupingBy(Statement::functionName, LinkedHashMap::new, toList()));
        hasDef = functions.values().stream()
                .anyMatch(named -> named.get(0).phrases().get(0).is("def"));
        countMentions(program, Set.of());
        edgeLikeMethods = EdgeCall.edgeLikeMethods(program, source);
        globals = program.stream()
                .flatMap(Statement::all)
                .map(Statement::phrases)
                .filter(phrases -> phrases.get(0).is("global"))
                .flatMap(List::stream)
                .map(Phrase::text)
                .collect(toSet());
        Scope top = Scope.top();
        read(program, top);
        // Java's main may stand above the fields that it uses, so it is read last.
        while (!mains.isEmpty()) {
            read(mains.remove().body(), top);
        }
        program.stream()
                .filter(type -> !type.isFunction() && !type.body().isEmpty())
                .forEach(type -> followConstructor(type, top));
    }

    private void countMentions(List<Statement> block, Set<String> outerParameters) {
        for (Statement statement : block) {
            Set<String> parameters = statement.isFunction()
                    ? Stream.concat(
                                    outerParameters.stream(),
                                    statement.parameters().stream().map(Phrase::text))
                            .collect(toSet())
                    : outerParameters;
            Predicate<Phrase> isMention = phrase ->
                    phrase.kind() == Phrase.Kind.MEMBER || (phrase.isName() && !parameters.contains(phrase.text()));
            statement.phrases().stream().flatMap(Phrase::all).filter(isMention).forEach(name -> {
                mentions.merge(name.text(), 1, Integer::sum);
                if (name.isCall() && FunctionRole.of(name.callee()) == FunctionRole.SEARCH) {
                    name.all().filter(isMention).map(Phrase::text).forEach(searched::add);
                }
            });
            countMentions(statement.body(), parameters);
        }
    }

    /** Follows a class's constructor as if it were called. For {@code public class Maze}, that is the function named Maze. */
    private void followConstructor(Statement type, Scope top) {
        for (Phrase word : type.phrases()) {
            List<Statement> constructors = functions.get(word.text());
            if (constructors != null) {
                follow(word.text(), List.of(), constructors.get(0), top);
            }
        }
    }

    private void read(List<Statement> block, Scope scope) {
        for (Statement statement : block) {
            if (++steps > MOST_STEPS) {
                throw source.error(
                        statement.start(),
                        "There is too much code here to follow. Keep the data in a file of its own.");
            }
            if (statement.isFunction()) {
                readFunction(statement, scope);
            } else if (statement.isControl() && !statement.isMain()) {
                readControl(statement, scope);
            } else {
                readPlain(statement, scope);
                read(statement.body(), scope);
            }
        }
    }

    private void readFunction(Statement function, Scope scope) {
        if (scope.isFollowingCall()) {
            return;
        }
        if (function.isMain()) {
            mains.add(function);
            return;
        }
        Scope inside = scope.inFunction(function.start());
        function.parameters().forEach(name -> definitions.add(bind(name, List.of(), function, scope, inside)));
        read(function.body(), inside);
    }

    private void readControl(Statement control, Scope scope) {
        Scope inside = scope.under(control, searches(control));
        List<Phrase> tested = control.tested();
        changes.findIn(tested, control, inside);
        keepNameless(tested, control, scope);
        control.loopVariables().forEach(name -> bind(name, tested, control, scope, inside));
        read(control.body(), inside);
    }

    /** Whether a search is given the copy, and none the data that it was made from. */
    boolean isSearchedInstead(Definition copy, Definition original) {
        return searched.contains(copy.name)
                && !searched.contains(original.name)
                && copy.scope.function() == original.scope.function()
                && !UnusedValues.isNamedAside(copy.name);
    }

    /** Whether a function's assignment to the name changes the variable outside. In Python it must be declared global. */
    boolean isGlobal(String name) {
        return globals.contains(name) || !hasDef;
    }

    boolean searches(Statement header) {
        return searches.computeIfAbsent(header.start(), start -> header.searches());
    }

    /** A parameter or a loop's variable has no known value, but a change through it reaches the data that it comes from. */
    static Definition bind(Phrase name, List<Phrase> given, Statement statement, Scope outside, Scope inside) {
        Definition variable = new Definition(
                name.text(), new Value(Value.Kind.NAME, name.text(), name.start(), name.end()), statement, inside);
        if (!Phrase.mention(given, COPYING)) {
            variable.owner = outside.dataIn(given).orElse(variable);
        }
        inside.names().put(name.text(), variable);
        return variable;
    }

    /** Follows a call into the program's own functions of that name. Returns whether there is one. */
    boolean follow(String name, List<List<Phrase>> arguments, Statement call, Scope scope) {
        if (!scope.isFollowingCall()) {
            followed.clear();
        }

        for (Statement function : functions.getOrDefault(name, List.of())) {
            Scope inside = scope.calling(call, searches(function));
            List<Optional<Definition>> data = new ArrayList<>();
            Iterator<List<Phrase>> given = arguments.iterator();
            for (Phrase parameter : function.parameters()) {
                List<Phrase> argument = given.hasNext() ? given.next() : List.of();
                Definition owner = bind(parameter, argument, function, scope, inside).owner;
                if (argument.size() == 1 && argument.get(0).parts().isEmpty()) {
                    owner.aliases.add(parameter.text());
                }
                data.add(Optional.of(owner).filter(Definition::holdsData));
            }
            Visit visit = new Visit(function.start(), inside.searching(), data);
            if (followed.size() < SourceText.DEEPEST && followed.add(visit)) {
                read(function.body(), inside);
            }
        }
        return functions.containsKey(name);
    }

    /** The function or the constructor that a call goes to, if the program has it. */
    Optional<Statement> callee(String name, int arguments) {
        Optional<Statement> named = functionsCalled(name)
                .filter(function -> function.parameters().size() >= arguments)
                .min(Comparator.comparing(function -> function.parameters().size()));
        if (named.isPresent() || !name.matches("\\p{Lu}.*")) {
            return named;
        }
        return Stream.of("__init__", "constructor")
                .flatMap(this::functionsCalled)
                .filter(constructor -> constructor.parameters().size() == arguments)
                .findFirst();
    }

    /** None if the program does not have the function. */
    List<Phrase> parameters(String function, int arguments) {
        return callee(function, arguments).map(Statement::parameters).orElse(List.of());
    }

    /** The call with its flags and its cost keyed by their parameters, so that {@code Graph(True)} becomes {@code Graph(directed=True)}. */
    Value withKeys(String function, Value call) {
        List<Phrase> parameters = parameters(function, call.items.size());
        Value named = call.implying(call.kind, call.text);
        for (int at = 0; at < call.items.size(); at++) {
            Value.Item item = call.items.get(at);
            boolean isExplained = item.key() == null
                    && at < parameters.size()
                    && (item.value().text.matches("(?i)true|false")
                            || (item.value().isNumber()
                                    && parameters.get(at).text().matches("(?i)cost|weight")));
            Value key = isExplained
                    ? item.value().implying(Value.Kind.NAME, parameters.get(at).text())
                    : item.key();
            named.items.add(new Value.Item(key, item.value()));
        }
        return named;
    }

    Stream<Statement> functionsCalled(String name) {
        return functions.getOrDefault(name, List.of()).stream();
    }

    private void readPlain(Statement statement, Scope scope) {
        List<Phrase> phrases = statement.phrases();
        Phrase first = phrases.get(0);
        Phrase last = phrases.get(phrases.size() - 1);
        // The atoms of a fact are no variables, as the second h of h(h, 0) is not.
        Evaluator evaluator = new Evaluator(source, statement.isFact() ? Scope.top() : scope);
        if (readEdges(statement, evaluator) || assignments.read(statement, scope)) {
            return;
        }
        if (first.text().matches("del|delete") && last.isName()) {
            changes.delete(evaluator.path(last), statement, scope);
        } else if (first.is("cin")) {
            phrases.forEach(read -> changes.unsure(read.withoutParts(), statement, scope));
        } else if (!statement.isCall() || !changes.call(evaluator.path(first), statement, scope)) {
            changes.findIn(phrases, statement, scope);
            keepNameless(phrases, statement, scope);
            if (statement.isCall()
                    && !scope.isFollowingCall()
                    && !evaluator.path(first).method().matches("(?i).*(print|log).*")) {
                assignments.noteRun();
            }
        }
    }

    /** Returns whether the statement adds edges or vertices to a graph. */
    private boolean readEdges(Statement statement, Evaluator evaluator) {
        Scope scope = evaluator.scope();
        Optional<EdgeCall> call = EdgeCall.in(statement, evaluator, this);
        if (call.isPresent() && !scope.isFollowingCall()) {
            edgeCalls.add(call.get());
            call.get().graph().ifPresent(graph -> graph.hasEdgeCalls = true);
        } else if (call.filter(EdgeCall::addsUnknownEdge).isPresent()) {
            changes.unsure(statement.phrases().get(0), statement, scope);
        }
        return call.isPresent();
    }

    /** Keeps the values that are written among the phrases, as in {@code solve([[0, 1], [0, 0]])}. */
    void keepNameless(List<Phrase> phrases, Statement statement, Scope scope) {
        for (Phrase phrase : phrases) {
            if (!scope.isFollowingCall() && (phrase.kind() == Phrase.Kind.BRACKETS || phrase.isCall())) {
                definitions.add(new Definition("", new Evaluator(source, scope).value(phrase), statement, scope));
            }
        }
    }

    /** A name that is filled with no assignment before, as after C++'s {@code vector<int> adj[5];}. */
    Definition undeclared(String name, Statement statement, Scope scope) {
        Definition empty = new Definition(
                name, new Value(Value.Kind.GROUP, "", statement.start(), statement.start()), statement, Scope.top());
        if (!scope.isFollowingCall()) {
            scope.fields().names().put(name, empty);
            definitions.add(empty);
        }
        return empty;
    }
}
