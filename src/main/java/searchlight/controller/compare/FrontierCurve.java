package searchlight.controller.compare;

import java.util.Arrays;

/**
 * A run's frontier size along its timeline. A long run is sampled by the largest size in each stretch of steps, so the
 * peak is never missed.
 */
public final class FrontierCurve {
    private static final int MOST_POINTS = 600;

    private final int stride;
    private final int[] sizes;
    private final int lastPosition;

    FrontierCurve(int positions) {
        stride = Math.max(1, (positions + MOST_POINTS - 1) / MOST_POINTS);
        sizes = new int[(positions + stride - 1) / stride];
        lastPosition = Math.max(0, positions - 1);
    }

    void note(int position, int size) {
        sizes[position / stride] = Math.max(sizes[position / stride], size);
    }

    public int points() {
        return sizes.length;
    }

    public int position(int point) {
        return Math.min(lastPosition, (point + 1) * stride - 1);
    }

    public int size(int point) {
        return sizes[point];
    }

    public int peak() {
        return Arrays.stream(sizes).max().orElse(0);
    }
}
