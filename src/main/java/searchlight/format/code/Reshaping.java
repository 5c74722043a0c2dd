package searchlight.format.code;

import java.util.List;
import java.util.regex.Pattern;

/** Tells an expression that stands for changed data, such as {@code grid[::-1]}, from one that only passes the data on. */
record Reshaping(Interpreter program) {
    /** What looks like reshaping and is not: strings, arrows, types, a row's copy, and dropping the empty lines or the spaces of a text. */
    private static final Pattern HARMLESS = Pattern.compile(
            "if len\\(\\w+\\) ?(>|!=) ?0|!= ?(''|\"\")|\\.replace\\((['\"])(\\s|\\\\[nrt])\\3, ?\\3\\3\\)|'.' else|'[^']*+'|\"[^\"]*+\"|\\[(\\.{3}|\\*)\\w+]|[=-]>|(?<=\\w)<[\\w, ]*>");

    /** An operator or a call that changes the data: {@code 1 - grid} has one, and {@code np.array(grid)} has none. */
    private static final Pattern RESHAPING = Pattern.compile(
            "(?i)[-+*~|<>]|!=|[_\\])]'$|\\.\\.\\.|\\[[\\w ]*:[\\w :]+]|if[^\\]]*==|\\b(else|not|np\\.(delete|insert|append|roll)|(?<=\\.)T|flip\\w*|rot90|transpose"
                    + "|reversed?|zip|pad|invert|where|logical_not|tile|kron|[hv]stack|replace|filter|slice|concat|subgraph|\\w*undirected|dict(?=\\(\\w+,))\\b");

    /** A function that copies and then writes, or that returns only some of the items. */
    private static final Pattern MAKES_VARIANT =
            Pattern.compile("(?is:copy|clone|\\[:]|\\b(list|dict)\\(\\w+\\)|\\.{3}|slice\\(\\))(?s:.*)(]"
                    + Statement.ASSIGNMENT + "(?!=)|\\bdel(ete)? |\\.(pop|remove)\\()"
                    + "|return[\\[{].*(for .*if.*(!=|not in)|[^']else.*for )");

    boolean isDoneBy(List<Phrase> written, Value value, Scope scope) {
        return hasOperator(written, value) || written.stream().anyMatch(call -> makesVariant(call, scope));
    }

    /** As {@code with_wall(grid, 0, 1)} does. A function that is given a text parses it. */
    private boolean makesVariant(Phrase call, Scope scope) {
        return call.isCall()
                && scope.dataIn(call.parts())
                        .filter(data -> !data.value.isString())
                        .isPresent()
                && program.functionsCalled(call.callee())
                        .anyMatch(function -> !program.searches(function)
                                && MAKES_VARIANT.matcher(function.spelled()).find());
    }

    /** Lists are blanked out before the search for {@link #RESHAPING}, so that the minus in {@code np.array([0, -1])} is no operator. */
    private boolean hasOperator(List<Phrase> written, Value value) {
        if (written.isEmpty() || (value.isPlain() && (!value.isCall() || value.isDictionary()))) {
            return false;
        }
        int from = written.get(0).start() - (written.get(0).kind() == Phrase.Kind.STRING ? 1 : 0);
        StringBuilder code = new StringBuilder(program.source
                .content()
                .substring(from, written.get(written.size() - 1).end()));
        value.all()
                .filter(data -> data.isList()
                        && data.items.size() > 1
                        && data.start >= from
                        && data.end <= from + code.length()
                        && data.isPlain())
                .forEach(data -> code.replace(data.start - from, data.end - from, "_".repeat(data.end - data.start)));
        return RESHAPING.matcher(HARMLESS.matcher(code).replaceAll("")).find();
    }
}
