package searchlight.view.picture.tiles;

import searchlight.model.tiles.Board;
import searchlight.view.draw.Box;
import searchlight.view.draw.Viewport;

/**
 * Where the parts of the picture go: the boards in a column left of the tree, or in a row above it where the area is narrow.
 * It does not depend on the step, so a tile stays under the pointer.
 *
 * @param board the board on show, with a line above it for its title
 * @param sum room for the heuristic's name and sum
 * @param goal likewise with a line above it
 * @param tree empty where the area is too small for it
 * @param text the size of the titles
 */
record TilesLayout(Box board, Box sum, Box goal, Box tree, double text) {
    static final double TEXT_SIZE = 15;
    static final double TITLE_EMS = 1.7;
    static final int TERMS_IN_A_LINE = 8;

    private static final double SUM_EMS = 4.9;
    private static final double GOAL_SHARE = 0.5;
    private static final double COLUMN_SHARE = 0.29;
    private static final double NARROW_COLUMN_SHARE = 0.37;
    private static final double NARROW_EMS = 12;
    private static final double LOWEST_TREE = 170;
    private static final double LEAST_ASPECT = 0.95;
    private static final double ROOMY_EMS = 44;

    static TilesLayout of(Viewport viewport, Board shape) {
        Box area = viewport.area();
        double usual = TEXT_SIZE * viewport.textScale();
        double text = Math.min(usual, Math.max(usual * 0.8, area.height() / 32));
        Box room = area.inset(text * 0.4, text * 0.6, text * 0.6, text);
        boolean hasTree = area.height() >= LOWEST_TREE;
        return hasTree && area.width() >= Math.min(LEAST_ASPECT * area.height(), ROOMY_EMS * text)
                ? column(area, room, shape, text)
                : row(area, room, shape, text);
    }

    private static TilesLayout column(Box area, Box room, Board shape, double text) {
        double title = TITLE_EMS * text;
        double widest =
                Math.max(COLUMN_SHARE * area.width(), Math.min(NARROW_COLUMN_SHARE * area.width(), NARROW_EMS * text));
        double spare = room.height() - 2 * title - SUM_EMS * text;
        double side = Math.max(1, Math.min(widest, spare / (1 + GOAL_SHARE)));
        double top = room.y() + (spare - side * (1 + GOAL_SHARE)) / 2 + title;
        Box board = fitted(new Box(room.x(), top, side, side), shape);
        Box sum = new Box(room.x() - text / 2, board.bottom(), side + text, SUM_EMS * text);
        double small = side * GOAL_SHARE;
        Box goal = fitted(new Box(board.centreX() - small / 2, sum.bottom() + title, small, small), shape);
        return new TilesLayout(board, sum, goal, area.inset(0, 0, 0, sum.right() - area.x()), text);
    }

    private static TilesLayout row(Box area, Box room, Board shape, double text) {
        double sumEms = shape.rows() * shape.columns() - 1 > TERMS_IN_A_LINE ? SUM_EMS : SUM_EMS - 1;
        double spare = room.height() - (TITLE_EMS + sumEms) * text;
        boolean hasTree = spare - room.height() * 0.3 >= LOWEST_TREE;
        double side = Math.max(1, Math.min(room.width() * 0.52, hasTree ? room.height() * 0.3 : spare));
        double small = side * 0.7;
        double left = room.centreX() - (side + text + small) / 2;
        double top = room.y() + TITLE_EMS * text;
        Box board = fitted(new Box(left, top, side, side), shape);
        Box goal = fitted(new Box(left + side + text, top, small, small), shape);
        Box sum = new Box(room.x(), board.bottom(), room.width(), sumEms * text);
        return new TilesLayout(
                board, sum, goal, area.inset(hasTree ? sum.bottom() - area.y() : area.height(), 0, 0, 0), text);
    }

    /** At the top of a square room, with square tiles. */
    private static Box fitted(Box room, Board shape) {
        double square = room.width() / Math.max(shape.rows(), shape.columns());
        double width = square * shape.columns();
        return new Box(room.centreX() - width / 2, room.y(), width, square * shape.rows());
    }
}
