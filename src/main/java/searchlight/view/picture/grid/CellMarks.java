package searchlight.view.picture.grid;

import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.problem.RefusedMove;
import searchlight.model.scene.Layer;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Box;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.SearchMarks;

/** The marks on a grid's cells: how far the search has got, and the moves that are refused. */
record CellMarks(Pen pen, GridLayout layout, Frame frame, SearchMarks search) {

    /** A line round all that is explored, an outline in each frontier cell, and a bold one in the cell just taken. */
    void drawSearch(boolean overHeatmap) {
        // A frontier mark needs a rim over bright heatmap colours, but not where unexplored cells are dimmed.
        boolean frontierOverHeat = overHeatmap && !search.dimsUnexplored();
        double width = Math.max(1.5, Math.min(5, layout.size() / 16));
        if (frame.moment() != null && layout.size() >= CellColours.SMALLEST_MARKED_CELL) {
            double edge = Math.rint(overHeatmap ? width * 1.15 : Math.max(1, width * 0.45));

            layout.forEachOpenCell(cell -> drawExploredEdge(pen.overHeatmap(overHeatmap), cell, edge));
            layout.forEachOpenCell(cell -> {
                Role frontier = search.frontier(cell);
                if (frontier != null) {
                    outline(cell, frontier, frame.plan() == null ? width : width * 0.5, frontierOverHeat);
                }
            });
        }
        if (search.current() != Trace.NONE) {
            outline(search.current(), Role.CURRENT, Math.max(2.5, width * 1.4), overHeatmap);
        }
    }

    /** Strips inside the cell, on each side and corner where the explored region ends. */
    private void drawExploredEdge(Pen ink, int cell, double width) {
        Role tint = search.explored(cell);
        if (tint == null) {
            return;
        }
        Grid grid = layout.grid();
        Box box = layout.box(cell);
        for (Direction side : Direction.values()) {
            int row = grid.row(cell) + side.rowStep();
            int column = grid.column(cell) + side.columnStep();
            if (!grid.contains(row, column) || search.explored(grid.cell(row, column)) != tint) {
                double rest = layout.size() - width;
                Box strip = box.inset(
                        side.rowStep() > 0 ? rest : 0,
                        side.columnStep() < 0 ? rest : 0,
                        side.rowStep() < 0 ? rest : 0,
                        side.columnStep() > 0 ? rest : 0);
                pen.surface().rectangle(strip, 0, Style.fill(ink.colour(SearchMarks.edgeOf(tint))));
            }
        }
    }

    private void outline(int cell, Role role, double width, boolean overHeatmap) {
        outline(pen.overHeatmap(overHeatmap), layout.centre(cell), role, width, overHeatmap);
    }

    /** Whoever walks the plan, as a frame that leaves a cell's writing clear. */
    void drawWalker(Spot centre, boolean overHeatmap) {
        outline(pen.overHeatmap(overHeatmap), centre, Role.CURRENT, Math.max(3, Math.min(8, layout.size() / 14)), true);
    }

    private void outline(Pen ink, Spot centre, Role role, double width, boolean rimmed) {
        double side = Math.max(layout.size() - width - 3, 8);
        Box box = Box.around(centre.x() + 0.5, centre.y() + 0.5, side, side);
        double radius = side < 16 ? 0 : side / 9;
        if (rimmed) {
            pen.surface().rectangle(box, radius, Style.line(ink.colour(Role.BACKGROUND), width + 2.5));
        }
        pen.surface().rectangle(box, radius, Style.line(ink.colour(role), width));
    }

    void drawRefusals() {
        Moment moment = frame.moment();
        int cell = search.current();
        if (moment == null || cell == Trace.NONE || !frame.shows(Layer.REFUSED)) {
            return;
        }
        for (RefusedMove refusal : moment.phase()
                .problem()
                .refusals(moment.trace().state(moment.cursor().current()))) {
            Direction move = Direction.ofAction(refusal.action());
            Spot wall =
                    layout.centre(cell).plus(move.columnStep() * layout.size() / 2, move.rowStep() * layout.size() / 2);
            pen.cross(wall, Math.max(4, layout.size() * 0.14));
        }
    }
}
