package searchlight.view.export;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType3Font;

/**
 * A font whose one glyph is a piece of text as Java shaped it, and which maps that glyph back to its characters. So any
 * script that the system has a font for stays text that can be searched and copied. PDFBox alone can embed only
 * TrueType outlines, and does not join Arabic.
 */
final class OutlineFont extends PDType3Font {
    /** What to show to get the glyph. */
    static final String TEXT = "A";
    /** Readers guess the size of such type from its width, so the glyph is squeezed to a letter's, and stretched in use. */
    static final int WIDTH = Typeface.EM / 2;

    private static final String GLYPH = "piece";

    private OutlineFont(COSDictionary dictionary) throws IOException {
        super(dictionary);
    }

    /** The piece must have some width. */
    static OutlineFont of(PDDocument document, Typeface.Piece piece) throws IOException {
        Shape outline =
                AffineTransform.getScaleInstance(WIDTH / piece.width(), -1).createTransformedShape(piece.outline());
        Rectangle2D bounds = outline.getBounds2D();
        String path = PdfPath.of(outline);
        COSDictionary glyphs = new COSDictionary();
        glyphs.setItem(
                GLYPH,
                stream(
                        document,
                        PdfPath.operator(
                                        "d1",
                                        WIDTH,
                                        0,
                                        bounds.getMinX(),
                                        bounds.getMinY(),
                                        bounds.getMaxX(),
                                        bounds.getMaxY())
                                + (path.isEmpty() ? "" : path + "f\n")));
        COSDictionary encoding = new COSDictionary();
        encoding.setItem(
                COSName.DIFFERENCES, new COSArray(List.of(COSInteger.get(TEXT.charAt(0)), COSName.getPDFName(GLYPH))));
        COSDictionary font = new COSDictionary();
        font.setItem(COSName.TYPE, COSName.FONT);
        font.setItem(COSName.SUBTYPE, COSName.TYPE3);
        font.setItem(COSName.FONT_BBOX, array(bounds.getMinX(), bounds.getMinY(), bounds.getMaxX(), bounds.getMaxY()));
        font.setItem(COSName.FONT_MATRIX, array(1.0 / Typeface.EM, 0, 0, 1.0 / Typeface.EM, 0, 0));
        font.setItem(COSName.CHAR_PROCS, glyphs);
        font.setItem(COSName.ENCODING, encoding);
        font.setInt(COSName.FIRST_CHAR, TEXT.charAt(0));
        font.setInt(COSName.LAST_CHAR, TEXT.charAt(0));
        font.setItem(COSName.WIDTHS, array(WIDTH));
        font.setItem(COSName.TO_UNICODE, stream(document, characterMap(piece)));
        return new OutlineFont(font);
    }

    @Override
    protected byte[] encode(int character) {
        return new byte[] {(byte) character};
    }

    /** Readers take characters in the order that they are seen, and turn right-to-left scripts round themselves. */
    private static String characterMap(Typeface.Piece piece) {
        String seen =
                piece.rightToLeft() ? new StringBuilder(piece.text()).reverse().toString() : piece.text();
        return """
                /CIDInit /ProcSet findresource begin 12 dict begin begincmap
                /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
                /CMapName /Adobe-Identity-UCS def /CMapType 2 def
                1 begincodespacerange <00> <FF> endcodespacerange
                1 beginbfchar <%x> <%s> endbfchar
                endcmap CMapName currentdict /CMap defineresource pop end end
                """.formatted((int) TEXT.charAt(0), HexFormat.of().formatHex(seen.getBytes(StandardCharsets.UTF_16BE)));
    }

    private static COSArray array(double... values) {
        return new COSArray(Arrays.stream(values)
                .mapToObj(value -> new COSFloat((float) value))
                .toList());
    }

    private static COSStream stream(PDDocument document, String content) throws IOException {
        COSStream stream = document.getDocument().createCOSStream();
        try (OutputStream out = stream.createOutputStream(COSName.FLATE_DECODE)) {
            out.write(content.getBytes(StandardCharsets.US_ASCII));
        }
        return stream;
    }
}
