package searchlight.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ScenarioQuery;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridGenerator;
import searchlight.model.grid.OnGrid;
import searchlight.model.problem.Cost;
import searchlight.model.problem.RouteProblem;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.run.Budget;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueTable;

/** Recorded A* beside two libraries that record nothing, on the same queries by turns, with every cost checked. */
final class Peers {
    private static final int QUERIES = 100;
    private static final int QUERIES_A_TURN = 10;
    private static final int WARM_UPS = 2;
    private static final int ROUNDS = 5;
    private static final double TOLERANCE = 0.01;
    private static final List<String> NAMES = List.of("brc202d", "random512-10-0", "8room_000", "maze512-1-0");

    /** A path finder, set up for one map. */
    interface Finder {
        double cost(int start, int goal);
    }

    private record Workload(Scene scene, List<ScenarioQuery> queries) {}

    private Peers() {}

    public static void main(String[] arguments) {
        Inputs inputs = Inputs.of(arguments[0]);
        Measure.print("ms a query, the median of %d rounds of %d queries", ROUNDS, QUERIES);
        Measure.print("%-24s %12s %9s %9s %14s", "", "Searchlight", "gdx-ai", "JGraphT", "gdx-ai / ours");
        double logSum = 0;
        for (int index = 0; index < NAMES.size(); index++) {
            Workload workload = workload(inputs, NAMES.get(index), GridGenerator.values()[index]);
            Scene scene = workload.scene();
            RoutePuzzle puzzle = (RoutePuzzle) scene.puzzle();
            RouteProblem moves = puzzle.problem();
            Grid grid = ((OnGrid) scene.puzzle()).grid();
            Finder ours = (start, goal) ->
                    Cost.toDouble(Measure.solve(scene.withPuzzle(puzzle.withEnds(List.of(start), List.of(goal))))
                            .plan()
                            .cost());
            double[] times = race(workload.queries(), ROUNDS, ours, new GdxFinder(grid, moves));
            double jgrapht = race(workload.queries(), 1, new JGraphTFinder(grid, moves))[0];
            Measure.print(
                    "%-24s %12.2f %9.2f %9.2f %14.2f", scene.title(), times[0], times[1], jgrapht, times[1] / times[0]);
            logSum += Math.log(times[1] / times[0]);
        }
        Measure.print("Geometric mean: %.2f times as fast as gdx-ai", Math.exp(logSum / NAMES.size()));
    }

    private static double[] race(List<ScenarioQuery> queries, int rounds, Finder... finders) {
        List<List<Double>> samples = Stream.of(finders)
                .<List<Double>>map(finder -> new ArrayList<>())
                .toList();
        for (int round = -Math.min(rounds, WARM_UPS); round < rounds; round++) {
            double[] millis = round(queries, finders);
            for (int index = 0; index < finders.length && round >= 0; index++) {
                samples.get(index).add(millis[index] / queries.size());
            }
        }
        return samples.stream().mapToDouble(Measure::median).toArray();
    }

    /** The finders take short turns, so that a busy spell on the machine slows them alike. */
    private static double[] round(List<ScenarioQuery> queries, Finder... finders) {
        double[] millis = new double[finders.length];
        for (int first = 0; first < queries.size(); first += QUERIES_A_TURN) {
            List<ScenarioQuery> turn = queries.subList(first, first + QUERIES_A_TURN);
            for (int index = 0; index < finders.length; index++) {
                Finder finder = finders[index];
                millis[index] += Measure.millis(() -> turn.forEach(query -> answer(finder, query)));
            }
        }
        return millis;
    }

    private static void answer(Finder finder, ScenarioQuery query) {
        double cost = finder.cost(query.start(), query.goal());
        if (Math.abs(cost - query.cost()) > TOLERANCE) {
            throw new IllegalStateException(finder.getClass().getSimpleName() + " gave " + cost + " for " + query);
        }
    }

    private static Workload workload(Inputs inputs, String name, GridGenerator otherwise) {
        Optional<OpenedFile> scenario = inputs.open(name + ".map.scen");
        if (scenario.isPresent()) {
            List<ScenarioQuery> all = scenario.get().queries();
            return new Workload(
                    scenario.get().lesson().scenes().get(0).withText(name, ""),
                    IntStream.range(0, QUERIES)
                            .mapToObj(index -> all.get(index * all.size() / QUERIES))
                            .toList());
        }
        Scene scene = Inputs.generated(otherwise, 512);
        Random random = new Random(1);
        int[] open = ((OnGrid) scene.puzzle()).grid().openCells().toArray();
        List<ScenarioQuery> queries = new ArrayList<>();
        while (queries.size() < QUERIES) {
            int start = open[random.nextInt(open.length)];
            int goal = open[random.nextInt(open.length)];
            ValueTable values = ValueTable.of(
                    ((RoutePuzzle) ((OnGrid) scene.puzzle()).withGoals(List.of(goal))).problem(), Budget.ofSeconds(60));
            if (values.reachesGoal(start)) {
                queries.add(new ScenarioQuery(0, start, goal, Cost.toDouble(values.value(start))));
            }
        }
        return new Workload(scene, queries);
    }
}
