package searchlight.view.picture.tree;

import java.util.Arrays;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;

/**
 * From a layout to pixels. Across and down are scaled apart, so that a tree of any shape fills its area, and they meet as
 * the camera closes in. A whole tree is always fitted. A pruned one stays legible: it goes on in a second column, and past
 * that the view follows the end of its path.
 */
final class TreeProjection implements NodePositions {
    static final double TEXT_SIZE = 13;
    static final double HEADING = 24;

    private static final double MARGIN = 8;
    private static final double WIDEST_HOME = 2.2;
    private static final double TALLEST_HOME = 1.7;
    private static final double LARGEST_HOME_TEXT = 1.3;
    private static final double NEAREST = 4;
    private static final double FARTHEST = 0.5;
    private static final double EASY_TEXT = 10.5;
    private static final double LEVELS_OF_DIAGRAMS = 4;
    private static final int MOST_COLUMNS = 12;
    private static final double COLUMN_GAP = 0.4;

    private final TreeLayout layout;
    private final Box area;
    private final double breadth; // of one column, in units of x
    private final int levels;
    private final int levelsPerColumn;
    private final double pitchX;
    private final double pitchY;
    private final double originX;
    private final double originY;
    private final double leastZoom;
    private final double mostZoom;
    private final NodeShape card;
    private final Box extent;

    TreeProjection(Viewport viewport, Frame frame, Moment moment, FoldedTree branches) {
        layout = branches.at(moment.step());
        TreeLayout fitted = branches.fittedAt(moment.step());
        NodeText text = branches.text();
        area = viewport.area();
        double em = TEXT_SIZE * viewport.textScale();
        Box room = area.inset(HEADING * viewport.textScale(), MARGIN, 0, MARGIN);
        double left = Math.min(layout.left(), fitted.left()) - 0.5;
        breadth = Math.max(layout.right(), fitted.right()) + 0.5 - left;
        levels = Math.max(1, Math.max(layout.levels(), fitted.levels()));
        double unitX = NodeShape.Detail.fullest(text).pitchEms(text) * em;
        double unitY = NodeShape.Detail.fullest(text).levelEms(text) * em;
        IntToDoubleFunction fitX = count -> Math.max(1, room.width()) / (across(count) * unitX);
        IntToDoubleFunction fitY = count -> Math.max(1, room.height()) / (down(count) * unitY);
        IntToDoubleFunction textSize = count -> em * Math.min(fitX.applyAsDouble(count), fitY.applyAsDouble(count));
        int columns = branches.isPruned() && !text.hasDiagrams() ? bestColumns(textSize) : 1;
        levelsPerColumn = (levels + columns - 1) / columns;

        boolean follows = branches.isPruned() && textSize.applyAsDouble(columns) < NodeShape.SMALLEST_TEXT;
        double fitOfAFewLevels = Math.min(fitX.applyAsDouble(1), room.height() / (LEVELS_OF_DIAGRAMS * unitY));
        double easy =
                text.hasDiagrams() ? Math.max(EASY_TEXT / em, Math.min(1, fitOfAFewLevels)) : EASY_TEXT / TEXT_SIZE;
        double least = follows ? easy : 0;
        double homeX = Math.max(least, Math.min(WIDEST_HOME, fitX.applyAsDouble(columns)));
        // A followed tree has a whole number of levels in view, so that no node is cut by the edge.
        double wholeLevels = Math.floor(room.height() / (easy * unitY) + 1e-6);
        double leastY = follows && wholeLevels >= 1 ? room.height() / (wholeLevels * unitY) : least;
        double homeY = Math.max(leastY, Math.min(TALLEST_HOME, fitY.applyAsDouble(columns)));
        double tighter = Math.min(homeX, homeY);
        leastZoom = FARTHEST * Math.min(1, textSize.applyAsDouble(columns) / em / tighter);
        mostZoom = NEAREST / tighter;
        Camera camera = viewport.camera();
        double zoom = allowed(camera.zoom());
        pitchX = unitX * Math.max(tighter * zoom, Math.min(homeX * zoom, Math.max(homeX, 1)));
        pitchY = unitY * Math.max(tighter * zoom, Math.min(homeY * zoom, Math.max(homeY, 1)));
        double largestText = em * LARGEST_HOME_TEXT * Math.max(1, tighter * zoom / TALLEST_HOME);
        card = NodeShape.fitting(text, pitchX, pitchY, largestText);

        int tip = follows ? branches.slotToFollow(frame, moment) : TreeLayout.NO_SLOT;
        double tipY = tip == TreeLayout.NO_SLOT ? 0 : (layout.level(tip) + 0.5 + glide(frame, moment)) * pitchY;
        // The node being followed goes just below the middle, unless that leaves no room for its children.
        double rows = room.height() / pitchY;
        double wantedY = (Math.max(0, Math.floor(Math.min(rows / 2 + 1, rows - 2) + 1e-6)) + 0.5) * pitchY;
        double spareX = room.width() - across(columns) * pitchX;
        double spareY = room.height() - down(columns) * pitchY;
        double shiftX = follows ? keeping(spareX, room.width() / 2 - (layout.x(tip) - left) * pitchX) : spareX / 2;
        double shiftY = follows ? keeping(spareY, wantedY - tipY) : spareY / 2;
        originX = room.x() + shiftX - left * pitchX + camera.panX();
        originY = room.y() + shiftY + (down(columns) - levelsPerColumn + 1) / 2 * pitchY + camera.panY();
        extent = new Box(
                room.x() + shiftX + camera.panX(),
                room.y() + shiftY + camera.panY(),
                across(columns) * pitchX,
                down(columns) * pitchY);
    }

    private double across(int columns) {
        return columns * (breadth + COLUMN_GAP) - COLUMN_GAP;
    }

    /** Columns need room at both ends for the lines that join them. */
    private double down(int columns) {
        return Math.ceil((double) levels / columns) + (columns > 1 ? 0.7 : 0);
    }

    private static int bestColumns(IntToDoubleFunction textSize) {
        int best = 1;
        for (int count = 2; count <= MOST_COLUMNS && textSize.applyAsDouble(best) < EASY_TEXT; count++) {
            if (textSize.applyAsDouble(count) > textSize.applyAsDouble(best)) {
                best = count;
            }
        }
        return textSize.applyAsDouble(best) < NodeShape.SMALLEST_TEXT ? 1 : best;
    }

    /** How far the walk is from the node that it is nearest to, so that the view glides along with it. */
    private static double glide(Frame frame, Moment moment) {
        return frame.isWalking() && !moment.trace().isTwoSided() ? frame.moves() - Math.round(frame.moves()) : 0;
    }

    /** The wanted shift, short of leaving part of the room empty. */
    private static double keeping(double spare, double wanted) {
        return spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, wanted));
    }

    double allowed(double zoom) {
        return Math.max(leastZoom, Math.min(mostZoom, zoom));
    }

    /** Where the other projection puts the point of the tree that this one puts at a spot. */
    Spot carried(Spot spot, TreeProjection other) {
        return new Spot(
                other.originX + (spot.x() - originX) / pitchX * other.pitchX,
                other.originY + (spot.y() - originY) / pitchY * other.pitchY);
    }

    TreeLayout layout() {
        return layout;
    }

    Box area() {
        return area;
    }

    @Override
    public NodeShape card() {
        return card;
    }

    @Override
    public Box extent() {
        return extent;
    }

    double pitchY() {
        return pitchY;
    }

    /** Where a slot would be in the column that holds a level. */
    double x(int slot, int level) {
        return columnOrigin(level) + layout.x(slot) * pitchX;
    }

    double y(int level) {
        return originY + level % levelsPerColumn * pitchY;
    }

    @Override
    public Spot centre(int slot) {
        int level = layout.level(slot);
        return new Spot(x(slot, level), y(level));
    }

    boolean beginsColumn(int level) {
        return level % levelsPerColumn == 0;
    }

    /** The level's first slot at or to the right of a pixel. */
    int slotFrom(int level, double pixel) {
        return layout.from(level, (pixel - columnOrigin(level)) / pitchX);
    }

    int firstInView(int level) {
        return slotFrom(level, area.x() - card.width());
    }

    int endOfView(int level) {
        return slotFrom(level, area.right() + card.width());
    }

    /** The levels that may show between two heights, but no more than one for each pixel. */
    int[] levelsBetween(double top, double bottom) {
        if (levelsPerColumn < levels) {
            return IntStream.range(0, layout.levels())
                    .filter(level -> y(level) >= top - pitchY && y(level) <= bottom + pitchY)
                    .toArray();
        }
        int first = (int) Math.max(0, Math.floor((top - originY) / pitchY));
        int end = (int) Math.min(layout.levels(), Math.ceil((bottom - originY) / pitchY) + 1);
        int stride = (int) Math.max(1, 1 / pitchY);
        return IntStream.iterate(first, level -> level < end, level -> level + stride)
                .toArray();
    }

    Map<Integer, Box> cardsInView(int generated) {
        if (card.detail() == NodeShape.Detail.DOT) {
            return Map.of();
        }
        return Arrays.stream(levelsInView())
                .flatMap(level -> IntStream.range(firstInView(level), endOfView(level)))
                .filter(slot -> layout.node(slot) < generated)
                .boxed()
                .collect(Collectors.toMap(layout::node, slot -> card.around(centre(slot))));
    }

    int[] levelsInView() {
        return levelsBetween(area.y(), area.bottom());
    }

    private double columnOrigin(int level) {
        int column = level / levelsPerColumn;
        return originX + column * (breadth + COLUMN_GAP) * pitchX;
    }
}
