package searchlight.model.exercise;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Position;
import searchlight.model.graph.Vertex;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.option.Choice;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.problem.Heuristic;
import searchlight.model.puzzle.Pruning;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.scene.Scene;

/** The kinds of problem that can be invented. */
public enum ExerciseKind implements Named {
    GRAPH(GraphPuzzle.KIND, 18, "dfs,bfs,ucs,greedy,astar"),
    GRID(GridPuzzle.KIND, 22, "dfs,bfs,ucs,greedy,astar"),
    /** Every jump costs 1, so uniform-cost search would only repeat breadth-first. */
    CUBE(CubePuzzle.KIND, 30, "bfs,greedy,astar");

    private static final int SMALLEST_CUBE = 2;
    private static final int CUBE_SIZES = 3;

    @SuppressWarnings("ImmutableEnumChecker") // A record of strings.
    private final Choice kind;

    private final int mostSteps;
    private final String usualParts;

    ExerciseKind(Choice kind, int mostSteps, String usualParts) {
        this.kind = kind;
        this.mostSteps = mostSteps;
        this.usualParts = usualParts;
    }

    /** Empty where problems like the scene's cannot be invented. */
    public static Optional<ExerciseKind> of(Scene scene) {
        return Named.find(List.of(values()), scene.puzzle().kind().id());
    }

    @Override
    public String id() {
        return kind.id();
    }

    @Override
    public String label() {
        return kind.label();
    }

    /** Algorithms' ids, with commas between. */
    public String usualParts() {
        return usualParts;
    }

    /** The longest answer that one part may have. */
    public int mostSteps() {
        return mostSteps;
    }

    /** A problem of this kind with every default, for conventions to be set on. */
    public Scene blank() {
        return Scene.of(
                switch (this) {
                    case GRAPH -> GraphPuzzle.of(new Graph(List.of(new Vertex("S", 0, new Position(0, 0))), List.of()));
                    case GRID -> new GridPuzzle(Grid.filled(1, 1, Grid.OPEN), GridRules.DEFAULT, List.of(), List.of());
                    case CUBE -> CubePuzzle.ofSide(SMALLEST_CUBE);
                });
    }

    /** A heuristic that overestimates. A graph has its own table, which is drawn up to do so. */
    String overestimate() {
        return switch (this) {
            case GRAPH -> Heuristic.DEFAULT.id();
            case GRID -> "2*(dx+dy)";
            case CUBE -> "manhattan";
        };
    }

    /** One candidate, with the rules of the model scene's puzzle. */
    RoutePuzzle draw(Scene model, Set<Need> needs, Random random) {
        if (!(model.puzzle() instanceof RoutePuzzle)) {
            throw new InputException(
                    "Exercises are invented with one goal and no turn costs. For a problem of your own with those, make a worksheet.");
        }
        return switch (this) {
            case GRAPH -> {
                // With no check for cycles, a search ends only on a graph that has none.
                Pruning pruning = model.settings().pruning();
                yield new RandomGraph(random, pruning == Pruning.NONE || pruning == Pruning.PARENT).puzzle(needs);
            }
            case GRID -> RandomGrid.like((GridPuzzle) model.puzzle(), random);
            case CUBE -> {
                CubePuzzle cube = CubePuzzle.ofSide(SMALLEST_CUBE + random.nextInt(CUBE_SIZES));
                yield cube.withEnds(
                        List.of(random.nextInt(cube.placeCount())), List.of(random.nextInt(cube.placeCount())));
            }
        };
    }
}
