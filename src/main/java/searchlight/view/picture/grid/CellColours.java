package searchlight.view.picture.grid;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.model.grid.Grid;
import searchlight.model.problem.Cost;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Role;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.SearchMarks;

/** The colour of each cell of a one-traveller grid: its ground, then the heatmap or the search. */
final class CellColours implements IntUnaryOperator {
    private static final int HEAT_STEPS = 256;
    /** Cells smaller than this have no room for a mark, so the search tints them instead. */
    static final double SMALLEST_MARKED_CELL = 10;

    private final Grid grid;
    private final @Nullable Heatmap heatmap;
    private final SearchMarks search;
    private final Palette palette;
    private final int[] ground = new int[Grid.DEAREST + 2]; // by content + 1
    private final int[] heat = new int[HEAT_STEPS];
    private final int unreachable;
    private final double heatScale;
    private final double exploredStrength;
    private final double frontierStrength;

    CellColours(Palette palette, GridLayout layout, Frame frame, @Nullable Heatmap heatmap) {
        grid = layout.grid();
        this.heatmap = heatmap;
        this.palette = palette;
        search = new SearchMarks(frame);
        boolean marked = layout.size() >= SMALLEST_MARKED_CELL;
        for (int cost = Grid.OPEN; cost <= grid.mostTerrain(); cost++) {
            double share = cost == Grid.OPEN ? 0 : 0.15 + 0.85 * cost / Math.max(9, grid.mostTerrain());
            ground[cost + 1] = Colours.mix(palette.colour(Role.OPEN), palette.colour(Role.TERRAIN), share);
        }
        ground[Grid.WALL + 1] = palette.colour(Role.WALL);
        ground[Grid.WATER + 1] = palette.colour(Role.WATER);
        Arrays.setAll(heat, step -> palette.heat(step / (HEAT_STEPS - 1.0)));
        heatScale = heatmap == null ? 0 : heatmap.share(heatmap.least() + 1) * (HEAT_STEPS - 1);
        unreachable = palette.colour(Role.UNREACHABLE);
        if (heatmap == null) {
            exploredStrength = grid.mostTerrain() > Grid.OPEN ? 0.7 : 1;
        } else {
            exploredStrength = marked || frame.scene().display().heat().followsSearch() ? 0 : 0.6;
        }
        frontierStrength = marked ? 0 : 1;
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
        Role frontier = search.frontier(cell);
        if (frontier != null) {
            return Colours.mix(colour, palette.colour(frontier), frontierStrength);
        }
        Role explored = search.explored(cell);
        return explored == null ? colour : Colours.mix(colour, palette.colour(explored), exploredStrength);
    }
}
