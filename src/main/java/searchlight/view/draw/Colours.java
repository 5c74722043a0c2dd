package searchlight.view.draw;

import java.util.stream.IntStream;

/** Arithmetic on ARGB colours. */
public final class Colours {
    public static final int CLEAR = 0;
    public static final int BLACK = 0xFF000000;
    public static final int WHITE = 0xFFFFFFFF;

    /** Where black and white text contrast equally, by the WCAG formula. */
    private static final double EVEN_LUMINANCE = 0.179;

    private static final double TEXT_CONTRAST = 4.5;

    /** By an sRGB channel's value, its light. */
    private static final double[] LINEAR = IntStream.range(0, 256)
            .mapToDouble(channel -> channel / 255.0)
            .map(value -> value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4))
            .toArray();

    private Colours() {}

    public static int opaque(int rgb) {
        return BLACK | rgb;
    }

    public static int withAlpha(int colour, double alpha) {
        return ((int) Math.round(alpha * 255) << 24) | (colour & 0xFFFFFF);
    }

    public static double alpha(int colour) {
        return (colour >>> 24) / 255.0;
    }

    public static int red(int colour) {
        return (colour >> 16) & 0xFF;
    }

    public static int green(int colour) {
        return (colour >> 8) & 0xFF;
    }

    public static int blue(int colour) {
        return colour & 0xFF;
    }

    /** The opaque colour that share of the way from one to the other. */
    public static int mix(int from, int to, double share) {
        int weight = (int) (share * 256);
        int redBlue = (((from & 0xFF00FF) * (256 - weight) + (to & 0xFF00FF) * weight) >>> 8) & 0xFF00FF;
        int green = (((from & 0xFF00) * (256 - weight) + (to & 0xFF00) * weight) >>> 8) & 0xFF00;
        return opaque(redBlue | green);
    }

    /** Black or white, whichever reads better on the background. */
    public static int inkOn(int background) {
        return luminance(background) > EVEN_LUMINANCE ? BLACK : WHITE;
    }

    /** For text that steps back: as near to the background as still reads on it. */
    public static int quietInkOn(int background) {
        int ink = inkOn(background);
        for (double share = 0.4; share > 0.05; share -= 0.1) {
            int quiet = mix(ink, background, share);
            if (contrast(quiet, background) >= TEXT_CONTRAST) {
                return quiet;
            }
        }
        return ink;
    }

    /** The WCAG contrast ratio, from 1 to 21. */
    public static double contrast(int one, int other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    public static double luminance(int colour) {
        return 0.2126 * LINEAR[red(colour)] + 0.7152 * LINEAR[green(colour)] + 0.0722 * LINEAR[blue(colour)];
    }
}
