package searchlight.format.graph;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.reader.Account;
import searchlight.format.reader.Columns;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Tells the user what a table's columns were taken as, and asks about whatever they leave open. */
final class ColumnQuestions {
    private static final int FEW_EDGES = 6;

    private final EdgeColumns table;
    private final GraphDraft draft;
    private final List<WrittenEdge> edges;
    private final List<String> keys;
    private final String from;
    private final String to;

    ColumnQuestions(EdgeColumns table, GraphDraft draft) {
        this.table = table;
        this.draft = draft;
        edges = table.edges;
        keys = table.keys;
        from = table.from;
        to = table.to;
    }

    void account() {
        draft.ledger()
                .describe(keys.stream()
                        .map(key -> new Account.Column(
                                number(key),
                                table.headings.get(number(key) - 1),
                                edges.get(0).cell(key).text(),
                                table.use(key)))
                        .toList());
        Stream.of(Use.FROM, Use.TO, Use.COST, Use.ONE_WAY)
                .forEach(use -> table.chosen.require(use.id(), table.headings));
        if (from.equals(to)
                || (table.chosen.has(Use.COST.id())
                        && (table.role(from) == FieldRole.COST || table.role(to) == FieldRole.COST))) {
            throw new InputException(
                    "An edge's two ends and its cost need a column each. Name all three, as in --column from=1 --column to=2 --column cost=3.");
        }
        if (!table.chosen.has(Use.FROM.id())
                && table.role(from) != FieldRole.FROM
                && edges.size() > 2
                && !table.shareValues(from, to)) {
            askAboutEnds();
        }
        if (to.matches("(?i)(child|next|successor).*") && edges.get(0).way() == Link.Way.UNSTATED) {
            draft.askDirection(edges.get(0)
                    .cell(from)
                    .placed("The heading " + Words.quote(to) + " suggests that the edges are one-way."));
        }
        new MixedRows(table).refuse();
        if (!table.chosen.has(Use.ONE_WAY.id())) {
            keys.forEach(this::askAboutFlags);
            keys.stream().filter(key -> table.use(key) == Use.ONE_WAY).forEach(this::askAboutOddDirection);
        }

        if (!table.chosen.has(Use.COST.id())) {
            askAboutCost();
        }
        if (!table.chosen.isAbsent(Use.H)) {
            keys.stream()
                    .filter(key -> table.use(key) == Use.H
                            && table.cells(key).findAny().isPresent())
                    .forEach(this::addEstimates);
        }
    }

    private void askAboutFlags(String key) {
        if (WrittenEdge.isUnheaded(key)
                && !table.isEnd(key)
                && table.cells(key).anyMatch(cell -> cell.text().matches("(?i)true|yes|false|wahr|vrai|verdadero"))) {
            ask(
                    "Column " + number(key) + " may say which edges are one-way.",
                    Stream.of(choice("Read it so", Use.ONE_WAY, key), leavingOut(Use.ONE_WAY)));
        }
    }

    /** A column with no known direction at all, such as one of "north" and "east", only names the moves. */
    private void askAboutOddDirection(String key) {
        Predicate<Field> isKnown = WrittenGraph::givesWay;
        table.cells(key)
                .filter(isKnown.negate())
                .findFirst()
                .filter(odd -> table.cells(key)
                        .anyMatch(isKnown.and(cell -> cell.text().length() > 1)))
                .ifPresent(odd -> draft.ledger()
                        .ask(
                                odd.placed(odd.quoted() + " is no direction. Write forward, backward or both."),
                                List.of(leavingOut(Use.ONE_WAY))));
    }

    private static Choice leavingOut(Use role) {
        return Choice.usingColumn("Leave it out", role, Columns.ABSENT);
    }

    /**
     * The end whose h the column is, if the rows show that: a vertex comes back with the same number, or a 0 stands
     * beside a second end. If both ends fit, it is less likely to be chance for the one that repeats more.
     */
    private Optional<String> endWithH(String key) {
        boolean isNamed = key.matches("(?i).*(from|source|to|target).*");
        return (key.matches("(?i).*(from|source).*") ? Stream.of(from) : Stream.of(to, from))
                .filter(end -> countDifferent(key, end, key) == countDifferent(key, end))
                .filter(end -> isNamed
                        || countDifferent(key, end) < rowsWith(key).count()
                        || (end.equals(to)
                                && table.cells(key).anyMatch(h -> h.text().equals("0"))))
                .min(Comparator.comparingLong(end -> countDifferent(key, end)));
    }

    /** How many different values these columns have together, in the rows that have something in the column {@code filled}. */
    private long countDifferent(String filled, String... together) {
        return rowsWith(filled)
                .map(edge ->
                        Stream.of(together).map(key -> edge.cell(key).text()).toList())
                .distinct()
                .count();
    }

    private Stream<WrittenEdge> rowsWith(String key) {
        return edges.stream().filter(edge -> !edge.cell(key).isEmpty());
    }

    private void addEstimates(String key) {
        String column = Words.capitalised(cited(key));
        String end = endWithH(key).orElse(null);
        if (end == null && table.costs.isEmpty()) {
            ask(
                    column + " may be the cost, since it is not the h of either end.",
                    Stream.of(choice("Take it as the cost", Use.COST, key), leavingOut(Use.H)));
        } else if (end == null) {
            ask(
                    column + " is not clearly the h of either end. Put a column of names before it.",
                    Stream.of(leavingOut(Use.H)));
        } else {
            rowsWith(key).forEach(edge -> draft.estimate(SavedNumbers.name(edge.cell(end)), edge.cell(key)));
            draft.doubt(column + " is read as the h of each edge's " + (end.equals(from) ? "first" : "second")
                    + " vertex.");
        }
    }

    /** The two columns share no vertex. If two others do, as in "High Street;P1;P2;5", those are offered. */
    private void askAboutEnds() {
        List<String> names = keys.stream().filter(table::holdsNames).toList();
        IntStream.range(1, names.size())
                .filter(second -> table.shareValues(names.get(second - 1), names.get(second)))
                .limit(1)
                .forEach(second -> ask(
                        "Columns " + number(from) + " and " + number(to)
                                + " have no name in common, so they may not be the edges' ends.",
                        Stream.concat(
                                choicesToJoin(names.get(second - 1), names.get(second)), choicesToJoin(from, to))));
    }

    /** One choice for each column that could then be the cost, so that one answer settles both. */
    private Stream<Choice> choicesToJoin(String one, String other) {
        String label = "Join columns " + number(one) + " and " + number(other);
        UnaryOperator<ReadOptions> join =
                options -> options.withColumn(Use.FROM, "" + number(one)).withColumn(Use.TO, "" + number(other));
        List<String> figures = table.costs.stream()
                .filter(key -> table.cells(key).allMatch(Field::isNumber))
                .toList();
        return figures.isEmpty() || table.isEnd(one) && table.isEnd(other)
                ? Stream.of(new Choice(label, join))
                : figures.stream()
                        .map(cost -> new Choice(
                                label + " at the cost in " + cited(cost),
                                options -> join.apply(options).withColumn(Use.COST, argument(cost))));
    }

    private void askAboutCost() {
        if (table.costs.isEmpty()) {
            table.cells("column 3")
                    .filter(cell -> !table.isEnd("column 3"))
                    .limit(1)
                    .forEach(word -> draft.doubt(
                            "The third column holds words, such as " + word.quoted() + ", so each edge costs 1."));
            return;
        }
        String cost = table.costs.get(0);
        List<String> differing = table.costs.stream()
                .filter(key -> edges.stream().anyMatch(edge -> differ(edge.cell(cost), edge.cell(key))))
                .toList();
        List<String> rivals = table.costs.stream()
                .filter(key -> key.equals(cost) || (differing.contains(key) && table.role(key) == table.role(cost)))
                .toList();
        if (rivals.size() > 1) {
            ask(
                    "The cost could be "
                            + Words.list(
                                    rivals.stream().map(ColumnQuestions::cited).toList(), "or") + ".",
                    rivals.stream().flatMap(key -> choicesOfCost(key, rivals)));
        } else if (!differing.isEmpty()
                && (table.role(cost) != FieldRole.COST || table.role(differing.get(0)) != FieldRole.OTHER)) {
            draft.doubt(
                    "The costs are taken from " + cited(cost) + ", and " + cited(differing.get(0)) + " is left out.");
        } else if (table.role(cost) == FieldRole.OTHER
                && !WrittenEdge.isUnheaded(cost)
                && !cost.matches("(?i).*label")) {
            draft.doubt("The costs are taken from " + cited(cost) + ".");
        } else if (WrittenEdge.isUnheaded(cost)) {
            askAboutPlaceOfCost(cost);
        }
    }

    private void askAboutPlaceOfCost(String cost) {
        List<String> rivals = keys.stream()
                .limit(2)
                .filter(key -> key.equals(keys.get(0)) || (WrittenEdge.isUnheaded(from) && key.equals(to)))
                .filter(key -> mayBeCostInstead(key, cost))
                .toList();
        // Among a few edges, the second number often fits by chance.
        if (rivals.contains(keys.get(0)) || (!rivals.isEmpty() && edges.size() > FEW_EDGES)) {
            Stream<Choice> earlier = rivals.stream()
                    .map(key -> choice("Take the " + (key.equals(keys.get(0)) ? "first" : "second"), Use.COST, key));
            ask(
                    "The cost of an edge may not be its last number.",
                    Stream.concat(earlier, Stream.of(choice("Take the last", Use.COST, cost))));
        }
    }

    /** Programs often list a neighbour as ('B', 3, 7), with its cost and its h. */
    private Stream<Choice> choicesOfCost(String cost, List<String> rivals) {
        Choice alone = choice("Take " + cited(cost) + " as the cost", Use.COST, cost);
        Stream<Choice> withH = rivals.stream()
                .filter(key -> rivals.size() == 2
                        && !key.equals(cost)
                        && WrittenEdge.isUnheaded(key)
                        && endWithH(key).isPresent())
                .map(h -> alone.and(choice(cited(h) + " as h", Use.H, h)));
        return Stream.concat(Stream.of(alone), withH);
    }

    private static boolean differ(Field one, Field other) {
        return !one.isEmpty()
                && !other.isEmpty()
                && !Symbol.normalised(one.text()).equals(Symbol.normalised(other.text()));
    }

    /** Whether "5 1 2" may be an edge from 1 to 2 at cost 5. It may if that reading has fewer vertices or loops, or if the first column never changes. */
    private boolean mayBeCostInstead(String column, String cost) {
        String kept = from.equals(column) ? to : from;
        List<List<String>> swapped = edges.stream()
                .map(edge -> List.of(edge.cell(kept).text(), edge.cell(cost).text()))
                .toList();
        List<String> taken = Stream.concat(table.cells(from), table.cells(to))
                .map(Field::text)
                .distinct()
                .toList();
        List<String> instead = swapped.stream().flatMap(List::stream).distinct().toList();
        boolean hasLoop = edges.stream()
                .anyMatch(edge -> edge.cell(from).text().equals(edge.cell(to).text()));
        boolean firstIsConstant = edges.size() > 3
                && column.equals(keys.get(0))
                && table.cells(column).map(Field::text).distinct().count() == 1;
        // Vertices are often numbered from 0, and edges are seldom free.
        boolean onlyItHasZero = table.cells(column).anyMatch(cell -> cell.text().equals("0"))
                && table.cells(cost).noneMatch(cell -> cell.text().equals("0"));
        return edges.size() > 1
                && !onlyItHasZero
                && (instead.size() < taken.size() || firstIsConstant || (instead.size() == taken.size() && hasLoop))
                && Stream.concat(taken.stream(), instead.stream()).allMatch(number -> number.matches("\\d+"))
                && swapped.stream()
                                .filter(ends -> !ends.get(0).equals(ends.get(1)))
                                .distinct()
                                .count()
                        == edges.size();
    }

    private void ask(String question, Stream<Choice> choices) {
        draft.ledger().ask(edges.get(0).cell(from).placed(question), choices.toList());
    }

    private Choice choice(String label, Use role, String key) {
        return Choice.usingColumn(label, role, argument(key));
    }

    private int number(String key) {
        return keys.indexOf(key) + 1;
    }

    private String argument(String key) {
        return WrittenEdge.isUnheaded(key) ? "" + number(key) : key;
    }

    private static String cited(String key) {
        return WrittenEdge.isUnheaded(key) ? key : Words.quote(key);
    }
}
