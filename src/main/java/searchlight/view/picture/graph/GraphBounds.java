package searchlight.view.picture.graph;

import java.util.DoubleSummaryStatistics;
import searchlight.model.graph.Graph;

/** The least rectangle of positions that holds a graph. */
record GraphBounds(double centreX, double centreY, double width, double height) {
    static GraphBounds of(Graph graph) {
        DoubleSummaryStatistics across = graph.vertices().stream()
                .mapToDouble(vertex -> vertex.position().x())
                .summaryStatistics();
        DoubleSummaryStatistics up = graph.vertices().stream()
                .mapToDouble(vertex -> vertex.position().y())
                .summaryStatistics();
        double width = across.getMax() - across.getMin();
        double height = up.getMax() - up.getMin();
        // Vertices in a line, or all in one spot, still need some room.
        double least = width + height == 0 ? 100 : Math.max(width, height) / 4;
        return new GraphBounds(
                across.getMin() + width / 2, up.getMin() + height / 2, Math.max(least, width), Math.max(least, height));
    }
}
