package searchlight.view.picture.graph;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.controller.playback.Frame;
import searchlight.controller.selection.Focus;
import searchlight.controller.step.Moment;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Layer;
import searchlight.model.search.Cost;
import searchlight.model.search.Plan;
import searchlight.model.search.RunTrait;
import searchlight.model.search.Successors;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.Heatmaps;

/** Draws one frame of a graph: edges, routes and arrows, then costs, vertices and markers over them. */
final class GraphDrawing {
    private final Pen pen;
    private final GraphGeometry chart;
    private final Frame frame;
    private final Graph graph;
    private final VertexNumbers numbers;
    private final double em;

    GraphDrawing(Pen pen, GraphGeometry chart, Frame frame, VertexNumbers numbers) {
        this.pen = pen;
        this.chart = chart;
        this.frame = frame;
        this.numbers = numbers;
        graph = ((GraphPuzzle) frame.puzzle()).graph();
        em = Math.max(7, chart.textSize());
    }

    void draw(Box area) {
        int quiet = Colours.mix(pen.colour(Role.BACKGROUND), pen.colour(Role.QUIET_INK), 0.7);
        for (Edge edge : graph.edges()) {
            drawMove(edge.from(), edge.to(), Style.line(quiet, Math.max(1, em / 9)), edge.oneWay());
        }
        drawPolicy();
        drawRoutes();
        if (chart.hasText()) {
            graph.edges().stream()
                    .filter(edge -> area.contains(chart.label(edge)))
                    .forEach(this::drawCost);
        }
        IntStream.range(0, graph.size())
                .filter(vertex -> area.overlaps(chart.box(vertex)))
                .forEach(this::drawVertex);
        frame.puzzle().starts().forEach(start -> pen.start(chart.marker(start, false), chart.markerRadius()));
        frame.puzzle().goals().forEach(goal -> pen.goal(chart.marker(goal, true), chart.markerRadius()));
        if (!chart.hasText()) {
            nameDots(area);
        }
        drawFocus(frame.hovered(), 1.5);
        drawFocus(frame.selected(), 3);
        drawWalker();
    }

    private void nameDots(Box area) {
        Puzzle puzzle = frame.puzzle();
        Plan plan = frame.solution().plan();
        List<Box> markers = Stream.concat(
                        puzzle.starts().stream().map(start -> chart.marker(start, false)),
                        puzzle.goals().stream().map(goal -> chart.marker(goal, true)))
                .map(spot -> Box.around(spot.x(), spot.y(), 2 * chart.markerRadius(), 2 * chart.markerRadius()))
                .toList();
        DotNames.draw(pen, chart, graph, area, plan == null ? IntStream.empty() : IntStream.of(plan.states()), markers);
    }

    private void drawMove(int from, int to, Style style, boolean headed) {
        List<Spot> line = chart.line(from, to);
        if (headed) {
            pen.arrow(line.get(0), line.get(1), em * 0.5 + style.width() * 1.3, style);
        } else {
            pen.surface().polyline(line, style);
        }
    }

    private void drawPolicy() {
        ValueTable values = frame.solution().values();
        if (values == null || !Heatmaps.showsPolicy(frame)) {
            return;
        }
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            Successors best = values.bestMoves(vertex);
            for (int index = 0;
                    index < Math.min(best.size(), frame.shows(Layer.EQUAL_ARROWS) ? best.size() : 1);
                    index++) {
                drawMove(vertex, best.state(index), Style.line(pen.colour(Role.INK), em / 6), true);
            }
        }
    }

    private void drawRoutes() {
        Moment moment = frame.moment();
        Plan plan = frame.plan();
        Plan cheapest = frame.solution().cheapest();
        if (plan != null && frame.shows(Layer.PATH)) {
            drawRoute(plan.states(), Style.line(pen.colour(Role.PATH), em / 3), true);
        } else if (moment != null && moment.step() > 0 && !frame.isSearchOver() && frame.shows(Layer.PATH)) {
            int node = moment.cursor().current();
            int[] states = moment.trace().routeStates(node);
            boolean backward = moment.trace().isBackward(node) || moment.phase().has(RunTrait.VALUE_TABLE);
            int[] route = backward
                    ? IntStream.range(0, states.length)
                            .map(index -> states[states.length - 1 - index])
                            .toArray()
                    : states;
            drawRoute(route, Style.line(pen.colour(Role.CURRENT), em / 4), true);
        }
        if (plan != null && cheapest != null && frame.shows(Layer.CHEAPEST)) {
            drawRoute(
                    cheapest.states(),
                    Style.line(pen.colour(Role.CHEAPEST), em / 4.5).withDashes(),
                    false);
        }
    }

    private void drawRoute(int[] vertices, Style style, boolean headed) {
        for (int index = 1; index < vertices.length; index++) {
            drawMove(vertices[index - 1], vertices[index], style, headed);
        }
    }

    private void drawCost(Edge edge) {
        String cost = Cost.text(edge.cost());
        Lettering lettering = Lettering.centred(em * GraphGeometry.NUMBERS_SHARE, pen.colour(Role.INK));
        Spot spot = chart.label(edge);
        Box plate = Box.around(spot.x(), spot.y(), pen.surface().textWidth(cost, lettering) + em * 0.3, em * 1.05);
        pen.surface().rectangle(plate, em * 0.3, Style.fill(pen.colour(Role.BACKGROUND)));
        pen.surface().text(cost, spot, lettering);
    }

    private void drawVertex(int vertex) {
        Box box = chart.box(vertex);
        Moment moment = frame.moment();
        int node = moment == null ? Trace.NONE : moment.cursor().nodeOf(vertex);
        Cursor.Status status = Cursor.Status.UNBORN;
        boolean goalSide = false;
        if (moment != null && node != Trace.NONE) {
            status = moment.cursor().status(node);
            goalSide = moment.trace().isBackward(node);
        }
        boolean explored = status == Cursor.Status.CLOSED && frame.shows(Layer.EXPLORED);
        int fill = fill(vertex, !explored ? Role.OPEN : goalSide ? Role.EXPLORED_BACK : Role.EXPLORED);
        Style style = Style.fill(fill).outlined(pen.colour(Role.QUIET_INK), 1);
        if (isCurrent(vertex)) {
            style = style.outlined(pen.colour(Role.CURRENT), em / 3.5);
        } else if (status == Cursor.Status.FRONTIER && frame.shows(Layer.FRONTIER)) {
            style = style.outlined(pen.colour(goalSide ? Role.FRONTIER_BACK : Role.FRONTIER), em / 4.5);
        }
        pen.surface().rectangle(box, em * 0.45, style);
        if (explored && numbers.heatmap() != null) {
            exploredMark(pen, new Spot(box.x(), box.bottom()), em * 0.38);
        }
        if (chart.hasText()) {
            write(vertex, box, Colours.inkOn(fill));
        }
    }

    /** For when the heatmap has taken the vertex's colour. */
    static void exploredMark(Pen pen, Spot centre, double radius) {
        pen.surface()
                .circle(centre, radius, Style.fill(pen.colour(Role.EXPLORED)).outlined(pen.colour(Role.INK), 1));
    }

    private boolean isCurrent(int vertex) {
        Moment moment = frame.moment();
        return moment != null && moment.step() > 0 && !frame.isSearchOver() && moment.currentPlaces()[0] == vertex;
    }

    private int fill(int vertex, Role plain) {
        Heatmap heatmap = numbers.heatmap();
        if (heatmap == null || heatmap.at(vertex) == Heatmap.UNSET) {
            return pen.colour(heatmap == null ? plain : Role.OPEN);
        }
        long value = heatmap.at(vertex);
        return value >= Cost.INFINITE
                ? pen.colour(Role.UNREACHABLE)
                : pen.palette().heat(heatmap.share(value));
    }

    private void write(int vertex, Box box, int ink) {
        String line = chart.hasNumbers() ? numbers.text(vertex) : "";
        double room = box.width() - em * 0.4;
        pen.textWithin(
                graph.name(vertex),
                box.centre().plus(0, line.isEmpty() ? 0 : -em * 0.58),
                Lettering.centred(em, ink).inBold(),
                room);
        if (!line.isEmpty()) {
            pen.textWithin(
                    line,
                    box.centre().plus(0, em * 0.6),
                    Lettering.centred(em * GraphGeometry.NUMBERS_SHARE, ink),
                    room);
        }
    }

    private void drawFocus(Focus focus, double width) {
        for (int vertex : frame.places(focus)) {
            pen.surface()
                    .rectangle(
                            chart.box(vertex).inset(-4), em * 0.45 + 4, Style.line(pen.colour(Role.SELECTION), width));
            if (!chart.hasText()) {
                pen.tag(graph.name(vertex), chart.centre(vertex).plus(0, 20), 12, pen.colour(Role.SELECTION));
            }
        }
    }

    /** It travels along the tops of the vertices, where it covers no name. */
    private void drawWalker() {
        Plan plan = frame.plan();
        if (plan != null && frame.isWalking()) {
            int done = Math.min((int) frame.moves(), plan.length() - 1);
            Spot spot = chart.centre(plan.state(done))
                    .towards(chart.centre(plan.state(done + 1)), frame.moves() - done)
                    .plus(0, -chart.box(0).height() / 2 - em * 0.4);
            pen.disc(spot, em * 0.75, pen.colour(Role.CURRENT), "");
            pen.surface().circle(spot, em * 0.26, Style.fill(pen.colour(Role.BACKGROUND)));
        }
    }
}
