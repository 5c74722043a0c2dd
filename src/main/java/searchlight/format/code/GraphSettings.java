package searchlight.format.code;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.graph.AdjacencyMatrix;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.Link;
import searchlight.format.reader.Columns;
import searchlight.format.reader.FileQuestion.Choice;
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
    /** A distance between two positions, as in {@code abs(x1 - x2)}, that is not given to an estimate. */
    private static final Pattern MEASURES = Pattern.compile(
            "^(?!(\\w+[. ])?[hH]\\w*(=| is|\\()).*(\\b(sqrt|hypot|math\\.dist|norm)\\(|\\babs\\(.*\\babs\\()");

    /** The name of a function that may price an edge, or none, as at the top of a program. */
    private static final String MAY_PRICE = "(?i)|.*(cost|weight|dist|euclid|heur|edge|neighbo).*";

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
                        .map(EdgeCall::statement)
                        .toList(),
                "This adds edges, but code is read and never run. Write each edge out.");
        boolean seeksCosts = graph.lacksCosts() && !options.columns().has(Use.COST.id());
        if (seeksCosts) {
            takeListedCosts(graph);
        }
        graph.definition.ifPresent(maker ->
                Stream.concat(graph.parts.stream(), Stream.of(maker.value)).forEach(part -> around.use(part, maker)));
        graph.way = graph.way.or(this::statedWay);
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
        if (graph.edges().stream().anyMatch(edge -> edge.way() == Link.Way.UNSTATED)) {
            new StoredWays(around.program, draft).settle(graph);
        }
        List<String> indices = IntStream.range(0, draft.vertexCount())
                .mapToObj(Integer::toString)
                .toList();
        readEndsAndTables(indices.stream().allMatch(draft::has) ? indices : List.of());
        if (seeksCosts && graph.lacksCosts()) {
            askAboutCosts(graph);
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
        readEndsAndTables(matrix.addTo(draft, given).stream().map(Field::text).toList());
        return draft.open(options);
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

    private boolean isVertex(Value value) {
        return value.isWord() && draft.has(value.text);
    }

    /** Edges with no costs may have them in a list of their own, in the same order, or in a table by their ends. */
    private void takeListedCosts(CodeGraph graph) {
        Predicate<Named> saysCost = each -> isNamedAsCosts(each) && around.isInScope(each);
        around.take(saysCost.and(each -> hasNumberForEachEdge(each, graph) || mirrorsNeighbours(each.value(), graph)))
                .ifPresent(costs -> graph.setCosts(costs.value()
                        .all()
                        .filter(Value::isNumber)
                        .map(cost -> cost.field(source))
                        .toList()));
        around.find(saysCost.and(table -> graph.lacksCosts()))
                .flatMap(table -> GraphShapes.of("edges", table.value(), source))
                .ifPresent(graph::takeCostsFrom);
    }

    private void askAboutCosts(CodeGraph graph) {
        boolean numbered = graph.written.ends().get(0).get(0).isNumber();
        Predicate<Named> mayBeCosts = each -> !numbered
                && !each.name().isEmpty()
                && FieldRole.of(each.name()) == FieldRole.OTHER
                && hasNumberForEachEdge(each, graph);
        around.askAboutUnused(
                mayBeCosts.or(GraphSettings::isNamedAsCosts),
                "If it holds the edges' costs, write each in its edge, as in ('A', 'B', 3).");
        around.program.code.parts.stream()
                .filter(part -> MEASURES.matcher(part.text()).find()
                        && (part.function().matches(MAY_PRICE)
                                || FunctionRole.of(part.function()) == FunctionRole.SEARCH))
                .findFirst()
                .ifPresent(part -> around.ledger.ask(
                        source.position(part.statement().start())
                                + ": This may work out the edges' costs, but code is read and never run. Write each in its edge.",
                        List.of(new Choice(
                                "Let each edge cost 1", given -> given.withColumn(Use.COST, Columns.ABSENT)))));
    }

    private static boolean isNamedAsCosts(Named each) {
        return FieldRole.of(each.name()).isCost() && isTable(each.value());
    }

    private static boolean hasNumberForEachEdge(Named each, CodeGraph graph) {
        return isTable(each.value())
                && graph.written.vertexCount() == 0
                && each.value().unwrapped().values().stream()
                                .filter(Value::isNumber)
                                .count()
                        == graph.edges().size();
    }

    /** As {@code {'A': [3, 4]}} does {@code {'A': ['B', 'C']}}. */
    private static boolean mirrorsNeighbours(Value table, CodeGraph graph) {
        List<String> owners = table.keyed().entrySet().stream()
                .flatMap(entry -> entry.getValue().values().stream().map(cost -> cost.isNumber() ? entry.getKey() : ""))
                .toList();
        return table.isDictionary()
                && owners.equals(graph.written.ends().stream()
                        .map(ends -> ends.get(0).text())
                        .toList());
    }

    private static boolean isTable(Value value) {
        return value.isPlain()
                && !value.unwrapped().isCall()
                && value.unwrapped().items.size() > 1;
    }

    /** A fact that joins a vertex to another atom may be an edge. One that only gives a vertex a number is not. */
    private boolean mayBeEdgeFact(Named fact) {
        List<Value> atoms = fact.value().values();
        return fact.definition().statement.isFact()
                && atoms.size() > 1
                && atoms.stream()
                        .allMatch(atom -> EdgeCall.vertex(atom, fact.definition().statement)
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

    /** Adds a vertex for each record. In D3's files the records have no id, and an edge's {@code "source": 0} means the first record. */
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

    private void readEndsAndTables(List<String> byIndex) {
        List<Field> goals = ends(Surroundings.GOALS, options.ends().goals());
        List<Field> starts = ends(Surroundings.STARTS, options.ends().starts());
        if (starts.isEmpty()) {
            List<Field> searched = verticesGivenToSearch();
            starts = searched.size() > 1 || goals.isEmpty() ? searched : starts;
            goals = goals.isEmpty() ? searched.stream().skip(1).toList() : goals;
        }
        starts.stream().limit(1).forEach(draft::start);
        goals.forEach(draft::goal);
        new VertexTables(around, draft, byIndex, options.columns()).read(goals);
    }

    private List<Field> ends(String names, List<String> typed) {
        Predicate<Named> isEnd = around.called(names).and(this::namesVertices);
        // A second assignment replaces the first, where a second fact adds to it.
        return around.takeEnd(isEnd, typed).stream()
                .flatMap(
                        end -> end.definition().statement.isFact() ? around.candidates(isEnd).stream() : Stream.of(end))
                .flatMap(end -> items(end).stream())
                .map(end -> end.field(source))
                .toList();
    }

    /** Whatever its parameters are called, a search that is given one or two vertices starts at the first and seeks the second. */
    private List<Field> verticesGivenToSearch() {
        Function<Named, Optional<List<Value>>> given = each -> each.value()
                .all()
                .filter(call ->
                        call.isCall() && FunctionRole.of(call.text.replaceFirst(".*\\.", "")) == FunctionRole.SEARCH)
                .map(this::verticesAmongArguments)
                .filter(vertices -> vertices.size() == 1 || vertices.size() == 2)
                .findFirst();
        return around
                .find(each -> around.isInScope(each)
                        && !each.value().isList()
                        && given.apply(each).isPresent())
                .flatMap(given)
                .orElse(List.of())
                .stream()
                .map(vertex -> vertex.field(source))
                .toList();
    }

    /** Empty where they are in doubt: of two numbers one may be a size or a depth, and after an unknown value a lone vertex may be the goal. */
    private List<Value> verticesAmongArguments(Value call) {
        List<Value> arguments = call.values().stream()
                .map(argument -> EdgeCall.isVertexObject(argument)
                                && argument.values().get(0).isString()
                        ? argument.values().get(0)
                        : argument)
                .toList();
        List<Value> words =
                arguments.stream().filter(Value::isPlain).filter(Value::isWord).toList();
        List<Value> vertices = words.size() == 1
                ? words
                : words.stream().filter(Value::isString).toList();
        boolean mayHideStart = vertices.size() == 1
                && arguments.stream()
                        .takeWhile(argument -> argument != vertices.get(0))
                        .anyMatch(argument -> argument.isCall()
                                ? !Definition.makesCollection(argument)
                                : !argument.isGroup()
                                        && !argument.text.matches("(?i).*(visit|seen|explor|gra|adj|tree).*|g"));
        return !mayHideStart
                        && vertices.stream()
                                .allMatch(word -> isVertex(word) && (word.isString() || word.constant.isEmpty()))
                ? vertices
                : List.of();
    }

    private boolean namesVertices(Named end) {
        boolean isFact = end.definition().statement.isFact();
        return !items(end).isEmpty()
                && items(end).stream().allMatch(item -> isVertex(item) && (item.isPlain() || isFact));
    }

    /** The items of {@code goals = ['F', 'G']} or of the fact {@code goal(g).} Any other value is its own one item. */
    private static List<Value> items(Named end) {
        Value value = end.value();
        Statement statement = end.definition().statement;
        return value.isList() || (value.isCall() && statement.isFact())
                ? value.values()
                : List.of(EdgeCall.vertex(value, statement).orElse(value));
    }
}
