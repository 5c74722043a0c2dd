package searchlight.format.code;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.reader.Use;
import searchlight.format.sheet.GivenEnds;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.Payoffs;
import searchlight.format.sheet.StatedMeanings;
import searchlight.format.sheet.SymbolLegend;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.Line;

/** The ends and the costs that source code gives for one of its grids, with a question for any that cannot be read. */
final class GridSettings {
    private static final Pattern POSITION_TYPE = Pattern.compile(
            "(?i)|.*(array|point|pair|cell|pos|position|coord\\w*|node|location|tuple|set_?(start|goal|end))");

    private static final String COST_NAME =
            "(step|move|terrain|cell|tile)?costs?(step|map|grid)?|(terrain|cell)?weights";

    /** At least 0.001, and less than a million. */
    private static final String USABLE_COST = "(?!0\\.000)\\d{1,6}(\\.\\d{0,7})?";

    private static final Pattern LOOKS_UP = Pattern.compile("]\\[|\\w\\[\\w+,\\w+]");
    private static final Pattern Y_THEN_X =
            Pattern.compile("\\[(\\w*_|n|new|next)?[yY]\\d?]\\[(\\w*_|n|new|next)?[xX]\\d?]");
    private static final Pattern X_THEN_Y =
            Pattern.compile("\\[(\\w*_|n|new|next)?[xX]\\d?]\\[(\\w*_|n|new|next)?[yY]\\d?]");
    private static final Pattern PAIR_X_Y = Pattern.compile("\\bx, ?y\\b");
    private static final Pattern PAIR_Y_X = Pattern.compile("\\by, ?x\\b");

    private final Surroundings around;
    private final CodeGrid grid;
    private final MapDraft draft;

    GridSettings(Surroundings around, CodeGrid grid, MapDraft draft) {
        this.around = around;
        this.grid = grid;
        this.draft = draft;
    }

    void apply(MapKind kind) {
        grid.parts().forEach(part -> around.use(part.value(), part.definition()));
        GridCells cells = new GridCells(grid, around.program.code);
        GridSteps steps = new GridSteps(around, draft);
        steps.apply();
        stateMeanings(cells);
        Predicate<Named> isCost = around.called(COST_NAME)
                .and(around::isInScope)
                .and(each -> each.value() != grid.whole().value()
                        && each.value().isPlain()
                        && !each.value().isCall()
                        && each.value().all().anyMatch(item -> item.isNumber() && !item.text.matches("0\\.?0*")));
        Optional<Named> start = end(Surroundings.STARTS, draft.options().ends().starts());
        List<Integer> pose = start.map(each -> numbers(each.value())).orElse(List.of());
        boolean turns = pose.size() == 3
                && around.take(isCost.and(list ->
                                steps.applyTurns(pose.get(2), list.value().values())))
                        .isPresent();
        start.ifPresent(each -> place(each, turns ? pose.subList(0, 2) : pose, Use.START));
        end(Surroundings.GOALS, draft.options().ends().goals())
                .ifPresent(each -> place(each, numbers(each.value()), Use.GOAL));
        CellCosts costs = new CellCosts(around, cells, draft);
        costs.readTable(isCost);
        costs.readCases();
        around.take(isCost.and(
                        cost -> cost.value().isNumber() && cost.value().text.matches(USABLE_COST)))
                .filter(cost -> Double.parseDouble(cost.value().text) != 1)
                .ifPresent(cost -> {
                    draft.setRule("cost", cost.value().text);
                    draft.remark("step cost " + cost.value().text);
                    around.mark(cost, Use.SETTING);
                });
        around.find(isCost.and(cost -> kind == MapKind.GRID && cost.value().text.startsWith("-")))
                .ifPresent(cost -> around.askAbout(cost, "A step's cost must be positive."));
        around.find(around.called("(success|slip)(prob|probability|rate)|prob(success|slip)")
                        .and(around::isInScope))
                .filter(chance -> kind == MapKind.GRID && chance.value().text.matches("0?\\.\\d*[1-9]\\d*"))
                .ifPresent(chance -> around.askAbout(chance, "It makes moves slip, but this is read as a plain grid."));
        around.find(around.called("(is)?slippery").and(flag -> flag.value().text.equalsIgnoreCase("true")))
                .filter(flag -> kind == MapKind.GRID && draft.options().kind() == null)
                .ifPresent(flag -> around.ask(
                        flag.definition().statement,
                        "This makes moves slip.",
                        Choice.readingAs(MapKind.SLIPPERY).labelled("Let them slip"),
                        Choice.readingAs(MapKind.GRID)));
        if (kind == MapKind.SLIPPERY) {
            around.take(around.called("terminals?(states)?|exits").and(list -> areExits(numbers(list.value()))));
        }
        new UnusedValues(around)
                .ofCells(draft.sheet())
                .ifPresent(unused -> around.askAbout(unused, "Write walls, costs and payoffs into the grid."));
        new CellRules(around, cells, draft).askAboutUnread(kind);
        if (start.isEmpty() && cells.coordinates.isEmpty()) {
            askIfMap(kind);
        }
    }

    /** A program has many tables that are no map, such as a matrix to multiply. */
    private void askIfMap(MapKind kind) {
        if (around.program.hasLogic()
                && !grid.isNamedAsGrid()
                && !around.program.isSearched(grid.name())
                && !draft.sheet().has("S")
                && draft.options().expected().isEmpty()
                && draft.options().gridName().isEmpty()) {
            around.ask(
                    grid.whole().definition().statement,
                    "The program gives this table no start and looks up none of its cells, so it may be no map.",
                    Choice.readingAs(kind));
        }
    }

    /** Learns what the symbols mean from comments, constants such as {@code WALL = 0}, the grid's name and the search's own test. */
    private void stateMeanings(GridCells cells) {
        SymbolLegend legend = draft.legend();
        StatedMeanings.addTo(legend, around.source);
        new CellTests(cells, draft).read(around.program.code);
        for (Named constant : around.program.named) {
            if (constant.value().isNumber() && constant.name().matches("[A-Z]+")) {
                StatedMeanings.ofWord(constant.name())
                        .filter(meaning -> !meaning.isMarker())
                        .ifPresent(meaning -> legend.state(constant.value().text, meaning));
            }
        }
        if (grid.name().matches("(?i)(is_?)?(open|free|passable|walkable)(_?(cells|grid|map))?")) {
            legend.state("1", SymbolMeaning.OPEN);
        }
    }

    /** As rows and columns, or as the textbook's x and y from the bottom left. */
    private boolean areExits(List<Integer> numbers) {
        SymbolSheet sheet = draft.sheet();
        Set<Integer> exits = Payoffs.exits(sheet).boxed().collect(toSet());
        Stream<IntBinaryOperator> countings = Stream.of(
                (row, column) -> sheet.cell(row, column).orElse(-1),
                (x, y) -> sheet.cell(sheet.rows() - 1 - y, x).orElse(-1));
        return countings.anyMatch(cell -> exits.equals(IntStream.range(0, numbers.size() / 2)
                .mapToObj(at -> cell.applyAsInt(numbers.get(2 * at), numbers.get(2 * at + 1)))
                .collect(toSet())));
    }

    /** It must be written as a position, so {@code print(end="")} and {@code start = time.time()} do not count. */
    private Optional<Named> end(String names, List<String> typed) {
        return around.takeEnd(
                        around.called(names)
                                .and(each -> each.value().isGroup()
                                        && !each.value().items.isEmpty()
                                        && POSITION_TYPE
                                                .matcher(each.value().text)
                                                .matches()),
                        typed)
                .or(() -> endInTwoNames(names, typed));
    }

    /** As in {@code start_row = 0} and {@code start_col = 2}. Which of x and y is the row shows only in how the cells are looked up. */
    private Optional<Named> endInTwoNames(String names, List<String> typed) {
        WorkingCode code = around.program.code;
        boolean xIsRow = code.has(X_THEN_Y) && !code.has(Y_THEN_X);
        boolean yIsRow = code.has(Y_THEN_X) && !code.has(X_THEN_Y);
        Function<String, Optional<Named>> coordinate = axis -> around.takeEnd(
                around.called("(" + names + ")(" + axis + ")")
                        .and(around::isInScope)
                        .and(each -> each.value().isNumber()),
                typed);
        return coordinate
                .apply("r|row" + (xIsRow ? "|x" : yIsRow ? "|y" : ""))
                .flatMap(row -> coordinate
                        .apply("c|col|column" + (xIsRow ? "|y" : yIsRow ? "|x" : ""))
                        .map(column -> {
                            Value position = row.value().implying(Value.Kind.GROUP, "");
                            position.items.add(new Value.Item(position.implying(Value.Kind.NAME, "row"), row.value()));
                            position.items.add(
                                    new Value.Item(position.implying(Value.Kind.NAME, "column"), column.value()));
                            return new Named(row.name(), position, row.definition());
                        }));
    }

    private void place(Named end, List<Integer> numbers, Use use) {
        // "goal = [len(small) - 1, 0]" belongs to that grid alone.
        Predicate<CodeGrid> isMeasured = other -> end.definition().statement.phrases().stream()
                .skip(1)
                .flatMap(Phrase::all)
                .anyMatch(phrase -> phrase.is(other.name()));
        if (!isMeasured.test(grid)
                && !end.definition().name.isEmpty()
                && around.program.grids.stream().anyMatch(isMeasured)) {
            return;
        }
        if (numbers.isEmpty() || numbers.size() % 2 == 1) {
            if (around.isInScope(end) && !draft.sheet().has("S")) {
                draft.doubt(
                        around.source.position(end.start()) + ": " + end.name()
                                + " is not a [row, column] that can be worked out without running the code, so it is left out.");
            }
            return;
        }
        Line line = around.source.lineHolding(end.start());
        GivenEnds.Counting counting = grid.listing()
                .map(ListedGrid::counting)
                .orElseGet(() -> new GivenEnds.Counting(putsXFirst(), grid.isMatlab() ? 1 : 0));
        counting =
                new GivenEnds.Counting(counting.xFirst() && end.value().keyed().isEmpty(), counting.origin());
        if (grid.isMatlab()) {
            draft.doubt("The positions in the file are read as MATLAB counts them, from 1.");
        }
        for (int at = 0; at < numbers.size(); at += 2) {
            draft.ends().place(use, numbers.get(at), numbers.get(at + 1), counting, line);
        }
    }

    /** The whole numbers of a list, or of a list of lists, with each row before its column. Empty if any is not known. */
    private static List<Integer> numbers(Value value) {
        if (!value.isGroup() || !POSITION_TYPE.matcher(value.text).matches()) {
            return value.implying(value.isString() ? Value.Kind.NUMBER : value.kind, value.text).whole().stream()
                    .boxed()
                    .toList();
        }
        List<List<Integer>> parts =
                value.items.stream().map(item -> numbers(item.value())).collect(toCollection(ArrayList::new));
        if (value.keyed().keySet().stream().limit(1).anyMatch(key -> key.matches("(?i)x|c|col|column"))) {
            Collections.reverse(parts);
        }
        return parts.contains(List.of())
                ? List.of()
                : parts.stream().flatMap(List::stream).toList();
    }

    /** Whether its pairs are (x, y). It shows that by looking them up as {@code grid[y][x]}, or only says so beside an end. */
    private boolean putsXFirst() {
        WorkingCode code = around.program.code;
        if (code.has(LOOKS_UP)) {
            return code.has(Y_THEN_X) && code.has(PAIR_X_Y) && !code.has(X_THEN_Y) && !code.has(PAIR_Y_X);
        }
        return around.program.named.stream()
                .filter(each -> Surroundings.isEndName(each.name()))
                .anyMatch(end -> PAIR_X_Y.matcher(
                                around.source.lineHolding(end.start()).head(Line.HEAD))
                        .find());
    }
}
