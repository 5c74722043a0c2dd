package searchlight.format.graph.exchange;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
    private static final Pattern OPENING = Pattern.compile("(?s)\\s*+<.*?(?<=<)graphml\\b");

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
                .map(graph -> new NamedPart(
                        graph.attribute("id").map(Field::text).orElse(""),
                        "graph",
                        () -> new Contents(root, graph).open(options)))
                .toList();
        if (graphs.isEmpty()) {
            throw root.error("This GraphML has no <graph>.");
        }
        return Optional.of(NamedPart.choose(graphs, options));
    }

    /** The nodes and edges of one graph, and of all that are nested in it. */
    private static final class Contents {
        private record Edge(XmlElement element, Link.Way usualWay) {}

        /** Graph Online, and some people, write these in the tag itself. */
        private static final List<Map.Entry<String, String>> INLINE =
                List.of(Map.entry("weight", "weight"), Map.entry("cost", "cost"), Map.entry("mainText", "label"));

        private final Map<String, XmlElement> keys = new LinkedHashMap<>();
        private final Map<String, XmlElement> nodes = new LinkedHashMap<>();
        private final List<Edge> edges = new ArrayList<>();

        Contents(XmlElement root, XmlElement graph) {
            root.descendants("key").forEach(key -> keys.put(key.required("id").text(), key));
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
            Optional<XmlElement> arrows = element.descendants("Arrows").findFirst();
            if (arrows.isPresent()) {
                graph.drawnEdge(
                        source,
                        target,
                        attributes(element),
                        hasArrow(arrows.get(), "source"),
                        hasArrow(arrows.get(), "target"));
            } else {
                Link.Way way = way(element, "directed", way(element, "isDirect", edge.usualWay()));
                graph.edge(source, target, attributes(element), way);
            }
        }

        private static boolean hasArrow(XmlElement arrows, String end) {
            return arrows.attribute(end)
                    .filter(kind -> !kind.text().equals("none"))
                    .isPresent();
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
            for (XmlElement key : keys.values()) {
                String domain = key.attribute("for").map(Field::text).orElse("all");
                if (domain.equals("all") || domain.equals(element.name())) {
                    key.children("default").forEach(usual -> attributes.put(nameOf(key), usual.content()));
                }
            }
            INLINE.forEach(inline ->
                    element.attribute(inline.getKey()).ifPresent(value -> attributes.put(inline.getValue(), value)));
            element.children("data").forEach(data -> {
                Field id = data.required("key");
                XmlElement key = keys.get(id.text());
                if (key == null) {
                    throw id.error("No key declares this data. Add <key id=\"" + id.text()
                            + "\" for=\"all\"/> above the graph.");
                }
                if (key.attribute("yfiles.type").isEmpty()) {
                    attributes.put(nameOf(key), data.content());
                } else {
                    drawnLabel(data).ifPresent(label -> attributes.put("label", label));
                }
            });
            return attributes;
        }

        /** What yEd writes on a node or an edge, with a line for each of its labels. */
        private static Optional<Field> drawnLabel(XmlElement graphics) {
            List<Field> labels = graphics.descendants("NodeLabel|EdgeLabel")
                    .map(XmlElement::content)
                    .filter(label -> !label.isEmpty())
                    .toList();
            String lines = labels.stream().map(Field::text).distinct().collect(Collectors.joining("\n"));
            return labels.stream().findFirst().map(first -> first.withText(lines));
        }

        private static String nameOf(XmlElement key) {
            return key.attribute("attr.name").orElse(key.required("id")).text();
        }

        private static Link.Way way(XmlElement element, String attribute, Link.Way otherwise) {
            return element.attribute(attribute)
                    .map(said -> Link.Way.of(said.text().matches("(?i)directed|true|1")))
                    .orElse(otherwise);
        }
    }
}
