package searchlight.format.code;

import java.util.ArrayList;
import java.util.List;

/** Finds the start and the goal among the arguments of a call of a search, such as {@code ucs(graph, 'S', 'G')}. */
final class SearchArguments {
    private static final String NO_END = "(?i).*(depth|limit|width|max|size|count|element|item|value).*|n|k|key";

    private SearchArguments() {}

    /** The parameters' names tell first, and then the arguments' places. */
    static List<Definition> ends(List<String> parameters, Value call, Statement statement, Scope scope) {
        List<Definition> ends = new ArrayList<>();
        List<Value> others = new ArrayList<>();
        for (int at = 0; at < call.items.size(); at++) {
            Value.Item argument = call.items.get(at);
            String parameter =
                    argument.key() != null ? argument.key().text : at < parameters.size() ? parameters.get(at) : "";
            String name = Surroundings.isEndName(parameter) ? parameter : argument.value().constant;
            if (Surroundings.isEndName(name)) {
                ends.add(new Definition(name, argument.value(), statement, scope));
            }
            if (argument.key() == null && !parameter.matches(NO_END)) {
                others.add(bare(argument.value()));
            }
        }
        for (Value value : byPlace(others)) {
            if (ends.size() < 2 && ends.stream().noneMatch(named -> bare(named.value) == value)) {
                boolean hasStart = ends.stream().anyMatch(named -> Surroundings.isStartName(named.name));
                Definition end = new Definition(hasStart ? "goal" : "start", value, statement, scope);
                end.standing = Definition.Standing.PLACED;
                ends.add(end);
            }
        }
        ends.forEach(end -> end.endsInCall = ends.size());
        return ends;
    }

    /** It is 'A' for {@code Node('A')}, and the list for {@code Puzzle([1, 2, 0])}. */
    private static Value bare(Value argument) {
        return EdgeCall.isVertexObject(argument) && argument.values().get(0).isString()
                ? argument.values().get(0)
                : argument.unwrapped();
    }

    /**
     * Two names, positions or boards are the start and the goal. In {@code dfs(g, 3, 0)} either number may be a depth, and in
     * {@code bfs(g, here, 'G')} the one vertex is the goal, so those give none.
     */
    private static List<Value> byPlace(List<Value> arguments) {
        List<Value> plain = arguments.stream().filter(Value::isPlain).toList();
        List<Value> lists = plain.stream()
                .filter(list -> list.isList() && list.items.size() > 1 && !list.isDictionary())
                .toList();
        if (lists.size() > 1 && shape(lists.get(lists.size() - 2)).equals(shape(lists.get(lists.size() - 1)))) {
            return lists.subList(lists.size() - 2, lists.size());
        }
        List<Value> words = plain.stream().filter(Value::isWord).toList();
        // A constant such as n is seldom a vertex, though its number may be one.
        List<Value> vertices = words.stream()
                .filter(word -> word.isString() || (words.size() == 1 && word.constant.isEmpty()))
                .toList();
        boolean mayHideStart = vertices.size() == 1
                && arguments.stream()
                        .takeWhile(argument -> argument != vertices.get(0))
                        .anyMatch(SearchArguments::mayBeVertex);
        return vertices.size() > 2 || mayHideStart ? List.of() : vertices;
    }

    private static List<Integer> shape(Value list) {
        return list.values().stream().map(item -> item.items.size()).toList();
    }

    /** Anything but the graph or a collection, such as that of the vertices visited. */
    private static boolean mayBeVertex(Value argument) {
        return argument.isCall()
                ? !Definition.makesCollection(argument)
                : !argument.isGroup() && !argument.text.matches("(?i).*(visit|seen|explor|gra|adj|tree).*|g");
    }
}
