package searchlight.model.answer;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.stream.IntStream;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.Problem;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.StateSpace;
import searchlight.model.trace.Trace;

/** The states of one problem beside the key. Many runs share it, so that each state is spelled once. */
final class KeyedSpace {
    /** Comparing two orders takes the product of their lengths, so only this much is compared after they part. */
    private static final int MOST_COMPARED = 60;

    private final StateSpace space;
    private final WrittenAnswer key;
    private final IntObjectHashMap<String> spellings = new IntObjectHashMap<>(); // by state

    KeyedSpace(StateSpace space, WrittenAnswer key) {
        this.space = space;
        this.key = key;
    }

    Problem problem() {
        return space.problem();
    }

    Heuristic heuristic() {
        return space.heuristic();
    }

    /** How many of the states agree with the key before the first that does not. */
    int agreement(int[] states) {
        int index = 0;
        while (index < states.length && isAt(index, states[index])) {
            index++;
        }
        return index;
    }

    /** The fewest states to add or leave out to turn these into the key. */
    int editsToKey(int[] states) {
        int from = agreement(states);
        int last = states.length - 1;
        boolean goalLeftOff = last >= from && problem().isGoal(states[last]) && !isAt(key.size() - 1, states[last]);
        int stateEnd = Math.min(goalLeftOff ? last : states.length, from + MOST_COMPARED);
        int keyLength = Math.min(key.size() - from, MOST_COMPARED);
        int[] common =
                new int[keyLength + 1]; // by length of the key's rest: its longest subsequence in the states so far
        for (int at = from; at < stateEnd; at++) {
            int[] before = common.clone();
            for (int length = 1; length <= keyLength; length++) {
                common[length] = isAt(from + length - 1, states[at])
                        ? before[length - 1] + 1
                        : Math.max(before[length], common[length - 1]);
            }
        }
        return stateEnd - from + keyLength - 2 * common[keyLength];
    }

    /** Whether the key leads move by move from the start to a goal. */
    boolean keyIsPath() {
        int state = isAt(0, problem().start()) ? problem().start() : Trace.NONE;
        for (int index = 1; index < key.size() && state != Trace.NONE; index++) {
            state = successorAt(index, state);
        }
        return state != Trace.NONE && problem().isGoal(state);
    }

    private int successorAt(int index, int from) {
        Successors moves = problem().successors(from);
        return IntStream.range(0, moves.size())
                .map(moves::state)
                .filter(state -> isAt(index, state))
                .findFirst()
                .orElse(Trace.NONE);
    }

    private boolean isAt(int index, int state) {
        if (!spellings.containsKey(state)) {
            spellings.put(state, WrittenAnswer.spelling(key.puzzle(), problem().stateName(state)));
        }
        return index < key.size() && spellings.get(state).equals(key.names().get(index));
    }
}
