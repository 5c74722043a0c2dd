package searchlight.view.picture;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.controller.support.Memo;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.run.RunTrait;
import searchlight.model.run.Status;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.View;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/** Makes a frame's {@link Heatmap}. Finding its range takes a pass over the map, so the last one is kept. */
public final class Heatmaps {
    private record Range(long least, long most) {
        static Range of(LongStream quantities) {
            LongSummaryStatistics finite =
                    quantities.filter(value -> value < Cost.INFINITE).summaryStatistics();
            return finite.getCount() == 0 ? new Range(0, 0) : new Range(finite.getMin(), finite.getMax());
        }
    }

    private final Memo<Range> lastRange = new Memo<>();
    private final Memo<int[]> lastSteps = new Memo<>();
    private @Nullable ValueTable surveyed;
    private boolean unreachable;

    /** Null when the heatmap is off, or what it needs has not been worked out. A table being filled is always shown. */
    public @Nullable Heatmap of(Frame frame) {
        Moment moment = frame.moment();
        ValueTable values = frame.solution().values();
        if (moment != null && moment.phase().has(RunTrait.VALUE_TABLE)) {
            return filling(frame, moment);
        }
        if (!frame.shows(Layer.HEATMAP)) {
            return null;
        }
        Heat heat = frame.scene().display().heat();
        Heuristic heuristic = frame.solution().heuristic();
        if (values == null || heuristic == null) {
            return null;
        }
        return switch (heat) {
            case VALUE -> new Heatmap(heat.label(), values::value, 0, values.largest());
            case H -> overPlaces(frame, List.of(heat, heuristic), heuristic::estimate);
            case ERROR ->
                overPlaces(
                        frame,
                        List.of(heat, heuristic),
                        place -> values.reachesGoal(place)
                                ? values.value(place) - heuristic.estimate(place)
                                : Cost.INFINITE);
            case G, F, ORDER -> moment == null ? null : overNodes(moment, heat);
        };
    }

    /** Whether any open place has no route to a goal. */
    public boolean hasUnreachable(Frame frame) {
        ValueTable values = frame.solution().values();
        if (values != surveyed) {
            surveyed = values;
            Puzzle puzzle = frame.puzzle();
            unreachable = values != null
                    && IntStream.range(0, puzzle.places().placeCount())
                            .anyMatch(place -> puzzle.places().isOpen(place) && !values.reachesGoal(place));
        }
        return unreachable;
    }

    /** Whether the heatmap on show gives such places their own colour. */
    public boolean showsUnreachable(Frame frame) {
        Moment moment = frame.moment();
        Heat heat = frame.scene().display().heat();
        return moment != null && moment.phase().has(RunTrait.VALUE_TABLE)
                ? isFilled(frame)
                : heat == Heat.VALUE || heat == Heat.ERROR;
    }

    /**
     * Whether the policy is on show: when asked for, or once a table being filled is complete. Where the policy has a grid of
     * its own, it stays out of the table.
     */
    public static boolean showsPolicy(Frame frame) {
        Moment moment = frame.moment();
        if (frame.solution().values() == null) {
            return false;
        }
        boolean filled = moment != null && moment.phase().has(RunTrait.VALUE_TABLE);
        boolean hasOwnGrid = frame.scene().display().view() == View.VALUES_AND_POLICY;
        return filled ? isFilled(frame) && (!hasOwnGrid || frame.shows(Layer.ARROWS)) : frame.shows(Layer.ARROWS);
    }

    private static boolean isFilled(Frame frame) {
        Moment moment = frame.moment();
        return moment != null && frame.isSearchOver() && moment.phase().status() == Status.FOUND;
    }

    private static Heatmap filling(Frame frame, Moment moment) {
        ValueTable values = frame.solution().values();
        long unwritten = values != null && isFilled(frame) ? Cost.INFINITE : Heatmap.UNSET;
        return new Heatmap(
                Heat.VALUE.label(),
                place -> {
                    int node = moment.cursor().nodeOf(place);
                    return node == Trace.NONE ? unwritten : moment.trace().g(node);
                },
                0,
                values == null ? 0 : values.largest());
    }

    private Heatmap overPlaces(Frame frame, List<?> inputs, IntToLongFunction quantity) {
        Puzzle puzzle = frame.puzzle();
        Range range = lastRange.get(
                inputs,
                () -> Range.of(IntStream.range(0, puzzle.places().placeCount())
                        .filter(puzzle.places()::isOpen)
                        .mapToLong(quantity)));
        return new Heatmap(frame.scene().display().heat().label(), quantity, range.least(), range.most());
    }

    private Heatmap overNodes(Moment moment, Heat heat) {
        Trace trace = moment.trace();
        Cursor cursor = moment.cursor();
        List<?> inputs = List.of(heat, trace);
        int[] stepOfNode = lastSteps.get(inputs, () -> heat == Heat.ORDER ? trace.stepsByNode() : new int[0]);
        IntToLongFunction ofNode = switch (heat) {
            case G -> trace::g;
            case F -> node -> trace.g(node) + moment.phase().h(node);
            default ->
                node -> cursor.status(node) == Cursor.Status.CLOSED
                        ? Cost.of(trace.takenAfter(stepOfNode[node]))
                        : Heatmap.UNSET;
        };
        Range range = lastRange.get(
                inputs,
                () -> Range.of(
                        heat == Heat.ORDER
                                ? LongStream.of(Cost.ONE, Cost.of(Math.max(1, trace.takenAfter(trace.stepCount()))))
                                : IntStream.range(0, trace.nodeCount()).mapToLong(ofNode)));
        return new Heatmap(
                heat.label(),
                place -> {
                    int node = cursor.nodeOf(place);
                    return node == Trace.NONE ? Heatmap.UNSET : ofNode.applyAsLong(node);
                },
                range.least(),
                range.most());
    }
}
