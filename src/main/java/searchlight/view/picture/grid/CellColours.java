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
    private final boolean marked;

    private final int stripeWidth; // 0 where terrain is hatched with lines

    CellColours(Palette palette, GridLayout layout, Frame frame, SearchMarks search, @Nullable Heatmap heatmap) {
        grid = layout.grid();
        this.heatmap = heatmap;
        this.palette = palette;
        this.search = search;
        marked = layout.size() >= SMALLEST_MARKED_CELL;
        for (int cost = Grid.OPEN; cost <= grid.mostTerrain(); cost++) {
            double share = cost == Grid.OPEN ? 0 : 0.15 + 0.6 * TerrainHatching.weight(grid, cost);
            ground[cost + 1] = Colours.mix(palette.colour(Role.OPEN), palette.colour(Role.TERRAIN), share);
        }
        ground[Grid.WALL + 1] = palette.colour(Role.WALL);
        ground[Grid.WATER + 1] = palette.colour(Role.WATER);
        Arrays.setAll(heat, step -> palette.heat(step / (HEAT_STEPS - 1.0)));
        heatScale = heatmap == null ? 0 : heatmap.share(heatmap.least() + 1) * (HEAT_STEPS - 1);
        unreachable = palette.colour(Role.UNREACHABLE);

        stripeWidth = layout.size() < TerrainHatching.SMALLEST_LINED_CELL ? TerrainHatching.stripeWidth(layout) : 0;
    }

    @Override
    public int applyAsInt(int cell) {
        byte content = grid.content(cell);
        if (content == Grid.WALL) {
            return ground[content + 1];
        }
        Role frontier = marked ? null : search.frontier(cell);
        if (frontier != null) {
            return palette.colour(frontier);
        }
        int colour = layered(cell, ground[content + 1]);
        boolean striped =
                content > Grid.OPEN && stripeWidth > 0 && (grid.row(cell) + grid.column(cell)) / stripeWidth % 3 == 0;
        return striped ? TerrainHatching.ink(palette, colour, TerrainHatching.weight(grid, content)) : colour;
    }

    private int layered(int cell, int groundColour) {
        if (heatmap == null) {
            Role explored = search.explored(cell);
            return explored == null ? groundColour : palette.colour(explored);
        }
        long value = heatmap.at(cell);
        if (value == Heatmap.UNSET) {
            return groundColour;
        }
        if (value >= Cost.INFINITE) {
            return unreachable;
        }
        int colour =
                heat[Math.max(0, Math.min(HEAT_STEPS - 1, (int) ((double) (value - heatmap.least()) * heatScale)))];
        return search.overHeat(palette, colour, cell);
    }
}
