package searchlight.model.strategy;

import static searchlight.model.trace.Trace.NONE;

import java.util.Arrays;
import searchlight.model.problem.Problem;
import searchlight.model.trace.SearchTree;

/**
 * The order in which a strategy's nodes leave the frontier: by two numbers, then by names where the tie rule asks for
 * them, then by age. The loop and the frontier's table share it.
 */
public record NodeOrder(Problem problem, Strategy strategy, SearchTree tree) {
    /**
     * The number that nodes are sorted by first. It is the priority, except on a stack, where the children of a later
     * node go first, and in a beam, where it is the {@code depth}.
     */
    public long firstKey(int parent, int depth, long g, long h) {
        return switch (strategy.priority()) {
            case NEWEST, STACK_BY_H -> -parent;
            case LEVEL_BY_H -> depth;
            default -> strategy.priorityOf(g, h);
        };
    }

    public long secondKey(int state, long h) {
        if (strategy.ties() == Ties.LOWEST_H || ranksWithinGroups()) {
            return h;
        }
        return strategy.ties() == Ties.CUBE ? problem.tieRank(state) : 0;
    }

    /** Whether nodes are sorted by their parent or level first, and by priority only within that group. */
    public boolean ranksWithinGroups() {
        return strategy.priority() == Priority.STACK_BY_H || strategy.priority() == Priority.LEVEL_BY_H;
    }

    /** Whether the two keys and age are the whole order. */
    public boolean isByKeysAlone() {
        return switch (strategy.ties()) {
            case LOWEST_H, OLDEST, NEWEST -> true;
            case CUBE -> !ranksWithinGroups();
            case ALPHABETICAL, ALPHABETICAL_PATH, NEWEST_PARENT -> false;
        };
    }

    /** Orders two nodes whose keys are equal. */
    public int compareTied(int node, int other) {
        int byRule = isByKeysAlone() ? 0 : compareByTieRule(node, other);
        return byRule != 0 ? byRule : strategy.prefersNewest() ? other - node : node - other;
    }

    /** What the tie rule makes of two nodes of equal priority, or 0 where it leaves them to their age. */
    public int compareByTieRule(int node, int other) {
        int state = tree.state(node);
        int otherState = tree.state(other);
        return switch (strategy.ties()) {
            case OLDEST, NEWEST -> 0;
            // A node's children are numbered together, so the newer of two cousins has the parent that was taken later.
            case NEWEST_PARENT -> tree.parent(node) == tree.parent(other) ? 0 : other - node;
            case LOWEST_H ->
                Long.compare(
                        strategy.heuristic().estimate(state),
                        strategy.heuristic().estimate(otherState));
            case CUBE -> Long.compare(problem.tieRank(state), problem.tieRank(otherState));
            case ALPHABETICAL -> problem.compareNames(state, otherState);
            case ALPHABETICAL_PATH -> comparePaths(node, other);
        };
    }

    /** Climbs to where the paths fork, which nearly always decides. Takes time in line with that climb. */
    private int comparePaths(int node, int other) {
        int branch = NONE;
        int otherBranch = NONE;
        for (int one = node, two = other; one != two; ) {
            if (one > two) {
                branch = one;
                one = tree.parent(one);
            } else {
                otherBranch = two;
                two = tree.parent(two);
            }
        }
        if (branch != NONE && otherBranch != NONE && tree.state(branch) != tree.state(otherBranch)) {
            return problem.compareNames(tree.state(branch), tree.state(otherBranch));
        }
        int[] path = tree.routeStates(node);
        int[] otherPath = tree.routeStates(other);
        int at = Arrays.mismatch(path, otherPath);
        return at < 0 || at == Math.min(path.length, otherPath.length)
                ? path.length - otherPath.length
                : problem.compareNames(path[at], otherPath[at]);
    }
}
