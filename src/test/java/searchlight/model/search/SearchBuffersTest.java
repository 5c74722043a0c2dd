package searchlight.model.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntToLongFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import searchlight.model.grid.Maps;
import searchlight.model.problem.Heuristic;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;

/** Searches on one thread share their buffers. */
class SearchBuffersTest {
    private static final Scene WIDE = Maps.scene(
            "S" + ".".repeat(29) + ("/" + ".".repeat(30)).repeat(28) + "/" + ".".repeat(29) + "G",
            "ties=alphabetical-path");

    @Property(seed = "31", tries = 60)
    void aFailureOrACancelAtAnyPointLeavesTheNextSearchSound(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 800) int when) {
        Scene next = RuledScenes.random(seed);
        int[] expected = RuledScenes.solve(next).taken();

        assertThatThrownBy(() -> interrupted(when, Budget.ofSeconds(60), () -> {
                    throw new OutOfMemoryError("as if a table could not grow");
                }))
                .isInstanceOf(OutOfMemoryError.class);
        assertThat(RuledScenes.solve(next).taken()).isEqualTo(expected);

        Budget budget = Budget.ofSeconds(60);
        assertThat(interrupted(when, budget, budget::cancel).status()).isEqualTo(Status.LIMIT);
        assertThat(RuledScenes.solve(next).taken()).isEqualTo(expected);
    }

    private static Run interrupted(int when, Budget budget, Runnable interruption) {
        AtomicInteger asked = new AtomicInteger();
        IntToLongFunction h = state -> {
            if (asked.incrementAndGet() == when) {
                interruption.run();
            }
            return 0;
        };
        return ClassicAlgorithm.ASTAR.run(
                ((RoutePuzzle) WIDE.puzzle()).problem(),
                () -> new Heuristic("", h, Heuristic.Guarantee.CONSISTENT),
                WIDE.settings(),
                budget);
    }
}
