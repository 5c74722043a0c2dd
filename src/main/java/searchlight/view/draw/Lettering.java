package searchlight.view.draw;

/** How a line of text is set. Its anchor is halfway up a capital letter, at the side that {@code align} names. */
public record Lettering(double size, boolean bold, int colour, Align align) {
    /** From the anchor down to the baseline, as a share of the size. */
    private static final double BASELINE = 0.36;

    public enum Align {
        LEFT,
        CENTRE,
        RIGHT
    }

    public static Lettering centred(double size, int colour) {
        return new Lettering(size, false, colour, Align.CENTRE);
    }

    public static Lettering left(double size, int colour) {
        return new Lettering(size, false, colour, Align.LEFT);
    }

    public static Lettering right(double size, int colour) {
        return new Lettering(size, false, colour, Align.RIGHT);
    }

    public Lettering inBold() {
        return new Lettering(size, true, colour, align);
    }

    /** Where the baseline of a text of this width begins. */
    public Spot origin(Spot anchor, double width) {
        double shift = switch (align) {
            case LEFT -> 0;
            case CENTRE -> width / 2;
            case RIGHT -> width;
        };
        return anchor.plus(-shift, size * BASELINE);
    }
}
