package searchlight.view.export;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static searchlight.view.export.Exports.AWKWARD;
import static searchlight.view.export.Exports.graphTo;
import static searchlight.view.export.Exports.job;
import static searchlight.view.export.Exports.scene;
import static searchlight.view.export.Exports.smallGrid;
import static searchlight.view.export.Exports.written;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.cube.Knights;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;
import searchlight.view.export.surface.Bitmap;
import searchlight.view.export.surface.OneLineText;
import searchlight.view.export.surface.Typeface;
import searchlight.view.picture.catalog.Pictures;

class FiguresTest {
    @TempDir
    Path folder;

    static Stream<Scene> everyPicture() {
        return Stream.of(
                        smallGrid(),
                        graphTo("C"),
                        scene("#####\n#A.B#\n#.G.#\n#####\n"),
                        Scene.of(CubePuzzle.ofSide(3)))
                .flatMap(scene -> Pictures.views(scene.puzzle()).stream()
                        .map(view -> scene.withStep(Scene.END)
                                .withDisplay(scene.display().with(view))));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("everyPicture")
    void printIsGreyAndTrimmedToItsContent(Scene scene) {
        BufferedImage image = job(scene, Palette.PRINT).image();
        int width = image.getWidth();
        int[] pixels = pixels(image);
        assertThat(Arrays.stream(pixels).filter(pixel -> (pixel & 0xFFFFFF) != Colours.blue(pixel) * 0x010101))
                .isEmpty();
        IntSummaryStatistics inkedRows = IntStream.range(0, pixels.length)
                .filter(at -> pixels[at] != Colours.WHITE)
                .map(at -> at / width)
                .summaryStatistics();
        assertThat(inkedRows.getMin()).isBetween(1, 40);
        assertThat(image.getHeight() - inkedRows.getMax()).isBetween(2, 40);
    }

    @Test
    void aTreeSaysWhichSearchItIsAndHowItsHeuristicIsWorkedOut() throws IOException {
        Scene tree = Knights.topToBottom("view", "pruned-tree", "step", "2");
        Scene titled = tree.withText(SceneTitle.ofFigure(tree), "");

        assertThat(Files.readString(written(titled, ExportFormat.SVG, folder)))
                .contains(
                        "Search tree: A* from (4,9,3) to (2,0,3)", "Algorithm: A*", "Heuristic: Knight", "rounded up");
        assertThat(SceneTitle.ofFigure(Knights.topToBottom())).isEmpty();
    }

    @Test
    void aColourThatBypassesThePaletteStillPrintsGrey() {
        Box box = new Box(0, 0, 2, 2);
        Bitmap bitmap = new Bitmap(new Typeface(), box, 1, 4);
        FigureStyle.of(smallGrid(), Palette.PRINT).pen(bitmap).surface().rectangle(box, 0, Style.fill(0xFF00FF00));
        assertThat(bitmap.image().getRGB(1, 1)).isEqualTo(0xFFB6B6B6);
    }

    @Test
    void thePdfLooksLikeThePng() throws IOException {
        Scene scene = smallGrid().withText("A title", "").with(Scene.LAYERS, "heatmap, numbers, path, frontier");
        BufferedImage png =
                ImageIO.read(written(scene, ExportFormat.PNG, folder).toFile());
        try (PDDocument pdf =
                Loader.loadPDF(written(scene, ExportFormat.PDF, folder).toFile())) {
            assertThat(pdf.getPage(0).getResources().getXObjectNames()).isEmpty();
            assertThat(shareUnlike(png, new PDFRenderer(pdf).renderImageWithDPI(0, 192)))
                    .isLessThan(0.01);
        }
    }

    @Test
    void svgKeepsNamesAndTitlesAsText() throws Exception {
        Document svg = svg(graphTo("<a>&日本").withText("<&\u0000\u001b\uD800>", ""));
        NodeList texts = svg.getElementsByTagName("text");
        assertThat(IntStream.range(0, texts.getLength())
                        .mapToObj(at -> texts.item(at).getTextContent()))
                .contains("<a>&日本", "<& \uFFFD>");
        assertThat(svg.getElementsByTagName("image").getLength()).isZero();
    }

    @Test
    void aNoisyMapIsAnUnsmoothedImageInSvg() throws Exception {
        Random random = new Random(1);
        String noise = Stream.generate(() -> random.ints(400, 0, 2)
                        .mapToObj(bit -> bit == 0 ? "." : "#")
                        .collect(joining()))
                .limit(400)
                .collect(joining("\n"));
        NodeList images = svg(scene(noise)).getElementsByTagName("image");
        assertThat(images.getLength()).isOne();
        assertThat(images.item(0).getAttributes().getNamedItem("style").getNodeValue())
                .contains("pixelated");
    }

    @ParameterizedTest
    @ValueSource(strings = {AWKWARD, "office", "日本語", "שלום", "مرحبا"})
    void pdfKeepsEveryScriptAsText(String title) throws IOException {
        assertThat(pdfText(written(smallGrid().withText(title, ""), ExportFormat.PDF, folder)))
                .contains(title, "Path");
    }

    @Test
    void aCharacterThatNoFontHasIsNamedAndStaysText() throws IOException {
        String unassigned = Character.toString(0x50000);
        Path file = folder.resolve("out.pdf");
        assertThat(job(smallGrid().withText("a" + unassigned, ""), Palette.LIGHT)
                        .write(ExportFormat.PDF, file))
                .singleElement()
                .asString()
                .startsWith("No font on this computer has U+50000");
        assertThat(pdfText(file)).contains(unassigned);
    }

    @Test
    void theGifAddsUpToTheEndOfThePlan() throws IOException {
        Scene scene = scene("S.G\n");
        Viewport room = new Viewport(new Box(0, 0, 320, 200), Camera.FIT, 1, 1);
        FigureStyle look = new FigureStyle(Palette.LIGHT, room, false, true);
        Path file = folder.resolve("run.gif");
        ExportJob job = new ExportJob(Solution.of(scene), look);
        job.write(ExportFormat.GIF, file);
        BufferedImage shown = new BufferedImage(320, 200, BufferedImage.TYPE_INT_RGB);
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertThat(reader.getNumImages(true))
                    .as("steps 0 to 3, then two moves of five")
                    .isEqualTo(14);
            for (int index = 0; index < 14; index++) {
                IIOMetadataNode place = (IIOMetadataNode) reader.getImageMetadata(index)
                        .getAsTree("javax_imageio_gif_image_1.0")
                        .getFirstChild();
                int x = Integer.parseInt(place.getAttribute("imageLeftPosition"));
                int y = Integer.parseInt(place.getAttribute("imageTopPosition"));
                shown.getGraphics().drawImage(reader.read(index), x, y, null);
            }
        }
        assertThat(job.share()).isOne();
        assertThat(shareUnlike(new ExportJob(Solution.of(scene.withStep(5)), look).image(), shown))
                .isZero();
        assertThat(shareUnlike(job.image(), shown)).isPositive();
    }

    @Test
    void aLongRunHasABoundedNumberOfShotsInOrder() {
        Timeline timeline = new Timeline(Solution.of(scene("S" + ".".repeat(2000) + "G\n")));
        List<Double> positions = AnimationFrames.of(timeline.searchEnd(), timeline.end()).stream()
                .map(AnimationFrames.Shot::position)
                .toList();
        assertThat(positions)
                .hasSize(AnimationFrames.MOST_SEARCH_SHOTS + AnimationFrames.MOST_PLAN_SHOTS)
                .isSorted()
                .startsWith(0.0)
                .contains((double) timeline.searchEnd())
                .endsWith((double) timeline.end());
    }

    @ParameterizedTest
    @EnumSource
    void aCancelledExportLeavesTheOldFile(ExportFormat format) throws IOException {
        Path file = Files.writeString(folder.resolve("out"), "old");
        ExportJob job = job(smallGrid(), Palette.LIGHT);
        job.cancel();
        assertThatThrownBy(() -> job.write(format, file)).isInstanceOf(CancellationException.class);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("out");
    }

    @Test
    void theWorksheetKeepsItsAnswersForTheKey() throws IOException {
        Scene scene = smallGrid().withText("Quiz", "The cost is four.").with("ties", "oldest");
        String[] parts =
                pdfText(written(scene, ExportFormat.QUESTIONS_WITH_KEY, folder)).split("Answer key: Quiz", -1);
        assertThat(parts[0].replaceAll("\\s+", " "))
                .contains("Start: (0,0). Goal: (2,2).", "Heuristic: Manhattan.", "Ties: Oldest.", "Move order: ULDR.")
                .doesNotContain("(1,0)", "four", "Explored");
        assertThat(parts[1])
                .contains("1 (0,0) 0 4 4 (1,0): 4; (0,1): 4")
                .contains("(0,0) → (1,0) → (2,0) → (2,1) → (2,2), at a cost of 4.", "The pruned tree");
    }

    @Test
    void theQuestionsAloneHaveARealTitleAndNothingOfTheAnswer() throws IOException {
        assertThat(pdfText(written(smallGrid(), ExportFormat.QUESTIONS, folder)))
                .startsWith("A* from (0,0) to (2,2)")
                .contains("You may not need every row.")
                .doesNotContain("Answer key", "(1,0)", "\n5\n");
        assertThat(pdfText(written(smallGrid(), ExportFormat.ANSWER_KEY, folder)))
                .startsWith("Answer key: A* from (0,0) to (2,2)")
                .doesNotContain("Name:");
    }

    @Test
    void theKeyToASensorlessMazeSpellsOutTheMoves() throws IOException {
        assertThat(pdfText(written(Exports.scene("GBA"), ExportFormat.QUESTIONS_WITH_KEY, folder)))
                .contains("The moves: left, left.");
    }

    @Test
    void aWorksheetOnTheValueTableSaysWhereTheFillStarts() throws IOException {
        assertThat(pdfText(written(smallGrid().with("task", "recursive"), ExportFormat.QUESTIONS_WITH_KEY, folder)))
                .contains("Fill the value table", "The fill starts at the goal", "A call writes its value");
    }

    @Test
    void aPathThroughRightToLeftNamesStillRunsFromLeftToRight() {
        assertThat(new Typeface().pieces(OneLineText.inListedOrder("אב → גד, at 5"), false))
                .filteredOn(Typeface.Piece::rightToLeft)
                .extracting(Typeface.Piece::text)
                .containsExactly("אב", "גד");
    }

    private Document svg(Scene scene) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(written(scene, ExportFormat.SVG, folder).toFile());
    }

    private static String pdfText(Path file) throws IOException {
        try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
            return new PDFTextStripper().getText(pdf);
        }
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    /** The share of pixels that plainly differ. Rounding may have taken a row or a column off the second. */
    private static double shareUnlike(BufferedImage one, BufferedImage other) {
        assertThat(other.getWidth()).isCloseTo(one.getWidth(), within(1));
        assertThat(other.getHeight()).isCloseTo(one.getHeight(), within(1));
        int[] these = pixels(one.getSubimage(0, 0, one.getWidth() - 1, one.getHeight() - 1));
        int[] those = pixels(other.getSubimage(0, 0, one.getWidth() - 1, one.getHeight() - 1));
        return IntStream.range(0, these.length)
                .map(at -> Math.abs(Colours.green(these[at]) - Colours.green(those[at])) > 64 ? 1 : 0)
                .average()
                .orElseThrow();
    }
}
