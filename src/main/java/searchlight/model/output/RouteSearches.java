package searchlight.model.output;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.marking.Mistake;
import searchlight.model.marking.MistakenSearch;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Pruning;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;
import searchlight.model.search.GuidedFrontier;
import searchlight.model.search.NodeChooser;

/** Finds the mistaken searches that end in one traveller's route, with their ties falling its way where they can. */
record RouteSearches(Scene scene, Plan route) {
    /** A tree search that needs more was not the program's. */
    private static final int MOST_NODES_A_STATE = 50;

    /** Steering a search's ties takes time in line with the square of its nodes. */
    private static final int MOST_NODES_STEERED = 3000;

    /** A program that was not asked for A* may as well be uniform-cost, so that one's mistakes are tried too. */
    List<Judgement.Diagnosis> diagnoses() {
        Map<Mistake, Judgement.Diagnosis> found = new EnumMap<>(Mistake.class);
        Stream.of(scene, scene.with(Setting.ALGORITHM, ClassicAlgorithm.UCS))
                .flatMap(right -> MistakenSearch.on(right).stream())
                .filter(search -> !found.containsKey(search.mistake()) && isTelling(search))
                .filter(this::gives)
                .forEach(search -> found.put(search.mistake(), Judgement.Diagnosis.of(search)));
        return List.copyOf(found.values());
    }

    /** Most programs let a state wait several times, so a mistake in ranking is also tried with a closed set. */
    private boolean gives(MistakenSearch search) {
        boolean forgetsRoute = search.habit() == MistakenSearch.Habit.FORGETS_ROUTE;
        return finds(search.settings(), forgetsRoute)
                || (search.mistake() == Mistake.RANKED_BY_H
                        && finds(search.settings().with(Setting.PRUNING, Pruning.CLOSED.id(), scene.puzzle()), false));
    }

    /** Among a dozen algorithms one will give a short route by chance, so only the two that programs slip into count. */
    private static boolean isTelling(MistakenSearch search) {
        Algorithm algorithm = search.settings().algorithm();
        return switch (search.mistake()) {
            case ALGORITHM -> algorithm == ClassicAlgorithm.BFS || algorithm == ClassicAlgorithm.DFS;
            case TIES, PATH_FOR_ORDER -> false;
            default -> true;
        };
    }

    boolean isFoundByOverestimating() {
        Puzzle puzzle = scene.puzzle();
        Stream<String> heuristics = puzzle instanceof CubePuzzle
                ? Stream.of("manhattan", "dx*dx + dy*dy + dz*dz")
                : puzzle instanceof GridPuzzle ? Stream.of("dx*dx + dy*dy", "manhattan") : Stream.empty();
        return heuristics
                .map(heuristic ->
                        scene.with(Setting.ALGORITHM, ClassicAlgorithm.ASTAR).with(Setting.HEURISTIC.id(), heuristic))
                .flatMap(changed -> Stream.of(Pruning.REACHED, Pruning.CLOSED, Pruning.SEEN)
                        .map(rule -> changed.with(Setting.PRUNING, rule)))
                .anyMatch(changed -> finds(changed.settings(), false));
    }

    private boolean finds(Settings settings, boolean forgetsRoute) {
        if (!(scene.puzzle() instanceof RoutePuzzle puzzle)
                || !(settings.algorithm() instanceof ClassicAlgorithm algorithm)) {
            return false;
        }
        Budget whole = settings.newBudget();
        Run run = algorithm.run(
                puzzle.problem(),
                () -> puzzle.heuristic(settings.heuristic(), whole),
                settings,
                whole.part(1, (long) MOST_NODES_A_STATE * puzzle.placeCount()));
        if (run.phases().size() != 1 || run.phases().get(0).trace().isTwoSided() || run.status() == Status.LIMIT) {
            return false;
        }
        if (!forgetsRoute && (run.optimal() || isRoute(run.phases().get(0)))) {
            return !run.optimal();
        }
        Set<Integer> onRoute = IntStream.of(route.states()).boxed().collect(Collectors.toSet());
        NodeChooser.Freedom freedom =
                algorithm == ClassicAlgorithm.DFS ? NodeChooser.Freedom.NONE : NodeChooser.Freedom.SIBLINGS;
        return isRoute(GuidedFrontier.follow(
                run.phases().get(0),
                new NodeChooser(freedom, forgetsRoute, (taken, state) -> onRoute.contains(state)),
                whole.part(1, MOST_NODES_STEERED)));
    }

    private boolean isRoute(Phase phase) {
        return phase.plan()
                .filter(found -> Arrays.equals(found.states(), route.states()))
                .isPresent();
    }
}
