package searchlight.model.exercise;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import searchlight.controller.document.Examples;
import searchlight.controller.solve.Solution;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;

class FreshProblemTest {
    static Stream<Scene> scenes() {
        return Examples.ALL.stream()
                .map(example -> example.lesson().scenes().get(0))
                .filter(scene -> scene.puzzle().isSearched())
                .collect(Collectors.toMap(
                        scene -> scene.puzzle().kind(), scene -> scene, (first, later) -> first, LinkedHashMap::new))
                .values()
                .stream();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("scenes")
    void everyKindHasAnotherThatIsShortAndKeepsTheCourse(Scene example) {
        Scene scene = example.with("task", "search").with("course", "cs188").with("algorithm", "astar");
        Run run = requireNonNull(Solution.of(scene).run());
        Set<Puzzle> made = new HashSet<>();
        for (int seed = 0; seed < 4; seed++) {
            Scene fresh = FreshProblem.like(scene, run, seed);
            assertThat(fresh.puzzle().kind()).isEqualTo(scene.puzzle().kind());
            assertThat(fresh.settings()).isEqualTo(scene.settings());
            assertThat(requireNonNull(Solution.of(fresh).run()).taken().length).isBetween(3, 30);
            made.add(fresh.puzzle());
        }
        assertThat(made).hasSizeGreaterThan(1).doesNotContain(scene.puzzle());
    }
}
