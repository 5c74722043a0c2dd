package searchlight.model.sensorless;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static searchlight.model.sensorless.Mazes.CLASSIC;
import static searchlight.model.sensorless.Mazes.ample;
import static searchlight.model.sensorless.Mazes.solve;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.grid.MoveOrder;
import searchlight.model.problem.Cost;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;

/** The figures that classes are taught. */
class ClassicMazeTest {
    private static final Grid GRID = CLASSIC.grid();

    @Test
    void theShortestPlanTakes23MovesAndThereAre38() {
        Run run = solve(CLASSIC, "auto");
        assertThat(requireNonNull(run.plan()).length()).isEqualTo(23);
        assertThat(run.optimal()).isTrue();
        assertThat(run.expanded()).isEqualTo(23);
        assertThat(ShortestLists.of(CLASSIC, ample()).orElseThrow().count()).isEqualTo(38);
    }

    @Test
    void mergeThenWalkTakes19Plus8() {
        Run run = solve(CLASSIC, "merge-then-walk");
        assertThat(run.phases())
                .extracting(Phase::title, phase -> phase.plan().orElseThrow().length())
                .containsExactly(tuple("Merge", 19), tuple("Walk", 8));
        assertThat(run.note()).isEqualTo("The tokens merge at (9,1), then walk: 19 + 8 = 27 moves.");
        assertThat(run.optimal()).isFalse();
        assertThat(run.lowerBound()).isEqualTo(Cost.of(23));
    }

    @Test
    void anEquallyShortMergeWouldHaveGiven23() {
        assertThat(Merge.all(CLASSIC, ample()))
                .extracting(
                        merge -> GRID.cellName(merge.cell()),
                        merge -> merge.count().intValue(),
                        merge -> merge.moves().size())
                .containsExactly(tuple("(9,1)", 3, 27), tuple("(7,7)", 19, 23));
    }

    @Test
    void halfOfTheMoveOrdersFindEachMergeAndAllLoseOnOneRow() {
        List<String> orders = IntStream.range(0, 256)
                .mapToObj(code -> IntStream.range(0, 4)
                        .mapToObj(place ->
                                Direction.ofAction(code >> 2 * place & 3).letters())
                        .distinct()
                        .collect(Collectors.joining()))
                .filter(order -> order.length() == 4)
                .toList();
        assertThat(orders.stream()
                        .map(order -> mergeThenWalk(CLASSIC, order))
                        .collect(Collectors.groupingBy(length -> length, Collectors.counting())))
                .isEqualTo(Map.of(23, 12L, 27, 12L));
        assertThat(orders).allMatch(order -> mergeThenWalk(Mazes.of("GBA"), order) == 3);
        assertThat(requireNonNull(solve(Mazes.of("GBA"), "auto").plan()).length())
                .isEqualTo(2);
    }

    @Test
    void fromTheOtherStartsItIs24Against21() {
        SensorlessPuzzle puzzle = CLASSIC.withTokensOn(GRID.cell(9, 1), GRID.cell(17, 9));
        ShortestLists merges =
                ShortestLists.of(puzzle.meetingAnywhere(), ample()).orElseThrow();
        assertThat(merges.length()).isEqualTo(16);
        assertThat(merges.count()).isEqualTo(4);
        assertThat(mergeThenWalk(puzzle, "ULDR")).isEqualTo(24);
        assertThat(requireNonNull(solve(puzzle, "bfs").plan()).length()).isEqualTo(21);
    }

    private static int mergeThenWalk(SensorlessPuzzle puzzle, String order) {
        return requireNonNull(solve(puzzle.with(MoveOrder.KEY, order), "merge-then-walk")
                        .plan())
                .length();
    }
}
