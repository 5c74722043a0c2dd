package searchlight.view.export.surface;

import java.awt.Shape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceGray;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceRGB;
import org.apache.pdfbox.util.Matrix;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** Draws on one page of a {@link Pdf}. */
public final class PdfSurface extends ShapeSurface {
    @FunctionalInterface
    private interface Operations {
        void run() throws IOException;
    }

    private final Pdf pdf;
    private final PDPageContentStream content;

    PdfSurface(Pdf pdf, PDPageContentStream content, Typeface typeface, double pixelScale) {
        super(typeface, pixelScale);
        this.pdf = pdf;
        this.content = content;
    }

    /** Runs the drawing so that what it puts in one box lands in the other. */
    public void mapped(Box from, Box to, Runnable drawing) {
        isolated(() -> {
            map(from, to);
            drawing.run();
        });
    }

    @Override
    void paint(Shape shape, Style style) {
        String path = PdfPath.of(shape);
        if (path.isEmpty() || !(style.isFilled() || style.isStroked())) {
            return;
        }
        isolated(() -> {
            use(style);
            append(path + (style.isStroked() ? style.isFilled() ? "B\n" : "S\n" : "f\n"));
        });
    }

    @Override
    public void text(String text, Spot anchor, Lettering lettering) {
        isolated(() -> {
            use(Style.fill(lettering.colour()));
            Spot at = lettering.origin(anchor, textWidth(text, lettering));
            content.beginText();
            for (Typeface.Piece piece : typeface.pieces(text, lettering.bold())) {
                if (piece.width() > 0) {
                    float stretch = piece.plain() ? 1 : (float) OutlineFont.stretch(piece);
                    content.setFont(piece.plain() ? pdf.ownFont(lettering.bold()) : pdf.outlineFont(piece), (float)
                            lettering.size());
                    content.setTextMatrix(new Matrix(stretch, 0, 0, -1, (float) at.x(), (float) at.y()));
                    content.showText(piece.plain() ? piece.text() : OutlineFont.codes(piece));
                    at = at.plus(piece.width() * lettering.size() / Typeface.EM, 0);
                }
            }
            content.endText();
        });
    }

    @Override
    public void raster(int[] colours, int columns, int rows, Box box) {
        Optional<Map<Integer, List<CellBlocks.Block>>> merged = CellBlocks.of(colours, columns, rows);
        isolated(() -> {
            map(new Box(0, 0, columns, rows), box);
            if (merged.isEmpty()) {
                content.drawImage(pdf.image(colours, columns, rows), new Matrix(columns, 0, 0, -rows, 0, rows));
                return;
            }
            for (Map.Entry<Integer, List<CellBlocks.Block>> blocks :
                    merged.get().entrySet()) {
                content.setNonStrokingColor(colour(blocks.getKey()));
                for (CellBlocks.Block block : blocks.getValue()) {
                    content.addRect(block.column(), block.row(), block.width(), block.height());
                }
                content.fill();
            }
        });
    }

    @Override
    public void clipped(Box box, Runnable drawing) {
        isolated(() -> {
            content.addRect((float) box.x(), (float) box.y(), (float) box.width(), (float) box.height());
            content.clip();
            drawing.run();
        });
    }

    private void map(Box from, Box to) throws IOException {
        double across = to.width() / from.width();
        double down = to.height() / from.height();
        content.transform(new Matrix((float) across, 0, 0, (float) down, (float) (to.x() - from.x() * across), (float)
                (to.y() - from.y() * down)));
    }

    private void use(Style style) throws IOException {
        double fill = style.isFilled() ? Colours.alpha(style.fill()) : 1;
        double stroke = style.isStroked() ? Colours.alpha(style.stroke()) : 1;
        if (fill < 1 || stroke < 1) {
            content.setGraphicsStateParameters(pdf.opacity(fill, stroke));
        }
        if (style.isFilled()) {
            content.setNonStrokingColor(colour(style.fill()));
        }
        if (style.isStroked()) {
            content.setStrokingColor(colour(style.stroke()));
            content.setLineWidth((float) style.width());
            content.setLineDashPattern(dashes(style), 0);
        }
    }

    @SuppressWarnings(
            "deprecation") // A glyph's outline cannot go through this stream's methods, and one speller serves both.
    private void append(String operators) throws IOException {
        content.appendRawCommands(operators);
    }

    /** A grey is written as grey, so that a printer uses black ink alone. */
    private static PDColor colour(int argb) {
        float red = Colours.red(argb) / 255f;
        return Colours.red(argb) == Colours.green(argb) && Colours.green(argb) == Colours.blue(argb)
                ? new PDColor(new float[] {red}, PDDeviceGray.INSTANCE)
                : new PDColor(
                        new float[] {red, Colours.green(argb) / 255f, Colours.blue(argb) / 255f}, PDDeviceRGB.INSTANCE);
    }

    private void isolated(Operations operations) {
        try {
            content.saveGraphicsState();
            operations.run();
            content.restoreGraphicsState();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
