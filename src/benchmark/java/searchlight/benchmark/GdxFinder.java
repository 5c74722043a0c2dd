package searchlight.benchmark;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultConnection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import java.util.Arrays;
import searchlight.model.grid.Grid;
import searchlight.model.problem.Cost;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;

/** gdx-ai's indexed A*, with every connection made in advance, as it is meant to be used. */
final class GdxFinder implements Peers.Finder, IndexedGraph<GdxFinder.Tile> {
    private static final float DIAGONAL_EXTRA = (float) Math.sqrt(2) - 1;

    static final class Tile {
        private final int index;
        private final int row;
        private final int column;
        private final Array<Connection<Tile>> connections = new Array<>(8);

        Tile(int index, int row, int column) {
            this.index = index;
            this.row = row;
            this.column = column;
        }
    }

    private static final class Step extends DefaultConnection<Tile> {
        private final float cost;

        Step(Tile from, Tile to, float cost) {
            super(from, to);
            this.cost = cost;
        }

        @Override
        public float getCost() {
            return cost;
        }
    }

    private final Tile[] tiles;
    private final IndexedAStarPathFinder<Tile> finder;
    private final DefaultGraphPath<Connection<Tile>> path = new DefaultGraphPath<>();

    GdxFinder(Grid grid, RouteProblem moves) {
        tiles = new Tile[grid.cellCount()];
        Arrays.setAll(tiles, cell -> new Tile(cell, grid.row(cell), grid.column(cell)));
        for (Tile tile : tiles) {
            Successors next = moves.successors(tile.index);
            for (int move = 0; move < next.size(); move++) {
                tile.connections.add(new Step(tile, tiles[next.state(move)], (float) Cost.toDouble(next.cost(move))));
            }
        }
        finder = new IndexedAStarPathFinder<>(this);
    }

    @Override
    public double cost(int start, int goal) {
        path.clear();
        finder.searchConnectionPath(tiles[start], tiles[goal], GdxFinder::octile, path);
        double cost = 0;
        for (Connection<Tile> step : path) {
            cost += step.getCost();
        }
        return cost;
    }

    private static float octile(Tile from, Tile to) {
        int dx = Math.abs(from.column - to.column);
        int dy = Math.abs(from.row - to.row);
        return Math.max(dx, dy) + DIAGONAL_EXTRA * Math.min(dx, dy);
    }

    @Override
    public int getIndex(Tile tile) {
        return tile.index;
    }

    @Override
    public int getNodeCount() {
        return tiles.length;
    }

    @Override
    public Array<Connection<Tile>> getConnections(Tile tile) {
        return tile.connections;
    }
}
