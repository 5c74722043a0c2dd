package searchlight.view.window.file;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.Clipboard;
import searchlight.model.grid.Grid;
import searchlight.model.option.InputException;

/** Opens what the clipboard holds, or what is dropped on the window: a file, a piece of text or an image. */
final class ClipboardOpener {
    private static final int WHITE = 255;

    private ClipboardOpener() {}

    static boolean canOpen(Clipboard board) {
        return board.hasFiles() || board.hasString() || board.hasImage();
    }

    /** A spreadsheet offers its cells as an image too, so text comes first. {@code name} begins any error message. */
    static void open(Clipboard board, String name, FileActions files) {
        if (board.hasFiles() && !board.getFiles().isEmpty()) {
            files.openDropped(board.getFiles().get(0).toPath());
        } else if (board.hasString()) {
            files.pasteText(board.getString(), name);
        } else {
            Image image = board.hasImage() ? board.getImage() : null;
            if (image == null) {
                throw new InputException(
                        name + " holds no text, image or file. Copy a map, or cells from a spreadsheet, then paste.");
            }
            files.openPasted(() -> asPpm(image), name);
        }
    }

    /** The simplest image file there is, with anything transparent laid on white. */
    private static byte[] asPpm(Image image) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        Grid.checkSize(height, width);
        byte[] header = ("P6 " + width + " " + height + " " + WHITE + "\n").getBytes(StandardCharsets.US_ASCII);
        ByteBuffer file =
                ByteBuffer.allocate(header.length + 3 * width * height).put(header);
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            image.getPixelReader().getPixels(0, y, width, 1, PixelFormat.getIntArgbPreInstance(), row, 0, width);
            for (int pixel : row) {
                int backing = WHITE - (pixel >>> 24);
                file.put((byte) ((pixel >> 16) + backing))
                        .put((byte) ((pixel >> 8) + backing))
                        .put((byte) (pixel + backing));
            }
        }
        return file.array();
    }
}
