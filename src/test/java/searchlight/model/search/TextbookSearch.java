package searchlight.model.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;

/** The conventions of counting, written out with lists and a scan for the best node, and stoppable after any step. */
final class TextbookSearch {
    record Entry(int state, long g, int age) {}

    final List<Entry> frontier = new ArrayList<>();
    final Map<Integer, Long> closed = new HashMap<>();
    int generated;
    int taken = -1;

    private final Problem problem;
    private final Settings settings;
    private final IntToLongFunction h;

    TextbookSearch(Problem problem, Settings settings, Heuristic heuristic) {
        this.problem = problem;
        this.settings = settings;
        h = settings.algorithm().uses(Setting.HEURISTIC) ? heuristic::estimate : state -> 0;
        frontier.add(new Entry(problem.start(), 0, generated++));
    }

    void step() {
        Entry entry = Collections.min(frontier, order());
        frontier.remove(entry);
        closed.put(entry.state(), entry.g());
        taken = entry.state();
        Successors moves = problem.successors(taken);
        for (int move = 0; move < moves.size() && !problem.isGoal(taken); move++) {
            int state = moves.state(move);
            long g = entry.g() + moves.cost(move);
            if (h.applyAsLong(state) < Cost.INFINITE && admits(state, g)) {
                frontier.removeIf(other -> other.state() == state);
                closed.remove(state);
                frontier.add(new Entry(state, g, generated++));
                if (settings.goalTest() == GoalTest.ON_GENERATION && problem.isGoal(state)) {
                    return;
                }
            }
        }
    }

    private boolean admits(int state, long g) {
        Algorithm algorithm = settings.algorithm();
        boolean byAge = algorithm == ClassicAlgorithm.BFS || algorithm == ClassicAlgorithm.DFS;
        if (closed.containsKey(state)) {
            return !byAge && settings.reopen() && g < closed.get(state);
        }
        return frontier.stream()
                .filter(other -> other.state() == state)
                .allMatch(other -> byAge ? algorithm == ClassicAlgorithm.DFS : g < other.g());
    }

    private Comparator<Entry> order() {
        Comparator<Entry> oldest = Comparator.comparingInt(Entry::age);
        Comparator<Entry> ties = switch (settings.ties()) {
            case NEWEST -> oldest.reversed();
            case LOWEST_H ->
                Comparator.<Entry>comparingLong(entry -> h.applyAsLong(entry.state()))
                        .thenComparing(oldest);
            default -> oldest;
        };
        return switch ((ClassicAlgorithm) settings.algorithm()) {
            case BFS -> oldest;
            case DFS -> oldest.reversed();
            case GREEDY -> by(0, 1).thenComparing(ties);
            case WEIGHTED_ASTAR -> by(1, settings.weight()).thenComparing(ties);
            default -> by(1, 1).thenComparing(ties);
        };
    }

    private Comparator<Entry> by(int gWeight, double hWeight) {
        return Comparator.comparingLong(
                entry -> gWeight * entry.g() + Math.round(hWeight * h.applyAsLong(entry.state())));
    }
}
