package searchlight.model.grid;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.format.lesson.LessonWriter;
import searchlight.model.check.HeuristicOnPuzzle;
import searchlight.model.check.HeuristicSurvey;
import searchlight.model.check.HeuristicVerdict;
import searchlight.model.option.Named;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.problem.RefusedMove;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueTable;

/** Visiting every goal and paying for turns, held to a plain solver that shares no code with them. */
class TripTest {
    private static final String CAR = "###.../###.#./G...../###.##/###S##";

    private record State(int cell, int heading, Set<Integer> left) {}

    private record Reached(State state, long cost) {}

    /** Dijkstra's algorithm over whole states. Headings 0 to 3 are up, left, down and right. */
    private static long reference(TripPuzzle puzzle) {
        Grid grid = puzzle.grid();
        TurnCosts turns = puzzle.rules().turnCosts();
        Queue<Reached> queue = new PriorityQueue<>(Comparator.comparingLong(Reached::cost));
        Set<State> done = new HashSet<>();
        queue.add(new Reached(
                entering(
                        puzzle.starts().get(0),
                        turns == null ? 0 : turns.facing().ordinal(),
                        Set.copyOf(puzzle.goals())),
                0));
        while (!queue.isEmpty()) {
            Reached next = queue.remove();
            State state = next.state();
            if (puzzle.rules().everyGoal()
                    ? state.left().isEmpty()
                    : puzzle.goals().contains(state.cell())) {
                return next.cost();
            }
            for (int move = done.add(state) ? 0 : 4; move < 4; move++) {
                int row = grid.row(state.cell()) + new int[] {-1, 0, 1, 0}[move];
                int column = grid.column(state.cell()) + new int[] {0, -1, 0, 1}[move];
                int turn = (move - state.heading() + 5) % 4; // right, straight, left, back
                if (grid.contains(row, column)
                        && grid.canEnter(state.cell(), grid.cell(row, column))
                        && (turns == null || turn < 3)) {
                    long price = (turns == null ? puzzle.plain().rules().costs() : turns.prices())
                            .get(turns == null ? move : turn);
                    queue.add(new Reached(
                            entering(grid.cell(row, column), move, state.left()),
                            next.cost() + price * grid.terrain(grid.cell(row, column))));
                }
            }
        }
        return Cost.INFINITE;
    }

    private static State entering(int cell, int heading, Set<Integer> left) {
        return new State(
                cell, heading, left.stream().filter(goal -> goal != cell).collect(toSet()));
    }

    private static Scene random(long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        byte[] ground = {Grid.WALL, 1, 1, 1, 1, 1, 1, 4, 9, seed % 4 == 0 ? Grid.WATER : 1};
        byte[] cells = new byte[20];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = ground[random.nextInt(ground.length)];
        }
        Grid grid = new Grid(4, 5, cells);
        List<Integer> open = new ArrayList<>(grid.openCells().boxed().toList());
        Collections.shuffle(open, random);
        Scene scene = Scene.of(new GridPuzzle(
                grid, GridRules.DEFAULT, List.of(open.get(random.nextInt(8))), open.subList(0, 1 + random.nextInt(4))));
        int kind = random.nextInt(3);
        scene = kind == 0 ? scene : scene.with("goals", "every");
        return kind == 1
                ? scene.with("cost", random.nextBoolean() ? "1" : "1,2,0.5,3")
                : scene.with(
                                "turns",
                                random.ints(3, 1, 9).mapToObj(Integer::toString).collect(joining(",")))
                        .with("facing", Direction.ofAction(random.nextInt(4)).word());
    }

    private static Run run(Scene scene) {
        return scene.puzzle().solve(scene.settings(), Budget.ofSeconds(600), better -> {});
    }

    private static long cost(Run run) {
        return run.plan() == null ? Cost.INFINITE : run.plan().cost();
    }

    @Test
    void everyAlgorithmAgreesWithTheReference() {
        for (int seed = 0; seed < 250; seed++) {
            Scene scene = random(seed);
            long cheapest = reference((TripPuzzle) scene.puzzle());
            for (Algorithm algorithm : scene.puzzle().algorithms()) {
                Run run = run(scene.with("algorithm", algorithm.id()));
                if (List.of("astar", "ucs", "bidirectional", "idastar").contains(algorithm.id())
                        || run.optimal()
                        || run.status() == Status.NO_PATH) {
                    assertThat(cost(run)).as("seed %d, %s", seed, algorithm).isEqualTo(cheapest);
                } else {
                    assertThat(cost(run)).as("seed %d, %s", seed, algorithm).isGreaterThanOrEqualTo(cheapest);
                }
            }
            ValueTable values =
                    scene.puzzle().valuesOfStates(Budget.ofSeconds(600)).orElseThrow();
            int start = values.problem().start();
            assertThat(values.problem().isGoal(start) ? 0 : values.value(start))
                    .as("seed %d", seed)
                    .isEqualTo(cheapest);
        }
    }

    @Test
    void everyBuiltInHeuristicIsAdmissibleAndConsistent() {
        for (int seed = 0; seed < 120; seed++) {
            Puzzle puzzle = random(seed).puzzle();
            for (Named heuristic : puzzle.heuristics()) {
                Budget budget = Budget.ofSeconds(600);
                HeuristicVerdict verdict = HeuristicSurvey.of(new HeuristicOnPuzzle(puzzle, heuristic.id()), budget)
                        .verdict(budget);
                assertThat(verdict.isAdmissible() && verdict.isConsistent())
                        .as("seed %d, %s", seed, heuristic.id())
                        .isTrue();
            }
        }
    }

    @Test
    void everyStateIsReadBackFromItsName() {
        for (int seed = 0; seed < 40; seed++) {
            Scene scene = random(seed).with("algorithm", "ucs");
            List<String> taken = run(scene).takenNames();
            assertThat(taken.stream().map(scene.puzzle()::parseState)).isEqualTo(taken);
        }
    }

    @ParameterizedTest
    @CsvSource({"20, ####R#R#R####, 16", "11, ##L##, 15"})
    void theCarGoesRoundTheBlockWhileALeftTurnIsDear(String left, String turns, long cost) {
        Scene scene = Maps.scene(CAR).with("turns", "2,1," + left);
        Plan plan = run(scene).plan();
        assertThat(scene.puzzle().spellings(plan)).containsEntry("turns", turns);
        assertThat(plan.cost()).isEqualTo(Cost.of(cost));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"moves | 8 | need 4 moves", "cost | 2 | step cost must stay 1"})
    void aCombinationThatIsNotOfferedIsRefusedInEitherOrder(String key, String value, String reason) {
        assertThatThrownBy(() -> Maps.scene(CAR).with(key, value).with("turns", "2,1,20"))
                .hasMessageContaining(reason);
        assertThatThrownBy(() -> Maps.scene(CAR).with("turns", "2,1,20").with(key, value))
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"S.G | 3,3,3 | true", "S.G | 2,1,20 | false", "S2G | 3,3,3 | false"})
    void breadthFirstIsGuaranteedCheapestOnlyWhereEveryMoveCostsTheSame(String map, String turns, boolean guaranteed) {
        Scene scene =
                Maps.scene(map).with("turns", turns).with("facing", "right").with("algorithm", "bfs");
        assertThat(run(scene).optimal()).isEqualTo(guaranteed);
    }

    @Test
    void alphabeticalTiesGoByTheCellAndThenTheGoalsLeft() {
        TripProblem problem =
                ((TripPuzzle) Maps.scene("S.GG").with("goals", "every").puzzle()).problem();
        Stream<Integer> states = Stream.of(1, 0)
                .flatMap(cell -> Stream.of(0b10L, 0b11L, 0b01L)
                        .map(left -> problem.state(cell, Direction.UP, BitSet.valueOf(new long[] {left}))));
        assertThat(states.sorted(problem::compareNames).map(problem::stateName))
                .containsExactly("(0,0,{a})", "(0,0,{ab})", "(0,0,{b})", "(0,1,{a})", "(0,1,{ab})", "(0,1,{b})");
    }

    @Test
    void aUTurnIsRefusedOnceAndAsWhatItIs() {
        TripProblem problem =
                ((TripPuzzle) Maps.scene("S.G").with("facing", "right").puzzle()).problem();
        assertThat(problem.refusals(problem.start()))
                .containsExactly(
                        new RefusedMove(0, "would leave the map"),
                        new RefusedMove(2, "would leave the map"),
                        new RefusedMove(1, "would be a U-turn"));
    }

    @Test
    void pastTheLimitOnGoalsOrOnMemoryThePlanIsNearestFirstAndSaysSo() {
        Scene many = Maps.scene("S" + "G".repeat(221)).with("goals", "every");
        assertThat(run(many).plan().length()).isEqualTo(221);
        assertThat(run(many).optimal()).isFalse();
        assertThat(run(many).note()).contains("more than the 26", "may not be the shortest");

        Scene few =
                Maps.scene("G..GSG.G/G..G.G.G/G..G.G.G").with("goals", "every").with("algorithm", "ucs");
        Run stopped = few.puzzle().solve(few.settings(), new Budget(600, 600, System::nanoTime), better -> {});
        assertThat(stopped.status()).isEqualTo(Status.FOUND);
        assertThat(stopped.note()).contains("memory limit", "may not be the shortest");
    }

    @Test
    void switchingBackLeavesThePlainGridWithSettingsThatItHas() {
        Scene plain = Maps.scene("G.S.G");
        Scene every = plain.with("goals", "every")
                .with("heuristic", "2*left + nearest")
                .with("algorithm", "nearest-first");
        assertThat(every.with("goals", "any")).isEqualTo(plain);
        assertThat(searchlight.format.Maps.read(LessonWriter.text(Lesson.of(every)))
                        .lesson()
                        .scenes())
                .containsExactly(every);
    }
}
