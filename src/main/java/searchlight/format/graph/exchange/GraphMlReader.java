package searchlight.format.graph.exchange;

import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jgrapht.nio.ImportException;
import org.jgrapht.nio.graphml.GraphMLEventDrivenImporter;
import org.jspecify.annotations.Nullable;
import searchlight.format.graph.AttributedGraph;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.Link;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.Field;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;
import searchlight.format.text.XmlTags;
import searchlight.model.graph.Graph;
import searchlight.model.option.InputException;

/** Reads GraphML, as NetworkX, Gephi and yEd save it. */
public final class GraphMlReader implements MapReader {
    private static final Pattern OPENING = Pattern.compile("(?s)\\s*+<.*?(?<=<)graphml\\b");

    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        SourceText text = source.text();
        if (!OPENING.matcher(text.content())
                .region(0, Math.min(text.content().length(), ImportLimits.OPENING))
                .lookingAt()) {
            return Optional.empty();
        }
        ImportLimits.checkLength(text);
        return Optional.of(new Parsing(text.content()).read().open(options));
    }

    /** Apart, so that the libraries are loaded only for a GraphML file. */
    private static final class Parsing {
        /** What the library leaves out of a node or an edge. */
        private record Outline(int line, Link.Way way, Map<String, String> inline) {}

        /** Graph Online, and some people, write these in the tag itself. */
        private static final Map<String, String> INLINE =
                Map.of("weight", "weight", "cost", "cost", "mainText", "label");

        private static final Outline UNKNOWN = new Outline(1, Link.Way.UNSTATED, Map.of());

        private final String xml;
        private final Map<String, Outline> vertices = new HashMap<>();
        private final Set<String> keys = new HashSet<>();
        private final Deque<Outline> outlines = new ArrayDeque<>();
        private final List<Runnable> additions = new ArrayList<>();
        private Map<String, Field> attributes = new LinkedHashMap<>();
        private int line;

        /** The library passes over keys that have no name, as those of yEd's labels do. */
        Parsing(String content) {
            xml = content.strip()
                    .replaceAll("(yfiles\\.type=\"(?:node|edge)graphics\")", "$1 attr.name=\"label\"")
                    .replaceAll(
                            "<key(?![^<>]*(?:attr\\.name|yfiles))([^<>]*?\\sid=(\"[^\"]*\"|'[^']*'))",
                            "<key attr.name=$2$1");
        }

        GraphDraft read() {
            GraphDraft draft = new GraphDraft();
            AttributedGraph graph = new AttributedGraph(draft);
            GraphMLEventDrivenImporter importer = new GraphMLEventDrivenImporter();
            importer.setSchemaValidation(false);
            importer.addVertexConsumer(id -> {
                Map<String, Field> own = begin(vertices.getOrDefault(id, UNKNOWN));
                Field name = field(id);
                additions.add(() -> graph.vertex(name, own));
            });
            importer.addEdgeConsumer(edge -> {
                Outline outline = outlines.remove();
                Map<String, Field> own = begin(outline);
                Field from = field(edge.getFirst());
                Field to = field(edge.getSecond());
                additions.add(() -> graph.edge(from, to, own, outline.way()));
            });
            importer.addVertexAttributeConsumer((of, value) -> attributes.put(of.getSecond(), field(value.getValue())));
            importer.addEdgeAttributeConsumer((of, value) -> attributes.put(of.getSecond(), field(value.getValue())));
            try {
                survey();
                importer.importInput(new StringReader(xml));
            } catch (XMLStreamException flaw) {
                throw new InputException(
                        (flaw.getLocation() == null
                                        ? ""
                                        : "Line " + flaw.getLocation().getLineNumber() + ": ")
                                + "This is not valid XML. Check its tags and quotes.",
                        flaw);
            } catch (ImportException flaw) {
                throw new InputException(
                        "This is not valid GraphML. Each node needs an id of its own, and each edge two such ids.",
                        flaw);
            }
            additions.forEach(Runnable::run);
            graph.finish();
            return draft;
        }

        private Map<String, Field> begin(Outline outline) {
            line = outline.line();
            attributes = new LinkedHashMap<>();
            outline.inline().forEach((name, value) -> attributes.put(name, field(value)));
            return attributes;
        }

        private Field field(String text) {
            int at = line;
            return new Field(text.strip(), () -> "Line " + at);
        }

        /** The library drops directions and lines, has no limits, and would open what a document type refers to. */
        private void survey() throws XMLStreamException {
            XmlTags reader = new XmlTags(new StringReader(xml));
            Link.Way usual = Link.Way.UNSTATED;
            while (reader.hasNext()) {
                int event = reader.next();
                int at = reader.getLocation().getLineNumber();
                if (event == XMLStreamConstants.DTD) {
                    throw new InputException("Line " + at
                            + ": A document type can refer to other files, and is not read. Take out <!DOCTYPE ...>.");
                }
                switch (reader.isStartElement() ? reader.getLocalName() : "") {
                    case "graph" -> {
                        if (reader.depth() == 2 && !vertices.isEmpty()) {
                            throw new InputException(
                                    "Line " + at + ": A second graph begins here. Keep one in a file.");
                        }
                        usual = way(reader.getAttributeValue(null, "edgedefault"), usual);
                    }
                    case "key" -> keys.add(reader.getAttributeValue(null, "id"));
                    case "data" -> requireKey(reader.getAttributeValue(null, "key"), at);
                    case "node" -> vertices.put(reader.getAttributeValue(null, "id"), outline(reader, usual));
                    case "edge" -> outlines.add(outline(reader, usual));
                    case "hyperedge" ->
                        throw new InputException(
                                "Line " + at + ": An edge has two ends, so a hyperedge cannot be read.");
                    default -> {}
                }
                Graph.checkSize(vertices.size(), outlines.size() / 2);
            }
        }

        private void requireKey(@Nullable String key, int at) {
            if (!keys.contains(key)) {
                throw new InputException("Line " + at + ": No key declares this data. Add <key id=\"" + key
                        + "\" for=\"all\"/> above the graph.");
            }
        }

        private static Outline outline(XMLStreamReader tag, Link.Way usual) {
            Map<String, String> inline = new TreeMap<>();
            INLINE.forEach((written, name) -> Optional.ofNullable(tag.getAttributeValue(null, written))
                    .ifPresent(value -> inline.put(name, value)));
            Link.Way way =
                    way(tag.getAttributeValue(null, "directed"), way(tag.getAttributeValue(null, "isDirect"), usual));
            return new Outline(tag.getLocation().getLineNumber(), way, inline);
        }

        private static Link.Way way(@Nullable String said, Link.Way otherwise) {
            return said == null ? otherwise : Link.Way.of(said.matches("(?i)directed|true|1"));
        }
    }
}
