package searchlight.format.image;

import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.text.Line;
import searchlight.format.text.Source;
import searchlight.model.grid.Grid;
import searchlight.model.option.InputException;

/** An image cut down to what a map needs: each pixel's brightness, its colour roughly, and whether it is plainly green or red. */
final class Pixels {
    static final int WHITE = 255;

    private static final int VIVID = 80;

    /** A map's row may begin "P1" too, so the header's numbers must follow. */
    private static final Pattern NETPBM = Pattern.compile("P[1-6](?:\\s|#.*)++\\d++(?:\\s|#.*)++\\d");

    private final int width;
    private final int height;
    private final byte[] brightness;
    private final short[] colours; // five bits a channel
    private final BitSet green = new BitSet();
    private final BitSet red = new BitSet();
    private final BitSet translucent = new BitSet();

    Pixels(int width, int height) {
        checkSize(width, height);
        this.width = width;
        this.height = height;
        brightness = new byte[width * height];
        colours = new short[width * height];
    }

    static void checkSize(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > Grid.LONGEST_SIDE) {
            throw new InputException("An image has 1 to " + Grid.LONGEST_SIDE + " pixels a side, and this one is "
                    + width + " wide and " + height + " high.");
        }
    }

    /** Empty if the content is no image. Only those that need it load Java's image library. */
    static Optional<Pixels> of(Source source) {
        boolean bitmap = source.startsWith("BM") && source.bytes().length > 17 && source.bytes()[17] == 0;
        boolean image = bitmap
                || NETPBM.matcher(header(source.bytes())).lookingAt()
                || Stream.of("\u0089PNG", "GIF87a", "GIF89a", "\u00FF\u00D8\u00FF")
                        .anyMatch(source::startsWith);
        return image ? Optional.of(ImageDecoding.read(source.bytes())) : Optional.empty();
    }

    static String header(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, Line.HEAD), StandardCharsets.ISO_8859_1);
    }

    void setTranslucent(int pixel) {
        translucent.set(pixel);
    }

    int translucentCount() {
        return translucent.cardinality();
    }

    /** Its brightness is then as it would look on white. */
    boolean isTranslucent(int pixel) {
        return translucent.get(pixel);
    }

    void set(int pixel, int r, int g, int b) {
        brightness[pixel] = (byte) ((r + g + b) / 3);
        colours[pixel] = (short) (((r >> 3) << 10) | ((g >> 3) << 5) | (b >> 3));
        if (g - Math.max(r, b) > VIVID) {
            green.set(pixel);
        } else if (r - Math.max(g, b) > VIVID) {
            red.set(pixel);
        }
    }

    /** A picture with a pixel for each cell. */
    Pixels sampled(CellLattice lattice) {
        Pixels cells = new Pixels(lattice.xs().size(), lattice.ys().size());
        for (int cell = 0; cell < cells.brightness.length; cell++) {
            int pixel = lattice.pixel(cell, width);
            cells.brightness[cell] = brightness[pixel];
            cells.colours[cell] = colours[pixel];
            cells.green.set(cell, green.get(pixel));
            cells.red.set(cell, red.get(pixel));
            cells.translucent.set(cell, translucent.get(pixel));
        }
        return cells;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    int brightness(int pixel) {
        return brightness[pixel] & WHITE;
    }

    /** As 0xRRGGBB. */
    int colour(int pixel) {
        int colour = colours[pixel];
        return ((colour & 0x7C00) << 9) | ((colour & 0x3E0) << 6) | ((colour & 0x1F) << 3);
    }

    boolean isGreen(int pixel) {
        return green.get(pixel);
    }

    boolean isRed(int pixel) {
        return red.get(pixel);
    }
}
