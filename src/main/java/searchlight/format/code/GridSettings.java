package searchlight.format.code;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.StatedMeanings;
import searchlight.format.sheet.SymbolLegend;
import searchlight.format.text.Line;
import searchlight.model.option.Words;

/** The ends, the steps and the costs that source code gives for one of its grids. */
final class GridSettings {
    private static final Pattern POSITION_TYPE =
            Pattern.compile("(?i)|.*(array|point|pair|cell|pos|position|coord\\w*|node|location|tuple)");

    /** Down and right for each heading, in the order of Udacity's course. */
    private static final List<List<Integer>> STRAIGHT =
            List.of(List.of(-1, 0), List.of(0, -1), List.of(1, 0), List.of(0, 1));

    private static final List<String> HEADINGS = List.of("up", "left", "down", "right");
    private static final List<Integer> USUAL_ACTIONS = List.of(-1, 0, 1);
    private static final int WITH_DIAGONALS = 8;
    private static final String COST_NAME =
            "(step|move|terrain|cell|tile)?costs?(step|map|grid)?|(terrain|cell)?weights";
    private static final String WALLS_NAME =
            "(un|add|set|put|place|make|remove)?(walls?|obstacles?|barriers?|block(ed)?)(cells?|list|positions)?";
    /** At least 0.001, and less than a million. */
    private static final String USABLE_COST = "(?!0\\.000)\\d{1,6}(\\.\\d{0,7})?";

    private final Surroundings around;
    private final CodeGrid grid;
    private final MapDraft draft;
    private final GridIdioms idioms;

    GridSettings(Surroundings around, CodeGrid grid, MapDraft draft) {
        this.around = around;
        this.grid = grid;
        this.draft = draft;
        idioms = new GridIdioms(around.source, grid.whole().value());
    }

    void apply(MapKind kind) {
        around.use(grid.whole().value(), grid.whole().definition());
        applySteps();
        stateSymbols();
        Predicate<Named> isCost = around.called(COST_NAME)
                .and(around::isInScope)
                .and(each -> each.value() != grid.whole().value()
                        && each.value().isPlain()
                        && !each.value().isCall()
                        && each.value().all().anyMatch(item -> item.isNumber() && !item.text.matches("0\\.?0*")));
        Optional<Named> start = end(Surroundings.STARTS, draft.options().ends().starts());
        List<Integer> pose = start.map(each -> numbers(each.value())).orElse(List.of());
        boolean turns = pose.size() == 3
                && around.take(isCost.and(
                                costs -> applyTurns(pose.get(2), costs.value().values())))
                        .isPresent();
        start.ifPresent(each -> place(each, turns ? pose.subList(0, 2) : pose, Use.START));
        end(Surroundings.GOALS, draft.options().ends().goals())
                .ifPresent(each -> place(each, numbers(each.value()), Use.GOAL));
        around.take(isCost.and(this::pricesSymbols)).ifPresent(table -> {
            Map<String, Value> costs = table.value().keyed();
            costs.keySet().removeIf(symbol -> symbol.matches("(?i)[SGE]"));
            costs.forEach((symbol, cost) ->
                    draft.legend().guess(meaningOfCost(cost).orElseThrow(), Symbol.normalised(symbol)));
            around.mark(table, Use.SETTING);
        });
        around.take(isCost.and(
                        cost -> cost.value().isNumber() && cost.value().text.matches(USABLE_COST)))
                .filter(cost -> Double.parseDouble(cost.value().text) != 1)
                .ifPresent(cost -> {
                    draft.setRule("cost", cost.value().text);
                    draft.remark("step cost " + cost.value().text);
                    around.mark(cost, Use.SETTING);
                });
        around.askAboutUnused(
                isCost.and(cost -> !cost.value().isNumber() || cost.value().text.startsWith("-")),
                "A step has one positive cost. Write each cell's cost into the grid.");
        around.askAboutUnused(
                around.called(WALLS_NAME)
                        .and(each -> each.value().isGroup()
                                && each.value().all().anyMatch(Value::isNumber)
                                && (each.value().isPlain() || each.name().isEmpty())),
                "Write the walls into the grid.");
        around.askAboutUnused(
                around.called("rewards?(map|grid|table)?")
                        .and(each -> each.value() != grid.whole().value()
                                && each.value().isList()
                                && each.value().all().anyMatch(Value::isNumber)),
                "Write each exit's payoff into the grid.");
        around.askAboutUnused(
                around.called("(success|slip)(prob|probability|rate)|prob(success|slip)")
                        .and(each -> kind == MapKind.GRID && each.value().text.matches("0?\\.\\d*[1-9]\\d*")),
                "It makes moves slip, but this is read as a plain grid.");
    }

    /** As <code>{'.': 1, '~': 5}</code> does. The ends stand on plain ground, so they can have no other cost. */
    private boolean pricesSymbols(Named table) {
        Map<String, Value> costs = table.value().keyed();
        return table.value().isDictionary()
                && costs.keySet().stream().anyMatch(symbol -> draft.sheet().has(Symbol.normalised(symbol)))
                && costs.values().stream().allMatch(cost -> meaningOfCost(cost).isPresent())
                && costs.entrySet().stream()
                        .noneMatch(each -> each.getKey().matches("(?i)[SGE]")
                                && !each.getValue().text.equals("1"));
    }

    private static Optional<SymbolMeaning> meaningOfCost(Value cost) {
        if (cost.text.matches("[1-9]\\d?")) {
            return Optional.of(SymbolMeaning.ofCost(Integer.parseInt(cost.text)));
        }
        return cost.text.matches("(?i)inf(inity)?|none|null") ? Optional.of(SymbolMeaning.WALL) : Optional.empty();
    }

    /** Learns what the symbols mean from comments, constants such as {@code WALL = 0}, the grid's name and the search's own test. */
    private void stateSymbols() {
        SymbolLegend legend = draft.legend();
        StatedMeanings.addTo(legend, around.source);
        new CellTests(grid.name(), legend).read(around.program.statements, "");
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

    /** It must be written as a position, so {@code print(end="")} and {@code start = time.time()} do not count. */
    private Optional<Named> end(String names, List<String> typed) {
        return around.takeEnd(
                around.called(names)
                        .and(each -> each.value().isGroup()
                                && !each.value().items.isEmpty()
                                && POSITION_TYPE.matcher(each.value().text).matches()),
                typed);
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
        int origin = grid.isMatlab() ? 1 : 0;
        if (origin == 1) {
            draft.doubt("The positions in the file are read as MATLAB counts them, from 1.");
        }
        Line line = around.source.lineHolding(end.start());
        boolean xFirst = end.value().keyed().isEmpty() && idioms.putsXFirst(line);
        if (xFirst) {
            draft.remark("positions as (x,y)");
        }
        for (int at = 0; at < numbers.size(); at += 2) {
            draft.ends()
                    .place(
                            use,
                            numbers.get(xFirst ? at + 1 : at) - origin,
                            numbers.get(xFirst ? at : at + 1) - origin,
                            line);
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

    /** A list of several items with {@code width} whole numbers each. */
    private static Predicate<Named> holds(int width) {
        return list -> list.value().isGroup()
                && !list.value().isCall()
                && list.value().items.size() > 1
                && steps(list).stream().allMatch(step -> step.size() == width);
    }

    private static List<List<Integer>> steps(Named list) {
        return list.value().items.stream().map(item -> numbers(item.value())).toList();
    }

    /** The steps are a list of pairs, or two lists such as {@code dx} and {@code dy}. A list in a loop's header may as well be cells. */
    private void applySteps() {
        Optional<Named> flag = around.find(around.called("(allow|use|can)?diag(onal)?s?(moves|movement|allowed)?")
                .and(each -> each.value().text.matches("(?i)true|false")));
        if (flag.isPresent()) {
            if (flag.get().value().text.equalsIgnoreCase("true")) {
                allowDiagonals(flag.get().start());
            }
            around.mark(flag.get(), Use.SETTING);
            return;
        }
        Optional<Named> downs = around.find(
                around.called("d[xri]|drow|row(num|dir|offset|move)s?").and(holds(1)));
        Optional<Named> rights = around.find(
                around.called("d[ycj]|dcol|col(num|dir|offset|move)s?").and(holds(1)));
        Optional<Named> pairs = around.find(
                        around.called("(delta|dir|direction|move|motion|action|neighbou?r|offset|step)s?")
                                .and(holds(2)))
                .or(() -> around.find(list -> list.definition().statement.isControl()
                        && holds(2).test(list)
                        && (areEight(steps(list)) || loopsOverSteps(list))));
        if (pairs.isPresent()) {
            applySteps(pairs.get(), steps(pairs.get()));
        } else if (downs.isPresent() && rights.isPresent()) {
            List<Integer> down = numbers(downs.get().value());
            List<Integer> right = numbers(rights.get().value());
            applySteps(
                    downs.get(),
                    IntStream.range(0, Math.min(down.size(), right.size()))
                            .mapToObj(at -> List.of(down.get(at), right.get(at)))
                            .toList());
        } else {
            idioms.stepsDiagonally().ifPresent(this::allowDiagonals);
        }
    }

    private void applySteps(Named list, List<List<Integer>> written) {
        Set<List<Integer>> steps =
                written.stream().filter(step -> !step.equals(List.of(0, 0))).collect(toSet());
        if (areEight(steps)) {
            allowDiagonals(list.start());
            around.mark(list, Use.SETTING);
        } else if (!steps.equals(Set.copyOf(STRAIGHT))) {
            around.leaveUnused(
                    List.of(list.definition().statement),
                    (list.name().isEmpty() ? "This" : Words.quote(list.name()))
                            + " has other steps than a grid's 4 or 8 moves.");
        }
    }

    /** A search that gives a diagonal no cost of its own has a problem that a grid here cannot hold, so the user chooses. */
    private void allowDiagonals(int offset) {
        String typed = draft.options().moves();
        boolean searches = around.program.statements.stream()
                .anyMatch(statement -> !statement.body().isEmpty());
        draft.setRule("moves", typed.equals("4") ? typed : "8");
        draft.setRule("corners", searches && !idioms.guardsCorners() ? "always" : "never");
        draft.remark((typed.isEmpty() ? "8" : typed) + " moves");
        if (searches && !idioms.pricesDiagonals() && typed.isEmpty()) {
            around.ledger.ask(
                    around.source.position(offset)
                            + ": The program steps diagonally, and shows no cost for that. Here a diagonal costs √2.",
                    List.of(
                            new FileQuestion.Choice("Use 8 moves at that cost", options -> options.withMoves("8")),
                            new FileQuestion.Choice("Use 4 moves", options -> options.withMoves("4"))));
        }
    }

    /** As {@code for dr, dc in [...]} does. */
    private static boolean loopsOverSteps(Named list) {
        List<Phrase> variables = list.definition().statement.loopVariables();
        return variables.size() == 2
                && variables.stream().allMatch(name -> name.text().matches("d_?[a-z]|d_?(row|col)"));
    }

    private static boolean areEight(Collection<List<Integer>> steps) {
        return Set.copyOf(steps).size() == WITH_DIAGONALS
                && steps.stream().allMatch(step -> Math.max(Math.abs(step.get(0)), Math.abs(step.get(1))) == 1);
    }

    /**
     * In Udacity's program, the heading is an index into {@code forward}, and each cost belongs to the number that {@code action} adds to
     * it. Returns whether these are such a heading and such costs.
     */
    private boolean applyTurns(int heading, List<Value> costs) {
        List<List<Integer>> forward = around.find(around.called("forward").and(holds(2)))
                .map(GridSettings::steps)
                .orElse(STRAIGHT);
        List<Integer> actions = around.find(around.called("actions?").and(holds(1)))
                .map(list -> numbers(list.value()))
                .orElse(USUAL_ACTIONS);
        if (forward.size() != STRAIGHT.size()
                || !forward.containsAll(STRAIGHT)
                || heading < 0
                || heading >= forward.size()
                || actions.size() != USUAL_ACTIONS.size()
                || !actions.containsAll(USUAL_ACTIONS)
                || costs.stream().filter(Value::isNumber).count() != actions.size()) {
            return false;
        }
        // Adding 1 to the heading turns left if the list goes round as the usual one does.
        int left =
                STRAIGHT.indexOf(forward.get(1)) == (STRAIGHT.indexOf(forward.get(0)) + 1) % STRAIGHT.size() ? 1 : -1;
        String facing = HEADINGS.get(STRAIGHT.indexOf(forward.get(heading)));
        draft.setRule(
                "turns",
                USUAL_ACTIONS.stream()
                        .map(turn -> costs.get(actions.indexOf(turn * left)).text)
                        .collect(joining(",")));
        draft.setRule("facing", facing);
        draft.remark("facing " + facing + " with costs for turning");
        return true;
    }
}
