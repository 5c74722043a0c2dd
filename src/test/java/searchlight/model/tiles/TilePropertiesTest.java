package searchlight.model.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.model.grid.Direction;
import searchlight.model.option.Named;
import searchlight.model.problem.Cost;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;

/** Holds the engine to a breadth-first search over plain lists, from seeded random goals. */
class TilePropertiesTest {
    private final Random random = new Random(19);

    private Board randomBoard(int rows, int columns) {
        List<Integer> tiles =
                new ArrayList<>(IntStream.range(0, rows * columns).boxed().toList());
        Collections.shuffle(tiles, random);
        return board(rows, columns, tiles);
    }

    private static Board board(int rows, int columns, List<Integer> tiles) {
        return Board.of(
                rows, columns, tiles.stream().mapToInt(Integer::intValue).toArray());
    }

    private static Map<Board, Integer> distances(Board goal, int farthest) {
        int columns = goal.columns();
        List<Integer> first =
                IntStream.range(0, goal.squares()).mapToObj(goal::tile).toList();
        Map<Board, Integer> distances = new LinkedHashMap<>(Map.of(goal, 0));
        List<List<Integer>> layer = List.of(first);
        for (int distance = 1; distance <= farthest && !layer.isEmpty(); distance++) {
            List<List<Integer>> next = new ArrayList<>();
            for (List<Integer> tiles : layer) {
                int blank = tiles.indexOf(0);
                for (int other = 0; other < tiles.size(); other++) {
                    if (Math.abs(other / columns - blank / columns) + Math.abs(other % columns - blank % columns)
                            == 1) {
                        List<Integer> moved = new ArrayList<>(tiles);
                        Collections.swap(moved, blank, other);
                        if (distances.putIfAbsent(board(goal.rows(), columns, moved), distance) == null) {
                            next.add(moved);
                        }
                    }
                }
            }
            layer = next;
        }
        return distances;
    }

    @ParameterizedTest
    @CsvSource({"2,2", "2,3", "3,2", "2,4", "4,2", "3,3"})
    void parityAndTheExactHeuristicAgreeWithTheSearch(int rows, int columns) {
        Board goal = randomBoard(rows, columns);
        Map<Board, Integer> distances = distances(goal, Integer.MAX_VALUE);
        for (int trial = 0; trial < 500; trial++) {
            Board start = randomBoard(rows, columns);
            assertThat(TilePuzzle.of(start).withGoal(goal).isSolvable())
                    .as("%s to %s", start, goal)
                    .isEqualTo(distances.containsKey(start));
            assertThat(added(new TileEstimates(goal).shares(TileHeuristic.EXACT, start)))
                    .isEqualTo(distances.getOrDefault(start, 0));
        }
    }

    @ParameterizedTest
    @CsvSource({"2,2,6", "3,2,21", "2,4,36", "4,2,36", "3,3,18", "3,4,12", "4,3,12", "4,4,12"})
    void eachHeuristicDominatesTheLastAndNoneOverestimates(int rows, int columns, int farthest) {
        Board goal = randomBoard(rows, columns);
        TileEstimates estimates = new TileEstimates(goal);
        distances(goal, farthest).forEach((board, distance) -> {
            int[] rising = IntStream.concat(
                            Stream.of(TileHeuristic.MISPLACED, TileHeuristic.MANHATTAN, TileHeuristic.LINEAR_CONFLICT)
                                    .mapToInt(heuristic -> added(estimates.shares(heuristic, board))),
                            IntStream.of(distance))
                    .toArray();
            assertThat(rising).isSorted();
            assertThat(Parity.connects(board, goal)).isTrue();
            assertThat(Parity.connects(board.swapped(board.squareOf(1), board.squareOf(2)), goal))
                    .isFalse();
        });
    }

    @Test
    void threeReversedTilesMakeTwoDetoursAndNotThree() {
        List<TileSum.Share> shares = new TileEstimates(Board.ordered(3, 3))
                .shares(TileHeuristic.LINEAR_CONFLICT, BoardText.parse("321456780"));
        assertThat(added(shares)).isEqualTo(4 + 2 * 2);
    }

    @ParameterizedTest
    @CsvSource({"2,3", "3,3", "4,3", "4,4"})
    void theSharesThatAreDrawnAddUpToTheEstimateThatIsSearchedBy(int rows, int columns) {
        for (int trial = 0; trial < 200; trial++) {
            TilePuzzle puzzle = TilePuzzle.of(randomBoard(rows, columns)).withGoal(randomBoard(rows, columns));
            for (String heuristic : List.of("misplaced", "manhattan", "linear-conflict")) {
                TileSum sum = puzzle.sum(heuristic, puzzle.start());
                assertThat(sum.total()).isEqualTo(Cost.of(added(sum.shares())));
            }
        }
    }

    private static int added(List<TileSum.Share> shares) {
        return shares.stream().mapToInt(TileSum.Share::amount).sum();
    }

    @ParameterizedTest
    @CsvSource({"2,2,6", "2,3,14", "3,3,12", "4,3,9", "4,4,9"})
    void everyPlanIsLegalAndEveryGuaranteeHolds(int rows, int columns, int farthest) {
        Board goal = randomBoard(rows, columns);
        Map<Board, Integer> distances = distances(goal, farthest);
        List<Board> boards = List.copyOf(distances.keySet());
        List<String> heuristics = TilePuzzle.of(goal).heuristics().stream()
                .map(Named::id)
                .filter(id -> ExactDistances.fits(goal) || !id.equals("exact"))
                .toList();
        for (int trial = 0; trial < 60; trial++) {
            Board start = boards.get(random.nextInt(boards.size()));
            TilePuzzle puzzle = TilePuzzle.of(start).withGoal(goal);
            Scene scene = Scene.of(puzzle)
                    .with(
                            "algorithm",
                            puzzle.algorithms()
                                    .get(trial % puzzle.algorithms().size())
                                    .id())
                    .with("heuristic", heuristics.get(random.nextInt(heuristics.size())))
                    .with("order", List.of("ULDR", "RDLU", "UDRL").get(random.nextInt(3)));
            Run run = scene.puzzle().solve(scene.settings(), new Budget(120, 50_000, System::nanoTime), better -> {});
            if (Set.of("astar", "bfs", "ucs", "iddfs", "idastar", "bidirectional")
                    .contains(scene.settings().algorithm().id())) {
                assertThat(run.optimal()).as(scene.toString()).isTrue();
                assertThat(run.plan().length()).isEqualTo(distances.get(start));
            }
            if (run.plan() != null) {
                Board board = start;
                for (int move = 0; move < run.plan().length(); move++) {
                    board = board.moved(Direction.ofAction(run.plan().action(move)));
                }
                assertThat(board).isEqualTo(goal);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"2,2,6", "3,3,15", "3,4,13", "4,4,13"})
    void aShuffleIsJustAsFarAsWasAsked(int rows, int columns, int farthest) {
        Board goal = randomBoard(rows, columns);
        Map<Board, Integer> distances = distances(goal, farthest);
        for (int moves = 0; moves <= farthest; moves++) {
            assertThat(distances.get(Shuffle.from(goal, moves, random, Budget.ofSeconds(120))))
                    .isEqualTo(moves);
        }
    }

    @Test
    void aShuffleCannotGoBeyondTheHardestBoard() {
        Board goal = Board.ordered(3, 3);
        assertThatThrownBy(() -> Shuffle.moves(goal, "32")).hasMessageContaining("from 0 to 31");
        assertThat(Shuffle.from(goal, 31, random, Budget.ofSeconds(120)).toString())
                .isIn("867254301", "647850321");
    }

    @ParameterizedTest
    @CsvSource({"2,2", "2,3", "3,2", "2,4", "4,2", "3,3", "3,4", "4,3", "4,4"})
    void aBoardReadsBackFromItsName(int rows, int columns) {
        for (int trial = 0; trial < 50; trial++) {
            Board board = randomBoard(rows, columns);
            assertThat(BoardText.parse(TileProblem.name(board))).isEqualTo(board);
        }
    }
}
