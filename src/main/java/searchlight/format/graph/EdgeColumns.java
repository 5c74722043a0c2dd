package searchlight.format.graph;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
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

/**
 * Decides which of a table's columns are the edges' ends and which is their cost, whether the table is rows of text, tuples in
 * source code or attributes in a drawing. The user's word comes first, then a column's heading, then its cells and its place.
 */
final class EdgeColumns {
    /** As spreadsheets and people write "yes" in other languages, whose headings are not understood. */
    static final String OTHER_YES = "wahr|vrai|verdadero|verdadeiro|vero|ja|oui|s[ií]|sim";

    private static final Pattern NUMBERING = Pattern.compile("(?i)(edge.?)?id|no\\.?|edge");
    private static final Pattern HAS_FIGURE = Pattern.compile("(?s)(.*\\W)?\\d.*");

    private final List<WrittenEdge> edges;
    private final Columns chosen;
    private final Map<String, FieldRole> roles = new LinkedHashMap<>();
    private final List<String> keys;
    private final List<String> headings;
    private final String from;
    private final String to;

    /** Those that could be the cost, the likeliest first. */
    private final List<String> costs;

    EdgeColumns(List<WrittenEdge> edges, Columns chosen) {
        this.edges = edges;
        this.chosen = chosen;
        edges.forEach(edge -> edge.cells().keySet().forEach(key -> roles.computeIfAbsent(key, FieldRole::of)));
        keys = List.copyOf(roles.keySet());
        headings =
                keys.stream().map(key -> WrittenEdge.isUnheaded(key) ? "" : key).toList();
        for (Use use : List.of(Use.FROM, Use.TO, Use.COST, Use.ONE_WAY)) {
            if (chosen.has(use.id())) {
                FieldRole role = FieldRole.of(use.id());
                roles.replaceAll((key, other) -> other == role ? FieldRole.OTHER : other);
                chosen.find(use.id(), headings).ifPresent(column -> roles.put(keys.get(column), role));
            }
        }
        from = end(FieldRole.FROM, "");
        to = end(FieldRole.TO, from);
        // In a table of three columns, h=2 speaks of the vertices' table.
        chosen.find(Use.H.id(), headings).stream()
                .mapToObj(keys::get)
                .filter(key -> !isEnd(key) && (keys.size() > 3 || !WrittenEdge.isUnheaded(key)))
                .forEach(key -> roles.put(key, FieldRole.H));
        costs = keys.stream()
                .filter(this::mayBeCost)
                .sorted(Comparator.comparing(this::role))
                .toList();
    }

    private FieldRole role(String key) {
        return roles.getOrDefault(key, FieldRole.OTHER);
    }

    /** With no heading to go by, "1,Mill,Ford,4" joins Mill and Ford, and a neighbour written as (3, 'B') is B. */
    private String end(FieldRole end, String otherEnd) {
        List<String> others = keys.stream().filter(key -> !key.equals(otherEnd)).toList();
        List<String> free = others.stream()
                .filter(key -> role(key).mayName()
                        && !NUMBERING.matcher(key).matches()
                        && cells(key).findAny().isPresent())
                .toList();
        List<String> named = free.stream().filter(this::holdsNames).toList();
        boolean numberFirst = free.size() > 1
                && named.contains(free.get(1))
                && (otherEnd.isEmpty() ? named.size() > 1 : holdsNames(otherEnd));
        return Stream.of(
                        others.stream().filter(key -> role(key) == end),
                        named.stream().filter(key -> shareValues(otherEnd, key)),
                        numberFirst && cells(free.get(0)).allMatch(Field::isNumber) ? named.stream() : free.stream(),
                        others.stream())
                .flatMap(likeliest -> likeliest)
                .findFirst()
                .orElse(otherEnd);
    }

    private boolean mayBeCost(String key) {
        if (isEnd(key) || chosen.has(Use.COST.id())) {
            return !isEnd(key) && role(key) == FieldRole.COST;
        }
        long figures = cells(key)
                .filter(cell -> cell.matches(HAS_FIGURE) || role(key).isCost())
                .count();
        if (WrittenEdge.isUnheaded(key)) {
            return figures > 0 && role(key) == FieldRole.OTHER && !numbersRows(key);
        }
        return role(key).isCost() || key.matches("(?i)(edge.?)?label")
                ? figures > 0
                : role(key) == FieldRole.OTHER && figures * 2 > edges.size();
    }

    private boolean numbersRows(String key) {
        return key.equals(keys.get(0))
                && keys.size() > 3
                && Field.countUp(edges.stream().map(edge -> edge.cell(key)).toList());
    }

    private boolean isEnd(String key) {
        return key.equals(from) || key.equals(to);
    }

    /** The column's cells that are not empty. */
    private Stream<Field> cells(String key) {
        return edges.stream().map(edge -> edge.cell(key)).filter(cell -> !cell.isEmpty());
    }

    private boolean holdsNames(String key) {
        return cells(key).noneMatch(Field::isNumber) && cells(key).findAny().isPresent();
    }

    private boolean shareValues(String one, String other) {
        Set<String> values = cells(one).map(Field::text).collect(toSet());
        return cells(other).anyMatch(cell -> values.contains(cell.text()));
    }

    List<Field> ends(WrittenEdge edge) {
        return List.of(SavedNumbers.name(edge.cell(from)), SavedNumbers.name(edge.cell(to)));
    }

    /** A program may write one edge as add(a, b, 3) and the next as add(a, b, weight=4). */
    Field cost(WrittenEdge edge) {
        Stream<String> plain = costs.stream().filter(key -> role(key) == FieldRole.COST || WrittenEdge.isUnheaded(key));
        return edge.cell(Stream.concat(costs.stream().limit(1), plain)
                .filter(edge.cells()::containsKey)
                .findFirst()
                .orElse(""));
    }

    /** The edge's other values, with the role of each. */
    List<Map.Entry<FieldRole, Field>> remarks(WrittenEdge edge) {
        return edge.cells().keySet().stream()
                .filter(key -> !isEnd(key) && !key.matches("(?i)label|action"))
                .map(key -> Map.entry(role(key), edge.cell(key)))
                .toList();
    }

    /**
     * The end whose h the column could be: the same vertex always has the same number beside it. If that holds for both
     * ends, it is less likely to be chance for the one that repeats more.
     */
    private Optional<String> endWithH(String key) {
        return (key.matches("(?i).*(from|source).*") ? Stream.of(from) : Stream.of(to, from))
                .filter(end -> countDifferent(end, key) == countDifferent(end))
                .min(Comparator.comparingLong(this::countDifferent));
    }

    private long countDifferent(String... columns) {
        return edges.stream()
                .map(edge ->
                        Stream.of(columns).map(key -> edge.cell(key).text()).toList())
                .distinct()
                .count();
    }

    private void addEstimates(String key, GraphDraft draft) {
        endWithH(key)
                .ifPresentOrElse(
                        end -> {
                            edges.forEach(edge -> draft.estimate(SavedNumbers.name(edge.cell(end)), edge.cell(key)));
                            draft.doubt(Words.capitalised(cited(key)) + " is read as the h of each edge's "
                                    + (end.equals(from) ? "first" : "second") + " vertex.");
                        },
                        () -> ask(
                                draft,
                                Words.capitalised(cited(key)) + " cannot be the h, since it differs for one vertex.",
                                Stream.of(
                                        choice("Take it as the cost", Use.COST, key),
                                        new Choice(
                                                "Leave it out",
                                                options -> options.withColumn(Use.H, Columns.ABSENT)))));
    }

    /** Whether a row may name a vertex and no neighbour. */
    boolean listsNeighbours() {
        return role(to) == FieldRole.NEIGHBOURS;
    }

    /** Describes the columns for the preview, and asks about whatever they leave open. */
    void account(GraphDraft draft) {
        draft.ledger()
                .describe(keys.stream()
                        .map(key -> new Account.Column(
                                number(key),
                                headings.get(number(key) - 1),
                                edges.get(0).cell(key).text(),
                                use(key)))
                        .toList());
        Stream.of(Use.FROM, Use.TO, Use.COST, Use.ONE_WAY).forEach(use -> chosen.require(use.id(), headings));
        if (from.equals(to)
                || (chosen.has(Use.COST.id()) && (role(from) == FieldRole.COST || role(to) == FieldRole.COST))) {
            throw new InputException(
                    "An edge's two ends and its cost need a column each. Name all three, as in --column from=1 --column to=2 --column cost=3.");
        }
        if (!chosen.has(Use.FROM.id()) && role(from) != FieldRole.FROM && edges.size() > 2 && !shareValues(from, to)) {
            askAboutEnds(draft);
        }
        for (String key : keys) {
            String flags = "(?i)" + OTHER_YES + (WrittenEdge.isUnheaded(key) ? "|true|yes|false" : "");
            if (role(key) == FieldRole.OTHER
                    && !isEnd(key)
                    && !chosen.has(Use.ONE_WAY.id())
                    && cells(key).anyMatch(cell -> cell.text().matches(flags))) {
                ask(
                        draft,
                        "Column " + number(key) + " may say which edges are one-way.",
                        Stream.of(
                                choice("Read it so", Use.ONE_WAY, key),
                                new Choice(
                                        "Leave it out", options -> options.withColumn(Use.ONE_WAY, Columns.ABSENT))));
            }
        }
        if (!chosen.has(Use.COST.id())) {
            askAboutCost(draft);
        }
        if (!Columns.ABSENT.equals(chosen.byRole().get(Use.H.id()))) {
            keys.stream()
                    .filter(key -> use(key) == Use.H && cells(key).findAny().isPresent())
                    .forEach(key -> addEstimates(key, draft));
        }
    }

    private Use use(String key) {
        if (isEnd(key)) {
            return key.equals(from) ? Use.FROM : Use.TO;
        }
        if (costs.indexOf(key) == 0) {
            return Use.COST;
        }
        return role(key) == FieldRole.H ? Use.H : role(key) == FieldRole.DIRECTION ? Use.ONE_WAY : Use.REMARK;
    }

    /** The two columns share no vertex. If two others do, as in "High Street;P1;P2;5", those are offered. */
    private void askAboutEnds(GraphDraft draft) {
        List<String> names = keys.stream().filter(this::holdsNames).toList();
        IntStream.range(1, names.size())
                .filter(second -> shareValues(names.get(second - 1), names.get(second)))
                .limit(1)
                .forEach(second -> ask(
                        draft,
                        "Columns " + number(from) + " and " + number(to)
                                + " have no name in common, so they may not be the edges' ends.",
                        Stream.of(choicesToJoin(names.get(second - 1), names.get(second)), choicesToJoin(from, to))
                                .flatMap(each -> each)));
    }

    /** One choice for each column that could then be the cost, so that one answer settles both. */
    private Stream<Choice> choicesToJoin(String one, String other) {
        String label = "Join columns " + number(one) + " and " + number(other);
        UnaryOperator<ReadOptions> join =
                options -> options.withColumn(Use.FROM, "" + number(one)).withColumn(Use.TO, "" + number(other));
        List<String> figures = costs.stream()
                .filter(key -> cells(key).allMatch(Field::isNumber))
                .toList();
        return figures.isEmpty() || isEnd(one) && isEnd(other)
                ? Stream.of(new Choice(label, join))
                : figures.stream()
                        .map(cost -> new Choice(
                                label + " at the cost in " + cited(cost),
                                options -> join.apply(options).withColumn(Use.COST, argument(cost))));
    }

    private void askAboutCost(GraphDraft draft) {
        if (costs.isEmpty()) {
            cells("column 3")
                    .filter(cell -> !isEnd("column 3"))
                    .limit(1)
                    .forEach(word -> draft.doubt(
                            "The third column holds words, such as " + word.quoted() + ", so each edge costs 1."));
            return;
        }
        String cost = costs.get(0);
        List<String> differing = costs.stream()
                .filter(key -> edges.stream().anyMatch(edge -> differ(edge.cell(cost), edge.cell(key))))
                .toList();
        List<String> rivals = costs.stream()
                .filter(key -> key.equals(cost) || (differing.contains(key) && role(key) == role(cost)))
                .toList();
        if (rivals.size() > 1) {
            ask(
                    draft,
                    "The cost could be "
                            + Words.list(rivals.stream().map(EdgeColumns::cited).toList(), "or") + ".",
                    rivals.stream().flatMap(key -> choicesOfCost(key, rivals)));
        } else if (!differing.isEmpty()
                && (role(cost) != FieldRole.COST || role(differing.get(0)) != FieldRole.OTHER)) {
            draft.doubt(
                    "The costs are taken from " + cited(cost) + ", and " + cited(differing.get(0)) + " is left out.");
        } else if (WrittenEdge.isUnheaded(cost) && costMayBeFirst(cost)) {
            ask(
                    draft,
                    "The cost of an edge may be its first number or its last.",
                    Stream.of(
                            choice("Take the first", Use.COST, keys.get(0)), choice("Take the last", Use.COST, cost)));
        }
    }

    /** Programs often list a neighbour as ('B', 3, 7), with its cost and its h. */
    private Stream<Choice> choicesOfCost(String cost, List<String> rivals) {
        Choice alone = choice("Take " + cited(cost), Use.COST, cost);
        Stream<Choice> withH = rivals.stream()
                .filter(key -> rivals.size() == 2
                        && !key.equals(cost)
                        && WrittenEdge.isUnheaded(key)
                        && endWithH(key).isPresent())
                .map(h -> new Choice(
                        alone.label() + " with " + cited(h) + " as h",
                        options -> alone.change().apply(options).withColumn(Use.H, argument(h))));
        return Stream.concat(Stream.of(alone), withH);
    }

    private static boolean differ(Field one, Field other) {
        return !one.isEmpty()
                && !other.isEmpty()
                && !Symbol.normalised(one.text()).equals(Symbol.normalised(other.text()));
    }

    /** Whether "5 1 2" may be an edge from 1 to 2 at cost 5. It may if that reading has fewer vertices or loops, or if the first column never changes. */
    private boolean costMayBeFirst(String cost) {
        String kept = from.equals(keys.get(0)) ? to : from;
        List<List<String>> swapped = edges.stream()
                .map(edge -> List.of(edge.cell(kept).text(), edge.cell(cost).text()))
                .toList();
        List<String> taken = Stream.concat(cells(from), cells(to))
                .map(Field::text)
                .distinct()
                .toList();
        List<String> instead = swapped.stream().flatMap(List::stream).distinct().toList();
        boolean hasLoop = edges.stream()
                .anyMatch(edge -> edge.cell(from).text().equals(edge.cell(to).text()));
        boolean firstIsConstant = edges.size() > 3
                && cells(keys.get(0)).map(Field::text).distinct().count() == 1;
        return edges.size() > 1
                && (instead.size() < taken.size() || firstIsConstant || (instead.size() == taken.size() && hasLoop))
                && Stream.concat(taken.stream(), instead.stream()).allMatch(number -> number.matches("\\d+"))
                && swapped.stream()
                                .filter(ends -> !ends.get(0).equals(ends.get(1)))
                                .distinct()
                                .count()
                        == edges.size();
    }

    private void ask(GraphDraft draft, String question, Stream<Choice> choices) {
        draft.ledger().ask(edges.get(0).cell(from).placed(question), choices.toList());
    }

    private Choice choice(String label, Use role, String key) {
        return new Choice(label, options -> options.withColumn(role, argument(key)));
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
