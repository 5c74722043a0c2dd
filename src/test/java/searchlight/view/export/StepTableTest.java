package searchlight.view.export;

import static org.assertj.core.api.Assertions.assertThat;
import static searchlight.view.export.Exports.AWKWARD;
import static searchlight.view.export.Exports.graphTo;
import static searchlight.view.export.Exports.job;
import static searchlight.view.export.Exports.scene;
import static searchlight.view.export.Exports.smallGrid;
import static searchlight.view.export.Exports.written;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Palette;

class StepTableTest {
    @TempDir
    Path folder;

    @Test
    void aReopenedStateIsTakenTwice() throws IOException {
        assertThat(text(scene(Files.readString(Path.of("sample-maps/reopening.txt"))), ExportFormat.CSV))
                .isEqualTo("""
                step,node,g,h,f,frontier
                0,,,,,"A: 9"
                1,"A",0,9,9,"C: 8; B: 9; D: 10"
                2,"C",8,0,8,"B: 9; D: 10"
                3,"B",3,6,9,"C: 6; D: 10"
                4,"C",6,0,6,"D: 9"
                5,"D",9,0,9,
                """);
    }

    @Test
    void aBlindSearchHasNoColumnsForHAndF() throws IOException {
        assertThat(text(smallGrid().with("algorithm", "dfs"), ExportFormat.MARKDOWN))
                .contains("| Step | Node taken | g | Frontier afterwards |", "| 1 | (0,0) | 0 | (0,1); (1,0) |");
    }

    @Test
    void eachPassOfADeepeningSearchIsNamed() throws IOException {
        assertThat(text(scene("S.G\n").with("algorithm", "iddfs"), ExportFormat.CSV))
                .startsWith("phase,step,")
                .contains("\"Depth limit 2\",3,\"(0,2)\",2,,,");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1", "@x"})
    void aNameIsNeverAFormulaInCsv(String name) throws IOException {
        assertThat(text(graphTo(name), ExportFormat.CSV)).contains("3,\"'" + name + "\",3,", ",\"'" + name + ": 3\"");
    }

    @Test
    void csvDoublesQuotesAndMarksUtf8() throws IOException {
        assertThat(text(graphTo("ж\",x"), ExportFormat.CSV))
                .startsWith("\uFEFFstep")
                .contains("3,\"ж\"\",x\",3,");
    }

    @Test
    void markdownEscapesMarkup() throws IOException {
        String escaped = "=&lt;b&gt;&amp; 100% a\\|b \\\\x\\_\\{y\\} \\#\\$ Ωж";
        assertThat(text(graphTo(AWKWARD).withText(AWKWARD + "\n\u0007!", ""), ExportFormat.MARKDOWN))
                .startsWith("## " + escaped + "  !\n")
                .contains("| 3 | " + escaped + " | 3 |");
    }

    @Test
    void latexEscapesMarkupAndSaysWhatOtherScriptsNeed() throws IOException {
        String escaped = "=\\textless{}b\\textgreater{}\\& 100\\% a\\textbar{}b \\textbackslash{}x\\_\\{y\\} \\#\\$ Ωж";
        Path file = folder.resolve("out.tex");
        assertThat(job(graphTo(AWKWARD).withText("a--b^^5c", ""), Palette.LIGHT).write(ExportFormat.LATEX, file))
                .singleElement()
                .asString()
                .contains("xelatex");
        assertThat(Files.readString(file))
                .contains("3 & " + escaped + " & 3", "\\section*{a-{}-b\\textasciicircum{}\\textasciicircum{}5c}");
        assertThat(job(smallGrid(), Palette.LIGHT).write(ExportFormat.LATEX, file))
                .isEmpty();
    }

    @Test
    void aHugeRunIsCutAndSaysSo() throws IOException {
        Scene open = scene("S" + (".".repeat(29) + "\n.").repeat(29) + ".".repeat(28) + "G\n")
                .with("algorithm", "bfs");
        Path file = folder.resolve("out.md");
        List<String> notices = job(open, Palette.LIGHT).write(ExportFormat.MARKDOWN, file);
        assertThat(notices)
                .containsExactly(
                        "The table stops after 500 of its 901 rows.",
                        "Only the first 20 nodes of a frontier are listed.");
        assertThat(Files.readString(file))
                .contains(notices)
                .contains("| 499 |", "; and 1 more |")
                .doesNotContain("| 500 |");
    }

    private String text(Scene scene, ExportFormat format) throws IOException {
        return Files.readString(written(scene, format, folder));
    }
}
