package searchlight.view.window.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import searchlight.controller.panel.Panel;
import searchlight.format.Maps;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.Mazes;
import searchlight.model.slippery.SlipWorlds;
import searchlight.view.draw.Palette;
import searchlight.view.export.lesson.LessonExport;
import searchlight.view.window.WindowTest;

class SlidesMatchTheWindowTest extends WindowTest {
    private static final String GRAPH = "start: S\ngoal: G\nS -> A 1\nS -> B 1\nA -> E 5\nB -> E 6\nE -> G 1\n";
    private static final String SQUARE = "S..\n.#.\n..G\n";
    private static final String WIDE = "S...........\n...........G\n";

    @Test
    void comparedRunsStandInTheSameRows() throws IOException {
        assertThat(rowsInBoth(GRAPH, "bfs", "astar")).containsExactly(0, 0);
        assertThat(rowsInBoth(WIDE, "bfs", "astar")).containsExactly(0, 1);
        assertThat(rowsInBoth(GRAPH, "bfs", "dfs", "ucs", "astar")).containsExactly(0, 0, 1, 1);
        assertThat(rowsInBoth(SQUARE, "bfs", "dfs", "ucs")).containsExactly(0, 0, 0);
    }

    @Test
    void aSlideHasEveryParagraphOfTheWindowsPanel() throws IOException {
        Scene slippery = Scene.of(SlipWorlds.fourByThree()).withStep(2);
        for (Scene scene : List.of(
                showing(Panel.CODE, read(GRAPH).withStep(1)),
                showing(Panel.LAB, read(SQUARE)),
                showing(Panel.PLAN, Scene.of(Mazes.of("GBA")).withStep(Scene.END)),
                showing(Panel.BACKUP, slippery.withStaging(slippery.staging().withSelection(2, -1))))) {
            open(scene);
            waitUntil(() -> paragraphs().size() > 1);

            assertThat(slide(scene, false).replaceAll("\\s", ""))
                    .contains(read(this::paragraphs).stream()
                            .map(text -> text.replaceAll("\\s", ""))
                            .toList());
        }
    }

    @Test
    void twoRowsOfOneStateAreToldApartByTheirParents() throws IOException {
        Scene scene = showing(
                Panel.FRONTIER,
                read(GRAPH).with("algorithm", "ucs").with("pruning", "none").withStep(3));

        assertThat(slide(scene, true)).contains("node g parent", "E 6 A", "E 7 B");
    }

    private List<String> paragraphs() {
        return lookup(".side .paragraph").queryAllAs(Label.class).stream()
                .map(Label::getText)
                .toList();
    }

    /** The row of each run, which must be the same in the window and on a slide with notes beside it. */
    private List<Integer> rowsInBoth(String problem, String... algorithms) throws IOException {
        Scene one = read(problem).withText("Title", "Notes");
        Scene scene = one.comparing(
                Arrays.stream(algorithms).map(id -> one.with("algorithm", id)).toList());
        open(scene);
        List<Double> tops = read(() -> IntStream.rangeClosed(1, algorithms.length)
                .mapToObj(run -> lookup("#run-" + run).query().getLayoutY())
                .toList());
        List<String> lines = slide(scene, true).lines().toList();
        List<Double> headings = IntStream.range(0, algorithms.length)
                .mapToObj(run -> run + 1 + ". " + scene.comparedRuns().get(run).title())
                .map(title -> (double)
                        lines.stream().takeWhile(line -> !line.contains(title)).count())
                .toList();
        assertThat(headings).allMatch(line -> line < lines.size());
        assertThat(ranks(headings)).isEqualTo(ranks(tops));
        return ranks(tops);
    }

    private static List<Integer> ranks(List<Double> heights) {
        List<Double> levels = heights.stream().distinct().sorted().toList();
        return heights.stream().map(levels::indexOf).toList();
    }

    private String slide(Scene scene, boolean byPosition) throws IOException {
        Path file = home.resolve("slides.pdf");
        new LessonExport(Lesson.of(scene), Palette.LIGHT).writeSlides(file);
        try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
            PDFTextStripper stripper = new PDFTextStripper();
            stripper.setSortByPosition(byPosition);
            stripper.setEndPage(1);
            return stripper.getText(pdf);
        }
    }

    private static Scene read(String problem) {
        return Maps.read(problem).lesson().scenes().get(0);
    }

    private static Scene showing(Panel panel, Scene scene) {
        return scene.withStaging(scene.staging().withPanel(panel.id()));
    }
}
