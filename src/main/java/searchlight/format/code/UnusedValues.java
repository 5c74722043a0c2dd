package searchlight.format.code;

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

/**
 * Goes through the values that a program writes out and a reading did not use, as {@link UnusedData} does with lines of text. One that
 * speaks of the problem's cells or vertices stops the answer, whatever it is called.
 */
record UnusedValues(Surroundings around) {
    /** Such a name is enough, even on a call such as {@code add_wall(1, 2)} or a fact such as {@code blocked(a).} */
    private static final String RULES =
            "(un|add|set|put|place|make|remove)?(wall|obstacle|barrier|block(ed)?|forbidden|avoid|portal|teleport)\\w*";

    static final String FIGURES = ".*(cost|weight|length|reward)s?(map|grid|table)?";

    /** What is drawn or expected, the ends, and the search's own tables. */
    private static final Pattern ASIDE = Pattern.compile(
            "(?i).*(colou?r|size|shape|label|start|goal|path|visit|expect|answer|explor|closed|seen|parent|prev|policy|values?$).*|"
                    + Statement.OF_SEARCH);

    /** Positions in the grid, a second table, or figures for its symbols. A table of estimates is worked out here, and needs no reading. */
    Optional<Named> ofCells(SymbolSheet sheet) {
        int longest = Math.max(sheet.rows(), sheet.columns());
        Predicate<Value> isCell = pair -> pair.isList()
                && pair.items.size() > 1
                && pair.values().stream()
                                .limit(2)
                                .filter(number -> Math.abs(number.whole().orElse(Integer.MAX_VALUE)) <= longest)
                                .count()
                        == 2;
        return first(
                Value::isNumber,
                each -> !VertexTables.isNamedAsH(each.name()),
                data -> (inside(data).anyMatch(isCell)
                                && inside(data).anyMatch(number -> number.isNumber() && around.isUnread(number))
                                && !Step.goBothWays(Step.listedIn(data)))
                        || (figures(data) > 0
                                && data.keyed().keySet().stream()
                                        .map(Symbol::normalised)
                                        .anyMatch(sheet::has)));
    }

    /** Figures beside vertices, some of the vertices, or a figure for each vertex or edge. */
    Optional<Named> ofVertices(GraphDraft draft, Predicate<Named> counts) {
        Predicate<Value> isVertex = word -> word.isWord() && draft.has(word.text);
        return first(
                isVertex.or(Value::isNumber),
                counts,
                data -> !placesVertices(data, draft) && !numbersItsItems(data) && namesVertices(data, isVertex, draft));
    }

    private static boolean namesVertices(Value data, Predicate<Value> isVertex, GraphDraft draft) {
        long named = inside(data)
                .filter(isVertex)
                .filter(word -> !word.isNumber())
                .map(word -> word.text)
                .distinct()
                .count();
        if (named > 0) {
            return figures(data) > 1 || (figures(data) == 0 && named < draft.vertexCount());
        }
        boolean isNested = data.items.stream().anyMatch(item -> item.value().isGroup());
        boolean hasOneEach = data.items.size() == draft.edgeCount() || data.items.size() == draft.vertexCount();
        return figures(data) > 1 && (isNested ? inside(data).filter(isVertex).count() > 1 : hasOneEach);
    }

    /** As <code>{'A': 0, 'B': 1}</code> does. */
    private static boolean numbersItsItems(Value data) {
        List<Integer> numbers = Step.figures(data);
        return numbers.size() == data.items.size()
                && numbers.get(0) <= 1
                && IntStream.range(1, numbers.size()).allMatch(at -> numbers.get(at) == numbers.get(0) + at);
    }

    /** A position for each vertex changes only the picture. */
    private static boolean placesVertices(Value data, GraphDraft draft) {
        return data.items.stream()
                .map(Value.Item::value)
                .allMatch(item -> Step.figures(item).size() == 2
                        && (data.items.size() == draft.vertexCount()
                                || item.keyed().keySet().stream().anyMatch(key -> FieldRole.of(key) == FieldRole.X)));
    }

    private Optional<Named> first(Predicate<Value> isDatum, Predicate<Named> counts, Predicate<Value> speaksOfProblem) {
        Predicate<Named> isRule = around.called(RULES)
                .and(each -> inside(each.value()).anyMatch(isDatum)
                        && (each.value().isPlain() || each.name().isEmpty()));
        Predicate<Named> hasFigures = around.called(FIGURES)
                .and(each -> figures(each.value()) > 1
                        || each.value().all().anyMatch(cost -> cost.isNumber() && !cost.text.matches("[01](\\.0*)?")));
        Predicate<Named> speaks = hasFigures.or(each -> !isAside(each)
                && counts.test(each)
                && speaksOfProblem.test(each.value().unwrapped()));
        return around.program.named.stream()
                .filter(each -> around.isInScope(each) && around.isUnread(each.value()))
                .filter(isRule.or(each -> isWrittenOut(each) && speaks.test(each)))
                .findFirst();
    }

    /** Whether it is a named list that is written here, and not one that the search fills or another name's. */
    private static boolean isWrittenOut(Named each) {
        Definition definition = each.definition();
        return !each.name().isEmpty()
                && each.value().unwrapped().isList()
                && !each.value().unwrapped().items.isEmpty()
                && each.value().isPlain()
                && each.start() >= definition.statement.start()
                && !definition.scope.searching();
    }

    private boolean isAside(Named each) {
        return around.holdsProblem(each.value())
                || each.definition().beganEmpty
                || (each.definition().statement.isCall() && around.program.hasLogic())
                || Surroundings.isEndName(each.name())
                || ASIDE.matcher(each.name()).matches();
    }

    /** How many different numbers it holds. */
    private static long figures(Value data) {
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
