package searchlight.format.code;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives a loop inside an expression a scope, in which a change to its item reaches the data. Any other phrases keep the scope outside. */
final class InlineLoops {
    private static final Pattern FOR = Pattern.compile("for");
    private static final Pattern GOES_THROUGH = Pattern.compile("forEach|map");

    private InlineLoops() {}

    /** As in {@code [row.pop() for row in grid]}. */
    static Scope inComprehension(List<Phrase> phrases, Statement statement, Scope outside) {
        int loop = Phrase.indexOf(phrases, FOR);
        if (loop < 1) {
            return outside;
        }
        Statement header = new Statement(phrases.subList(loop, phrases.size()), List.of());
        Scope inside = outside.inExpression(statement, Phrase.mention(header.tested(), Statement.OF_SEARCH));
        header.loopVariables().forEach(name -> Interpreter.bind(name, header.tested(), statement, outside, inside));
        return inside;
    }

    /** As in {@code grid.forEach(row => row.pop())}. The callback's first parameter is an item of the data. */
    static Scope inCallback(Phrase call, Statement statement, Scope outside) {
        int method = Phrase.indexOf(call.parts(), GOES_THROUGH);
        if (!call.isName() || method < 0 || method + 1 == call.parts().size()) {
            return outside;
        }
        Scope inside = outside.inExpression(statement, call.is(Statement.OF_SEARCH));
        List<Phrase> receiver = Stream.concat(
                        Stream.of(call.withoutParts()), call.parts().stream().limit(method))
                .toList();
        call.parts()
                .get(method + 1)
                .all()
                .filter(name -> name.isName() && !name.is("function"))
                .findFirst()
                .ifPresent(item -> Interpreter.bind(item, receiver, statement, outside, inside));
        return inside;
    }
}
