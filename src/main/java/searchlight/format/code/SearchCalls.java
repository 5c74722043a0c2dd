package searchlight.format.code;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Accounts for what a program gives to its search: the ends, and the data as it stands at the call. */
record SearchCalls(Interpreter program) {
    /** A function that is passed on, or a size, changes none of the data that it names. */
    private static final Pattern ONLY_REFERS = Pattern.compile("lambda|=>|function|len|length|size|shape");

    /** A problem's constructor, such as the textbook's {@code GraphProblem}, takes the ends as a search does. */
    void read(String name, Phrase brackets, Statement call, Scope scope) {
        boolean isSearch = FunctionRole.of(name) == FunctionRole.SEARCH
                || program.functionsCalled(name).anyMatch(Statement::takesFromFrontier);
        if (scope.isFollowingCall() || !(isSearch || name.endsWith("Problem"))) {
            return;
        }
        keepEnds(name, brackets, call, scope);
        if (!scope.searching()) {
            Phrase.split(brackets.parts(), ",").forEach(argument -> doubtIfReshaped(argument, call, scope));
            // A class such as AStar searches later, and find_start not at all.
            if (!name.matches("\\p{Lu}.*\\p{Ll}.*|(?i:.*start.*)")) {
                markSearched(name, brackets, call, scope);
            }
        }
    }

    private void keepEnds(String name, Phrase brackets, Statement call, Scope scope) {
        Value arguments = new Evaluator(program.source, scope).value(brackets);
        List<Definition> ends = SearchArguments.ends(
                program.parameters(name, arguments.items.size()).stream()
                        .map(Phrase::text)
                        .toList(),
                arguments,
                call,
                scope);
        List<Value> variables = brackets.parts().stream()
                .filter(word -> word.isName() && Surroundings.isEndName(word.text()))
                .flatMap(word -> scope.find(word.text()).stream())
                .map(variable -> variable.value)
                .toList();
        if (ends.stream()
                .allMatch(end -> variables.contains(end.value) || Surroundings.isEndName(end.value.constant))) {
            ends.forEach(end -> end.standing = Definition.Standing.PASSED_VARIABLE);
        }
        program.definitions.addAll(ends);
    }

    /** A mark in front, as in {@code *start} or {@code &graph}, only passes the value on. */
    private void doubtIfReshaped(List<Phrase> argument, Statement call, Scope scope) {
        List<Phrase> written = argument.stream()
                .dropWhile(word -> word.kind() == Phrase.Kind.MARK
                        || Phrase.spelled(List.of(word)).endsWith("*)"))
                .toList();
        scope.dataIn(written)
                .filter(data -> !Phrase.mention(written, ONLY_REFERS))
                .filter(data -> new Reshaping(program)
                        .isDoneBy(written, new Evaluator(program.source, scope).tuple(written), scope))
                .ifPresent(data -> data.unrun.add(call));
    }

    /** The data that the call names, and any that the function takes from outside. */
    private void markSearched(String name, Phrase brackets, Statement call, Scope scope) {
        Stream.concat(
                        Stream.of(brackets),
                        program.functionsCalled(name).flatMap(Statement::all).flatMap(each -> each.phrases().stream()))
                .flatMap(Phrase::all)
                .filter(Phrase::isName)
                .flatMap(word -> scope.find(word.text()).stream())
                .map(found -> found.owner)
                .filter(data -> data.holdsData() && data.scope.function() == scope.function())
                .filter(data -> data.afterSearch.isEmpty())
                .distinct()
                .forEach(data -> data.searches.add(call));
    }
}
