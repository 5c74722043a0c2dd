package searchlight.model.sensorless;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import searchlight.model.grid.Grid;
import searchlight.model.grid.MoveOrder;
import searchlight.model.problem.Plan;
import searchlight.model.run.Run;
import searchlight.model.run.Status;

class WaterTest {
    @Test
    void tokensDoNotWalkOntoWater() {
        Grid row = Grid.filled(1, 5, Grid.OPEN).painted(new int[] {2}, Grid.WATER);
        Run run = Mazes.solve(new SensorlessPuzzle(row, MoveOrder.DEFAULT, List.of(0, 1), List.of(4)), "auto");
        assertThat(run.status()).isEqualTo(Status.NO_PATH);
        assertThat(run.note()).contains("water");
    }

    @Property(seed = "46", tries = 300)
    void plansOverWaterAgreeWithTheReference(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int tokens, @ForAll @IntRange(max = 2) int goals) {
        SensorlessPuzzle dry = Mazes.random(seed, 5, tokens, goals);
        Random random = new Random(seed);
        int tenths = 1 + random.nextInt(9);
        Grid wet = dry.grid()
                .painted(
                        dry.grid()
                                .openCells()
                                .filter(cell -> random.nextInt(10) < tenths)
                                .toArray(),
                        Grid.WATER);
        SensorlessPuzzle puzzle = new SensorlessPuzzle(wet, MoveOrder.DEFAULT, dry.starts(), dry.goals());
        Optional<ReferenceTokens.Answer> answer = ReferenceTokens.solve(puzzle);
        for (String algorithm : List.of("auto", "astar", "bfs", TokenAlgorithm.BEAM.id(), "merge-then-walk")) {
            Run run = Mazes.solve(puzzle, algorithm);
            Plan plan = run.plan();
            if (plan == null) {
                assertThat(run.status()).as(algorithm).isEqualTo(Status.NO_PATH);
                assertThat(answer.isEmpty() || algorithm.equals("merge-then-walk"))
                        .as(algorithm)
                        .isTrue();
            } else {
                assertThat(ReferenceTokens.works(puzzle, plan)).as(algorithm).isTrue();
                assertThat(!run.optimal()
                                || plan.length() == answer.orElseThrow().length())
                        .as(algorithm)
                        .isTrue();
            }
        }
    }
}
