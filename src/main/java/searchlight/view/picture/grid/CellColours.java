package searchlight.view.picture.grid;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.grid.Grid;
import searchlight.model.scene.Layer;
import searchlight.model.search.Cost;
import searchlight.model.search.RunTrait;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Role;
import searchlight.view.picture.Heatmap;

/** The colour of each cell of a one-traveller grid: its ground, then the heatmap or the search. */
final class CellColours implements IntUnaryOperator {
    private static final int HEAT_STEPS = 256;
    /** Cells smaller than this have no room for a mark, so the search tints them instead. */
    static final double SMALLEST_MARKED_CELL = 10;

    private final Grid grid;
    private final @Nullable Heatmap heatmap;
    private final @Nullable Cursor cursor;
    private final int[] ground = new int[Grid.DEAREST + 2]; // by content + 1
    private final int[] heat = new int[HEAT_STEPS];
    private final int unreachable;
    private final int[] tints; // explored, frontier; then the same from the goal's side
    private final double heatScale;
    private final double[] strengths; // explored, frontier

    CellColours(Palette palette, GridLayout layout, Frame frame, @Nullable Heatmap heatmap) {
        grid = layout.grid();
        this.heatmap = heatmap;
        Moment moment = frame.moment();
        boolean marked = layout.size() >= SMALLEST_MARKED_CELL;
        cursor = moment == null || !moment.phase().has(RunTrait.EXPLORED_SET) || (heatmap != null && marked)
                ? null
                : moment.cursor();
        for (int cost = Grid.OPEN; cost <= grid.mostTerrain(); cost++) {
            double share = cost == Grid.OPEN ? 0 : 0.15 + 0.6 * cost / Math.max(9, grid.mostTerrain());
            ground[cost + 1] = Colours.mix(palette.colour(Role.OPEN), palette.colour(Role.TERRAIN), share);
        }
        ground[Grid.WALL + 1] = palette.colour(Role.WALL);
        ground[Grid.WATER + 1] = palette.colour(Role.WATER);
        Arrays.setAll(heat, step -> palette.heat(step / (HEAT_STEPS - 1.0)));
        heatScale = heatmap == null ? 0 : heatmap.share(heatmap.least() + 1) * (HEAT_STEPS - 1);
        unreachable = palette.colour(Role.UNREACHABLE);
        tints = Stream.of(Role.EXPLORED, Role.FRONTIER, Role.EXPLORED_BACK, Role.FRONTIER_BACK)
                .mapToInt(palette::colour)
                .toArray();
        double explored = heatmap != null || grid.mostTerrain() > Grid.OPEN ? 0.6 : 1;
        boolean orderIsTheHeat =
                heatmap != null && frame.scene().display().heat().followsSearch();
        strengths = new double[] {
            frame.shows(Layer.EXPLORED) && !orderIsTheHeat ? explored : 0,
            frame.shows(Layer.FRONTIER) ? (marked ? 0.2 : 1) : 0
        };
    }

    @Override
    public int applyAsInt(int cell) {
        byte content = grid.content(cell);
        int colour = ground[content + 1];
        if (content == Grid.WALL) {
            return colour;
        }
        long value = heatmap == null ? Heatmap.UNSET : heatmap.at(cell);
        if (value >= Cost.INFINITE) {
            colour = unreachable;
        } else if (heatmap != null && value != Heatmap.UNSET) {
            colour =
                    heat[Math.max(0, Math.min(HEAT_STEPS - 1, (int) ((double) (value - heatmap.least()) * heatScale)))];
        }
        int node = cursor == null ? Trace.NONE : cursor.nodeOf(cell);
        if (cursor == null || node == Trace.NONE) {
            return colour;
        }
        int layer = cursor.isTaken(node) ? 0 : 1;
        return Colours.mix(colour, tints[layer + (cursor.trace().isBackward(node) ? 2 : 0)], strengths[layer]);
    }
}
