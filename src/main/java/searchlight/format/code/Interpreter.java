package searchlight.format.code;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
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
    private static final int MOST_STEPS = 1_000_000;
    private static final Pattern COPYING = Pattern.compile("(?i)\\w*copy|clone|range|len|:");

    final SourceText source;
    final List<Definition> definitions = new ArrayList<>();
    final List<EdgeCalls.Call> edgeCalls = new ArrayList<>();
    final Changes changes = new Changes(this);
    private final Assignments assignments = new Assignments(this);
    private final Map<String, List<Statement>> functions;
    private final Map<Integer, Boolean> searches = new HashMap<>();
    private final Deque<Statement> mains = new ArrayDeque<>();

    /** The functions that the present call has led into, each with the data that it was given. */
    private final Set<List<Object>> followed = new HashSet<>();

    private int steps;

    Interpreter(SourceText source) {
        this.source = source;
        List<Statement> program = CodeParser.statements(source);
        functions = program.stream()
                .flatMap(Statement::all)
                .filter(each -> each.isFunction() && !each.isMain())
                .collect(groupingBy(Statement::functionName));
        Scope top = Scope.top();
        read(program, top);
        // Java's main may stand above the fields that it uses, so it is read last.
        while (!mains.isEmpty()) {
            read(mains.remove().body(), top);
        }
        // A constructor is taken to be called.
        program.forEach(type -> type.phrases().stream()
                .filter(name -> !type.isFunction() && !type.body().isEmpty() && functions.containsKey(name.text()))
                .forEach(name -> follow(
                        name.text(),
                        List.of(),
                        requireNonNull(functions.get(name.text())).get(0),
                        top)));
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

    private boolean searches(Statement header) {
        return searches.computeIfAbsent(header.start(), start -> header.searches());
    }

    /** A parameter or a loop's variable has no known value, but a change through it reaches the data that it comes from. */
    private static Definition bind(Phrase name, List<Phrase> given, Statement statement, Scope outside, Scope inside) {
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
            List<Object> visit = new ArrayList<>(List.of(function.start(), inside.searching()));
            Iterator<List<Phrase>> given = arguments.iterator();
            for (Phrase parameter : function.parameters()) {
                Definition owner =
                        bind(parameter, given.hasNext() ? given.next() : List.of(), function, scope, inside).owner;
                visit.add(owner.holdsData() ? owner : "");
            }
            if (followed.size() < SourceText.DEEPEST && followed.add(visit)) {
                read(function.body(), inside);
            }
        }
        return functions.containsKey(name);
    }

    /** The function or the constructor that a call goes to, if the program has it. */
    Optional<Statement> callee(String name, int arguments) {
        Predicate<Statement> constructs = function ->
                function.parameters().size() == arguments && !name.isEmpty() && Character.isUpperCase(name.charAt(0));
        return Stream.concat(
                        functions.getOrDefault(name, List.of()).stream()
                                .filter(function -> function.parameters().size() >= arguments)
                                .sorted(Comparator.comparing(
                                        function -> function.parameters().size())),
                        Stream.of("__init__", "constructor")
                                .flatMap(usual -> functions.getOrDefault(usual, List.of()).stream())
                                .filter(constructs))
                .findFirst();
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
        Optional<EdgeCalls.Call> call = EdgeCalls.in(statement, evaluator, this);
        if (call.isPresent() && !scope.isFollowingCall()) {
            edgeCalls.add(call.get());
            call.get().graph().ifPresent(graph -> graph.hasEdgeCalls = true);
        } else if (call.filter(EdgeCalls.Call::addsUnknownEdge).isPresent()) {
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
