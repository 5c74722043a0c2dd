package searchlight.view.picture.grid;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import searchlight.controller.playback.Frame;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.problem.Successors;
import searchlight.model.scene.Layer;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.Heatmaps;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.ShownRoute;

/** An arrow across the middle of each cell, so that together they read as a field that flows to the goal. */
record PolicyArrows(Pen pen, GridLayout layout, Frame frame, IntUnaryOperator colours) {
    private static final double SMALLEST_CELL = 11;

    /** As a share of a cell's side. */
    private static final double FORK_SETBACK = 0.27;

    static boolean areShown(GridLayout layout, Frame frame) {
        return Heatmaps.showsPolicy(frame) && layout.size() >= SMALLEST_CELL;
    }

    static LegendKey legendKey(Grid grid, Frame frame) {
        return LegendKey.of(
                        "Best move",
                        (pen, box) -> pen.arrow(
                                new Spot(box.x(), box.centreY()),
                                new Spot(box.right(), box.centreY()),
                                box.height() * 0.5,
                                Style.line(pen.colour(Role.INK), 2)))
                .where(viewport -> areShown(new GridLayout(grid, viewport), frame));
    }

    /**
     * Whether arrows take the middles of the cells. They do if the user switched them on, but not if they only appeared
     * because a table finished filling.
     */
    static boolean takeMiddles(GridLayout layout, Frame frame) {
        return areShown(layout, frame) && frame.shows(Layer.ARROWS);
    }

    /** Where a route makes a best move, the route is the arrow. */
    void draw(ValueTable values, List<ShownRoute> routes, CellNumbers numbers) {
        IntIntHashMap next = new IntIntHashMap();
        for (ShownRoute route : routes) {
            IntStream.range(0, route.moves()).forEach(move -> next.put(route.places()[move], route.places()[move + 1]));
        }
        boolean betweenNumbers = numbers.showsMainNumbers() && !takeMiddles(layout, frame);
        double shift = numbers.showsMainNumbers() ? layout.size() * ArrowedCells.SHIFT_FROM_NUMBER : 0;
        layout.forEachOpenCell(cell -> {
            Successors best = values.bestMoves(cell);
            int onRoute = next.getOrDefault(cell, Trace.NONE);
            boolean routeIsBest = IntStream.range(0, best.size()).anyMatch(index -> best.state(index) == onRoute);
            int shown = frame.shows(Layer.EQUAL_ARROWS) ? best.size() : routeIsBest ? 0 : Math.min(1, best.size());
            boolean isStart = frame.puzzle().places().starts().contains(cell);
            for (int index = 0; index < shown; index++) {
                if (best.state(index) == onRoute) {
                    continue;
                }
                Direction move = Direction.ofAction(best.action(index));
                if (betweenNumbers) {
                    double reach = move.isDiagonal() ? Math.sqrt(2) : 1;
                    arrow(cell, layout.centre(cell), move, 0.31 * reach, 0.69 * reach, 0.75);
                } else if (isStart) {
                    // The start's marker covers the middle, so its arrow reaches out from under it.
                    arrow(cell, layout.centre(cell), move, 0, 0.62, 0.9);
                } else if (next.containsKey(cell)) {
                    arrow(cell, layout.centre(cell), move, 0, 0.48, 0.7);
                } else if (shown > 1) {
                    // A fork spreads over more of the cell than one arrow, so it gives way further to a number.
                    double scale = shift > 0 ? 0.78 : 1;
                    Spot fork =
                            layout.centre(cell).towards(fork(cell, best), scale).plus(2 * shift, 1.5 * shift);
                    arrow(cell, fork, move, 0, forkLength(cell, best) * scale, 0.72);
                } else {
                    new ArrowedCells(layout)
                            .drawArrow(pen, cell, move, colours.applyAsInt(cell), numbers.showsMainNumbers());
                }
            }
        });
    }

    /** Where equally good moves part. It lies back from the way that they go, so that their heads are well apart. */
    private Spot fork(int cell, Successors moves) {
        Spot fork = layout.centre(cell);
        double share = layout.size() * FORK_SETBACK / moves.size();
        for (int index = 0; index < moves.size(); index++) {
            Direction move = Direction.ofAction(moves.action(index));
            fork = fork.plus(-move.columnStep() * share, -move.rowStep() * share);
        }
        return fork;
    }

    private double forkLength(int cell, Successors moves) {
        return 0.38 + 0.85 * fork(cell, moves).distanceTo(layout.centre(cell)) / layout.size();
    }

    /** {@code tail} and {@code tip} are shares of a cell's side, and {@code headShare} of the usual head. */
    private void arrow(int cell, Spot origin, Direction move, double tail, double tip, double headShare) {
        new ArrowedCells(layout)
                .drawArrow(pen, origin, move, colours.applyAsInt(cell), tail, tip, ArrowedCells.HEAD * headShare);
    }
}
