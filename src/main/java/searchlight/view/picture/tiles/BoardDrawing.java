package searchlight.view.picture.tiles;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import searchlight.controller.tiles.ShownBoard;
import searchlight.model.tiles.Board;
import searchlight.model.tiles.TileSum;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** A board drawn large, as tiles in a tray. Those on their goal squares are plain, and the others coloured. */
record BoardDrawing(Box box, Board goal) {
    /** As shares of a square's side. */
    private static final double RIM = 0.05;

    private static final double SMALLEST_SHARE_TEXT = 7;

    static int tileColour(Pen pen, boolean isHome) {
        int ground = pen.colour(Role.BACKGROUND);
        return isHome
                ? Colours.mix(ground, pen.colour(Role.INK), pen.palette().isDark() ? 0.22 : 0.02)
                : Colours.mix(ground, pen.colour(Role.TERRAIN), pen.palette().isDark() ? 1 : 0.55);
    }

    static Style tileStyle(Pen pen, boolean isHome) {
        return Style.fill(tileColour(pen, isHome)).outlined(pen.colour(Role.QUIET_INK), 1);
    }

    private double side() {
        return box.width() / (goal.columns() + 2 * RIM);
    }

    Box square(int square) {
        double side = side();
        return new Box(
                box.x() + (goal.column(square) + RIM) * side, box.y() + (goal.row(square) + RIM) * side, side, side);
    }

    OptionalInt squareAt(Spot spot) {
        return IntStream.range(0, goal.squares())
                .filter(square -> square(square).contains(spot))
                .findFirst();
    }

    void drawGoal(Pen pen) {
        pen.surface().unchanging(this, () -> draw(pen, new ShownBoard("", goal, goal, 1), List.of()));
    }

    /** Each share is written in its tile's corner. */
    void draw(Pen pen, ShownBoard shown, List<TileSum.Share> shares) {
        double side = side();
        int tray = Colours.mix(pen.colour(Role.BACKGROUND), pen.colour(Role.WALL), 0.85);
        pen.surface().rectangle(box, side * 0.14, Style.fill(tray).outlined(pen.colour(Role.QUIET_INK), 1));
        for (int tile = 1; tile < goal.squares(); tile++) {
            Box face = face(shown, tile);
            Style style = tileStyle(pen, shown.board().squareOf(tile) == goal.squareOf(tile));
            pen.surface().rectangle(face, side * 0.1, style);
            Spot middle = shares.isEmpty() ? face.centre() : face.centre().plus(-side * 0.06, -side * 0.07);
            double size = side * (goal.squares() > 10 ? 0.44 : 0.52);
            pen.surface()
                    .text(
                            Integer.toString(tile),
                            middle,
                            Lettering.centred(size, Colours.inkOn(style.fill())).inBold());
        }
        shares.stream()
                .filter(share -> share.amount() > 0)
                .forEach(share -> drawShare(pen, face(shown, share.tile()), share));
    }

    private Box face(ShownBoard shown, int tile) {
        double slid = shown.slid();
        Spot centre = square(shown.leaving().squareOf(tile))
                .centre()
                .towards(square(shown.board().squareOf(tile)).centre(), slid * slid * (3 - 2 * slid));
        double size = side() * (1 - 1.6 * RIM);
        return Box.around(centre.x(), centre.y(), size, size);
    }

    private static void drawShare(Pen pen, Box face, TileSum.Share share) {
        double size = face.width() * 0.24;
        if (size >= SMALLEST_SHARE_TEXT) {
            String text = share.moves() + (share.detour() == 0 ? "" : "+" + share.detour());
            drawShare(pen, text, new Spot(face.right() - size * 0.15, face.bottom() - size * 0.75), size);
        }
    }

    /** The plate ends at {@code end}. */
    static void drawShare(Pen pen, String text, Spot end, double size) {
        Lettering lettering = Lettering.centred(size, pen.colour(Role.INK)).inBold();
        double width = pen.surface().textWidth(text, lettering) + size * 0.5;
        Box plate = Box.around(end.x() - width / 2, end.y(), width, size * 1.2);
        pen.surface()
                .rectangle(
                        plate,
                        size * 0.25,
                        Style.fill(pen.colour(Role.BACKGROUND)).outlined(pen.colour(Role.QUIET_INK), 0.8));
        pen.surface().text(text, plate.centre(), lettering);
    }
}
