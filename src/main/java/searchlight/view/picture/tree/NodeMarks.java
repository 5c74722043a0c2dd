package searchlight.view.picture.tree;

import java.util.BitSet;
import java.util.List;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.problem.Plan;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.StateDiagrams;

/** Draws single nodes, as cards or as dots. */
final class NodeMarks {
    private static final double SMALLEST_OUTLINED_DOT = 6;

    /** All that decides what is written on a card with a diagram. */
    private record DiagramFace(
            FoldedTree tree,
            int node,
            Box box,
            Cursor.Status status,
            int folded,
            boolean hidesPriority,
            boolean isLastStep) {}

    private final Pen pen;
    private final Frame frame;
    private final Moment moment;
    private final FoldedTree branches;
    private final BitSet onPath;

    NodeMarks(Pen pen, Frame frame, Moment moment, FoldedTree branches, BitSet onPath) {
        this.pen = pen;
        this.frame = frame;
        this.moment = moment;
        this.branches = branches;
        this.onPath = onPath;
    }

    /** A frontier node is outlined, a closed one filled and a replaced or dropped one dashed, so colour is never the only cue. */
    static Style style(Pen pen, Cursor.Status status, boolean goalSide) {
        Style blank = Style.fill(pen.colour(Role.BACKGROUND));
        int explored = pen.colour(goalSide ? Role.EXPLORED_BACK : Role.EXPLORED);
        return switch (status) {
            case FRONTIER -> blank.outlined(pen.colour(goalSide ? Role.FRONTIER_BACK : Role.FRONTIER), 1.6);
            case CLOSED -> Style.fill(explored).outlined(Colours.mix(explored, pen.colour(Role.INK), 0.35), 1);
            case REPLACED, DROPPED, UNBORN ->
                blank.outlined(pen.colour(Role.QUIET_INK), 1).withDashes();
        };
    }

    /** Badges end at their anchor, and return their width. */
    static double orderBadge(Pen pen, String text, Spot end, double size) {
        return badge(pen, text, end, size, Style.fill(pen.colour(Role.INK)));
    }

    static double foldBadge(Pen pen, String text, Spot end, double size) {
        return badge(
                pen,
                text,
                end,
                size,
                Style.fill(pen.colour(Role.BACKGROUND)).outlined(pen.colour(Role.QUIET_INK), 0.8));
    }

    private static double badge(Pen pen, String text, Spot end, double size, Style plate) {
        Lettering lettering = Lettering.centred(size, Colours.inkOn(plate.fill()));
        double width = Math.max(size * 1.25, pen.surface().textWidth(text, lettering) + size * 0.5);
        Box box = Box.around(end.x() - width / 2, end.y(), width, size * 1.25);
        pen.surface().rectangle(box, box.height() / 2, plate);
        pen.surface().text(text, box.centre(), lettering);
        return width;
    }

    void draw(int node, Spot centre, NodeShape card) {
        if (card.detail() == NodeShape.Detail.DOT) {
            drawAt(node, centre, card);
        } else {
            pen.surface().movable(centre, spot -> drawAt(node, spot, card));
        }
    }

    private void drawAt(int node, Spot centre, NodeShape card) {
        Cursor.Status status = moment.cursor().status(node);
        Style style = style(pen, status, moment.trace().isBackward(node));
        if (onPath.get(node)) {
            style = style.outlined(pen.colour(Role.PATH), 2.5);
        } else if (node == moment.cursor().current() && !frame.isSearchOver()) {
            style = style.outlined(pen.colour(Role.CURRENT), 3);
        }
        Box box = card.around(centre);
        boolean selected = frame.lights(frame.selected(), node);
        if (selected || frame.lights(frame.hovered(), node)) {
            pen.surface()
                    .rectangle(
                            box.inset(-3.5),
                            card.size() * 0.4 + 3.5,
                            Style.line(pen.colour(Role.SELECTION), selected ? 3 : 1.5));
        }
        if (card.detail() == NodeShape.Detail.DOT) {
            drawDot(node, centre, card.size(), style);
        } else {
            pen.surface().rectangle(box, card.size() * 0.4, style);
            boolean struckOut = status == Cursor.Status.REPLACED || status == Cursor.Status.DROPPED;
            if (card.detail() == NodeShape.Detail.DIAGRAM) {
                DiagramFace face = new DiagramFace(
                        branches, node, box, status, folded(node), frame.hidesPriorityOf(node), moment.isLastStep());
                pen.surface().unchanging(face, () -> drawDiagram(node, box, card.size(), struckOut));
            } else {
                write(node, box, card, struckOut);
            }
        }
    }

    /** Whether the walk along the plan stands on this node's state. */
    static boolean isWalkedTo(Frame frame, Moment moment, int node) {
        Plan plan = frame.plan();
        return plan != null
                && frame.isWalking()
                && plan.problem().equals(moment.phase().problem())
                && moment.trace().state(node) == plan.state((int) Math.round(frame.moves()));
    }

    /** Rings the node that the walk along the plan has reached. */
    void drawWalker(Spot centre, NodeShape card) {
        pen.surface()
                .rectangle(
                        card.around(centre).inset(-3), card.size() * 0.4 + 3, Style.line(pen.colour(Role.CURRENT), 3));
    }

    private void drawDot(int node, Spot centre, double size, Style style) {
        Style plain = Style.fill(style.fill()).outlined(style.stroke(), Math.min(style.width(), size / 4));
        pen.surface().circle(centre, size / 2, size < SMALLEST_OUTLINED_DOT ? Style.fill(style.stroke()) : plain);
        if (style.dashed() && size >= SMALLEST_OUTLINED_DOT) {
            pen.surface().line(centre.plus(-size / 2, size / 2), centre.plus(size / 2, -size / 2), plain);
        }
        if (folded(node) > 0) {
            pen.arrowHead(centre.plus(0, size * 0.5 + 4), 0, -1, 7, Style.fill(pen.colour(Role.QUIET_INK)));
        }
    }

    /** The badges stand outside the card, clear of the line that comes down to its middle. */
    private void drawDiagram(int node, Box box, double size, boolean struckOut) {
        NodeText text = branches.text();
        int ink = pen.colour(struckOut ? Role.QUIET_INK : Role.INK);
        double width = text.diagramWidthEms() * size;
        Box board = new Box(box.centreX() - width / 2, box.y() + size * 0.3, width, text.diagramHeightEms() * size);
        int parent = moment.trace().parent(node);
        StateDiagrams.draw(
                pen,
                board,
                text.diagram(node).orElseThrow(),
                text.diagram(parent == Trace.NONE ? node : parent).orElseThrow(),
                ink);
        pen.textWithin(
                numbers(node),
                new Spot(box.centreX(), board.bottom() + size * 0.68),
                Lettering.centred(size * NodeShape.NUMBERS_SHARE, ink),
                box.width() - size * 0.7);
        double badge = Math.max(NodeShape.SMALLEST_TEXT - 1, size * NodeShape.BADGE_SHARE);
        drawOrder(node, new Spot(box.right() + size * 0.3, box.y() - badge * 0.3), badge);
        if (folded(node) > 0) {
            foldBadge(pen, NodeText.folded(folded(node)), new Spot(box.right(), box.bottom() + badge * 0.45), badge);
        }
    }

    private void write(int node, Box box, NodeShape card, boolean struckOut) {
        NodeText text = branches.text();
        double size = card.size();
        int ink = pen.colour(struckOut ? Role.QUIET_INK : Role.INK);
        Box inner = box.inset(0, size * 0.25, 0, size * 0.4);
        boolean twoLines = card.detail() == NodeShape.Detail.TWO_LINES;
        double upper = box.centreY() - (twoLines ? size * 0.6 : 0);
        double lower = box.centreY() + (twoLines ? size * 0.62 : 0);
        double badge = Math.max(NodeShape.SMALLEST_TEXT - 1, size * NodeShape.BADGE_SHARE);
        double order = card.hasNumbers() ? drawOrder(node, new Spot(inner.right(), upper), badge) : 0;
        double fold = folded(node) > 0 ? drawFold(node, box, card, new Spot(inner.right(), lower), badge) : 0;
        double nameRoom = card.isOneLine() ? text.nameEms() * size + spare(card) / 2 : inner.width() - order;
        if (card.detail() == NodeShape.Detail.NARROW) {
            List<String> lines = text.nameLines(node);
            for (int index = 0; index < lines.size(); index++) {
                Spot line = box.centre().plus(0, (index - (lines.size() - 1) / 2.0) * size * 1.1);
                pen.textWithin(lines.get(index), line, Lettering.centred(size, ink), box.width() - 3);
            }
        } else {
            Spot name = new Spot(inner.x(), upper);
            double width = pen.textWithin(
                    text.name(node), name, Lettering.left(size, ink).inBold(), nameRoom);
            if (struckOut) {
                pen.surface().line(name, name.plus(width, 0), Style.line(ink, 1));
            }
        }
        if (card.hasNumbers()) {
            double left = twoLines ? inner.x() : inner.x() + nameRoom + size * 0.4;
            double room = inner.right() - left - (twoLines ? fold : order);
            pen.textWithin(
                    numbers(node), new Spot(left, lower), Lettering.left(size * NodeShape.NUMBERS_SHARE, ink), room);
        }
    }

    /** Returns the width that it takes from the card's last line, which ends at {@code lineEnd}. */
    private double drawFold(int node, Box box, NodeShape card, Spot lineEnd, double size) {
        String count = NodeText.folded(folded(node));
        double ems = branches.text().foldEms();
        if (card.detail() == NodeShape.Detail.TWO_LINES && ems > 0) {
            return foldBadge(pen, count, lineEnd, size);
        }
        Spot end = card.detail() == NodeShape.Detail.ROW
                ? new Spot(box.right() + (ems + 0.3) * card.size(), lineEnd.y())
                : new Spot(box.right(), box.bottom() + size * 0.3);
        foldBadge(pen, count, end, size);
        return 0;
    }

    private double spare(NodeShape card) {
        return card.width()
                - NodeShape.of(card.detail(), branches.text(), card.size()).width();
    }

    /** Taking the goal is no expansion, so it gets the goal's mark and no number. */
    private double drawOrder(int node, Spot end, double size) {
        int step = branches.childIndex().step(node);
        if (moment.isLastStep() && moment.phase().ends().equals(List.of(node))) {
            pen.goal(end.plus(-size * 0.75, 0), size * 0.8);
            return size * 1.5;
        }
        return moment.cursor().status(node) == Cursor.Status.CLOSED
                ? orderBadge(pen, Integer.toString(moment.trace().takenAfter(step)), end, size)
                : 0;
    }

    private String numbers(int node) {
        return frame.hidesPriorityOf(node)
                ? branches.text().numbersToWorkOut(node)
                : branches.text().numbers(node);
    }

    private int folded(int node) {
        return branches.foldedUnder(node, moment.cursor().generated());
    }
}
