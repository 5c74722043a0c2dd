package searchlight.view.picture.graph;

import java.util.DoubleSummaryStatistics;
import searchlight.model.graph.Graph;
import searchlight.model.graph.Vertex;

/**
 * The rectangle of positions that is fitted to the picture's area.
 *
 * @param hasMargins whether it already includes the room that the outermost vertices need
 */
record GraphBounds(double centreX, double centreY, double width, double height, boolean hasMargins) {
    /** The least that holds the graph. */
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
                across.getMin() + width / 2,
                up.getMin() + height / 2,
                Math.max(least, width),
                Math.max(least, height),
                false);
    }

    boolean holds(Graph graph) {
        return graph.vertices().stream()
                .map(Vertex::position)
                .allMatch(at -> Math.abs(at.x() - centreX) <= width / 2 && Math.abs(at.y() - centreY) <= height / 2);
    }
}
