package searchlight.view.export.surface;

import static java.util.stream.Collectors.joining;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType3Font;

/**
 * A font for one piece of text. Its first glyph is the whole piece as Java shaped it and the rest are blank, and each maps
 * back to one character. So any script that the system has a font for stays text that can be searched and copied.
 * PDFBox alone can embed only TrueType outlines, and does not join Arabic.
 */
final class OutlineFont extends PDType3Font {
    /** Readers guess the size of such type from a glyph's width, so each gets a letter's, and the line is stretched to fit. */
    private static final int WIDTH = Typeface.EM / 2;

    private static final int FIRST_CODE = 33;
    private static final String CHARACTER_MAP = """
            /CIDInit /ProcSet findresource begin 12 dict begin begincmap
            /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
            /CMapName /Adobe-Identity-UCS def /CMapType 2 def
            1 begincodespacerange <00> <FF> endcodespacerange
            %s beginbfchar
            %sendbfchar
            endcmap CMapName currentdict /CMap defineresource pop end end
            """;

    private OutlineFont(COSDictionary dictionary) throws IOException {
        super(dictionary);
    }

    /** What to show in the piece's font. */
    static String codes(Typeface.Piece piece) {
        return IntStream.range(0, length(piece))
                .mapToObj(index -> Character.toString(FIRST_CODE + index))
                .collect(joining());
    }

    /** How much to widen the codes, for them to be as wide as the piece. */
    static double stretch(Typeface.Piece piece) {
        return piece.width() / (WIDTH * length(piece));
    }

    /** The piece must have some width. */
    static OutlineFont of(PDDocument document, Typeface.Piece piece) throws IOException {
        Shape outline =
                AffineTransform.getScaleInstance(1 / stretch(piece), -1).createTransformedShape(piece.outline());
        Rectangle2D box = outline.getBounds2D();
        String path = PdfPath.of(outline);
        String metrics = PdfPath.operator("d1", WIDTH, 0, box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY());
        COSStream whole = stream(document, metrics + (path.isEmpty() ? "" : path + "f\n"));
        COSStream blank = stream(document, metrics);
        COSDictionary glyphs = new COSDictionary();
        COSArray names = new COSArray(List.of(COSInteger.get(FIRST_CODE)));
        for (int index = 0; index < length(piece); index++) {
            names.add(COSName.getPDFName("part" + index));
            glyphs.setItem("part" + index, index == 0 ? whole : blank);
        }
        COSDictionary encoding = new COSDictionary();
        encoding.setItem(COSName.DIFFERENCES, names);
        COSDictionary font = new COSDictionary();
        font.setItem(COSName.TYPE, COSName.FONT);
        font.setItem(COSName.SUBTYPE, COSName.TYPE3);
        font.setItem(COSName.FONT_BBOX, array(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY()));
        font.setItem(COSName.FONT_MATRIX, array(1.0 / Typeface.EM, 0, 0, 1.0 / Typeface.EM, 0, 0));
        font.setItem(COSName.CHAR_PROCS, glyphs);
        font.setItem(COSName.ENCODING, encoding);
        font.setInt(COSName.FIRST_CHAR, FIRST_CODE);
        font.setInt(COSName.LAST_CHAR, FIRST_CODE + length(piece) - 1);
        font.setItem(
                COSName.WIDTHS,
                array(DoubleStream.generate(() -> WIDTH).limit(length(piece)).toArray()));
        font.setItem(COSName.TO_UNICODE, stream(document, characterMap(piece)));
        return new OutlineFont(font);
    }

    @Override
    protected byte[] encode(int code) {
        return new byte[] {(byte) code};
    }

    private static int length(Typeface.Piece piece) {
        return piece.text().codePointCount(0, piece.text().length());
    }

    /** Readers take characters in the order that they are seen, and turn right-to-left scripts round themselves. */
    private static String characterMap(Typeface.Piece piece) {
        StringBuilder text = new StringBuilder(piece.text());
        int[] seen = (piece.rightToLeft() ? text.reverse() : text).codePoints().toArray();
        HexFormat hex = HexFormat.of();
        String pairs = IntStream.range(0, seen.length)
                .mapToObj(index -> "<" + hex.toHexDigits(FIRST_CODE + index, 2) + "> <"
                        + hex.formatHex(Character.toString(seen[index]).getBytes(StandardCharsets.UTF_16BE)) + ">\n")
                .collect(joining());
        return CHARACTER_MAP.formatted(seen.length, pairs);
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
