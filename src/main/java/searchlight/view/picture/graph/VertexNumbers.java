package searchlight.view.picture.graph;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Layer;
import searchlight.model.search.Cost;
import searchlight.model.search.Heuristic;
import searchlight.model.search.RunTrait;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Lettering;
import searchlight.view.picture.Heatmap;

/** The line under each vertex's name: the heatmap's value, or else what the search knows of g and h. */
record VertexNumbers(Frame frame, @Nullable Heatmap heatmap) {
    String text(int vertex) {
        if (heatmap != null) {
            return frame.shows(Layer.NUMBERS) ? heatmap.text(vertex) : "";
        }
        Moment moment = frame.moment();
        int node = moment == null ? Trace.NONE : moment.cursor().nodeOf(vertex);
        if (moment == null || node == Trace.NONE) {
            return usesH() ? "h = " + Cost.text(h(vertex)) : "";
        }
        return withG(moment.trace().g(node), h(vertex));
    }

    /** Room for the longest line at any step, so that vertices keep their size. */
    double ems() {
        Moment moment = frame.moment();
        long g = 0;
        for (int node = 0; moment != null && node < moment.trace().nodeCount(); node++) {
            g = Math.max(g, moment.trace().g(node));
        }
        long h = IntStream.range(0, frame.puzzle().placeCount())
                .mapToLong(this::h)
                .max()
                .orElse(0);
        return Math.max(Lettering.ems(withG(g, h)), Lettering.ems("h = " + Cost.text(h)));
    }

    boolean showsSum() {
        return heatmap == null && usesH();
    }

    private String withG(long g, long h) {
        return usesH() ? Cost.text(g) + " + " + Cost.text(h) : "g = " + Cost.text(g);
    }

    private boolean usesH() {
        return frame.scene().task().has(RunTrait.GOAL_TEST)
                && frame.scene().settings().algorithm().uses(Setting.HEURISTIC);
    }

    /** Until there is a goal, the table is shown as it is written. */
    private long h(int vertex) {
        Heuristic heuristic = frame.solution().heuristic();
        return heuristic == null
                ? ((GraphPuzzle) frame.puzzle()).graph().vertex(vertex).h()
                : heuristic.estimate(vertex);
    }
}
