package searchlight.model.slippery;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.stream.IntStream;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.problem.Cost;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;

/**
 * Where each move of a slippery grid goes and what it is worth, in arrays of 56 bytes a cell. A sweep takes time in line
 * with the number of cells.
 *
 * <p>A <i>move</i> is what the robot means to do and a <i>way</i> is where it goes. Both are ordinals of {@link
 * Direction}, so the sides of one are {@code move ^ 1} and {@code move ^ 3}. A table has a value for each cell and one more, always
 * 0, for a run that is over.
 */
public final class SlipWorld {
    public static final int MOVES = 4;

    /** Where a crash lands. */
    public static final int CRASHED = -1;

    private final SlipperyPuzzle puzzle;
    private final double success;
    private final double slip;
    private final double discount;
    private final int over; // the table's last entry
    private final double[] payoffs; // by cell: NaN where there is no exit
    private final int[] exits;
    private final int[] movers; // the cells that are neither walls nor exits, in reading order
    private final int[] landings; // by cell and way: a cell, or CRASHED
    private final int[] reads; // by cell and way: the table's entry that is discounted
    private final double[] gains; // by cell and way: what is added to it
    private final int[] order;

    SlipWorld(SlipperyPuzzle puzzle) {
        this.puzzle = puzzle;
        success = puzzle.rules().success();
        slip = puzzle.rules().slip();
        discount = puzzle.rules().discount();
        order = puzzle.plain().rules().moves().stream()
                .mapToInt(Direction::ordinal)
                .toArray();
        over = puzzle.grid().cellCount();
        payoffs = new double[over];
        Arrays.fill(payoffs, Double.NaN);
        puzzle.goals().forEach(goal -> payoffs[goal] = 0);
        puzzle.exits().payoffs().forEach((cell, payoff) -> payoffs[cell] = payoff);
        exits = puzzle.grid().openCells().filter(this::isExit).toArray();
        movers = puzzle.grid().openCells().filter(cell -> !isExit(cell)).toArray();
        landings = new int[over * MOVES];
        reads = new int[over * MOVES];
        gains = new double[over * MOVES];
        RouteProblem plain = puzzle.plain().problem();
        Successors legal = new Successors();
        for (int cell : movers) {
            Arrays.fill(landings, cell * MOVES, (cell + 1) * MOVES, rules().crash() == null ? cell : CRASHED);
            plain.successors(cell, legal);
            for (int index = 0; index < legal.size(); index++) {
                landings[cell * MOVES + legal.action(index)] = legal.state(index);
            }
            for (int way = 0; way < MOVES; way++) {
                price(cell, way);
            }
        }
    }

    private void price(int cell, int way) {
        int at = cell * MOVES + way;
        int landing = landings[at];
        if (landing == CRASHED) {
            reads[at] = over;
            gains[at] = reward(cell, way) + discount * requireNonNull(rules().crash());
        } else if (paysAlone(landing)) {
            reads[at] = over;
            gains[at] = payoffs[landing];
        } else {
            reads[at] = landing;
            gains[at] = reward(cell, way);
        }
    }

    public SlipperyPuzzle puzzle() {
        return puzzle;
    }

    public SlipRules rules() {
        return puzzle.rules();
    }

    public Grid grid() {
        return puzzle.grid();
    }

    public boolean isExit(int cell) {
        return !Double.isNaN(payoffs[cell]);
    }

    /** Whether the robot moves from here: it is neither a wall nor an exit. */
    public boolean hasMoves(int cell) {
        return grid().isOpen(cell) && !isExit(cell);
    }

    public double payoff(int exit) {
        return payoffs[exit];
    }

    /** Whether a move that lands here is worth an exit's payoff alone. */
    public boolean paysAlone(int landing) {
        return landing != CRASHED && isExit(landing) && rules().paysOnEntering();
    }

    /** The moves, in move order. */
    public IntStream moves() {
        return Arrays.stream(order);
    }

    /** The ways that a move can go, the one meant first. */
    public IntStream ways(int move) {
        return IntStream.of(move, move ^ 1, move ^ 3).filter(way -> chance(move, way) > 0);
    }

    public double chance(int move, int way) {
        return move == way ? success : (move + way) % 2 == 1 ? slip : 0;
    }

    /** A cell, which is the same one after a bump, or {@link #CRASHED}. */
    public int landing(int cell, int way) {
        return landings[cell * MOVES + way];
    }

    /** By default, minus the cost of the way taken on the ground where it ends. */
    public double reward(int cell, int way) {
        Double reward = rules().reward();
        int landing = landing(cell, way);
        return reward != null
                ? reward
                : -Cost.toDouble(puzzle.plain().rules().cost(Direction.ofAction(way))
                        * grid().terrain(landing == CRASHED ? cell : landing));
    }

    /** How many cells have moves. */
    public int moverCount() {
        return movers.length;
    }

    /** The cell with moves that comes at this place in a sweep. */
    public int mover(int index) {
        return movers[index];
    }

    public IntStream exitCells() {
        return Arrays.stream(exits);
    }

    int[] movers() {
        return movers;
    }

    int[] exits() {
        return exits;
    }

    int[] order() {
        return order;
    }

    double[] zeros() {
        return new double[over + 1];
    }

    /** What going this way pays at once, a crash included. */
    double gain(int cell, int way) {
        return gains[cell * MOVES + way];
    }

    /** The value of an exit, from the first sweep on. */
    double exitValue(int exit) {
        return rules().paysOnEntering() ? 0 : payoffs[exit];
    }

    /** What going this way is worth by a table. */
    double worth(double[] table, int cell, int way) {
        return gains[cell * MOVES + way] + discount * table[reads[cell * MOVES + way]];
    }

    /** What a move is worth by a table: its Q-value. */
    double q(double[] table, int cell, int move) {
        return mean(worth(table, cell, move), worth(table, cell, move ^ 1) + worth(table, cell, move ^ 3));
    }

    double bestQ(double[] table, int cell) {
        double up = worth(table, cell, 0);
        double left = worth(table, cell, 1);
        double down = worth(table, cell, 2);
        double right = worth(table, cell, 3);
        return Math.max(mean(Math.max(up, down), left + right), mean(Math.max(left, right), up + down));
    }

    /** A move chosen at random goes each way equally often, however it slips. */
    double meanQ(double[] table, int cell) {
        return ((worth(table, cell, 0) + worth(table, cell, 2)) + (worth(table, cell, 1) + worth(table, cell, 3)))
                / MOVES;
    }

    /** A way with no chance is left out, since its worth may be infinite. */
    private double mean(double ahead, double bothSides) {
        return slip == 0 ? ahead : success == 0 ? slip * bothSides : success * ahead + slip * bothSides;
    }
}
