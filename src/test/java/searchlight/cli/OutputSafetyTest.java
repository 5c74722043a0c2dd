package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import searchlight.format.save.InputFiles;
import searchlight.format.save.SaveFormats;

/** No output destroys an input, and nothing meant for students holds the answer. */
class OutputSafetyTest {
    private static final String MAZE = "S,0,0\n1,1,0\nG,0,0\n";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static void assertRefused(Shell shell, String cause) {
        assertThat(shell.status()).isEqualTo(2);
        assertThat(shell.err()).contains(cause);
    }

    @Test
    void aMapIsNotReplacedByItsExportUnderAnyName() throws IOException {
        Path maze = file("maze.csv", MAZE);
        Files.createDirectory(folder.resolve("sub"));
        for (Path same : List.of(
                maze,
                folder.resolve("sub/../maze.csv"),
                Files.createSymbolicLink(folder.resolve("soft.html"), maze),
                Files.createLink(folder.resolve("hard.md"), maze))) {
            assertRefused(Shell.onFile("render", maze, "-o " + same), "which is an input");
        }
        assertThat(maze).hasContent(MAZE);
    }

    @Test
    void theImageThatAMapNamesIsAnInputToo() throws IOException {
        Path image = folder.resolve("floor.png");
        BufferedImage white = new BufferedImage(2, 1, BufferedImage.TYPE_BYTE_GRAY);
        white.setRGB(0, 0, 2, 1, new int[] {-1, -1}, 0, 2);
        ImageIO.write(white, "png", image.toFile());
        Path map = file(
                "floor.yaml",
                "image: floor.png\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\nfree_thresh: 0.196\noccupied_thresh: 0.65\n");
        assertRefused(Shell.onFile("render", map, "-o " + image), "floor.png, which is an input");
    }

    @Test
    void aWorksheetsKeyIsAnOutputToo() throws IOException {
        Path maze = file("quiz-key.pdf", MAZE);
        assertRefused(
                Shell.onFile("render", maze, "--worksheet -o " + folder.resolve("quiz.pdf")), "which is an input");
        assertThat(folder.resolve("quiz.pdf")).doesNotExist();
    }

    @Test
    void twoOutputsThatDoNotExistYetMayNotBeOneFile() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), folder.resolve("marks.csv"));
        for (Path same : List.of(link, folder.resolve("./marks.csv"), folder.resolve("MARKS.csv"))) {
            assertThatThrownBy(() -> new InputFiles().checkOutputs(List.of(folder.resolve("marks.csv"), same)))
                    .hasMessageContaining("Two of the outputs");
        }
    }

    @Test
    void aWorksheetIsTwoFilesUnlessBothPartsAreAskedForTogether() throws IOException {
        Path maze = file("maze.csv", MAZE);
        assertThat(Shell.onFile("render", maze, "--worksheet -o " + folder.resolve("quiz.pdf"))
                        .err())
                .contains("quiz-key.pdf");
        Shell.onFile("render", maze, "--worksheet --part both -o " + folder.resolve("both.pdf"));
        assertThat(pages("both.pdf")).isEqualTo(pages("quiz.pdf") + pages("quiz-key.pdf"));
        assertThat(folder.resolve("both-key.pdf")).doesNotExist();
    }

    @Test
    void aMapMayBeSavedOverABareMapButNotOverTheProgramThatItCameFrom() throws IOException {
        Path program = file("ps.py", "grid = [[0, 0],\n        [1, 0]]\n\n" + "def search():\n    pass\n".repeat(4));
        Path maze = file("maze.csv", MAZE);
        assertThat(SaveFormats.format("py").holdsAllOf(program)).isFalse();
        assertThat(SaveFormats.format("csv").holdsAllOf(maze)).isTrue();
    }

    private int pages(String name) throws IOException {
        try (PDDocument pdf = Loader.loadPDF(folder.resolve(name).toFile())) {
            return pdf.getNumberOfPages();
        }
    }
}
