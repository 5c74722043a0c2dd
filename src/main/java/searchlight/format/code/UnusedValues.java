package searchlight.format.code;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.GraphDraft;
import searchlight.format.reader.Symbol;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.Field;

/**
 * Goes through the values that a program writes out and a reading did not use, as {@link UnusedData} does with lines of text. One that
 * speaks of the problem's cells or vertices stops the answer, unless its name sets it aside.
 */
record UnusedValues(Surroundings around) {
    /** A table with such a name counts if it holds figures, whatever else it holds. */
    static final String FIGURES = "(?!expect).*(cost|weight|length|reward)s?(map|grid|table)?";

    /** Such a name is enough, even on a call such as {@code add_wall(1, 2)} or a fact such as {@code blocked(a).} */
    private static final String BARRIERS =
            "(un|add|set|put|place|make|remove)?(wall|obstacle|barrier|block(ed)?|closed(?=road|edge|route|path|cell)|forbidden|avoid|portal|teleport)s?"
                    + "(cell|list|position|coord|set|node|road|edge|route|path)?s?";

    /** What is drawn or expected, the ends, and the search's own tables. */
    private static final Pattern ASIDE = Pattern.compile(
            "(?i).*(colou?r|size|shape|label|(?<!to_?)(start|goal)|path|visited|expect|test|quer|answer|explor|closed|seen|parent|prev|policy).*|values?|"
                    + Statement.OF_SEARCH);

    /** The first that holds positions in the grid, a second table, or figures for its symbols. A grid's estimates are worked out here. */
    Optional<Named> ofCells(SymbolSheet sheet) {
        return first(Value::isNumber, each -> {
            Value data = each.value().unwrapped();
            boolean pricesSymbols = data.isDictionary()
                    && data.keyed().entrySet().stream()
                            .allMatch(cost -> cost.getValue().isNumber()
                                    && (sheet.has(Symbol.normalised(cost.getKey())) || !Field.isNumber(cost.getKey())))
                    && data.keyed().keySet().stream().map(Symbol::normalised).anyMatch(sheet::has);
            return !VertexTables.isNamedAsH(each.name())
                    && (pricesSymbols
                            || shiftsEachLine(data, sheet)
                            || holdsCells(data, Math.max(sheet.rows(), sheet.columns())));
        });
    }

    /** As a list of each column's wind does. A list of steps has negative numbers, and a colour has large ones. */
    private static boolean shiftsEachLine(Value data, SymbolSheet sheet) {
        List<Integer> figures = data.figures();
        return figures.size() == data.items.size()
                && figures.size() > 3
                && List.of(sheet.rows(), sheet.columns()).contains(figures.size())
                && Collections.min(figures) == 0
                && Collections.max(figures) < figures.size()
                && holdsFigures(data)
                && countNumbers(data) < figures.size();
    }

    /** A list such as {@code [start]} holds only what has been read, and one with a pair such as (0, -1) holds steps. */
    private boolean holdsCells(Value data, int longestSide) {
        List<List<Integer>> pairs = inside(data)
                .filter(Value::isList)
                .map(pair -> pair.values().stream()
                        .limit(2)
                        .flatMap(number -> number.whole().stream().boxed())
                        .toList())
                .filter(pair -> pair.size() == 2)
                .toList();
        return pairs.stream().anyMatch(pair -> Collections.max(pair) <= longestSide && !pair.equals(List.of(0, 0)))
                && pairs.stream().noneMatch(pair -> Collections.min(pair) < 0)
                && inside(data).anyMatch(number -> number.isNumber() && around.isUnread(number));
    }

    /** The first of those that {@code counts} with figures beside vertices, some of the vertices, or a figure for each vertex or edge. */
    Optional<Named> ofVertices(GraphDraft draft, Predicate<Named> counts) {
        Predicate<Value> isVertex = new GraphEnds(around, draft)::isVertex;
        return first(isVertex.or(Value::isNumber), counts.and(each -> {
            Value data = each.value().unwrapped();
            return !placesVertices(data, draft) && !numbersItsItems(data) && holdsVertices(data, isVertex, draft);
        }));
    }

    private static boolean holdsVertices(Value data, Predicate<Value> isVertex, GraphDraft draft) {
        long named = inside(data)
                .filter(isVertex)
                .filter(word -> !word.isNumber())
                .map(word -> word.text)
                .distinct()
                .count();
        if (named > 0) {
            return holdsFigures(data) || (countNumbers(data) == 0 && named < draft.vertexCount());
        }
        boolean isNested = data.items.stream().anyMatch(item -> item.value().isGroup());
        boolean ordersVertices = countNumbers(data) == draft.vertexCount()
                && data.values().stream().filter(isVertex).count() == draft.vertexCount();
        boolean hasOneEach = !ordersVertices
                && data.keyed().keySet().stream().allMatch(draft::has)
                && List.of(draft.edgeCount(), draft.vertexCount()).contains(data.items.size());
        return countNumbers(data) > 1
                && (isNested ? inside(data).filter(isVertex).count() > 1 : hasOneEach);
    }

    /** As <code>{'A': 0, 'B': 1}</code> does. */
    private static boolean numbersItsItems(Value data) {
        List<Integer> numbers = data.figures();
        return numbers.size() == data.items.size()
                && numbers.get(0) <= 1
                && IntStream.range(1, numbers.size()).allMatch(at -> numbers.get(at) == numbers.get(0) + at);
    }

    /** A position for each vertex changes only the picture. */
    private static boolean placesVertices(Value data, GraphDraft draft) {
        Predicate<Value> namesX =
                item -> item.keyed().keySet().stream().anyMatch(key -> FieldRole.of(key) == FieldRole.X);
        return data.items.stream()
                .map(Value.Item::value)
                .allMatch(item ->
                        item.figures().size() == 2 && (data.items.size() == draft.vertexCount() || namesX.test(item)));
    }

    /** {@code isPlace} tells what a barrier's call must hold, and {@code speaksOfProblem} judges the lists that have no telling name. */
    private Optional<Named> first(Predicate<Value> isPlace, Predicate<Named> speaksOfProblem) {
        Predicate<Named> isBarrier = around.called(BARRIERS)
                .and(each -> (each.value().isPlain() || each.name().isEmpty())
                        && (inside(each.value()).anyMatch(isPlace)
                                || (each.value().isString() && isPlace.test(each.value()))));
        Predicate<Named> isNamedAsFigures = around.called(FIGURES);
        Predicate<Named> isData = each -> isWrittenOut(each)
                && ((isNamedAsFigures.test(each) && holdsFigures(each.value()))
                        || (!isAside(each) && speaksOfProblem.test(each)));
        return around.program.named.stream()
                .filter(each -> around.isInScope(each) && around.isUnread(each.value()))
                .filter(isBarrier.or(isData))
                .findFirst();
    }

    /** Whether it is a named list that is written here, and not one that the search fills or another name's. */
    private static boolean isWrittenOut(Named each) {
        Value list = each.value().unwrapped();
        return !each.name().isEmpty()
                && list.isList()
                && !list.items.isEmpty()
                && each.value().isPlain()
                && each.start() >= each.definition().statement.start()
                && !each.definition().scope.searching()
                && !each.definition().isChangedBySearch;
    }

    private boolean isAside(Named each) {
        return around.holdsProblem(each.value())
                || each.definition().beganEmpty
                || (each.definition().statement.isCall() && around.program.hasLogic())
                || isNamedAside(each.name());
    }

    static boolean isNamedAside(String name) {
        return Surroundings.isEndName(name) || ASIDE.matcher(name).matches();
    }

    /** A table of nothing but 0, or nothing but 1, is where a search begins. */
    private static boolean holdsFigures(Value data) {
        return countNumbers(data) > 1
                || data.all().anyMatch(number -> number.isNumber() && !number.text.matches("-?[01](\\.0*)?"));
    }

    /** How many different ones it holds. */
    private static long countNumbers(Value data) {
        return data.all()
                .filter(Value::isNumber)
                .map(number -> number.text)
                .distinct()
                .count();
    }

    /** Every value in it, its keys too. */
    private static Stream<Value> inside(Value data) {
        return data.items.stream()
                .flatMap(item -> Stream.concat(Stream.ofNullable(item.key()), Stream.of(item.value())))
                .flatMap(part -> Stream.concat(Stream.of(part), inside(part)));
    }
}
