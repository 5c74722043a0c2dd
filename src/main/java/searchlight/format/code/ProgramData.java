package searchlight.format.code;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import searchlight.format.graph.Link;
import searchlight.format.reader.Reading;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** The values of a program once its changes are made, sorted into graphs, grids and the rest. */
final class ProgramData {
    private static final int MOST_GRAPHS = 1000;

    /** A definition's value, or one inside it, as "start" is inside {@code {"start": [0, 0]}}. */
    record Named(String name, Value value, Definition definition) {
        int start() {
            return value.start;
        }

        /** Whether it is all of its definition's value. */
        boolean isWhole() {
            return value == definition.value;
        }
    }

    final SourceText source;
    final List<Named> named = new ArrayList<>();
    final List<CodeGrid> grids = new ArrayList<>();
    final List<CodeGraph> graphs;

    /** The directions of the graph objects that have no edges that can be read. A loop may fill them from a list that can. */
    final Set<Link.Way> emptyGraphWays;

    /** Who owns each value, since one definition may be a part of another, as the rows of {@code [top, middle, bottom]} are. */
    final Map<Value, Definition> owners = new HashMap<>();

    final List<Statement> statements;
    final WorkingCode code;

    /** The first that is named as a heuristic. */
    final Optional<Statement> estimateFunction;

    private final Map<String, Integer> mentions;
    private final Set<String> searched;
    private final Set<Value> sorted = new HashSet<>();
    private final Map<Object, CodeGraph> found = new LinkedHashMap<>();

    ProgramData(SourceText source) {
        this.source = source;
        Interpreter interpreter = new Interpreter(source);
        statements = interpreter.program;
        code = new WorkingCode(statements);
        estimateFunction = statements.stream()
                .flatMap(Statement::all)
                .filter(each -> each.role() == FunctionRole.ESTIMATE)
                .findFirst();
        mentions = interpreter.mentions;
        searched = interpreter.searched;
        interpreter.definitions.removeIf(each -> each.isReplaced);
        for (Definition each : interpreter.definitions) {
            owners.putIfAbsent(each.value.checkedSize(source), each);
            sort(new Named(each.name, each.value, each), true);
        }
        EdgeCalls calls = new EdgeCalls(interpreter, found);
        interpreter.edgeCalls.forEach(calls::read);
        emptyGraphWays = found.values().stream()
                .filter(graph -> graph.edges().isEmpty())
                .flatMap(graph -> graph.way.stream())
                .collect(toSet());
        List<CodeGraph> filled = found.values().stream()
                .filter(CodeGraph::isFilled)
                .sorted(Comparator.comparingInt(graph -> graph.start))
                .toList();
        if (filled.size() > MOST_GRAPHS) {
            throw new InputException("A file holds at most " + Words.count(MOST_GRAPHS, "graph") + ".");
        }
        if (filled.size() == 1) {
            calls.describeVertices(filled.get(0));
        } else if (filled.size() == 2) {
            filled.get(0).takeCostsFrom(filled.get(1));
        }
        graphs = filled.stream()
                .filter(graph -> filled.stream().noneMatch(other -> other.includes(graph)))
                .toList();
    }

    Reading.Part part(String name, int start, boolean isBlank) {
        return new Reading.Part(name, start, isBlank ? 3 : isSearched(name) ? 0 : isUnused(name) ? 2 : 1);
    }

    /** Whether it has a function, a loop or a test, and so is more than data. */
    boolean hasLogic() {
        return statements.stream().anyMatch(statement -> !statement.body().isEmpty());
    }

    boolean isSearched(String name) {
        return searched.contains(name);
    }

    /** Whether the name is given a value and never used. */
    boolean isUnused(String name) {
        return mentions.getOrDefault(name, 0) == 1;
    }

    /** {@code hasOwnName} is false for an item of a list, which only borrows the list's name. */
    private void sort(Named each, boolean hasOwnName) {
        Value value = each.value();
        if (hasOwnName) {
            named.add(each);
        }
        if (!sorted.add(value) || each.definition().statement.isControl()) {
            return;
        }
        // A table that is filled by numbers, as in t[0][2] = 1, is taken for a graph only if it is named like one.
        boolean isAnyTable = each.definition().beganEmpty
                && !GraphShapes.isGraphName(each.name())
                && value.isDictionary()
                && value.keyed().keySet().stream().allMatch(Field::isNumber)
                && !value.keyed().values().stream().allMatch(row -> row.isList() && !row.isDictionary());
        boolean mayBeGraph = !isAnyTable
                && (value.isDictionary() || (hasOwnName && !(each.name().isEmpty() && value.isCall())));
        Optional<CodeGraph> graph = GraphShapes.builtBy(each.name(), value, source)
                .or(() -> mayBeGraph ? GraphShapes.of(each.name(), value, source) : Optional.empty());
        if (graph.isPresent()) {
            graph.get().madeBy(each.definition(), value);
            found.put(each.isWhole() ? each.definition() : value, graph.get());
        } else {
            CodeGrid.of(each).ifPresentOrElse(grids::add, () -> sortItems(each));
        }
    }

    /** Sorts the values inside it, unless it is a named table of numbers: the 'start' of {@code h = {'start': 3}} is not the start. */
    private void sortItems(Named whole) {
        if (whole.name().isEmpty()
                || !whole.value().items.stream().allMatch(item -> item.value().isNumber())) {
            for (Value.Item item : whole.value().items) {
                if (item.key() != null
                        || !item.value().items.isEmpty()
                        || item.value().isString()) {
                    sort(
                            new Named(
                                    item.key() == null ? whole.name() : item.key().text,
                                    item.value(),
                                    whole.definition()),
                            item.key() != null);
                }
            }
        }
    }

    /** The direction of a graph that is made from this table, as by MATLAB's {@code graph(A, 'upper')} or {@code nx.DiGraph(A)}. */
    Optional<Link.Way> wayGivenTo(CodeGrid table) {
        return named.stream()
                .map(Named::value)
                .filter(call ->
                        call.isCall() && call.values().contains(table.whole().value()))
                .flatMap(call -> CodeGraph.wayIn(call.text, call).stream())
                .findFirst();
    }
}
