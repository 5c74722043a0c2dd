package searchlight.format.graph.exchange;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.NamedPart;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;

/** Reads Graphviz's DOT. An edge's cost is its cost, label or weight, and it leads the way that its arrows are drawn. */
public final class DotReader implements MapReader {
    private static final String GRAPH_NAME =
            "(?:" + DotTokens.QUOTED + "|<[^{}]*>|(?:(?!/[/*])[^\\s{=])++)" + DotTokens.GAP;

    /** Such as {@code strict digraph roads}, up to the brace. A title and comments may come first. */
    private static final Pattern OPENING = Pattern.compile("(?is)(?:\\s*+[^\\r\\n{}=\"<]++\\R){0,2}?" + DotTokens.GAP
            + "((?:strict\\b%1$s)?(?:di)?graph\\b%1$s(?:%2$s(?:\\+%1$s%2$s)*+)?\\{)"
                    .formatted(DotTokens.GAP, GRAPH_NAME));

    /** Graphviz's own attributes that say only how a thing is drawn. Any other may hold a cost or an h. */
    private static final Pattern DRAWING =
            Pattern.compile("(?i)\\w*(color|colorscheme|url|href|target|tooltip|clip|port)"
                    + "|arrow\\w+|font\\w+|label\\w+|same\\w+|image\\w*|shape\\w*|\\w*lp|_\\w+_|l(head|tail)|area|class|comment"
                    + "|constraint|decorate|dir|distortion|fixedsize|gradientangle|group|height|id|key|layer|margin|minlen"
                    + "|nojustify|ordering|orientation|penwidth|peripheries|pin|rects|regular|root|samplepoints|showboxes|sides"
                    + "|skew|sortv|style|vertices|width|z");

    private static final List<String> LABELS = List.of("label", "xlabel", "headlabel", "taillabel");
    private static final int MOST_GRAPHS = 100;
    private static final String WEIGHT = "weight";

    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        SourceText text = options.kept(source.text());
        Optional<Integer> next = graphStart(text, 0);
        if (next.isEmpty()) {
            return Optional.empty();
        }
        ImportLimits.checkLength(text);
        List<NamedPart> graphs = new ArrayList<>();
        int end = 0;
        for (; next.isPresent(); next = graphStart(text, end)) {
            if (graphs.size() == MOST_GRAPHS) {
                throw text.error(next.get(), "A DOT file has at most " + MOST_GRAPHS + " graphs.");
            }
            DotTokens tokens = new DotTokens(text, next.get());
            DotGraph graph = new DotGraph(tokens);
            graphs.add(new NamedPart(graph.name(), "graph", () -> open(graph, options)));
            end = tokens.position() + 1;
        }
        OpenedFile opened = NamedPart.choose(graphs, options);
        return Optional.of(strayEdges(text, end).map(opened::withQuestion).orElse(opened));
    }

    private static Optional<Integer> graphStart(SourceText text, int from) {
        Matcher opening = OPENING.matcher(text.content())
                .region(from, Math.min(text.content().length(), from + ImportLimits.OPENING));
        return opening.lookingAt() ? Optional.of(opening.start(1)) : Optional.empty();
    }

    /** Edges after the last closing brace, where a brace too many has ended the graph early. */
    private static Optional<FileQuestion> strayEdges(SourceText text, int end) {
        String rest = text.content().substring(end).replaceAll("(?s)(//|#)[^\\r\\n]*+|/\\*.*?(\\*/|\\z)", "");
        if (!rest.contains("->") && !rest.contains("--")) {
            return Optional.empty();
        }
        LineSet after = LineSet.of(
                text.filledLines().filter(line -> line.start() >= end).mapToInt(Line::number));
        return Optional.of(new FileQuestion(
                text.position(end - 1) + ": The graph ends at this brace, but edges follow it.",
                after.isEmpty() ? List.of() : List.of(Choice.skipping(after))));
    }

    private static OpenedFile open(DotGraph dot, ReadOptions options) {
        ExchangedGraph graph = new ExchangedGraph(options);
        dot.nodes().forEach(node -> graph.vertex(oneLine(node.name()), meaningful(node.attributes(), node.name())));
        // An invisible edge is there only to steer the layout.
        List<DotGraph.Edge> edges = dot.edges().stream()
                .filter(edge -> !edge.value("style").contains("invis"))
                .toList();
        List<Map<String, Field>> attributes =
                edges.stream().map(DotReader::costCandidates).toList();
        boolean chosen = options.columns().has(Use.COST.id());
        if (!chosen && attributes.stream().anyMatch(DotReader::hasNumericLabel)) {
            // Graphviz draws the label, and takes these as hints for the layout.
            attributes.forEach(each -> each.keySet().removeAll(Set.of(WEIGHT, "len")));
        }
        Optional<FileQuestion> question = defaultWeights(edges, attributes).filter(unused -> !chosen);
        for (int index = 0; index < edges.size(); index++) {
            DotGraph.Edge edge = edges.get(index);
            String said = edge.value("dir");
            String dir = said.matches("forward|back|both|none") ? said : dot.isDirected() ? "forward" : "none";
            graph.drawnEdge(
                    oneLine(edge.tail()),
                    oneLine(edge.head()),
                    attributes.get(index),
                    dir.matches("back|both") && !edge.value("arrowtail").equals("none"),
                    dir.matches("forward|both") && !edge.value("arrowhead").equals("none"));
        }
        OpenedFile opened = graph.open();
        return question.map(opened::withQuestion).orElse(opened);
    }

    /** Where only some edges have a weight, the others get Graphviz's 1. Such weights are often meant for the layout. */
    private static Optional<FileQuestion> defaultWeights(
            List<DotGraph.Edge> edges, List<Map<String, Field>> attributes) {
        List<Field> weights = attributes.stream()
                .flatMap(each -> Stream.ofNullable(each.get(WEIGHT)))
                .toList();
        if (weights.isEmpty() || weights.size() == edges.size()) {
            return Optional.empty();
        }
        if (attributes.stream().anyMatch(each -> each.containsKey("cost"))) {
            attributes.forEach(each -> each.remove(WEIGHT));
            return Optional.empty();
        }
        attributes.forEach(
                each -> each.putIfAbsent(WEIGHT, new Field("1", weights.get(0).place())));
        return Optional.of(ExchangedGraph.costQuestion(
                weights.get(0).placed("Only some edges have a weight, which may be a cost or a hint for the layout."),
                "Take the weights as costs, with 1 for the rest",
                WEIGHT));
    }

    private static boolean hasNumericLabel(Map<String, Field> attributes) {
        Field label = attributes.get("label");
        return label != null && label.isNumber();
    }

    /** Of an edge's labels, the first that is a number counts as its label, or else the first. Other numbers stay. */
    private static Map<String, Field> costCandidates(DotGraph.Edge edge) {
        Map<String, Field> attributes = meaningful(edge.attributes(), edge.tail());
        List<Field> labels = LABELS.stream()
                .flatMap(key -> Stream.ofNullable(attributes.get(key)))
                .toList();
        attributes
                .entrySet()
                .removeIf(each ->
                        LABELS.contains(each.getKey()) && !each.getValue().isNumber());
        attributes.remove("pos");
        Stream.concat(labels.stream().filter(Field::isNumber), labels.stream())
                .findFirst()
                .ifPresent(label -> attributes.put("label", label));
        return attributes;
    }

    /** In a label, \n, \l and \r each end a line, and \N is the node's name. */
    private static Map<String, Field> meaningful(Map<String, Field> attributes, Field owner) {
        Map<String, Field> kept = new LinkedHashMap<>();
        attributes.forEach((key, value) -> {
            String text = value.text()
                    .replace("\\N", owner.text())
                    .replaceAll("\\\\[nlr]", "\n")
                    .strip();
            if (!text.isEmpty() && !DRAWING.matcher(key).matches()) {
                kept.put(key, value.withText(text));
            }
        });
        return kept;
    }

    private static Field oneLine(Field name) {
        return name.withText(name.text().replaceAll("(\\\\[nlr]|\\s)++", " ").strip());
    }
}
