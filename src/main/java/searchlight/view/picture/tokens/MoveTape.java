package searchlight.view.picture.tokens;

import searchlight.model.sensorless.Journey;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/**
 * The one list of moves, beside the maze: a row for each move and a column for each token. A token shows the move's arrow,
 * or a cross where it is blocked, and the columns run together where tokens meet.
 *
 * @param current the number of the move to mark, counted from 1, or 0 for none
 */
record MoveTape(Pen pen, Box box, double textScale, Journey journey, int current) {
    private static final double COLUMN = 28;
    private static final double NUMBERS = 30;
    private static final double LEAST_ROW = 17;
    private static final double MOST_ROW = 23;

    static double width(int tokens, double textScale) {
        return (NUMBERS + COLUMN * tokens) * textScale;
    }

    void draw() {
        int moves = journey.moves().size();
        int meeting = journey.meeting().orElse(-1);
        int entries = moves + (meeting > 0 ? 1 : 0);
        double head = COLUMN * textScale;
        double fitted = (box.height() - head) / Math.max(1, entries);
        double row = Math.max(LEAST_ROW * textScale, Math.min(MOST_ROW * textScale, fitted));
        int room = (int) ((box.height() - head) / row + 1e-6);
        // A list too long for its room scrolls with the move, and gives its last row to saying that there is more.
        int first = Math.max(0, Math.min(entries - room, current - room / 2));
        int end = first + room < entries ? first + room - 1 : entries;

        for (int token : LetteredTokens.leaders(journey, 0)) {
            drawToken(token, 0, box.y() + head / 2, head);
        }
        for (int entry = first; entry < end; entry++) {
            double y = box.y() + head + (entry - first + 0.5) * row;
            if (entry == meeting) {
                drawMeeting(y, row);
            } else {
                drawMove(meeting > 0 && entry > meeting ? entry - 1 : entry, y, row);
            }
        }
        if (end < entries) {
            Spot spot = new Spot(box.centreX(), box.y() + head + (end - first + 0.5) * row);
            int shown = meeting > 0 && end > meeting ? end - 1 : end;
            pen.textWithin(
                    moves - shown + " more",
                    spot,
                    Lettering.centred(12 * textScale, pen.colour(Role.QUIET_INK)),
                    box.width());
        }
    }

    private void drawToken(int token, int made, double y, double height) {
        int colour = pen.colour(LetteredTokens.role(journey, token, made));
        pen.disc(new Spot(x(token, made), y), height * 0.45, colour, LetteredTokens.letters(journey, token, made));
    }

    private void drawMeeting(double y, double row) {
        Spot centre = new Spot((left() + box.right()) / 2, y);
        pen.tag("meet", centre, Math.min(13 * textScale, row / 1.6), pen.colour(Role.TOKENS_MET));
    }

    private void drawMove(int made, double y, double row) {
        boolean marked = made + 1 == current;
        if (marked) {
            Box plate = new Box(box.x(), y - row / 2, box.width(), row);
            pen.surface().rectangle(plate, row / 4, Style.line(pen.colour(Role.INK), 1.5));
        }
        Lettering number = Lettering.right(12 * textScale, pen.colour(marked ? Role.INK : Role.QUIET_INK));
        pen.textWithin(
                Integer.toString(made + 1),
                new Spot(left() - 5 * textScale, y),
                marked ? number.inBold() : number,
                (NUMBERS - 7) * textScale);
        for (int token : LetteredTokens.leaders(journey, made)) {
            Spot centre = new Spot(x(token, made), y);
            if (journey.isBlocked(token, made)) {
                pen.bareCross(centre, row * 0.17, pen.colour(Role.WARNING));
            } else {
                int colour = pen.colour(LetteredTokens.role(journey, token, made));
                LetteredTokens.drawMoveArrow(pen, centre, row * 0.4, journey.move(made), colour);
            }
        }
    }

    /** A group has its first token's column, until all have met and take the middle. */
    private double x(int token, int made) {
        double column = journey.groupSize(token, made) == journey.lettered() ? journey.lettered() / 2.0 : token + 0.5;
        return left() + column * COLUMN * textScale;
    }

    private double left() {
        return box.x() + NUMBERS * textScale;
    }
}
