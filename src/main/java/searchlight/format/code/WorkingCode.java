package searchlight.format.code;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The statements that state a program's rules: all but its data, its drawing, and a heuristic that serves only as one. */
final class WorkingCode {
    /** A longer statement is data. */
    private static final int LONGEST = 1000;

    private static final String DISTANCE = "(?i)(get|calc\\w*)?_?(dist|euclid|octile).*";
    private static final String GOAL = "(?i).*(goal|end|target|dest|fin|exit|stop).*";

    /**
     * @param function the name of the one that it stands in, or empty
     * @param text as {@link Phrase#spelled} gives it
     */
    record Part(Statement statement, String function, String text) {}

    final List<Part> parts = new ArrayList<>();

    /** What is called with two arguments, neither of them the goal. A heuristic that is so called also prices a step. */
    private final Set<String> calledBetweenCells;

    WorkingCode(List<Statement> program) {
        calledBetweenCells = program.stream()
                .flatMap(Statement::all)
                .filter(statement -> !statement.isFunction() && isShort(statement))
                .flatMap(statement -> statement.phrases().stream().flatMap(Phrase::all))
                .filter(phrase -> phrase.isCall() && areTwoCells(Phrase.spelled(phrase.parts())))
                .map(Phrase::callee)
                .collect(toSet());
        add(program, "");
    }

    private static boolean areTwoCells(String arguments) {
        return arguments.contains(",") && !arguments.matches(GOAL);
    }

    private static boolean isShort(Statement statement) {
        return statement.end() - statement.start() < LONGEST;
    }

    private void add(List<Statement> block, String function) {
        for (Statement statement : block) {
            FunctionRole role = statement.role();
            boolean onlyEstimates = (role == FunctionRole.ESTIMATE
                            || (statement.isFunction()
                                    && statement.functionName().matches(DISTANCE)))
                    && !calledBetweenCells.contains(statement.functionName());
            if (role != FunctionRole.DRAWING && !onlyEstimates && isShort(statement)) {
                parts.add(new Part(statement, function, Phrase.spelled(statement.phrases())));
                add(statement.body(), statement.isFunction() ? statement.functionName() : function);
            }
        }
    }

    Stream<MatchResult> find(Pattern idiom) {
        return parts.stream().flatMap(part -> idiom.matcher(part.text()).results());
    }

    boolean has(Pattern idiom) {
        return find(idiom).findAny().isPresent();
    }

    boolean holds(Statement statement) {
        return parts.stream().anyMatch(part -> part.statement().start() == statement.start());
    }
}
