package searchlight.view.draw;

/** How a shape is painted. Colours are ARGB, and {@link Colours#CLEAR} leaves that part out. Lines have round ends and joins. */
public record Style(int fill, int stroke, double width, boolean dashed) {
    public static Style fill(int colour) {
        return new Style(colour, Colours.CLEAR, 0, false);
    }

    public static Style line(int colour, double width) {
        return new Style(Colours.CLEAR, colour, width, false);
    }

    public Style outlined(int colour, double lineWidth) {
        return new Style(fill, colour, lineWidth, dashed);
    }

    public Style withDashes() {
        return new Style(fill, stroke, width, true);
    }

    public boolean isFilled() {
        return fill != Colours.CLEAR;
    }

    public boolean isStroked() {
        return stroke != Colours.CLEAR && width > 0;
    }

    /** The lengths of a dash and a gap, the same on every surface. */
    public double[] dashPattern() {
        return new double[] {Math.max(4, width * 1.5), Math.max(4, width * 2.2)};
    }
}
