package searchlight.model.grid;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Problem;
import searchlight.model.problem.RefusedMove;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;
import searchlight.model.trace.Trace;

/**
 * A traveller whose state is a cell and a little more: a heading, the goals that are left, or both. States and sets of
 * goals are numbered as they are met, at about 30 bytes a state. Numbering is locked, because the window replays moves while
 * an export reads the same run.
 */
public final class TripProblem implements RouteProblem {
    /** A state's key is its set's number, then its heading in 2 bits, then its cell in 24. */
    private static final int CELL_BITS = 24;

    private static final int SET_SHIFT = CELL_BITS + 2;

    private final TripPuzzle puzzle;
    private final RouteProblem cells;
    private final @Nullable TurnCosts turnCosts;
    private final boolean everyGoal;
    private final IntIntHashMap goalAt = new IntIntHashMap(); // by cell: its index among the goals
    private final List<BitSet> sets = new ArrayList<>(); // of goals' indexes; never changed
    private final Map<BitSet, Integer> setNumbers = new HashMap<>();
    private final LongArrayList keys = new LongArrayList(); // by state
    private final LongIntHashMap states = new LongIntHashMap(); // by key
    private final Successors steps = new Successors();
    private final int start;
    private volatile @Nullable TourEstimates estimates;

    TripProblem(TripPuzzle puzzle) {
        this.puzzle = puzzle;
        cells = puzzle.plain().problem();
        turnCosts = puzzle.rules().turnCosts();
        everyGoal = puzzle.rules().everyGoal();
        puzzle.goals().forEach(goal -> goalAt.put(goal, goalAt.size()));
        start = puzzle.starts().isEmpty()
                ? Trace.NONE
                : state(puzzle.starts().get(0), turnCosts == null ? Direction.UP : turnCosts.facing(), allGoals());
    }

    /** The trip that a phase of its run searched, whole or in part. */
    public static TripProblem of(Problem searched) {
        return searched instanceof NearestFirst.ToNextGoal leg ? leg.trip() : (TripProblem) searched;
    }

    /** The goals that are left before any is visited. None where reaching any one is enough. */
    public BitSet allGoals() {
        BitSet all = new BitSet();
        all.set(0, everyGoal ? goalAt.size() : 0);
        return all;
    }

    /** The state on this cell, which visits any goal that is there. The heading counts only where turns have a price. */
    public synchronized int state(int cell, Direction heading, BitSet goalsLeft) {
        return number(cell, heading, visiting(numberOf(goalsLeft), cell));
    }

    public int cell(int state) {
        return (int) key(state) & ((1 << CELL_BITS) - 1);
    }

    /** Up, where turns have no price. */
    public Direction heading(int state) {
        return Direction.ofAction((int) (key(state) >> CELL_BITS) & 3);
    }

    /** Indexes into the puzzle's goals. Do not change it. */
    public synchronized BitSet goalsLeft(int state) {
        return sets.get(setOf(state));
    }

    /** The same number for all states with the same goals left. */
    int setOf(int state) {
        return (int) (key(state) >> SET_SHIFT);
    }

    /** The distances by which a search of this problem estimated, if it used any. The picture draws them. */
    public Optional<TourEstimates> estimates() {
        return Optional.ofNullable(estimates);
    }

    void keep(TourEstimates used) {
        estimates = used;
    }

    /** The headings that a state can have. */
    public List<Direction> headings() {
        return turnCosts == null ? List.of(Direction.UP) : Direction.STRAIGHT;
    }

    /** Numbers the states that no search has met too, which a value table needs. */
    synchronized void numberEveryState() {
        for (long bits = 0; bits < 1L << allGoals().cardinality(); bits++) {
            BitSet left = BitSet.valueOf(new long[] {bits});
            puzzle.grid().openCells().forEach(cell -> headings().forEach(heading -> state(cell, heading, left)));
        }
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public boolean isGoal(int state) {
        return everyGoal ? goalsLeft(state).isEmpty() : cells.isGoal(cell(state));
    }

    @Override
    public int[] goals() {
        return puzzle.goals().stream()
                .flatMapToInt(goal -> headings().stream().mapToInt(heading -> state(goal, heading, new BitSet())))
                .toArray();
    }

    @Override
    public synchronized void successors(int state, Successors out) {
        out.clear();
        if (everyGoal && isGoal(state)) {
            return;
        }
        cells.successors(cell(state), steps);
        for (int index = 0; index < steps.size(); index++) {
            int to = steps.state(index);
            Direction move = Direction.ofAction(steps.action(index));
            long cost = cost(heading(state), move, steps.cost(index));
            if (cost < Cost.INFINITE) {
                out.add(number(to, move, visiting(setOf(state), to)), move.ordinal(), cost);
            }
        }
    }

    @Override
    public synchronized void predecessors(int state, Successors out) {
        out.clear();
        cells.predecessors(cell(state), steps);
        int[] earlierSets = setsBefore(state);
        for (int index = 0; index < steps.size(); index++) {
            int from = steps.state(index);
            Direction move = Direction.ofAction(steps.action(index));
            for (int set : earlierSets) {
                boolean possible = !holds(set, from) && (turnCosts == null || move == heading(state));
                for (Direction heading : possible ? headings() : List.<Direction>of()) {
                    long cost = cost(heading, move, steps.cost(index));
                    if (cost < Cost.INFINITE) {
                        out.add(number(from, heading, set), move.ordinal(), cost);
                    }
                }
            }
        }
    }

    /**
     * The sets of goals that may have been left one move earlier: the same set, or that set plus the goal on this cell.
     * The empty set is not one of them, since the trip would already have ended.
     */
    private int[] setsBefore(int state) {
        BitSet left = goalsLeft(state);
        IntArrayList before = everyGoal && left.isEmpty() ? new IntArrayList() : IntArrayList.from(setOf(state));
        if (everyGoal && goalAt.containsKey(cell(state))) {
            BitSet more = (BitSet) left.clone();
            more.set(goalAt.get(cell(state)));
            before.add(numberOf(more));
        }
        return before.toArray();
    }

    /** {@code plainCost} is the move's on the plain grid, which with turn costs is the terrain entered. Infinite for a U-turn. */
    private long cost(Direction heading, Direction move, long plainCost) {
        if (turnCosts == null) {
            return plainCost;
        }
        TurnCosts.Turn turn = TurnCosts.Turn.between(heading, move);
        return turn == null ? Cost.INFINITE : turnCosts.price(turn) * (plainCost / Cost.ONE);
    }

    @Override
    public List<RefusedMove> refusals(int state) {
        List<RefusedMove> refusals = new ArrayList<>(cells.refusals(cell(state)));
        if (turnCosts != null) {
            int back = heading(state).opposite().ordinal();
            refusals.removeIf(refusal -> refusal.action() == back);
            refusals.add(new RefusedMove(back, "would be a U-turn"));
        }
        return refusals;
    }

    @Override
    public synchronized int stateCount() {
        return keys.size();
    }

    @Override
    public boolean hasEqualCosts() {
        return puzzle.hasEqualCosts();
    }

    @Override
    public int[] places(int state) {
        return new int[] {cell(state)};
    }

    @Override
    public String stateName(int state) {
        return new TripNames(puzzle).name(cell(state), heading(state), goalsLeft(state));
    }

    @Override
    public int compareNames(int state, int other) {
        return cell(state) != cell(other)
                ? cell(state) - cell(other)
                : alphabetical(state).compareTo(alphabetical(other));
    }

    /** Without its closing brackets, so that {a} comes before {ab}. */
    private String alphabetical(int state) {
        return stateName(state).replace("}", "").replace(")", "");
    }

    @Override
    public String actionName(int action) {
        return cells.actionName(action);
    }

    private synchronized long key(int state) {
        return keys.get(state);
    }

    private int number(int cell, Direction heading, int set) {
        long key = (long) set << SET_SHIFT | (long) (turnCosts == null ? 0 : heading.ordinal()) << CELL_BITS | cell;
        if (states.putIfAbsent(key, keys.size())) {
            keys.add(key);
        }
        return states.get(key);
    }

    private int numberOf(BitSet goals) {
        return setNumbers.computeIfAbsent(goals, fresh -> {
            sets.add(fresh);
            return sets.size() - 1;
        });
    }

    private boolean holds(int set, int cell) {
        int goal = goalAt.getOrDefault(cell, -1);
        return goal >= 0 && sets.get(set).get(goal);
    }

    /** The goals that are left on entering the cell. */
    private int visiting(int set, int cell) {
        if (!holds(set, cell)) {
            return set;
        }
        BitSet rest = (BitSet) sets.get(set).clone();
        rest.clear(goalAt.get(cell));
        return numberOf(rest);
    }
}
