package searchlight.format.code;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.graph.AdjacencyMatrix;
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

/** Reads one of a program's graphs, with the h table, the positions, the names and the ends that stand beside it. */
final class GraphSettings {
    private static final String NAMES = ".*(names|labels|nodes?|vertices|cities|towns)";
    private static final int LONGEST_METHOD = 2000;

    /** Where a method stores an edge, as in {@code graph[u].append(v)}, {@code graph[u][v] = w} and {@code adj.get(u).add(v)}. */
    private static final Pattern STORE = Pattern.compile(
            "(?:\\[(\\w+)]|(?:get|setdefault)\\((\\w+)[^)]*\\))(?:\\.(?:[aA]ppend|[aA]dd|push\\w*|emplace\\w*|put)\\(|(?:\\[\\w+]|\\.\\w+)\\h*=[^=])|\\[(\\w+), ?\\w+]\\h*=[^=]");

    private final Surroundings around;
    private final SourceText source;
    private final GraphDraft draft;
    private final ReadOptions options;

    GraphSettings(Surroundings around, GraphDraft draft, ReadOptions options) {
        this.around = around;
        this.draft = draft;
        this.options = options;
        source = around.source;
    }

    OpenedFile open(CodeGraph graph) {
        graph.parts.forEach(this::refuseRepeatedKey);

        // Calls in another function, such as the graph's own methods, count only where that is called.
        around.leaveUnused(
                graph.unread.stream()
                        .filter(call -> call.scope().function() == graph.function())
                        .map(EdgeCalls.Call::statement)
                        .toList(),
                "This adds edges, but code is read and never run. Write each edge out.");
        if (graph.lacksCosts() && !options.columns().has(Use.COST.id())) {
            takeListedCosts(graph);
        }
        graph.definition.ifPresent(maker ->
                Stream.concat(graph.parts.stream(), Stream.of(maker.value)).forEach(part -> around.use(part, maker)));
        graph.way = graph.way.or(() -> around.take(around.called("(is)?directed")
                        .and(flag -> flag.value().text.matches("true|false")))
                .map(flag -> Link.Way.of(flag.value().text.equals("true"))));
        around.take(around.called(NAMES)
                        .and(table -> !table.value().items.isEmpty()
                                && table.value().items.stream()
                                        .allMatch(item -> item.value().isDictionary())))
                .ifPresent(records -> addNodes(records.value(), graph));
        graph.finish();
        graph.written.addTo(draft, options.columns());
        around.askAboutUnused(
                around.called("(blocked|forbidden|avoid|obstacle|wall|removed).*")
                        .and(each -> each.value().all().anyMatch(this::isVertex)),
                "Take those edges out of the graph.");
        around.leaveUnused(
                around.program.named.stream()
                        .filter(this::mayBeEdgeFact)
                        .map(fact -> fact.definition().statement)
                        .toList(),
                "This fact is not read. Write an edge as edge(a, b, 1) and an estimate as h(a, 3).");
        boolean unstated = graph.edges().stream().anyMatch(edge -> edge.way() == Link.Way.UNSTATED);
        // A class of the program's own that is defined elsewhere is as often directed as not.
        if (unstated
                && !suggestWays(graph.name)
                && options.edges() == null
                && !graph.calls.isEmpty()
                && (graph.calls.get(0).from().isPresent()
                        || graph.definition
                                .filter(maker -> maker.value.isCall())
                                .isPresent())
                && !graph.isPaired()) {
            draft.askDirection(source.position(graph.calls.get(0).statement().start())
                    + ": The file does not show whether these edges are one-way.");
        }
        List<String> indices = IntStream.range(0, draft.vertexCount())
                .mapToObj(Integer::toString)
                .toList();
        return finish(indices.stream().allMatch(draft::has) ? indices : List.of());
    }

    /** A list of names that is as long as the matrix names its vertices. */
    OpenedFile open(AdjacencyMatrix matrix, CodeGrid grid) {
        around.use(grid.whole().value(), grid.whole().definition());
        List<Value> names = around.take(around.called(NAMES)
                        .and(list -> list.value().values().stream()
                                        .filter(Value::isString)
                                        .count()
                                == matrix.rows().size()))
                .map(list -> list.value().values())
                .orElse(List.of());
        List<Field> vertices = matrix.addTo(
                draft, names.stream().map(name -> name.field(source)).toList());
        if (grid.isMatlab() && names.isEmpty()) {
            draft.doubt("The vertices are numbered from 0, where MATLAB counts from 1.");
            return draft.open(options);
        }
        return finish(vertices.stream().map(Field::text).toList());
    }

    private boolean isVertex(Value value) {
        return value.isWord() && draft.has(value.text);
    }

    /** Edges with no costs may have them in a list of their own, in the same order, or in a table by their ends. */
    private void takeListedCosts(CodeGraph graph) {
        Predicate<Named> isList = each -> each.value().isPlain()
                && !each.value().unwrapped().isCall()
                && each.value().unwrapped().items.size() > 1;
        Predicate<Named> saysCost = isList.and(each -> FieldRole.of(each.name()).isCost());
        Predicate<Named> fitsEdges = isList.and(each -> graph.written.vertexCount() == 0
                && each.value().unwrapped().values().stream()
                                .filter(Value::isNumber)
                                .count()
                        == graph.edges().size());
        around.take(saysCost.and(fitsEdges).and(around::isInScope))
                .ifPresent(costs -> graph.setCosts(costs.value().unwrapped().values().stream()
                        .map(cost -> cost.field(source))
                        .toList()));
        around.find(saysCost.and(around::isInScope))
                .flatMap(table -> GraphShapes.of("edges", table.value(), source))
                .ifPresent(graph::takeCostsFrom);

        Predicate<Named> isStrange = each -> FieldRole.of(each.name()) == FieldRole.OTHER
                && !each.name().isEmpty()
                && !graph.written.ends().get(0).get(0).isNumber();
        around.askAboutUnused(
                saysCost.or(fitsEdges.and(isStrange)).and(unused -> graph.lacksCosts()),
                "If it holds the edges' costs, write each in its edge, as in ('A', 'B', 3).");
    }

    /** A fact that joins a vertex to another atom may be an edge. One that only gives a vertex a number is not. */
    private boolean mayBeEdgeFact(Named fact) {
        List<Value> atoms = fact.value().values();
        return fact.definition().statement.isFact()
                && atoms.size() > 1
                && atoms.stream()
                        .allMatch(atom -> EdgeCalls.vertex(atom, fact.definition().statement)
                                .isPresent())
                && (isVertex(atoms.get(1))
                        || (isVertex(atoms.get(0)) && !atoms.get(1).isNumber()));
    }

    private void refuseRepeatedKey(Value part) {
        Set<String> keys = new HashSet<>();
        for (Value.Item item : part.unwrapped().items) {
            if (item.key() != null && item.key().isWord() && !keys.add(item.key().text)) {
                throw source.error(item.key().start, Words.quote(item.key().text) + " is a key twice.");
            }
        }
    }

    /** Where the records have no id and the edges go by numbers, as in D3, those count the records. */
    private void addNodes(Value table, CodeGraph graph) {
        table.keyed()
                .forEach((name, node) -> graph.written.vertex(
                        node.field(source).withText(name), GraphShapes.fields(node.keyed(), source)));
        List<Value> records = table.values();
        boolean numbered =
                graph.written.ends().stream().allMatch(ends -> ends.get(0).isNumber());
        for (int index = 0; index < records.size(); index++) {
            Map<String, Field> attributes =
                    GraphShapes.fields(records.get(index).keyed(), source);
            String number = "" + index;
            Stream.of("id", "name", "label")
                    .filter(attributes::containsKey)
                    .findFirst()
                    .ifPresent(key -> {
                        Field id = requireNonNull(attributes.get(key));
                        graph.written.vertex(
                                numbered && !key.equals("id") && !id.isNumber()
                                        ? id.withText(number)
                                        : attributes.remove(key),
                                attributes);
                    });
        }
    }

    /** A method of the program's own, or a loop over the list, that stores each edge only once makes it one-way. Returns whether the code shows a direction. */
    private boolean suggestWays(String list) {
        Set<Link.Way> ways = around.program.emptyGraphWays;
        if (ways.size() == 1) {
            draft.suggest(EdgeWays.of(ways.contains(Link.Way.ONE_WAY)), "the code makes such a graph");
        }
        Matcher storing = Pattern.compile(
                        "(?i)(?:def|void|function|^)\\h+add_?edge\\h*\\([^\\d'\"]|\\bin " + Pattern.quote(list) + ":",
                        Pattern.MULTILINE)
                .matcher(source.content());
        while (storing.find()) {
            String rest = source.content()
                    .substring(storing.end(), Math.min(source.content().length(), storing.end() + LONGEST_METHOD));
            long stores = STORE.matcher(rest.split("\\b(def|void|function|public)\\b|\\R\\h{0,4}}", 2)[0])
                    .results()
                    .map(store -> store.group(1) + store.group(2) + store.group(3))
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
        Function<Named, List<Map.Entry<Field, Value>>> rows =
                table -> rows(table.value().unwrapped(), byIndex);
        Function<Predicate<Value>, Predicate<Named>> isTableOf = isEntry -> table -> rows.apply(table).stream()
                        .anyMatch(row -> draft.has(row.getKey().text()))
                && rows.apply(table).stream().map(Map.Entry::getValue).allMatch(isEntry);
        Predicate<Named> isH =
                each -> FieldRole.of(each.name()) == FieldRole.H || each.name().matches("(?i).*heur.*|h_?(sld|dist).*");
        around.take(isH.and(isTableOf.apply(entry -> toGoal(entry).isWord())))
                .ifPresentOrElse(
                        table -> rows.apply(table)
                                .forEach(row -> draft.estimate(
                                        row.getKey(), toGoal(row.getValue()).field(source))),
                        () -> around.find(isTableOf
                                        .apply(Value::isNumber)
                                        .and(each -> each.name().matches("(?i)h.*")
                                                || (!each.name().isEmpty()
                                                        && each.value().keyed().size() > 1)))
                                .ifPresent(table -> draft.doubt(Words.quote(table.name())
                                        + " is left out. If it holds the estimates, name it h.")));
        around
                .find(around.called(".*(pos|coord|location).*")
                        .and(isTableOf.apply(pair -> pair.items.size() == 2
                                && pair.values().stream()
                                                .filter(Value::isNumber)
                                                .count()
                                        == 2)))
                .map(rows)
                .orElse(List.of())
                .stream()
                .filter(row -> draft.has(row.getKey().text()))
                .forEach(row -> draft.position(
                        row.getKey(),
                        row.getValue().values().get(0).field(source),
                        row.getValue().values().get(1).field(source)));
        ends(Surroundings.STARTS, options.ends().starts()).stream().limit(1).forEach(draft::start);
        ends(Surroundings.GOALS, options.ends().goals()).forEach(draft::goal);
        return draft.open(options);
    }

    /** Each item of a dictionary, or of a list with one for each vertex, with its vertex. */
    private List<Map.Entry<Field, Value>> rows(Value table, List<String> byIndex) {
        int count = table.isDictionary() || (table.items.size() == byIndex.size() && !table.isCall())
                ? table.items.size()
                : 0;
        return IntStream.range(0, count)
                .mapToObj(index -> {
                    Value.Item item = table.items.get(index);
                    return Map.entry(
                            item.key() == null
                                    ? item.value().field(source).withText(byIndex.get(index))
                                    : item.key().field(source),
                            item.value());
                })
                .toList();
    }

    /** An estimate may name its goal, as in {@code {'A': {'G': 7}}}. */
    private static Value toGoal(Value entry) {
        return entry.isDictionary() && entry.items.size() == 1
                ? entry.items.get(0).value()
                : entry;
    }

    private List<Field> ends(String names, List<String> typed) {
        Function<Named, List<Value>> items = end -> end.value().isGroup()
                        && (!end.value().isCall() || end.definition().statement.isFact())
                ? end.value().values()
                : List.of(end.value());
        Predicate<Named> namesVertices = end -> !items.apply(end).isEmpty()
                && items.apply(end).stream()
                        .allMatch(item -> isVertex(item)
                                && (item.isPlain() || end.definition().statement.isFact()));
        return around.takeEnd(around.called(names).and(namesVertices), typed).map(items).orElse(List.of()).stream()
                .map(end -> end.field(source))
                .toList();
    }
}
