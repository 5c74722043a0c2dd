package searchlight.view.picture.tree;

import java.util.BitSet;
import java.util.List;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.option.Words;
import searchlight.model.scene.Layer;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;

/** An {@link TreeOutline} on screen. It scrolls instead of zooming, and keeps the node that matters now in view. */
final class OutlineView implements NodePositions {
    /** In ems. A wider area has room for a family side by side. */
    private static final double WIDEST = 32;

    private static final double NARROWEST = 15;
    private static final double INDENT = 1.5;
    private static final double SPINE = 0.7;
    private static final double ROW_GAP = 0.35;
    private static final double MOST_STRETCH = 4;
    /** A node gets two lines rather than lettering smaller than this share of the usual. */
    private static final double LEAST_SHARE = 0.85;

    private static final double MARGIN = 10;
    private static final double ROWS_PER_DOUBLING = 10;

    private final Viewport viewport;
    private final Frame frame;
    private final Moment moment;
    private final FoldedTree branches;
    private final TreeLayout layout;
    private final TreeOutline outline;
    private final Box room;
    private final NodeShape card;
    private final double pitch;
    private final double defaultShift;
    private final int firstRow;
    private final int rowsInView;

    OutlineView(Viewport viewport, Frame frame, Moment moment, FoldedTree branches) {
        this.viewport = viewport;
        this.frame = frame;
        this.moment = moment;
        this.branches = branches;
        layout = branches.at(moment.step());
        outline = branches.outline(moment.step(), moment.cursor().generated());
        room = viewport.area().inset(TreeProjection.HEADING * viewport.textScale(), MARGIN, 2, MARGIN);
        double largest = TreeProjection.TEXT_SIZE * viewport.textScale();
        NodeShape row = fitted(NodeShape.Detail.ROW, largest);
        card = row.size() >= largest * LEAST_SHARE ? row : fitted(NodeShape.Detail.TWO_LINES, largest);
        pitch = Math.rint(card.height() + card.size() * ROW_GAP);
        rowsInView = (int) Math.max(1, room.height() / pitch);
        defaultShift = clamped(room.height() * 0.4 - outline.row(branches.slotToFollow(frame, moment)) * pitch);
        firstRow = (int) Math.round(-clamped(defaultShift + viewport.camera().panY()) / pitch);
    }

    /** Whether the area is a column, such as the side panel. */
    static boolean suits(Viewport viewport) {
        Box area = viewport.area();
        double ems = area.width() / (TreeProjection.TEXT_SIZE * viewport.textScale());
        return ems >= NARROWEST && ems < WIDEST;
    }

    private NodeShape fitted(NodeShape.Detail detail, double largest) {
        NodeText text = branches.text();
        double ems = detail.pitchEms(text)
                + (detail == NodeShape.Detail.ROW ? text.foldEms() : 0)
                + INDENT * Math.max(1, outline.deepestIndent());
        double size = Math.max(NodeShape.SMALLEST_TEXT, Math.min(largest, room.width() / ems));
        NodeShape least = NodeShape.of(detail, text, size);
        double spare = Math.max(0, Math.min(MOST_STRETCH * size, room.width() - ems * size));
        return new NodeShape(detail, size, least.width() + spare, least.height());
    }

    private double clamped(double wanted) {
        return Math.min(0, Math.max((rowsInView - outline.size()) * pitch, wanted));
    }

    private boolean isWalkedTo(int slot) {
        return NodeMarks.isWalkedTo(frame, moment, layout.node(slot));
    }

    @Override
    public NodeShape card() {
        return card;
    }

    @Override
    public Spot centre(int slot) {
        return new Spot(
                viewport.snap(room.x() + outline.indent(slot) * INDENT * card.size()) + card.width() / 2,
                viewport.snap(room.y() + (outline.row(slot) - firstRow + 0.5) * pitch));
    }

    /** The list grows from step to step, so it is measured by a fixed number of rows about the one that it follows. */
    @Override
    public Box extent() {
        Spot centre = viewport.area()
                .centre()
                .plus(viewport.camera().panX(), viewport.camera().panY());
        return Box.around(centre.x(), centre.y(), room.width(), ROWS_PER_DOUBLING * pitch);
    }

    Focus pick(Spot spot) {
        int row = firstRow + (int) Math.floor((spot.y() - room.y()) / pitch);
        return row >= firstRow && row < endRow() ? Focus.onNode(layout.node(outline.slot(row))) : Focus.NONE;
    }

    /** The camera after a zoom by this factor, which here scrolls: zooming in goes up the list. */
    Camera scrolled(double factor) {
        double pixels = Math.log(factor) / Math.log(2) * ROWS_PER_DOUBLING * pitch;
        return Camera.FIT.panned(
                0, clamped(clamped(defaultShift + viewport.camera().panY()) + pixels) - defaultShift);
    }

    /** How much of the list is out of sight, for the heading. */
    String rowsAbove() {
        return firstRow == 0 ? "" : "; from depth " + Words.number(layout.level(outline.slot(firstRow)));
    }

    void draw(Pen pen) {
        boolean solved = moment.isLastStep() && !moment.phase().ends().isEmpty();
        int end = endRow();
        Style plain = Style.line(Colours.mix(pen.colour(Role.BACKGROUND), pen.colour(Role.QUIET_INK), 0.7), 1);
        Style route = Style.line(pen.colour(solved ? Role.PATH : Role.CURRENT), 3);
        BitSet onPath = new BitSet();
        // A row below the view may have a line that runs up through it to a parent. Only a row that is indented less
        // than all those before it can add such a line.
        int shallowest = Integer.MAX_VALUE;
        for (int row = firstRow; row < outline.size() && (row < end || shallowest > 0); row++) {
            int slot = outline.slot(row);
            boolean lit = frame.shows(Layer.PATH) && branches.isOnRoute(layout.node(slot));
            if (row < end || outline.indent(slot) < shallowest) {
                drawLineTo(pen, slot, lit ? route : plain);
                shallowest = row < end ? shallowest : outline.indent(slot);
            }
            onPath.set(layout.node(slot), lit && solved);
        }
        NodeMarks marks = new NodeMarks(pen, frame, moment, branches, onPath);
        for (int row = firstRow; row < end; row++) {
            int slot = outline.slot(row);
            marks.draw(layout.node(slot), centre(slot), card);
            if (isWalkedTo(slot) && onPath.get(layout.node(slot))) {
                marks.drawWalker(centre(slot), card);
            }
        }
    }

    private void drawLineTo(Pen pen, int slot, Style style) {
        int parent = layout.parent(slot);
        if (parent == TreeLayout.NO_SLOT) {
            return;
        }
        double half = 0.5 / viewport.pixelScale();
        double x = viewport.snap(card.around(centre(parent)).x() + SPINE * card.size()) + half;
        double top = Math.max(viewport.area().y(), centre(parent).y());
        double y = (outline.row(slot) < endRow()
                        ? centre(slot).y()
                        : viewport.area().bottom() + pitch)
                + half;
        pen.surface()
                .polyline(
                        List.of(
                                new Spot(x, top),
                                new Spot(x, y),
                                new Spot(centre(slot).x(), y)),
                        style);
    }

    private int endRow() {
        return Math.min(outline.size(), firstRow + rowsInView);
    }
}
