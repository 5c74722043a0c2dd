package searchlight.format.code;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.GraphDraft;
import searchlight.format.reader.Columns;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.model.option.Words;

/**
 * Reads a program's tables of estimates and of positions, and asks about any other. A table is a dictionary by vertex, or a list with an
 * item for each.
 *
 * @param byIndex the vertices that the items of such a list belong to
 */
record VertexTables(Surroundings around, GraphDraft draft, List<String> byIndex, Columns chosen) {
    private static final Choice WITHOUT_H = Choice.usingColumn("Go ahead with h = 0", Use.H, Columns.ABSENT);

    private record Entry(Field vertex, Value value) {}

    void read(List<Field> goals) {
        if (!chosen.isAbsent(Use.H)) {
            readEstimates(goals.stream().map(Field::text).collect(toSet()));
        }
        Predicate<Named> isPositions =
                around.called(".*(pos|coord|location).*").and(table -> holds(table, Value::isPairOfNumbers));
        for (Entry entry : around.find(isPositions).map(this::entries).orElse(List.of())) {
            if (draft.has(entry.vertex().text())) {
                List<Value> pair = entry.value().values();
                draft.position(entry.vertex(), field(pair.get(0)), field(pair.get(1)));
            }
        }
        boolean seeksEstimates = !draft.hasEstimates() && !chosen.isAbsent(Use.H);
        new UnusedValues(around)
                .ofVertices(draft, each -> seeksEstimates || !isOtherEstimates(each))
                .ifPresent(unused -> askAbout(unused, seeksEstimates));
        around.program.estimateFunction.filter(function -> seeksEstimates).ifPresent(this::accountForFunction);
    }

    /** Once the estimates are settled, another table of them is left out, and the vertices' own objects have been read. */
    private boolean isOtherEstimates(Named table) {
        return isNamedAsH(table.name())
                || table.value().all().anyMatch(EdgeCall::isVertexObject)
                || (chosen.isAbsent(Use.H) && mayBeEstimates(table));
    }

    private void askAbout(Named unused, boolean seeksEstimates) {
        if (seeksEstimates && mayBeEstimates(unused)) {
            around.ask(
                    unused.definition().statement,
                    Words.quote(unused.name()) + " may hold the estimates.",
                    Choice.usingColumn("Take it as h", Use.H, unused.name()),
                    WITHOUT_H);
        } else {
            around.askAbout(unused, "Write each cost in its edge, as in ('A', 'B', 3), and take closed edges out.");
        }
    }

    private void readEstimates(Set<String> goals) {
        // One that is infinite everywhere is the search's own.
        Predicate<Named> isTable = table -> holds(table, entry -> toGoal(entry).isWord())
                && !holds(table, entry -> field(entry).matches(GraphDraft.INFINITE));
        Predicate<Named> isH = isTable.and(table -> isNamedAsH(table.name())
                || (table.isWhole()
                        && around.program
                                .estimateFunction
                                .filter(function -> function.start()
                                        == table.definition().scope.function())
                                .isPresent()));
        Optional<Named> taken = around.take(isTable.and(
                        table -> table.name().equals(chosen.byRole().get(Use.H.id()))))
                .or(() -> around.take(isH));
        if (taken.isEmpty()) {
            taken = around.take(table -> isZeroOnlyAt(goals, table));
            taken.ifPresent(
                    table -> draft.doubt(Words.quote(table.name()) + " is read as h, since it is 0 only at the goal."));
        }
        for (Entry entry : taken.map(this::entries).orElse(List.of())) {
            draft.estimate(entry.vertex(), field(toGoal(entry.value())));
        }
        if (taken.isPresent() && !chosen.has(Use.H.id())) {
            Named table = taken.get();
            around.find(isH.and(around::isInScope)
                            .and(other -> !other.name().equals(table.name()) && other.value() != table.value()))
                    .ifPresent(other -> draft.doubt("The estimates are " + Words.quote(table.name()) + ", and "
                            + Words.quote(other.name()) + " is left out."));
        }
    }

    /** Estimates that are written out are data, and must not be lost. A formula is part of the search, which the user chooses here. */
    private void accountForFunction(Statement function) {
        String notRun = "The function " + Words.quote(function.functionName()) + " is not run";
        if (namesVertices(function)) {
            around.ask(function, notRun + ". Write its estimates as in h = {'A': 3}.", WITHOUT_H);
        } else {
            draft.doubt(notRun + ", so h is 0.");
        }
    }

    /** As one that goes through the vertices case by case does. */
    private boolean namesVertices(Statement function) {
        return function.all()
                .filter(each ->
                        each.isControl() || Phrase.spelled(each.phrases()).contains("=="))
                .flatMap(each -> each.phrases().stream().flatMap(Phrase::all))
                .anyMatch(word -> !word.isName() && draft.has(word.text()));
    }

    static boolean isNamedAsH(String name) {
        return FieldRole.of(name) == FieldRole.H || FunctionRole.of(name) == FunctionRole.ESTIMATE;
    }

    /** Such a table holds the estimates, whatever its name, if the program uses it and it does not just number the vertices. */
    private boolean isZeroOnlyAt(Set<String> goals, Named table) {
        if (goals.isEmpty()
                || around.program.isUnused(table.name())
                || table.value().keyed().size() * 2 <= draft.vertexCount()
                || !holds(table, Value::isNumber)) {
            return false;
        }
        List<Entry> entries = entries(table);
        Set<String> zeros = entries.stream()
                .filter(entry -> entry.value().whole().equals(OptionalInt.of(0)))
                .map(entry -> entry.vertex().text())
                .collect(toSet());
        return zeros.equals(goals)
                && !Field.countUp(
                        entries.stream().map(entry -> field(entry.value())).toList());
    }

    private boolean mayBeEstimates(Named table) {
        return holds(table, Value::isNumber)
                && !around.called(UnusedValues.FIGURES).test(table);
    }

    /** Whether it speaks of some vertex of the graph, and all its values are of the wanted kind. */
    private boolean holds(Named table, Predicate<Value> wanted) {
        List<Entry> entries = entries(table);
        return entries.stream().anyMatch(entry -> draft.has(entry.vertex().text()))
                && entries.stream().map(Entry::value).allMatch(wanted);
    }

    private List<Entry> entries(Named named) {
        Value table = named.value().unwrapped();
        List<Entry> entries = new ArrayList<>();
        if (table.isDictionary() || (table.items.size() == byIndex.size() && !table.isCall())) {
            for (Value.Item item : table.items) {
                Value key = item.key() == null ? null : item.key().withPairsAsNames();
                int index = key == null
                        ? entries.size()
                        : draft.has(key.text) ? -1 : key.whole().orElse(-1);
                Field vertex = field(key == null ? item.value() : key);
                vertex = index >= 0 && index < byIndex.size() ? vertex.withText(byIndex.get(index)) : vertex;
                entries.add(new Entry(vertex, item.value()));
            }
        }
        return entries;
    }

    /** An estimate may name its goal, as in {@code {'A': {'G': 7}}}. */
    private static Value toGoal(Value entry) {
        return entry.isDictionary() && entry.items.size() == 1
                ? entry.items.get(0).value()
                : entry;
    }

    private Field field(Value value) {
        return value.field(around.source);
    }
}
