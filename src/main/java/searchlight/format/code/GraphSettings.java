package searchlight.format.code;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.graph.AdjacencyMatrix;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.Link;
import searchlight.format.graph.WrittenGraph;
import searchlight.format.reader.Columns;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Vertex;
import searchlight.model.option.Words;

/** Reads one of a program's graphs, with the h table, the positions, the names and the ends that stand beside it. */
final class GraphSettings {
    static final String NAMES = ".*(names|labels|nodes?|vertices|cities|towns)";
    private final Surroundings around;
    private final SourceText source;
    private final GraphDraft draft;
    private final ReadOptions options;
    private final GraphEnds ends;

    GraphSettings(Surroundings around, GraphDraft draft, ReadOptions options) {
        this.around = around;
        this.draft = draft;
        this.options = options;
        source = around.source;
        ends = new GraphEnds(around, draft);
    }

    OpenedFile open(CodeGraph graph) {
        graph.parts.forEach(this::refuseRepeatedKey);

        // Calls in another function, such as the graph's own methods, count only where that is called.
        around.leaveUnused(
                graph.unread.stream()
                        .filter(call -> call.scope().function() == graph.function())
                        .map(EdgeCall::statement)
                        .toList(),
                "This adds edges, but code is read and never run. Write each edge out.");
        GraphCosts costs = new GraphCosts(around, graph);
        boolean seeksCosts = graph.lacksCosts() && !options.columns().has(Use.COST.id());
        if (seeksCosts) {
            costs.takeListed();
        }
        graph.definition.ifPresent(maker ->
                (graph.parts.isEmpty() ? List.of(maker.value) : graph.parts).forEach(part -> around.use(part, maker)));
        StoredWays stored = new StoredWays(around.program, draft);
        graph.way = graph.way.filter(named -> !stored.contradicts(graph, named)).or(this::statedWay);
        takeRecords().ifPresent(records -> addNodes(records, graph));
        graph.finish();
        graph.written.addTo(draft, options.columns());

        around.leaveUnused(
                around.program.named.stream()
                        .filter(this::mayBeEdgeFact)
                        .map(fact -> fact.definition().statement)
                        .toList(),
                "This fact is not read. Write an edge as edge(a, b, 1) and an estimate as h(a, 3).");
        if (graph.edges().stream().anyMatch(edge -> edge.way() == Link.Way.UNSTATED)) {
            stored.settle(graph);
        } else {
            stored.askIfCopiedBothWays(graph);
        }
        List<String> indices = IntStream.range(0, draft.vertexCount())
                .mapToObj(Integer::toString)
                .toList();
        readEndsAndTables(indices.stream().allMatch(draft::has) ? indices : listedNames());
        if (seeksCosts && graph.lacksCosts()) {
            costs.askAboutFormula();
        }
        return draft.open(options);
    }

    /** A list of names that is as long as the matrix names its vertices, unless one is too long for a name. */
    OpenedFile open(AdjacencyMatrix matrix, CodeGrid grid) {
        around.use(grid.whole().value(), grid.whole().definition());
        List<Value> names = around.take(around.called(NAMES)
                        .and(list -> list.value().values().stream()
                                        .filter(name -> name.isString() && name.text.length() <= Vertex.LONGEST_NAME)
                                        .count()
                                == matrix.rows().size()))
                .map(list -> list.value().values())
                .orElse(List.of());
        List<Field> given = names.stream().map(name -> name.field(source)).toList();
        if (grid.isMatlab() && names.isEmpty()) {
            given = IntStream.range(0, matrix.rows().size())
                    .mapToObj(row -> matrix.rows().get(row).get(0).withText(String.valueOf(row + 1)))
                    .toList();
        }
        List<Map<String, Field>> records =
                takeRecords()
                        .map(Value::values)
                        .filter(list -> list.size() == matrix.rows().size())
                        .orElse(List.of())
                        .stream()
                        .map(node -> ValueFields.of(node.keyed(), source))
                        .toList();
        List<Field> vertices = matrix.addTo(
                draft,
                namesIn(records).filter(found -> names.isEmpty()).orElse(given),
                around.program.wayGivenTo(grid).or(this::statedWay).orElse(Link.Way.UNSTATED));
        WrittenGraph described = new WrittenGraph();
        for (int at = 0; at < records.size(); at++) {
            records.get(at).keySet().removeIf(key -> FieldRole.of(key) == FieldRole.NAME);
            described.vertex(vertices.get(at), records.get(at));
        }
        described.addTo(draft, Columns.NONE);
        readEndsAndTables(vertices.stream().map(Field::text).toList());
        return draft.open(options);
    }

    /** Under the first key that tells all the records apart. */
    private static Optional<List<Field>> namesIn(List<Map<String, Field>> records) {
        return Stream.of("id", "name", "label")
                .map(key -> records.stream()
                        .flatMap(node -> Stream.ofNullable(node.get(key)))
                        .toList())
                .filter(names -> !names.isEmpty()
                        && names.stream()
                                        .map(Field::text)
                                        .filter(name -> name.length() <= Vertex.LONGEST_NAME)
                                        .distinct()
                                        .count()
                                == records.size())
                .findFirst();
    }

    /** The program's own list of all the vertices, to which a list of estimates may run parallel. */
    private List<String> listedNames() {
        return around.find(around.called(NAMES)
                        .and(list -> list.value().values().stream()
                                        .filter(ends::isVertex)
                                        .count()
                                == draft.vertexCount()))
                .map(list ->
                        list.value().values().stream().map(name -> name.text).toList())
                .orElse(List.of());
    }

    /** The table that has a record for each vertex, such as <code>{"id": "A", "h": 3}</code>. */
    private Optional<Value> takeRecords() {
        return around.take(around.called(NAMES)
                        .and(table -> !table.value().items.isEmpty()
                                && table.value().items.stream()
                                        .allMatch(item -> item.value().isDictionary())))
                .map(Named::value);
    }

    /** As JSON's {@code "directed": true} or {@code "type": "directed"}. */
    private Optional<Link.Way> statedWay() {
        Predicate<Named> isFlag =
                around.called("(is)?directed").and(flag -> flag.value().text.matches("true|false"));
        Predicate<Named> isType =
                around.called("(graph)?type").and(type -> type.value().text.matches("(un)?directed"));
        return around.take(isFlag.or(isType))
                .map(stated -> Link.Way.of(stated.value().text.matches("true|directed")));
    }

    /** A fact that joins a vertex to another atom may be an edge. One that only gives a vertex a number is not. */
    private boolean mayBeEdgeFact(Named fact) {
        List<Value> atoms = fact.value().values();
        return fact.definition().statement.isFact()
                && atoms.size() > 1
                && atoms.stream()
                        .allMatch(atom -> EdgeCall.vertex(atom, fact.definition().statement)
                                .isPresent())
                && (ends.isVertex(atoms.get(1))
                        || (ends.isVertex(atoms.get(0)) && !atoms.get(1).isNumber()));
    }

    private void refuseRepeatedKey(Value part) {
        Set<String> keys = new HashSet<>();
        for (Value.Item item : part.unwrapped().items) {
            if (item.key() != null && item.key().isWord() && !keys.add(item.key().text)) {
                throw source.error(item.key().start, Words.quote(item.key().text) + " is a key twice.");
            }
        }
    }

    /** Adds a vertex for each record. In D3's files the records have no id, and an edge's {@code "source": 0} means the first record. */
    private void addNodes(Value table, CodeGraph graph) {
        table.keyed()
                .forEach((name, node) ->
                        graph.written.vertex(node.field(source).withText(name), ValueFields.of(node.keyed(), source)));
        List<Value> records = table.values();
        boolean numbered =
                graph.written.ends().stream().allMatch(pair -> pair.get(0).isNumber());
        for (int index = 0; index < records.size(); index++) {
            Map<String, Field> attributes = ValueFields.of(records.get(index).keyed(), source);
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

    private void readEndsAndTables(List<String> byIndex) {
        new VertexTables(around, draft, byIndex, options.columns()).read(ends.read(options.ends()));
    }
}
