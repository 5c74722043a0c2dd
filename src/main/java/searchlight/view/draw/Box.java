package searchlight.view.draw;

/** A rectangle in pixels, with y down. */
public record Box(double x, double y, double width, double height) {
    public static Box around(double centreX, double centreY, double width, double height) {
        return new Box(centreX - width / 2, centreY - height / 2, width, height);
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double centreX() {
        return x + width / 2;
    }

    public double centreY() {
        return y + height / 2;
    }

    public Spot centre() {
        return new Spot(centreX(), centreY());
    }

    public Box inset(double margin) {
        return inset(margin, margin, margin, margin);
    }

    public Box inset(double top, double right, double bottom, double left) {
        return new Box(x + left, y + top, Math.max(0, width - left - right), Math.max(0, height - top - bottom));
    }

    public boolean contains(Spot spot) {
        return spot.x() >= x && spot.x() < right() && spot.y() >= y && spot.y() < bottom();
    }

    public boolean overlaps(Box other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
}
