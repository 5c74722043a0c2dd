package searchlight.format.code;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.Iterator;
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
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;
import searchlight.model.option.Words;

/** The h table, the positions, the names and the ends that source code gives beside one of its graphs. */
final class GraphSettings {
    private static final Pattern NAMES = Pattern.compile("(?i).*(names|labels|nodes|vertices|cities|towns)");
    private static final int LONGEST_METHOD = 2000;

    /** Where a method stores an edge, as in {@code graph[u].append(v)}, {@code graph[u][v] = w} and {@code adj.get(u).add(v)}. */
    private static final Pattern STORE = Pattern.compile(
            "(?:\\[(\\w+)]|(?:get|setdefault)\\((\\w+)[^)]*\\))(?:\\.(?:append|add|push\\w*|put)\\(|\\[\\w+]\\h*=[^=])");

    private static final Pattern NEXT_METHOD = Pattern.compile("\\b(def|void|function|public)\\b");

    private final Surroundings around;
    private final SourceText text;
    private final GraphDraft draft;
    private final ReadOptions options;

    GraphSettings(Surroundings around, GraphDraft draft, ReadOptions options) {
        this.around = around;
        this.draft = draft;
        this.options = options;
        text = around.values.text;
    }

    OpenedFile open(CodeGraph graph) {
        graph.parts.forEach(this::refuseRepeatedKey);
        graph.sources.forEach(around::account);
        // Calls in another function, such as a loader or the graph's own methods, are the program's own work.
        around.leaveUnused(
                graph.unread.stream()
                        .filter(call ->
                                call.function() == graph.firstStatement().function())
                        .toList(),
                "This adds edges, but code is read and never run. Write each edge out.");
        if (graph.arcs.stream().allMatch(arc -> arc.attributes().isEmpty())
                && !options.columns().has(Use.COST.id())) {
            takeListedCosts(graph);
        }
        if (graph.way.isEmpty()) {
            graph.way = around.take(around.called("(is)?directed")
                            .and(value -> value.literal().text().matches("true|false")))
                    .map(directed -> Link.Way.of(directed.literal().text().equals("true")));
        }
        around.take(value -> NAMES.matcher(value.name()).matches()
                        && !value.literal().values().isEmpty()
                        && value.literal().values().stream().allMatch(Literal::isDictionary))
                .ifPresent(records -> addNodes(records.literal().values(), graph));
        AttributedGraph attributed = new AttributedGraph(draft);
        graph.addTo(attributed, text, options.columns());
        attributed.finish();
        leaveOtherFacts();
        around.find(around.called("(blocked|forbidden|avoid|obstacle|wall|removed).*")
                        .and(around::isInScope)
                        .and(value -> value.literal().all().anyMatch(name -> name.isWord() && draft.has(name.text()))))
                .ifPresent(blocked -> around.leaveUnused(
                        List.of(blocked.definition().statement),
                        Words.quote(blocked.name()) + " is not read. Take those edges out of the graph."));
        if (graph.arcs.stream().anyMatch(arc -> arc.way() == Link.Way.UNSTATED)) {
            boolean shown = suggestWays(graph.name) || graph.way.isPresent() || options.edges() != null;
            // A class of the program's own that is defined elsewhere is as often directed as not.
            if (!shown
                    && !graph.calls.isEmpty()
                    && graph.sources.stream().anyMatch(source -> source.value.isCall())
                    && !graph.isPaired()) {
                draft.askDirection(text.position(graph.calls.get(0).start())
                        + ": The file does not show whether these edges are one-way.");
            }
        }
        List<String> indices = IntStream.range(0, draft.vertexCount())
                .mapToObj(Integer::toString)
                .toList();
        return finish(indices.stream().allMatch(draft::has) ? indices : List.of());
    }

    /** Edges with no costs may have them in a list of their own, in the same order, or in a table by their ends. */
    private void takeListedCosts(CodeGraph graph) {
        Predicate<CodeValues.Value> saysCost =
                value -> FieldRole.of(value.name()).isCost();
        Predicate<CodeValues.Value> fitsEdges = value -> graph.nodes.isEmpty()
                && value.literal().unwrapped().values().stream()
                                .filter(Literal::isNumber)
                                .count()
                        == graph.arcs.size();
        Optional<CodeValues.Value> found =
                around.take(saysCost.or(fitsEdges.and(value -> FieldRole.of(value.name()) == FieldRole.OTHER
                                && !value.name().isEmpty()
                                && graph.arcs.get(0).from().isString()))
                        .and(around::isInScope)
                        .and(value -> value.literal().isPlain()
                                && !value.literal().unwrapped().isCall()
                                && value.literal().unwrapped().items().size() > 1));
        for (CodeValues.Value list : found.stream().toList()) {
            if (saysCost.and(fitsEdges).test(list)) {
                Iterator<Literal> cost = list.literal().unwrapped().values().iterator();
                graph.arcs.replaceAll(
                        arc -> new CodeGraph.Arc(arc.from(), arc.to(), Map.of("cost", cost.next()), arc.way()));
            }
            GraphShapes.of("edges", list.literal()).ifPresent(graph::takeCostsFrom);
            if (graph.arcs.get(0).attributes().isEmpty()) {
                around.leaveUnused(
                        List.of(list.definition().statement),
                        Words.quote(list.name())
                                + " may hold the edges' costs. Write each cost in its edge, as in ('A', 'B', 3).");
            }
        }
    }

    /** A fact that joins a vertex to another atom may be an edge. One that only gives a vertex a number is not. */
    private void leaveOtherFacts() {
        List<Statement> facts = around.values.program.calls.stream()
                .filter(fact ->
                        fact.isFact() && !EdgeCalls.reads(fact.terms().get(0).text()))
                .filter(fact -> {
                    List<Literal> atoms = fact.terms().get(0).values();
                    return atoms.size() > 1
                            && atoms.stream()
                                    .allMatch(atom ->
                                            atom.isString() || atom.text().matches("[\\p{Ll}\\d].*"))
                            && (draft.has(atoms.get(1).text())
                                    || (draft.has(atoms.get(0).text())
                                            && !atoms.get(1).isNumber()));
                })
                .toList();
        around.leaveUnused(facts, "This fact is not read. Write an edge as edge(a, b, 1) and an estimate as h(a, 3).");
    }

    /** A list of names that is as long as the matrix names its vertices. */
    OpenedFile open(AdjacencyMatrix matrix, GridLiteral written) {
        around.account(written.value().definition());
        int size = matrix.rows().size();
        Optional<List<Field>> names = around.take(
                        value -> NAMES.matcher(value.name()).matches()
                                && value.literal().values().stream()
                                                .filter(Literal::isString)
                                                .count()
                                        == size)
                .map(list -> list.literal().values().stream()
                        .map(each -> each.field(text))
                        .toList());
        names.ifPresentOrElse(given -> matrix.addTo(draft, given), () -> matrix.addTo(draft));
        if (written.isMatlab() && names.isEmpty()) {
            draft.doubt("The vertices are numbered from 0, where MATLAB counts from 1.");
            return draft.open(options);
        }
        return finish(IntStream.range(0, size)
                .mapToObj(index -> names.map(given -> given.get(index).text()).orElse(Integer.toString(index)))
                .toList());
    }

    private void refuseRepeatedKey(Literal part) {
        Set<String> keys = new HashSet<>();
        part.unwrapped().forEachEntry((key, value) -> {
            if (key.isWord() && !keys.add(key.text())) {
                throw text.error(key.start(), Words.quote(key.text()) + " is a key twice.");
            }
        });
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

    /** A method of the program's own, or a loop over the list, that stores each edge only once makes it one-way. Returns whether the code shows a direction. */
    private boolean suggestWays(String list) {
        List<Link.Way> ways = around.values.unfilled.stream()
                .flatMap(graph -> graph.way.stream())
                .distinct()
                .toList();
        if (ways.size() == 1) {
            draft.suggest(EdgeWays.of(ways.get(0) == Link.Way.ONE_WAY), "the code makes such a graph");
        }
        Matcher storing = Pattern.compile(
                        "(?i)(?:def|void|function)\\h+add_?edge\\h*\\(|\\bin " + Pattern.quote(list) + ":")
                .matcher(text.content());
        while (storing.find()) {
            String rest = text.content()
                    .substring(storing.end(), Math.min(text.content().length(), storing.end() + LONGEST_METHOD));
            long stores = STORE.matcher(NEXT_METHOD.split(rest, 2)[0])
                    .results()
                    .map(store -> store.group(1) != null ? store.group(1) : store.group(2))
                    .distinct()
                    .count();
            if (stores > 0) {
                draft.suggest(EdgeWays.of(stores == 1), "the code stores each " + (stores == 1 ? "once" : "twice"));
                return true;
            }
        }
        return ways.size() == 1;
    }

    /** {@code byIndex} are the vertices that the items of a plain list belong to. */
    private OpenedFile finish(List<String> byIndex) {
        Predicate<CodeValues.Value> isH = value ->
                FieldRole.of(value.name()) == FieldRole.H || value.name().matches("(?i).*heur.*");
        Optional<CodeValues.Value> estimates = around.take(
                isH.and(value -> isTable(value, entry -> toGoal(entry).isWord(), byIndex)));
        estimates.ifPresent(table -> forEachRow(
                table, byIndex, (vertex, h) -> draft.estimate(vertex, toGoal(h).field(text))));
        if (estimates.isEmpty()) {
            around.find(value -> isTable(value, Literal::isNumber, byIndex)
                            && !value.name().isEmpty()
                            && (value.name().matches("(?i)h.*")
                                    || value.literal().unwrapped().keyed().keySet().stream()
                                                    .filter(draft::has)
                                                    .count()
                                            > 1))
                    .ifPresent(table -> draft.doubt(
                            Words.quote(table.name()) + " is left out. If it holds the estimates, name it h."));
        }
        around.find(value -> value.name().matches("(?i).*(pos|coord|location).*")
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
        ends(Surroundings.STARTS, options.ends().starts()).stream().limit(1).forEach(draft::start);
        ends(Surroundings.GOALS, options.ends().goals()).forEach(draft::goal);
        return draft.open(options);
    }

    /** An estimate may name its goal, as in {@code {'A': {'G': 7}}}. */
    private static Literal toGoal(Literal entry) {
        return entry.isDictionary() && entry.items().size() == 1
                ? entry.items().get(0).value()
                : entry;
    }

    private boolean isTable(CodeValues.Value value, Predicate<Literal> isEntry, List<String> byIndex) {
        Literal table = value.literal().unwrapped();
        return !table.items().isEmpty()
                && table.items().stream().map(Literal.Item::value).allMatch(isEntry)
                && (table.isDictionary()
                        ? table.keyed().keySet().stream().anyMatch(draft::has)
                        : table.items().size() == byIndex.size());
    }

    private void forEachRow(CodeValues.Value value, List<String> byIndex, BiConsumer<Field, Literal> action) {
        Literal table = value.literal().unwrapped();
        table.forEachEntry((key, entry) -> action.accept(key.field(text), entry));
        List<Literal> entries = table.values();
        for (int index = 0; index < entries.size(); index++) {
            action.accept(entries.get(index).field(text).withText(byIndex.get(index)), entries.get(index));
        }
    }

    private List<Field> ends(String names, List<String> typed) {
        Function<CodeValues.Value, List<Literal>> items =
                value -> value.literal().isGroup() && !value.literal().isCall()
                        ? value.literal().values()
                        : List.of(value.literal());
        Predicate<CodeValues.Value> wanted = around.called(names + Surroundings.OF_PLACE)
                .and(value -> !items.apply(value).isEmpty()
                        && items.apply(value).stream()
                                .allMatch(end -> (end.isString() || end.isNumber()) && draft.has(end.text())));
        return (typed.isEmpty() ? around.takeOnly(wanted) : around.find(wanted))
                .map(items).orElse(List.of()).stream()
                        .map(end -> end.field(text))
                        .toList();
    }
}
