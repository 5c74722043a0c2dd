package searchlight.format.image;

import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;

/** What a pixel of a maze counts as. Its name is its symbol. */
enum Shade {
    LIGHT,
    DARK,
    GREY,
    /** Light paint in a picture that has nothing dark, and is transparent elsewhere. */
    WHITE,
    GREEN,
    RED;

    private static final int ROS_UNKNOWN = 205;
    private static final int ROS_FREE = 254;

    private static final Shade[] BY_CODE = values();

    static Shade of(byte code) {
        return BY_CODE[code];
    }

    boolean isSpot() {
        return this == GREEN || this == RED;
    }

    /** A spot may be smaller than its cell, so it counts as floor. */
    boolean isEdgeWith(Shade other) {
        return isInk() != other.isInk();
    }

    private boolean isInk() {
        return this != LIGHT && !isSpot();
    }

    /** The code of each pixel's shade, a byte each since a picture has millions. */
    static byte[] codes(Pixels pixels) {
        int count = pixels.width() * pixels.height();
        int[] histogram = histogram(pixels);
        IntSummaryStatistics levels = IntStream.rangeClosed(0, Pixels.WHITE)
                .filter(level -> histogram[level] > 0)
                .summaryStatistics();
        int range = levels.getMax() - levels.getMin();
        // Levels that hardly differ are one shade, unless all are near black, as when an array of 0 and 1 is saved.
        int middle = range < 32 && levels.getMax() >= 32 ? Pixels.WHITE / 2 : levels.getMin() + range / 2;
        int grey = IntStream.range(0, Pixels.WHITE)
                .filter(level -> range >= 32 && level > middle && level < levels.getMax() - range / 8)
                .filter(level -> histogram[level] > count / 20 && histogram[levels.getMax()] > count / 100)
                .findFirst()
                .orElse(isRobotsMap(histogram) ? ROS_UNKNOWN : -1);
        int spotCount = count - IntStream.of(histogram).sum();
        boolean isWhiteOnClear =
                levels.getMin() > middle && pixels.translucentCount() > count / 20 && spotCount < count / 20;
        byte[] codes = new byte[count];
        for (int pixel = 0; pixel < count; pixel++) {
            int level = pixels.brightness(pixel);
            Shade light = isWhiteOnClear && !pixels.isTranslucent(pixel) ? WHITE : LIGHT;
            Shade plain = level == grey ? GREY : level > middle ? light : DARK;
            codes[pixel] = (byte) (pixels.isGreen(pixel) ? GREEN : pixels.isRed(pixel) ? RED : plain).ordinal();
        }
        return codes;
    }

    /** Whether it has just the levels that ROS saves, so that even one pixel of grey is meant. */
    private static boolean isRobotsMap(int[] histogram) {
        return histogram[0] > 0
                && histogram[ROS_FREE] > 0
                && IntStream.range(1, ROS_FREE).allMatch(level -> level == ROS_UNKNOWN || histogram[level] == 0);
    }

    /** How many pixels have each brightness, leaving out the spots. */
    static int[] histogram(Pixels pixels) {
        int[] histogram = new int[Pixels.WHITE + 1];
        for (int pixel = 0; pixel < pixels.width() * pixels.height(); pixel++) {
            histogram[pixels.brightness(pixel)] += pixels.isGreen(pixel) || pixels.isRed(pixel) ? 0 : 1;
        }
        return histogram;
    }
}
