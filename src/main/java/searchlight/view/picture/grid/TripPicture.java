package searchlight.view.picture.grid;

import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.ShownRoute;

/** A grid whose states are more than a place. The search is summed up cell by cell, and one state is shown in full. */
public final class TripPicture extends GridBoard {
    private record Instant(Trace trace, int step, int nodes) {}

    private @Nullable Instant countedFor;
    private TripVisits visits = new TripVisits(null);

    private TripVisits visits(Frame frame) {
        Moment moment = frame.moment();
        Instant now = moment == null
                ? null
                : new Instant(moment.trace(), moment.step(), moment.cursor().generated());
        if (!Objects.equals(now, countedFor)) {
            countedFor = now;
            visits = new TripVisits(moment);
        }
        return visits;
    }

    /**
     * The heatmap of values. Where each heading has its own value a cell shows the least, though a cell that is large
     * enough is then covered by a triangle for each.
     */
    private static @Nullable Heatmap heatmap(TripFrame trip) {
        ValueTable values = trip.values();
        if (values == null || !trip.frame().shows(Layer.HEATMAP)) {
            return null;
        }
        IntToLongFunction best = cell -> trip.problem().headings().stream()
                .mapToLong(heading -> values.value(trip.valued(values, cell, heading)))
                .min()
                .orElseThrow();
        if (trip.hasHeadings()) {
            return new Heatmap(Heat.VALUE.label(), best, 0, values.largest());
        }
        LongSummaryStatistics range = trip.puzzle()
                .grid()
                .openCells()
                .mapToLong(best)
                .filter(value -> value < Cost.INFINITE)
                .summaryStatistics();
        return new Heatmap(
                "Cost of visiting those left",
                best,
                Math.min(range.getMin(), values.largest()),
                Math.max(range.getMax(), 0));
    }

    @Override
    protected IntUnaryOperator cellColours(Palette palette, GridLayout layout, Frame frame) {
        return new CellColours(palette, layout, frame, visits(frame).marks(frame), heatmap(TripFrame.of(frame)));
    }

    @Override
    protected void drawMarks(Pen themed, GridLayout layout, Frame frame) {
        TripFrame trip = TripFrame.of(frame);
        ValueTable values = trip.values();
        boolean overHeatmap = heatmap(trip) != null;
        Pen pen = themed.overHeatmap(overHeatmap);
        IntUnaryOperator colours = cellColours(themed.palette(), layout, frame);
        TripMarks marks = new TripMarks(pen, layout, trip);
        CellMarks cells = new CellMarks(themed, layout, frame, visits(frame).marks(frame));
        if (values != null && trip.hasHeadings()) {
            marks.drawValuesByHeading(values, themed.palette());
        }
        TerrainHatching.draw(themed, layout, colours, cell -> List.of());
        if (!trip.hasHeadings()) {
            cells.drawSearch(overHeatmap);
        }
        LaneRoute route = marks.writesInQuarters() ? null : drawRoutes(pen, layout, trip);
        if (values != null && !trip.hasHeadings()) {
            marks.drawValues(values, colours);
        } else if (values == null && trip.hasHeadings() && frame.plan() == null) {
            marks.drawHeadings(visits(frame));
        } else if (showsCounts(trip, layout)) {
            marks.drawCounts(visits(frame), colours);
        }
        marks.drawLegs();
        marks.drawGoals();
        marks.drawStart();
        cells.drawRefusals();
        drawTraveller(marks, route);
    }

    /** Whether each cell shows how many of its states were expanded. The counts give way to the plan. */
    private static boolean showsCounts(TripFrame trip, GridLayout layout) {
        return !trip.hasHeadings()
                && trip.values() == null
                && trip.frame().shows(Layer.NUMBERS)
                && trip.frame().plan() == null
                && layout.size() >= TripMarks.SMALLEST_COUNTED_CELL;
    }

    private static @Nullable LaneRoute drawRoutes(Pen pen, GridLayout layout, TripFrame trip) {
        Frame frame = trip.frame();
        Plan cheapest = frame.solution().cheapest();
        double width = Math.max(2, GridRoutes.width(layout) * 0.75);
        int[] cells = trip.route();
        LaneRoute route = cells.length == 0 ? null : new LaneRoute(layout, cells);
        if (route != null) {
            route.draw(pen, new ShownRoute(cells, frame.plan() == null ? Role.CURRENT : Role.PATH).style(pen, width));
        }
        if (cheapest != null && frame.plan() != null && frame.shows(Layer.CHEAPEST)) {
            int[] best = TripFrame.cellsOf(cheapest);
            new LaneRoute(layout, best).draw(pen, new ShownRoute(best, Role.CHEAPEST).style(pen, width));
        }
        return route;
    }

    private static void drawTraveller(TripMarks marks, @Nullable LaneRoute route) {
        TripFrame trip = marks.trip();
        Frame frame = trip.frame();
        Plan plan = frame.plan();
        if (plan != null && frame.isWalking() && frame.moves() < plan.length()) {
            Spot spot = requireNonNullElseGet(route, () -> new LaneRoute(marks.layout(), TripFrame.cellsOf(plan)))
                    .at(frame.moves());
            marks.drawTraveller(spot, Direction.ofAction(plan.action((int) Math.ceil(frame.moves()) - 1)));
        } else if (trip.hasHeadings()
                && !frame.isSearchOver()
                && trip.state() != trip.problem().start()) {
            marks.drawTraveller(
                    marks.layout().centre(trip.problem().cell(trip.state())),
                    trip.problem().heading(trip.state()));
        }
    }

    @Override
    public List<LegendKey> legend(Frame frame) {
        TripFrame trip = TripFrame.of(frame);
        Heatmap heatmap = heatmap(trip);
        Moment moment = frame.moment();
        boolean begun = moment != null && moment.step() > 0;
        List<LegendKey> keys = new ArrayList<>();
        if (heatmap != null) {
            keys.add(heatmap.legendKey());
        }
        if (trip.puzzle().grid().mostTerrain() > Grid.OPEN) {
            keys.add(TerrainHatching.legendKey(heatmap != null));
        }
        if (!trip.hasHeadings()) {
            keys.addAll(visits(frame).marks(frame).legend(heatmap != null, 0.15));
            keys.add(LegendKey.note("Numbers: times expanded")
                    .when(begun)
                    .where(viewport ->
                            showsCounts(trip, new GridLayout(trip.puzzle().grid(), viewport))));
        } else if (trip.values() == null) {
            keys.add(headingKey("Explored, facing this way", false)
                    .when(begun && frame.plan() == null && frame.shows(Layer.EXPLORED)));
            keys.add(headingKey("Frontier", true)
                    .when(moment != null && frame.plan() == null && frame.shows(Layer.FRONTIER)));
        } else {
            keys.add(LegendKey.note("Triangles: facing that way"));
            keys.add(LegendKey.note("L, R: turn left, right")
                    .when(frame.shows(Layer.ARROWS) && frame.shows(Layer.NUMBERS)));
        }
        if (trip.puzzle().rules().everyGoal()) {
            keys.add(LegendKey.of("Still to visit", (pen, box) -> TripMarks.goal(pen, box, true, "")));
            keys.add(LegendKey.of("Visited", (pen, box) -> TripMarks.goal(pen, box, false, ""))
                    .when(trip.goalsLeft().cardinality() < trip.puzzle().goals().size()));
            keys.add(LegendKey.note("Numbers: order of visits")
                    .when(frame.plan() != null && trip.puzzle().hasLetteredGoals() && heatmap == null));
            keys.add(LegendKey.line("Distances in h", Role.CHEAPEST, true)
                    .when(!trip.legs().isEmpty()));
        }
        keys.addAll(ShownRoute.legend(frame, cheapest -> "Cheapest"));
        return keys;
    }

    private static LegendKey headingKey(String label, boolean waits) {
        return LegendKey.of(
                label,
                (pen, box) -> pen.arrowHead(
                        box.centre(), 0, -1, box.height() * 0.8, TripMarks.headingStyle(pen, waits, 1.5)));
    }

    @Override
    public List<Layer> layers(Scene scene) {
        return scene.task().layers().stream()
                .filter(layer -> layer != Layer.EQUAL_ARROWS)
                .filter(layer ->
                        scene.puzzle().hasValuesOfStates() || (layer != Layer.HEATMAP && layer != Layer.ARROWS))
                .toList();
    }

    @Override
    public List<Heat> heats(Scene scene) {
        return List.of();
    }

    @Override
    public boolean hasNumbersOfItsOwn() {
        return true;
    }
}
