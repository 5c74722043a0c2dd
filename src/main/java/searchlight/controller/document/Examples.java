package searchlight.controller.document;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.option.Choice;
import searchlight.model.scene.Display;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.View;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.model.tiles.TilePuzzle;

/** The list of examples. The first of each kind is what the problem switch opens. */
public final class Examples {

    public static final List<Example> ALL = List.of(
            new Example(GridPuzzle.KIND, "Grid A", "A* step by step, with g, h and f in the cells", "grid-a.py"),
            new Example(
                    GridPuzzle.KIND,
                    "Grid B",
                    "Dead ends that look close to the goal",
                    "grid-b.py",
                    display -> display.with(Layer.HEATMAP, true).with(Heat.H)),
            new Example(
                    GridPuzzle.KIND,
                    "Grid C",
                    "From values to a policy, side by side",
                    "grid-c.py",
                    display -> withValues(display).with(View.VALUES_AND_POLICY)),
            new Example(
                    GridPuzzle.KIND,
                    "Walled garden",
                    "Open cells that have no route to the goal",
                    "walled-garden.txt",
                    Examples::withValues),
            new Example(GridPuzzle.KIND, "Marsh", "With terrain, the fewest steps are not the cheapest", "marsh.txt"),
            new Example(
                    GridPuzzle.KIND,
                    "The trap",
                    "Greedy search walks in, and takes the long way out",
                    "trap.searchlight"),
            new Example(
                    SensorlessPuzzle.KIND,
                    "Two tokens",
                    "One list of moves that works from A and from B",
                    "two-tokens.txt"),
            new Example(
                    SensorlessPuzzle.KIND,
                    "Three tokens",
                    "Merging first looks quickest, and is not",
                    "three-tokens.searchlight"),
            new Example(
                    SensorlessPuzzle.KIND,
                    "Could be anywhere",
                    "A cloud of starts drains to one cell",
                    "anywhere.searchlight"),
            new Example(
                    CubePuzzle.KIND,
                    "Knight, top to bottom",
                    "Nine jumps round a cube, with a reasoned heuristic",
                    "knight.searchlight"),
            new Example(
                    CubePuzzle.KIND,
                    "Manhattan goes wrong",
                    "An estimate that is too high costs two extra jumps",
                    "knight-manhattan.searchlight"),
            new Example(GraphPuzzle.KIND, "Romania", "The textbook's road map, from Arad to Bucharest", "romania.txt"),
            new Example(
                    GraphPuzzle.KIND,
                    "Reopening",
                    "An admissible h that makes A* close a vertex too early",
                    "reopening.txt"),
            new Example(
                    TilePuzzle.KIND,
                    "Five slides",
                    "The whole search tree of an easy 8-puzzle",
                    "tiles-five-moves.searchlight"),
            new Example(
                    TilePuzzle.KIND,
                    "The 8-puzzle",
                    "The textbook's board, with Manhattan distance",
                    "eight-puzzle.searchlight"),
            new Example(
                    TilePuzzle.KIND,
                    "The 15-puzzle",
                    "One of Korf's boards, among ten trillion",
                    "fifteen-puzzle.searchlight"),
            new Example(
                    GridPuzzle.KIND,
                    "The 4×3 world",
                    "Moves slip. Russell and Norvig, 3rd edition",
                    "slippery/four-by-three.searchlight"),
            new Example(
                    GridPuzzle.KIND,
                    "4×3, 4th edition",
                    "Exits pay on entering. Russell and Norvig",
                    "slippery/four-by-three-entering.searchlight"),
            new Example(
                    GridPuzzle.KIND,
                    "BookGrid",
                    "Values spread under a discount. Berkeley CS188",
                    "slippery/book-grid.searchlight"),
            new Example(
                    GridPuzzle.KIND,
                    "DiscountGrid",
                    "Near or far, cliff or not. Berkeley CS188",
                    "slippery/discount-grid.searchlight"),
            new Example(
                    GridPuzzle.KIND,
                    "Stochastic motion",
                    "A crash costs 100. Udacity CS373",
                    "slippery/crashes.searchlight"),
            new Example(
                    GridPuzzle.KIND,
                    "FrozenLake",
                    "Two moves in three slip. From Gymnasium",
                    "slippery/frozen-lake.searchlight"),
            new Example(
                    GridPuzzle.KIND,
                    "The random policy",
                    "Evaluating a policy. Sutton and Barto",
                    "slippery/random-policy.searchlight"));

    public static final Example SENSORLESS_LESSON = new Example(
            SensorlessPuzzle.KIND, "Lesson: no sensors", "Planning without sensors", "lessons/sensorless.searchlight");

    /** Each one's line is the lesson's own title. */
    public static final List<Example> LESSONS = List.of(
            new Example(
                    GridPuzzle.KIND,
                    "Lesson: values to A*",
                    "From wavefront to policy to A*",
                    "lessons/values-to-astar.searchlight"),
            new Example(
                    GridPuzzle.KIND,
                    "Lesson: heuristics",
                    "Good and bad heuristics, and ties",
                    "lessons/heuristics.searchlight"),
            SENSORLESS_LESSON,
            new Example(CubePuzzle.KIND, "Lesson: the knight", "The knight's cube", "lessons/knight.searchlight"),
            new Example(GridPuzzle.KIND, "Lesson: slipping", "When moves slip", "lessons/slippery.searchlight"),
            new Example(
                    TilePuzzle.KIND, "Lesson: a better guess", "A better guess", "lessons/better-guess.searchlight"),
            new Example(
                    GraphPuzzle.KIND,
                    "Lesson: four textbooks",
                    "One graph, four textbooks",
                    "lessons/four-textbooks.searchlight"),
            new Example(
                    GridPuzzle.KIND,
                    "Lesson: more than a place",
                    "Visit every goal, and pay for turns",
                    "lessons/more-than-a-place.searchlight"),
            new Example(GridPuzzle.KIND, "Lesson: five bugs", "Five bugs", "lessons/five-bugs.searchlight"));

    private Examples() {}

    private static Display withValues(Display display) {
        return display.with(Layer.HEATMAP, true).with(Layer.ARROWS, true);
    }

    /** What the window shows at launch. */
    public static Example first() {
        return firstOf(SensorlessPuzzle.KIND);
    }

    public static Example firstOf(Choice kind) {
        return ALL.stream()
                .filter(example -> example.kind().equals(kind))
                .findFirst()
                .orElseThrow();
    }

    /** All the examples and lessons, under the gallery's headings. */
    public static Map<String, List<Example>> byHeading() {
        Map<String, List<Example>> groups = ALL.stream()
                .collect(Collectors.groupingBy(
                        example -> example.file().startsWith("slippery/")
                                ? "Slippery grids"
                                : example.kind().label(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        groups.put("Lessons", LESSONS);
        return groups;
    }

    public static List<Choice> kinds() {
        return ALL.stream().map(Example::kind).distinct().toList();
    }
}
