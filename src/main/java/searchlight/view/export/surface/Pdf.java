package searchlight.view.export.surface;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.util.Matrix;
import searchlight.view.draw.Box;

/** A PDF document, and what its pages share. */
public final class Pdf {
    private static final float POINTS_TO_A_UNIT = 0.75f;

    private final PDDocument document;
    private final Typeface typeface;
    private final double pixelScale;
    private final Map<Boolean, PDFont> ownFonts = new HashMap<>();
    private final Map<Typeface.Piece, PDFont> outlineFonts = new HashMap<>();
    private final Map<List<Double>, PDExtendedGraphicsState> opacities = new HashMap<>();

    private Pdf(PDDocument document, Typeface typeface, double pixelScale) {
        this.document = document;
        this.typeface = typeface;
        this.pixelScale = pixelScale;
    }

    public static void write(String title, Typeface typeface, double pixelScale, OutputStream out, Consumer<Pdf> pages)
            throws IOException {
        try (PDDocument document = new PDDocument()) {
            document.getDocumentInformation().setTitle(OneLineText.line(title));
            document.getDocumentInformation().setCreator("Searchlight");
            pages.accept(new Pdf(document, typeface, pixelScale));
            document.save(out);
        } catch (UncheckedIOException failure) {
            throw requireNonNull(failure.getCause());
        }
    }

    /** Adds a page that shows this part of the plane. */
    public void addPage(Box box, Consumer<PdfSurface> drawing) {
        float scale = POINTS_TO_A_UNIT;
        PDPage page = new PDPage(new PDRectangle((float) box.width() * scale, (float) box.height() * scale));
        document.addPage(page);
        try (PDPageContentStream content = new PDPageContentStream(document, page)) {
            content.transform(new Matrix(scale, 0, 0, -scale, (float) -box.x() * scale, (float) box.bottom() * scale));
            content.setLineCapStyle(1);
            content.setLineJoinStyle(1);
            drawing.accept(new PdfSurface(this, content, typeface, pixelScale));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    PDFont ownFont(boolean bold) throws IOException {
        PDFont font = ownFonts.get(bold);
        if (font == null) {
            try (InputStream in = Typeface.file(bold)) {
                // Ligatures would make the text narrower than it was measured.
                TrueTypeFont file = new TTFParser().parse(new RandomAccessReadBuffer(in));
                file.setEnableGsub(false);
                font = PDType0Font.load(document, file, true);
            }
            ownFonts.put(bold, font);
        }
        return font;
    }

    PDFont outlineFont(Typeface.Piece piece) throws IOException {
        PDFont font = outlineFonts.get(piece);
        if (font == null) {
            font = OutlineFont.of(document, piece);
            outlineFonts.put(piece, font);
        }
        return font;
    }

    PDExtendedGraphicsState opacity(double fill, double stroke) {
        return opacities.computeIfAbsent(List.of(fill, stroke), key -> {
            PDExtendedGraphicsState state = new PDExtendedGraphicsState();
            state.setNonStrokingAlphaConstant((float) fill);
            state.setStrokingAlphaConstant((float) stroke);
            return state;
        });
    }

    PDImageXObject image(int[] colours, int columns, int rows) throws IOException {
        PDImageXObject image = LosslessFactory.createFromImage(document, Bitmap.imageOf(colours, columns, rows));
        image.setInterpolate(false);
        return image;
    }
}
