package searchlight.format.code;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** The values of a program once its changes are made, sorted into graphs, grids and the rest. */
final class CodeValues {
    private static final int MOST_GRAPHS = 1000;

    /**
     * A definition's value, or one inside it, as "start" is inside {@code {"start": [0, 0]}}.
     *
     * @param isTransformed whether the program makes something else of it at once, as in {@code np.flipud([...])}
     */
    record Value(String name, Literal literal, Definition definition, boolean isTransformed) {
        int start() {
            return literal.start();
        }

        boolean isWholeDefinition() {
            return literal.start() == definition.value.start() && literal.end() == definition.value.end();
        }
    }

    final SourceText text;
    final Definitions program;
    final List<Value> named = new ArrayList<>();
    final List<GridLiteral> grids = new ArrayList<>();
    final List<CodeGraph> graphs;

    /** The graph objects that have no edges that can be read. They may still say which way the edges go. */
    final List<CodeGraph> unfilled;

    private final Map<Definition, CodeGraph> whole = new LinkedHashMap<>();
    private final List<CodeGraph> inner = new ArrayList<>();

    CodeValues(SourceText text) {
        this.text = text;
        program = new Definitions(text);
        program.all.forEach(each -> sort(new Value(each.name, each.value, each, false), true));
        List<CodeGraph> all = Stream.concat(new EdgeCalls(program, whole).graphs().stream(), inner.stream())
                .toList();
        unfilled = all.stream().filter(graph -> graph.arcs.isEmpty()).toList();
        List<CodeGraph> filled = all.stream()
                .filter(CodeGraph::isFilled)
                .sorted(Comparator.comparingInt(graph -> graph.start))
                .toList();
        if (filled.size() > MOST_GRAPHS) {
            throw new InputException("A file holds at most " + Words.count(MOST_GRAPHS, "graph") + ".");
        }
        if (filled.size() == 2) {
            filled.get(0).takeCostsFrom(filled.get(1));
        }
        graphs = filled.stream()
                .filter(graph -> filled.stream().noneMatch(other -> other.includes(graph)))
                .toList();
    }

    /** {@code isNamed} is false for an item of a list, which only borrows the list's name. */
    private void sort(Value value, boolean isNamed) {
        Literal literal = value.literal();
        boolean mayBeGraph = (isNamed && !(value.name().isEmpty() && literal.isCall())) || literal.isDictionary();
        Optional<CodeGraph> graph =
                builtFrom(value).or(() -> mayBeGraph ? GraphShapes.of(value.name(), literal) : Optional.empty());
        if (isNamed) {
            named.add(value);
        }
        if (graph.isPresent()) {
            graph.get().way = CodeGraph.wayIn(literal);
            graph.get().sources.add(value.definition());
            if (value.isTransformed()) {
                graph.get().unread.add(value.definition().statement);
            }
            if (!value.isWholeDefinition() || whole.putIfAbsent(value.definition(), graph.get()) != null) {
                inner.add(graph.get());
            }
            return;
        }
        GridLiteral.of(value, program).ifPresentOrElse(grids::add, () -> sortItems(value));
    }

    /** The entries of a named table of numbers, such as {@code h = {'start': 3}}, are no values of their own. */
    private void sortItems(Value value) {
        Literal literal = value.literal();
        boolean isTransformed = value.isTransformed() || literal.transforms();
        boolean table = !value.name().isEmpty()
                && literal.items().stream().allMatch(item -> item.value().isNumber());
        for (Literal.Item item : table ? List.<Literal.Item>of() : literal.items()) {
            String name = item.key() == null
                    ? value.name()
                    : item.key().isString() ? item.key().text() : item.key().lastName();
            if (item.key() != null
                    || !item.value().items().isEmpty()
                    || item.value().isString()) {
                sort(new Value(name, item.value(), value.definition(), isTransformed), item.key() != null);
            }
        }
    }

    /** As in {@code nx.Graph(roads)}, {@code Graph(nodes, [...])} and MATLAB's {@code digraph(s, t, weights)}. */
    private Optional<CodeGraph> builtFrom(Value value) {
        Literal call = value.literal();
        if (!call.isGroup() || !call.text().matches(value.name().isEmpty() ? "(Di)?Graph" : "(?i).*graph|sparse")) {
            return Optional.empty();
        }
        CodeGraph graph = new CodeGraph(value.name(), call.start());
        List<List<Literal>> lists = call.values().stream()
                .map(each -> program.resolved(each).values())
                .toList();
        if (call.text().matches("(di)?graph|sparse")
                && lists.size() > 1
                && lists.get(0).size() == lists.get(1).size()) {
            graph.addMatlabEdges(lists);
        } else {
            call.values().stream()
                    .flatMap(each -> GraphShapes.of("graph", program.resolved(each)).stream())
                    .findFirst()
                    .ifPresent(graph::add);
        }
        call.values().stream().forEach(name -> program.definition(name).ifPresent(graph.sources::add));
        return Optional.of(graph).filter(each -> !each.arcs.isEmpty());
    }
}
