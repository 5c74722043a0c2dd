package searchlight.model.tiles;

import java.util.List;

/**
 * What a heuristic makes of one board.
 *
 * @param name the heuristic's label, or its formula
 * @param shares one for each tile, in the order of their squares; none where the heuristic is no sum over tiles
 */
public record TileSum(String name, List<Share> shares, long total) {
    /** What one tile adds: the moves that are counted for it, and those that it needs to let other tiles by. */
    public record Share(int tile, int moves, int detour) {
        public int amount() {
            return moves + detour;
        }
    }
}
