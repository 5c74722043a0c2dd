package searchlight.view.draw;

/** A point in pixels, with y down. */
public record Spot(double x, double y) {
    public Spot plus(double dx, double dy) {
        return new Spot(x + dx, y + dy);
    }

    /** The point that share of the way to the other. */
    public Spot towards(Spot other, double share) {
        return new Spot(x + (other.x - x) * share, y + (other.y - y) * share);
    }

    /** The distance to the nearest point of the straight line between two spots. */
    public double distanceTo(Spot from, Spot to) {
        double along = (x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y);
        double share = along / Math.max(1e-9, Math.pow(from.distanceTo(to), 2));
        return distanceTo(from.towards(to, Math.max(0, Math.min(1, share))));
    }

    public double distanceTo(Spot other) {
        return Math.sqrt((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y));
    }
}
