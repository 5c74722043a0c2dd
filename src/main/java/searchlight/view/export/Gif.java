package searchlight.view.export;

import com.carrotsearch.hppc.IntIntHashMap;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import searchlight.view.export.surface.Bitmap;

/** The run as a looping animation. Each frame holds only the pixels that changed, which keeps the file small. */
final class Gif {
    private static final long MOST_PIXELS = 2560 * 1600;
    private static final int SHOTS_SAMPLED = 12;
    private static final double MEASURED = 0.1;
    private static final double SAMPLED = 0.2;

    private final ExportJob job;
    private final List<AnimationFrames.Shot> shots;
    private final TimedFigure figure;
    private final Bitmap bitmap;
    private final int[] pixels;
    private final int width;
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();

    private Gif(ExportJob job) {
        this.job = job;
        shots = AnimationFrames.of(job.runs().searchEnd(), job.runs().end());
        figure = job.figure(IntStream.range(0, shots.size()).mapToDouble(shot -> {
            job.advance(MEASURED * shot / shots.size());
            return position(shot);
        }));
        bitmap = new Bitmap(job.typeface(), figure.page(), job.look().room().pixelScale(), MOST_PIXELS);
        pixels = ((DataBufferInt) bitmap.image().getRaster().getDataBuffer()).getData();
        width = bitmap.image().getWidth();
    }

    static void write(ExportJob job, OutputStream out) throws IOException {
        job.requireRun();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            new Gif(job).writeTo(stream);
        }
    }

    private void writeTo(ImageOutputStream stream) throws IOException {
        GifColours colours = chooseColours();
        int[] before = new int[pixels.length];
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
        for (int shot = 0; shot < shots.size(); shot++) {
            job.advance(SAMPLED + (1 - SAMPLED) * shot / shots.size());
            figure.draw(bitmap, position(shot));
            if (shot == 0) {
                Arrays.setAll(before, at -> ~pixels[at]);
            }
            Rectangle changed = changedSince(before);
            BufferedImage patch = patch(changed, before, colours);
            writer.writeToSequence(new IIOImage(patch, null, metadata(patch, changed, shot)), null);
            System.arraycopy(pixels, 0, before, 0, pixels.length);
        }
        writer.endWriteSequence();
    }

    private double position(int shot) {
        return shots.get(shot).position();
    }

    private GifColours chooseColours() {
        IntIntHashMap counts = new IntIntHashMap();
        int samples = Math.min(SHOTS_SAMPLED, shots.size());
        for (int sample = 0; sample < samples; sample++) {
            job.advance(MEASURED + (SAMPLED - MEASURED) * sample / samples);
            figure.draw(bitmap, position((shots.size() - 1) * sample / Math.max(1, samples - 1)));
            for (int pixel : pixels) {
                counts.addTo(pixel, 1);
            }
        }
        return new GifColours(counts);
    }

    /** At least one pixel, since a frame cannot be empty. */
    private Rectangle changedSince(int[] before) {
        Rectangle changed = new Rectangle(0, 0, -1, -1);
        for (int at = 0; at < pixels.length; at++) {
            if (pixels[at] != before[at]) {
                changed.add(at % width, at / width);
            }
        }
        return new Rectangle(changed.x, changed.y, Math.max(1, changed.width + 1), Math.max(1, changed.height + 1));
    }

    private BufferedImage patch(Rectangle part, int[] before, GifColours colours) {
        BufferedImage patch =
                new BufferedImage(part.width, part.height, BufferedImage.TYPE_BYTE_INDEXED, colours.model());
        int[] row = new int[part.width];
        for (int y = 0; y < part.height; y++) {
            int start = (part.y + y) * width + part.x;
            Arrays.setAll(
                    row,
                    x -> pixels[start + x] == before[start + x]
                            ? GifColours.UNCHANGED
                            : colours.indexOf(pixels[start + x]));
            patch.getRaster().setSamples(0, y, part.width, 1, 0, row);
        }
        return patch;
    }

    private IIOMetadata metadata(BufferedImage patch, Rectangle place, int shot) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(patch), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(Bitmap.node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        place.x,
                        "imageTopPosition",
                        place.y,
                        "imageWidth",
                        place.width,
                        "imageHeight",
                        place.height,
                        "interlaceFlag",
                        false)));
        root.appendChild(Bitmap.node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        false,
                        "transparentColorFlag",
                        true,
                        "delayTime",
                        shots.get(shot).hundredths(),
                        "transparentColorIndex",
                        GifColours.UNCHANGED)));
        if (shot == 0) {
            IIOMetadataNode loopForever = Bitmap.node(
                    "ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loopForever.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loopForever);
        }
        metadata.mergeTree(root.getNodeName(), root);
        return metadata;
    }
}
