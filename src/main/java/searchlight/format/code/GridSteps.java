package searchlight.format.code;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;

/** The moves that a program makes on its grid: four or eight steps, and what turning costs. */
record GridSteps(Surroundings around, MapDraft draft) {
    /** Down and right for each heading, in the order of Udacity's course. */
    private static final List<List<Integer>> STRAIGHT =
            List.of(List.of(-1, 0), List.of(0, -1), List.of(1, 0), List.of(0, 1));

    private static final List<String> HEADINGS = List.of("up", "left", "down", "right");
    private static final List<Integer> USUAL_ACTIONS = List.of(-1, 0, 1);
    private static final int WITH_DIAGONALS = 8;
    private static final int MOST_STEPS = 24;

    private static final String STEPS_NAME = "(delta|dir|direction|move|motion|action|neighbou?r|offset|step)s?";

    /** A run through -1, 0 and 1. These patterns match code as {@link Phrase#spelled} gives it. */
    private static final String OFFSETS =
            "(?:[(\\[{]\\w*-1,\\w+,(?:\\w+\\+)?1[)\\]}]|range\\(\\w*-1,(?:\\w+\\+)?2\\)|=\\w*-1;\\w+(?:<=(?:\\w+\\+)?1|<(?:\\w+\\+)?2);)";

    /** Two such loops, one inside the other, and the lines after them. */
    private static final Pattern ALL_AROUND = Pattern.compile(
            "(?:for.{1,40}%1$s.{0,20}\\n?for.{1,40}%1$s|product\\(%1$s,repeat=2)(?<body>(?:.*+\\n?){1,4})"
                    .formatted(OFFSETS));

    /** As in {@code (r - 1, c + 1)} and {@code grid[r + 1][c + 1]}. */
    private static final Pattern DIAGONAL =
            Pattern.compile("[\\w\\]]([-+])1(?:,|]\\[)[\\w.\\[\\]]{1,40}([-+])1[)\\],]");

    /** The cost of a diagonal: 1.4, 14 where a straight step costs 10, or a square root in a statement that does not work out h. */
    private static final Pattern ROOT_OF_TWO = Pattern.compile(
            "(?i)sqrt\\W?2|\\b1\\.4|[=?,]14\\b|\\b14 if|^(?!(\\w+[. ])?[hf]\\w*=|import|from|.*(goal|end|target|dest)).*(sqrt|hypot|\\*\\*0?\\.5)");

    /** A look at the cells beside a diagonal step, such as {@code grid[r + dr][c]}. */
    private static final Pattern BESIDE_DIAGONAL =
            Pattern.compile("[\\[(](?:%1$s(?:]\\[|,)[a-mo-z]\\w{0,2}|[a-mo-z]\\w{0,2}(?:]\\[|,)%1$s)[\\])]"
                    .formatted("(?:\\w+\\+d\\w+|n[a-z])"));

    /** A test that leaves the diagonals out again, such as {@code abs(dx) == abs(dy)} or {@code dx * dy != 0}. */
    private static final Pattern SKIPS_DIAGONALS =
            Pattern.compile("abs\\(\\w+\\)|d\\w\\*d\\w|!=0 and|==0 or|\\bif d\\w and d\\w");

    /** A list of several items with {@code width} whole numbers each. */
    private static Predicate<Named> holds(int width) {
        return list -> list.value().isGroup()
                && !list.value().isCall()
                && list.value().items.size() > 1
                && steps(list).stream().allMatch(step -> step.size() == width);
    }

    private static List<List<Integer>> steps(Named list) {
        return list.value().items.stream()
                .map(item -> GridSettings.numbers(item.value()))
                .toList();
    }

    /** Each item's first two numbers. A name or a cost may stand beside them, as in {@code ('up', (-1, 0), 1)}. */
    private static List<List<Integer>> leadingPairs(Named list) {
        return list.value().unwrapped().items.stream()
                .map(item -> figures(item.value())
                        .limit(2)
                        .map(figure -> figure.whole().orElse(Integer.MAX_VALUE))
                        .toList())
                .toList();
    }

    private static Stream<Value> figures(Value step) {
        return step.all().filter(Value::isNumber);
    }

    /** A program's steps are all that it uses: lists of pairs, two lists such as {@code dx} and {@code dy}, or else loops. */
    void apply() {
        Optional<Named> flag = around.find(around.called("(allow|use|can)?diag(onal)?s?(moves|movement|allowed)?")
                .and(each -> each.value().text.matches("(?i)true|false")));
        if (flag.isPresent()) {
            if (flag.get().value().text.equalsIgnoreCase("true")) {
                allowDiagonals(flag.get().start(), false);
            }
            around.mark(flag.get(), Use.SETTING);
            return;
        }
        Map<Named, List<List<Integer>>> lists = new LinkedHashMap<>();
        around.candidates(this::listsSteps, List.of(each -> !around.program.isUnused(each.name())))
                .forEach(list -> lists.put(list, leadingPairs(list)));
        Optional<Named> downs = around.find(
                around.called("d[xri]|drow|row(num|dir|offset|move)s?").and(holds(1)));
        Optional<Named> rights = around.find(
                around.called("d[ycj]|dcol|col(num|dir|offset|move)s?").and(holds(1)));
        if (lists.isEmpty() && downs.isPresent() && rights.isPresent()) {
            List<Integer> down = GridSettings.numbers(downs.get().value());
            List<Integer> right = GridSettings.numbers(rights.get().value());
            lists.put(
                    downs.get(),
                    IntStream.range(0, Math.min(down.size(), right.size()))
                            .mapToObj(at -> List.of(down.get(at), right.get(at)))
                            .toList());
        }
        if (lists.isEmpty()) {
            stepsDiagonally().ifPresent(where -> allowDiagonals(where.start(), false));
        } else {
            apply(lists);
        }
    }

    /** Whether it is named as steps, or has four or more short pairs that go both ways, as {@code (0, 1)} and {@code (0, -1)} do. */
    private boolean listsSteps(Named list) {
        Value value = list.value().unwrapped();
        if (!value.isList()
                || value.items.size() < 2
                || value.items.size() > MOST_STEPS
                || !value.items.stream()
                        .allMatch(item -> figures(item.value()).count() > 1
                                && item.value().items.size() < 4)
                || !around.program.code.holds(list.definition().statement)) {
            return false;
        }
        List<List<Integer>> pairs = leadingPairs(list);
        IntSummaryStatistics lengths =
                pairs.stream().flatMap(List::stream).mapToInt(Integer::intValue).summaryStatistics();
        boolean goBothWays = Set.copyOf(pairs).size() == pairs.size()
                && pairs.size() >= STRAIGHT.size()
                && lengths.getMin() == -lengths.getMax()
                && lengths.getMax() <= 2;
        return goBothWays || (holds(2).test(list) && (around.called(STEPS_NAME).test(list) || loopsOverSteps(list)));
    }

    private void apply(Map<Named, List<List<Integer>>> lists) {
        Named first = lists.keySet().iterator().next();
        Set<List<Integer>> steps = lists.values().stream()
                .flatMap(List::stream)
                .filter(step -> !step.equals(List.of(0, 0)))
                .collect(toSet());
        if (areEight(steps)) {
            boolean hasChoice = lists.values().stream().anyMatch(GridSteps::areEight)
                    && lists.values().stream().anyMatch(list -> list.size() == STRAIGHT.size());
            allowDiagonals(first.start(), hasChoice);
            lists.keySet().forEach(list -> around.mark(list, Use.SETTING));
        } else if (!steps.equals(Set.copyOf(STRAIGHT))) {
            around.leaveUnused(
                    lists.keySet().stream()
                            .filter(list -> !Set.copyOf(leadingPairs(list)).equals(Set.copyOf(STRAIGHT)))
                            .map(list -> list.definition().statement)
                            .toList(),
                    "This has other steps than a grid's 4 or 8 moves.");
        }
        lists.keySet().stream()
                .filter(GridSteps::pricesStraightSteps)
                .forEach(list -> around.askAbout(
                        list, "It gives steps costs of their own. Here each costs what its cell does."));
    }

    /** As {@code [(0, 1, 1), (1, 0, 3)]} does. */
    private static boolean pricesStraightSteps(Named list) {
        List<List<Integer>> pairs = leadingPairs(list);
        return IntStream.range(0, pairs.size())
                .filter(at -> STRAIGHT.contains(pairs.get(at)))
                .mapToObj(at -> list.value().unwrapped().items.get(at).value())
                .flatMap(step -> figures(step).skip(2))
                .anyMatch(cost -> cost.whole().orElse(0) != 1);
    }

    /** A search that gives a diagonal no cost of its own has a problem that a grid here cannot hold, so the user chooses. */
    private void allowDiagonals(int offset, boolean hasFourToo) {
        WorkingCode code = around.program.code;
        String typed = draft.options().moves();
        boolean searches = around.program.hasLogic();
        draft.setRule("moves", typed.equals("4") ? typed : "8");
        boolean cutsCorners = searches && !code.has(BESIDE_DIAGONAL) && !typed.equals("4");
        draft.setRule("corners", cutsCorners ? "always" : "never");
        draft.remark((typed.isEmpty() ? "8" : typed) + (cutsCorners ? " moves that may cut corners" : " moves"));
        if (searches && (hasFourToo || !code.has(ROOT_OF_TWO)) && typed.isEmpty()) {
            String why = hasFourToo ? "has both 4 and 8 moves." : "steps diagonally, and shows no cost for that.";
            around.ledger.ask(
                    around.source.position(offset) + ": The program " + why + " Here a diagonal costs √2.",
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
    boolean applyTurns(int heading, List<Value> costs) {
        List<List<Integer>> forward = around.find(around.called("forward").and(holds(2)))
                .map(GridSteps::steps)
                .orElse(STRAIGHT);
        List<Integer> actions = around.find(around.called("actions?").and(holds(1)))
                .map(list -> GridSettings.numbers(list.value()))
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

    /** Where it first steps diagonally: in loops over all eight neighbours, or with each of the four diagonals written out. */
    private Optional<Statement> stepsDiagonally() {
        WorkingCode code = around.program.code;
        boolean writesAllFour = code.find(DIAGONAL)
                        .map(step -> step.group(1) + step.group(2))
                        .distinct()
                        .count()
                == 4;
        return code.parts.stream()
                .filter(part -> loopsAllAround(part)
                        || (writesAllFour && DIAGONAL.matcher(part.text()).find()))
                .map(WorkingCode.Part::statement)
                .findFirst();
    }

    private static boolean loopsAllAround(WorkingCode.Part part) {
        Matcher loops =
                ALL_AROUND.matcher(part.text().contains("-1") ? part.statement().spelled() : "");
        return loops.find() && !SKIPS_DIAGONALS.matcher(loops.group("body")).find();
    }
}
