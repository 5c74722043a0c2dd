package searchlight.format.code;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where in a program a statement is being read.
 *
 * @param function where the function begins that is being read; {@link #TOP} outside any, or in {@code main}
 * @param controls where the loops and conditions round the statement begin
 * @param searching whether the statement is part of the search itself, or of drawing its answer
 * @param caller while a call is being followed into another function, the statement that makes it
 */
record Scope(
        Map<String, Definition> names,
        @Nullable Scope outer,
        int function,
        List<Integer> controls,
        boolean searching,
        @Nullable Statement caller) {
    static final int TOP = -1;

    /** The outermost scope holds the fields of objects, such as {@code self.grid}. */
    static Scope top() {
        return new Scope(new HashMap<>(), null, TOP, List.of(), false, null).inFunction(TOP);
    }

    Scope inFunction(int start) {
        return new Scope(new HashMap<>(), this, start, List.of(), false, null);
    }

    Scope under(Statement control, boolean searches) {
        return new Scope(
                names,
                outer,
                function,
                Stream.concat(controls.stream(), Stream.of(control.start())).toList(),
                searching || searches,
                caller);
    }

    /** For a loop inside an expression, whose variables are its own. */
    Scope inExpression(Statement statement, boolean searches) {
        return new Scope(new HashMap<>(), this, function, controls, searching, caller).under(statement, searches);
    }

    Scope calling(Statement call, boolean searches) {
        return new Scope(
                new HashMap<>(), this, function, controls, searching || searches, caller == null ? call : caller);
    }

    Scope fields() {
        return outer == null ? this : outer.fields();
    }

    Optional<Definition> find(String name) {
        return Optional.ofNullable(names.get(name)).or(() -> outer == null ? Optional.empty() : outer.find(name));
    }

    /** Whether a statement here is sure to run, once, if the definition has. */
    boolean follows(Definition definition) {
        return caller == null && definition.scope.controls.containsAll(controls);
    }

    boolean isFollowingCall() {
        return caller != null;
    }

    /** The first data that the phrases name. */
    Optional<Definition> dataIn(List<Phrase> phrases) {
        return phrases.stream()
                .flatMap(Phrase::all)
                .filter(phrase -> phrase.isName() || phrase.kind() == Phrase.Kind.MEMBER)
                .flatMap(name -> find(name.text()).stream())
                .map(found -> found.owner)
                .filter(data -> !data.value.isNumber() && data.holdsData())
                .findFirst();
    }
}
