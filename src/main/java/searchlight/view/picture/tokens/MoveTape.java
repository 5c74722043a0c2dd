package searchlight.view.picture.tokens;

import searchlight.model.option.Words;
import searchlight.model.sensorless.Journey;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/**
 * The one list of moves, beside the maze: a row for each move and a column for each token. A token shows the move's arrow,
 * or a cross where it is blocked, and the columns run together where tokens meet. A long list carries on in a
 * further strip to the right, for as many as have room.
 *
 * @param current the number of the move to mark, counted from 1, or 0 for none
 */
record MoveTape(Pen pen, Box box, double textScale, Journey journey, int current) {
    /** Between two strips. */
    static final double GAP = 8;

    private static final double COLUMN = 28;
    private static final double NUMBERS = 30;
    private static final double LEAST_ROW = 17;
    private static final double MOST_ROW = 23;

    /** Of one strip. */
    static double width(int tokens, double textScale) {
        return (NUMBERS + COLUMN * Math.max(2, tokens)) * textScale;
    }

    void draw() {
        int meeting = journey.meeting().orElse(-1);
        int entries = journey.moves().size() + (meeting > 0 ? 1 : 0);
        double head = COLUMN * textScale;
        double width = width(journey.lettered(), textScale);
        int mostRows = Math.max(2, (int) ((box.height() - head) / (LEAST_ROW * textScale)));
        int mostStrips = Math.max(1, (int) ((box.width() + GAP) / (width + GAP)));
        int strips = Math.min(mostStrips, (entries + mostRows - 1) / mostRows);
        int rows = Math.min(mostRows, (entries + strips - 1) / strips);
        double row = Math.min(MOST_ROW * textScale, (box.height() - head) / rows);
        int room = strips * rows;
        // A list too long for its room scrolls with the move, and gives its last row to saying that there is more.
        int first = Math.max(0, Math.min(entries - room, current - room / 2));
        int end = first + room < entries ? first + room - 1 : entries;
        for (int entry = first; entry < Math.min(entries, first + room); entry++) {
            int place = entry - first;
            int column = place / rows;
            MoveTape strip = within(new Box(box.x() + column * (width + GAP), box.y(), width, box.height()));
            int made = meeting > 0 && entry > meeting ? entry - 1 : entry;
            double y = box.y() + head + (place % rows + 0.5) * row;
            if (place % rows == 0) {
                for (int token : LetteredTokens.leaders(journey, made)) {
                    strip.drawToken(token, made, box.y() + head / 2, head);
                }
            }
            if (entry == end) {
                strip.drawRest(journey.moves().size() - made, y);
            } else if (entry == meeting) {
                strip.drawMeeting(y, row);
            } else {
                strip.drawMove(made, y, row);
            }
        }
    }

    private MoveTape within(Box strip) {
        return new MoveTape(pen, strip, textScale, journey, current);
    }

    private void drawRest(int moves, double y) {
        Lettering lettering = Lettering.centred(12 * textScale, pen.colour(Role.QUIET_INK));
        pen.textWithin(Words.number(moves) + " more", new Spot(box.centreX(), y), lettering, box.width());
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

    /**
     * The middle of a token's column. Tokens that have met share the first one's, and once all have met they take the
     * middle of the strip.
     */
    private double x(int token, int made) {
        double column = journey.groupSize(token, made) == journey.lettered() ? journey.lettered() / 2.0 : token + 0.5;
        return left() + column * COLUMN * textScale;
    }

    private double left() {
        return box.x() + NUMBERS * textScale;
    }
}
