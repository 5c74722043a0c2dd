package searchlight.view.draw;

/**
 * Where and how large a picture is: all that its geometry depends on, so that drawing and picking agree.
 *
 * @param textScale 1 for normal type, more for a projector
 * @param pixelScale device pixels to one unit
 */
public record Viewport(Box area, Camera camera, double textScale, double pixelScale) {
    public Viewport within(Box part) {
        return new Viewport(part, camera, textScale, pixelScale);
    }

    public Viewport seenBy(Camera other) {
        return new Viewport(area, other, textScale, pixelScale);
    }

    /** The nearest edge between device pixels. */
    public double snap(double coordinate) {
        return Math.rint(coordinate * pixelScale) / pixelScale;
    }
}
