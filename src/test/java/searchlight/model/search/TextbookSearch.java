package searchlight.model.search;

import static searchlight.model.puzzle.ClassicAlgorithm.BEAM;
import static searchlight.model.puzzle.ClassicAlgorithm.BFS;
import static searchlight.model.puzzle.ClassicAlgorithm.DFS;
import static searchlight.model.puzzle.ClassicAlgorithm.DLS;
import static searchlight.model.puzzle.ClassicAlgorithm.GREEDY;
import static searchlight.model.puzzle.ClassicAlgorithm.HILL_CLIMBING;
import static searchlight.model.puzzle.ClassicAlgorithm.IDASTAR;
import static searchlight.model.puzzle.ClassicAlgorithm.IDDFS;
import static searchlight.model.puzzle.ClassicAlgorithm.UCS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Places;
import searchlight.model.problem.Problem;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.DepthFirst;
import searchlight.model.puzzle.Pruning;
import searchlight.model.puzzle.Settings;
import searchlight.model.puzzle.StateSpace;
import searchlight.model.run.Budget;
import searchlight.model.scene.Scene;
import searchlight.model.strategy.GoalTest;

/** Every convention written out with lists of whole paths, and stoppable after any step. */
final class TextbookSearch {
    record Node(List<Integer> path, long g, int age) {
        int state() {
            return path.get(depth());
        }

        int depth() {
            return path.size() - 1;
        }
    }

    /** The next to leave comes first. */
    final List<Node> frontier = new ArrayList<>();

    private final List<Integer> stepsMade = new ArrayList<>(); // by age: the step that made the node
    final List<Integer> taken = new ArrayList<>();
    int generated;
    int expanded;
    Node goal;
    long leastCutOff = Cost.INFINITE;

    final Problem problem;
    private final Places places;
    private final Settings settings;
    private final ClassicAlgorithm algorithm;
    private final IntToLongFunction h;
    private final long bound;
    private final Map<Integer, Node> reached = new HashMap<>();
    private final Map<Integer, Node> closed = new HashMap<>();
    private final Map<Integer, Integer> leftByLevel = new HashMap<>();

    /** {@code bound} is that of one pass of a deepening search. */
    TextbookSearch(Scene scene, long bound) {
        StateSpace space = scene.puzzle().space(scene.settings().heuristic(), Budget.ofSeconds(60));
        places = scene.puzzle().places();
        problem = space.problem();
        settings = scene.settings();
        algorithm = (ClassicAlgorithm) settings.algorithm();
        h = is(BFS, DFS, UCS, IDDFS, DLS) ? state -> 0 : space.heuristic()::estimate;
        this.bound = is(DLS) ? Cost.of(settings.depth()) : is(IDDFS, IDASTAR) ? bound : Cost.INFINITE;
        frontier.add(generate(List.of(problem.start()), 0));
    }

    static TextbookSearch first(Scene scene) {
        TextbookSearch any = new TextbookSearch(scene, 0);
        long estimate = any.h.applyAsLong(any.problem.start());
        return new TextbookSearch(scene, estimate < Cost.INFINITE ? estimate : 0);
    }

    boolean isOver() {
        return goal != null || frontier.isEmpty();
    }

    boolean needsAnotherPass() {
        return is(IDDFS, IDASTAR) && isOver() && goal == null && leastCutOff < Cost.INFINITE;
    }

    void step() {
        Node node = frontier.remove(0);
        if (is(BEAM) && leftByLevel.merge(node.depth(), 1, Integer::sum) > settings.width()) {
            return;
        }
        Node earlier = closed.get(node.state());
        if (earlier != null
                && (settings.pruning() == Pruning.CLOSED
                        || (settings.pruning() == Pruning.CLOSED_REOPEN && node.g() >= earlier.g()))) {
            return;
        }
        taken.add(node.state());
        if (problem.isGoal(node.state())) {
            goal = node;
        } else {
            closed.put(node.state(), node);
            expanded++;
            enqueue(children(node));
        }
    }

    private List<Node> children(Node parent) {
        List<Node> children = new ArrayList<>();
        Successors moves = problem.successors(parent.state());
        for (int move = 0; move < moves.size() && goal == null; move++) {
            int state = moves.state(move);
            long g = parent.g() + moves.cost(move);
            long estimate = h.applyAsLong(state);
            if (estimate >= Cost.INFINITE || !admits(parent, state, g)) {
                continue;
            }
            long measure = is(IDASTAR) ? g + estimate : Cost.of(parent.depth() + 1);
            if (measure > bound) {
                leastCutOff = Math.min(leastCutOff, measure);
                continue;
            }
            if (settings.pruning() == Pruning.REACHED) {
                frontier.removeIf(other -> other.state() == state);
                closed.remove(state);
            }
            children.add(generate(
                    Stream.concat(parent.path().stream(), Stream.of(state)).toList(), g));
        }
        return children;
    }

    private Node generate(List<Integer> path, long g) {
        Node node = new Node(path, g, generated++);
        stepsMade.add(taken.size());
        reached.put(node.state(), node);
        if (settings.goalTest() == GoalTest.ON_GENERATION && problem.isGoal(node.state())) {
            goal = node;
            taken.add(node.state());
        }
        return node;
    }

    private boolean admits(Node parent, int state, long g) {
        Node earlier = reached.get(state);
        return switch (settings.pruning()) {
            case NONE, CLOSED, CLOSED_REOPEN -> true;
            case PARENT -> parent.depth() == 0 || parent.path().get(parent.depth() - 1) != state;
            case CYCLES -> !parent.path().contains(state);
            case SEEN -> earlier == null;
            case REACHED ->
                earlier == null
                        || switch (algorithm) {
                            case BFS, BEAM -> false;
                            case DFS, HILL_CLIMBING -> !closed.containsKey(state);
                            case DLS, IDDFS -> parent.depth() + 1 < earlier.depth();
                            case UCS, IDASTAR -> g < earlier.g();
                            default -> g < earlier.g() && (settings.reopen() || !closed.containsKey(state));
                        };
        };
    }

    private void enqueue(List<Node> children) {
        if (is(DFS, DLS, IDDFS, IDASTAR, HILL_CLIMBING)) {
            if (settings.depthFirst() == DepthFirst.LAST) {
                Collections.reverse(children);
            }
            if (is(HILL_CLIMBING)) {
                children.sort(by(0, 1));
            }
            frontier.addAll(0, children);
            return;
        }
        frontier.addAll(children);
        if (!is(BFS)) {
            frontier.sort(priority().thenComparing(ties()).thenComparingInt(Node::age));
        }
    }

    private Comparator<Node> priority() {
        if (is(BEAM)) {
            return Comparator.comparingInt(Node::depth).thenComparing(by(0, 1));
        }
        return is(GREEDY) ? by(0, 1) : by(1, is(ClassicAlgorithm.WEIGHTED_ASTAR) ? settings.weight() : 1);
    }

    private Comparator<Node> ties() {
        return switch (settings.ties()) {
            case OLDEST -> (one, other) -> 0;
            case NEWEST -> Comparator.comparingInt(node -> -node.age());
            case NEWEST_PARENT -> (one, other) -> stepsMade.get(other.age()) - stepsMade.get(one.age());
            case LOWEST_H -> by(0, 1);
            case CUBE -> Comparator.comparingLong(node -> is(UCS) ? 0 : problem.tieRank(node.state()));
            case ALPHABETICAL -> Comparator.comparing(Node::state, this::byName);
            case ALPHABETICAL_PATH ->
                (one, other) -> Arrays.compare(
                        one.path().toArray(Integer[]::new), other.path().toArray(Integer[]::new), this::byName);
        };
    }

    private int byName(int state, int other) {
        return places.coordinates(state).length > 0
                ? Arrays.compare(places.coordinates(state), places.coordinates(other))
                : problem.stateName(state).compareTo(problem.stateName(other));
    }

    private Comparator<Node> by(int gWeight, double hWeight) {
        return Comparator.comparingLong(node -> gWeight * node.g() + Math.round(hWeight * h.applyAsLong(node.state())));
    }

    private boolean is(ClassicAlgorithm... algorithms) {
        return Set.of(algorithms).contains(algorithm);
    }
}
