package searchlight.format.code;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.format.code.DictionaryLiteral.Neighbour;
import searchlight.format.code.DictionaryLiteral.Word;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.GraphLine;
import searchlight.format.graph.GraphReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;
import searchlight.model.option.Words;

/** A graph written in source code as a dictionary of each vertex's neighbours, with the h values and ends named beside it. */
final class DictionaryGraph {
    private static final Pattern GRAPH_NAME = Pattern.compile("(?i).*graph.*|adj.*");
    private static final Pattern H_NAME = Pattern.compile("(?i)h|h_.*|hval.*|.*(heur|estimate|sld|straight).*");
    private static final Pattern START_NAME =
            Pattern.compile("(?i)(start|init|initial|source)(_?(node|state|vertex|city))?");
    private static final Pattern GOAL_NAME =
            Pattern.compile("(?i)(goal|end|target|destination)(_?(node|state|vertex|city))?");

    private record Statement(GraphLine.Kind kind, List<Word> words) {
        Statement(GraphLine.Kind kind, @Nullable Word... words) {
            this(kind, Stream.of(words).filter(Objects::nonNull).toList());
        }
    }

    private record Arc(Word from, Neighbour to) {
        List<String> key() {
            return List.of(from.text(), to.name().text(), cost());
        }

        List<String> keyBack() {
            return List.of(to.name().text(), from.text(), cost());
        }

        private String cost() {
            return to.cost() == null ? "" : to.cost().text();
        }
    }

    private final SourceText text;
    private final List<Assignment> assignments;
    private final List<DictionaryLiteral> dictionaries;
    private final List<Statement> statements = new ArrayList<>();
    private final GraphDraft draft = new GraphDraft();

    DictionaryGraph(SourceText text, List<Assignment> assignments) {
        this.text = text;
        this.assignments = assignments;
        dictionaries = Stream.concat(Stream.of(new Assignment("", 0, false)), assignments.stream())
                .flatMap(assignment -> DictionaryLiteral.at(text, assignment).stream())
                .toList();
    }

    /** Empty if there is none, or if a grid stands beside it: a maze's program may keep its turns in a dictionary. */
    Optional<OpenedFile> read(List<GridLiteral> grids) {
        List<DictionaryLiteral> graphs =
                dictionaries.stream().filter(DictionaryGraph::isGraph).toList();
        if (graphs.isEmpty()
                || grids.stream().anyMatch(grid -> graphs.stream().noneMatch(graph -> graph.contains(grid.start())))) {
            return Optional.empty();
        }
        DictionaryLiteral graph = graphs.get(0);
        if (graphs.size() > 1) {
            draft.doubts().add("The file holds " + Words.count(graphs.size(), "graph") + ". The first is read.");
        }
        Set<String> vertices =
                Stream.concat(keyNames(graph), neighbourNames(graph)).collect(toSet());
        graph.keys().forEach(key -> statements.add(new Statement(GraphLine.Kind.VERTEX, key.name())));
        addEdges(graph);
        addEstimates(graph, vertices);
        addEnd(GraphLine.Kind.START, START_NAME, vertices);
        addEnd(GraphLine.Kind.GOAL, GOAL_NAME, vertices);
        return Optional.of(GraphReader.opened(draft.build(lines()), draft.doubts()));
    }

    /** In other dictionaries of lists, such as one of maps by their names, no key comes back. */
    private static boolean isGraph(DictionaryLiteral dictionary) {
        Set<String> keys = keyNames(dictionary).collect(toSet());
        boolean named = GRAPH_NAME.matcher(dictionary.name()).matches();
        return dictionary.keys().stream()
                        .allMatch(
                                key -> key.value() == null || key.value().text().matches("None|null"))
                && neighbourNames(dictionary).anyMatch(name -> named || keys.contains(name));
    }

    private static Stream<String> keyNames(DictionaryLiteral dictionary) {
        return dictionary.keys().stream().map(key -> key.name().text());
    }

    private static Stream<String> neighbourNames(DictionaryLiteral dictionary) {
        return dictionary.keys().stream()
                .flatMap(key -> key.neighbours().stream())
                .map(neighbour -> neighbour.name().text());
    }

    /** An edge that both its ends list becomes two-way, where that keeps the order of each end's neighbours. */
    private void addEdges(DictionaryLiteral graph) {
        Map<String, Deque<Arc>> waiting = new LinkedHashMap<>();
        for (DictionaryLiteral.Key key : graph.keys()) {
            Deque<Arc> arcs = new ArrayDeque<>();
            key.neighbours().forEach(neighbour -> arcs.add(new Arc(key.name(), neighbour)));
            if (waiting.put(key.name().text(), arcs) != null) {
                throw text.error(key.name().start(), Words.quote(key.name().text()) + " is a key twice.");
            }
            Graph.checkSize(waiting.size(), 0);
        }
        Set<List<String>> unwritten =
                waiting.values().stream().flatMap(Deque::stream).map(Arc::key).collect(toCollection(HashSet::new));
        Graph.checkSize(0, waiting.values().stream().mapToInt(Deque::size).sum() / 2);
        waiting.values().removeIf(Deque::isEmpty);
        while (!waiting.isEmpty()) {
            Arc arc = waiting.values().stream()
                    .map(Deque::getFirst)
                    .filter(first -> !unwritten.contains(first.keyBack()) || isNextBack(first, waiting))
                    .findFirst()
                    .orElse(waiting.values().iterator().next().getFirst());
            boolean twoWay = isNextBack(arc, waiting) && !arc.key().equals(arc.keyBack());
            for (Word end : twoWay ? List.of(arc.from(), arc.to().name()) : List.of(arc.from())) {
                waiting.computeIfPresent(end.text(), (name, arcs) -> {
                    unwritten.remove(arcs.removeFirst().key());
                    return arcs.isEmpty() ? null : arcs;
                });
            }
            GraphLine.Kind kind = twoWay ? GraphLine.Kind.TWO_WAY : GraphLine.Kind.ONE_WAY;
            statements.add(
                    new Statement(kind, arc.from(), arc.to().name(), arc.to().cost()));
        }
    }

    private static boolean isNextBack(Arc arc, Map<String, Deque<Arc>> waiting) {
        Deque<Arc> back = waiting.get(arc.to().name().text());
        return back != null && back.getFirst().key().equals(arc.keyBack());
    }

    private void addEstimates(DictionaryLiteral graph, Set<String> vertices) {
        List<DictionaryLiteral> tables = dictionaries.stream()
                .filter(table -> !graph.contains(table.start())
                        && table.keys().stream().allMatch(key -> key.value() != null)
                        && keyNames(table).anyMatch(vertices::contains))
                .toList();
        Optional<DictionaryLiteral> estimates = tables.stream()
                .filter(table -> H_NAME.matcher(table.name()).matches())
                .findFirst();
        if (estimates.isPresent()) {
            estimates
                    .get()
                    .keys()
                    .forEach(key -> statements.add(new Statement(GraphLine.Kind.H, key.name(), key.value())));
        } else if (!tables.isEmpty()) {
            draft.doubts()
                    .add(Words.quote(tables.get(0).name()) + " is left out. If it holds the estimates, name it h.");
        }
    }

    private void addEnd(GraphLine.Kind kind, Pattern name, Set<String> vertices) {
        assignments.stream()
                .filter(assignment -> name.matcher(assignment.name()).matches()
                        && dictionaries.stream().noneMatch(each -> each.contains(assignment.offset())))
                .flatMap(assignment ->
                        Word.at(text.content(), new CodeScanner(text.content(), assignment.offset())).stream())
                .filter(word -> vertices.contains(word.text()))
                .findFirst()
                .ifPresent(word -> statements.add(new Statement(kind, word)));
    }

    /** Each word as a part of its line, so that a complaint can point at it. */
    private Stream<GraphLine> lines() {
        Map<Integer, Line> parts = new HashMap<>();
        NavigableMap<Integer, Word> words = new TreeMap<>();
        statements.forEach(statement -> statement.words().forEach(word -> words.put(word.start(), word)));
        text.allLines()
                .forEach(line -> words.subMap(line.start(), line.end() + 1)
                        .forEach((start, word) ->
                                parts.put(start, line.part(start - line.start(), word.end() - line.start()))));
        return statements.stream()
                .map(statement -> new GraphLine(
                        statement.kind(),
                        statement.words().stream()
                                .map(word -> Objects.requireNonNull(parts.get(word.start())))
                                .toList()));
    }
}
