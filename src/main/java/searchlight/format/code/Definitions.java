package searchlight.format.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import searchlight.format.text.SourceText;

/** Goes through a program's statements once, and keeps the values that they give to names. {@link Changes} follows the rest. */
final class Definitions {
    final List<Definition> all = new ArrayList<>();

    /** The statements that are one call, such as {@code g.add_edge('A', 'B')}, or a Prolog fact. */
    final List<Statement> calls = new ArrayList<>();

    /** The lists that are written in the headers of loops. */
    final List<Definition> looped = new ArrayList<>();

    private final Map<String, TreeMap<Integer, Definition>> byName = new HashMap<>();
    private final SourceText text;
    private final Changes changes;

    /** Where the last call begins that may have run a search. A value that is replaced before such a call was never used. */
    private int lastRun = -1;

    Definitions(SourceText text) {
        this.text = text;
        List<Statement> statements = Statement.allIn(text);
        Helpers helpers = new Helpers(this, statements);
        changes = new Changes(this, helpers);
        statements.stream().filter(statement -> !statement.isHeader()).forEach(this::read);
        helpers.followCalls();
        statements.forEach(loop ->
                loop.source().filter(Literal::isGroup).ifPresent(list -> looped.add(new Definition("", list, loop))));
    }

    /** The last value that was given to the name before this offset. */
    Optional<Definition> definition(String name, int offset) {
        return Optional.ofNullable(byName.get(name))
                .map(given -> given.floorEntry(offset))
                .map(Map.Entry::getValue);
    }

    /** The definition that a name refers to. Any other value has none. */
    Optional<Definition> definition(Literal value) {
        return value.isName() ? definition(value.lastName(), value.start()) : Optional.empty();
    }

    /** What a name stands for. Any other value, or a name that has none, is itself. */
    Literal resolved(Literal value) {
        return definition(value).map(found -> found.value).orElse(value);
    }

    Definition add(Definition definition) {
        all.add(definition);
        byName.computeIfAbsent(definition.name, unused -> new TreeMap<>()).put(definition.statement.end(), definition);
        return definition;
    }

    private void read(Statement statement) {
        List<Literal> terms = statement.terms();
        Literal first = terms.get(0);
        Literal last = terms.get(terms.size() - 1);
        int sign = statement.assignmentSign();
        if (sign > 0) {
            assignment(
                    terms.subList(0, sign), terms.get(sign).text(), terms.subList(sign + 1, terms.size()), statement);
            if (last.isCall() && last.lastName().matches("pop|remove|splice|shift")) {
                changes.call(
                        last,
                        new Statement(
                                terms.subList(sign + 1, terms.size()), statement.function(), statement.controls()));
            }
        } else if (terms.size() > 3
                && last.text().matches("[+-]")
                && terms.get(terms.size() - 2).isMark(last.text())) {
            // As in "grid[0][1]++".
            changes.assign(terms.subList(0, terms.size() - 2), "+=", last, statement);
        } else if (first.text().matches("del|delete") && terms.size() > 1) {
            changes.delete(statement);
        } else if (first.isName() && terms.size() == 2 && !first.text().matches("return|print") && last.isCall()) {
            // As in C++'s "Graph g(5)".
            add(new Definition(
                    last.text(),
                    new Literal(Literal.Kind.GROUP, first.text(), first.start(), last.end(), last.items()),
                    statement));
        } else if (statement.call().isPresent()) {
            call(statement.call().get(), statement);
        } else {
            terms.stream().filter(Literal::isGroup).forEach(value -> add(new Definition("", value, statement)));
        }
    }

    private void call(Literal call, Statement statement) {
        calls.add(statement);
        if (call.lastName().equals("forEach")) {
            changes.forEach(text.content().substring(call.start(), call.end()), statement);
        }
        if (EdgeCalls.reads(call.lastName())) {
            definition(call.owner(), statement.start()).ifPresent(graph -> graph.hasEdgeCalls = true);
        } else if (!changes.call(call, statement) && !statement.isFact()) {
            lastRun = call.text().matches("(?i).*(print|log).*") ? lastRun : statement.start();
            add(new Definition("", call, statement));
        }
    }

    private void assignment(List<Literal> left, String sign, List<Literal> rest, Statement statement) {
        List<Literal.Item> right = LiteralParser.items(rest);
        List<Literal> values = right.stream().map(Literal.Item::value).toList();
        List<Literal> targets =
                LiteralParser.items(left).stream().map(Literal.Item::value).toList();
        int next = rest.stream().map(term -> term.isMark("=")).toList().indexOf(true);
        if (values.isEmpty()) {
            return;
        }
        Literal value = values.size() == 1 ? values.get(0) : Literal.of(Literal.Kind.GROUP, "", values);
        if (next > 0 && values.size() == 1) {
            // As in "grid[0][1] = grid[1][1] = 1".
            assign(left, sign, rest.get(rest.size() - 1), statement);
            assignment(rest.subList(0, next), "=", rest.subList(next + 1, rest.size()), statement);
        } else if (next > 0) {
            // As in "int start = 0, goal = 5".
            right.forEach(
                    item -> assign(item.key() == null ? left : List.of(item.key()), sign, item.value(), statement));
        } else if (targets.size() > 1 && left.stream().noneMatch(term -> term.isMark("<") || term.isMark(":"))) {
            unpack(targets, value, statement);
        } else {
            assign(left, sign, value, statement);
        }
    }

    private void assign(List<Literal> left, String sign, Literal value, Statement statement) {
        boolean subscripted = left.get(0).isCall()
                || (left.size() > 1 && left.stream().skip(1).allMatch(Literal::isGroup));
        if (subscripted || !sign.matches("[=:]") || changes.isEntry(left.get(0), statement)) {
            changes.assign(left, sign, value, statement);
        } else {
            String name = declaredName(left);
            // A name that is given another's value, as in "start, goal = goal, start", has that value from here on.
            boolean copied = resolved(value).isPlain()
                    && definition(name, statement.start()).isPresent();
            assign(name, copied ? resolved(value) : value, statement);
        }
    }

    /** It is "grid" in {@code grid: list[int]}, {@code int[][] grid} and {@code int grid[3][4]}. */
    private static String declaredName(List<Literal> left) {
        return left.stream()
                .takeWhile(term -> !term.isMark(":"))
                .filter(Literal::isWord)
                .map(word -> word.isString() ? word.text() : word.lastName())
                .reduce("", (type, name) -> name);
    }

    /** "start, goal = (0, 0), (4, 5)" gives each name its own value. With other than one value each, none gets any. */
    private void unpack(List<Literal> targets, Literal value, Statement statement) {
        if (value.isGroup() && !value.isCall() && value.values().size() == targets.size()) {
            for (int index = 0; index < targets.size(); index++) {
                Literal target = targets.get(index);
                assign(
                        target.kind() == Literal.Kind.COMPUTED ? target.values() : List.of(target),
                        "=",
                        value.values().get(index),
                        statement);
            }
        } else {
            add(new Definition("", value, statement));
        }
    }

    private void assign(String name, Literal value, Statement statement) {
        Optional<Definition> earlier =
                definition(name, statement.start()).filter(found -> found.statement.function() == statement.function());
        if (earlier.isPresent() && value.mentions(name)) {
            if (value.all().anyMatch(Literal::transforms)) {
                earlier.get().unrun.add(statement);
            }
            // After "grid = np.array(grid)", the name stands for the same data.
            if (CodeGraph.wayIn(value).isEmpty()) {
                return;
            }
        } else {
            earlier.filter(unused -> lastRun < unused.statement.start())
                    .ifPresent(unused -> replace(unused, value, statement));
        }
        Definition defined = add(new Definition(name, value, statement));
        List<Literal> terms = value.kind() == Literal.Kind.COMPUTED ? value.values() : List.of(value);
        if (!terms.isEmpty() && terms.stream().skip(1).allMatch(Literal::isGroup)) {
            definition(terms.get(0)).ifPresent(source -> changes.alias(defined, source));
        }
        lastRun = value.isCall() && !value.isPlain() ? statement.start() : lastRun;
    }

    /** A value that was never used gives way to one that is written out, and is in doubt if the new one would have to be run. */
    private void replace(Definition unused, Literal value, Statement statement) {
        Literal inner = value.unwrapped();
        boolean writtenOut = value.isWord() || (inner.isGroup() && (!inner.isCall() || inner.isDictionary()));
        if (writtenOut && value.isPlain() && statement.follows(unused.statement)) {
            all.remove(all.lastIndexOf(unused));
        } else if (!writtenOut
                && !unused.value.isWord()
                && statement.function() == Statement.TOP
                && !statement.mentions("time.*")) {
            unused.unrun.add(statement);
        }
    }
}
