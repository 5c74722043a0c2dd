package searchlight.format.code;

import java.util.Optional;
import java.util.regex.Pattern;
import searchlight.format.graph.FieldRole;

/** Notes the assignments that reach an end or a cost by way of an object or a function, and so have no subscript for {@link Changes} to follow. */
record IndirectChanges(Interpreter program) {
    private static final String COORDINATE = "[xyrcij]|row|col\\w*|first|second";
    private static final Pattern EDGE = Pattern.compile("(?i).*edge.*");

    /** As in {@code goal.x = 0}, {@code maze.goal = (2, 2)}, or one after {@code global goal}. */
    void reassign(Phrase target, String name, Statement statement, Scope scope) {
        if (scope.searching()) {
            return;
        }
        boolean isMember = !target.parts().isEmpty();
        if (isMember && FieldRole.of(name).isCost()) {
            scope.find(target.text())
                    .flatMap(owner -> graphOf(owner, scope))
                    .ifPresent(graph -> Changes.note(graph, statement, scope));
        }
        Optional<Definition> end = Optional.empty();
        if (isMember && Surroundings.isEndName(target.text()) && name.matches(COORDINATE)) {
            end = scope.find(target.text());
        } else if (isMember && !target.text().matches("self|this") && scope.function() == Scope.TOP) {
            end = scope.fields().find(name);
            if (target.parts().size() == 1) {
                setEnd(name, statement, scope);
            }
        } else if (!isMember && scope.isFollowingCall() && program.isGlobal(name)) {
            end = scope.find(name);
        }
        end.filter(found -> Surroundings.isEndName(found.name))
                .ifPresent(found -> Changes.note(found, statement, scope));
    }

    /** For MATLAB's {@code G.Edges.Weight = [1 9 1]}, and for {@code e.cost = 9} after {@code e = g.getEdge(a, b)}. */
    private static Optional<Definition> graphOf(Definition owner, Scope scope) {
        return owner.value.text.matches("(di)?graph")
                ? Optional.of(owner)
                : scope.dataIn(owner.statement.phrases().stream()
                                .filter(Phrase::isCall)
                                .toList())
                        .filter(graph -> graph.hasEdgeCalls && Phrase.mention(owner.statement.phrases(), EDGE));
    }

    /** A member or a method such as {@code set_goal} replaces any goal that was written before, unless it is given that one. */
    void setEnd(String member, Statement statement, Scope scope) {
        // In a loop, "edge.source = a" builds the graph.
        if (!Surroundings.isEndName(member) || !scope.controls().isEmpty() || scope.isFollowingCall()) {
            return;
        }
        program.definitions.stream()
                .filter(end -> Surroundings.isEndName(end.name)
                        && Surroundings.isStartName(end.name) == Surroundings.isStartName(member))
                .filter(end -> end.scope.function() == scope.function() && end.statement.start() != statement.start())
                .filter(end -> statement.phrases().stream()
                        .flatMap(Phrase::all)
                        .noneMatch(word -> word.isName() && word.is(end.name)))
                .forEach(end -> Changes.note(end, statement, scope));
    }
}
