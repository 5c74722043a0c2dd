package searchlight.format.code;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells the functions that search from the helpers that state the problem, as {@code wall(0, 1)} does, and follows calls of those. */
final class Helpers {
    private static final Pattern WORK_NAME =
            Pattern.compile("(?i).*(search|solve|bfs|dfs|print|show|draw|display|render|visit|mark|find).*");
    /** Any other character that is written into a cell draws on the map. */
    private static final Pattern CELL = Pattern.compile("[\\d#X. ]|..+");

    private final Definitions program;
    private final List<Statement> statements;
    /** These go by where a function begins. */
    private final Map<Integer, List<Statement>> bodies;

    private final Map<Integer, String> names = new HashMap<>();
    private final Map<Integer, Map<String, Statement>> changes = new HashMap<>();
    private final Map<Integer, Boolean> searches = new HashMap<>();

    Helpers(Definitions program, List<Statement> statements) {
        this.program = program;
        this.statements = statements;
        bodies = statements.stream().collect(groupingBy(Statement::function));
        for (Statement header : statements) {
            if (bodies.containsKey(header.start())) {
                header.terms().stream()
                        .filter(Literal::isCall)
                        .findFirst()
                        .ifPresent(call -> names.put(header.start(), call.text()));
            }
        }
    }

    /** Whether it stands in a function that searches or draws: one that is named so, has a while loop, calls itself or tests for the goal. */
    boolean isInSearch(Statement statement) {
        return searches.computeIfAbsent(statement.function(), function -> {
            String name = names.getOrDefault(function, "");
            return WORK_NAME.matcher(name).matches()
                    || bodies.getOrDefault(function, List.of()).stream()
                            .anyMatch(each ->
                                    each.mentions("while|yield") || callsItself(each, name) || testsForGoal(each));
        });
    }

    private static boolean testsForGoal(Statement statement) {
        return statement.mentions("==") && statement.mentions("(?i)(\\w+\\.)?(goal|end|target)");
    }

    private static boolean callsItself(Statement statement, String name) {
        return statement.terms().stream()
                .flatMap(Literal::all)
                .anyMatch(term -> term.isCall() && term.lastName().equals(name));
    }

    void noteChange(String name, Statement statement) {
        Literal value = statement.terms().get(statement.terms().size() - 1);
        boolean draws = value.isString() && !CELL.matcher(value.text()).matches();
        if (statement.function() != Statement.TOP
                && !draws
                && !statement.isUnder(Changes.SEARCH_LOOP)
                && !isInSearch(statement)) {
            changes.computeIfAbsent(statement.function(), unused -> new HashMap<>())
                    .putIfAbsent(name, statement);
        }
    }

    /** Notes each call of a helper beside the data that it changes. A constructor is taken to be called. */
    void followCalls() {
        Map<String, Set<String>> changedBy = new HashMap<>();
        Set<String> classes = statements.stream()
                .map(statement -> statement.terms().stream().map(Literal::text).toList())
                .filter(words -> words.contains("class"))
                .flatMap(List::stream)
                .collect(toSet());
        changes.forEach((function, changed) -> {
            String name = names.getOrDefault(function, "");
            if (classes.contains(name)) {
                changed.forEach((data, change) -> program.definition(data, change.start())
                        .filter(field -> field.statement.function() == Statement.TOP)
                        .ifPresent(field -> field.unrun.add(change)));
            } else if (!EdgeCalls.reads(name)) {
                changedBy.computeIfAbsent(name, unused -> new HashSet<>()).addAll(changed.keySet());
            }
        });
        for (Statement statement : changedBy.isEmpty() ? List.<Statement>of() : statements) {
            if (!names.containsKey(statement.start()) && !statement.isUnder(Changes.SEARCH_LOOP)) {
                statement.terms().stream()
                        .flatMap(Literal::all)
                        .filter(Literal::isCall)
                        .forEach(call -> changedBy
                                .getOrDefault(call.lastName(), Set.of())
                                .forEach(data -> follow(call, data, statement)));
            }
        }
    }

    /** A name that has no value at the call is a parameter, which stands for the first argument. */
    private void follow(Literal call, String data, Statement statement) {
        Optional<Definition> target = program.definition(data, statement.start())
                .or(() -> call.values().stream().findFirst().flatMap(program::definition));
        target.filter(found ->
                        statement.function() == Statement.TOP || found.statement.function() == statement.function())
                .ifPresent(found -> found.unrun.add(statement));
    }
}
