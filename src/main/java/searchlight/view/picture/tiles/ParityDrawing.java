package searchlight.view.picture.tiles;

import searchlight.model.option.Words;
import searchlight.model.tiles.Board;
import searchlight.model.tiles.Parity;
import searchlight.model.tiles.TilePuzzle;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** Shows why a board cannot reach its goal: both are laid out in a line, with each tile's count of smaller ones after it. */
final class ParityDrawing {
    private static final double LARGEST_TILE_EMS = 3;
    private static final double TEXT_LINES = 17;

    private final Pen pen;
    private final Box area;
    private final double text;
    private final double side;

    ParityDrawing(Pen pen, Box room, double usualText, Board shape) {
        this.pen = pen;
        area = room.inset(0, usualText, 0, usualText);
        text = Math.min(usualText * 1.1, room.height() / (TEXT_LINES + 2 * LARGEST_TILE_EMS));
        side = Math.min(LARGEST_TILE_EMS * text, area.width() / (shape.squares() - 1));
    }

    void draw(TilePuzzle puzzle) {
        double y = area.centreY() - TEXT_LINES * text / 2 - side;
        write(
                "This board cannot reach the goal",
                y,
                Lettering.centred(text * 1.4, pen.colour(Role.WARNING)).inBold());
        Lettering quiet = Lettering.centred(text, pen.colour(Role.QUIET_INK));
        write("Under each tile: how many smaller tiles come after it.", y + 2 * text, quiet);
        y = drawLine("Start", puzzle.start(), puzzle.goal(), y + 4 * text);
        y = drawLine("Goal", puzzle.goal(), puzzle.goal(), y);
        write("No move turns odd into even, or even into odd.", y + text / 2, quiet);
    }

    /** Returns where the next may begin. */
    private double drawLine(String name, Board board, Board goal, double top) {
        double x = area.centreX() - side * (board.squares() - 1) / 2;
        Lettering plain = Lettering.centred(text, pen.colour(Role.INK));
        for (int square = 0; square < board.squares(); square++) {
            int tile = board.tile(square);
            if (tile != Board.BLANK) {
                Box face = new Box(x, top, side, side).inset(side * 0.05);
                Style style = BoardDrawing.tileStyle(pen, goal.tile(square) == tile);
                pen.surface().rectangle(face, side * 0.1, style);
                pen.surface()
                        .text(
                                Integer.toString(tile),
                                face.centre(),
                                Lettering.centred(side * 0.5, Colours.inkOn(style.fill()))
                                        .inBold());
                pen.textWithin(
                        Integer.toString(Parity.smallerAfter(board, square)),
                        new Spot(face.centreX(), top + side + text),
                        plain,
                        side * 0.9);
                x += side;
            }
        }
        int count = Parity.count(board);
        int row = board.row(board.blank());
        String total = Parity.countsRow(board)
                ? Words.count(count - row, "pair") + " + the blank's row, " + row + ", make " + count
                : Words.count(count, "pair") + " out of order";
        write(name + ": " + total + (count % 2 == 0 ? ", even" : ", odd"), top + side + 2.8 * text, plain.inBold());
        return top + side + 5.5 * text;
    }

    private void write(String line, double y, Lettering lettering) {
        pen.textWithin(line, new Spot(area.centreX(), y), lettering, area.width());
    }
}
