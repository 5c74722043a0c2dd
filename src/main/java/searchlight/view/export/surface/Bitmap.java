package searchlight.view.export.surface;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** Draws pixels with Java2D, which needs no display. */
public final class Bitmap extends ShapeSurface {
    private static final double UNITS_IN_A_METRE = 96 / 0.0254;

    private final BufferedImage image;
    private final Graphics2D graphics;

    public Bitmap(Typeface typeface, Box page, double pixelScale, long mostPixels) {
        super(typeface, pixelScale);
        long width = Math.max(1, Math.round(page.width() * pixelScale));
        long height = Math.max(1, Math.round(page.height() * pixelScale));
        if (width * height > mostPixels) {
            throw new InputException("A picture of " + width + "×" + height + " is past the limit of "
                    + Words.count(mostPixels, "pixel") + ". Choose a smaller size or scale.");
        }
        image = new BufferedImage((int) width, (int) height, BufferedImage.TYPE_INT_RGB);
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(-Math.rint(page.x() * pixelScale), -Math.rint(page.y() * pixelScale));
        graphics.scale(pixelScale, pixelScale);
    }

    public BufferedImage image() {
        return image;
    }

    /** With its resolution, so that a word processor gives it the same size as the SVG and the PDF. */
    public void writePng(OutputStream out) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        long inAMetre = Math.round(UNITS_IN_A_METRE * pixelScale());
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(node(
                "pHYs",
                Map.of("pixelsPerUnitXAxis", inAMetre, "pixelsPerUnitYAxis", inAMetre, "unitSpecifier", "meter")));
        metadata.mergeTree(root.getNodeName(), root);
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.write(new IIOImage(image, null, metadata));
        }
    }

    public static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }

    static BufferedImage imageOf(int[] colours, int columns, int rows) {
        BufferedImage cells = new BufferedImage(columns, rows, BufferedImage.TYPE_INT_RGB);
        cells.setRGB(0, 0, columns, rows, colours, 0, columns);
        return cells;
    }

    @Override
    void paint(Shape shape, Style style) {
        if (style.isFilled()) {
            graphics.setColor(new Color(style.fill(), true));
            graphics.fill(shape);
        }
        if (style.isStroked()) {
            graphics.setColor(new Color(style.stroke(), true));
            graphics.setStroke(new BasicStroke(
                    (float) style.width(),
                    BasicStroke.CAP_ROUND,
                    BasicStroke.JOIN_ROUND,
                    1,
                    style.dashed() ? dashes(style) : null,
                    0));
            graphics.draw(shape);
        }
    }

    @Override
    public void text(String text, Spot anchor, Lettering lettering) {
        Spot origin = lettering.origin(anchor, textWidth(text, lettering));
        AffineTransform unscaled = graphics.getTransform();
        graphics.translate(origin.x(), Math.rint(origin.y() * pixelScale()) / pixelScale());
        graphics.scale(lettering.size() / Typeface.EM, lettering.size() / Typeface.EM);
        graphics.setColor(new Color(lettering.colour(), true));
        for (Typeface.Piece piece : typeface.pieces(text, lettering.bold())) {
            graphics.fill(piece.outline());
            graphics.translate(piece.width(), 0);
        }
        graphics.setTransform(unscaled);
    }

    @Override
    public void raster(int[] colours, int columns, int rows, Box box) {
        AffineTransform stretch =
                new AffineTransform(box.width() / columns, 0, 0, box.height() / rows, box.x(), box.y());
        graphics.drawImage(imageOf(colours, columns, rows), stretch, null);
    }

    @Override
    public void clipped(Box box, Runnable drawing) {
        Shape outer = graphics.getClip();
        graphics.clip(shape(box));
        drawing.run();
        graphics.setClip(outer);
    }
}
