package searchlight.view.picture.grid;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.grid.Grid;
import searchlight.model.grid.OnGrid;
import searchlight.model.scene.Layer;
import searchlight.model.search.Plan;
import searchlight.model.search.RunTrait;
import searchlight.model.search.ValueTable;
import searchlight.view.draw.Box;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.Heatmaps;
import searchlight.view.picture.LegendKey;

/** One traveller's grid: the search, the heatmap, the policy and the path. */
public final class GridPicture extends GridBoard {
    private static final double SMALLEST_BADGED_CELL = 56;

    private final Heatmaps heatmaps = new Heatmaps();

    @Override
    protected IntUnaryOperator cellColours(Palette palette, GridLayout layout, Frame frame) {
        return new CellColours(palette, layout, frame, heatmaps.of(frame));
    }

    @Override
    protected void drawMarks(Pen pen, GridLayout layout, Frame frame) {
        CellMarks marks =
                new CellMarks(pen, layout, frame, heatmaps.of(frame), cellColours(pen.palette(), layout, frame));
        IntIntHashMap plates = new IntIntHashMap();
        marks.drawStatus();

        List<Route> routes = routes(pen, layout, frame);
        if (layout.size() >= CellColours.SMALLEST_MARKED_CELL) {
            routes.forEach(route -> Arrays.stream(route.cells())
                    .forEach(cell -> plates.put(cell, route.style().stroke())));
        }
        Moment moment = frame.moment();
        if (moment != null && moment.step() > 0 && !frame.isSearchOver()) {
            marks.outline(
                    moment.currentPlaces()[0], pen.colour(Role.CURRENT), Math.max(2.5, Math.min(5, layout.size() / 9)));
            if (frame.shows(Layer.REFUSED)) {
                marks.drawRefusals(moment);
            }
        }
        routes.forEach(route -> GridRoutes.draw(pen, layout, route.cells(), route.style()));
        ValueTable values = frame.solution().values();
        if (values != null && Heatmaps.showsPolicy(frame)) {
            boolean pathIsCheapest = frame.plan() != null && frame.solution().cheapest() == null;
            marks.drawPolicy(values, cell -> pathIsCheapest && plates.containsKey(cell));
        }
        routes.stream()
                .filter(Route::directed)
                .forEach(route -> GridRoutes.drawDirection(
                        pen, layout, route.cells(), route.style().stroke()));
        marks.drawTerrainCosts(plates::get);
        marks.drawNumbers(plates::get);
        drawMarkers(pen, layout, frame, marks.numberSize() > 0 && layout.size() >= SMALLEST_BADGED_CELL);
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and a path may be a million cells long.
    private record Route(int[] cells, Style style, boolean directed) {}

    /** The lines on show, the lowest first. */
    private static List<Route> routes(Pen pen, GridLayout layout, Frame frame) {
        List<Route> routes = new ArrayList<>();
        double width = GridRoutes.width(layout);
        Moment moment = frame.moment();
        Plan plan = frame.plan();
        Plan cheapest = frame.solution().cheapest();
        ValueTable values = frame.solution().values();
        if (plan != null && frame.shows(Layer.PATH)) {
            routes.add(new Route(plan.states(), Style.line(pen.colour(Role.PATH), width), true));
        } else if (moment != null && moment.step() > 0 && !frame.isSearchOver() && frame.shows(Layer.PATH)) {
            routes.add(new Route(
                    moment.trace().routeStates(moment.cursor().current()),
                    Style.line(pen.colour(Role.CURRENT), width * 0.6),
                    false));
        }
        if (plan != null && cheapest != null && frame.shows(Layer.CHEAPEST)) {
            routes.add(new Route(
                    cheapest.states(),
                    Style.line(pen.colour(Role.CHEAPEST), width * 0.7).withDashes(),
                    false));
        }
        int[] hovered = frame.places(frame.hovered());
        if (values != null && frame.hovered().isPlace() && hovered.length == 1 && Heatmaps.showsPolicy(frame)) {
            values.planFrom(hovered[0])
                    .ifPresent(policy -> routes.add(
                            new Route(policy.states(), Style.line(pen.colour(Role.SELECTION), width * 0.7), true)));
        }
        return routes;
    }

    /** Over numbers, markers shrink to a corner so that the start's value can be read. */
    private static void drawMarkers(Pen pen, GridLayout layout, Frame frame, boolean asBadges) {
        double radius = asBadges
                ? layout.size() * 0.18
                : Math.min(layout.markerRadius(), 30 * layout.viewport().textScale());
        double shift = asBadges ? radius + 2 - layout.size() / 2 : 0;
        Plan plan = frame.plan();
        boolean arrived = plan != null && frame.isWalking() && frame.moves() >= plan.length();
        if (plan != null && arrived) {
            // Round the goal, since the traveller's disc would hide it.
            double ring = Math.max(radius * 1.5, Math.min(layout.size() * 0.46, 45));
            pen.surface()
                    .circle(
                            layout.centre(plan.state(plan.length())),
                            ring,
                            Style.line(pen.colour(Role.CURRENT), Math.max(2.5, ring / 8)));
        }
        frame.puzzle().goals().forEach(goal -> pen.goal(layout.centre(goal).plus(shift, shift), radius));
        for (int start : frame.puzzle().starts()) {
            double aside = frame.puzzle().goals().contains(start) ? radius : 0;
            pen.start(layout.centre(start).plus(shift + aside, shift), radius);
        }
        if (plan != null && frame.isWalking() && !arrived) {
            int done = Math.min((int) frame.moves(), plan.length() - 1);
            Spot spot =
                    layout.centre(plan.state(done)).towards(layout.centre(plan.state(done + 1)), frame.moves() - done);
            double size = Math.max(6, Math.min(26, layout.size() * 0.3));
            pen.disc(spot, size, pen.colour(Role.CURRENT), "");
            pen.surface().circle(spot, size * 0.35, Style.fill(pen.colour(Role.BACKGROUND)));
        }
    }

    @Override
    public List<LegendKey> legend(Frame frame) {
        List<LegendKey> keys = new ArrayList<>();
        Heatmap heatmap = heatmaps.of(frame);
        Moment moment = frame.moment();
        if (heatmap != null) {
            keys.add(heatmap.legendKey());
            if (heatmaps.hasUnreachable(frame)) {
                keys.add(LegendKey.swatch("No route", Role.UNREACHABLE));
            }
        }
        keys.add(LegendKey.swatch("Wall", Role.WALL));
        if (heatmap == null && ((OnGrid) frame.puzzle()).grid().mostTerrain() > Grid.OPEN) {
            keys.add(LegendKey.swatch("Terrain", Role.TERRAIN));
        }
        if (moment != null) {
            keys.addAll(searchKeys(frame, moment, heatmap != null));
        }
        if (frame.solution().cheapest() != null && frame.shows(Layer.CHEAPEST)) {
            keys.add(LegendKey.line("Cheapest", Role.CHEAPEST, true));
        }
        return keys;
    }

    private static List<LegendKey> searchKeys(Frame frame, Moment moment, boolean overHeatmap) {
        List<LegendKey> keys = new ArrayList<>();
        boolean twoSided = moment.trace().isTwoSided();
        boolean recursive = !moment.phase().has(RunTrait.FRONTIER);
        if (frame.shows(Layer.EXPLORED)) {
            keys.add(
                    overHeatmap
                            ? LegendKey.of("Explored", GridPicture::exploredSample)
                            : LegendKey.swatch("Explored", Role.EXPLORED));
        }
        if (frame.shows(Layer.FRONTIER)) {
            keys.add(LegendKey.outline("Frontier", Role.FRONTIER));
            if (twoSided) {
                keys.add(LegendKey.outline("Goal's frontier", Role.FRONTIER_BACK));
            }
        }
        keys.add(
                recursive
                        ? LegendKey.line("Calls in progress", Role.CURRENT, false)
                        : LegendKey.outline("Taken", Role.CURRENT));
        if (frame.shows(Layer.PATH)) {
            keys.add(LegendKey.line("Path", Role.PATH, false));
        }
        return keys;
    }

    private static void exploredSample(Pen pen, Box box) {
        pen.surface().rectangle(box, 0, Style.fill(pen.palette().heat(0.6)));
        CellMarks.exploredCorner(pen, box.inset(0, 1, 0, 0), box.width() * 0.55, false);
    }
}
