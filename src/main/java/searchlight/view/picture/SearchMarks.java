package searchlight.view.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntBiFunction;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.run.RunTrait;
import searchlight.model.scene.Layer;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Style;

/** Where a frame's search stands at each place, and the marks that say so on the grid, the cube and the graph alike. */
public final class SearchMarks {
    private static final double SAMPLE_HEAT = 0.5;

    private final Frame frame;
    private final @Nullable Cursor cursor;
    private final IntUnaryOperator expandedAt;
    private final IntUnaryOperator waitingAt;
    private final boolean showsExplored;
    private final boolean showsFrontier;
    private final boolean dimsUnexplored;

    /** Where a state is a place. */
    public SearchMarks(Frame frame) {
        this(frame, nodesOf(frame.moment()), nodesOf(frame.moment()));
    }

    /** Where a place has many states. Each function gives one of the place's nodes of that kind, or {@link Trace#NONE}. */
    public SearchMarks(Frame frame, IntUnaryOperator expandedAt, IntUnaryOperator waitingAt) {
        this.frame = frame;
        this.expandedAt = expandedAt;
        this.waitingAt = waitingAt;
        Moment moment = frame.moment();
        cursor = moment == null ? null : moment.cursor();
        showsExplored = frame.shows(Layer.EXPLORED);
        showsFrontier = frame.shows(Layer.FRONTIER);
        dimsUnexplored = showsExplored
                && moment != null
                && moment.step() > 0
                && frame.shows(Layer.HEATMAP)
                && !moment.phase().has(RunTrait.VALUE_TABLE)
                && !frame.scene().display().heat().followsSearch();
    }

    /** Whether the heatmap is dimmed where the search has not been, so that how much it explored is seen at a glance. */
    public boolean dimsUnexplored() {
        return dimsUnexplored;
    }

    /** A place's colour in the heatmap, dimmed if need be. */
    public int overHeat(Palette palette, int heat, int place) {
        return dimsUnexplored && explored(place) == null ? palette.dimmed(heat) : heat;
    }

    /** An explored tint for a mark too small to show a pale one. */
    public static int deepened(Pen pen, Role explored) {
        return Colours.mix(pen.colour(explored), pen.colour(edgeOf(explored)), 0.6);
    }

    private static IntUnaryOperator nodesOf(@Nullable Moment moment) {
        return moment == null ? place -> Trace.NONE : moment.cursor()::nodeOf;
    }

    /** The tint of a place that has been expanded. Null if it has not, or the layer is off. */
    public @Nullable Role explored(int place) {
        int node = cursor == null || !showsExplored ? Trace.NONE : expandedAt.applyAsInt(place);
        if (cursor == null || node == Trace.NONE || cursor.status(node) != Cursor.Status.CLOSED) {
            return null;
        }
        return cursor.trace().isBackward(node) ? Role.EXPLORED_BACK : Role.EXPLORED;
    }

    /** The outline of a place that waits on the frontier. Null if it does not, or the layer is off. */
    public @Nullable Role frontier(int place) {
        int node = cursor == null || !showsFrontier ? Trace.NONE : waitingAt.applyAsInt(place);
        if (cursor == null || node == Trace.NONE || cursor.isTaken(node)) {
            return null;
        }
        return cursor.trace().isBackward(node) ? Role.FRONTIER_BACK : Role.FRONTIER;
    }

    /** The place that this step took, or {@link Trace#NONE} before the first step and once the search is over. */
    public int current() {
        Moment moment = frame.moment();
        return moment == null || moment.step() == 0 || frame.isSearchOver() ? Trace.NONE : moment.currentPlaces()[0];
    }

    /** The colour of the line round an explored tint. */
    public static Role edgeOf(Role explored) {
        return explored == Role.EXPLORED ? Role.EXPLORED_EDGE : Role.FRONTIER_BACK;
    }

    /** {@code rounding} is 0.5 where places are round. */
    public List<LegendKey> legend(boolean overHeatmap, double rounding) {
        return legend(overHeatmap, rounding, Pen::colour);
    }

    /** {@code tint} gives the colour with which the picture fills an explored place. */
    public List<LegendKey> legend(boolean overHeatmap, double rounding, ToIntBiFunction<Pen, Role> tint) {
        List<LegendKey> keys = new ArrayList<>();
        Moment moment = frame.moment();
        if (moment == null) {
            return keys;
        }
        boolean twoSided = moment.trace().isTwoSided();
        boolean waiting =
                moment.cursor().frontierSize() > 0 && (frame.plan() == null || frame.puzzle() instanceof RoutePuzzle);
        if (showsExplored) {
            keys.add(exploredKey("Explored", Role.EXPLORED, overHeatmap, rounding, tint)
                    .when(moment.step() > 0));
        }
        if (showsExplored && overHeatmap && !frame.scene().display().heat().followsSearch()) {
            keys.add(key(
                            "Not explored",
                            rounding,
                            pen -> Style.fill(pen.palette().dimmed(pen.palette().heat(SAMPLE_HEAT))))
                    .when(dimsUnexplored));
        }
        if (showsExplored && twoSided) {
            keys.add(exploredKey("From the goal", Role.EXPLORED_BACK, overHeatmap, rounding, tint)
                    .when(moment.step() > 1));
        }
        if (showsFrontier) {
            keys.add(key("Frontier", rounding, pen -> Style.line(pen.colour(Role.FRONTIER), 2.5))
                    .when(waiting));
        }
        if (showsFrontier && twoSided) {
            keys.add(key("Goal's frontier", rounding, pen -> Style.line(pen.colour(Role.FRONTIER_BACK), 2.5))
                    .when(waiting));
        }
        keys.add(key(
                        moment.trace().drops(moment.step()) ? "Dropped" : "Just taken",
                        rounding,
                        pen -> Style.line(pen.colour(Role.CURRENT), 3))
                .when(current() != Trace.NONE));
        return keys;
    }

    private static LegendKey exploredKey(
            String label, Role role, boolean overHeatmap, double rounding, ToIntBiFunction<Pen, Role> tint) {
        return key(
                label,
                rounding,
                pen -> Style.fill(overHeatmap ? pen.palette().heat(SAMPLE_HEAT) : tint.applyAsInt(pen, role))
                        .outlined(pen.overHeatmap(overHeatmap).colour(edgeOf(role)), overHeatmap ? 2 : 1.3));
    }

    private static LegendKey key(String label, double rounding, Function<Pen, Style> style) {
        return LegendKey.of(
                label,
                (pen, box) -> pen.surface().rectangle(box.inset(1), (box.height() - 2) * rounding, style.apply(pen)));
    }
}
