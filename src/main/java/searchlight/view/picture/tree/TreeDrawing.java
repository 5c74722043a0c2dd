package searchlight.view.picture.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.scene.Layer;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;

/** Draws one frame of a tree: the lines, the route, the nodes, and over small nodes a readable card for those that matter now. */
final class TreeDrawing {
    private static final int MOST_SHAPES = 1500;
    private static final double SHORTEST_SEGMENT = 2;
    private static final double LEVEL_FOR_A_NAME = 30;

    private final Pen pen;
    private final Viewport viewport;
    private final Frame frame;
    private final Moment moment;
    private final FoldedTree branches;
    private final TreeProjection view;
    private final TreeLayout layout;
    private final BitSet onPath = new BitSet();
    private final NodeMarks marks;

    TreeDrawing(Pen pen, Viewport viewport, Frame frame, Moment moment, FoldedTree branches, TreeProjection view) {
        this.pen = pen;
        this.viewport = viewport;
        this.frame = frame;
        this.moment = moment;
        this.branches = branches;
        this.view = view;
        layout = view.layout();
        marks = new NodeMarks(pen, frame, moment, branches, onPath);
    }

    void draw(TreeRaster raster) {
        int[] levels = view.levelsInView();
        boolean crowded = view.pitchY() < SHORTEST_SEGMENT
                || Arrays.stream(levels)
                                .map(level -> view.endOfView(level) - view.firstInView(level))
                                .sum()
                        > MOST_SHAPES;
        if (crowded) {
            raster.draw(pen, view, moment);
        } else {
            Arrays.stream(levels).forEach(this::drawLinesTo);
        }
        if (frame.shows(Layer.PATH)) {
            drawRoutes();
        }
        if (!crowded) {
            Arrays.stream(levels).forEach(this::drawNodes);
        }
        if (view.card().detail() == NodeShape.Detail.DOT && view.pitchY() >= LEVEL_FOR_A_NAME * viewport.textScale()) {
            nameRoute();
        }
        if (!view.card().hasNumbers()) {
            drawCallouts();
        }
        drawWalker();
    }

    private boolean isSolved() {
        return moment.isLastStep() && !moment.phase().ends().isEmpty();
    }

    private boolean isGenerated(int slot) {
        return layout.node(slot) < moment.cursor().generated();
    }

    /** One slot beyond the view on either side is enough to draw every line that crosses it. */
    private void drawLinesTo(int level) {
        Style line = Style.line(Colours.mix(pen.colour(Role.BACKGROUND), pen.colour(Role.QUIET_INK), 0.7), 1);
        int end = level == 0 ? 0 : Math.min(layout.start(level + 1), view.endOfView(level) + 1);
        for (int slot = Math.max(layout.start(level), view.firstInView(level) - 1); slot < end; slot++) {
            if (isGenerated(slot)) {
                List<Spot> elbow = elbow(slot, level);
                int inner = innerSibling(slot);
                pen.surface()
                        .polyline(
                                inner == slot
                                        ? elbow
                                        : List.of(elbow(inner, level).get(2), elbow.get(2), elbow.get(3)),
                                line);
            }
        }
    }

    /** The sibling whose line this slot's can branch from, so that no stretch is drawn twice; or else the slot itself. */
    private int innerSibling(int slot) {
        int parent = layout.parent(slot);
        boolean onLeft = layout.x(slot) < layout.x(parent);
        int inner = onLeft ? slot + 1 : slot - 1;
        boolean between = inner < layout.start(layout.levels())
                && layout.parent(inner) == parent
                && onLeft == (layout.x(inner) < layout.x(parent));
        return between && isGenerated(inner) ? inner : slot;
    }

    /** The line down from a slot's parent. At the head of a column it comes from above. */
    private List<Spot> elbow(int slot, int level) {
        double y = view.y(level);
        double above = view.x(layout.parent(slot), level);
        double x = view.x(slot, level);
        double fork = y - view.pitchY() / 2;
        double top = y - view.pitchY() * (view.beginsColumn(level) ? 0.8 : 1);
        return List.of(crisp(above, top), crisp(above, fork), crisp(x, fork), crisp(x, y));
    }

    /** Lines run only across and down, so cutting them off near the area changes nothing in it. */
    private Spot crisp(double x, double y) {
        Box near = view.area().inset(-10);
        double half = 0.5 / viewport.pixelScale();
        return new Spot(
                viewport.snap(Math.max(near.x(), Math.min(near.right(), x))) + half,
                viewport.snap(Math.max(near.y(), Math.min(near.bottom(), y))) + half);
    }

    private void drawRoutes() {
        List<Integer> tips = FoldedTree.tipsAt(moment.phase(), moment.step());
        if (!isSolved()) {
            if (!tips.isEmpty() && !frame.isSearchOver()) {
                drawRoute(branches.routeSlots(moment.step()), Style.line(pen.colour(Role.CURRENT), 2.5));
            }
            return;
        }
        Style path = Style.line(pen.colour(Role.PATH), 3);
        for (int tip : tips) {
            int[] route = moment.trace().route(tip);
            Arrays.stream(route).forEach(onPath::set);
            drawRoute(layout.slots(route), path);
        }
        List<Spot> meeting = tips.stream().flatMap(tip -> spot(tip).stream()).toList();
        if (meeting.size() == 2) {
            double low = Math.max(meeting.get(0).y(), meeting.get(1).y()) + view.pitchY() * 0.45;
            Spot from = meeting.get(0);
            Spot to = meeting.get(1);
            pen.surface()
                    .polyline(
                            List.of(
                                    crisp(from.x(), from.y()),
                                    crisp(from.x(), low),
                                    crisp(to.x(), low),
                                    crisp(to.x(), to.y())),
                            Style.line(path.stroke(), 2).withDashes());
        }
    }

    private void drawRoute(int[] slots, Style style) {
        List<Spot> points = new ArrayList<>();
        for (int level : view.levelsInView()) {
            if (level == 0 || level >= slots.length) {
                continue;
            }
            if (view.beginsColumn(level)) {
                stroke(points, style);
                Spot end = view.centre(slots[level - 1]);
                pen.arrow(crisp(end.x(), end.y()), crisp(end.x(), end.y() + view.pitchY() * 0.8), 10, style);
            }
            if (view.pitchY() < SHORTEST_SEGMENT) {
                points.add(crisp(view.x(slots[level], level), view.y(level)));
            } else {
                points.addAll(elbow(slots[level], level));
            }
        }
        stroke(points, style);
    }

    private void stroke(List<Spot> points, Style style) {
        if (points.size() > 1) {
            pen.surface().polyline(List.copyOf(points), style);
        }
        points.clear();
    }

    private void drawNodes(int level) {
        int end = view.endOfView(level);
        for (int slot = view.firstInView(level); slot < end; slot++) {
            if (isGenerated(slot)) {
                marks.draw(layout.node(slot), new Spot(view.x(slot, level), view.y(level)), view.card());
            }
        }
    }

    /** A route has one node on each level, so its names have room when no others do. Its last node gets a card. */
    private void nameRoute() {
        if (!frame.shows(Layer.PATH) || branches.text().hasDiagrams()) {
            return;
        }
        int[] slots = branches.routeSlots(moment.step());
        double size = 10.5 * viewport.textScale();
        for (int level : view.levelsInView()) {
            if (level < slots.length - 1 && view.area().contains(view.centre(slots[level]))) {
                String name = branches.text().name(layout.node(slots[level]));
                Spot spot = view.centre(slots[level]);
                double half = (Lettering.ems(name) / 2 + 0.4) * size;
                double x = Math.max(view.area().x() + half, Math.min(view.area().right() - half, spot.x()));
                pen.tag(name, new Spot(x, spot.y()), size, pen.colour(isSolved() ? Role.PATH : Role.CURRENT));
            }
        }
    }

    private void drawCallouts() {
        IntStream latest = moment.step() == 0
                ? IntStream.of(0)
                : FoldedTree.tipsAt(moment.phase(), moment.step()).stream()
                        .limit(1)
                        .mapToInt(Integer::intValue);
        IntStream focused =
                Stream.of(frame.selected(), frame.hovered()).mapToInt(focus -> TreePicture.nodeOf(frame, focus));
        NodeShape card = NodeShape.of(
                NodeShape.Detail.fullest(branches.text()),
                branches.text(),
                TreeProjection.TEXT_SIZE * 0.92 * viewport.textScale());
        IntStream.concat(latest, focused)
                .distinct()
                .filter(node -> node != Trace.NONE && node < moment.cursor().generated())
                .forEach(node ->
                        spot(node).filter(view.area()::contains).ifPresent(spot -> drawCallout(node, spot, card)));
    }

    /** Beside the node, where it hides neither the route above it nor its children. */
    private void drawCallout(int node, Spot spot, NodeShape card) {
        Box room = view.area()
                .inset(card.height() / 2 + 8, card.width() / 2 + 8, card.height() / 2 + 8, card.width() / 2 + 8);
        double highest =
                Math.max(room.y() + TreeProjection.HEADING * viewport.textScale(), view.y(0) + card.height() / 2);
        double aside = (view.card().width() + card.width()) / 2 + 18;
        double x = spot.x() + aside <= room.right() ? spot.x() + aside : spot.x() - aside;
        Spot centre = new Spot(
                Math.max(room.x(), x), Math.max(highest, Math.min(room.bottom(), spot.y() - card.height() * 0.6)));
        pen.surface().line(spot, centre, Style.line(pen.colour(Role.INK), 1));
        boolean dot = view.card().detail() == NodeShape.Detail.DOT;
        marks.draw(node, spot, dot ? new NodeShape(NodeShape.Detail.DOT, 10, 10, 10) : view.card());
        marks.draw(node, centre, card);
    }

    /** While the plan is walked, marks the node that it has reached. */
    private void drawWalker() {
        if (!frame.isWalking()) {
            return;
        }
        onPath.stream()
                .filter(node -> NodeMarks.isWalkedTo(frame, moment, node))
                .findFirst()
                .ifPresent(node -> spot(node).ifPresent(centre -> marks.drawWalker(centre, view.card())));
    }

    private Optional<Spot> spot(int node) {
        int slot = layout.endOf(moment.trace().route(node));
        return slot == TreeLayout.NO_SLOT ? Optional.empty() : Optional.of(view.centre(slot));
    }
}
