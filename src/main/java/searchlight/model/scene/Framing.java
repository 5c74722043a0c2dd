package searchlight.model.scene;

/**
 * A camera in the picture's own terms, so that it shows the same part on any screen. Four decimals are kept, so that it
 * reads back from a file as it was.
 *
 * @param zoom 1 where the whole picture fits
 * @param centreX the point in the middle of the view, from 0 at the picture's left edge to 1 at its right
 * @param centreY likewise from top to bottom
 * @param yaw for a picture with depth, the turn about the vertical, in degrees
 */
public record Framing(double zoom, double centreX, double centreY, double yaw, double pitch) {
    public static final Framing WHOLE = new Framing(1, 0.5, 0.5, 0, 0);
    public static final double LEAST_ZOOM = 0.01;
    public static final double LIMIT = 1e9;

    private static final double STEPS_A_UNIT = 1e4;

    public Framing {
        zoom = Math.max(LEAST_ZOOM, rounded(zoom, STEPS_A_UNIT));
        // The nearer the view, the more decimals it takes to say where it is.
        double steps = Math.pow(10, Math.min(9, 3 + Math.ceil(Math.log10(Math.max(10, zoom)))));
        centreX = rounded(centreX, steps);
        centreY = rounded(centreY, steps);
        yaw = rounded(yaw, STEPS_A_UNIT);
        pitch = rounded(pitch, STEPS_A_UNIT);
    }

    public boolean isCentred() {
        return centreX == WHOLE.centreX && centreY == WHOLE.centreY;
    }

    private static double rounded(double number, double steps) {
        return (double) Math.round(Math.max(-LIMIT, Math.min(LIMIT, number)) * steps) / steps;
    }
}
