package searchlight.format.code;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.graph.WrittenGraph;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;

/**
 * A statement that adds to a graph, such as {@code g.add_edge('A', 'B', 3)}, {@code arad.roads.add(sibiu)} or a Prolog fact.
 *
 * @param graph what it is called on, or what the function that it calls fills
 * @param from the object that it is called on, if that stands for a vertex
 */
record EdgeCall(
        String method,
        Value arguments,
        Optional<Definition> graph,
        Optional<Value> from,
        Statement statement,
        Scope scope) {
    private static final Pattern EDGE = Pattern.compile(
            "(?i)(add|insert|set|make|create)?_?(\\w*(directed|directional|weighted|way)_?)?"
                    + "(edge|arc|road|link|route|connection)(_?(un)?directed)?|connect(_?\\w+)?|add_?(neighbou?r|destination)");
    private static final Pattern EDGES = Pattern.compile("(?i)add_?(weighted_?)?edges(_from)?|edges");
    private static final Pattern NODE = Pattern.compile("(?i)add_?(node|vertex)");
    private static final Pattern OF_NEIGHBOURS =
            Pattern.compile("(?i).*(add|append|push|adj|neighb|edge|road|child|succ|link|connect).*");

    /** What Prolog textbooks call the successor relation. */
    private static final String SUCCESSOR = "s|succ|successor|move";

    private static final int FEWEST_EDGE_LIKE_CALLS = 4;
    private static final int LONGEST_STORING = 8;

    boolean hasUsualName() {
        return addsToGraph(method, arguments, statement);
    }

    boolean addsVertex() {
        return NODE.matcher(method).matches();
    }

    boolean namesSuccessor() {
        return method.matches(SUCCESSOR);
    }

    boolean addsList() {
        return EDGES.matcher(method).matches()
                && !statement.isFact()
                && !arguments.values().stream().allMatch(each -> each.isWord() && each.isPlain());
    }

    boolean addsUnknownEdge() {
        return !addsVertex() && from.isEmpty() && arguments.values().stream().noneMatch(Value::isPlain);
    }

    static Optional<EdgeCall> in(Statement statement, Evaluator evaluator, Interpreter program) {
        List<Phrase> phrases = statement.phrases();
        Phrase first = phrases.get(0);
        if (!first.isName() || first.parts().isEmpty()) {
            return Optional.empty();
        }
        Evaluator.Path path = evaluator.path(first);
        boolean assigns = phrases.size() == 3 && phrases.get(1).is("=");
        Optional<Value> called = statement.isCall() ? path.call() : Optional.empty();
        Optional<Value> arguments = assigns ? Optional.of(evaluator.value(phrases.get(2))) : called;
        Optional<Value> from =
                evaluator.scope().find(first.text()).map(owner -> owner.value).filter(EdgeCall::isVertexObject);
        if (from.isPresent()) {
            boolean addsNeighbour = Phrase.mention(first.parts(), OF_NEIGHBOURS)
                    || program.callee(path.method(), 1)
                            .filter(own -> own.spelled().matches("(?is)[^\\n]*\\n[^\\n]*\\.(append|add|push)\\(.*"))
                            .isPresent();
            return arguments
                    .filter(given -> addsNeighbour
                            && (EDGE.matcher(path.method()).matches()
                                    || given.all().anyMatch(EdgeCall::isVertexObject)))
                    .map(given ->
                            new EdgeCall(path.method(), given, Optional.empty(), from, statement, evaluator.scope()));
        }
        String method = path.method();
        if (assigns || arguments.isEmpty() || arguments.get().values().isEmpty()) {
            return Optional.empty();
        }
        Value given = arguments.get();
        if (!addsToGraph(method, given, statement) && !program.edgeLikeMethods.contains(method)) {
            return Optional.empty();
        }
        Optional<Definition> graph = filled(path, given, evaluator.scope(), program);
        return Optional.of(new EdgeCall(method, given, graph, from, statement, evaluator.scope()));
    }

    /**
     * The methods and facts that add edges, whatever they are called, as "join" does in {@code join("A", "B", 3)}. They are given
     * two names and a number several times, or two vertices that the program's own method stores, and the vertices come back.
     */
    static Set<String> edgeLikeMethods(List<Statement> program, SourceText source) {
        Evaluator evaluator = new Evaluator(source, Scope.top());
        Set<String> storing = program.stream()
                .flatMap(Statement::all)
                .filter(each ->
                        each.isFunction() && each.body().size() < LONGEST_STORING && StoredWays.appendsByKey(each))
                .map(Statement::functionName)
                .collect(toSet());
        Map<String, List<List<Field>>> ends = new HashMap<>();
        program.stream().flatMap(Statement::all).filter(Statement::isCall).forEach(statement -> {
            Evaluator.Path path = evaluator.path(statement.phrases().get(0));
            List<Value> given = path.call().map(Value::values).orElse(List.of());
            boolean namesAndCost = given.size() == 3
                    && given.get(2).isNumber()
                    && !given.get(0).isNumber()
                    && !given.get(1).isNumber();
            boolean isEdge = (namesAndCost || (given.size() > 1 && storing.contains(path.method())))
                    && given.stream()
                            .limit(2)
                            .allMatch(end -> vertex(end, statement).isPresent());
            if (isEdge) {
                ends.computeIfAbsent(path.method(), method -> new ArrayList<>())
                        .add(List.of(given.get(0).field(source), given.get(1).field(source)));
            }
        });
        ends.entrySet()
                .removeIf(calls -> calls.getValue().size() < FEWEST_EDGE_LIKE_CALLS
                        || calls.getKey().matches("(?i).*(test|assert|check|print|expect).*")
                        || Set.of(FunctionRole.SEARCH, FunctionRole.ESTIMATE).contains(FunctionRole.of(calls.getKey()))
                        || !WrittenGraph.hangTogether(calls.getValue()));
        return ends.keySet();
    }

    private static boolean addsToGraph(String method, Value given, Statement statement) {
        if (statement.isFact() && given.values().stream().anyMatch(EdgeCall::isVariable)) {
            return false;
        }
        return (statement.isFact() && method.matches(SUCCESSOR))
                || Stream.of(EDGE, EDGES, NODE)
                        .anyMatch(form -> form.matcher(method).matches());
    }

    /** A plain function such as {@code add_edge(0, 1)} fills the graph that it is given first or last, or else the collection that its body names. */
    private static Optional<Definition> filled(Evaluator.Path path, Value given, Scope scope, Interpreter program) {
        if (!path.name().isEmpty()) {
            return path.definition();
        }
        Stream<Phrase> inBody = program.callee(path.method(), given.items.size()).stream()
                .flatMap(function -> function.all().skip(1))
                .map(statement -> statement.phrases().get(0))
                .filter(phrase -> !phrase.parts().isEmpty());
        return Stream.concat(
                        Stream.of(0, given.values().size() - 1)
                                .map(at -> given.values().get(at).constant),
                        inBody.map(Phrase::text))
                .flatMap(name -> scope.find(name).stream())
                .filter(data -> data.beganEmpty && !data.value.isWord())
                .findFirst();
    }

    /** What looks like a fact, but has a variable such as X, is the end of a Prolog rule. */
    private static boolean isVariable(Value atom) {
        return atom.kind == Value.Kind.NAME && atom.text.matches("[\\p{Lu}_]\\w?");
    }

    /** As {@code Node("A")} and {@code Node(1)} are. */
    static boolean isVertexObject(Value value) {
        return value.isCall()
                && value.text.matches("(\\w+\\.)?(\\p{Lu}\\w*|(add|create|make)_?(?i:node|vertex|point))")
                && !GraphShapes.isGraphName(value.text)
                && value.values().stream()
                        .limit(1)
                        .anyMatch(name -> name.isString()
                                || (name.isNumber()
                                        && value.items.size() == 1
                                        && value.text.matches(".*(Node|Vertex)")));
    }

    /** A string, a number, an enum's constant, an atom of a Prolog fact, or the name that an object was made from or is looked up by. */
    static Optional<Value> vertex(Value argument, Statement statement) {
        if (argument.kind == Value.Kind.NAME) {
            boolean isAtomOrConstant = argument.text.matches(statement.isFact() ? "\\p{Ll}.*" : "\\p{Lu}.+");
            return isAtomOrConstant && !argument.isPlain() ? Optional.of(argument) : Optional.empty();
        }
        boolean looksUp = argument.isCall()
                && argument.items.size() == 1
                && argument.values().stream().anyMatch(Value::isString)
                && argument.text.matches("(?i).*(node|vertex|city|index|id)(of)?");
        return looksUp || isVertexObject(argument)
                ? Optional.of(argument.values().get(0))
                : Optional.of(argument).filter(Value::isWord);
    }
}
