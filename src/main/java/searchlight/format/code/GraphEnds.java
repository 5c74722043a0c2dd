package searchlight.format.code;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.graph.GraphDraft;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.Field;

/** Finds the start and the goals of a program's graph, by their names or in a call of its search. */
record GraphEnds(Surroundings around, GraphDraft draft) {
    /** Puts them into the draft, and returns the goals. */
    List<Field> read(ReadOptions.Ends typed) {
        List<Field> goals = ends(Surroundings.GOALS, typed.goals());
        List<Field> starts = ends(Surroundings.STARTS, typed.starts());
        List<Field> searched = starts.isEmpty() || goals.isEmpty() ? verticesGivenToSearch() : List.of();
        if (starts.isEmpty() && (searched.size() > 1 || goals.isEmpty())) {
            starts = searched;
        }
        if (goals.isEmpty()
                && !searched.isEmpty()
                && searched.get(0).text().equals(starts.get(0).text())) {
            goals = searched.stream().skip(1).toList();
        }
        starts.stream().limit(1).forEach(draft::start);
        goals.forEach(draft::goal);
        return goals;
    }

    boolean isVertex(Value value) {
        return value.isWord() && draft.has(value.text);
    }

    private List<Field> ends(String names, List<String> typed) {
        Predicate<Named> isEnd = around.called(names).and(this::namesVertices);
        // A second assignment replaces the first, where a second fact adds to it.
        return around.takeEnd(isEnd, typed).stream()
                .flatMap(
                        end -> end.definition().statement.isFact() ? around.candidates(isEnd).stream() : Stream.of(end))
                .flatMap(end -> items(end).stream())
                .map(end -> end.field(around.source))
                .toList();
    }

    /** Whatever its parameters are called, a search that is given one or two vertices starts at the first and seeks the second. */
    private List<Field> verticesGivenToSearch() {
        Function<Named, Optional<List<Value>>> given = each -> each.value()
                .all()
                .filter(call -> call.isCall() && FunctionRole.of(call.lastName()) == FunctionRole.SEARCH)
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
                .map(vertex -> vertex.field(around.source))
                .toList();
    }

    /** Empty if they are in doubt. In {@code dfs(g, 3, 0)} either number may be a depth, and in {@code bfs(g, here, 'G')} the one vertex is the goal. */
    private List<Value> verticesAmongArguments(Value call) {
        List<Value> arguments = call.values().stream().map(GraphEnds::asName).toList();
        List<Value> words =
                arguments.stream().filter(Value::isPlain).filter(Value::isWord).toList();
        List<Value> vertices = words.size() == 1
                ? words
                : words.stream().filter(Value::isString).toList();
        boolean mayHideStart = vertices.size() == 1
                && arguments.stream()
                        .takeWhile(argument -> argument != vertices.get(0))
                        .anyMatch(GraphEnds::mayBeVertex);
        // A constant such as n is seldom a vertex, though its number may be one.
        boolean areWrittenOut =
                vertices.stream().allMatch(word -> isVertex(word) && (word.isString() || word.constant.isEmpty()));
        return areWrittenOut && !mayHideStart ? vertices : List.of();
    }

    /** It is 'A' for {@code Node('A')}. */
    private static Value asName(Value argument) {
        return EdgeCall.isVertexObject(argument) && argument.values().get(0).isString()
                ? argument.values().get(0)
                : argument;
    }

    /** Anything but the graph or a collection, such as that of the vertices visited. */
    private static boolean mayBeVertex(Value argument) {
        return argument.isCall()
                ? !Definition.makesCollection(argument)
                : !argument.isGroup() && !argument.text.matches("(?i).*(visit|seen|explor|gra|adj|tree).*|g");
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
