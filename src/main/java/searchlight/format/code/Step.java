package searchlight.format.code;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** One move on a grid, as a program lists it. */
record Step(int down, int right) {
    /** Up, left, down and right, in the order of Udacity's course. */
    static final List<Step> STRAIGHT = List.of(new Step(-1, 0), new Step(0, -1), new Step(1, 0), new Step(0, 1));

    static final List<Step> DIAGONAL = List.of(new Step(-1, -1), new Step(-1, 1), new Step(1, -1), new Step(1, 1));

    private static final int MOST_LISTED = 24;

    /**
     * Each item's first two numbers, since a name or a cost may stand beside them, as in {@code ('up', (-1, 0), 1)}. Two long rows hold
     * the downs and the rights. Empty for any other value.
     */
    static List<Step> listedIn(Value value) {
        Value list = value.unwrapped();
        if (!list.isList() || list.items.size() < 2 || list.items.size() > MOST_LISTED) {
            return List.of();
        }
        List<Value> items = list.items.stream().map(Value.Item::value).toList();
        if (items.stream().anyMatch(item -> item.items.size() >= STRAIGHT.size())) {
            return items.size() == 2 ? zipped(items.get(0), items.get(1)) : List.of();
        }
        List<List<Integer>> rows = items.stream().map(Value::figures).toList();
        return rows.stream().allMatch(row -> row.size() > 1)
                ? rows.stream().map(row -> new Step(row.get(0), row.get(1))).toList()
                : List.of();
    }

    /** From two lists, such as {@code dx} and {@code dy}. */
    static List<Step> zipped(Value downs, Value rights) {
        List<Integer> down = downs.figures();
        List<Integer> right = rights.figures();
        return IntStream.range(0, Math.min(down.size(), right.size()))
                .mapToObj(at -> new Step(down.get(at), right.get(at)))
                .toList();
    }

    /** Whether they are four or more, all short and different, and go both ways. A list of positions does not. */
    static boolean goBothWays(List<Step> steps) {
        IntSummaryStatistics lengths = steps.stream()
                .flatMapToInt(step -> IntStream.of(step.down, step.right))
                .summaryStatistics();
        return Set.copyOf(steps).size() == steps.size()
                && steps.size() >= STRAIGHT.size()
                && lengths.getMin() == -lengths.getMax()
                && lengths.getMax() <= 2;
    }
}
