package searchlight.format.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import searchlight.model.option.InputException;

/** Turns bytes into text: UTF-8, UTF-16 with or without its mark, or else an old Windows or DOS code page. */
final class Decoding {
    private static final int SAMPLE = 4096;

    private Decoding() {}

    static String decode(Source source) {
        if (source.startsWith("PK\3\4") || source.startsWith("\u00D0\u00CF\u0011\u00E0")) {
            throw new InputException(
                    "This is a workbook or an archive. Save the sheet as CSV, or copy and paste its cells.");
        }
        String text = decodeAny(source);
        if (text.indexOf('\0') >= 0) {
            throw new SourceText(text)
                    .error(
                            text.indexOf('\0'),
                            "There is a NUL byte here, so this is neither text nor a PNG, GIF, BMP, JPEG or PGM image.");
        }
        return text;
    }

    private static String decodeAny(Source source) {
        byte[] bytes = source.bytes();
        if (source.startsWith("\u00FF\u00FE")) {
            return new String(bytes, 2, bytes.length - 2, StandardCharsets.UTF_16LE);
        }
        if (source.startsWith("\u00FE\u00FF")) {
            return new String(bytes, 2, bytes.length - 2, StandardCharsets.UTF_16BE);
        }
        int evenZeros = zeros(bytes, 0);
        int oddZeros = zeros(bytes, 1);
        if (Math.max(evenZeros, oddZeros) > 1 + 4 * Math.min(evenZeros, oddZeros)) {
            return new String(bytes, evenZeros > oddZeros ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
        }
        int from = source.startsWith("\u00EF\u00BB\u00BF") ? 3 : 0;
        int characters = 0;
        boolean ascii = true;
        for (int at = from; at < bytes.length; at++) {
            ascii &= bytes[at] >= 0;
            characters += (bytes[at] & 0xC0) == 0x80 ? 0 : 1;
        }
        return ascii ? new String(bytes, from, characters, StandardCharsets.ISO_8859_1) : utf8(bytes, from, characters);
    }

    /** In small pieces, because decoding all at once briefly takes three times the file's size. */
    private static String utf8(byte[] bytes, int from, int characters) {
        StringBuilder text = new StringBuilder(characters);
        try (Reader reader = new InputStreamReader(
                new ByteArrayInputStream(bytes, from, bytes.length - from), StandardCharsets.UTF_8.newDecoder())) {
            char[] piece = new char[SAMPLE];
            for (int count = reader.read(piece); count >= 0; count = reader.read(piece)) {
                text.append(piece, 0, count);
            }
            return text.toString();
        } catch (IOException notUtf8) {
            return new String(bytes, from, bytes.length - from, codePage(bytes));
        }
    }

    /** Two full blocks in a row mean DOS. */
    private static Charset codePage(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, SAMPLE), StandardCharsets.ISO_8859_1);
        return Charset.forName(start.contains("\u00DB\u00DB") ? "IBM437" : "windows-1252");
    }

    /** In UTF-16, every plain character has a zero byte on the same side. */
    private static int zeros(byte[] bytes, int parity) {
        int length = Math.min(bytes.length, SAMPLE);
        int zeros = 0;
        for (int at = parity; at < length; at += 2) {
            zeros += bytes[at] == 0 ? 1 : 0;
        }
        return zeros;
    }
}
