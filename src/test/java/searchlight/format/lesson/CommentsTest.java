package searchlight.format.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import searchlight.format.Maps;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Script;

class CommentsTest {
    private static final String HANDWRITTEN = """
            # Week 3
            searchlight 3
            # The title is on the slides too.
            lesson: Two ways
            # Print this first.

            # Open with a question.
            scene: First
            notes:
            | Look.
            # Wait here.
            | Now?
            problem: grid
            map:
            | S.#
            # The marsh.
            | 5.G
            # A* is the default.
            algorithm: astar
            moves: 4
            # That took five minutes.

            # Only if there is time.

            # Really.
            scene: Second
            problem: graph
            graph:
            | at(A) = 0, 0
            | at(B) = 1, 0
            | at("#1") = 2, 0
            | // The long way.
            | A - B 3
            | B -> "#1" 1  # downhill
            start: A
            goal: B

            # The end.
            """;

    private static Lesson read(String text) {
        return Maps.read(text).lesson();
    }

    @Test
    void aHandwrittenFileIsSavedAsItWas() {
        assertThat(LessonWriter.text(read(HANDWRITTEN))).isEqualTo(HANDWRITTEN);
    }

    @Test
    void commentsMoveWithTheirScene() {
        Lesson lesson = read(HANDWRITTEN);
        String moved = LessonWriter.text(lesson.withScenes(
                List.of(lesson.scenes().get(1), lesson.scenes().get(0))));
        assertThat(moved)
                .startsWith("# Week 3\nsearchlight 3\n")
                .contains("# Really.\nscene: Second\n", "goal: B\n\n# Open with a question.\nscene: First\n")
                .endsWith("moves: 4\n# That took five minutes.\n\n# The end.\n");
        assertThat(moved.lines())
                .containsExactlyInAnyOrderElementsOf(HANDWRITTEN.lines().toList());
    }

    @Test
    void aCommentStaysOnItsSettingWhenTheValueChanges() {
        Lesson lesson = read("searchlight 3\nmap:\n| S.G\n# Why.\nalgorithm: bfs\nties: newest\n");
        Scene edited = lesson.scenes().get(0).with("algorithm", "astar").with("ties", "lowest-h");
        assertThat(LessonWriter.text(lesson.withScene(0, edited))).endsWith("| S.G\n# Why.\nalgorithm: astar\n");
    }

    @Test
    void aCommentFollowsItsEdgeWhenPositionsAreAdded() {
        String saved = LessonWriter.text(
                read("searchlight 3\nproblem: graph\ngraph:\n| S-A 1 # cheap\n# dear\n| A - G 9\n| # last\n"));
        assertThat(saved).endsWith("| S - A 1  # cheap\n# dear\n| A - G 9\n| # last\n");
    }

    @Test
    void commentsOutliveTheLinesThatTheyWereAbout() {
        Lesson lesson = read(HANDWRITTEN);
        Lesson cubes = lesson.withScenes(lesson.scenes().stream()
                .map(scene -> scene.withPuzzle(CubePuzzle.ofSide(3)).withText(scene.title(), ""))
                .toList());
        assertThat(LessonWriter.text(read(LessonWriter.text(cubes))))
                .containsSubsequence(
                        "scene: First",
                        "# Wait here.",
                        "# The marsh.",
                        "scene: Second",
                        "# // The long way.",
                        "# downhill");
    }

    @Property(seed = "1", tries = 300)
    void aCommentAnywhereSurvivesAndChangesNothing(@ForAll long seed) {
        Lesson plain = new RandomLessons(seed).lesson();
        Random random = new Random(seed);
        List<String> lines = new ArrayList<>(List.of(LessonWriter.text(plain).split("\n", -1)));
        List<String> comments =
                IntStream.range(0, 6).mapToObj(index -> "# comment " + index).toList();
        comments.forEach(comment -> lines.add(random.nextInt(lines.size()), comment));

        Lesson commented = read(String.join("\n", lines));
        List<Scene> shuffled = new ArrayList<>(commented.scenes());
        Collections.shuffle(shuffled, random);
        String saved = LessonWriter.text(commented.withScenes(shuffled));

        assertThat(saved.lines().filter(line -> line.startsWith("#"))).containsExactlyInAnyOrderElementsOf(comments);
        assertThat(read(saved).scenes().stream().map(CommentsTest::uncommented))
                .containsExactlyElementsOf(
                        shuffled.stream().map(CommentsTest::uncommented).toList());
    }

    private static Scene uncommented(Scene scene) {
        return scene.withScript(Script.NONE
                .withPrivateNotes(scene.script().privateNotes())
                .withStops(scene.script().stops()));
    }
}
