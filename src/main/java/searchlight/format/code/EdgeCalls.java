package searchlight.format.code;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.Link;
import searchlight.format.text.Field;

/** Builds a program's graphs from the statements that add to them. */
record EdgeCalls(Interpreter program, Map<Object, CodeGraph> graphs) {
    private static final String ESTIMATE_PARAMETER = "(?i)h[\\p{Lu}_].*|.*(dist|heur|estim).*";

    void read(EdgeCall call) {
        CodeGraph graph = graphOf(call);
        Value given = call.arguments();
        Value node = given.values().isEmpty() || !given.values().get(0).isCall()
                ? given
                : given.values().get(0);
        if (call.addsVertex() && !listsNeighbours(node, false)) {
            EdgeCall.vertex(node.values().stream().findFirst().orElse(node), call.statement())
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
    private boolean isSureToRunOnce(EdgeCall call, CodeGraph graph) {
        List<Phrase> steps = call.statement().phrases().get(0).parts();
        boolean isChain = steps.stream()
                .limit(steps.size() - 1L)
                .anyMatch(step -> step.is("(") || (step.is("[") && call.from().isPresent()));
        return !isChain
                && (call.scope().controls().isEmpty()
                        || graph.definition.filter(call.scope()::follows).isPresent()
                        || (graph.parts.isEmpty() && standsWithAllOthers(call)));
    }

    /** Where one branch of a menu writes out all the edges, those are the graph. */
    private boolean standsWithAllOthers(EdgeCall call) {
        return program.edgeCalls.stream()
                .filter(other ->
                        other.graph().equals(call.graph()) && other.arguments().isPlain())
                .allMatch(other -> other.scope().controls().equals(call.scope().controls()));
    }

    /** Returns whether they are all written out. */
    private boolean addEdges(EdgeCall call, Value node, CodeGraph graph) {
        if (call.addsVertex()) {
            return addListedNeighbours(node, graph);
        }
        if (call.from().isPresent()) {
            return addNeighbours(call, graph);
        }
        if (!call.addsList() && listsNeighbours(call.arguments(), true)) {
            // Only the program's own method shows that the list is one-way.
            return program.callee(call.method(), 2).isPresent() && addListedNeighbours(call.arguments(), graph);
        }
        return call.addsList() ? addList(call.arguments(), graph) : addEdge(call, graph);
    }

    private boolean addListedNeighbours(Value call, CodeGraph graph) {
        return call.isPlain()
                && new NeighbourList(graph, program.source, call.values().get(0), Set.of())
                        .add(call.values().get(1));
    }

    /** As {@code add_vertex('A', {'B': 7})} does, where {@code add_node('A', {'x': 7})} only describes its vertex. */
    private static boolean listsNeighbours(Value call, boolean mayBeNumbers) {
        List<Value> arguments = call.values();
        return arguments.size() == 2
                && arguments.get(0).isPlain()
                && arguments.get(0).isWord()
                && arguments.get(1).isList()
                && (mayBeNumbers || arguments.get(1).values().stream().noneMatch(Value::isNumber))
                && arguments.get(1).keyed().keySet().stream().noneMatch(key -> key.matches("[hxy]|\\p{Ll}{3,}"));
    }

    private CodeGraph graphOf(EdgeCall call) {
        String owner = call.from().isPresent() ? "" : call.arguments().text.replaceFirst("\\.?\\w*$", "");
        return graphs.computeIfAbsent(call.graph().isPresent() ? call.graph().get() : owner, unused -> {
            CodeGraph graph = new CodeGraph(
                    call.graph().map(maker -> maker.name).orElse(owner),
                    call.statement().start());
            call.graph().ifPresent(maker -> graph.madeBy(maker, program.withKeys(maker.value.text, maker.value)));
            return graph;
        });
    }

    /** Gives the graph's vertices what the program's objects say of them, as {@code Node('A', h=7)} does, wherever those are made. */
    void describeVertices(CodeGraph graph) {
        Set<String> names = graph.written.ends().stream()
                .flatMap(List::stream)
                .map(Field::text)
                .collect(toSet());
        program.definitions.stream()
                .filter(each -> !each.name.isEmpty() && !each.scope.searching())
                .flatMap(each -> Stream.concat(
                        Stream.of(each.value), each.value.items.stream().map(Value.Item::value)))
                .filter(made -> EdgeCall.isVertexObject(made)
                        && names.contains(made.values().get(0).text))
                .filter(made -> !names.contains(
                        made.values().size() > 1 && made.values().get(1).isString()
                                ? made.values().get(1).text
                                : ""))
                .filter(made -> attributes(made).keySet().stream().anyMatch(key -> FieldRole.of(key) == FieldRole.H))
                .forEach(made -> addVertex(made.values().get(0), made, graph));
    }

    private void addVertex(Value name, Value call, CodeGraph graph) {
        graph.written.vertex(name.field(program.source), ValueFields.of(attributes(call), program.source));
    }

    /** The parameters of the program's own constructor say what its arguments are, as in {@code Node(String name, double h)}. */
    private Map<String, Value> attributes(Value call) {
        Map<String, Value> attributes = call.keyed();
        List<Phrase> parameters = program.parameters(call.lastName(), call.items.size());
        for (int at = 1; at < Math.min(parameters.size(), call.values().size()); at++) {
            String parameter = parameters.get(at).text();
            attributes.put(
                    parameter.matches(ESTIMATE_PARAMETER) ? "h" : parameter,
                    call.values().get(at));
        }
        // A lone number beside a name is its h, as it is in a table.
        if (parameters.isEmpty() && EdgeCall.isVertexObject(call) && call.items.size() == 2) {
            call.values().stream().filter(Value::isNumber).forEach(h -> attributes.put("h", h));
        }
        attributes
                .entrySet()
                .removeIf(each -> !each.getValue().isPlain()
                        || (each.getKey().equals("h") && !each.getValue().isWord()));
        return attributes;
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

    /** The graph may be the first argument or the last, the ends may be a pair, and the edge may be an object of its own, as in {@code addEdge(new Edge(0, 1))}. */
    private boolean addEdge(EdgeCall call, CodeGraph graph) {
        Value given = program.withKeys(call.method(), call.arguments());
        Value edge = given.items.size() == 1 && given.values().get(0).values().size() > 1
                ? given.values().get(0)
                : given;
        List<Value> cells = new ArrayList<>(edge.values());
        if (cells.size() > 2 && EdgeCall.vertex(cells.get(0), call.statement()).isEmpty()) {
            cells.remove(0);
        } else if (cells.size() > 2
                && call.graph()
                        .filter(maker -> maker.name.equals(cells.get(cells.size() - 1).constant))
                        .isPresent()) {
            cells.remove(cells.size() - 1);
        } else if (cells.size() == 2
                && cells.get(0).isList()
                && cells.get(0).values().size() == 2
                && cells.get(1).isNumber()) {
            cells.addAll(0, cells.remove(0).values());
        }
        return add(
                cells,
                edge,
                CodeGraph.wayIn(call.method(), given)
                        .orElse(call.namesSuccessor() ? Link.Way.LISTED : Link.Way.UNSTATED),
                call,
                graph);
    }

    /** The vertex is given one neighbour, as in {@code a.add(b, 3)}, or a list of them, as in {@code a.roads = {Edge(b, 3), Edge(c, 4)}}. */
    private boolean addNeighbours(EdgeCall call, CodeGraph graph) {
        Value from = call.from().orElseThrow();
        Value given = call.arguments().values().size() == 1
                        && call.arguments().values().get(0).unwrapped().isList()
                ? call.arguments().values().get(0).unwrapped()
                : call.arguments();
        boolean isOne = given.values().stream().anyMatch(Value::isWord)
                && given.values().stream()
                        .anyMatch(each -> EdgeCall.vertex(each, call.statement())
                                .filter(Value::isString)
                                .isPresent());
        boolean passesVertices = isOne || given.values().stream().allMatch(EdgeCall::isVertexObject);
        Link.Way way =
                CodeGraph.wayIn(call.method(), given).orElse(passesVertices ? wayOfMethod(call) : Link.Way.LISTED);
        addVertex(from.values().get(0), from, graph);
        for (Value edge : isOne ? List.of(given) : given.values()) {
            List<Value> values = new ArrayList<>(EdgeCall.isVertexObject(edge) ? List.of(edge) : edge.values());
            values.stream()
                    .filter(EdgeCall::isVertexObject)
                    .forEach(to -> addVertex(to.values().get(0), to, graph));
            if (values.stream().filter(EdgeCall::isVertexObject).count() < 2) {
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
    private Link.Way wayOfMethod(EdgeCall call) {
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

    private boolean add(List<Value> values, Value edge, Link.Way way, EdgeCall call, CodeGraph graph) {
        Statement statement = call.statement();
        List<Value> cells = values.stream()
                .map(value -> EdgeCall.vertex(value, statement).orElse(value))
                .toList();
        boolean hasEnds = cells.stream()
                        .limit(2)
                        .filter(cell -> EdgeCall.vertex(cell, statement).isPresent())
                        .count()
                == 2;
        // In add(A, B) the names may be variables. In add(A, B, 3) the cost shows that they are constants.
        boolean isWrittenOut = hasEnds
                && cells.stream().skip(2).allMatch(Value::isPlain)
                && (statement.isFact() || cells.stream().anyMatch(Value::isPlain));
        if (isWrittenOut) {
            graph.edges().add(ValueFields.edge(cells, edge.keyed(), way, program.source));
        }
        return isWrittenOut;
    }
}
