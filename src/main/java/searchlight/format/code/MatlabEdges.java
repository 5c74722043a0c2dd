package searchlight.format.code;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import searchlight.format.graph.Link;

/** The arguments of MATLAB's {@code graph(s, t, weights, names)}. The last two may be left out, and weights may be empty. */
final class MatlabEdges {
    private MatlabEdges() {}

    static boolean fit(List<Literal> arguments) {
        int count = list(arguments, 0).size();
        return arguments.size() > 1
                && arguments.stream()
                        .limit(3)
                        .allMatch(
                                list -> list.isGroup() && list.values().stream().allMatch(Literal::isWord))
                && list(arguments, 1).size() == count
                && (list(arguments, 2).isEmpty() || list(arguments, 2).size() == count);
    }

    static List<CodeGraph.Arc> arcs(List<Literal> arguments) {
        List<Literal> weights = list(arguments, 2);
        List<Literal> names = list(arguments, 3);
        return IntStream.range(0, list(arguments, 0).size())
                .mapToObj(index -> new CodeGraph.Arc(
                        named(list(arguments, 0).get(index), names),
                        named(list(arguments, 1).get(index), names),
                        weights.isEmpty() ? Map.of() : Map.of("cost", weights.get(index)),
                        Link.Way.UNSTATED))
                .toList();
    }

    /** MATLAB numbers the names from 1. */
    private static Literal named(Literal end, List<Literal> names) {
        int number = end.isNumber() && end.text().matches("\\d{1,9}") ? Integer.parseInt(end.text()) : 0;
        return number >= 1 && number <= names.size() ? names.get(number - 1) : end;
    }

    private static List<Literal> list(List<Literal> arguments, int index) {
        return index < arguments.size() ? arguments.get(index).values() : List.of();
    }
}
