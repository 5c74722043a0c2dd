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

    public boolean contains(Box other) {
        return other.x >= x && other.right() <= right() && other.y >= y && other.bottom() <= bottom();
    }

    /** Whether any of the straight line between two spots lies in the box. */
    public boolean meets(Spot from, Spot to) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        return Math.abs(from.x() + dx / 2 - centreX()) * 2 < width + Math.abs(dx)
                && Math.abs(from.y() + dy / 2 - centreY()) * 2 < height + Math.abs(dy)
                && Math.abs(dx * (centreY() - from.y()) - dy * (centreX() - from.x())) * 2
                        <= Math.abs(dx) * height + Math.abs(dy) * width;
    }

    /** Where the line from a spot inside leaves the box; or its far end, if it does not. */
    public Spot exit(Spot inside, Spot towards) {
        double dx = towards.x() - inside.x();
        double dy = towards.y() - inside.y();
        double shareX = dx == 0 ? 1 : ((dx > 0 ? right() : x) - inside.x()) / dx;
        double shareY = dy == 0 ? 1 : ((dy > 0 ? bottom() : y) - inside.y()) / dy;
        return inside.towards(towards, Math.min(1, Math.min(shareX, shareY)));
    }

    /** The smallest box that holds both. */
    public Box union(Box other) {
        double left = Math.min(x, other.x);
        double top = Math.min(y, other.y);
        return new Box(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    /** The spot itself, or the nearest one that the box holds. */
    public Spot nearest(Spot spot) {
        return new Spot(Math.max(x, Math.min(right(), spot.x())), Math.max(y, Math.min(bottom(), spot.y())));
    }

    public boolean overlaps(Box other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
}
