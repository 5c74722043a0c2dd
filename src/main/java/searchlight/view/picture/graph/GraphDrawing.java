package searchlight.view.picture.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Successors;
import searchlight.model.scene.Layer;
import searchlight.model.search.ValueTable;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.Heatmaps;
import searchlight.view.picture.SearchMarks;
import searchlight.view.picture.ShownRoute;

/** Draws one frame of a graph: edges, arrows and routes, then costs and vertices over them. */
final class GraphDrawing {
    private final Pen pen;
    private final GraphGeometry chart;
    private final VertexText text;
    private final Frame frame;
    private final Graph graph;
    private final SearchMarks search;
    private final double em;

    GraphDrawing(Pen pen, GraphGeometry chart, VertexText text) {
        this.pen = pen;
        this.chart = chart;
        this.text = text;
        frame = text.frame();
        graph = text.graph();
        search = new SearchMarks(frame);
        em = Math.max(7, chart.boxes().em());
    }

    void draw(Box area) {
        int quiet = Colours.mix(pen.colour(Role.BACKGROUND), pen.colour(Role.QUIET_INK), 0.72);
        List<Edge> edges = graph.edges();
        for (int edge = 0; edge < edges.size(); edge++) {
            chart.lines()
                    .all()
                    .get(edge)
                    .draw(
                            pen,
                            Style.line(quiet, Math.max(1, em / 10)),
                            edges.get(edge).oneWay() ? em * 0.65 : 0);
        }
        drawPolicy();
        for (ShownRoute route : ShownRoute.of(frame)) {
            Style style = route.style(pen, em / 2.7);
            // A tree search may go round one cycle thousands of times.
            IntStream.range(0, route.moves())
                    .mapToObj(move -> List.of(route.places()[move], route.places()[move + 1]))
                    .distinct()
                    .forEach(move -> chart.lines()
                            .of(move.get(0), move.get(1))
                            .draw(pen, style, style.dashed() ? 0 : em * 0.95));
        }
        for (int edge = 0; edge < edges.size(); edge++) {
            long cost = edges.get(edge).cost();
            chart.costs().of(edge).filter(area::overlaps).ifPresent(plate -> drawCost(cost, plate));
        }
        IntStream.range(0, graph.size())
                .filter(vertex -> area.overlaps(chart.box(vertex)))
                .forEach(this::drawVertex);
        drawMarkers(area);
        drawFocus(frame.hovered(), 1.5);
        drawFocus(frame.selected(), 3);
        drawWalker();
    }

    private void drawMarkers(Box area) {
        List<Box> covered = new ArrayList<>();
        for (VertexText.Marker marker : text.markers(chart)) {
            if (marker.isGoal()) {
                pen.goal(marker.centre(), marker.radius());
            } else {
                pen.start(marker.centre(), marker.radius());
            }
            covered.add(Box.around(marker.centre().x(), marker.centre().y(), 2 * marker.radius(), 2 * marker.radius()));
        }
        if (!chart.hasText()) {
            Plan plan = frame.solution().plan();
            DotNames.draw(
                    pen, chart, graph, area, plan == null ? IntStream.empty() : IntStream.of(plan.states()), covered);
        }
    }

    private void drawPolicy() {
        ValueTable values = frame.solution().values();
        if (values == null || !Heatmaps.showsPolicy(frame)) {
            return;
        }
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            Successors best = values.bestMoves(vertex);
            int shown = frame.shows(Layer.EQUAL_ARROWS) ? best.size() : Math.min(1, best.size());
            for (int index = 0; index < shown; index++) {
                chart.lines()
                        .of(vertex, best.state(index))
                        .draw(pen, Style.line(pen.colour(Role.INK), em / 7), em * 0.7);
            }
        }
    }

    private void drawCost(long cost, Box plate) {
        pen.surface().rectangle(plate, em * 0.3, Style.fill(pen.colour(Role.BACKGROUND)));
        pen.surface()
                .text(
                        Cost.text(cost),
                        plate.centre(),
                        Lettering.centred(em * CostLabels.TEXT_SHARE, pen.colour(Role.INK)));
    }

    private void drawVertex(int vertex) {
        Role explored = search.explored(vertex);
        Role frontier = search.frontier(vertex);
        int fill = fill(vertex, explored);
        Style style = Style.fill(fill).outlined(pen.colour(Role.QUIET_INK), 1);
        if (search.current() == vertex) {
            style = style.outlined(pen.colour(Role.CURRENT), em / 3.5);
        } else if (frontier != null) {
            style = style.outlined(pen.colour(frontier), em / (frame.plan() == null ? 4.5 : 7));
        } else if (explored != null) {
            style = style.outlined(pen.colour(SearchMarks.edgeOf(explored)), text.heatmap() == null ? 1.3 : em / 5.5);
        }
        pen.surface().rectangle(chart.box(vertex), em * 0.5, style);
        if (chart.hasText()) {
            write(vertex, Colours.inkOn(fill));
        }
    }

    private int fill(int vertex, @Nullable Role explored) {
        Heatmap heatmap = text.heatmap();
        if (heatmap == null || heatmap.at(vertex) == Heatmap.UNSET) {
            return pen.colour(heatmap == null && explored != null ? explored : Role.BACKGROUND);
        }
        long value = heatmap.at(vertex);
        return value >= Cost.INFINITE
                ? pen.colour(Role.UNREACHABLE)
                : new SearchMarks(text.frame())
                        .overHeat(pen.palette(), pen.palette().heat(heatmap.share(value)), vertex);
    }

    private void write(int vertex, int ink) {
        String name = text.name(vertex);
        String numbers = text.numbers(vertex);
        if (!name.isEmpty()) {
            Spot spot = text.head(chart, vertex).plus(text.nameShift(vertex) * em, 0);
            pen.textWithin(name, spot, Lettering.centred(em, ink).inBold(), (text.nameEms(vertex) + 0.3) * em);
        }
        if (!numbers.isEmpty()) {
            Lettering lettering = Lettering.centred(em * VertexText.NUMBERS_SHARE, ink);
            pen.textWithin(
                    numbers,
                    chart.centre(vertex).plus(0, em * 0.72),
                    lettering,
                    chart.box(vertex).width() - em * 0.5);
        }
    }

    private void drawFocus(Focus focus, double width) {
        for (int vertex : frame.places(focus)) {
            pen.surface()
                    .rectangle(
                            chart.box(vertex).inset(-4), em * 0.5 + 4, Style.line(pen.colour(Role.SELECTION), width));
            if (!chart.hasText()) {
                pen.tag(graph.name(vertex), chart.centre(vertex).plus(0, 20), 12, pen.colour(Role.SELECTION));
            }
        }
    }

    /** It follows the edge, and rings the vertex where it rests, so as to cover no name. */
    private void drawWalker() {
        Plan plan = frame.plan();
        if (plan == null || !frame.isWalking()) {
            return;
        }
        int done = (int) frame.moves();
        if (frame.moves() > done) {
            EdgeLine line = chart.lines().of(plan.state(done), plan.state(done + 1));
            pen.walker(line.at(line.length() * (frame.moves() - done)), em * 0.75);
        } else {
            Box ring = chart.box(plan.state(done)).inset(-em / 10);
            pen.surface().rectangle(ring, em * 0.6, Style.line(pen.colour(Role.CURRENT), em / 3));
        }
    }
}
