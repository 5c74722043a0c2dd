package searchlight.format.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.format.MapFiles;
import searchlight.format.Maps;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.SymbolMeaning;
import searchlight.model.grid.OnGrid;

public class ImagesTest {
    private static final String MAZE =
            "#S#########/#...#.....#/###.#.###.#/#...#...#.#/#.#####.#.#/#.......#.#/#########G#";
    private static final String FIELD =
            "S...#....G/.##.#.###./.#..#...#./.#.####.#./.#......#./.####.###./........../.##.###.#.";
    private static final List<String> ROWS = List.of(MAZE.split("/"));

    /** {@code cellAt} gives the row or column at a pixel, which may be outside the maze. */
    private static BufferedImage drawn(int width, int height, IntUnaryOperator cellAt, int type) {
        BufferedImage image = new BufferedImage(width, height, type);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int row = cellAt.applyAsInt(y);
                int column = cellAt.applyAsInt(x);
                boolean wall = row >= 0
                        && row < 7
                        && column >= 0
                        && column < 11
                        && ROWS.get(row).charAt(column) == '#';
                image.setRGB(x, y, wall ? 0xFF101010 : type == BufferedImage.TYPE_INT_ARGB ? 0 : 0xFFFFFFFF);
            }
        }
        return image;
    }

    private static byte[] bytes(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, out)).isTrue();
        return out.toByteArray();
    }

    public static byte[] encoded(String format, int scale) throws IOException {
        return bytes(drawn(11 * scale, 7 * scale, pixel -> pixel / scale, BufferedImage.TYPE_INT_RGB), format);
    }

    @ParameterizedTest
    @CsvSource({"png,1", "gif,1", "bmp,1", "png,2", "gif,5", "bmp,12", "jpeg,10"})
    void everyFormatAndScaleGivesTheSameMaze(String format, int scale) throws IOException {
        OpenedFile opened = Maps.read(encoded(format, scale));
        assertThat(Maps.drawn(opened)).isEqualTo(MAZE);
        assertThat(opened.doubts()).isEmpty();
    }

    @Test
    void marginsUnevenScalesAndThinWallsAreSeenThrough() throws IOException {
        List<BufferedImage> images = List.of(
                drawn(94, 62, pixel -> Math.floorDiv(pixel - 3, 8), BufferedImage.TYPE_BYTE_GRAY),
                drawn(104, 66, pixel -> (int) (pixel / 9.45), BufferedImage.TYPE_USHORT_GRAY),
                drawn(82, 50, pixel -> pixel / 16 * 2 + (pixel % 16 < 2 ? 0 : 1), BufferedImage.TYPE_INT_ARGB));
        for (BufferedImage image : images) {
            assertThat(Maps.drawn(Maps.read(bytes(image, "png")))).isEqualTo(MAZE);
        }
    }

    /** Cells of {@code pitch} pixels, with lines along their tops and lefts and one more at the end. */
    private static BufferedImage ruled(String map, int pitch, int line, int lineColour, int wall, int other) {
        List<String> rows = List.of(map.split("/"));
        Map<Character, Integer> colours = Map.of('#', wall, '.', 0xFFFFFF, 'S', 0xC800, 'G', 0xFF0000, '?', other);
        BufferedImage image = new BufferedImage(
                rows.get(0).length() * pitch + line, rows.size() * pitch + line, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                boolean onLine = x % pitch < line || y % pitch < line;
                image.setRGB(
                        x,
                        y,
                        onLine
                                ? lineColour
                                : colours.getOrDefault(rows.get(y / pitch).charAt(x / pitch), 0));
            }
        }
        return image;
    }

    @ParameterizedTest
    @CsvSource({
        "png,40,1,0,0", "png,40,1,0xB4B4B4,0", "png,40,1,0xC8C8C8,0xA0A0A0", "png,10,2,0xEBEBEB,0",
        "png,50,3,0,0x282828", "png,20,1,0,0x8C8C8C", "jpeg,25,1,0,0", "jpeg,25,2,0xB4B4B4,0x2846A0"
    })
    void gridLinesAreNoWalls(String format, int pitch, int line, int lineColour, int wall) throws IOException {
        for (String map : List.of(FIELD, MAZE, "S.../..../...G")) {
            BufferedImage image = ruled(map, pitch, line, lineColour, wall, 0);
            BufferedImage bare =
                    image.getSubimage(line, line, image.getWidth() - 2 * line, image.getHeight() - 2 * line);
            for (BufferedImage each : List.of(image, bare)) {
                OpenedFile opened = Maps.read(bytes(each, format));
                assertThat(Maps.drawn(opened)).isEqualTo(map);
                assertThat(opened.doubts()).isEmpty();
            }
        }
    }

    @Test
    void thinWallsOnSquaredPaperAreStillWalls() throws IOException {
        BufferedImage image =
                drawn(81, 49, pixel -> pixel / 16 * 2 + (pixel % 16 < 1 ? 0 : 1), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < 49; y++) {
            for (int x = 0; x < 81; x++) {
                image.setRGB(x, y, image.getRGB(x, y) & (x % 16 == 0 || y % 16 == 0 ? 0xE7E7E7 : 0xFFFFFF));
            }
        }
        assertThat(Maps.drawn(Maps.read(bytes(image, "png")))).isEqualTo(MAZE);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 13, 31})
    void roomsWithNarrowDoorsAreNoRuledCells(int door) throws IOException {
        BufferedImage image = ruled(".../.../...", 32, 1, 0, 0, 0);
        image.setRGB(32, 32 + door, 0xFFFFFF);
        assertThat(Maps.read(bytes(image, "png")).summary()).doesNotContain("grid lines");
    }

    @Test
    void aRuledCellWithWritingInItIsNotTakenAsPlain() throws IOException {
        BufferedImage image = ruled(FIELD, 20, 1, 0, 0, 0);
        image.setRGB(27, 7, 2, 6, new int[12], 0, 2);
        assertThat(Maps.read(bytes(image, "png")).doubts()).anyMatch(doubt -> doubt.contains("cells look larger"));
    }

    @ParameterizedTest
    @CsvSource({
        "png,0,0x0000FF,BLUE",
        "png,0,0x64B4FF,BLUE",
        "png,0,0x969696,GREY",
        "png,0,0xFFA500,ORANGE",
        "png,1,0xDCEB71,YELLOW",
        "jpeg,0,0x64B4FF,BLUE"
    })
    void aThirdColourIsAQuestion(String format, int line, int colour, String symbol) throws IOException {
        byte[] file = bytes(ruled(FIELD.replaceFirst("#", "?"), 16, line, 0, 0, colour), format);
        assertThatThrownBy(() -> Maps.read(file)).hasMessageContaining("--symbol " + symbol + "=open");
        ReadOptions settled = ReadOptions.DEFAULT.withMeaning(symbol, SymbolMeaning.ofCost(5));
        assertThat(Maps.drawn(MapFiles.read(file, "map", settled))).isEqualTo(FIELD.replaceFirst("#", "5"));
    }

    @ParameterizedTest
    @CsvSource({"png,0,0x4472C4", "png,0,0xC0C0C0", "png,1,0xFFA500", "jpeg,0,0x0000A0"})
    void wallsOfOneColourAskNothing(String format, int line, int wall) throws IOException {
        assertThat(Maps.drawn(Maps.read(bytes(ruled(FIELD, 16, line, 0, wall, 0), format))))
                .isEqualTo(FIELD);
    }

    @Test
    void wallsOfOnePixelAreNotLostBetweenRoughCells() {
        StringBuilder rooms = new StringBuilder("P1 97 97");
        for (int pixel = 0; pixel < 97 * 97; pixel++) {
            boolean isDoor = pixel == 45 * 97 + 32;
            rooms.append(!isDoor && (pixel / 97 % 32 == 0 || pixel % 97 % 32 == 0) ? " 1" : " 0");
        }
        assertThat(Maps.read(rooms.toString()).summary()).startsWith("97×97, dark = wall");
    }

    @Test
    void oneUnknownPixelOfARobotsMapIsGrey() {
        OpenedFile opened = Maps.read("P2 11 2 255 0 205" + " 254".repeat(20));
        assertThat(Maps.drawn(opened)).startsWith("##.");
        assertThat(opened.doubts()).singleElement().asString().contains("Grey is read as wall");
    }

    @Test
    void greenAndRedMarkTheEnds() throws IOException {
        BufferedImage image = drawn(33, 21, pixel -> pixel / 3, BufferedImage.TYPE_INT_RGB);
        image.setRGB(4, 4, 0xFF00C000);
        image.setRGB(28, 4, 0xFFFF0000);
        OnGrid puzzle = Maps.puzzle(Maps.read(bytes(image, "png")));
        assertThat(puzzle.starts()).containsExactly(12);
        assertThat(puzzle.goals()).containsExactly(20);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "P1 3 2 100 001",
                "P2 3 2 1 0 1 1 1 1 0",
                "P5\n# two greys\n3 2\n1\n\0\1\1\1\1\0",
                "P2\n# note\n3 2\n15\n0 15 15 15 15 1",
                "P2\n3 # columns\n2 # rows\n255\n0 255 255 255 255 0",
                "P2 3 2 255 0 1 1 1 1 0",
                "P2 3 2 200 0 200 200 200 200 0",
                "P2 3 2 40000 0 40000 40000 40000 40000 0",
                "P2 3 2 1000 0 1000 1000 1000 1000 0",
                "P1\n3 2\n1 0 0\n0 0 1\n",
                "P5\r\n3 2\r\n255\r\n\0ÿÿÿÿ\0",
                "P4\r\n3 2\r\n\u0080 ",
                "P4 3 2 \u0080 ",
                "P5 3 2 255\n\0ÿÿÿÿ\n",
                "P5 3 2 65535\n\0\0ÿÿÿÿÿÿÿÿ\0\0",
                "P3 3 2 1 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0"
            })
    void everyKindOfNetpbmIsRead(String file) {
        assertThat(Maps.drawn(Maps.read(file.getBytes(StandardCharsets.ISO_8859_1))))
                .isEqualTo("#../..#");
    }

    @Test
    void sixteenBitsThatHoldOnlyBytesAreNotAllBlack() throws IOException {
        BufferedImage image = new BufferedImage(3, 2, BufferedImage.TYPE_USHORT_GRAY);
        image.getRaster().setPixels(0, 0, 3, 2, new int[] {0, 255, 255, 255, 255, 0});
        assertThat(Maps.drawn(Maps.read(bytes(image, "png")))).isEqualTo("#../..#");
    }

    @Test
    void whiteIsTheWallWhereAllElseIsTransparent() throws IOException {
        BufferedImage image = drawn(44, 28, pixel -> pixel / 4, BufferedImage.TYPE_INT_ARGB);
        int[] colours = IntStream.of(image.getRGB(0, 0, 44, 28, null, 0, 44))
                .map(colour -> colour | 0xFFFFFF)
                .toArray();
        image.setRGB(0, 0, 44, 28, colours, 0, 44);
        OpenedFile opened = Maps.read(bytes(image, "png"));
        assertThat(Maps.drawn(opened)).isEqualTo(MAZE);
        assertThat(opened.doubts()).singleElement().asString().contains("white is read as wall");
    }

    @Test
    void aSpotsRaggedFringeDoesNotHideTheCells() throws IOException {
        BufferedImage image = drawn(110, 70, pixel -> pixel / 10, BufferedImage.TYPE_INT_RGB);
        image.setRGB(
                10, 0, 10, 10, IntStream.generate(() -> 0xFF00C000).limit(100).toArray(), 0, 10);
        image.setRGB(10, 0, 3, 1, new int[3], 0, 3);
        assertThat(Maps.drawn(Maps.read(bytes(image, "png")))).startsWith("#S#########/#...#.....#/");
    }

    @Test
    void aJpegThatIsCutShortIsRefused() throws IOException {
        byte[] whole = encoded("jpeg", 10);
        byte[] cut = Arrays.copyOf(whole, whole.length * 3 / 4);
        assertThatThrownBy(() -> Maps.read(cut)).hasMessageContaining("cut short");
    }

    @Test
    void aJpegIsReadOnlyIfItIsStoredUpright() throws IOException {
        assertThat(Maps.drawn(Maps.read(withOrientation('\1')))).isEqualTo(MAZE);
        assertThatThrownBy(() -> Maps.read(withOrientation('\6'))).hasMessageContaining("turned or mirrored");
    }

    private static byte[] withOrientation(char orientation) throws IOException {
        String jpeg = new String(encoded("jpeg", 10), StandardCharsets.ISO_8859_1);
        String exif = "ÿá\0\42Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0" + orientation + "\0".repeat(6);
        return (jpeg.substring(0, 20) + exif + jpeg.substring(20)).getBytes(StandardCharsets.ISO_8859_1);
    }

    @Test
    void anOversizedImageIsRefusedFromItsHeader() throws IOException {
        byte[] header = Arrays.copyOf(bytes(new BufferedImage(5000, 1, BufferedImage.TYPE_BYTE_BINARY), "png"), 45);
        assertThatThrownBy(() -> Maps.read(header)).hasMessageContaining("5000 wide");
    }

    @Test
    void aRobotKnowsNothingOfTransparentPixels(@TempDir Path folder) throws IOException {
        BufferedImage image = new BufferedImage(3, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 3, 1, new int[] {0xFFFFFFFF, 0x00FFFFFF, 0xFEFFFFFF}, 0, 3);
        Files.write(folder.resolve("room.png"), bytes(image, "png"));
        Path yaml = Files.writeString(folder.resolve("room.yaml"), "image: room.png\nmode: scale");
        assertThat(Maps.drawn(MapFiles.open(yaml, ReadOptions.DEFAULT))).isEqualTo(".##");
    }

    @ParameterizedTest
    @CsvSource({"0,0.196,.##", "0,0.25,..#", "1,0.196,##."})
    void aRobotsMapIsOpenOnlyWhereItIsKnownToBeFree(int negate, String threshold, String drawn, @TempDir Path folder)
            throws IOException {
        BufferedImage image = new BufferedImage(3, 1, BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setSamples(0, 0, 3, 1, 0, new int[] {254, 205, 0});
        Files.write(folder.resolve("room one.png"), bytes(image, "png"));
        Path yaml = Files.writeString(
                folder.resolve("room.yaml"),
                "# saved\nimage: '/gone/room one.png'\norigin: [0, 0, 0]\nnegate: " + negate + "\nfree_thresh: "
                        + threshold);
        assertThat(Maps.drawn(MapFiles.open(yaml, ReadOptions.DEFAULT))).isEqualTo(drawn);
    }

    @Test
    void largeCellsThatCannotBeFoundRaiseADoubt() {
        StringBuilder image = new StringBuilder("P1 60 60\n");
        for (int pixel = 0; pixel < 60 * 60; pixel++) {
            boolean speck = pixel == 60 * 7 + 7;
            image.append(speck || pixel % 60 / 20 == 1 ? '1' : '0');
        }
        assertThat(Maps.read(image.toString()).doubts())
                .singleElement()
                .asString()
                .contains("its cells look larger");
    }
}
