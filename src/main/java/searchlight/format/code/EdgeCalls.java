package searchlight.format.code;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.Link;
import searchlight.format.graph.WrittenGraph;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;

/** Reads the statements that add to a graph, such as {@code g.add_edge('A', 'B', 3)}, {@code arad.roads.add(sibiu)} and Prolog's facts. */
record EdgeCalls(Interpreter program, Map<Object, CodeGraph> graphs) {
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
    private static final String ESTIMATE_PARAMETER = "(?i)h[\\p{Lu}_].*|.*(dist|heur|estim).*";

    /**
     * One such statement.
     *
     * @param graph what it is called on, or what the function that it calls fills
     * @param from the object that it is called on, if that stands for a vertex
     */
    record Call(
            String method,
            Value arguments,
            Optional<Definition> graph,
            Optional<Value> from,
            Statement statement,
            Scope scope) {
        boolean hasUsualName() {
            return addsToGraph(method, arguments, statement);
        }

        boolean addsUnknownEdge() {
            return !NODE.matcher(method).matches()
                    && from.isEmpty()
                    && arguments.values().stream().noneMatch(Value::isPlain);
        }
    }

    static Optional<Call> in(Statement statement, Evaluator evaluator, Interpreter program) {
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
                evaluator.scope().find(first.text()).map(owner -> owner.value).filter(EdgeCalls::isVertexObject);
        if (from.isPresent()) {
            return arguments
                    .filter(given -> Phrase.mention(first.parts(), OF_NEIGHBOURS)
                            && (EDGE.matcher(path.method()).matches()
                                    || given.all().anyMatch(EdgeCalls::isVertexObject)))
                    .map(given -> new Call(path.method(), given, Optional.empty(), from, statement, evaluator.scope()));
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
        return Optional.of(new Call(method, given, graph, from, statement, evaluator.scope()));
    }

    /**
     * The methods and facts that add edges, whatever they are called, as "join" does in {@code join("A", "B", 3)}. They are given
     * two names and a number several times, and the names come back.
     */
    static Set<String> edgeLikeMethods(List<Statement> program, SourceText source) {
        Evaluator evaluator = new Evaluator(source, Scope.top());
        Map<String, List<List<Field>>> ends = new HashMap<>();
        program.stream().flatMap(Statement::all).filter(Statement::isCall).forEach(statement -> {
            Evaluator.Path path = evaluator.path(statement.phrases().get(0));
            List<Value> given = path.call().map(Value::values).orElse(List.of());
            boolean isEdge = given.size() == 3
                    && given.get(2).isNumber()
                    && given.stream()
                            .limit(2)
                            .allMatch(end ->
                                    !end.isNumber() && vertex(end, statement).isPresent());
            if (isEdge) {
                ends.computeIfAbsent(path.method(), method -> new ArrayList<>())
                        .add(List.of(given.get(0).field(source), given.get(1).field(source)));
            }
        });
        ends.entrySet()
                .removeIf(calls -> calls.getValue().size() < FEWEST_EDGE_LIKE_CALLS
                        || calls.getKey().matches("(?i).*(test|assert|check|print|expect).*")
                        || Interpreter.isSearchName(calls.getKey())
                        || FieldRole.of(calls.getKey()) == FieldRole.H
                        || !WrittenGraph.hangTogether(calls.getValue()));
        return ends.keySet();
    }

    private static boolean addsToGraph(String method, Value given, Statement statement) {
        if (statement.isFact() && given.values().stream().anyMatch(EdgeCalls::isVariable)) {
            return false;
        }
        return (statement.isFact() && method.matches(SUCCESSOR))
                || Stream.of(EDGE, EDGES, NODE)
                        .anyMatch(form -> form.matcher(method).matches());
    }

    /** A plain function such as {@code add_edge(0, 1)} fills the graph that it is given first, or else the collection that its body names. */
    private static Optional<Definition> filled(Evaluator.Path path, Value given, Scope scope, Interpreter program) {
        if (!path.name().isEmpty()) {
            return path.definition();
        }
        Stream<Phrase> inBody = program.callee(path.method(), given.items.size()).stream()
                .flatMap(function -> function.all().skip(1))
                .map(statement -> statement.phrases().get(0))
                .filter(phrase -> !phrase.parts().isEmpty());
        return Stream.concat(Stream.of(given.values().get(0).constant), inBody.map(Phrase::text))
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

    /** A string, a number, an enum's constant, an atom of a Prolog fact, or the name that an object was made from. */
    static Optional<Value> vertex(Value argument, Statement statement) {
        if (argument.kind == Value.Kind.NAME) {
            boolean isAtomOrConstant = argument.text.matches(statement.isFact() ? "\\p{Ll}.*" : "\\p{Lu}.+");
            return isAtomOrConstant && !argument.isPlain() ? Optional.of(argument) : Optional.empty();
        }
        return isVertexObject(argument)
                ? Optional.of(argument.values().get(0))
                : Optional.of(argument).filter(Value::isWord);
    }

    void read(Call call) {
        CodeGraph graph = graphOf(call);
        Value given = call.arguments();
        Value node = given.values().isEmpty() || !given.values().get(0).isCall()
                ? given
                : given.values().get(0);
        if (NODE.matcher(call.method()).matches() && !listsNeighbours(node)) {
            vertex(node.values().stream().findFirst().orElse(node), call.statement())
                    .ifPresent(name -> addVertex(name, node, graph));
        } else if (isSureToRunOnce(call, graph) && addEdges(call, node, graph)) {
            graph.calls.add(call);
        } else {
            graph.unread.add(call);
        }
    }

    /**
     * A chain such as {@code g.add(a, b).add(b, c)} or {@code a.children[0].add(b)} is not followed, nor is a call in a loop that
     * the graph was made outside of.
     */
    private static boolean isSureToRunOnce(Call call, CodeGraph graph) {
        List<Phrase> steps = call.statement().phrases().get(0).parts();
        boolean isChain = steps.stream()
                .limit(steps.size() - 1L)
                .anyMatch(step -> step.is("(") || (step.is("[") && call.from().isPresent()));
        return !isChain
                && (call.scope().controls().isEmpty()
                        || graph.definition.filter(call.scope()::follows).isPresent());
    }

    /** Returns whether they are all written out. */
    private boolean addEdges(Call call, Value node, CodeGraph graph) {
        if (NODE.matcher(call.method()).matches()) {
            return node.isPlain()
                    && new GraphShapes(graph, program.source)
                            .neighbours(node.values().get(0), node.values().get(1), Set.of());
        }
        if (call.from().isPresent()) {
            return addNeighbours(call, graph);
        }
        return EDGES.matcher(call.method()).matches() ? addList(call.arguments(), graph) : addEdge(call, graph);
    }

    /** As {@code add_vertex('A', {'B': 7})} does, where {@code add_node('A', {'x': 7})} only describes its vertex. */
    private static boolean listsNeighbours(Value call) {
        List<Value> arguments = call.values();
        return arguments.size() == 2
                && arguments.get(0).isPlain()
                && arguments.get(0).isWord()
                && arguments.get(1).isList()
                && arguments.get(1).values().stream().noneMatch(Value::isNumber)
                && arguments.get(1).keyed().keySet().stream().noneMatch(key -> key.matches("[hxy]|\\p{Ll}{3,}"));
    }

    private CodeGraph graphOf(Call call) {
        String owner = call.from().isPresent() ? "" : call.arguments().text.replaceFirst("\\.?\\w*$", "");
        return graphs.computeIfAbsent(call.graph().isPresent() ? call.graph().get() : owner, unused -> {
            CodeGraph graph = new CodeGraph(
                    call.graph().map(maker -> maker.name).orElse(owner),
                    call.statement().start());
            call.graph().ifPresent(maker -> graph.madeBy(maker, maker.value));
            return graph;
        });
    }

    /** The parameters of the program's own constructor say what its arguments are, as in {@code Node(String name, double h)}. */
    private void addVertex(Value name, Value call, CodeGraph graph) {
        Map<String, Value> attributes = call.keyed();
        List<Phrase> parameters = program.callee(call.text.replaceFirst(".*\\.", ""), call.items.size())
                .map(Statement::parameters)
                .orElse(List.of());
        for (int at = 1; at < Math.min(parameters.size(), call.values().size()); at++) {
            String parameter = parameters.get(at).text();
            attributes.put(
                    parameter.matches(ESTIMATE_PARAMETER) ? "h" : parameter,
                    call.values().get(at));
        }
        // A lone number beside a name is its h, as it is in a table.
        if (parameters.isEmpty() && isVertexObject(call) && call.items.size() == 2) {
            call.values().stream().filter(Value::isNumber).forEach(h -> attributes.put("h", h));
        }
        attributes.values().removeIf(value -> !value.isPlain());
        graph.written.vertex(name.field(program.source), GraphShapes.fields(attributes, program.source));
    }

    /** A keyword such as {@code weight=4} goes for every edge of the list. */
    private boolean addList(Value given, CodeGraph graph) {
        int before = graph.edges().size();
        boolean read = new GraphShapes(graph, program.source)
                .add("edges", given.values().get(0));
        given.keyed()
                .forEach((key, shared) -> graph.edges().stream()
                        .skip(before)
                        .filter(edge -> shared.isNumber() && !edge.cells().containsKey(key))
                        .forEach(edge -> edge.with(key, shared.field(program.source))));
        return read;
    }

    /** The graph may be the first argument, and the edge may be an object of its own, as in {@code addEdge(new Edge(0, 1))}. */
    private boolean addEdge(Call call, CodeGraph graph) {
        Value given = withFlagsNamed(call);
        Value edge = given.items.size() == 1 && given.values().get(0).values().size() > 1
                ? given.values().get(0)
                : given;
        boolean graphFirst = edge.values().size() > 2
                && vertex(edge.values().get(0), call.statement()).isEmpty();
        return add(
                edge.values().subList(graphFirst ? 1 : 0, edge.values().size()),
                edge,
                CodeGraph.wayIn(call.method(), given)
                        .orElse(call.method().matches(SUCCESSOR) ? Link.Way.LISTED : Link.Way.UNSTATED),
                call,
                graph);
    }

    /** Only its parameter's name, such as "bidirectional", says what a true or a false among the arguments means. */
    private Value withFlagsNamed(Call call) {
        Value given = call.arguments();
        List<Phrase> parameters = program.callee(call.method(), given.items.size())
                .map(Statement::parameters)
                .orElse(List.of());
        Value named = given.implying(given.kind, given.text);
        for (int at = 0; at < given.items.size(); at++) {
            Value.Item item = given.items.get(at);
            boolean isFlag = item.key() == null
                    && at < parameters.size()
                    && item.value().text.matches("(?i)true|false");
            Value key = isFlag
                    ? item.value().implying(Value.Kind.NAME, parameters.get(at).text())
                    : item.key();
            named.items.add(new Value.Item(key, item.value()));
        }
        return named;
    }

    /** The vertex is given one neighbour, as in {@code a.add(b, 3)}, or a list of them, as in {@code a.roads = {Edge(b, 3), Edge(c, 4)}}. */
    private boolean addNeighbours(Call call, CodeGraph graph) {
        Value from = call.from().orElseThrow();
        Value given = call.arguments().values().size() == 1
                        && call.arguments().values().get(0).isList()
                ? call.arguments().values().get(0)
                : call.arguments();
        boolean isOne = given.values().stream().anyMatch(Value::isWord)
                && given.values().stream()
                        .anyMatch(each -> vertex(each, call.statement())
                                .filter(Value::isString)
                                .isPresent());
        boolean passesVertices = isOne || given.values().stream().allMatch(EdgeCalls::isVertexObject);
        Link.Way way =
                CodeGraph.wayIn(call.method(), given).orElse(passesVertices ? wayOfMethod(call) : Link.Way.LISTED);
        addVertex(from.values().get(0), from, graph);
        for (Value edge : isOne ? List.of(given) : given.values()) {
            List<Value> values = new ArrayList<>(isVertexObject(edge) ? List.of(edge) : edge.values());
            values.stream()
                    .filter(EdgeCalls::isVertexObject)
                    .forEach(to -> addVertex(to.values().get(0), to, graph));
            if (values.stream().filter(EdgeCalls::isVertexObject).count() < 2) {
                values.sort(Comparator.comparing(Value::isNumber));
                values.add(0, from);
            }
            if (!add(values, edge, way, call, graph)) {
                return false;
            }
        }
        return true;
    }

    /** A method of the vertex itself stores the edge at both ends if it also calls on the neighbour that it is given. */
    private Link.Way wayOfMethod(Call call) {
        if (!call.statement().isCall()
                || call.statement().phrases().get(0).parts().size() > 2) {
            return Link.Way.LISTED;
        }
        return program.callee(call.method(), call.arguments().items.size())
                .map(method -> callsOnParameter(method) ? Link.Way.TWO_WAY : Link.Way.LISTED)
                .orElse(Link.Way.UNSTATED);
    }

    private static boolean callsOnParameter(Statement method) {
        Set<String> parameters = method.parameters().stream().map(Phrase::text).collect(toSet());
        return method.all()
                .skip(1)
                .anyMatch(each -> each.isCall()
                        && parameters.contains(each.phrases().get(0).text()));
    }

    private boolean add(List<Value> values, Value edge, Link.Way way, Call call, CodeGraph graph) {
        Statement statement = call.statement();
        List<Value> cells = values.stream()
                .map(value -> vertex(value, statement).orElse(value))
                .toList();
        boolean hasEnds = cells.stream()
                        .limit(2)
                        .filter(cell -> vertex(cell, statement).isPresent())
                        .count()
                == 2;
        // In add(A, B) the names may be variables. In add(A, B, 3) the cost shows that they are constants.
        boolean isWrittenOut = hasEnds
                && cells.stream().skip(2).allMatch(Value::isPlain)
                && (statement.isFact() || cells.stream().anyMatch(Value::isPlain));
        if (isWrittenOut) {
            graph.edges().add(new GraphShapes(graph, program.source).edge(cells, edge.keyed(), way));
        }
        return isWrittenOut;
    }
}
