package searchlight.format.code;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.graph.FieldRole;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.text.Field;

/** Finds the costs of a graph whose edges are written with none, or asks where the program seems to have some. */
record GraphCosts(Surroundings around, CodeGraph graph) {
    /** A distance between two positions, as in {@code abs(x1 - x2)}, that is not given to an estimate. */
    private static final Pattern MEASURES = Pattern.compile(
            "^(?!(\\w+[. ])?[hH]\\w*(=| is|\\()).*(\\b(sqrt|hypot|math\\.dist|norm)\\(|\\babs\\(.*\\babs\\()");

    /** The name of a function that may price an edge, or none, as at the top of a program. */
    private static final String MAY_PRICE = "(?i)|.*(cost|weight|dist|euclid|heur|edge|neighbo).*";

    /** Edges with no costs may have them in a list of their own, in the same order, or in a table by their ends. */
    void takeListed() {
        Predicate<Named> saysCost = each -> isNamedAsCosts(each) && around.isInScope(each);
        around.take(saysCost.and(each -> hasNumberForEachEdge(each) || mirrorsNeighbours(each.value())))
                .ifPresent(costs -> graph.setCosts(costs.value()
                        .all()
                        .filter(Value::isNumber)
                        .map(cost -> cost.field(around.source))
                        .toList()));
        around.take(saysCost.and(table ->
                        graph.lacksCosts() && !byJoinedNames(table.value()).isEmpty()))
                .ifPresent(table -> graph.setCosts(byJoinedNames(table.value())));
        around.find(saysCost.and(table -> graph.lacksCosts()))
                .flatMap(table -> GraphShapes.of("edges", table.value(), around.source))
                .ifPresent(graph::takeCostsFrom);
    }

    void askAboutFormula() {

        around.program.code.parts.stream()
                .filter(part -> pricesTwoVertices(part.statement())
                        || (MEASURES.matcher(part.text()).find()
                                && (part.function().matches(MAY_PRICE)
                                        || FunctionRole.of(part.function()) == FunctionRole.SEARCH)))
                .findFirst()
                .ifPresent(part -> around.ask(
                        part.statement(),
                        "This may work out the edges' costs, but code is read and never run. Write each in its edge.",
                        Choice.NO_COSTS));
    }

    /** As {@code def get_cost(here, there)} does, unless all it does is {@code return 1}. */
    private static boolean pricesTwoVertices(Statement function) {
        return function.isFunction()
                && function.functionName().matches("(?i)(get|calc\\w*|step|edge|move|action)?_?(cost|weight)")
                && function.parameters().size() > 1
                && function.parameters().stream().noneMatch(name -> name.is(Statement.OF_SEARCH))
                && !function.spelled().endsWith("\nreturn 1");
    }

    private static boolean isNamedAsCosts(Named each) {
        return FieldRole.of(each.name()).isCost() && isTable(each.value());
    }

    /** From a table such as <code>{'AB': 3}</code>. Empty unless it has every edge, one way round or the other. */
    private List<Field> byJoinedNames(Value table) {
        Map<String, Value> costs = table.keyed();
        List<Field> found = graph.written.ends().stream()
                .flatMap(ends -> Stream.of(
                                ends.get(0).text() + ends.get(1).text(),
                                ends.get(1).text() + ends.get(0).text())
                        .map(costs::get)
                        .filter(Objects::nonNull)
                        .limit(1))
                .map(cost -> cost.field(around.source))
                .toList();
        return found.size() == graph.edges().size() ? found : List.of();
    }

    private boolean hasNumberForEachEdge(Named each) {
        return isTable(each.value())
                && graph.written.vertexCount() == 0
                && each.value().unwrapped().values().stream()
                                .filter(Value::isNumber)
                                .count()
                        == graph.edges().size();
    }

    /** As {@code {'A': [3, 4]}} does {@code {'A': ['B', 'C']}}. */
    private boolean mirrorsNeighbours(Value table) {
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
}
