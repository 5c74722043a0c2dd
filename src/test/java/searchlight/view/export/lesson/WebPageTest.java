package searchlight.view.export.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import searchlight.controller.lesson.SolvedScene;
import searchlight.controller.solve.Solution;
import searchlight.view.export.surface.Typeface;

/** What can be told of a page without a browser. */
class WebPageTest {
    @TempDir
    Path folder;

    @Test
    void aPageLoadsNothingAndHasNoPrivateNotes() throws IOException {
        Path file = folder.resolve("out.html");
        assertThat(ExportedLessons.export(ExportedLessons.TEXT).writeWebPage(file))
                .isEmpty();
        String page = Files.readString(file);
        assertThat(page)
                .contains("default-src 'none'", "For the class")
                .doesNotContain("<img", "<!--")
                .doesNotContainPattern("https?:|url\\(|@import");
        assertThat(withPacksUnzipped(page)).contains("A caption").doesNotContain("Whispered");

        ExportedLessons.export(ExportedLessons.TEXT).writePracticePage(file);
        assertThat(withPacksUnzipped(Files.readString(file)))
                .contains("Not quite")
                .doesNotContain("Whispered");
    }

    @Test
    void aLongSearchKeepsItsStopsWithinItsBytes() throws IOException {
        String map = "S" + (".".repeat(19) + "\n.").repeat(19) + ".".repeat(18) + "G\n";
        SolvedScene solved =
                SolvedScene.of(ExportedLessons.read(map).scenes().get(0).with("algorithm", "bfs"), Solution::of);
        byte[] pack = SceneRecording.toWatch(
                        solved, new SceneExport(ExportedLessons.export(map), 0, new Typeface()), 100_000)
                .pack();
        assertThat(pack.length * 4 / 3).isLessThan(150_000);
        assertThat(unzipped(pack))
                .contains("This search is long, so the page keeps")
                .contains(solved.stops().stream()
                        .map(stop -> '"' + solved.positionText(stop.position()) + '"')
                        .toList());
    }

    @Test
    void aLongSearchWhoseStepsAreCheapIsKeptWholeInFewBytes() {
        Path file = folder.resolve("out.html");
        String lesson =
                "searchlight 3\n\nscene: Tiles\nproblem: tiles\nstart: 213456870\ngoal: 123456780\nheuristic: linear-conflict\n";
        assertThat(SolvedScene.of(ExportedLessons.read(lesson).scenes().get(0), Solution::of)
                        .runs()
                        .end())
                .isGreaterThan(600);
        assertThat(ExportedLessons.export(lesson).writeWebPage(file)).isEmpty();
        assertThat(file.toFile().length()).isLessThan(600_000);
    }

    @Test
    void whatCannotBeAskedIsSaid() {
        String lesson = "searchlight 3\n\nscene: One\nproblem: grid\nmap:\n| S.G\nstop: end question\n";
        Path file = folder.resolve("out.html");
        assertThat(ExportedLessons.export(lesson).writeWebPage(file))
                .containsExactly(
                        "The scene has no next step to ask for at step 3 of 3, so that stop is not a question.");
        assertThat(ExportedLessons.export("...\n.#.\n").writePracticePage(file))
                .contains("The scene has nothing to practise, so it is only shown.");
    }

    @Test
    void aCancelledExportLeavesNothing() {
        LessonExport export = ExportedLessons.export(ExportedLessons.TEXT);
        export.cancel();
        assertThatThrownBy(() -> export.writeWebPage(folder.resolve("out.html")))
                .isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> export.writeSlides(folder.resolve("out.pdf")))
                .isInstanceOf(CancellationException.class);
        assertThat(folder).isEmptyDirectory();
    }

    private static String withPacksUnzipped(String page) throws IOException {
        StringBuilder text = new StringBuilder(page);
        Matcher packs = Pattern.compile("\"pack\":\"([^\"]*)").matcher(page);
        while (packs.find()) {
            text.append(unzipped(Base64.getDecoder().decode(packs.group(1))));
        }
        return text.toString();
    }

    private static String unzipped(byte[] pack) throws IOException {
        return new String(new GZIPInputStream(new ByteArrayInputStream(pack)).readAllBytes(), UTF_8);
    }

    @Test
    void scenesThatAreRecordedAtOnceGiveTheSamePageAndNoticesEveryTime() throws IOException {
        String lesson = "searchlight 3\n" + "\nscene: Odd\nproblem: grid\nmap:\n| S.G\npanel: odd\n".repeat(5);
        Path page = folder.resolve("five.html");
        assertThat(ExportedLessons.export(lesson).writeWebPage(page))
                .map(notice -> notice.substring(0, 7))
                .containsExactly("Scene 1", "Scene 2", "Scene 3", "Scene 4", "Scene 5");
        String first = Files.readString(page);
        ExportedLessons.export(lesson).writeWebPage(page);
        assertThat(Files.readString(page)).isEqualTo(first);
    }
}
