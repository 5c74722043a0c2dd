package searchlight.view.export.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import searchlight.model.grid.Maps;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Palette;

class SlidesTest {
    @TempDir
    Path folder;

    @Test
    void eachStopIsAWidePageOfVectorsWithItsWords() throws IOException {
        Path file = folder.resolve("out.pdf");
        assertThat(ExportedLessons.export(ExportedLessons.TEXT).writeSlides(file))
                .isEmpty();
        try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
            assertThat(pdf.getPages()).hasSize(5).allSatisfy(page -> {
                assertThat(page.getMediaBox().getWidth() * 9)
                        .isEqualTo(page.getMediaBox().getHeight() * 16);
                assertThat(page.getResources().getXObjectNames()).isEmpty();
            });
            assertThat(text(pdf, 1))
                    .contains("First </script>", "For the class", "1 waiting")
                    .doesNotContain("Press Play");
            assertThat(text(pdf, 2)).contains("A caption", "Step 2 of");
            assertThat(text(pdf, 4)).contains("Breadth-first", "Greedy").doesNotContain("Peak frontier");
            assertThat(text(pdf, 5)).contains("Peak frontier");
            assertThat(new PDFTextStripper().getText(pdf)).doesNotContain("Whispered");
        }
    }

    @Test
    void notesThatDoNotFitAreSetInFullOnceAfterTheirFirstSlide() throws IOException {
        Path file = folder.resolve("out.pdf");
        String lesson = ExportedLessons.TEXT.replace("For the class", "Many words. ".repeat(200) + "The last.");
        assertThat(ExportedLessons.export(lesson).writeSlides(file))
                .containsExactly("Scene 1 has notes too long for a slide, so a page is added with the whole text.");
        try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
            assertThat(text(pdf, 2)).contains("In full", "last.");
            assertThat(new PDFTextStripper().getText(pdf)).containsOnlyOnce("In full");
        }
    }

    @Test
    void aSlideNamesItsAlgorithmAndSetsAShortNoteUnderTheTitle() throws IOException {
        Path file = folder.resolve("out.pdf");
        String note = "One line under the title, though it is far too long for one line of the column at the side.";
        Scene scene = Maps.scene("S..G").with("algorithm", "bfs").withText("A corridor", note);
        new LessonExport(Lesson.of(scene), Palette.LIGHT).writeSlides(file);

        try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
            assertThat(text(pdf, 1)).contains("Breadth-first", note);
        }
    }

    private static String text(PDDocument pdf, int page) throws IOException {
        PDFTextStripper stripper = new PDFTextStripper();
        stripper.setStartPage(page);
        stripper.setEndPage(page);
        return stripper.getText(pdf);
    }
}
