package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Role;

class RenderTest {
    private static final String MAP = "S..\n.#.\n..G\n";

    @TempDir
    Path folder;

    @Test
    void aSizeIsExactAndAThemeIsItsBackground() throws IOException {
        assertThat(render(MAP, "out.PNG", "--size 400x300 --theme dark")).isEqualTo(new Shell(0, "", ""));
        BufferedImage image = ImageIO.read(folder.resolve("out.PNG").toFile());
        assertThat(List.of(image.getWidth(), image.getHeight(), image.getRGB(0, 0)))
                .containsExactly(400, 300, Palette.DARK.colour(Role.BACKGROUND));
    }

    @Test
    void withNoStepItShowsTheFinishedSearch() throws IOException {
        assertThat(svg(""))
                .isEqualTo(svg("--step 5"))
                .isNotEqualTo(svg("--step 4"))
                .isNotEqualTo(svg("--step 6"));
    }

    @Test
    void optionsChooseWhatIsDrawn() throws IOException {
        assertThat(svg("--layers explored")).contains(">Explored<").doesNotContain(">Frontier<");
        assertThat(svg("--heatmap h --title Quiz")).contains(">h, the estimate<", ">Quiz</text>");
        assertThat(svg("--view pruned-tree")).contains(">(2,2)<");
        assertThat(svg("--no-legend")).doesNotContain(">Wall<");
    }

    @Test
    void aComparisonIsAFigureInEveryPictureFormat() throws IOException {
        assertThat(svg("--compare bfs,greedy"))
                .contains(">1. Breadth-first<", ">2. Greedy", ">Peak frontier<")
                .containsOnlyOnce(">Explored<");
        assertThat(svg("--compare bfs,greedy --step 1"))
                .contains(">Expanded 1 ")
                .doesNotContain(">Peak frontier<");
        for (String name : List.of("out.png", "out.pdf", "out.gif", "out.html")) {
            assertThat(render(MAP, name, "--compare bfs,greedy,astar,dfs")).isEqualTo(new Shell(0, "", ""));
            assertThat(folder.resolve(name)).isNotEmptyFile();
        }
    }

    @Test
    void aWebPageHasEverySceneUnlessOneIsChosen() throws IOException {
        String lesson = "searchlight 1\nscene: One\nproblem: grid\nmap:\n| SG\nscene: Two\nproblem: grid\nmap: same\n";
        assertThat(render(lesson, "all.html", "")).isEqualTo(new Shell(0, "", ""));
        assertThat(folder.resolve("all.html")).content(StandardCharsets.UTF_8).contains("\"One\"", "\"Two\"");
        render(lesson, "one.html", "--scene 2");
        assertThat(folder.resolve("one.html"))
                .content(StandardCharsets.UTF_8)
                .contains("\"Two\"")
                .doesNotContain("\"One\"");
    }

    @Test
    void outputDoesNotDependOnTheLocale() throws IOException {
        String usual = svg("--heatmap f --moves 8");
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("ar-EG"));
            assertThat(svg("--heatmap f --moves 8")).isEqualTo(usual);
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            out.jpg     | ''                           | End it in .png, .svg, .pdf, .gif, .csv, .md, .tex or .html.
            out.html    | --slides                     | Slides are a PDF.
            out.html    | --worksheet                  | A worksheet is a PDF.
            out.pdf     | --slides --worksheet         | Choose one of
            out.png     | --compare bfs                | Compare 2 to 4 algorithms
            out.png     | --compare bfs,best           | There is no algorithm "best"
            out.csv     | --compare bfs,greedy         | A comparison is a picture.
            out.png     | --worksheet                  | A worksheet is a PDF.
            out.pdf     | --part key                   | Add --worksheet.
            out.pdf     | --worksheet --part answers   | Choose questions, key or both.
            out.png     | --view net                   | There is no view "net" here.
            out.png     | --step 10                    | This run has steps 0 to 9.
            out.png     | --size 12                    | Write it as 1280x720.
            out.png     | --size 9000x9000             | past the limit of 50,000,000 pixels
            out.gif     | --size 3000x3000             | past the limit of 4,096,000 pixels
            no/out.png  | ''                           | was not saved
            """)
    void badInputIsNamedAndNothingIsWritten(String name, String options, String cause) {
        Shell shell = render(MAP, name, options);
        assertThat(shell.status()).isEqualTo(2);
        assertThat(shell.err()).contains(cause);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aSearchWithNoPathIsStillDrawn() {
        Shell shell = render("S#G\n", "out.svg", "");
        assertThat(shell.status()).isOne();
        assertThat(shell.err()).contains("There is no path");
        assertThat(folder.resolve("out.svg")).isNotEmptyFile();
    }

    @Test
    void aMapWithNoStartHasAPictureButNoTable() {
        assertThat(render(".#\n.G\n", "out.svg", "").status()).isZero();
        assertThat(render(".#\n.G\n", "out.csv", "").err()).contains("The problem has no start.");
        assertThat(folder.toFile().list()).containsExactly("out.svg");
    }

    private String svg(String options) throws IOException {
        assertThat(render(MAP, "out.svg", options).status()).isZero();
        return Files.readString(folder.resolve("out.svg"));
    }

    private Shell render(String map, String name, String options) {
        return Shell.run(
                map,
                Stream.concat(
                                Stream.of(
                                        "render",
                                        "-",
                                        "-o",
                                        folder.resolve(name).toString()),
                                Stream.of(options.split(" ")).filter(word -> !word.isEmpty()))
                        .toList());
    }
}
