package searchlight.view.export.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import searchlight.controller.lesson.SolvedScene;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Palette;

class WebPageTest {
    @TempDir
    Path folder;

    @Test
    void everyStepIsTheRecordedFrameWithItsPanelOrItsComparison() throws IOException {
        List<List<String>> scenes = ExportedLessons.frames(page(ExportedLessons.TEXT));
        SolvedScene first = SolvedScene.of(
                ExportedLessons.read(ExportedLessons.TEXT).scenes().get(0));
        SceneMarkup markup = new SceneMarkup(first, ExportedLessons.export(ExportedLessons.TEXT));

        assertThat(scenes).hasSize(2);
        assertThat(scenes.get(0))
                .containsSubsequence(IntStream.rangeClosed(0, first.runs().end())
                        .mapToObj(position -> String.join("", markup.lines(position)))
                        .toList());
        assertThat(scenes.get(0).get(0))
                .contains("1 waiting", "<tr class=\"lit\"><td class=\"words\">(0,0)<td>0<td>4<td>4");
        assertThat(scenes.get(1).get(0)).contains("<b>1. Breadth-first</b>", "<b>2. Greedy");
    }

    @Test
    void theTeachersWordsStayTextAndPrivateNotesStayOut() throws IOException {
        String page = page(ExportedLessons.TEXT);
        assertThat(page)
                .doesNotContain("<img", "<!--", "Whispered")
                .contains("For the class", "A caption")
                .containsOnlyOnce("\"use strict\"");
        assertThat(page.split("</script>", -1)).hasSize(3);
        assertThat(page).doesNotContainPattern("https?:|url\\(|@import");

        String graph = page("start: A\ngoal: \"<img src=x>\"\nA -> \"<img src=x>\" 1\n");
        assertThat(String.join("", ExportedLessons.frames(graph).get(0)))
                .contains("&lt;img")
                .doesNotContain("<img");
    }

    @Test
    void aLongSearchKeepsItsStopsWithinItsBytesAndSaysSo() throws IOException {
        String map = "S" + (".".repeat(39) + "\n.").repeat(39) + ".".repeat(38) + "G\n";
        Scene scene = ExportedLessons.read(map).scenes().get(0).with("algorithm", "bfs");
        SolvedScene solved = SolvedScene.of(scene);
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.writeStartObject();
            SceneRecording.within(60_000, solved, new LessonExport(Lesson.of(scene), Palette.LIGHT))
                    .writeFields(json);
        }
        assertThat(text.toString())
                .hasSizeLessThan(61_000)
                .contains("This search is long, so the page keeps", "Step 1 of", "Step 2 of", "Step 3 of");
        assertThat(solved.stops())
                .hasSizeGreaterThan(3)
                .allSatisfy(stop ->
                        assertThat(text.toString()).contains("[\"" + solved.positionText(stop.position()) + '"'));
    }

    @Test
    void aLongSearchKeepsEveryMoveOfAShortPlan() throws IOException {
        Path file = folder.resolve("out.html");
        String map = "S" + (".".repeat(40) + "\n.").repeat(39) + ".".repeat(39) + "G\n";
        Scene scene = ExportedLessons.read(map).scenes().get(0).with("algorithm", "bfs");

        assertThat(new LessonExport(Lesson.of(scene), Palette.LIGHT).writeWebPage(file))
                .singleElement()
                .asString()
                .contains("is long");
        assertThat(Files.readString(file))
                .contains(IntStream.rangeClosed(1, 79)
                        .mapToObj(move -> "[\"Move " + move + " of 79")
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("shippedLessons")
    void aShippedLessonIsUnderFiveMegabytesWithEveryPanel(Path lesson) throws IOException {
        Path file = folder.resolve("out.html");
        assertThat(ExportedLessons.export(Files.readString(lesson)).writeWebPage(file))
                .allMatch(notice -> notice.contains("with every stop"));
        assertThat(Files.size(file)).isLessThan(5_000_000);
    }

    static List<Path> shippedLessons() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("sample-maps", "lessons"))) {
            return files.sorted().toList();
        }
    }

    @Test
    void aCancelledExportLeavesNothing() {
        LessonExport export = ExportedLessons.export(ExportedLessons.TEXT);
        export.progress().cancel();
        assertThatThrownBy(() -> export.writeWebPage(folder.resolve("out.html")))
                .isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> export.writeSlides(folder.resolve("out.pdf")))
                .isInstanceOf(CancellationException.class);
        assertThat(folder).isEmptyDirectory();
    }

    /** A browser runs the player only if this hash is right. */
    @Test
    void thePolicyAllowsThePlayerAlone() throws Exception {
        String page = page(ExportedLessons.TEXT);
        String player = page.substring(page.indexOf("<script>") + "<script>".length(), page.lastIndexOf("</script>"));
        byte[] hash = MessageDigest.getInstance("SHA-256").digest(player.getBytes(StandardCharsets.UTF_8));
        assertThat(page)
                .contains(
                        "default-src 'none'",
                        "script-src 'sha256-" + Base64.getEncoder().encodeToString(hash) + "'\"");
    }

    private String page(String lesson) throws IOException {
        Path file = folder.resolve("out.html");
        assertThat(ExportedLessons.export(lesson).writeWebPage(file)).isEmpty();
        return Files.readString(file);
    }
}
