package searchlight.view.picture.tokens;

import static java.util.stream.Collectors.joining;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import searchlight.model.grid.Direction;
import searchlight.model.sensorless.Journey;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.grid.GridLayout;
import searchlight.view.picture.grid.GridRoutes;

/** Draws a few tokens, each with its letter, its colour and its own lane. Tokens that have met are drawn as one. */
record LetteredTokens(Pen pen, JourneyPoint glide) {
    private static final List<Role> ROLES =
            List.of(Role.TOKEN_A, Role.TOKEN_B, Role.TOKEN_C, Role.TOKEN_D, Role.TOKEN_E, Role.TOKEN_F);
    private static final int MOST_LETTERS = 3;
    /** The share of a cell that the lanes span. */
    private static final double LANES = 0.84;

    private static final double WIDEST_LANE = 9;

    static Role role(int token) {
        return ROLES.get(token);
    }

    /** A ring where each token began, since that is where it can be dragged. It fades while the search needs the room. */
    void drawStarts(boolean bold) {
        double radius = layout().markerRadius() * 0.92;
        for (int token = 0; token < journey().lettered(); token++) {
            Spot centre = layout().centre(journey().cell(token, 0));
            int colour = Colours.mix(pen.colour(Role.OPEN), pen.colour(role(token)), bold ? 1 : 0.55);
            pen.surface()
                    .circle(
                            centre,
                            radius,
                            Style.fill(pen.colour(Role.OPEN)).outlined(colour, Math.max(1.5, radius / 7)));
            pen.surface()
                    .text(
                            journey().puzzle().letter(token),
                            centre,
                            Lettering.centred(radius * 1.25, colour).inBold());
        }
    }

    /** The way come so far, and the way ahead: faint once the walk has begun. */
    void drawTrails() {
        int made = glide.made();
        int end = journey().moves().size();
        double width = Math.min(GridRoutes.width(layout()) * 1.15, Math.max(1.5, laneWidth() * 0.66));
        for (int token = 0; token < journey().lettered(); token++) {
            trail(token, made, end, width, glide.position() > 0);
        }
        for (int token = 0; token < journey().lettered(); token++) {
            trail(token, 0, made, width, false);
            if (glide.isBetweenMoves() && isLeader(token, made)) {
                Spot shift = shift(token, made);
                int cell = journey().cell(token, made);
                pen.surface()
                        .line(
                                layout().centre(cell).plus(shift.x(), shift.y()),
                                glide.spot(cell).plus(shift.x(), shift.y()),
                                Style.line(colour(token, made), width));
            }
        }
    }

    /** The moves that led to the state being expanded, thin enough to leave the eye on its choices. */
    void drawThreads() {
        for (int token = 0; token < journey().lettered(); token++) {
            trail(token, 0, glide.made(), laneWidth(), true);
        }
    }

    /** A trail changes colour and lane at each meeting, and only the first token of a group draws it. */
    private void trail(int token, int from, int to, double width, boolean faint) {
        int first = from;
        while (first < to && isLeader(token, first)) {
            int group = journey().groupSize(token, first);
            IntArrayList cells = IntArrayList.from(journey().cell(token, first));
            int last = first;
            while (last < to && journey().groupSize(token, last) == group) {
                last++;
                if (journey().cell(token, last) != journey().cell(token, last - 1)) {
                    cells.add(journey().cell(token, last));
                }
            }
            GridLayout lane = layout().shifted(shift(token, first));
            int colour = colour(token, first);
            if (faint) {
                GridRoutes.draw(
                        pen,
                        lane,
                        cells.toArray(),
                        Style.line(Colours.withAlpha(colour, 0.45), Math.min(2.5, width * 0.6)));
            } else {
                GridRoutes.draw(pen, lane, cells.toArray(), Style.line(colour, width));
                GridRoutes.drawDirection(pen, lane, cells.toArray(), colour);
            }
            first = last;
        }
    }

    private double laneWidth() {
        return Math.max(
                3, Math.min(WIDEST_LANE, layout().size() * LANES / (journey().lettered() + 1)));
    }

    /** Lanes are offset along the diagonal, which parts them in rows and in columns alike. The middle one is for groups. */
    private Spot shift(int token, int made) {
        int middle = journey().lettered() / 2;
        int lane = journey().groupSize(token, made) > 1 ? middle : token < middle ? token : token + 1;
        double offset = journey().lettered() == 1 ? 0 : (lane - journey().lettered() / 2.0) * laneWidth();
        return new Spot(offset, offset);
    }

    /** Marks the walls that stop the move in progress, or that stopped the last one. */
    void drawBumps() {
        int index = (int) Math.ceil(glide.position()) - 1;
        for (int token = 0; token < journey().lettered() && index >= 0; token++) {
            if (journey().cell(token, index) == journey().cell(token, index + 1)) {
                glide.drawBump(pen, journey().cell(token, index), journey().move(index), colour(token, index));
            }
        }
    }

    /** Where each of the four moves would take each token: solid if it makes a new node, and hollow if not. */
    void drawChoices(Predicate<Direction> isTried, Predicate<Direction> isNew) {
        int made = glide.made();
        for (int token : leaders()) {
            int cell = journey().cell(token, made);
            int colour = colour(token, made);
            for (Direction move : Direction.STRAIGHT) {
                if (journey().slide(cell, move) != cell && isTried.test(move)) {
                    drawChoice(
                            pen,
                            glide.towards(layout().centre(cell), move, 1),
                            move,
                            layout().size() * 0.5,
                            colour,
                            isNew.test(move));
                }
            }
        }
    }

    static void drawChoice(Pen pen, Spot centre, Direction move, double size, int colour, boolean isNew) {
        int ground = pen.colour(Role.OPEN);
        pen.arrowHead(
                centre,
                move.columnStep(),
                move.rowStep(),
                size,
                isNew
                        ? Style.fill(colour).outlined(ground, 1)
                        : Style.fill(ground).outlined(pen.colour(Role.QUIET_INK), 1));
    }

    void drawTokens() {
        int made = glide.made();
        for (int token : leaders()) {
            int[] group = journey().companions(token, made);
            String letters = group.length > MOST_LETTERS
                    ? "×" + group.length
                    : Arrays.stream(group).mapToObj(journey().puzzle()::letter).collect(joining());
            double radius = layout().markerRadius() * (layout().size() > 50 ? 1 : group.length == 1 ? 1.42 : 1.65);
            pen.disc(glide.spot(journey().cell(token, made)), radius, colour(token, made), letters);
        }
    }

    /** A diamond on the cell where the last two tokens meet, with the number of that move. */
    static void drawMeeting(Pen pen, Spot centre, double reach, String move) {
        List<Spot> corners =
                List.of(centre.plus(0, -reach), centre.plus(reach, 0), centre.plus(0, reach), centre.plus(-reach, 0));
        int colour = pen.colour(Role.TOKENS_MET);
        pen.surface().polygon(corners, Style.fill(pen.colour(Role.OPEN)).outlined(colour, Math.max(1.5, reach / 7)));
        pen.surface()
                .text(
                        move,
                        centre,
                        Lettering.centred(reach * 1.4 / Math.max(2, move.length()), colour)
                                .inBold());
    }

    private int[] leaders() {
        return IntStream.range(0, journey().lettered())
                .filter(token -> isLeader(token, glide.made()))
                .toArray();
    }

    private boolean isLeader(int token, int made) {
        return journey().companions(token, made)[0] == token;
    }

    private int colour(int token, int made) {
        return pen.colour(journey().groupSize(token, made) > 1 ? Role.TOKENS_MET : role(token));
    }

    private Journey journey() {
        return glide.journey();
    }

    private GridLayout layout() {
        return glide.layout();
    }
}
