package searchlight.format.code;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;
import searchlight.format.text.SourceText;
import searchlight.model.option.Words;

/** The start, the goal and the costs that source code gives for one of its grids. */
final class CodeSettings {
    private static final Pattern POSITION_TYPE =
            Pattern.compile("(?i)|.*(array|point|pair|cell|pos|position|coord\\w*|node|location|tuple)");
    private static final Pattern TERM = Pattern.compile("([-+]?)([\\w.]+)");
    private static final Pattern WALL_CALL = Pattern.compile(
            "(?i)(un)?block(_?cells?)?|(add|set|put|place|make|remove)_?(wall|obstacle|block|barrier)s?");
    private static final int DEEPEST_NAME = 3;

    private final Surroundings around;
    private final SourceText text;
    private final GridLiteral grid;
    private final MapDraft draft;

    CodeSettings(Surroundings around, GridLiteral grid, MapDraft draft) {
        this.around = around;
        this.grid = grid;
        this.draft = draft;
        text = around.values.text;
    }

    void apply() {
        around.account(grid.value().definition());
        CodeMoves moves = new CodeMoves(around, draft);
        moves.applySteps();
        Optional<CodeValues.Value> cost = around.take(around.called("(step|move)?costs?(step)?")
                .and(around::isInScope)
                .and(value -> value.literal().isPlain()
                        && !value.literal().isCall()
                        && value.literal()
                                .all()
                                .anyMatch(
                                        each -> each.isNumber() && !each.text().matches("0\\.?0*"))));
        Optional<CodeValues.Value> start =
                end(Surroundings.STARTS, draft.options().ends().starts());
        List<Integer> pose = start.flatMap(value -> numbers(value.literal())).orElse(List.of());
        List<Literal> turns = cost.map(value -> value.literal().values()).orElse(List.of());
        if (pose.size() == 3 && moves.applyTurns(pose.get(2), turns)) {
            mark(cost.orElseThrow(), Use.SETTING);
            place(start.orElseThrow(), Optional.of(pose.subList(0, 2)), Use.START, draft::addStart);
        } else {
            start.ifPresent(value -> place(value, numbers(value.literal()), Use.START, draft::addStart));
            cost.ifPresent(this::stepCost);
        }
        end(Surroundings.GOALS, draft.options().ends().goals())
                .ifPresent(value -> place(value, numbers(value.literal()), Use.GOAL, draft::addGoal));
        around.find(around.called("(walls?|obstacles?|barriers?|blocked)(cells|list|positions)?")
                        .and(around::isInScope)
                        .and(value -> value.start() != grid.value().start()
                                && value.literal().isGroup()
                                && value.literal().isPlain()
                                && value.literal().all().anyMatch(Literal::isNumber)))
                .ifPresent(walls -> around.leaveUnused(
                        List.of(walls.definition().statement),
                        Words.quote(walls.name()) + " is not read. Write the walls into the grid."));
        around.leaveUnused(
                around.values.program.calls.stream()
                        .filter(call -> call.function()
                                == grid.value().definition().statement.function())
                        .filter(call -> WALL_CALL
                                .matcher(call.terms().get(0).lastName())
                                .matches())
                        .toList(),
                "This may change the walls, but code is read and never run. Write them into the grid.");
    }

    /** For a reading in which every move succeeds. */
    void askAboutSlipping() {
        around.find(around.called("(success|slip)(prob|probability|rate)|prob(success|slip)")
                        .and(around::isInScope)
                        .and(value -> value.literal().text().matches("0?\\.\\d*[1-9]\\d*")))
                .ifPresent(chance -> around.leaveUnused(
                        List.of(chance.definition().statement),
                        Words.quote(chance.name()) + " makes moves slip, but this is read as a plain grid."));
    }

    /**
     * The value of a start or a goal. It must be written as a position, so {@code print(end="")} and
     * {@code start = time.time()} do not count.
     */
    private Optional<CodeValues.Value> end(String names, List<String> typed) {
        Predicate<CodeValues.Value> wanted = around.called(names + Surroundings.OF_PLACE)
                .and(value -> value.literal().isGroup()
                        && !value.literal().items().isEmpty()
                        && POSITION_TYPE.matcher(value.literal().text()).matches());
        return typed.isEmpty() ? around.takeOnly(wanted) : around.find(wanted);
    }

    private void place(CodeValues.Value end, Optional<List<Integer>> given, Use use, IntConsumer add) {
        List<Integer> numbers = given.filter(list -> list.size() % 2 == 0).orElse(List.of());
        int origin = grid.isMatlab() ? 1 : 0;
        List<OptionalInt> cells = IntStream.range(0, numbers.size() / 2)
                .mapToObj(pair ->
                        draft.sheet().cell(numbers.get(2 * pair) - origin, numbers.get(2 * pair + 1) - origin))
                .toList();
        if (cells.isEmpty() || cells.contains(OptionalInt.empty())) {
            String why = cells.isEmpty()
                    ? " is not a [row, column] that can be worked out without running the code"
                    : " is outside the " + draft.sheet().rows() + "×"
                            + draft.sheet().columns() + " grid";
            draft.doubt(text.position(end.start()) + ": " + end.name() + why + ", so it is left out.");
            return;
        }
        if (origin == 1) {
            draft.doubt("The positions in the file are read as MATLAB counts them, from 1.");
        }
        cells.forEach(cell -> cell.ifPresent(add));
        mark(end, use);
    }

    private void stepCost(CodeValues.Value value) {
        String cost = value.literal().text();
        if (!cost.matches("\\d{1,6}(\\.\\d{0,7})?") || Double.parseDouble(cost) < 0.001) {
            around.leaveUnused(
                    List.of(value.definition().statement),
                    Words.quote(value.name()) + " is not one positive number. Write each cell's cost into the grid.");
            return;
        }
        if (Double.parseDouble(cost) != 1) {
            draft.setRule("cost", cost);
            draft.remark("step cost " + cost);
        }
        mark(value, Use.SETTING);
    }

    private void mark(CodeValues.Value value, Use use) {
        around.ledger.mark(value.start(), value.literal().end(), use);
    }

    /** The numbers of a list, or of a list of lists, in order, with each row before its column. Empty if any cannot be worked out. */
    private Optional<List<Integer>> numbers(Literal value) {
        if (!value.isGroup() || !POSITION_TYPE.matcher(value.text()).matches()) {
            return sum(value, 0).map(List::of);
        }
        List<Literal> parts = value.items().stream().map(Literal.Item::value).collect(toCollection(ArrayList::new));
        if (value.keyed().keySet().stream().limit(1).anyMatch(key -> key.matches("(?i)x|c|col|column"))) {
            Collections.reverse(parts);
        }
        List<Optional<List<Integer>>> each = parts.stream().map(this::numbers).toList();
        return each.contains(Optional.empty())
                ? Optional.empty()
                : Optional.of(each.stream()
                        .flatMap(Optional::stream)
                        .flatMap(List::stream)
                        .toList());
    }

    /** Works out a sum of whole numbers, the grid's sizes and plain names, such as {@code len(grid) - 1} or {@code cols - 1}. */
    private Optional<Integer> sum(Literal value, int depth) {
        String name = "(\\w+\\.)?" + Pattern.quote(grid.value().name());
        String sum = value.field(text)
                .text()
                .replaceAll("[\\s\\h]", "")
                .replaceAll(
                        "len\\(" + name + "\\[0]\\)|" + name + "(\\[0]\\.length|\\.shape\\[1])",
                        "" + draft.sheet().columns())
                .replaceAll(
                        "len\\(" + name + "\\)|" + name + "(\\.length|\\.shape\\[0])",
                        "" + draft.sheet().rows());
        if (depth > DEEPEST_NAME || !sum.matches("-?[\\w.]++([-+][\\w.]++){0,7}")) {
            return Optional.empty();
        }
        Optional<Integer> total = Optional.of(0);
        for (MatchResult term : TERM.matcher(sum).results().toList()) {
            Optional<Integer> amount = term.group(2).matches("\\d{1,6}(\\.0*)?")
                    ? Optional.of((int) Double.parseDouble(term.group(2)))
                    : around.values
                            .program
                            .definition(term.group(2).replaceFirst(".*\\.", ""), value.start())
                            .filter(found -> found.unrun.isEmpty())
                            .flatMap(found -> sum(found.value, depth + 1));
            total = total.flatMap(
                    before -> amount.map(more -> term.group(1).equals("-") ? before - more : before + more));
        }
        return total;
    }
}
