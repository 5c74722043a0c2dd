package searchlight.model.cube;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueTable;

class KnightSearchTest {
    private static final int POINTS = 488;
    private static final List<ReferenceKnight> REFERENCES =
            IntStream.rangeClosed(1, 9).mapToObj(ReferenceKnight::new).toList();

    @Test
    void topToBottomTakesThatVeryPath() {
        Scene scene = Knights.topToBottom();
        assertThat(Arrays.stream(requireNonNull(Knights.run(scene).plan()).states())
                        .mapToObj(scene.puzzle().places()::placeName)
                        .collect(joining(" ")))
                .isEqualTo("(4,9,3) (2,9,2) (0,9,3) (0,7,2) (0,5,3) (0,3,2) (0,1,1) (0,0,3) (1,0,1) (2,0,3)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"4,9,3 | 2,0,3 | 9 | 120", "0,0,0 | 9,9,9 | 11 | 191", "4,9,4 | 5,9,4 | 3 | 9"})
    void aStarExpandsTheKnownNumber(String start, String goal, int jumps, int expanded) {
        Run run = Knights.run(Knights.scene(9, start, goal));
        assertThat(requireNonNull(run.plan()).length()).isEqualTo(jumps);
        assertThat(run.expanded()).isEqualTo(expanded);
        assertThat(run.optimal()).isTrue();
    }

    @Test
    void everyDistanceMatchesTheReference() {
        Cube cube = new Cube(9);
        LongSummaryStatistics all = new LongSummaryStatistics();
        for (int goal = 0; goal < POINTS; goal++) {
            ValueTable values = ValueTable.of(towards(goal).problem(), Knights.budget());
            Map<Point, Integer> expected = REFERENCES.get(8).distancesFrom(cube.point(goal));
            long[] jumps = IntStream.range(0, POINTS)
                    .mapToLong(place -> values.value(place) / Cost.ONE)
                    .toArray();
            assertThat(jumps)
                    .isEqualTo(IntStream.range(0, POINTS)
                            .mapToLong(place -> expected.getOrDefault(cube.point(place), -1))
                            .toArray());
            Arrays.stream(jumps).forEach(all);
        }
        assertThat(all.getSum()).isEqualTo(1_297_168);
        assertThat(all.getMax()).isEqualTo(11);
    }

    @Test
    void theKnightHeuristicIsConsistentForEveryGoal() {
        RouteProblem problem = towards(0).problem();
        List<Successors> jumps =
                IntStream.range(0, POINTS).mapToObj(problem::successors).toList();
        for (int goal = 0; goal < POINTS; goal++) {
            long[] h = IntStream.range(0, POINTS)
                    .mapToLong(towards(goal).ownHeuristic("knight")::estimate)
                    .toArray();
            long steepestDrop = 0;
            for (int from = 0; from < POINTS; from++) {
                for (int index = 0; index < jumps.get(from).size(); index++) {
                    steepestDrop =
                            Math.max(steepestDrop, h[from] - h[jumps.get(from).state(index)]);
                }
            }
            assertThat(h[goal]).isZero();
            assertThat(steepestDrop).isEqualTo(Cost.ONE);
        }
    }

    @Test
    void manhattanOverestimatesAt466Points() {
        CubePuzzle puzzle = (CubePuzzle) Knights.topToBottom().puzzle();
        ValueTable values = ValueTable.of(puzzle.problem(), Knights.budget());
        Heuristic manhattan = puzzle.ownHeuristic("manhattan");
        assertThat(IntStream.range(0, POINTS)
                        .filter(place -> manhattan.estimate(place) > values.value(place))
                        .count())
                .isEqualTo(466);
    }

    @Test
    void manhattanTakesTenJumpsWhereEightAreEnough() {
        Run misled = Knights.run(Knights.scene(9, "4,9,3", "1,0,7", "heuristic", "manhattan"));
        assertThat(requireNonNull(misled.plan()).length()).isEqualTo(10);
        assertThat(misled.optimal()).isFalse();
        assertThat(requireNonNull(
                                Knights.run(Knights.scene(9, "4,9,3", "1,0,7")).plan())
                        .length())
                .isEqualTo(8);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1 | 0,0,0 | 1,1,1", "2 | 0,0,0 | 1,2,1", "2 | 1,0,1 | 0,0,0"})
    void someGoalsOfTheSmallestCubesAreUnreachable(int side, String start, String goal) {
        for (ClassicAlgorithm algorithm : ClassicAlgorithm.values()) {
            Run run = Knights.run(Knights.scene(side, start, goal, "algorithm", algorithm.id(), "depth", "1000"));
            assertThat(run.status())
                    .as(algorithm.id())
                    .isEqualTo(algorithm == ClassicAlgorithm.BEAM ? Status.LIMIT : Status.NO_PATH);
            assertThat(run.plan()).isNull();
        }
    }

    @Property(seed = "488", tries = 120)
    void everyAlgorithmAgreesWithTheReference(
            @ForAll @IntRange(min = 1, max = 9) int side,
            @ForAll @IntRange(max = POINTS - 1) int first,
            @ForAll @IntRange(max = POINTS - 1) int second,
            @ForAll @IntRange(max = 3) int heuristicIndex) {
        ReferenceKnight reference = REFERENCES.get(side - 1);
        Cube cube = new Cube(side);
        Point start = cube.point(first % cube.pointCount());
        Point goal = cube.point(second % cube.pointCount());
        Integer fewest = reference.distancesFrom(start).get(goal);
        String heuristic = List.of("knight", "zero", "exact", "manhattan").get(heuristicIndex);
        for (ClassicAlgorithm algorithm : ClassicAlgorithm.values()) {
            Run run = Knights.run(Knights.scene(
                    side,
                    start.toString(),
                    goal.toString(),
                    "algorithm",
                    algorithm.id(),
                    "heuristic",
                    heuristic,
                    "depth",
                    "12",
                    "width",
                    "1000"));
            if (fewest == null) {
                assertThat(run.plan()).isNull();
                continue;
            }
            List<Point> path = Arrays.stream(requireNonNull(run.plan()).states())
                    .mapToObj(cube::point)
                    .toList();
            assertThat(path).startsWith(start).endsWith(goal);
            assertThat(IntStream.range(1, path.size()))
                    .allMatch(jump -> reference.jumpsFrom(path.get(jump - 1)).contains(path.get(jump)));
            boolean shortest = switch (algorithm) {
                case BFS, UCS, IDDFS, BIDIRECTIONAL -> true;
                case ASTAR, IDASTAR -> !heuristic.equals("manhattan");
                case DFS, GREEDY, WEIGHTED_ASTAR, DLS, HILL_CLIMBING, BEAM -> false;
            };
            assertThat(run.optimal()).as(algorithm.id()).isEqualTo(shortest);
            if (shortest) {
                assertThat(path).as(algorithm.id()).hasSize(fewest + 1);
            }
        }
    }

    private static CubePuzzle towards(int goal) {
        return CubePuzzle.ofSide(9).withEnds(List.of(), List.of(goal));
    }
}
