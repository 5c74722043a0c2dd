package searchlight.model.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.format.MapFiles;
import searchlight.format.lesson.LessonWriter;
import searchlight.format.reader.ReadOptions;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.option.InputException;
import searchlight.model.problem.Cost;
import searchlight.model.scene.Lesson;

class VariantGeneratorTest {
    private static List<Variant> set(
            ExerciseKind kind, String course, int count, int seed, String parts, String needs) {
        return VariantGenerator.generate(
                ExerciseRequest.parse(kind.blank().with("course", course), "" + count, "" + seed, parts, needs),
                made -> {});
    }

    private static List<Variant> graphs(String parts, String needs) {
        return set(ExerciseKind.GRAPH, "cs188", 8, 7, parts, needs);
    }

    private static List<List<String>> answers(Variant variant) {
        return variant.parts().stream().map(part -> part.run().takenNames()).toList();
    }

    @ParameterizedTest
    @CsvSource({
        "GRAPH, cs188",
        "GRAPH, none",
        "GRAPH, aima",
        "GRAPH, mit-6034",
        "GRAPH, poole",
        "GRID, cs188-pacman",
        "CUBE, none"
    })
    void partsDifferAndVariantsDifferButAreEquallyLong(ExerciseKind kind, String course) {
        List<Variant> variants = set(kind, course, 15, 7, kind.usualParts(), "");
        assertThat(variants.stream().map(VariantGeneratorTest::answers))
                .hasSize(15)
                .doesNotHaveDuplicates();
        int median = variants.stream().map(Variant::steps).sorted().toList().get(7);
        for (Variant variant : variants) {
            assertThat(answers(variant)).doesNotHaveDuplicates();
            assertThat((double) variant.steps()).isBetween(0.85 * median, 1.15 * median);
            Lesson saved = MapFiles.read(
                            LessonWriter.text(variant.lesson()).getBytes(StandardCharsets.UTF_8),
                            "variant",
                            ReadOptions.DEFAULT)
                    .lesson();
            assertThat(saved.scenes().stream()
                            .map(scene -> ExercisePart.of(scene).run().takenNames()))
                    .isEqualTo(answers(variant));
        }
    }

    @Test
    void graphsHaveSixToNineVerticesAndSmallWholeCosts() {
        for (Variant variant : graphs("bfs,astar", "")) {
            Graph graph = ((GraphPuzzle) variant.parts().get(0).scene().puzzle()).graph();
            assertThat(graph.size()).isBetween(6, 9);
            assertThat(graph.edges())
                    .allMatch(edge -> Cost.exactText(edge.cost()).matches("[1-9]"));
        }
    }

    @Test
    void theSeedDecidesTheSet() {
        Function<Integer, List<Lesson>> lessons =
                seed -> set(ExerciseKind.GRAPH, "none", 4, seed, "bfs,astar", "").stream()
                        .map(Variant::lesson)
                        .toList();
        assertThat(lessons.apply(3)).isEqualTo(lessons.apply(3)).isNotEqualTo(lessons.apply(4));
    }

    @ParameterizedTest
    @CsvSource({
        "tie, ties, newest|oldest|lowest-h",
        "cheaper-route, pruning, seen",
        "early-goal, goal-test, on-generation",
        "inconsistent, pruning, closed-reopen"
    })
    void whatIsExaminedChangesTheAnswer(String need, String setting, String values) {
        for (Variant variant : graphs("bfs,astar", need)) {
            ExercisePart part = variant.parts().get(1);
            assertThat(values.split("\\|")).anyMatch(value -> {
                ExercisePart other = ExercisePart.of(part.scene().with(setting, value));
                return !other.run().takenNames().equals(part.run().takenNames());
            });
        }
    }

    @Test
    void anEarlyGoalIsFirstGeneratedByADearerRoute() {
        for (Variant variant : set(ExerciseKind.GRAPH, "cs188", 30, 7, "astar", "early-goal")) {
            ExercisePart part = variant.parts().get(0);
            assertThat(ExercisePart.of(part.scene().with("goal-test", "on-generation"))
                            .plan()
                            .cost())
                    .isGreaterThan(part.plan().cost());
        }
    }

    @ParameterizedTest
    @CsvSource({"greedy-wrong, greedy", "overestimate, astar"})
    void aMisleadingHeuristicCostsTheCheapestPathUnderAClosedSet(String need, String algorithm) {
        for (Variant variant : graphs("ucs," + algorithm, need)) {
            assertThat(variant.parts().get(1).plan().cost())
                    .isGreaterThan(variant.parts().get(0).plan().cost());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GRAPH | bfs,dfs   | greedy-wrong              | shows only in a part that is greedy
            GRAPH | astar     | inconsistent,overestimate | cannot both be admissible and overestimate
            GRID  | astar     | inconsistent              | Ask for graphs
            GRAPH | bfs,bfs   | ''                        | twice
            GRAPH | bfs       | luck                      | There is no need "luck"
            CUBE  | ucs       | cheaper-route             | a cheaper route to a waiting state
            CUBE  | bfs,astar | cheaper-route             | both met the needs and let bfs reach the goal
            """)
    void whatCannotBeMetIsRefusedWithTheReason(ExerciseKind kind, String parts, String needs, String reason) {
        assertThatThrownBy(() -> set(kind, "none", 3, 1, parts, needs))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(reason);
    }
}
