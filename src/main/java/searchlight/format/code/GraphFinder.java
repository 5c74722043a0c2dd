package searchlight.format.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.Link;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Goes through source code once, and gathers its graphs and the other values that it gives names to. */
final class GraphFinder {
    private static final Pattern EDGE_CALL = Pattern.compile(
            "(?i)(add|insert|set|make|create)?_?(\\w*(directed|directional|weighted|way)_?)?"
                    + "(edge|arc|road|link|route|connection)(_?(un)?directed)?|connect(_?\\w+)?|add_?(neighbou?r|destination)");

    private static final Pattern EDGES_CALL = Pattern.compile("(?i)add_?(weighted_?)?edges(_from)?|edges");
    private static final Pattern NODE_CALL = Pattern.compile("(?i)add_?(node|vertex)");
    private static final Pattern ENTRY_CALL = Pattern.compile("append|add|push|push_back|emplace_back");
    private static final String KEY = "\\[\\h*+(\"[^\"]*+\"|'[^']*+'|\\d++)\\h*+]";

    /** What stands before the sign in {@code graph['A']['B'] = 3}, or the name in {@code graph['A'].append('B')}. */
    private static final Pattern SUBSCRIPTS = Pattern.compile("(\\w++)" + KEY + "(?:" + KEY + ")?\\h*+\\.?$");

    private static final Pattern OWN_NEIGHBOURS =
            Pattern.compile("\\b(\\w++)\\.(?:adj\\w*|neighbou?rs|edges|children?)\\h*+$");

    private static final int MOST_TOKENS = 500_000;
    private static final int MOST_GRAPHS = 1000;

    /** A value and the name that it is given. */
    record Value(String name, Literal literal) {}

    final List<Value> values = new ArrayList<>();
    final List<PrologFact> unreadFacts = new ArrayList<>();

    private final SourceText text;
    private final LiteralParser parser;
    private final List<CodeGraph> graphs = new ArrayList<>();
    private final Map<String, Literal> latest = new HashMap<>();

    /** By name: the graphs and the dictionaries that later statements may add to. */
    private final Map<String, CodeGraph> growing = new HashMap<>();

    private final Map<String, List<Literal.Item>> entries = new LinkedHashMap<>();

    GraphFinder(SourceText text) {
        this.text = text;
        parser = new LiteralParser(text.content());
        scan();
        entries.forEach((name, items) -> assign(name, merged(items)));
    }

    /** In the order of the file. A list that is only passed to another graph is left out. */
    List<CodeGraph> graphs() {
        List<CodeGraph> filled = graphs.stream().filter(CodeGraph::isFilled).toList();
        if (filled.size() > MOST_GRAPHS) {
            throw new InputException("A file holds at most " + Words.count(MOST_GRAPHS, "graph") + ".");
        }
        if (filled.size() == 2) {
            filled.get(0).takeCostsFrom(filled.get(1));
        }
        return filled.stream()
                .filter(graph -> graph.parts.size() != 1
                        || filled.stream()
                                .noneMatch(other ->
                                        other.parts.size() > 1 && other.contains(graph.start) && !other.equals(graph)))
                .sorted(Comparator.comparingInt(graph -> graph.start))
                .toList();
    }

    /** The direction of the graph objects that are filled by code that is not read, if they agree. */
    Optional<Link.Way> wayOfUnfilled() {
        List<Link.Way> ways = graphs.stream()
                .filter(graph -> graph.arcs.isEmpty())
                .flatMap(graph -> graph.way.stream())
                .distinct()
                .toList();
        return ways.size() == 1 ? Optional.of(ways.get(0)) : Optional.empty();
    }

    private void scan() {
        Assignments assignments = new Assignments(text);
        CodeScanner code = new CodeScanner(text.content(), 0);
        int skipTo = code.opens() ? assign("", parser.at(0)) : 0;
        String before = "";
        for (int tokens = 0;
                tokens < MOST_TOKENS && !parser.isSpent() && code.kind() != CodeScanner.Kind.END;
                tokens++) {
            if (code.start() >= skipTo) {
                int known = assignments.all().size();
                assignments.see(code);
                for (Assignment each : List.copyOf(
                        assignments.all().subList(known, assignments.all().size()))) {
                    skipTo = Math.max(skipTo, assignment(each, code));
                }
                boolean word = code.kind() == CodeScanner.Kind.WORD;
                if (word
                        && text.content().startsWith("(", code.end())
                        && (code.isFirstOnLine() || before.matches("|new|return"))) {
                    skipTo = Math.max(skipTo, call(code));
                } else if (word && code.text().equals("return")) {
                    skipTo = Math.max(skipTo, assign("", parser.at(code.end())));
                }
                before = word ? code.text() : "";
            }
            code.advance();
        }
    }

    /** Each of these returns where the scan should go on, if the value has been used up. */
    private int assignment(Assignment assignment, CodeScanner sign) {
        Literal value = parser.at(assignment.offset());

        if (sign.isMark("=") && addsNeighbours(sign.start(), value)) {
            return value.end();
        }
        Optional<MatchResult> target = sign.isMark("=") ? subscripts(sign.start()) : Optional.empty();
        if (target.isEmpty()) {
            return assign(assignment.name(), value);
        }
        MatchResult keys = target.get();
        addEntry(
                keys,
                keys.group(3) == null
                        ? value
                        : group(List.of(new Literal.Item(parser.at(keys.start(3)), value)), value));
        return value.end();
    }

    /** As in {@code arad.adjacencies = new Edge[] {new Edge(sibiu, 140)}}, where both variables hold named nodes. */
    private boolean addsNeighbours(int sign, Literal list) {
        Matcher field = OWN_NEIGHBOURS.matcher(text.content()).region(Math.max(0, sign - Line.HEAD / 4), sign);
        Optional<Literal> from = list.isGroup() && field.find()
                ? vertexName(Literal.implied(Literal.Kind.NAME, field.group(1), list), list)
                : Optional.empty();
        for (Literal edge : from.isPresent() ? list.unwrapped().values() : List.<Literal>of()) {
            List<Literal> values = edge.values().isEmpty() ? List.of(edge) : edge.values();
            CodeGraph graph = graphOf("", list);
            graph.parts.add(list);
            vertexName(values.get(0), list)
                    .ifPresentOrElse(
                            to -> graph.arcs.add(new CodeGraph.Arc(
                                    from.orElseThrow(),
                                    to,
                                    GraphShapes.attributes(values.subList(1, values.size()), edge.keyed()),
                                    Link.Way.LISTED)),
                            () -> doubtUnread(graph, edge));
        }
        return from.isPresent();
    }

    private Optional<MatchResult> subscripts(int end) {
        String content = text.content();
        int from = Math.max(0, end - Line.HEAD / 4);
        if (content.substring(from, end).indexOf(']') < 0) {
            return Optional.empty();
        }
        Matcher keys = SUBSCRIPTS.matcher(content).region(from, end);
        boolean declared = keys.find() && content.substring(from, keys.start()).matches("(?s).*\\w\\h+");
        return !declared && keys.reset().region(from, end).find() ? Optional.of(keys) : Optional.empty();
    }

    private void addEntry(MatchResult keys, Literal value) {
        entries.computeIfAbsent(keys.group(1), name -> new ArrayList<>())
                .add(new Literal.Item(parser.at(keys.start(2)), value));
    }

    private static Literal group(List<Literal.Item> items, Literal place) {
        return new Literal(Literal.Kind.GROUP, "", place.start(), place.end(), items);
    }

    /** The entries as one dictionary. Those that add to one key are joined. */
    private static Literal merged(List<Literal.Item> items) {
        Map<String, Literal.Item> byKey = new LinkedHashMap<>();
        for (Literal.Item item : items) {
            String key = requireNonNull(item.key()).text();
            Literal.Item earlier = byKey.get(key);
            Literal value = item.value();
            if (earlier != null && earlier.value().isGroup() && value.isGroup()) {
                earlier.value().items().addAll(value.items());
            } else {
                Literal copy = new Literal(
                        value.kind(), value.text(), value.start(), value.end(), new ArrayList<>(value.items()));
                byKey.put(key, new Literal.Item(item.key(), copy));
            }
        }
        return new Literal(
                Literal.Kind.GROUP,
                "",
                items.get(0).value().start(),
                items.get(items.size() - 1).value().end(),
                List.copyOf(byKey.values()));
    }

    private int assign(String name, Literal value) {
        if (parser.isSpent() && GraphShapes.isGraphName(name)) {
            Graph.checkSize(Integer.MAX_VALUE, 0);
        }
        Optional<CodeGraph> found = GraphShapes.of(name, value).or(() -> builtFrom(name, value));
        CodeGraph earlier = growing.get(name);
        if (found.isPresent()
                && earlier != null
                && entries.containsKey(name)
                && earlier.start < value.start()
                && isMerging(name, value)) {
            earlier.add(found.get());
            return value.end();
        }
        values.add(new Value(name, value));
        latest.put(name, value);
        growing.remove(name);
        found.ifPresent(graph -> {
            graph.way = CodeGraph.wayIn(value);
            graphs.add(graph);
            growing.put(name, graph);
        });
        boolean table = value.unwrapped().isDictionary()
                && !name.isEmpty()
                && value.unwrapped().items().stream()
                        .allMatch(item -> item.value().isNumber());
        return found.isPresent() || table ? value.end() : 0;
    }

    private boolean isMerging(String name, Literal value) {
        return requireNonNull(entries.get(name)).get(0).value().start() == value.start();
    }

    /** As in {@code nx.Graph(roads)}, {@code Graph(nodes, [...])} and MATLAB's {@code digraph(s, t, weights)}. */
    private Optional<CodeGraph> builtFrom(String name, Literal call) {
        if (!call.isGroup() || !call.text().matches("(?i).*graph|sparse")) {
            return Optional.empty();
        }
        List<Literal> arguments = call.values().stream().map(this::resolved).toList();
        CodeGraph graph = new CodeGraph(name, call.start());
        graph.parts.add(call);
        if (call.text().matches("(di)?graph|sparse") && MatlabEdges.fit(arguments)) {
            graph.arcs.addAll(MatlabEdges.arcs(arguments));
        } else {
            arguments.stream()
                    .flatMap(each -> GraphShapes.of("graph", each).stream())
                    .findFirst()
                    .ifPresent(graph::add);
        }
        return Optional.of(graph).filter(each -> !each.arcs.isEmpty());
    }

    Literal resolved(Literal value) {
        return value.kind() == Literal.Kind.NAME ? latest.getOrDefault(value.text(), value) : value;
    }

    private int call(CodeScanner code) {
        String[] path = code.text().split("\\.", -1);
        String method = path[path.length - 1];
        String owner = path.length > 1 ? path[path.length - 2] : "";
        Optional<MatchResult> keys = ENTRY_CALL.matcher(method).matches() ? subscripts(code.start()) : Optional.empty();
        boolean isEntry = method.equals("put") || FieldRole.of(method) == FieldRole.H;
        if (keys.isEmpty()
                && !isEntry
                && Stream.of(EDGE_CALL, EDGES_CALL, NODE_CALL)
                        .noneMatch(form -> form.matcher(method).matches())) {
            PrologFact.at(text.content(), code.start()).ifPresent(unreadFacts::add);
            return 0;
        }
        Literal call = parser.at(code.start());
        List<Literal> arguments = call.values();
        if (arguments.isEmpty()) {
            return 0;
        }
        Literal first = arguments.get(0);
        if (keys.isPresent()) {
            addEntry(keys.get(), group(List.of(new Literal.Item(null, arguments.size() == 1 ? first : call)), call));
        } else if (isEntry && arguments.size() != 2) {
            PrologFact.at(text.content(), code.start()).ifPresent(unreadFacts::add);
        } else if (isEntry) {
            vertexName(first, call)
                    .ifPresent(name -> entries.computeIfAbsent(
                                    method.equals("put") ? owner : method, unused -> new ArrayList<>())
                            .add(new Literal.Item(name, arguments.get(1))));
        } else if (NODE_CALL.matcher(method).matches()) {
            vertexName(first, call)
                    .ifPresent(name -> graphOf(owner, call).nodes.add(new CodeGraph.Node(name, call.keyed())));
        } else if (EDGES_CALL.matcher(method).matches()) {
            CodeGraph graph = graphOf(owner, call);
            graph.parts.add(call);
            Optional<CodeGraph> listed = GraphShapes.of("edges", resolved(first));
            listed.ifPresent(found -> found.arcs.forEach(arc -> call.keyed().entrySet().stream()
                    .filter(shared -> shared.getValue().isNumber())
                    .forEach(shared -> arc.attributes().putIfAbsent(shared.getKey(), shared.getValue()))));
            listed.ifPresentOrElse(graph::add, () -> doubtUnread(graph, call));
        } else {
            addEdge(owner, call);
        }
        return call.end();
    }

    private CodeGraph graphOf(String owner, Literal call) {
        return growing.computeIfAbsent(owner, name -> {
            CodeGraph graph = new CodeGraph(name, call.start());
            graph.way = Optional.ofNullable(latest.get(name)).flatMap(CodeGraph::wayIn);
            graphs.add(graph);
            return graph;
        });
    }

    /** The graph may be the first argument, and the edge's first end may be the owner. */
    private void addEdge(String owner, Literal call) {
        List<Literal> arguments = new ArrayList<>(call.values());
        String graphName = owner;
        Literal ownerName = Literal.implied(Literal.Kind.NAME, owner, call);
        if (arguments.size() > 2
                && arguments.get(0).kind() == Literal.Kind.NAME
                && vertexName(arguments.get(0), call).isEmpty()
                && vertexName(arguments.get(1), call).isPresent()) {
            graphName = arguments.remove(0).text();
        } else if (arguments.size() == 2
                && arguments.get(0).kind() == Literal.Kind.NAME
                && vertexName(ownerName, call).isPresent()
                && arguments.get(1).isNumber()) {
            arguments.add(0, ownerName);
            graphName = "";
        }
        CodeGraph graph = graphOf(graphName, call);
        List<Literal> ends = arguments.stream()
                .limit(2)
                .flatMap(end -> vertexName(end, call).stream())
                .toList();
        if (ends.size() < 2) {
            doubtUnread(graph, call);
            return;
        }
        List<Literal> rest = arguments.stream()
                .skip(2)
                .map(value -> resolved(value).isNumber() ? resolved(value) : value)
                .toList();
        graph.parts.add(call);
        graph.arcs.add(new CodeGraph.Arc(
                ends.get(0),
                ends.get(1),
                GraphShapes.attributes(rest, call.keyed()),
                CodeGraph.wayIn(call.text().replaceFirst(".*\\.", "")).orElse(Link.Way.UNSTATED)));
    }

    private void doubtUnread(CodeGraph graph, Literal call) {
        if (graph.doubts.isEmpty()) {
            graph.doubts.add(() -> text.position(call.start())
                    + ": This adds edges, but code is read and never run, so they are left out.");
        }
    }

    /** A string, a number, a constant, a variable that holds a named node, or an atom of a Prolog fact. */
    private Optional<Literal> vertexName(Literal argument, Literal call) {
        if (argument.kind() != Literal.Kind.NAME) {
            return Optional.of(argument).filter(Literal::isWord);
        }
        Literal held = resolved(argument);
        Literal first = held.text().matches("(?i).*(node|vertex|city|state)")
                        && !held.values().isEmpty()
                ? held.values().get(0)
                : held;
        if (first.isString()) {
            return Optional.of(first);
        }
        String name = argument.text().replaceFirst(".*\\.", "");
        boolean fact = text.content().startsWith(".", call.end())
                && call.values().stream().allMatch(value -> value.text().matches("[\\p{Ll}\\d].*"));
        boolean constant =
                name.matches("\\p{Lu}.+") && call.values().stream().anyMatch(Literal::isNumber) && !held.isGroup();
        return fact || constant ? Optional.of(Literal.implied(Literal.Kind.STRING, name, argument)) : Optional.empty();
    }
}
