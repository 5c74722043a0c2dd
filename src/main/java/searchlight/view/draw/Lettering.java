package searchlight.view.draw;

/** How a line of text is set. Its anchor is halfway up a capital letter, at the side that {@code align} names. */
public record Lettering(double size, boolean bold, int colour, Align align) {
    /** From the anchor down to the baseline, as a share of the size. */
    private static final double BASELINE = 0.36;

    /** East Asian scripts begin here. */
    private static final int FIRST_WIDE_LETTER = 0x2E80;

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

    /** A generous guess at a text's width in ems, for geometry that must be the same on every surface. */
    public static double ems(String text) {
        return text.codePoints()
                .mapToDouble(point -> point >= FIRST_WIDE_LETTER ? 1.05 : " (),.:il".indexOf(point) >= 0 ? 0.38 : 0.68)
                .sum();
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
