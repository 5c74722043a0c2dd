package searchlight.format.image;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import searchlight.format.text.Line;
import searchlight.format.text.Source;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Decodes PBM, PGM and PPM, as text or as bytes, which Java's own library does not. */
final class Netpbm {
    private final byte[] bytes;
    private final int kind;
    private int at = 2;

    Netpbm(byte[] bytes) {
        this.bytes = bytes;
        kind = bytes[1] - '0';
    }

    /** A map's row may begin "P1" too, so the header's numbers must follow. */
    static boolean recognises(Source source) {
        String start =
                new String(source.bytes(), 0, Math.min(source.bytes().length, Line.HEAD), StandardCharsets.ISO_8859_1);
        return Pattern.compile("P[1-6]\\s+(#.*\\s+)*+\\d+\\s+\\d")
                .matcher(start)
                .lookingAt();
    }

    Pixels read() {
        Pixels pixels = new Pixels(number(), number());
        boolean bilevel = kind % 3 == 1;
        int most = bilevel ? 1 : number();
        if (most < 1 || most > 0xFFFF) {
            throw new InputException("The image's header gives " + most + " for white, where 1 to 65535 is expected.");
        }
        at++;
        for (int pixel = 0; pixel < pixels.width() * pixels.height(); pixel++) {
            int first = bilevel ? Pixels.WHITE * (1 - bit(pixel % pixels.width(), pixels.width())) : sample(most);
            pixels.set(pixel, first, kind % 3 == 0 ? sample(most) : first, kind % 3 == 0 ? sample(most) : first);
        }
        return pixels;
    }

    private int bit(int x, int width) {
        if (kind == 1) {
            skipSpace();
            return nextByte() & 1;
        }
        int bits = nextByte();
        at -= x % 8 == 7 || x == width - 1 ? 0 : 1;
        return (bits >> (7 - x % 8)) & 1;
    }

    private int sample(int most) {
        int value = kind <= 3 ? number() : most > Pixels.WHITE ? (nextByte() << 8) | nextByte() : nextByte();
        return Math.min(value, most) * Pixels.WHITE / most;
    }

    private int nextByte() {
        if (at >= bytes.length) {
            throw new InputException("The image ends before it has all the pixels that its header promises.");
        }
        return bytes[at++] & 0xFF;
    }

    private int number() {
        skipSpace();
        long value = (long) nextByte() - '0';
        if (value < 0 || value > 9) {
            throw new InputException("The image is damaged: byte " + Words.number(at) + " should be part of a number.");
        }
        while (at < bytes.length && bytes[at] >= '0' && bytes[at] <= '9') {
            value = Math.min(Integer.MAX_VALUE, value * 10 + bytes[at++] - '0');
        }
        return (int) value;
    }

    private void skipSpace() {
        boolean comment = false;
        while (at < bytes.length && (comment || bytes[at] == '#' || Character.isWhitespace(bytes[at]))) {
            comment = bytes[at] == '#' || (comment && bytes[at] != '\n' && bytes[at] != '\r');
            at++;
        }
    }
}
