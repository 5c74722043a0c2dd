package searchlight.view.picture.tokens;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.sensorless.Journey;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.grid.GridLayout;

/** Draws a few tokens, each with its letter and its colour. Tokens that have met are drawn as one. */
record LetteredTokens(Pen pen, JourneyPoint glide) {
    private static final List<Role> ROLES =
            List.of(Role.TOKEN_A, Role.TOKEN_B, Role.TOKEN_C, Role.TOKEN_D, Role.TOKEN_E, Role.TOKEN_F);
    private static final int MOST_LETTERS = 3;

    /** The outline of an arrow that points right, from -1 to 1. */
    private static final double[][] MOVE_ARROW = {
        {1, 0}, {0, 0.62}, {0, 0.2}, {-0.9, 0.2}, {-0.9, -0.2}, {0, -0.2}, {0, -0.62}
    };

    /** The colour of a token after this many moves. */
    static Role role(Journey journey, int token, int made) {
        return journey.groupSize(token, made) > 1 ? Role.TOKENS_MET : ROLES.get(token);
    }

    /** The letters of a token and of those that share its cell. */
    static String letters(Journey journey, int token, int made) {
        int[] group = journey.companions(token, made);
        return group.length > MOST_LETTERS
                ? "×" + group.length
                : Arrays.stream(group).mapToObj(journey.puzzle()::letter).collect(joining());
    }

    /** Tokens and goals fill small cells, to be seen from afar. */
    static double radius(GridLayout layout) {
        return Math.max(layout.markerRadius(), Math.min(layout.size() * 0.5, 20));
    }

    /** The first token of each group. */
    static int[] leaders(Journey journey, int made) {
        return IntStream.range(0, journey.lettered())
                .filter(token -> journey.companions(token, made)[0] == token)
                .toArray();
    }

    /** A hollow marker where a trail begins: at a token's start, or where the tokens met. */
    void drawOrigin(int token, int made) {
        Spot centre = layout().centre(journey().cell(token, made));
        drawOrigin(pen, centre, radius(layout()) * 0.9, role(journey(), token, made), letters(journey(), token, made));
    }

    static void drawOrigin(Pen pen, Spot centre, double radius, Role role, String letters) {
        Style style = Style.fill(pen.colour(Role.BACKGROUND)).outlined(pen.colour(role), Math.max(1.5, radius / 6));
        pen.surface().circle(centre, radius, style);
        pen.letters(letters, centre, radius, pen.colour(role));
    }

    void drawTokens() {
        int made = glide.made();
        for (int token : leaders(journey(), made)) {
            pen.disc(spot(token), radius(layout()), colour(token), letters(journey(), token, made));
        }
    }

    /**
     * The move in progress, or the last one: the same badge on every token, and a cross on each wall that blocks one.
     *
     * @param isTaken whether a cell has a marker, which a badge must not cover
     * @param badges where there are badges already
     */
    void drawMove(IntPredicate isTaken, List<Spot> badges) {
        int index = (int) Math.ceil(glide.position()) - 1;
        Direction move = journey().move(index);
        double radius = radius(layout());
        List<Spot> drawn = new ArrayList<>(badges);
        for (int token = 0; token < journey().lettered(); token++) {
            int cell = journey().cell(token, index);
            if (journey().isBlocked(token, index) && journey().companions(token, index)[0] == token) {
                Spot wall = glide.towards(layout().centre(cell), move, 0.5 + radius * 0.5 / layout().size());
                double size = Math.min(radius * 0.62, 13);
                pen.cross(layout().viewport().area().inset(size).nearest(wall), size);
            }
        }
        int[] leaders = leaders(journey(), glide.made());
        for (int token : leaders.length > 1 ? leaders : new int[0]) {
            int cell = journey().cell(token, index + 1);
            Direction corner = Collections.min(
                    Direction.DIAGONAL, Comparator.comparingInt(way -> crowding(cell, way, move, isTaken, drawn)));
            drawn.add(badgeSpot(layout().centre(cell), corner));
            drawMoveBadge(pen, badgeSpot(spot(token), corner), badgeRadius(), move);
        }
    }

    private double badgeRadius() {
        return Math.min(radius(layout()) * 0.75, 17);
    }

    private Spot badgeSpot(Spot token, Direction corner) {
        double reach = (radius(layout()) + badgeRadius()) * Math.sqrt(0.5);
        return token.plus(corner.columnStep() * reach, corner.rowStep() * reach);
    }

    /** What a badge at a corner of a cell would be in the way of. Ahead of the token is where its cross goes. */
    private int crowding(int cell, Direction corner, Direction move, IntPredicate isTaken, List<Spot> badges) {
        Grid grid = layout().grid();
        Spot spot = badgeSpot(layout().centre(cell), corner);
        int row = grid.row(cell) + corner.rowStep();
        int column = grid.column(cell) + corner.columnStep();
        int crowding = corner.rowStep() * move.rowStep() + corner.columnStep() * move.columnStep() > 0 ? 2 : 0;
        if (!grid.contains(row, column)
                || badges.stream().anyMatch(other -> other.distanceTo(spot) < 2 * badgeRadius())) {
            return crowding + 20;
        }
        long markers = IntStream.of(
                        grid.cell(row, column), grid.cell(row, grid.column(cell)), grid.cell(grid.row(cell), column))
                .filter(isTaken)
                .count();
        return crowding + 4 * (int) markers + (grid.isOpen(grid.cell(row, column)) ? 1 : 0);
    }

    static void drawMoveBadge(Pen pen, Spot centre, double radius, Direction move) {
        pen.surface()
                .circle(centre, radius, Style.fill(pen.colour(Role.BACKGROUND)).outlined(pen.colour(Role.INK), 1.2));
        drawMoveArrow(pen, centre, radius * 0.7, move, pen.colour(Role.INK));
    }

    static void drawMoveArrow(Pen pen, Spot centre, double reach, Direction move, int colour) {
        double dx = move.columnStep() * reach;
        double dy = move.rowStep() * reach;
        List<Spot> outline = Arrays.stream(MOVE_ARROW)
                .map(corner -> centre.plus(corner[0] * dx - corner[1] * dy, corner[0] * dy + corner[1] * dx))
                .toList();
        pen.surface().polygon(outline, Style.fill(colour));
    }

    /** Where each of the four moves would take each token: solid if it makes a new node, and hollow if not. */
    void drawChoices(Map<Direction, Boolean> isNew, IntPredicate isTaken) {
        for (int token : leaders(journey(), glide.made())) {
            int cell = journey().cell(token, glide.made());
            for (Direction move : Direction.STRAIGHT) {
                int next = journey().slide(cell, move);
                if (next != cell && isNew.containsKey(move)) {
                    // Where a marker has the next cell, the arrow is smaller and stands between the two.
                    boolean between = isTaken.test(next);
                    Spot centre = glide.towards(layout().centre(cell), move, between ? 0.5 : 0.85);
                    drawChoice(
                            pen,
                            centre,
                            move,
                            layout().size() * (between ? 0.28 : 0.42),
                            colour(token),
                            isNew.getOrDefault(move, false));
                }
            }
        }
    }

    static void drawChoice(Pen pen, Spot centre, Direction move, double size, int colour, boolean isNew) {
        int ground = pen.colour(Role.OPEN);
        Style style = isNew
                ? Style.fill(colour).outlined(ground, 1)
                : Style.fill(ground).outlined(pen.colour(Role.QUIET_INK), 1.2);
        pen.arrowHead(centre, move.columnStep(), move.rowStep(), size, style);
    }

    private Spot spot(int token) {
        return glide.spot(journey().cell(token, glide.made()));
    }

    private int colour(int token) {
        return pen.colour(role(journey(), token, glide.made()));
    }

    private Journey journey() {
        return glide.journey();
    }

    private GridLayout layout() {
        return glide.layout();
    }
}
