package searchlight.model.sensorless;

import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.cursors.IntIntCursor;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import searchlight.model.grid.Direction;

/** What a list of moves does to each token. A search state forgets which token is which, and this remembers. */
public final class Journey {
    private final SensorlessPuzzle puzzle;
    private final MoveList moves;
    private final int[][] paths; // by lettered token and moves made: its cell
    private IntIntHashMap crowd = new IntIntHashMap();
    private int crowdMoves = Integer.MAX_VALUE;

    public Journey(SensorlessPuzzle puzzle, MoveList moves) {
        this.puzzle = puzzle;
        this.moves = moves;
        paths = new int[puzzle.isCloud() ? 0 : puzzle.starts().size()][moves.size() + 1];
        for (int token = 0; token < paths.length; token++) {
            paths[token][0] = puzzle.starts().get(token);
            for (int made = 0; made < moves.size(); made++) {
                paths[token][made + 1] = slide(paths[token][made], move(made));
            }
        }
    }

    public SensorlessPuzzle puzzle() {
        return puzzle;
    }

    public MoveList moves() {
        return moves;
    }

    /** The move that comes after this many. */
    public Direction move(int made) {
        return moves.moves().get(made);
    }

    /** Where a token ends up: on the same cell if it is blocked. */
    public int slide(int cell, Direction move) {
        return TokenMaze.slide(puzzle.grid(), cell, move);
    }

    /** How many tokens have letters: none in a cloud. */
    public int lettered() {
        return paths.length;
    }

    public int cell(int token, int made) {
        return paths[token][made];
    }

    /** Whether a lettered token stays put on the move that comes after this many. */
    public boolean isBlocked(int token, int made) {
        return paths[token][made] == paths[token][made + 1];
    }

    /** The lettered tokens that share this one's cell, itself included. */
    public int[] companions(int token, int made) {
        return IntStream.range(0, paths.length)
                .filter(other -> paths[other][made] == paths[token][made])
                .toArray();
    }

    /** How many lettered tokens share this one's cell, itself included. */
    public int groupSize(int token, int made) {
        int size = 0;
        for (int[] path : paths) {
            size += path[made] == paths[token][made] ? 1 : 0;
        }
        return size;
    }

    /** The moves after which several lettered tokens have all become one, if they do. */
    public OptionalInt meeting() {
        return paths.length < 2
                ? OptionalInt.empty()
                : IntStream.rangeClosed(0, moves.size())
                        .filter(made -> groupSize(0, made) == paths.length)
                        .findFirst();
    }

    /** By cell, how many tokens stand there. Do not change it: it is kept, so that the next move costs only itself. */
    public IntIntHashMap crowd(int made) {
        if (made < crowdMoves) {
            crowd = new IntIntHashMap(puzzle.starts().size());
            puzzle.starts().forEach(cell -> crowd.put(cell, 1));
            crowdMoves = 0;
        }
        for (; crowdMoves < made; crowdMoves++) {
            IntIntHashMap next = new IntIntHashMap(crowd.size());
            for (IntIntCursor entry : crowd) {
                next.addTo(slide(entry.key, move(crowdMoves)), entry.value);
            }
            crowd = next;
        }
        return crowd;
    }

    /** The cells that hold a token, sorted. */
    public int[] cells(int made) {
        return Arrays.stream(crowd(made).keys().toArray()).sorted().toArray();
    }
}
