package searchlight.model.tiles;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongByteHashMap;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.model.grid.Direction;

/** The true number of moves from every board to a goal, by breadth-first search from it. The 3×3 takes about 4 MB. */
final class ExactDistances {
    static final int MOST_SQUARES = 9;
    static final int UNREACHABLE = -1;

    /** Every search, edit and drawing asks about the same goal, so the last table is kept. */
    private static @Nullable ExactDistances last;

    private final Board goal;
    private final LongByteHashMap distances = new LongByteHashMap();
    private final LongArrayList nearestFirst = new LongArrayList();

    private ExactDistances(Board goal) {
        this.goal = goal;
        distances.put(goal.packed(), (byte) 0);
        nearestFirst.add(goal.packed());
        for (int next = 0; next < nearestFirst.size(); next++) {
            Board board = goal.withTiles(nearestFirst.get(next));
            byte further = (byte) (from(board) + 1);
            for (Direction move : Direction.STRAIGHT) {
                long neighbour = board.moved(move).packed();
                if (distances.putIfAbsent(neighbour, further)) {
                    nearestFirst.add(neighbour);
                }
            }
        }
    }

    static boolean fits(Board board) {
        return board.squares() <= MOST_SQUARES;
    }

    static synchronized ExactDistances to(Board goal) {
        if (last == null || !last.goal.equals(goal)) {
            last = new ExactDistances(goal);
        }
        return last;
    }

    int from(Board board) {
        return distances.getOrDefault(board.packed(), (byte) UNREACHABLE);
    }

    int farthest() {
        return distances.get(nearestFirst.get(nearestFirst.size() - 1));
    }

    List<Board> boardsAt(int distance) {
        return Arrays.stream(nearestFirst.toArray())
                .mapToObj(goal::withTiles)
                .filter(board -> from(board) == distance)
                .toList();
    }

    /** By tile, how often it moves in one shortest solution. */
    int[] movesByTile(Board start) {
        int[] moves = new int[start.squares()];
        Board board = start;
        for (int left = from(start) - 1; left >= 0; left--) {
            int wanted = left;
            Board next = Direction.STRAIGHT.stream()
                    .map(board::moved)
                    .filter(near -> from(near) == wanted)
                    .findFirst()
                    .orElseThrow();
            moves[next.tile(board.blank())]++;
            board = next;
        }
        return moves;
    }
}
