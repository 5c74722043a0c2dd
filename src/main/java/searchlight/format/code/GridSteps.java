package searchlight.format.code;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;
import searchlight.model.option.Words;

/** The moves that a program makes on its grid: four or eight steps, and what turning costs. */
record GridSteps(Surroundings around, WorkingCode code, MapDraft draft) {
    /** Down and right for each heading, in the order of Udacity's course. */
    private static final List<List<Integer>> STRAIGHT =
            List.of(List.of(-1, 0), List.of(0, -1), List.of(1, 0), List.of(0, 1));

    private static final List<String> HEADINGS = List.of("up", "left", "down", "right");
    private static final List<Integer> USUAL_ACTIONS = List.of(-1, 0, 1);
    private static final int WITH_DIAGONALS = 8;

    private static final String OFFSETS =
            "[(\\[{] ?-1, ?0, ?1 ?[)\\]}]|range\\(\\w* ?- ?1, ?(?:\\w+ ?\\+ ?)?2\\)|= ?\\w* ?- ?1; ?\\w+ ?(?:<= ?(?:\\w+ ?\\+ ?)?1|< ?(?:\\w+ ?\\+ ?)?2);";

    /** Two loops over -1, 0 and 1, one inside the other, and the lines after them. */
    private static final Pattern ALL_AROUND =
            Pattern.compile("(?:for[^\\n]{1,40}(?:" + OFFSETS + ")[^\\n]{0,20}\\s{0,99}for[^\\n]{1,40}(?:" + OFFSETS
                    + ")|product\\((?:" + OFFSETS + "), ?repeat ?= ?2)(?<body>(?:[^\\n]*+\\n?){1,4})");

    /** As in {@code (r - 1, c + 1)} and {@code grid[r + 1][c + 1]}. */
    private static final Pattern DIAGONAL =
            Pattern.compile("[\\w\\]] ?([-+]) ?1(?:, ?|]\\[)[\\w.\\[\\]]{1,40} ?([-+]) ?1[)\\],]");

    private static final Pattern ROOT_OF_TWO = Pattern.compile(
            "(?i)sqrt\\W?2|\\b2 ?\\*\\* ?0?\\.5|\\b1\\.4|[=?] ?14\\b|\\b14 if|(sqrt|hypot)\\((pow\\()?d[a-z]\\b");
    /** A look at the cells beside a diagonal step, such as {@code grid[r + dr][c]}. */
    private static final Pattern BESIDE_DIAGONAL =
            Pattern.compile("[\\[(](?:%1$s(?:]\\[|, ?)[a-mo-z]\\w{0,2}|[a-mo-z]\\w{0,2}(?:]\\[|, ?)%1$s)[\\])]"
                    .formatted("(?:\\w+ ?\\+ ?d\\w+|n[a-z])"));

    /** A test that leaves the diagonals out again, such as {@code abs(dx) == abs(dy)} or {@code dx * dy != 0}. */
    private static final Pattern SKIPS_DIAGONALS =
            Pattern.compile("abs\\(\\w+\\)|d\\w ?\\* ?d\\w|!= ?0 (and|&&)|== ?0 (or|\\|\\|)|\\bif d\\w and d\\w");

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

    /** The steps are a list of pairs, or two lists such as {@code dx} and {@code dy}. A loop's list counts only if it has all eight, or its variables are like dr and dc. */
    void apply() {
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
                        && (areEight(steps(list)) || loopsOverSteps(list))
                        && code.holds(list.definition().statement)));
        if (pairs.isPresent()) {
            apply(pairs.get(), steps(pairs.get()));
        } else if (downs.isPresent() && rights.isPresent()) {
            List<Integer> down = GridSettings.numbers(downs.get().value());
            List<Integer> right = GridSettings.numbers(rights.get().value());
            apply(
                    downs.get(),
                    IntStream.range(0, Math.min(down.size(), right.size()))
                            .mapToObj(at -> List.of(down.get(at), right.get(at)))
                            .toList());
        } else {
            stepsDiagonally().ifPresent(this::allowDiagonals);
        }
    }

    private void apply(Named list, List<List<Integer>> written) {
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
        boolean cutsCorners = searches && !code.has(BESIDE_DIAGONAL) && !typed.equals("4");
        draft.setRule("corners", cutsCorners ? "always" : "never");
        draft.remark((typed.isEmpty() ? "8" : typed) + (cutsCorners ? " moves that may cut corners" : " moves"));
        if (searches && !code.has(ROOT_OF_TWO) && typed.isEmpty()) {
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
    private OptionalInt stepsDiagonally() {
        Matcher loops = ALL_AROUND.matcher(code.text);
        if (loops.find() && !SKIPS_DIAGONALS.matcher(loops.group("body")).find()) {
            return OptionalInt.of(code.inSource(loops.start()));
        }
        List<MatchResult> steps = DIAGONAL.matcher(code.text).results().toList();
        return steps.stream()
                                .map(step -> step.group(1) + step.group(2))
                                .distinct()
                                .count()
                        == 4
                ? OptionalInt.of(code.inSource(steps.get(0).start()))
                : OptionalInt.empty();
    }
}
