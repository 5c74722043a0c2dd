package searchlight.view.picture.graph;

import searchlight.model.graph.Graph;
import searchlight.view.draw.Box;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;

/** A graph laid out in a viewport: its vertices, its edges and their costs. */
record GraphGeometry(VertexBoxes boxes, EdgeLines lines, CostLabels costs) {
    private static final double SMALLEST_TEXT = 8.5;
    private static final double LARGEST_TEXT = 27;
    private static final double SHRINKING = 0.94;
    /** The gap wanted between vertices, in ems. */
    private static final double GAP = 1.3;

    /** Keeping every line and label clear of every other takes time in line with the square of this. */
    private static final int MOST_CAREFUL_PARTS = 120;

    /** With the lettering that reads best: as large as may be, for as few faults as may be. */
    static GraphGeometry fitting(Viewport viewport, Graph graph, GraphBounds extent, VertexBoxes.Sizes sizes) {
        double largest = Math.min(
                LARGEST_TEXT * viewport.textScale(),
                new VertexBoxes(viewport, graph, extent, sizes, 0).roomForText(GAP));
        double first = Math.min(
                largest, (largest + new VertexBoxes(viewport, graph, extent, sizes, largest).roomForText(GAP)) / 2);
        GraphGeometry best = at(viewport, graph, extent, sizes, first < SMALLEST_TEXT ? 0 : first);
        for (double em = first * SHRINKING;
                isCareful(graph) && em >= SMALLEST_TEXT && em > best.merit();
                em *= SHRINKING) {
            GraphGeometry smaller = at(viewport, graph, extent, sizes, em);
            best = smaller.merit() > best.merit() ? smaller : best;
        }
        return best;
    }

    static GraphGeometry at(Viewport viewport, Graph graph, GraphBounds extent, VertexBoxes.Sizes sizes, double em) {
        VertexBoxes boxes = new VertexBoxes(viewport, graph, extent, sizes, em);
        EdgeLines lines = new EdgeLines(graph, boxes, isCareful(graph));
        return new GraphGeometry(boxes, lines, new CostLabels(graph, boxes, lines, viewport.area(), isCareful(graph)));
    }

    private static boolean isCareful(Graph graph) {
        return graph.size() + graph.edges().size() <= MOST_CAREFUL_PARTS;
    }

    /** The size of the lettering, marked down for each fault. */
    double merit() {
        return boxes.em()
                * Math.pow(0.55, (double) costs.missing() + boxes.pairsWithin(0.2))
                * Math.pow(0.8, (double) costs.doubtful() + lines.blocked() + boxes.clipped())
                * Math.pow(0.88, (double) boxes.pairsWithin(GAP));
    }

    /** Whether any name or cost is missing or covered. */
    boolean isCrowded() {
        return !hasText() || costs.missing() > 0 || boxes.pairsWithin(0) > 0;
    }

    /** If not, vertices are dots and edges have no costs. */
    boolean hasText() {
        return boxes.em() > 0;
    }

    Box box(int vertex) {
        return boxes.box(vertex);
    }

    Spot centre(int vertex) {
        return boxes.box(vertex).centre();
    }
}
