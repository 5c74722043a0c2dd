package searchlight.model.answer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import searchlight.format.graph.GraphText;
import searchlight.model.grid.Maps;
import searchlight.model.problem.LimitException;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;
import searchlight.model.search.RuledScenes;

class KeyMatcherTest {
    @Property(seed = "21", tries = 60)
    void theConventionsThatMadeAKeyAreFoundAndAllThatIsListedGivesIt(@ForAll long seed) {
        Scene made = RuledScenes.randomGraph(seed);
        Run run = RuledScenes.solve(made);
        Assume.that(run.status() == Status.FOUND && run.taken().length > 2);
        Scene bare = Scene.of(made.puzzle()).with("heuristic", made.settings().heuristic());

        KeyMatches found = match(bare, run.takenNames());

        assertThat(found.groups().stream()
                        .filter(group ->
                                group.simplest().algorithm() == made.settings().algorithm()))
                .anySatisfy(group -> {
                    assertThat(group.cost()).isEqualTo(run.plan().cost());
                    assertThat(group.leeways())
                            .filteredOn(leeway -> leeway.key().equals(Setting.PRUNING.id()))
                            .anySatisfy(leeway -> assertThat(leeway.fits())
                                    .containsKey(made.settings().pruning()));
                });
        assertThat(found.listed().stream()
                        .map(candidate -> candidate.stated().size())
                        .toList())
                .isSorted();
        for (Candidate candidate : found.listed()) {
            Scene applied = bare;
            for (OptionChoice pick : candidate.stated()) {
                applied = applied.with(pick.key(), pick.value().id());
            }
            assertThat(Maps.solve(applied).takenNames()).isEqualTo(run.takenNames());
        }
    }

    @Example
    void aTraversalNeedsNoEndsAndMayRunPastAGoal() {
        String tree = "A - B\nA - C\nB - D\nC - E\n";
        for (String ends : List.of("", "start: A", "start: A\ngoal: C")) {
            Scene scene = Scene.of(GraphText.read(tree + ends));
            KeyMatches found = match(scene, List.of("A", "B", "C", "D", "E"));
            assertThat(found.isTraversal()).as(ends).isTrue();
            assertThat(found.groups())
                    .extracting(group -> group.simplest().algorithm())
                    .startsWith(ClassicAlgorithm.BFS)
                    .doesNotContain(ClassicAlgorithm.ASTAR, ClassicAlgorithm.DFS);
            assertThat(match(scene, List.of("A", "D", "B", "C", "E")).groups()).isEmpty();
        }
        assertThat(match(Scene.of(GraphText.read(tree)), List.of("A", "B", "C")).groups())
                .as("cut short")
                .isEmpty();
    }

    @Example
    void aGridsOrderOfMovesIsFound() {
        Scene grid = Maps.scene(".../.S./..G");
        Run run = Maps.solve(Maps.with(grid, "algorithm=bfs", "order=DLUR"));
        assertThat(match(grid, run.takenNames()).groups().get(0).simplest().stated())
                .extracting(OptionChoice::text)
                .containsExactly("Algorithm: Breadth-first", "Move order: DLUR");
    }

    @Example
    void theStartAloneIsADepthLimitOfZero() {
        assertThat(match(Maps.scene("S...G"), List.of("(0,0)")).groups())
                .singleElement()
                .satisfies(group ->
                        assertThat(group.simplest().scene().settings().depth()).isZero());
    }

    @Example
    void aSpentBudgetGivesNoHalfAnswer() {
        Scene grid = Maps.scene("S.G");
        Budget cancelled = Budget.ofSeconds(60);
        cancelled.cancel();
        assertThatThrownBy(
                        () -> KeyMatcher.match(grid, WrittenAnswer.read("(0,0)", grid.puzzle()), Set.of(), cancelled))
                .isInstanceOf(LimitException.class);
    }

    private static KeyMatches match(Scene scene, List<String> key) {
        return KeyMatcher.match(scene, new WrittenAnswer(scene.puzzle(), key), Set.of(), Budget.ofSeconds(60));
    }
}
