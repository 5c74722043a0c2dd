package searchlight.benchmark;

import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import searchlight.model.grid.Grid;
import searchlight.model.problem.Cost;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;

/** JGraphT's A*. It is given our fixed-point costs, since sums of real ones differ by their order and make it throw. */
final class JGraphTFinder implements Peers.Finder {
    private final AStarShortestPath<Integer, DefaultWeightedEdge> finder;

    JGraphTFinder(Grid grid, RouteProblem moves) {
        Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        grid.openCells().forEach(graph::addVertex);
        grid.openCells().forEach(cell -> {
            Successors next = moves.successors(cell);
            for (int move = 0; move < next.size(); move++) {
                if (next.state(move) > cell) {
                    graph.setEdgeWeight(graph.addEdge(cell, next.state(move)), next.cost(move));
                }
            }
        });
        long diagonal = Cost.diagonal(Cost.ONE);
        finder = new AStarShortestPath<>(graph, (from, to) -> {
            int dx = Math.abs(grid.column(from) - grid.column(to));
            int dy = Math.abs(grid.row(from) - grid.row(to));
            return Cost.ONE * Math.abs(dx - dy) + diagonal * Math.min(dx, dy);
        });
    }

    @Override
    public double cost(int start, int goal) {
        return finder.getPath(start, goal).getWeight() / Cost.ONE;
    }
}
