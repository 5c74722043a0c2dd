package searchlight.format.code;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.graph.Link;

/** Gathers the graphs that a program builds by calls, such as {@code g.add_edge('A', 'B', 3)}, and by Prolog's facts. */
final class EdgeCalls {
    private static final Pattern EDGE = Pattern.compile(
            "(?i)(add|insert|set|make|create)?_?(\\w*(directed|directional|weighted|way)_?)?"
                    + "(edge|arc|road|link|route|connection)(_?(un)?directed)?|connect(_?\\w+)?|add_?(neighbou?r|destination)");
    private static final Pattern EDGES = Pattern.compile("(?i)add_?(weighted_?)?edges(_from)?|edges");
    private static final Pattern NODE = Pattern.compile("(?i)add_?(node|vertex)");

    private final Definitions program;

    /** By the definition of the object that the calls are made on or, if it has none, by its name. */
    private final Map<Object, CodeGraph> graphs = new LinkedHashMap<>();

    /** {@code written} are the graphs that definitions hold from the beginning, which calls may add to. */
    EdgeCalls(Definitions program, Map<Definition, CodeGraph> written) {
        this.program = program;
        graphs.putAll(written);
        for (Statement statement : program.calls) {
            Literal call = statement.terms().get(0);
            if (call.isCall() && !call.values().isEmpty() && reads(call.lastName())) {
                read(call, statement);
            }
        }
    }

    static boolean reads(String method) {
        return Stream.of(EDGE, EDGES, NODE)
                .anyMatch(form -> form.matcher(method).matches());
    }

    Collection<CodeGraph> graphs() {
        return graphs.values();
    }

    private void read(Literal call, Statement statement) {
        Literal first = call.values().get(0);
        if (NODE.matcher(call.lastName()).matches()) {
            vertexName(program, first, statement)
                    .ifPresent(
                            name -> graphOf(call.owner(), statement).nodes.add(new CodeGraph.Node(name, call.keyed())));
        } else if (EDGES.matcher(call.lastName()).matches()) {
            CodeGraph graph = graphOf(call.owner(), statement);
            Optional<CodeGraph> listed =
                    GraphShapes.of("edges", program.resolved(first)).filter(unused -> graph.isSureOf(statement));
            listed.ifPresent(found -> found.arcs.forEach(arc -> call.keyed().entrySet().stream()
                    .filter(shared -> shared.getValue().isNumber())
                    .forEach(shared -> arc.attributes().putIfAbsent(shared.getKey(), shared.getValue()))));
            listed.ifPresentOrElse(graph::add, () -> graph.unread.add(statement));
            program.definition(first).ifPresent(graph.sources::add);
            listed.ifPresent(found -> graph.calls.add(statement));
        } else {
            addEdge(call, statement);
        }
    }

    private CodeGraph graphOf(String owner, Statement statement) {
        Optional<Definition> object =
                program.definition(owner, statement.start()).filter(unused -> !owner.isEmpty());
        return graphs.computeIfAbsent(object.isPresent() ? object.get() : owner, unused -> {
            CodeGraph graph = new CodeGraph(owner, statement.start());
            object.ifPresent(graph.sources::add);
            graph.way = object.flatMap(found -> CodeGraph.wayIn(found.value));
            return graph;
        });
    }

    /** The graph may be the first argument, the edge's first end may be the owner, and the edge may be an object of its own. */
    private void addEdge(Literal call, Statement statement) {
        Literal edge = call.values().size() == 1 && call.values().get(0).isCall()
                ? call.values().get(0)
                : call;
        List<Literal> arguments = new ArrayList<>(edge.values());
        Function<Literal, Optional<Literal>> vertex = argument -> vertexName(program, argument, statement);
        Literal owner = Literal.implied(Literal.Kind.NAME, call.owner(), call);
        boolean ownerIsVertex = program.resolved(owner).text().matches("(?i)(?!.*graph$).+")
                && program.resolved(owner).isCall()
                && names(List.of(owner), statement) == 1;
        String graphName = ownerIsVertex ? "" : call.owner();
        if (arguments.size() > 2
                && arguments.get(0).isName()
                && vertex.apply(arguments.get(0)).isEmpty()) {
            graphName = arguments.remove(0).lastName();
        } else if (ownerIsVertex && names(arguments, statement) == 1) {
            arguments.add(0, owner);
        }
        putCostLast(arguments, statement);
        CodeGraph graph = graphOf(graphName, statement);
        List<Literal> ends = arguments.stream()
                .limit(2)
                .flatMap(end -> vertex.apply(end).stream())
                .toList();
        if (ends.size() < 2 || !graph.isSureOf(statement)) {
            graph.unread.add(statement);
            return;
        }
        List<Literal> rest = arguments.stream().skip(2).map(this::number).toList();
        Map<String, Literal> keyed = edge.keyed();
        keyed.replaceAll((key, value) -> number(value));
        graph.calls.add(statement);
        graph.arcs.add(new CodeGraph.Arc(
                ends.get(0),
                ends.get(1),
                GraphShapes.attributes(rest, keyed),
                CodeGraph.wayIn(call.lastName())
                        .orElse(ownerIsVertex && edge.start() != call.start() ? Link.Way.LISTED : Link.Way.UNSTATED)));
    }

    private void putCostLast(List<Literal> arguments, Statement statement) {
        if (arguments.size() == 3 && arguments.get(0).isNumber() && names(arguments, statement) == 2) {
            Collections.rotate(arguments, -1);
        }
    }

    /** How many of the arguments are vertices that go by a name. */
    private long names(List<Literal> arguments, Statement statement) {
        return arguments.stream()
                .flatMap(each -> vertexName(program, each, statement).stream())
                .filter(Literal::isString)
                .count();
    }

    private Literal number(Literal value) {
        return program.resolved(value).isNumber() ? program.resolved(value) : value;
    }

    /** A string, a number, a constant, a variable that holds a named node, or an atom of a Prolog fact. */
    static Optional<Literal> vertexName(Definitions program, Literal argument, Statement statement) {
        if (!argument.isName()) {
            return Optional.of(argument).filter(Literal::isWord);
        }
        Literal held = program.resolved(argument);
        Literal first =
                held.isCall() && !held.values().isEmpty() ? held.values().get(0) : held;
        if (first.isString() && statement.controls().isEmpty()) {
            return Optional.of(
                    new Literal(Literal.Kind.STRING, first.text(), argument.start(), argument.end(), List.of()));
        }
        boolean atom = statement.isFact() && argument.text().matches("\\p{Ll}.*");
        boolean constant = !statement.isFact()
                && argument.lastName().matches("\\p{Lu}.+")
                && !held.isGroup()
                && statement.terms().get(0).values().stream().anyMatch(Literal::isNumber);
        return Optional.of(new Literal(
                        Literal.Kind.STRING, argument.lastName(), argument.start(), argument.end(), List.of()))
                .filter(name -> atom || constant);
    }
}
