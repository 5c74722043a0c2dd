package searchlight.view.picture.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.grid.Grid;
import searchlight.model.grid.OnGrid;
import searchlight.model.problem.Places;
import searchlight.model.problem.Plan;
import searchlight.model.run.RunTrait;
import searchlight.model.scene.Layer;
import searchlight.model.search.ValueTable;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.Heatmaps;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.NodeNumbers;
import searchlight.view.picture.SearchMarks;
import searchlight.view.picture.ShownRoute;

/** One traveller's grid: the search, the heatmap, the policy and the path. */
public final class GridPicture extends GridBoard {
    private final Heatmaps heatmaps = new Heatmaps();

    @Override
    protected IntUnaryOperator cellColours(Palette palette, GridLayout layout, Frame frame) {
        return new CellColours(palette, layout, frame, new SearchMarks(frame), heatmaps.of(frame));
    }

    @Override
    protected void drawMarks(Pen themed, GridLayout layout, Frame frame) {
        Heatmap heatmap = heatmaps.of(frame);
        IntUnaryOperator colours = cellColours(themed.palette(), layout, frame);
        Pen pen = themed.overHeatmap(heatmap != null);
        CellMarks marks = new CellMarks(themed, layout, frame, new SearchMarks(frame));
        CellNumbers numbers = new CellNumbers(layout, frame, heatmap);

        List<ShownRoute> routes = ShownRoute.of(frame);
        // No band is drawn over a heatmap, whose colours it would change.
        routes.stream()
                .filter(route -> numbers.showsSearch()
                        && numbers.fillsMiddles()
                        && heatmap == null
                        && route.role() != Role.CHEAPEST)
                .forEach(route -> GridRoutes.drawBand(pen, layout, route.places(), route.role()));
        TerrainHatching.draw(themed, layout, colours, numbers::writing);
        marks.drawSearch(heatmap != null);
        for (ShownRoute route : routes) {
            Style style = route.style(pen, GridRoutes.width(layout));
            if (numbers.fillsMiddles()) {
                GridRoutes.drawBetween(pen, layout, route.places(), style, numbers::room);
            } else {
                GridRoutes.draw(pen, layout, route.places(), style);
                GridRoutes.drawDirection(
                        pen,
                        layout,
                        route.role() == Role.CHEAPEST ? new int[0] : route.places(),
                        style.stroke(),
                        Heatmaps.showsPolicy(frame));
            }
        }
        ValueTable values = frame.solution().values();
        if (values != null && PolicyArrows.areShown(layout, frame)) {
            new PolicyArrows(pen, layout, frame, colours).draw(values, routes, numbers);
        }
        numbers.draw(pen, colours, cellsThatMatter(frame, routes, numbers));
        drawEnds(pen, layout, frame, numbers);
        marks.drawRefusals();
        drawWalker(pen, layout, frame, marks, numbers);
    }

    /** Those on a route, and while the search goes on, those that it chooses among. */
    private static IntPredicate cellsThatMatter(Frame frame, List<ShownRoute> routes, CellNumbers numbers) {
        BitSet onRoute = new BitSet();
        routes.stream()
                .filter(route -> numbers.showsSearch())
                .forEach(route -> Arrays.stream(route.places()).forEach(onRoute::set));
        SearchMarks search = new SearchMarks(frame);
        return cell -> numbers.showsSearch()
                && (onRoute.get(cell)
                        || cell == search.current()
                        || (!frame.isSearchOver() && search.frontier(cell) != null));
    }

    private static void drawEnds(Pen pen, GridLayout layout, Frame frame, CellNumbers numbers) {
        Places places = frame.puzzle().places();
        double radius = layout.markerRadius() * (layout.size() > 60 ? 0.88 : 1);
        for (int goal : places.goals()) {
            pen.goal(layout.centre(goal), radius, numbers.onMarker(goal));
        }
        for (int start : places.starts()) {
            if (places.goals().contains(start)) {
                pen.start(layout.centre(start).plus(radius, -radius), radius * 0.6);
            } else {
                pen.start(layout.centre(start), radius, numbers.onMarker(start));
            }
        }
    }

    private void drawWalker(Pen pen, GridLayout layout, Frame frame, CellMarks marks, CellNumbers numbers) {
        Plan plan = frame.plan();
        if (plan == null || !frame.isWalking()) {
            return;
        }
        int done = (int) frame.moves();
        Spot next = layout.centre(plan.state(Math.min(done + 1, plan.length())));
        Spot spot = layout.centre(plan.state(done)).towards(next, frame.moves() - done);
        if (numbers.fillsMiddles()) {
            marks.drawWalker(spot, heatmaps.of(frame) != null);
        } else if (done < plan.length()) {
            pen.walker(spot, Math.max(6, layout.size() * (numbers.showsMainNumbers() ? 0.17 : 0.34)));
        } else {
            // The walker would hide the goal, so a ring is drawn round it instead.
            double radius = layout.markerRadius() * 1.4;
            pen.surface().circle(spot, radius, Style.line(pen.colour(Role.CURRENT), Math.max(2.5, radius / 8)));
        }
    }

    @Override
    public List<LegendKey> legend(Frame frame) {
        List<LegendKey> keys = new ArrayList<>();
        Heatmap heatmap = heatmaps.of(frame);
        if (heatmap != null) {
            keys.add(heatmap.legendKey());
            if (heatmaps.hasUnreachable(frame)) {
                keys.add(LegendKey.swatch("No route", Role.UNREACHABLE).when(heatmaps.showsUnreachable(frame)));
            }
        }
        Grid grid = ((OnGrid) frame.puzzle()).grid();
        if (frame.shows(Layer.ARROWS) || frame.scene().has(RunTrait.VALUE_TABLE)) {
            keys.add(PolicyArrows.legendKey(grid, frame));
        }
        if (grid.mostTerrain() > Grid.OPEN) {
            keys.add(TerrainHatching.legendKey(heatmap != null));
        }
        keys.addAll(new SearchMarks(frame).legend(heatmap != null, 0.15));
        keys.addAll(ShownRoute.legend(frame, cheapest -> "Cheapest"));
        NodeNumbers numbers = CellNumbers.searchNumbers(frame);
        Moment moment = frame.moment();
        if (numbers != null && moment != null) {
            keys.add((heatmap != null ? numbers.lineKey() : numbers.key())
                    .when(moment.step() > 0)
                    .where(viewport -> new CellNumbers(new GridLayout(grid, viewport), frame, heatmap).showsSearch()));
        }
        return keys;
    }

    @Override
    public boolean hasNumbersOfItsOwn() {
        return true;
    }
}
