package searchlight.format.graph.exchange;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;

/** One graph of a DOT file, with the nodes, edges and attributes that Graphviz gives it. */
final class DotGraph {
    record Node(Field name, Map<String, Field> attributes) {}

    record Edge(Field tail, Field head, Map<String, Field> attributes) {
        /** An attribute's value, or empty. */
        String value(String key) {
            Field value = attributes.get(key);
            return value == null ? "" : value.text();
        }
    }

    /** The graph or a subgraph. It passes its defaults down to its subgraphs, and its nodes up to its parent. */
    private static final class Scope {
        private final @Nullable Scope parent;
        private final int depth;
        private final Map<String, Field> nodeDefaults = new LinkedHashMap<>();
        private final Map<String, Field> edgeDefaults = new LinkedHashMap<>();
        private final Map<String, Field> members = new HashMap<>();
        private final Map<String, Scope> subgraphs = new HashMap<>();

        Scope(@Nullable Scope parent) {
            this.parent = parent;
            depth = parent == null ? 1 : parent.depth + 1;
        }

        Map<String, Field> defaults(boolean ofNodes) {
            Map<String, Field> all = parent == null ? new LinkedHashMap<>() : parent.defaults(ofNodes);
            all.putAll(ofNodes ? nodeDefaults : edgeDefaults);
            return all;
        }

        void add(Field node) {
            members.put(node.text(), node);
            if (parent != null) {
                parent.add(node);
            }
        }
    }

    private static final int MOST_ATTRIBUTES = 200;

    private final DotTokens tokens;
    private final boolean strict;
    private final boolean directed;
    private final String name;
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final Set<String> attributeNames = new HashSet<>();
    private final Map<Object, Edge> edges = new LinkedHashMap<>();
    private int edgesWritten;
    private int signsWritten;

    /** Reads a graph, and stops at its closing brace. */
    DotGraph(DotTokens tokens) {
        this.tokens = tokens;
        strict = tokens.take("strict");
        directed = tokens.take("digraph");
        if (!directed) {
            tokens.require("graph");
        }
        name = tokens.isAtId() ? tokens.id().text() : "";
        body(new Scope(null));
    }

    String name() {
        return name;
    }

    boolean isDirected() {
        return directed;
    }

    Collection<Node> nodes() {
        return nodes.values();
    }

    Collection<Edge> edges() {
        return edges.values();
    }

    private void body(Scope scope) {
        if (scope.depth > SourceText.DEEPEST) {
            throw tokens.error("Braces are nested more than " + SourceText.DEEPEST + " deep here.");
        }
        tokens.require("{");
        while (!tokens.isAt("}")) {
            if (tokens.take("node")) {
                scope.nodeDefaults.putAll(attributes());
            } else if (tokens.take("edge")) {
                scope.edgeDefaults.putAll(attributes());
            } else if (tokens.take("graph")) {
                attributes();
            } else if (!tokens.take(";")) {
                statement(scope);
            }
        }
    }

    /** Such as {@code rankdir=LR}, {@code a, b [shape=box]} or {@code a -> {b c} -> d [label=2]}. */
    private void statement(Scope scope) {
        Field first = tokens.isAtId() ? tokens.id() : null;
        if (first != null && tokens.take("=")) {
            tokens.id();
            return;
        }
        List<Supplier<List<Field>>> chain = new ArrayList<>();
        chain.add(first == null ? subgraph(scope) : nodeList(first, scope));
        while (tokens.take(directed ? "->" : "--")) {
            Graph.checkSize(0, ++signsWritten / 2);
            chain.add(tokens.isAtId() ? nodeList(tokens.id(), scope) : subgraph(scope));
        }
        if (tokens.isAt("->") || tokens.isAt("--")) {
            throw tokens.error("The edges of a digraph are written ->, and those of a graph --.");
        }
        Map<String, Field> given = attributes();
        if (chain.size() == 1 && first != null) {
            chain.get(0)
                    .get()
                    .forEach(member -> node(member, scope).attributes().putAll(given));
        }
        for (int link = 1; link < chain.size(); link++) {
            List<Field> heads = chain.get(link).get();
            chain.get(link - 1).get().forEach(tail -> heads.forEach(head -> edge(tail, head, given, scope)));
        }
    }

    private Supplier<List<Field>> nodeList(Field first, Scope scope) {
        List<Field> list = new ArrayList<>();
        for (Field next = first; next != null; next = tokens.take(",") ? tokens.id() : null) {
            node(next, scope);
            list.add(next);
            // A port, as in a:left:n, only says where on the node an edge is drawn.
            while (tokens.take(":")) {
                tokens.id();
            }
        }
        return () -> list;
    }

    /** Its nodes, in the graph's order. They are asked for when the statement ends, since a named subgraph may yet grow. */
    private Supplier<List<Field>> subgraph(Scope parent) {
        if (!tokens.isAt("{") && !tokens.isAt("subgraph")) {
            throw tokens.unexpected("a name");
        }
        Scope scope = tokens.take("subgraph") && tokens.isAtId()
                ? parent.subgraphs.computeIfAbsent(tokens.id().text(), unused -> new Scope(parent))
                : new Scope(parent);
        body(scope);
        tokens.require("}");
        return () -> nodes.keySet().stream()
                .flatMap(node -> Stream.ofNullable(scope.members.get(node)))
                .toList();
    }

    private Map<String, Field> attributes() {
        Map<String, Field> attributes = new LinkedHashMap<>();
        while (tokens.take("[")) {
            while (!tokens.take("]")) {
                Field key = tokens.id();
                if (attributeNames.add(key.text()) && attributeNames.size() > MOST_ATTRIBUTES) {
                    throw key.error("A graph has at most " + MOST_ATTRIBUTES + " different attributes.");
                }
                attributes.put(key.text(), tokens.take("=") ? tokens.value() : key.withText("true"));
                if (!tokens.take(",")) {
                    tokens.take(";");
                }
            }
        }
        return attributes;
    }

    /** A node takes the defaults of the place where it is first named. */
    private Node node(Field id, Scope scope) {
        scope.add(id);
        Node node = nodes.computeIfAbsent(id.text(), unused -> new Node(id, scope.defaults(true)));
        Graph.checkSize(nodes.size(), 0);
        return node;
    }

    /** In a strict graph, or with the same key, an edge that is written again is the same edge. */
    private void edge(Field tail, Field head, Map<String, Field> given, Scope scope) {
        Graph.checkSize(0, ++edgesWritten / 2);
        Field key = given.get("key");
        List<String> ends = List.of(tail.text(), head.text());
        Object identity = strict || key != null
                ? List.of(directed ? ends : Set.copyOf(ends), strict || key == null ? "" : key.text())
                : edgesWritten;
        Edge earlier = edges.get(identity);
        if (earlier != null && key != null && !earlier.value("key").equals(key.text())) {
            throw key.error(
                    "A strict graph has no second edge between two nodes. Take out this key, or the word strict.");
        }
        edges.computeIfAbsent(identity, unused -> new Edge(tail, head, scope.defaults(false)))
                .attributes()
                .putAll(given);
    }
}
