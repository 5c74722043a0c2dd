package searchlight.format.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.format.Maps;
import searchlight.model.scene.Framing;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;
import searchlight.model.scene.Stop;
import searchlight.model.scene.TreeStaging;
import searchlight.model.scene.View;
import searchlight.model.trace.Trace;

class FormatVersionTest {
    private static String resource(String name) throws IOException {
        try (InputStream file = FormatVersionTest.class.getResourceAsStream(name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static String header(Lesson lesson) {
        return LessonWriter.text(lesson)
                .lines()
                .filter(line -> line.startsWith("searchlight"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void versionOneStaysVersionOne() throws IOException {
        assertThat(header(Maps.read(LessonFormatTest.frozen()).lesson())).isEqualTo("searchlight 1");
    }

    @Test
    void versionTwoIsWrittenAsItWasRead() throws IOException {
        String frozen = resource("version-2.searchlight");
        assertThat(LessonWriter.text(Maps.read(frozen).lesson())).isEqualTo(frozen);
    }

    @Test
    void versionTwoKeepsItsStaging() throws IOException {
        List<Scene> scenes =
                Maps.read(resource("version-2.searchlight")).lesson().scenes();
        TreeStaging tree = new TreeStaging(
                View.TREE,
                new Framing(3, 0.4, 0.1, 0, 0),
                List.of(new TreeStaging.Fold(0, 1), new TreeStaging.Fold(2, 3)));
        assertThat(scenes.get(0).staging())
                .isEqualTo(new Staging("tree", new Framing(2.5, 0.25, 0.75, 0, 0), tree, 1, Trace.NONE, List.of()));
        assertThat(scenes.get(0).script().privateNotes()).isEqualTo("For the speaker.");
        assertThat(scenes.get(0).script().stops())
                .containsExactly(
                        new Stop(2, "A tie.\nWhich comes first?"),
                        new Stop(Scene.END, ""),
                        new Stop(Stop.PLAN_END, ""));
        assertThat(scenes.get(1).comparedRuns())
                .extracting(run -> run.settings().algorithm().id() + " "
                        + run.settings().heuristic() + " " + run.settings().weight())
                .containsExactly("bfs default 2.0", "weighted-astar max(dx, dy) 3.0");
        assertThat(scenes.get(2).staging())
                .isEqualTo(Staging.NONE
                        .withPanel("frontier")
                        .withCamera(new Framing(1, 0.5, 0.5, 30, -20))
                        .withSelection(Trace.NONE, 4));
    }

    @Test
    void theVersionFollowsWhatTheLessonHolds() {
        Lesson plain = Maps.read("searchlight 2\nmap:\n| S.G\n").lesson();
        assertThat(header(plain)).isEqualTo("searchlight 1");
        assertThat(header(Maps.read("searchlight 1\nmap:\n| S.G\nstop: 1\n").lesson()))
                .isEqualTo("searchlight 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1 | grid       | heuristic | 2*max(dx, dy) + 1e3
        2 | grid       | heuristic | log(dx)
        2 | grid       | heuristic | misplaced
        1 | cube       | heuristic | knight
        2 | grid       | heuristic | knight
        1 | sensorless | algorithm | beam
        2 | grid       | algorithm | beam
        2 | grid       | ties      | alphabetical
        2 | grid       | pruning   | none
        2 | grid       | layers    | path, sparkles
        2 | grid       | cost      | 0
        2 | tiles      | scene     | Eight
        1 | graph      | graph     | Old Town -> "a - b" 0.5
        2 | graph      | graph     | A - B 0
        2 | graph      | graph     | A -> A 1
        """)
    void anythingOutsideTheFirstVocabularyNeedsTheSecond(int version, String problem, String key, String value) {
        EntryWriter out = new EntryWriter();
        out.entry(key, value);
        assertThat(FormatVersion.lowestFor(problem, out.lines())).isEqualTo(version);
    }

    @Test
    void anEditIsRefusedOnlyIfTheLessonCouldNotBeSaved() {
        Scene scene = Maps.read("SG").lesson().scenes().get(0);
        Lesson full = new Lesson("", Collections.nCopies(1000, scene));
        LessonLimits.checkEdit(Lesson.of(scene), full);
        assertThatThrownBy(() -> LessonLimits.checkEdit(full, new Lesson("", Collections.nCopies(1001, scene))))
                .hasMessageContaining("at most 1,000 scenes");

        Lesson wordy = Lesson.of(scene.withText("", "\n".repeat(999_950)));
        LessonLimits.checkEdit(Lesson.of(scene), wordy);
        assertThatThrownBy(() -> LessonLimits.checkEdit(wordy, Lesson.of(scene.withText("", "\n".repeat(1_000_000)))))
                .hasMessageContaining("1,000,000 lines");
        assertThatThrownBy(() -> LessonLimits.checkEdit(
                        wordy, new Lesson("", Collections.nCopies(65, scene.withText("", "x".repeat(1 << 20))))))
                .hasMessageContaining("64 MB");
    }
}
