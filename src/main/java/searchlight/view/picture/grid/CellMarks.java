package searchlight.view.picture.grid;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.problem.RefusedMove;
import searchlight.model.problem.Successors;
import searchlight.model.scene.Layer;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.SearchMarks;
import searchlight.view.picture.ShownRoute;

/** The marks on a grid's cells: how far the search has got, the policy, and the moves that are refused. */
record CellMarks(Pen pen, GridLayout layout, Frame frame, IntUnaryOperator colours) {
    private static final double SMALLEST_ARROWED_CELL = 13;

    /** A line round all that is explored, an outline in each frontier cell, and a bold one in the cell just taken. */
    void drawSearch(boolean overHeatmap) {
        SearchMarks search = new SearchMarks(frame);
        double width = Math.max(1.5, Math.min(5, layout.size() / 16));
        if (frame.moment() != null && layout.size() >= CellColours.SMALLEST_MARKED_CELL) {
            double edge = Math.rint(overHeatmap ? width * 0.8 : Math.max(1, width * 0.45));
            if (overHeatmap) {
                layout.forEachOpenCell(cell -> drawExploredEdge(search, cell, edge + 1.5, tint -> Role.BACKGROUND));
            }
            layout.forEachOpenCell(cell -> drawExploredEdge(search, cell, edge, SearchMarks::edgeOf));
            layout.forEachOpenCell(cell -> {
                Role frontier = search.frontier(cell);
                if (frontier != null) {
                    outline(cell, frontier, frame.plan() == null ? width : width * 0.5, overHeatmap);
                }
            });
        }
        if (search.current() != Trace.NONE) {
            outline(search.current(), Role.CURRENT, Math.max(2.5, width * 1.4), overHeatmap);
        }
    }

    /** Strips inside the cell, on each side and corner where the explored region ends. */
    private void drawExploredEdge(SearchMarks search, int cell, double width, Function<Role, Role> colour) {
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
                pen.surface().rectangle(strip, 0, Style.fill(pen.colour(colour.apply(tint))));
            }
        }
    }

    /** Rimmed where it must stand out from a heatmap, or from ground that is not plain floor. */
    private void outline(int cell, Role role, double width, boolean overHeatmap) {
        outline(layout.centre(cell), role, width, overHeatmap || layout.grid().content(cell) != Grid.OPEN);
    }

    /** Whoever walks the plan, as a frame that leaves a cell's writing clear. */
    void drawWalker(Spot centre) {
        outline(centre, Role.CURRENT, Math.max(3, Math.min(8, layout.size() / 14)), true);
    }

    private void outline(Spot centre, Role role, double width, boolean rimmed) {
        double side = Math.max(layout.size() - width - 3, 8);
        Box box = Box.around(centre.x() + 0.5, centre.y() + 0.5, side, side);
        double radius = side < 16 ? 0 : side / 9;
        if (rimmed) {
            pen.surface().rectangle(box, radius, Style.line(pen.colour(Role.BACKGROUND), width + 2.5));
        }
        pen.surface().rectangle(box, radius, Style.line(pen.colour(role), width));
    }

    /** A move that a route makes has its arrow already. {@code isWritten} cells have theirs at the edge. */
    void drawPolicy(ValueTable values, List<ShownRoute> routes, IntPredicate isWritten) {
        if (layout.size() < SMALLEST_ARROWED_CELL) {
            return;
        }
        IntIntHashMap next = new IntIntHashMap();
        for (ShownRoute route : routes) {
            IntStream.range(0, route.moves()).forEach(move -> next.put(route.places()[move], route.places()[move + 1]));
        }
        layout.forEachOpenCell(cell -> {
            Successors best = values.bestMoves(cell);
            int shown = frame.shows(Layer.EQUAL_ARROWS) ? best.size() : Math.min(1, best.size());
            boolean atEdge =
                    isWritten.test(cell) || frame.puzzle().places().starts().contains(cell);
            for (int index = 0; index < shown; index++) {
                if (next.getOrDefault(cell, Trace.NONE) != best.state(index)) {
                    policyArrow(cell, Direction.ofAction(best.action(index)), atEdge, shown > 1);
                }
            }
        });
    }

    private void policyArrow(int cell, Direction move, boolean atEdge, boolean oneOfSeveral) {
        Spot centre = layout.centre(cell);
        double dx = move.columnStep() * layout.size();
        double dy = move.rowStep() * layout.size();
        int ink = Colours.inkOn(colours.applyAsInt(cell));
        double head = Math.max(4.5, layout.size() * (atEdge ? 0.12 : 0.2));
        Style line = Style.line(Colours.mix(colours.applyAsInt(cell), ink, 0.72), Math.max(1, head / 4.5));
        if (atEdge) {
            pen.arrow(centre.plus(dx * 0.31, dy * 0.31), centre.plus(dx * 0.49, dy * 0.49), head, line);
        } else {
            double reach = move.isDiagonal() ? 0.25 : 0.32;
            Spot tail = oneOfSeveral ? centre : centre.plus(-dx * reach * 0.85, -dy * reach * 0.85);
            pen.arrow(tail, centre.plus(dx * reach, dy * reach), head, line);
        }
    }

    void drawRefusals() {
        Moment moment = frame.moment();
        int cell = new SearchMarks(frame).current();
        if (moment == null || cell == Trace.NONE || !frame.shows(Layer.REFUSED)) {
            return;
        }
        for (RefusedMove refusal : moment.phase().problem().refusals(cell)) {
            Direction move = Direction.ofAction(refusal.action());
            Spot wall =
                    layout.centre(cell).plus(move.columnStep() * layout.size() / 2, move.rowStep() * layout.size() / 2);
            pen.cross(wall, Math.max(4, layout.size() * 0.14));
        }
    }
}
