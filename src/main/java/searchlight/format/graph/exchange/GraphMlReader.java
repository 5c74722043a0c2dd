package searchlight.format.graph.exchange;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.graph.Link;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.NamedPart;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.Field;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;

/** Reads GraphML, as NetworkX, Gephi and yEd save it. A nested graph's nodes and edges belong to the whole. */
public final class GraphMlReader implements MapReader {
    private static final Pattern OPENING = Pattern.compile("(?s)\\s*+<.*?(?<=[<:])graphml\\b");

    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        SourceText text = options.kept(source.text());
        if (!OPENING.matcher(text.content())
                .region(0, Math.min(text.content().length(), ImportLimits.OPENING))
                .lookingAt()) {
            return Optional.empty();
        }
        ImportLimits.checkLength(text);
        XmlElement root = XmlElement.parse(text);
        List<NamedPart> graphs = root.children("graph")
                .map(graph -> new NamedPart(graph.text("id"), "graph", () -> new Contents(root, graph).open(options)))
                .toList();
        if (graphs.isEmpty()) {
            throw root.error("This GraphML has no <graph>.");
        }
        return Optional.of(NamedPart.choose(graphs, options));
    }

    /** The nodes and edges of one graph, and of all that are nested in it. */
    private static final class Contents {
        private record Edge(XmlElement element, Link.Way usualWay) {}

        private static final String COSTS = "(?i)weight|cost|distance|length|value|label";

        private final List<XmlElement> keys;
        private final YedDrawing drawing;
        private final Map<String, XmlElement> nodes = new LinkedHashMap<>();
        private final List<Edge> edges = new ArrayList<>();

        Contents(XmlElement root, XmlElement graph) {
            keys = root.descendants("key").toList();
            drawing = new YedDrawing(root);
            collect(graph, Link.Way.UNSTATED);
        }

        private void collect(XmlElement parent, Link.Way usualWay) {
            Link.Way way = way(parent, "edgedefault", usualWay);
            for (XmlElement child : parent.children()) {
                switch (child.name()) {
                    case "node" -> {
                        Field id = child.required("id");
                        if (nodes.put(id.text(), child) != null) {
                            throw id.error("This is not valid GraphML: two nodes have the id " + id.quoted() + ".");
                        }
                    }
                    case "edge" -> edges.add(new Edge(child, way));
                    case "hyperedge" -> throw child.error("An edge has two ends, so a hyperedge cannot be read.");
                    case "locator" -> throw child.error("A locator refers to another file, which is not read.");
                    default -> {}
                }
                if (child.name().matches("graph|node|edge")) {
                    collect(child, way);
                }
            }
        }

        OpenedFile open(ReadOptions options) {
            ExchangedGraph graph = new ExchangedGraph(options);
            Set<String> joined = new HashSet<>();
            edges.forEach(edge -> joined.addAll(
                    List.of(end(edge, "source").text(), end(edge, "target").text())));
            nodes.forEach((id, node) -> {
                // A group is only a frame round other nodes, unless an edge ends at it.
                if (joined.contains(id) || node.children("graph").findAny().isEmpty()) {
                    graph.vertex(node.required("id"), attributes(node));
                }
            });
            edges.forEach(edge -> add(edge, graph));
            return graph.open();
        }

        /** Since yEd calls every graph directed, its arrows say what the user drew. */
        private void add(Edge edge, ExchangedGraph graph) {
            XmlElement element = edge.element();
            Field source = end(edge, "source");
            Field target = end(edge, "target");
            Optional<XmlElement> arrows = drawing.arrows(element);
            if (arrows.isPresent()) {
                graph.drawnEdge(
                        source,
                        target,
                        attributes(element),
                        drawing.hasArrow(arrows.get(), "source"),
                        drawing.hasArrow(arrows.get(), "target"));
            } else {
                Link.Way way = way(element, "directed", way(element, "isDirect", edge.usualWay()));
                graph.edge(source, target, attributes(element), way);
            }
        }

        private Field end(Edge edge, String which) {
            Field id = edge.element().required(which);
            if (!nodes.containsKey(id.text())) {
                throw id.error("This is not valid GraphML: no node has the id " + id.quoted() + ".");
            }
            return id;
        }

        private Map<String, Field> attributes(XmlElement element) {
            Map<String, Field> attributes = new LinkedHashMap<>();
            List<XmlElement> own = keys.stream()
                    .filter(key ->
                            key.text("for").matches("|all") || key.text("for").equals(element.name()))
                    .toList();
            own.forEach(key -> key.children("default").forEach(usual -> attributes.put(nameOf(key), usual.content())));
            // Graph Online, and some people, write values in the tag itself, or in tags of their own.
            element.attribute("mainText").ifPresent(label -> attributes.put("label", label));
            Map<String, Field> undeclared = new LinkedHashMap<>(element.attributes());
            element.children().forEach(child -> undeclared.put(child.name(), child.content()));
            undeclared.keySet().removeIf(name -> !name.matches(element.name().equals("edge") ? COSTS : "h|heuristic"));
            attributes.putAll(undeclared);
            element.children("data").forEach(data -> {
                Field id = data.required("key");
                // A key for nodes and a key for edges may share an id.
                XmlElement key = Stream.concat(own.stream(), keys.stream())
                        .filter(each -> each.text("id").equals(id.text()))
                        .findFirst()
                        .orElseThrow(() -> id.error("No key declares this data. Add <key id=\"" + id.text()
                                + "\" for=\"all\"/> above the graph."));
                if (YedDrawing.isDrawn(key)) {
                    boolean isUnnamed = key.text("attr.name").isEmpty();
                    YedDrawing.label(data)
                            .ifPresent(label ->
                                    attributes.put(isUnnamed || label.isNumber() ? "label" : nameOf(key), label));
                } else {
                    attributes.put(nameOf(key), data.content());
                }
            });
            return attributes;
        }

        private static String nameOf(XmlElement key) {
            return key.attribute("attr.name").orElse(key.required("id")).text();
        }

        private static Link.Way way(XmlElement element, String attribute, Link.Way otherwise) {
            return switch (element.text(attribute).toLowerCase(Locale.ROOT)) {
                case "" -> otherwise;
                case "directed", "true", "1" -> Link.Way.ONE_WAY;
                case "undirected", "false", "0" -> Link.Way.TWO_WAY;
                default -> Link.Way.UNSTATED;
            };
        }
    }
}
