package searchlight.view.draw;

/**
 * How a picture is looked at, relative to fitting its area.
 *
 * @param panX how far the picture's centre is from the area's, in pixels
 * @param yaw for pictures with depth, the turn about the vertical, in degrees
 */
public record Camera(double zoom, double panX, double panY, double yaw, double pitch) {
    public static final Camera FIT = new Camera(1, 0, 0, 0, 0);

    private static final double FARTHEST = 0.5;
    private static final double NEAREST = 1000;

    public Camera panned(double dx, double dy) {
        return new Camera(zoom, panX + dx, panY + dy, yaw, pitch);
    }

    public Camera facing(double newYaw, double newPitch) {
        return new Camera(zoom, panX, panY, newYaw, newPitch);
    }

    /** Zooms so that what is under the pointer stays there. */
    public Camera zoomed(double factor, Spot pointer, Box area) {
        double newZoom = Math.max(FARTHEST, Math.min(NEAREST, zoom * factor));
        double x = pointer.x() - area.centreX();
        double y = pointer.y() - area.centreY();
        double growth = newZoom / zoom;
        return new Camera(newZoom, x + (panX - x) * growth, y + (panY - y) * growth, yaw, pitch);
    }
}
