package searchlight.format.code;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.graph.AdjacencyMatrix;
import searchlight.format.graph.AttributedGraph;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.Link;
import searchlight.format.reader.EdgeWays;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;
import searchlight.model.option.Words;

/** The h table, the positions, the names and the ends that source code gives beside one of its graphs. */
final class GraphSettings {
    private static final Pattern START_NAME =
            Pattern.compile("(?i)(start|init|initial|source|src|origin)(_?(node|state|vertex|city))?");
    private static final Pattern GOAL_NAME =
            Pattern.compile("(?i)(goal|end|target|destination|dest)(_?(node|state|vertex|city))?s?");
    private static final Pattern NAMES = Pattern.compile("(?i).*(names|labels|nodes|vertices|cities|towns)");
    private static final int LONGEST_METHOD = 2000;

    /** Where a method stores an edge, as in {@code graph[u].append(v)}, {@code graph[u][v] = w} and {@code adj.get(u).add(v)}. */
    private static final Pattern STORE = Pattern.compile(
            "(?:\\[(\\w+)]|(?:get|setdefault)\\((\\w+)[^)]*\\))(?:\\.(?:append|add|push\\w*|put)\\(|\\[\\w+]\\h*=[^=])");

    private static final Pattern EDGE_METHOD = Pattern.compile("(?i)(?:def|void|function)\\h+add_?edge\\h*\\(");
    private static final Pattern NEXT_METHOD = Pattern.compile("\\b(def|void|function|public)\\b");

    private static final String CHANGE =
            "(?m)^\\h*+(del NAME\\[|\\w+\\.add_(path|cycle|star)\\(NAME\\b|NAME(\\[[^]\\n]++]|\\([^)\\n]++\\)){1,3}+\\h*+[-+*/]?=(?!=)"
                    + "|NAME(\\[[^]\\n]++]){0,2}+\\.(remove\\w*|update|append|extend|setdefault|pop|add_path)\\()";

    private final SourceText text;
    private final GraphFinder finder;
    private final String name;
    private final int start;
    private final List<Integer> allStarts;
    private final GraphDraft draft = new GraphDraft();

    /** {@code allStarts} are where each of the file's graphs begins. */
    GraphSettings(SourceText text, GraphFinder finder, String name, int start, List<Integer> allStarts) {
        this.text = text;
        this.finder = finder;
        this.name = name;
        this.start = start;
        this.allStarts = allStarts;
    }

    OpenedFile open(CodeGraph graph, ReadOptions options) {
        graph.parts.forEach(this::refuseRepeatedKey);
        graph.doubts.forEach(doubt -> draft.doubt(doubt.get()));
        doubtLaterChanges(graph.parts);
        if (graph.arcs.stream().allMatch(arc -> arc.attributes().isEmpty())) {
            pick(value -> FieldRole.of(value.name()).isCost()
                            && value.literal().unwrapped().items().size() > 1
                            && value.literal().text().isEmpty())
                    .ifPresent(costs -> draft.doubt(Words.quote(costs.name())
                            + " is left out, so each edge costs 1. Write each cost in its edge, as in ('A', 'B', 3)."));
        }
        AttributedGraph attributed = new AttributedGraph(draft);
        if (graph.way.isEmpty()) {
            graph.way = pick(value -> value.name().matches("(?i)(is_?)?directed")
                            && value.literal().text().matches("true|false"))
                    .map(directed -> Link.Way.of(directed.literal().text().equals("true")));
        }
        pick(value -> NAMES.matcher(value.name()).matches()
                        && !value.literal().values().isEmpty()
                        && value.literal().values().stream().allMatch(Literal::isDictionary))
                .ifPresent(records -> addNodes(records.literal().values(), graph));
        graph.addTo(attributed, text);
        attributed.finish();
        doubtUnreadFacts();
        if (graph.arcs.stream().anyMatch(arc -> arc.way() == Link.Way.UNSTATED)) {
            suggestWays();
        }
        List<String> indices = IntStream.range(0, draft.vertexCount())
                .mapToObj(Integer::toString)
                .toList();
        return finish(indices.stream().allMatch(draft::has) ? indices : List.of(), options);
    }

    private void doubtUnreadFacts() {
        finder.unreadFacts.stream()
                .filter(fact -> fact.mayBeEdge(draft::has))
                .findFirst()
                .ifPresent(fact ->
                        draft.doubt(text.position(fact.start()) + ": The facts named " + Words.quote(fact.name())
                                + " are left out. Write an edge as edge(a, b, 1) and an estimate as h(a, 3)."));
    }

    /** A list of names that is as long as the matrix names its vertices. */
    OpenedFile open(AdjacencyMatrix matrix, boolean countsFromOne, ReadOptions options) {
        doubtLaterChanges(List.of());
        int size = matrix.rows().size();
        Optional<List<Field>> names = pick(value -> NAMES.matcher(value.name()).matches()
                        && value.literal().values().stream()
                                        .filter(Literal::isString)
                                        .count()
                                == size)
                .map(list -> list.literal().values().stream()
                        .map(each -> each.field(text))
                        .toList());
        names.ifPresentOrElse(given -> matrix.addTo(draft, given), () -> matrix.addTo(draft));
        if (countsFromOne && names.isEmpty()) {
            draft.doubt("The vertices are numbered from 0, where MATLAB counts from 1.");
            return draft.open(options);
        }
        return finish(
                IntStream.range(0, size)
                        .mapToObj(index ->
                                names.map(given -> given.get(index).text()).orElse(Integer.toString(index)))
                        .toList(),
                options);
    }

    private void refuseRepeatedKey(Literal part) {
        Set<String> keys = new HashSet<>();
        part.unwrapped().forEachEntry((key, value) -> {
            if (key.isWord() && !keys.add(key.text())) {
                throw text.error(key.start(), Words.quote(key.text()) + " is a key twice.");
            }
        });
    }

    /** Statements that the finder has not taken in, such as a removal or a loop that adds the ways back. */
    private void doubtLaterChanges(List<Literal> parts) {
        int next = allStarts.stream()
                .filter(other -> other > start)
                .min(Integer::compare)
                .orElse(text.content().length());
        Pattern.compile(CHANGE.replace("NAME", Pattern.quote(name)))
                .matcher(text.content())
                .region(start, next)
                .results()
                .filter(change -> !name.isEmpty()
                        && parts.stream()
                                .noneMatch(part -> part.start() <= change.end() + 1 && change.start() < part.end()))
                .findFirst()
                .ifPresent(change -> draft.doubt(text.position(change.start(1))
                        + ": This changes the graph, but code is read and never run, so it is left out."));
    }

    /** Where the records have no id and the edges go by numbers, as in D3, those count the records. */
    private static void addNodes(List<Literal> records, CodeGraph graph) {
        boolean numbered = graph.arcs.stream().allMatch(arc -> arc.from().isNumber());
        for (int index = 0; index < records.size(); index++) {
            Literal record = records.get(index);
            Map<String, Literal> attributes = record.keyed();
            Literal number = Literal.implied(Literal.Kind.NUMBER, Integer.toString(index), record);
            Stream.of("id", "name", "label")
                    .filter(attributes::containsKey)
                    .findFirst()
                    .map(key -> numbered
                                    && !key.equals("id")
                                    && !Field.isNumber(
                                            requireNonNull(attributes.get(key)).text())
                            ? number
                            : attributes.remove(key))
                    .ifPresent(id -> graph.nodes.add(new CodeGraph.Node(id, attributes)));
        }
    }

    /** A method of the program's own that stores an edge only once makes it one-way. */
    private void suggestWays() {
        finder.wayOfUnfilled()
                .ifPresent(way -> draft.suggest(EdgeWays.of(way == Link.Way.ONE_WAY), "the code makes such a graph"));
        Matcher method = EDGE_METHOD.matcher(text.content());
        if (method.find()) {
            String body = NEXT_METHOD
                    .split(
                            text.content()
                                    .substring(
                                            method.end(),
                                            Math.min(text.content().length(), method.end() + LONGEST_METHOD)),
                            2)[0];
            long stores = STORE.matcher(body)
                    .results()
                    .map(store -> store.group(1) != null ? store.group(1) : store.group(2))
                    .distinct()
                    .count();
            if (stores > 0) {
                draft.suggest(EdgeWays.of(stores == 1), "the code stores each " + (stores == 1 ? "once" : "twice"));
            }
        }
    }

    /** {@code byIndex} are the vertices that the items of a plain list belong to. */
    private OpenedFile finish(List<String> byIndex, ReadOptions options) {
        Predicate<GraphFinder.Value> isH = value ->
                FieldRole.of(value.name()) == FieldRole.H || value.name().matches("(?i).*heur.*");
        Optional<GraphFinder.Value> estimates = pick(isH.and(value -> isTable(value, Literal::isWord, byIndex)));
        estimates.ifPresent(table -> forEachRow(table, byIndex, (vertex, h) -> draft.estimate(vertex, h.field(text))));
        if (estimates.isEmpty()) {
            pick(value -> isTable(value, Literal::isNumber, byIndex)
                            && !value.name().isEmpty()
                            && (value.name().matches("(?i)h.*")
                                    || value.literal().unwrapped().keyed().keySet().stream()
                                                    .filter(draft::has)
                                                    .count()
                                            > 1))
                    .ifPresent(table -> draft.doubt(
                            Words.quote(table.name()) + " is left out. If it holds the estimates, name it h."));
        }
        pick(value -> value.name().matches("(?i).*(pos|coord|location).*")
                        && isTable(
                                value,
                                pair -> pair.values().size() == 2
                                        && pair.values().stream().allMatch(Literal::isNumber),
                                byIndex))
                .ifPresent(table -> forEachRow(table, byIndex, (vertex, pair) -> {
                    if (draft.has(vertex.text())) {
                        draft.position(
                                vertex,
                                pair.values().get(0).field(text),
                                pair.values().get(1).field(text));
                    }
                }));
        ends(START_NAME).stream().limit(1).forEach(draft::start);
        ends(GOAL_NAME).forEach(draft::goal);
        return draft.open(options);
    }

    private boolean isTable(GraphFinder.Value value, Predicate<Literal> isEntry, List<String> byIndex) {
        Literal table = value.literal().unwrapped();
        return !table.items().isEmpty()
                && table.items().stream().map(Literal.Item::value).allMatch(isEntry)
                && (table.isDictionary()
                        ? table.keyed().keySet().stream().anyMatch(draft::has)
                        : table.items().size() == byIndex.size());
    }

    private void forEachRow(GraphFinder.Value value, List<String> byIndex, BiConsumer<Field, Literal> action) {
        Literal table = value.literal().unwrapped();
        table.forEachEntry((key, entry) -> action.accept(key.field(text), entry));
        List<Literal> entries = table.values();
        for (int index = 0; index < entries.size(); index++) {
            action.accept(entries.get(index).field(text).withText(byIndex.get(index)), entries.get(index));
        }
    }

    private List<Field> ends(Pattern names) {
        Function<GraphFinder.Value, List<Literal>> items =
                value -> value.literal().isGroup() && value.literal().text().isEmpty()
                        ? value.literal().values()
                        : List.of(value.literal());
        return pick(value -> names.matcher(value.name().replaceFirst("_?" + Pattern.quote(suffix()) + "$", ""))
                                .matches()
                        && !items.apply(value).isEmpty()
                        && items.apply(value).stream()
                                .allMatch(end -> (end.isString() || end.isNumber()) && draft.has(end.text())))
                .map(items)
                .orElse(List.of())
                .stream()
                .map(end -> end.field(text))
                .toList();
    }

    /** "2" for graph2, and "easy" for easy_graph. */
    private String suffix() {
        return name.replaceAll("(?i)graph|edges|adj|_", "");
    }

    private Optional<GraphFinder.Value> pick(Predicate<GraphFinder.Value> wanted) {
        List<GraphFinder.Value> found = finder.values.stream()
                .filter(wanted)
                .sorted(Comparator.comparingInt(value -> value.literal().start()))
                .toList();
        List<GraphFinder.Value> own = found.stream()
                .filter(value -> allStarts.size() > 1
                        && !suffix().isEmpty()
                        && (value.name().endsWith(suffix()) || value.name().startsWith(suffix() + "_")))
                .toList();
        return CodeSettings.nearest(
                own.isEmpty() ? found : own, value -> value.literal().start(), start, allStarts);
    }
}
