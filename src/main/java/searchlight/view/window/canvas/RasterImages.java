package searchlight.view.window.canvas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import searchlight.view.draw.Box;

/**
 * Draws rasters on a canvas. It enlarges them to device pixels itself, so that cell edges are sharp on every pipeline
 * and the canvas only has to copy. A canvas draws later, so each raster of a picture needs an image of its own.
 */
final class RasterImages {
    private final List<WritableImage> images = new ArrayList<>();
    private int used;
    private int[] pixels = new int[0];

    void rewind() {
        used = 0;
    }

    void draw(GraphicsContext graphics, int[] colours, int columns, int rows, Box box, double scale) {
        int left = (int) Math.max(0, Math.rint(box.x() * scale));
        int top = (int) Math.max(0, Math.rint(box.y() * scale));
        int width = (int) Math.rint(Math.min(box.right(), graphics.getCanvas().getWidth()) * scale) - left;
        int height = (int) Math.rint(Math.min(box.bottom(), graphics.getCanvas().getHeight()) * scale) - top;
        if (width <= 0 || height <= 0) {
            return;
        }
        int[] columnAt = sources(left, width, box.x() * scale, box.width() * scale, columns);
        int[] rowAt = sources(top, height, box.y() * scale, box.height() * scale, rows);
        if (pixels.length < width * height) {
            pixels = new int[width * height];
        }
        for (int y = 0; y < height; y++) {
            if (y > 0 && rowAt[y] == rowAt[y - 1]) {
                System.arraycopy(pixels, (y - 1) * width, pixels, y * width, width);
            } else {
                for (int x = 0; x < width; x++) {
                    pixels[y * width + x] = colours[rowAt[y] * columns + columnAt[x]];
                }
            }
        }
        WritableImage image = image(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        graphics.drawImage(image, 0, 0, width, height, left / scale, top / scale, width / scale, height / scale);
    }

    /** For each of a run of pixels, the cell under its middle. */
    private static int[] sources(int first, int count, double edge, double extent, int cells) {
        int[] sources = new int[count];
        Arrays.setAll(sources, index ->
                (int) Math.max(0, Math.min(cells - 1, (first + index + 0.5 - edge) / extent * cells)));
        return sources;
    }

    private WritableImage image(int width, int height) {
        if (used == images.size()) {
            images.add(new WritableImage(width, height));
        }
        WritableImage image = images.get(used);
        if (image.getWidth() < width || image.getHeight() < height) {
            image = new WritableImage(
                    Math.max(width, (int) image.getWidth()), Math.max(height, (int) image.getHeight()));
            images.set(used, image);
        }
        used++;
        return image;
    }
}
