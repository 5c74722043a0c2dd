package searchlight.format.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.apache.commons.lang3.Validate;
import searchlight.model.option.InputException;

/** Decodes PNG, GIF, BMP, JPEG, PBM, PGM and PPM, which needs no display. */
final class ImageDecoding {
    private static final Pattern TWO_GREYS = Pattern.compile("P[25](?:(?:\\s|#.*)++\\d++){2}(?:\\s|#.*)++0*(1)\\s");

    private static final Pattern WINDOWS_HEADER =
            Pattern.compile("P(?:4|[56](?:\\s|#.*)++\\d++)(?:(?:\\s|#.*)++\\d++){2} *\r\n");

    /** EXIF's entries have 12 bytes, in either order. Entry 0x0112 is the orientation, and 1 is upright. */
    private static final Pattern TURNED =
            Pattern.compile("(?s)Exif\0\0.{10}(.{12}){0,15}?(\1\22\0\3\0\0\0\1\0|\22\1\3\0\1\0\0\0)[\2-\10]");

    private ImageDecoding() {}

    static Pixels read(byte[] file) {
        byte[] bytes = withPlainLineEnds(file);
        if (TURNED.matcher(Pixels.header(bytes)).find()) {
            throw new InputException("The picture is stored turned or mirrored, as a camera does. Save it as a PNG.");
        }
        Matcher header = TWO_GREYS.matcher(Pixels.header(bytes));
        if (!header.lookingAt()) {
            return decode(bytes);
        }
        // The library refuses a PGM whose white is 1. It is told that white is 2, so that 1 comes out as grey.
        byte[] widened = bytes.clone();
        widened[header.start(1)] = '2';
        Pixels pixels = decode(widened);
        IntStream.range(0, pixels.width() * pixels.height())
                .filter(pixel -> pixels.brightness(pixel) > 0)
                .forEach(pixel -> pixels.set(pixel, Pixels.WHITE, Pixels.WHITE, Pixels.WHITE));
        return pixels;
    }

    /** One character ends a binary Netpbm header, so the second of Windows's two would be taken as a pixel. */
    private static byte[] withPlainLineEnds(byte[] bytes) {
        return WINDOWS_HEADER.matcher(Pixels.header(bytes)).lookingAt()
                ? new String(bytes, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1)
                : bytes;
    }

    private static Pixels decode(byte[] bytes) {
        try (ImageInputStream stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            ImageReader reader = ImageIO.getImageReaders(stream).next();
            try {
                reader.setInput(stream, true, true);
                // The decoder of JPEG only warns of a missing end, and paints it grey.
                reader.addIIOReadWarningListener(
                        (source, warning) -> Validate.isTrue(!warning.contains("premature end")));
                Pixels pixels = new Pixels(reader.getWidth(0), reader.getHeight(0));
                copy(reader.read(0), pixels);
                return pixels;
            } finally {
                reader.dispose();
            }
        } catch (InputException tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException damage) {
            // The decoders throw all kinds of exception at damaged data.
            throw new InputException("The image is damaged or cut short. Save it again as a PNG.", damage);
        }
    }

    private static void copy(BufferedImage image, Pixels pixels) {
        int width = pixels.width();
        ColorModel model = image.getColorModel();
        // getRGB is slow, and brightens greys, which Java takes to be linear.
        int type = model.getColorSpace().getType();
        boolean direct =
                !(model instanceof IndexColorModel) && (type == ColorSpace.TYPE_GRAY || type == ColorSpace.TYPE_RGB);
        int[] fullScales = fullScales(image);
        int[] colours = new int[width];
        for (int y = 0; y < pixels.height(); y++) {
            if (direct) {
                readSamples(image, y, fullScales, colours);
            } else {
                image.getRGB(0, y, width, 1, colours, 0, width);
            }
            for (int x = 0; x < width; x++) {
                int alpha = colours[x] >>> 24;
                if (alpha < Pixels.WHITE) {
                    pixels.setTranslucent(y * width + x);
                }
                pixels.set(
                        y * width + x,
                        onWhite(colours[x] >> 16, alpha),
                        onWhite(colours[x] >> 8, alpha),
                        onWhite(colours[x], alpha));
            }
        }
    }

    /** The brightest sample of each band. An array of 0 to 255 is often saved with 16 bits, and would be all black. */
    private static int[] fullScales(BufferedImage image) {
        int[] bits = image.getColorModel().getComponentSize();
        boolean holdsBytes = bits[0] > Byte.SIZE
                && IntStream.range(0, image.getHeight())
                        .flatMap(
                                y -> IntStream.of(image.getRaster().getPixels(0, y, image.getWidth(), 1, (int[]) null)))
                        .allMatch(sample -> sample <= Pixels.WHITE);
        return IntStream.of(bits)
                .map(size -> holdsBytes ? Pixels.WHITE : (1 << size) - 1)
                .toArray();
    }

    /** One row, as alpha, red, green and blue bytes. */
    private static void readSamples(BufferedImage image, int y, int[] fullScales, int[] colours) {
        ColorModel model = image.getColorModel();
        int[] samples = new int[colours.length];
        Arrays.fill(colours, model.hasAlpha() ? 0 : 0xFF000000);
        for (int band = 0; band < model.getNumComponents(); band++) {
            int most = fullScales[band];
            boolean alpha = band == model.getNumColorComponents();
            int place = alpha ? 1 << 24 : model.getNumColorComponents() == 1 ? 0x010101 : 1 << (16 - 8 * band);
            image.getRaster().getSamples(0, y, samples.length, 1, band, samples);
            for (int x = 0; x < samples.length; x++) {
                colours[x] |= place * (most == Pixels.WHITE ? samples[x] : samples[x] * Pixels.WHITE / most);
            }
        }
    }

    private static int onWhite(int channel, int alpha) {
        return Pixels.WHITE - (Pixels.WHITE - (channel & Pixels.WHITE)) * alpha / Pixels.WHITE;
    }
}
