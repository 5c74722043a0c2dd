package searchlight.format.code;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;

/** Gives a grid the moves that its program makes, and what turning costs. Any steps but our 4 or 8 are a question. */
record GridSteps(Surroundings around, MapDraft draft) {
    private static final List<String> HEADINGS = List.of("up", "left", "down", "right");
    private static final List<Integer> USUAL_ACTIONS = List.of(-1, 0, 1);

    /** The cost of a diagonal: 1.4, 14 where a straight step costs 10, or a square root in a statement that does not work out h. */
    private static final Pattern ROOT_OF_TWO = Pattern.compile(
            "(?i)sqrt\\W?2|\\b1\\.4|[=?,]14\\b|\\b14 if|^(?!(\\w+[. ])?[hf]\\w*=|import|from|.*(goal|end|target|dest)).*(sqrt|hypot|\\*\\*0?\\.5)");

    /** A look at the cells beside a diagonal step, such as {@code grid[r + dr][c]}. */
    private static final Pattern BESIDE_DIAGONAL =
            Pattern.compile("[\\[(](?:%1$s(?:]\\[|,)[a-mo-z]\\w{0,2}|[a-mo-z]\\w{0,2}(?:]\\[|,)%1$s)[\\])]"
                    .formatted("(?:\\w+\\+d\\w+|n[a-z])"));

    void apply() {
        Optional<Named> flag = around.find(around.called("(allow|use|can)?diag(onal)?s?(moves|movement|allowed)?")
                .and(each -> each.value().text.matches("(?i)true|false"))
                .or(around.called("moves|connectivity")
                        .and(each -> each.value().text.equals("8") && !around.program.hasLogic())));
        around.find(around.called("wrap(s|around)?|torus|toroidal")
                        .and(each -> each.value().text.equalsIgnoreCase("true")))
                .ifPresent(wraps -> around.askAbout(wraps, "Here a move stops at the grid's edge."));
        Map<Statement, List<Step>> written = new WrittenSteps(around).find();
        Set<Step> steps = written.values().stream().flatMap(List::stream).collect(toCollection(HashSet::new));
        steps.remove(new Step(0, 0));
        if (flag.isPresent()) {
            around.mark(flag.get(), Use.SETTING);
            if (flag.get().value().text.matches("(?i)true|8")) {
                allowDiagonals(flag.get().definition().statement);
            }
        } else if (!steps.isEmpty() && !steps.equals(Set.copyOf(Step.STRAIGHT))) {
            Statement first = written.keySet().stream()
                    .filter(statement -> !Set.copyOf(written.get(statement)).equals(Set.copyOf(Step.STRAIGHT)))
                    .findFirst()
                    .orElseThrow();
            if (steps.size() != 2 * Step.STRAIGHT.size()
                    || !steps.containsAll(Step.STRAIGHT)
                    || !steps.containsAll(Step.DIAGONAL)) {
                ask(first, "The program has other steps than a grid's 4 or 8 moves.");
                return;
            }
            if (around.program.hasLogic()
                    && Set.copyOf(written.get(first)).equals(steps)
                    && written.values().stream().anyMatch(list -> list.size() == Step.STRAIGHT.size())) {
                ask(first, "The program has both 4 and 8 moves.");
            }
            allowDiagonals(first);
        }
    }

    /** A search that gives a diagonal no cost of its own has a problem that a grid here cannot hold. */
    private void allowDiagonals(Statement where) {
        WorkingCode code = around.program.code;
        boolean searches = around.program.hasLogic();
        if (!draft.options().moves().equals("4")) {
            boolean cutsCorners = searches && !code.has(BESIDE_DIAGONAL);
            draft.setRule("moves", "8");
            draft.setRule("corners", cutsCorners ? "always" : "never");
            draft.remark(cutsCorners ? "8 moves that may cut corners" : "8 moves");
        }
        if (searches && !code.has(ROOT_OF_TWO)) {
            ask(where, "The program steps diagonally, and shows no cost for that.");
        }
    }

    private void ask(Statement where, String why) {
        if (draft.options().moves().isEmpty()) {
            around.ask(where, why, Choice.FOUR_MOVES, Choice.EIGHT_MOVES);
        }
    }

    /**
     * In Udacity's program, the heading is an index into {@code forward}, and each cost belongs to the number that {@code action} adds
     * to it. Returns whether these are such a heading and such costs.
     */
    boolean applyTurns(int heading, List<Value> costs) {
        List<Step> forward = around.find(around.called("forward"))
                .map(list -> Step.listedIn(list.value()))
                .orElse(Step.STRAIGHT);
        List<Integer> actions = around.find(around.called("actions?")
                        .and(list -> list.value().figures().size() > 1))
                .map(list -> list.value().figures())
                .orElse(USUAL_ACTIONS);
        if (forward.size() != Step.STRAIGHT.size()
                || !forward.containsAll(Step.STRAIGHT)
                || heading < 0
                || heading >= forward.size()
                || actions.size() != USUAL_ACTIONS.size()
                || !actions.containsAll(USUAL_ACTIONS)
                || costs.stream().filter(Value::isNumber).count() != actions.size()) {
            return false;
        }
        // Adding 1 to the heading turns left if the list goes round as the usual one does.
        int left = Step.STRAIGHT.indexOf(forward.get(1))
                        == (Step.STRAIGHT.indexOf(forward.get(0)) + 1) % Step.STRAIGHT.size()
                ? 1
                : -1;
        String facing = HEADINGS.get(Step.STRAIGHT.indexOf(forward.get(heading)));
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
