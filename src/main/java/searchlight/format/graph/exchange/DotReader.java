package searchlight.format.graph.exchange;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jgrapht.nio.dot.DOTEventDrivenImporter;
import searchlight.format.graph.AttributedGraph;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.Link;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.NamedPart;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Reads Graphviz's DOT. An edge's cost is its cost, weight or label. */
public final class DotReader implements MapReader {
    /** A title and comments may come first. */
    private static final Pattern OPENING = Pattern.compile(
            "(?is)(?:\\s*+[^\\r\\n{}=\"<]++\\R){0,2}?(?:\\s|//[^\\r\\n]*+|#[^\\r\\n]*+|/\\*.*?\\*/|```\\w*+)*+((?:strict\\s++)?(di)?graph\\b\\s*+(\"[^\"]*+\"|[^\\s{=]++)?\\s*+\\{)");

    /** A string that is never closed runs to the end, so that it is scanned once. */
    private static final String STRING_OR_COMMENT =
            "(?s)\"(?:[^\"\\\\]++|\\\\.)*+\"?|//[^\\r\\n]*+|(?m:^\\h*+#[^\\r\\n]*+)|/\\*.*?(?:\\*/|\\z)";

    private static final Pattern MARK = Pattern.compile(STRING_OR_COMMENT + "|([{}\\[;]|-[->])");

    /** An edge has a sign, a list of attributes and a semicolon, and may be given from both its ends. */
    private static final int MOST_MARKS = 10 * Graph.MOST_EDGES;

    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        SourceText text = source.text();
        Matcher opening = OPENING.matcher(text.content())
                .region(0, Math.min(text.content().length(), ImportLimits.OPENING));
        if (!opening.lookingAt()) {
            return Optional.empty();
        }
        ImportLimits.checkLength(text);
        List<NamedPart> graphs = new ArrayList<>();
        for (int end : graphEnds(text)) {
            if (end >= opening.end()) {
                MatchResult head = opening.toMatchResult();
                String name = requireNonNullElse(head.group(3), "").replace("\"", "");
                graphs.add(new NamedPart(
                        name,
                        "graph",
                        () -> Parsing.read(text, head.start(1), end, head.group(2) != null)
                                .open(options)));
                if (!opening.region(end, Math.min(text.content().length(), end + ImportLimits.OPENING))
                        .lookingAt()) {
                    break;
                }
            }
        }
        return Optional.of(NamedPart.choose(graphs, options));
    }

    /** Where the outermost braces close, and then the text's end. It checks the limits, since the library's parser recurses and is slow. */
    private static List<Integer> graphEnds(SourceText text) {
        List<Integer> ends = new ArrayList<>();
        int depth = 0;
        int marks = 0;
        for (Matcher mark = MARK.matcher(text.content()); mark.find(); ) {
            if (mark.start(1) >= 0 && ++marks > MOST_MARKS) {
                Graph.checkSize(0, marks);
            }
            depth += mark.group().equals("{") ? 1 : mark.group().equals("}") ? -1 : 0;
            if (depth > SourceText.DEEPEST) {
                throw text.error(mark.start(), "Braces are nested more than " + SourceText.DEEPEST + " deep here.");
            }
            if (depth == 0 && mark.group().equals("}")) {
                ends.add(mark.end());
            }
        }
        ends.add(text.content().length());
        return ends;
    }

    /** Apart, so that the library is loaded only for a DOT file. */
    private static final class Parsing {
        private static final Set<String> STYLES = Set.of(
                "color",
                "fontsize",
                "penwidth",
                "arrowsize",
                "minlen",
                "pos",
                "lp",
                "labeldistance",
                "labelangle",
                "labelfontsize",
                "fontcolor",
                "id",
                "key",
                "width",
                "height",
                "head_lp",
                "tail_lp");

        private static final Pattern NOT_ASCII = Pattern.compile(STRING_OR_COMMENT + "|([\\p{L}\\p{M}\\p{N}_]++)");

        static GraphDraft read(SourceText text, int start, int end, boolean directed) {
            GraphDraft draft = new GraphDraft();
            AttributedGraph graph = new AttributedGraph(draft);
            DOTEventDrivenImporter importer = new DOTEventDrivenImporter(true, false);
            importer.addVertexConsumer(id -> graph.vertex(field(text, id, id), Map.of()));
            importer.addVertexAttributeConsumer((of, value) -> graph.vertex(
                    field(text, of.getFirst(), of.getFirst()),
                    Map.of(of.getSecond(), field(text, value.getValue(), of.getFirst()))));
            importer.addEdgeWithAttributesConsumer((ends, given) -> {
                Map<String, Field> attributes = new TreeMap<>();
                given.forEach((key, value) -> attributes.put(
                        key.equals("xlabel") && !given.containsKey("label") ? "label" : key,
                        field(text, value == null ? "" : value.getValue(), ends.getFirst(), ends.getSecond())));
                if (has(attributes, "style", "invis")) {
                    // It is there only to steer the layout.
                    return;
                }
                attributes.keySet().removeAll(STYLES);
                preferLabel(attributes);
                Field direction = attributes.remove("dir");
                String dir = direction == null
                        ? (directed && !has(attributes, "arrowhead", "none") ? "forward" : "none")
                        : direction.text();
                List<String> order = dir.equals("back")
                        ? List.of(ends.getSecond(), ends.getFirst())
                        : List.of(ends.getFirst(), ends.getSecond());
                graph.edge(
                        field(text, order.get(0), ends.getFirst(), ends.getSecond()),
                        field(text, order.get(1), ends.getFirst(), ends.getSecond()),
                        attributes,
                        Link.Way.of(dir.equals("forward") || dir.equals("back")));
            });
            try {
                importer.importInput(new StringReader(prepared(text.content().substring(0, end), start)));
            } catch (InputException refusal) {
                throw refusal;
            } catch (RuntimeException flaw) {
                // Not only an ImportException: the library passes on half a statement as it gives up.
                Matcher place = Pattern.compile("line (\\d+):").matcher(String.valueOf(flaw.getMessage()));
                throw new InputException(
                        (place.find() ? "Line " + place.group(1) + ": " : "")
                                + "This is not valid DOT. Check its braces, brackets and quotes.",
                        flaw);
            }
            graph.finish();
            return draft;
        }

        private static boolean has(Map<String, Field> attributes, String key, String word) {
            Field value = attributes.get(key);
            return value != null && value.text().contains(word);
        }

        /** Graphviz draws the label, and takes weight and len as hints for the layout. */
        private static void preferLabel(Map<String, Field> attributes) {
            Field label = attributes.get("label");
            if (label != null && label.isNumber()) {
                attributes.keySet().removeAll(Set.of("weight", "len"));
            }
        }

        /** The library takes only line feeds, and only Latin-1 in a name that has no quotes. */
        private static String prepared(String content, int start) {
            String lines = (content.substring(0, start).replaceAll("[^\\r\\n]", "") + content.substring(start))
                    .replaceAll("\\r\\n?", "\n")
                    .replace('\u00A0', ' ')
                    .replace("```", "");
            return NOT_ASCII
                            .matcher(lines)
                            .replaceAll(word -> Matcher.quoteReplacement(
                                    word.group(1) != null
                                                    && word.group().chars().anyMatch(letter -> letter > 0xFF)
                                            ? '"' + word.group() + '"'
                                            : word.group()))
                    + "\n";
        }

        /** The library gives no places, so a message cites the first line that has these names in order. */
        private static Field field(SourceText text, String value, String... names) {
            return new Field(value.strip(), () -> {
                Pattern line = Pattern.compile(Arrays.stream(names)
                        .map(name -> "(?<!\\w)" + Pattern.quote(name) + "(?!\\w)")
                        .collect(joining(".*")));
                return text.lines()
                        .filter(each -> line.matcher(each.head(Line.HEAD)).find())
                        .findFirst()
                        .map(each -> "Line " + each.number())
                        .orElse("At " + Words.quote(String.join(" to ", names)));
            });
        }
    }
}
