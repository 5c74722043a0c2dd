package searchlight.view.picture.graph;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Moment;
import searchlight.controller.step.PhaseWording;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.Places;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.Phase;
import searchlight.model.run.RunTrait;
import searchlight.model.scene.Layer;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Spot;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.NodeNumbers;

/** What is written in each vertex: any start or goal marker, then its name, and under them its numbers. */
record VertexText(Frame frame, @Nullable Heatmap heatmap, Detail detail) {
    static final double NUMBERS_SHARE = 0.88;

    private static final double MARKER_RADIUS = 0.7;
    private static final double MARKER_PITCH = 1.65;
    private static final double DOT_MARKER_RADIUS = 8;

    /** How much of the search's numbers there is room for. */
    enum Detail {
        /** "5+8=13" */
        SUM,
        /** "5 + 8" */
        OPERANDS,
        NONE
    }

    /** A start's or a goal's marker. */
    record Marker(int vertex, boolean isGoal, Spot centre, double radius) {}

    /** A vertex that is called by its marker's letter needs no other name. */
    String name(int vertex) {
        String name = graph().name(vertex);
        return (name.equals("S") && places().starts().contains(vertex))
                        || (name.equals("G") && places().goals().contains(vertex))
                ? ""
                : name;
    }

    /** The heatmap's value, or else what the search knows of g and h. */
    String numbers(int vertex) {
        if (detail == Detail.NONE) {
            return "";
        }
        if (heatmap != null) {
            return frame.shows(Layer.NUMBERS) ? heatmap.text(vertex) : "";
        }
        Moment moment = frame.moment();
        int node = moment == null ? Trace.NONE : moment.cursor().nodeOf(vertex);
        return moment == null || node == Trace.NONE
                ? unreached(frame.solution(), vertex)
                : reached(moment.phase(), node);
    }

    /** Room for the longest line at any step of any compared run, so that vertices keep one size. */
    VertexBoxes.Sizes sizes() {
        double numbers = heatmap != null
                ? Lettering.ems(Cost.text(heatmap.most()))
                : Stream.concat(Stream.of(frame.solution()), frame.compared().stream())
                        .filter(run -> run.scene().puzzle().places().placeCount() == graph().size())
                        .mapToDouble(this::widestNumbers)
                        .max()
                        .orElse(0);
        double least = detail == Detail.NONE ? 0 : numbers * NUMBERS_SHARE;
        return new VertexBoxes.Sizes(
                vertices()
                        .mapToObj(vertex -> Math.max(Math.max(1.3, least), headEms(vertex)) + 0.8)
                        .toList(),
                least > 0 ? 2.85 : 2);
    }

    private double widestNumbers(Solution run) {
        double unreached = vertices()
                .mapToDouble(vertex -> Lettering.ems(unreached(run, vertex)))
                .max()
                .orElse(0);
        if (run.phases().isEmpty()) {
            return unreached;
        }
        Phase last = run.phases().get(run.phases().size() - 1);
        return Math.max(unreached, nodeNumbers(last).ems(node -> reached(last, node)));
    }

    /** The middle of the line with the name on it. */
    Spot head(GraphGeometry chart, int vertex) {
        return chart.centre(vertex)
                .plus(0, numbers(vertex).isEmpty() ? 0 : -chart.boxes().em() * 0.55);
    }

    /** How far the name moves to the right of {@link #head} to make way for markers, in ems. */
    double nameShift(int vertex) {
        return markerCount(vertex) * MARKER_PITCH / 2;
    }

    List<Marker> markers(GraphGeometry chart) {
        return Stream.concat(
                        places().starts().stream().map(start -> marker(chart, start, false)),
                        places().goals().stream().map(goal -> marker(chart, goal, true)))
                .toList();
    }

    private Marker marker(GraphGeometry chart, int vertex, boolean isGoal) {
        int before = isGoal && places().starts().contains(vertex) ? 1 : 0;
        double em = chart.boxes().em();
        if (!chart.hasText()) {
            return new Marker(
                    vertex, isGoal, chart.centre(vertex).plus(before * 2 * DOT_MARKER_RADIUS, 0), DOT_MARKER_RADIUS);
        }
        double x = (before + 0.5) * MARKER_PITCH
                - headEms(vertex) / 2
                - (name(vertex).isEmpty() ? 0 : 0.12);
        return new Marker(vertex, isGoal, head(chart, vertex).plus(x * em, 0), MARKER_RADIUS * em);
    }

    private double headEms(int vertex) {
        return markerCount(vertex) * MARKER_PITCH + nameEms(vertex);
    }

    /** The name's width in ems, with a little extra in case it is short and all wide capitals. */
    double nameEms(int vertex) {
        String name = name(vertex);
        return name.isEmpty() ? 0 : Lettering.ems(name) * 0.94 + 0.25;
    }

    private int markerCount(int vertex) {
        return (places().starts().contains(vertex) ? 1 : 0) + (places().goals().contains(vertex) ? 1 : 0);
    }

    private String reached(Phase phase, int node) {
        String line = nodeNumbers(phase).line(node);
        return detail == Detail.SUM || !new PhaseWording(phase).isSum()
                ? line
                : nodeNumbers(phase).detail(node);
    }

    private NodeNumbers nodeNumbers(Phase phase) {
        return new NodeNumbers(phase, 3, frame::hidesPriorityOf);
    }

    /** Until there is a goal, the table of h is shown as it is written. */
    private String unreached(Solution run, int vertex) {
        if (!run.scene().has(RunTrait.GOAL_TEST)
                || !run.scene().settings().algorithm().uses(Setting.HEURISTIC)) {
            return "";
        }
        Heuristic heuristic = run.heuristic();
        return "h = " + Cost.text(heuristic == null ? graph().vertex(vertex).h() : heuristic.estimate(vertex));
    }

    private IntStream vertices() {
        return IntStream.range(0, graph().size());
    }

    private Places places() {
        return frame.puzzle().places();
    }

    Graph graph() {
        return ((GraphPuzzle) frame.puzzle()).graph();
    }
}
