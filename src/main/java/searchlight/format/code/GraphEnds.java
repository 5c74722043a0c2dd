package searchlight.format.code;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.graph.GraphDraft;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.Field;

/** Finds the start and the goals of a program's graph, by their names. */
record GraphEnds(Surroundings around, GraphDraft draft) {
    /** Puts them into the draft, and returns the goals. */
    List<Field> read(ReadOptions.Ends typed) {
        List<Field> goals = ends(Surroundings.GOALS, typed.goals());
        ends(Surroundings.STARTS, typed.starts()).stream().limit(1).forEach(draft::start);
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

    private boolean namesVertices(Named end) {
        boolean isFact = end.definition().statement.isFact();
        return !items(end).isEmpty()
                && items(end).stream().allMatch(item -> isVertex(item) && (item.isPlain() || isFact));
    }

    /** The items of {@code goals = ['F', 'G']} or of the fact {@code goal(g).} Any other value is its own one item. */
    private List<Value> items(Named end) {
        Value named = end.value().withPairsAsNames();
        Value value = named.all().anyMatch(this::isVertex) ? named : end.value();
        Statement statement = end.definition().statement;
        return value.isList() || (value.isCall() && statement.isFact())
                ? value.values()
                : List.of(EdgeCall.vertex(value, statement).orElse(value));
    }
}
