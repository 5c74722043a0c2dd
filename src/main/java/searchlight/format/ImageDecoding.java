package searchlight.format;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import searchlight.model.option.InputException;

/** Decodes PNG, GIF, BMP and JPEG, which needs no display. */
final class ImageDecoding {
    private ImageDecoding() {}

    static Pixels read(byte[] bytes) {
        try (ImageInputStream stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            ImageReader reader = ImageIO.getImageReaders(stream).next();
            try {
                reader.setInput(stream, true, true);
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
        // getRGB would brighten greys, which Java takes to be linear.
        boolean grey =
                !(model instanceof IndexColorModel) && model.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        int[] colours = new int[width];
        int[] greys = new int[width];
        for (int y = 0; y < pixels.height(); y++) {
            if (!grey || model.hasAlpha()) {
                image.getRGB(0, y, width, 1, colours, 0, width);
            }
            if (grey) {
                image.getRaster().getSamples(0, y, width, 1, 0, greys);
            }
            for (int x = 0; x < width; x++) {
                int colour = grey
                        ? 0x010101 * (greys[x] * Pixels.WHITE / ((1 << model.getComponentSize(0)) - 1))
                        : colours[x];
                int alpha = model.hasAlpha() ? colours[x] >>> 24 : Pixels.WHITE;
                pixels.set(
                        y * width + x,
                        onWhite(colour >> 16, alpha),
                        onWhite(colour >> 8, alpha),
                        onWhite(colour, alpha));
            }
        }
    }

    private static int onWhite(int channel, int alpha) {
        return Pixels.WHITE - (Pixels.WHITE - (channel & Pixels.WHITE)) * alpha / Pixels.WHITE;
    }
}
