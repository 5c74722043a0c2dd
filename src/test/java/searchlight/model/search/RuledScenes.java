package searchlight.model.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Graphs;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Maps;
import searchlight.model.option.Named;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;
import searchlight.model.tiles.Board;
import searchlight.model.tiles.TilePuzzle;

/** Small graphs, grids and cubes under random conventions, with any algorithm but the two-sided one. */
public final class RuledScenes {
    private RuledScenes() {}

    public static Scene random(long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        int kind = random.nextInt(10);
        return withRules(kind == 0 ? cube(random) : kind < 3 ? Maps.random(random.nextLong()) : graph(random), random);
    }

    public static Scene randomGraph(long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        return withRules(graph(random), random);
    }

    /** A few moves from its goal, on a board whose names sort as its tiles do. */
    public static Scene randomTiles(long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        Board goal = Board.ordered(2 + random.nextInt(2), 2 + random.nextInt(2));
        Board start = goal;
        for (int move = 0; move < 16; move++) {
            start = start.moved(Direction.STRAIGHT.get(random.nextInt(4)));
        }
        return withRules(
                Scene.of(TilePuzzle.of(start))
                        .with(
                                "heuristic",
                                List.of("misplaced", "manhattan", "linear-conflict", "2 * h")
                                        .get(random.nextInt(4))),
                random);
    }

    /** Its names are out of order, and its costs are 0 to 3, so that there are many ties. */
    private static Scene graph(Random random) {
        List<String> names = new ArrayList<>(List.of("ABCDEFGH".split("(?<=.)(?=.)")));
        Collections.shuffle(names, random);
        GraphPuzzle drawn = Graphs.random(random, names.size(), names::get);
        int least = random.nextInt(4) == 0 ? 0 : 1;
        Graph graph = new Graph(
                drawn.graph().vertices(),
                drawn.graph().edges().stream()
                        .map(edge -> new Edge(edge.from(), edge.to(), Cost.of(random.nextInt(least, 4)), edge.oneWay()))
                        .toList());
        return Scene.of(GraphPuzzle.of(graph).withEnds(List.of(0), List.of(graph.size() - 1)))
                .with("heuristic", random.nextInt(4) == 0 ? "exact" : "table")
                .with("order", random.nextBoolean() ? "listed" : "alphabetical");
    }

    private static Scene cube(Random random) {
        CubePuzzle cube = CubePuzzle.ofSide(3);
        return Scene.of(
                cube.withEnds(List.of(random.nextInt(cube.placeCount())), List.of(random.nextInt(cube.placeCount()))));
    }

    private static Scene withRules(Scene bare, Random random) {
        Scene scene = bare.with("depth", Integer.toString(random.nextInt(6)))
                .with("width", Integer.toString(1 + random.nextInt(3)));
        for (Setting setting : List.of(
                Setting.ALGORITHM,
                Setting.PRUNING,
                Setting.DEPTH_FIRST,
                Setting.TIES,
                Setting.GOAL_TEST,
                Setting.REOPEN)) {
            List<Named> choices = scene.settings().option(setting, scene.puzzle()).choices().stream()
                    .filter(choice -> choice != ClassicAlgorithm.BIDIRECTIONAL)
                    .toList();
            scene = scene.with(
                    setting.id(), choices.get(random.nextInt(choices.size())).id());
        }
        return scene;
    }

    /** Stopped after a few hundred nodes, since many of these searches are long or endless. */
    public static Run solve(Scene scene) {
        return scene.puzzle().solve(scene.settings(), new Budget(60, 600, () -> 0), better -> {});
    }
}
