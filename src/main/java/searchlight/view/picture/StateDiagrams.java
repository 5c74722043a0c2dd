package searchlight.view.picture;

import searchlight.model.problem.StateDiagram;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Surface;

/** Draws a {@link StateDiagram} small, for a node of the tree or a row of the frontier. */
public final class StateDiagrams {
    /** The side of a square, in ems of the text around it. */
    public static final double SQUARE_EMS = 1.45;

    private static final double ONE_LETTER = 0.8;
    private static final double TWO_LETTERS = 0.62;

    private StateDiagrams() {}

    /** Empty squares are dark, as in the textbook. Labels that are not where the parent had them are bold. */
    public static void draw(Pen pen, Box box, StateDiagram diagram, StateDiagram parent, int ink) {
        Surface surface = pen.surface();
        double side = box.width() / diagram.columns();
        int ground = pen.colour(Role.BACKGROUND);
        Style rule = Style.line(Colours.mix(ground, ink, 0.3), 1);
        for (int row = 1; row < diagram.rows(); row++) {
            double y = box.y() + row * side;
            surface.line(new Spot(box.x(), y), new Spot(box.right(), y), rule);
        }
        for (int column = 1; column < diagram.columns(); column++) {
            double x = box.x() + column * side;
            surface.line(new Spot(x, box.y()), new Spot(x, box.bottom()), rule);
        }
        boolean wide = diagram.labels().stream().anyMatch(label -> label.length() > 1);
        Lettering plain = Lettering.centred(side * (wide ? TWO_LETTERS : ONE_LETTER), ink);
        for (int index = 0; index < diagram.labels().size(); index++) {
            int row = index / diagram.columns();
            Box square = new Box(box.x() + index % diagram.columns() * side, box.y() + row * side, side, side);
            String label = diagram.labels().get(index);
            if (label.isEmpty()) {
                surface.rectangle(square.inset(side * 0.12), side * 0.12, Style.fill(Colours.mix(ground, ink, 0.55)));
            } else {
                surface.text(
                        label, square.centre(), label.equals(parent.labels().get(index)) ? plain : plain.inBold());
            }
        }
    }
}
