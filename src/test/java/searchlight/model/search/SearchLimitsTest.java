package searchlight.model.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import searchlight.model.graph.Graphs;
import searchlight.model.grid.Maps;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;

class SearchLimitsTest {
    private static final String CORRIDOR = "S" + ".".repeat(58) + "G";

    private static Run solve(Scene scene, Budget budget) {
        return scene.puzzle().solve(scene.settings(), budget);
    }

    @Test
    void evenAShortSearchStopsSoonAfterItsMemoryIsSpent() {
        Budget budget = new Budget(1, 10, () -> 0);
        Run run = solve(Maps.scene(CORRIDOR), budget);
        assertThat(run.status()).isEqualTo(Status.LIMIT);
        assertThat(budget.reached()).contains(Budget.Limit.MEMORY);
        assertThat(run.generated()).isBetween(11L, 20L);
    }

    @Test
    void everyPassOfDeepeningCountsAgainstTheMemory() {
        Run run = solve(Maps.scene(CORRIDOR, "algorithm=iddfs"), new Budget(1, 200, () -> 0));
        assertThat(run.status()).isEqualTo(Status.LIMIT);
        assertThat(run.generated()).isBetween(200L, 260L);
    }

    @Test
    void aStateFromWhichTheGoalIsKnownToBeOutOfReachIsNeverGenerated() {
        Scene scene = Scene.of(Graphs.of("S -> A 1; S -> G 5")).with("heuristic", "exact");
        assertThat(Maps.solve(scene).generated()).isEqualTo(2);
    }
}
