package searchlight.model.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;

/** Every rule, with every algorithm and tie rule, against {@link TextbookSearch}. */
class ConventionsTest {
    @Property(seed = "15", tries = 8000)
    void everyRunTakesWhatTheTextbookTakes(@ForAll long seed) {
        takesWhatTheTextbookTakes(RuledScenes.random(seed));
    }

    @Property(seed = "19", tries = 600)
    void soDoesEveryRunOnSlidingTiles(@ForAll long seed) {
        takesWhatTheTextbookTakes(RuledScenes.randomTiles(seed));
    }

    /** States are compared by name, since a problem may number them as it meets them. */
    private static void takesWhatTheTextbookTakes(Scene scene) {
        Run run = RuledScenes.solve(scene);

        TextbookSearch pass = null;
        for (Phase phase : run.phases()) {
            assertThat(pass == null || pass.needsAnotherPass()).isTrue();
            pass = pass == null ? TextbookSearch.first(scene) : new TextbookSearch(scene, pass.leastCutOff);
            for (int step = 0; step < phase.trace().stepCount(); step++) {
                assertThat(pass.isOver()).isFalse();
                pass.step();
            }
            assertThat(phase.trace().nodeCount()).isEqualTo(pass.generated);
            assertThat(phase.trace().expandedAfter(phase.trace().stepCount())).isEqualTo(pass.expanded);
            assertThat(IntStream.of(phase.taken()).mapToObj(phase.problem()::stateName))
                    .containsExactlyElementsOf(
                            pass.taken.stream().map(pass.problem::stateName).toList());
        }

        assertThat(run.status()).isEqualTo(ending(scene, pass));
        if (run.plan() != null) {
            assertThat(IntStream.of(run.plan().states()).mapToObj(run.plan().problem()::stateName))
                    .containsExactlyElementsOf(pass.goal.path().stream()
                            .map(pass.problem::stateName)
                            .toList());
            assertThat(run.plan().cost()).isEqualTo(pass.goal.g());
        }
    }

    private static Status ending(Scene scene, TextbookSearch pass) {
        if (pass.goal != null) {
            return Status.FOUND;
        }
        boolean proved = pass.isOver()
                && pass.leastCutOff == Cost.INFINITE
                && scene.settings().algorithm() != ClassicAlgorithm.BEAM;
        return proved ? Status.NO_PATH : Status.LIMIT;
    }

    @Property(seed = "16", tries = 8000)
    void whatARunClaimsIsTrue(@ForAll long seed) {
        Scene scene = RuledScenes.random(seed);
        Run run = RuledScenes.solve(scene);
        Optional<Long> cheapest =
                scene.puzzle().cheapestPlan(Budget.ofSeconds(60)).map(Plan::cost);
        if (run.optimal()) {
            assertThat(cheapest).contains(run.plan().cost());
        }
        if (run.status() == Status.NO_PATH || run.note().contains("no goal can be reached, and")) {
            assertThat(cheapest).isEmpty();
        }
        if (run.status() == Status.LIMIT) {
            assertThat(run.note()).isNotEmpty();
        }
    }

    @Property(seed = "17", tries = 4000)
    void aSearchIsCalledEndlessOnlyIfItIs(@ForAll long seed) {
        Scene scene = RuledScenes.randomGraph(seed).with("pruning", seed % 2 == 0 ? "none" : "parent");
        Run run = RuledScenes.solve(scene);
        if (run.note().startsWith("Stopped: the search would go round")) {
            TextbookSearch plain = new TextbookSearch(
                    scene, run.phases().get(run.phases().size() - 1).strategy().bound());
            for (int step = 0; step < 200; step++) {
                plain.step();
                assertThat(plain.isOver()).isFalse();
            }
        }
    }

    @Property(seed = "18", tries = 3000)
    void aTreeSearchOfASmallGraphEndsOrSaysWhyItWouldNot(@ForAll long seed) {
        Scene scene = RuledScenes.randomGraph(seed).with("pruning", seed % 2 == 0 ? "none" : "parent");
        Budget budget = new Budget(60, 1_000_000, () -> 0);
        scene.puzzle().solve(scene.settings(), budget, better -> {});
        assertThat(budget.reached()).isEmpty();
    }
}
