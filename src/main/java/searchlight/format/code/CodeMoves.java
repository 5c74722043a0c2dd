package searchlight.format.code;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;
import searchlight.model.option.Words;

/** The steps that a program lets a mover take on its grid, and what turning costs. */
final class CodeMoves {
    private record Step(int down, int right) {
        /** Where the other step leads for a mover who faces this way: -1 to the right, 1 to the left, or else 0. */
        int side(Step other) {
            return down * other.right - right * other.down;
        }
    }

    /** In the order of Udacity's course. */
    private static final List<Step> STRAIGHT =
            List.of(new Step(-1, 0), new Step(0, -1), new Step(1, 0), new Step(0, 1));

    private static final List<String> HEADINGS = List.of("up", "left", "down", "right");
    private static final List<Integer> USUAL_ACTIONS = List.of(-1, 0, 1);
    private static final int WITH_DIAGONALS = 8;

    private final Surroundings around;
    private final MapDraft draft;

    CodeMoves(Surroundings around, MapDraft draft) {
        this.around = around;
        this.draft = draft;
    }

    /** The steps are a list of pairs, or two lists such as {@code dx} and {@code dy}. */
    void applySteps() {
        Optional<CodeValues.Value> pairs = list("(delta|dir|direction|move|motion|action|neighbou?r|offset|step)s?", 2);
        Optional<CodeValues.Value> downs = list("d[xri]|drow|row(num|dir|offset|move)s?", 1);
        Optional<CodeValues.Value> rights = list("d[ycj]|dcol|col(num|dir|offset|move)s?", 1);
        if (pairs.isPresent()) {
            applySteps(pairs.get(), steps(pairs.get()));
        } else if (downs.isPresent() && rights.isPresent()) {
            List<Integer> down = numbers(downs.get().literal());
            List<Integer> right = numbers(rights.get().literal());
            applySteps(
                    downs.get(),
                    IntStream.range(0, Math.min(down.size(), right.size()))
                            .mapToObj(at -> new Step(down.get(at), right.get(at)))
                            .toList());
        } else {
            // A loop's own list may hold any cells, so it counts only if it is the eight steps.
            around.values.program.looped.stream()
                    .map(list -> new CodeValues.Value("", list.value, list, false))
                    .filter(list -> holds(list, 2) && areEight(steps(list)))
                    .findFirst()
                    .ifPresent(list -> applySteps(list, steps(list)));
        }
    }

    private void applySteps(CodeValues.Value list, List<Step> written) {
        List<Step> steps = written.stream()
                .filter(step -> !step.equals(new Step(0, 0)))
                .distinct()
                .toList();
        if (areEight(steps)) {
            draft.setRule("moves", "8");
            draft.doubt(around.values.text.position(list.start())
                    + ": These eight steps are read as 8 moves, with the usual diagonal cost and rule for corners.");
            around.ledger.mark(list.start(), list.literal().end(), Use.SETTING);
        } else if (!Set.copyOf(steps).equals(Set.copyOf(STRAIGHT))) {
            around.leaveUnused(
                    List.of(list.definition().statement),
                    Words.quote(list.name()) + " has other steps than a grid's 4 or 8 moves.");
        }
    }

    /**
     * In Udacity's program, the heading is an index into {@code forward}, and each cost belongs to the number that {@code action} adds to
     * it. Returns whether these are such a heading and such costs.
     */
    boolean applyTurns(int heading, List<Literal> costs) {
        List<Step> forward = list("forward", 2).map(CodeMoves::steps).orElse(STRAIGHT);
        List<Integer> actions =
                list("actions?", 1).map(value -> numbers(value.literal())).orElse(USUAL_ACTIONS);
        if (forward.size() != STRAIGHT.size()
                || !forward.containsAll(STRAIGHT)
                || heading < 0
                || heading >= forward.size()
                || costs.size() != actions.size()
                || !costs.stream().allMatch(Literal::isNumber)) {
            return false;
        }
        Map<Integer, String> bySide = new TreeMap<>();
        for (int at = 0; at < actions.size(); at++) {
            Step turned = forward.get(Math.floorMod(actions.get(at), forward.size()));
            bySide.put(forward.get(0).side(turned), costs.get(at).text());
        }
        if (bySide.size() != USUAL_ACTIONS.size() || costs.size() != bySide.size()) {
            return false;
        }
        String facing = HEADINGS.get(STRAIGHT.indexOf(forward.get(heading)));
        draft.setRule("turns", String.join(",", bySide.values()));
        draft.setRule("facing", facing);
        draft.remark("facing " + facing + " with costs for turning");
        return true;
    }

    /** A list with one of these names, whose items are {@code width} whole numbers each. */
    private Optional<CodeValues.Value> list(String names, int width) {
        return around.find(around.called(names).and(value -> holds(value, width)));
    }

    private static boolean holds(CodeValues.Value list, int width) {
        return list.literal().isGroup()
                && !list.literal().isCall()
                && list.literal().items().size() > 1
                && items(list).allMatch(item -> item.isPlain() && numbers(item).size() == width);
    }

    private static boolean areEight(List<Step> steps) {
        return Set.copyOf(steps).size() == WITH_DIAGONALS
                && steps.stream().allMatch(step -> Math.max(Math.abs(step.down()), Math.abs(step.right())) == 1);
    }

    private static Stream<Literal> items(CodeValues.Value list) {
        return list.literal().items().stream().map(Literal.Item::value);
    }

    private static List<Step> steps(CodeValues.Value list) {
        return items(list)
                .map(CodeMoves::numbers)
                .map(pair -> new Step(pair.get(0), pair.get(1)))
                .toList();
    }

    private static List<Integer> numbers(Literal value) {
        return value.all()
                .filter(each -> each.isNumber() && each.text().matches("-?\\d{1,4}"))
                .map(each -> Integer.valueOf(each.text()))
                .toList();
    }
}
