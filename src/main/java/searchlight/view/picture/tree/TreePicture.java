package searchlight.view.picture.tree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.step.Moment;
import searchlight.model.option.Words;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.HeuristicFaultMarks;
import searchlight.view.picture.LegendKey;

/** The search tree of any kind of problem: the whole of it, or pruned to the path and its nodes' children. */
public final class TreePicture implements NodePicture {
    private static final double PICKING_SLACK = 6;

    private final boolean pruned;
    private final TreeRaster raster = new TreeRaster();
    private final TreeCache trees;

    private TreePicture(boolean pruned, boolean wholeWhileSmall) {
        this.pruned = pruned;
        trees = new TreeCache(pruned, wholeWhileSmall);
    }

    public static TreePicture whole() {
        return new TreePicture(false, false);
    }

    public static TreePicture pruned() {
        return new TreePicture(true, false);
    }

    /** Whole for as many steps as it fits a screen, and pruned from then on. */
    public static TreePicture wholeWhileSmall() {
        return new TreePicture(true, true);
    }

    /** The node that a focus means at this step, or {@link Trace#NONE}. A place means its newest node, where states are places. */
    public static int nodeOf(Frame frame, Focus focus) {
        Moment moment = frame.moment();
        if (moment == null) {
            return Trace.NONE;
        }
        if (focus.isPlace()) {
            return frame.puzzle() instanceof RoutePuzzle ? moment.cursor().nodeOf(focus.place()) : Trace.NONE;
        }
        return focus.node() < moment.cursor().generated() ? focus.node() : Trace.NONE;
    }

    @Override
    public void prepareOn(BackgroundRunner runner, Runnable whenReady) {
        trees.prepareOn(runner, whenReady);
    }

    @Override
    public void draw(Pen pen, Viewport viewport, Frame frame) {
        Moment moment = laidOut(frame);
        Box area = viewport.area();
        Lettering note = Lettering.centred(TreeProjection.TEXT_SIZE * viewport.textScale(), pen.colour(Role.QUIET_INK));
        if (moment == null) {
            Moment waiting = frame.moment();
            String why =
                    waiting == null ? "No search is on show, so there is no tree." : trees.placeholder(waiting.trace());
            pen.textWithin(why, area.centre(), note, area.width() - 16);
            return;
        }
        double height = (TreeProjection.HEADING - 2) * viewport.textScale();
        double top = area.y();
        String inView;
        if (isOutline(viewport, frame, moment)) {
            OutlineView list = outline(viewport, frame, moment);
            list.draw(pen);
            inView = list.rowsAbove();
        } else {
            TreeProjection view = project(viewport, frame, moment);
            new TreeDrawing(pen, viewport, frame, moment, branches(frame, moment), view).draw(raster);
            top = Math.max(top, view.y(0) - view.pitchY() * 0.8 - height);
            inView = levelsInView(view);
        }
        Box heading = new Box(area.x(), top, area.width(), height);
        pen.surface().rectangle(heading, 0, Style.fill(pen.colour(Role.BACKGROUND)));
        pen.textWithin(heading(frame, moment) + inView, heading.centre().plus(0, 1), note, area.width() - 16);
    }

    private String heading(Frame frame, Moment moment) {
        int generated = moment.cursor().generated();
        int folded = branches(frame, moment).folded(moment.step());
        String title = moment.phase().title();
        return (title.isEmpty() ? "" : title + ": ")
                + Words.count(generated, "node")
                + (folded == 0 ? "" : ", " + Words.number(folded) + " folded away");
    }

    private static String levelsInView(TreeProjection view) {
        int[] levels = IntStream.of(view.levelsInView())
                .filter(level -> view.y(level) >= view.area().y()
                        && view.y(level) <= view.area().bottom())
                .toArray();
        int all = view.layout().levels();
        if (levels.length == 0
                || (view.y(0) >= view.area().y()
                        && view.y(all - 1) <= view.area().bottom())) {
            return "";
        }
        return levels.length == 1
                ? "; depth " + Words.number(levels[0])
                : "; depths " + Words.number(levels[0]) + " to " + Words.number(levels[levels.length - 1]);
    }

    @Override
    public Camera keepingStill(Viewport viewport, Frame earlier, Frame later, int node) {
        Optional<Spot> before = locateNode(viewport, earlier, node);
        Optional<Spot> after = locateNode(viewport, later, node);
        Moment moment = laidOut(later);
        if (moment == null
                || before.isEmpty()
                || after.isEmpty()
                || (viewport.camera().equals(Camera.FIT) && !isOutline(viewport, later, moment))) {
            return viewport.camera();
        }
        return viewport.camera()
                .panned(
                        before.get().x() - after.get().x(),
                        before.get().y() - after.get().y());
    }

    @Override
    public Optional<Spot> locateNode(Viewport viewport, Frame frame, int node) {
        Moment moment = laidOut(frame);
        int slot = moment == null ? TreeLayout.NO_SLOT : slotOf(frame, moment, node);
        return moment == null || slot == TreeLayout.NO_SLOT
                ? Optional.empty()
                : Optional.of(place(viewport, frame, moment).centre(slot));
    }

    @Override
    public Optional<Spot> locate(Viewport viewport, Frame frame, int place) {
        return locateNode(viewport, frame, nodeOf(frame, Focus.onPlace(place))).filter(viewport.area()::contains);
    }

    @Override
    public IntFunction<Optional<Box>> outlines(Viewport viewport, Frame frame) {
        Moment moment = laidOut(frame);
        if (moment == null) {
            return place -> Optional.empty();
        }
        NodeShape card = place(viewport, frame, moment).card();
        return place -> locate(viewport, frame, place)
                .map(spot -> Box.around(spot.x(), spot.y(), card.width(), card.height())
                        .inset(-PICKING_SLACK));
    }

    /** On a card's lower left corner, since its others have badges. */
    @Override
    public IntFunction<List<Box>> markRooms(Viewport viewport, Frame frame) {
        IntFunction<Optional<Box>> outlines = outlines(viewport, frame);
        return place -> outlines.apply(place).stream()
                .map(outline -> {
                    Box card = outline.inset(PICKING_SLACK);
                    double size = HeuristicFaultMarks.markSize(viewport, card);
                    return Box.around(card.x(), card.bottom() - size * 0.3, size, size);
                })
                .toList();
    }

    @Override
    public Box extent(Viewport viewport, Frame frame) {
        Moment moment = laidOut(frame);
        return moment == null
                ? NodePicture.super.extent(viewport, frame)
                : place(viewport, frame, moment).extent();
    }

    @Override
    public Focus pick(Viewport viewport, Frame frame, Spot spot) {
        Moment moment = laidOut(frame);
        if (moment == null) {
            return Focus.NONE;
        }
        if (isOutline(viewport, frame, moment)) {
            return outline(viewport, frame, moment).pick(spot);
        }
        TreeProjection view = project(viewport, frame, moment);
        double reachX = view.card().width() / 2 + PICKING_SLACK;
        double reachY = view.card().height() / 2 + PICKING_SLACK;
        Focus nearest = Focus.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int level : view.levelsBetween(spot.y() - reachY, spot.y() + reachY)) {
            int end = Math.abs(view.y(level) - spot.y()) <= reachY ? view.slotFrom(level, spot.x() + reachX) : 0;
            for (int slot = view.slotFrom(level, spot.x() - reachX); slot < end; slot++) {
                int node = view.layout().node(slot);
                double distance = spot.distanceTo(new Spot(view.x(slot, level), view.y(level)));
                if (node < moment.cursor().generated() && distance < least) {
                    least = distance;
                    nearest = Focus.onNode(node);
                }
            }
        }
        return nearest;
    }

    /** By node, the cards that are in view; none while nodes are drawn as dots. Not for an outline. */
    public Map<Integer, Box> cardsInView(Viewport viewport, Frame frame) {
        Moment moment = laidOut(frame);
        return moment == null
                ? Map.of()
                : project(viewport, frame, moment).cardsInView(moment.cursor().generated());
    }

    /** Up is the parent, down the first child, and left and right go along the level. */
    @Override
    public Focus beside(Viewport viewport, Frame frame, Focus from, int dx, int dy) {
        Moment moment = laidOut(frame);
        if (moment == null || moment.cursor().generated() == 0) {
            return Focus.NONE;
        }
        int slot = slotOf(frame, moment, nodeOf(frame, from));
        if (slot == TreeLayout.NO_SLOT) {
            return Focus.onNode(0);
        }
        TreeLayout layout = branches(frame, moment).at(moment.step());
        int level = layout.level(slot);
        IntStream candidates = dx == 0
                ? IntStream.of(dy < 0 ? layout.parent(slot) : layout.firstChild(slot))
                : IntStream.iterate(
                        slot + dx,
                        next -> next >= layout.start(level) && next < layout.start(level + 1),
                        next -> next + dx);
        return Focus.onNode(candidates
                .map(layout::node)
                .filter(node -> node != Trace.NONE && node < moment.cursor().generated())
                .findFirst()
                .orElse(layout.node(slot)));
    }

    @Override
    public Camera revealingNode(Viewport viewport, Frame frame, int node) {
        Box area = viewport.area();
        return locateNode(viewport, frame, node)
                .filter(spot -> !area.inset(PICKING_SLACK).contains(spot))
                .map(spot -> viewport.camera().panned(area.centreX() - spot.x(), area.centreY() - spot.y()))
                .orElse(viewport.camera());
    }

    /** Goes as near as it takes to read a node, however large the tree. */
    @Override
    public Camera zoomed(Viewport viewport, Frame frame, double factor, Spot about) {
        Moment moment = laidOut(frame);
        Camera camera = viewport.camera();
        if (moment == null) {
            return camera;
        }
        if (isOutline(viewport, frame, moment)) {
            return outline(viewport, frame, moment).scrolled(factor);
        }
        TreeProjection before = project(viewport, frame, moment);
        Camera nearer = new Camera(before.allowed(camera.zoom() * factor), camera.panX(), camera.panY(), 0, 0);
        Spot drifted = before.carried(about, project(viewport.seenBy(nearer), frame, moment));
        return nearer.panned(about.x() - drifted.x(), about.y() - drifted.y());
    }

    @Override
    public List<LegendKey> legend(Frame frame) {
        Moment moment = laidOut(frame);
        if (moment == null) {
            return List.of();
        }
        List<LegendKey> keys = new ArrayList<>();
        branches(frame, moment)
                .text()
                .formula()
                .ifPresent(formula -> keys.add(new LegendKey(formula, 0, (pen, box) -> {})));
        keys.add(LegendKey.of(
                        "Order",
                        (pen, box) -> NodeMarks.orderBadge(
                                pen, "1", new Spot(box.right(), box.centreY()), box.height() * 0.7))
                .when(moment.step() > 0));
        keys.add(statusKey("Explored", Cursor.Status.CLOSED, false).when(moment.step() > 0));
        keys.add(statusKey("Frontier", Cursor.Status.FRONTIER, false)
                .when(moment.cursor().frontierSize() > 0));
        if (moment.trace().isTwoSided()) {
            keys.add(statusKey("From the goal", Cursor.Status.CLOSED, true).when(moment.step() > 1));
        }
        int firstReplacement = branches(frame, moment).childIndex().firstReplacement();
        if (firstReplacement != Trace.NONE) {
            keys.add(statusKey("Replaced", Cursor.Status.REPLACED, false)
                    .when(firstReplacement < moment.cursor().generated()));
        }
        if (moment.phase().strategy().dropsNodes()) {
            keys.add(statusKey("Dropped", Cursor.Status.DROPPED, false)
                    .when(moment.trace().droppedAfter(moment.step()) > 0));
        }
        if (frame.shows(Layer.PATH)) {
            boolean solved = moment.isLastStep() && !moment.phase().ends().isEmpty();
            keys.add(LegendKey.line("Route so far", Role.CURRENT, false).when(!solved && moment.step() > 1));
            keys.add(LegendKey.line("Path", Role.PATH, false).when(solved));
        }
        if (pruned) {
            keys.add(new LegendKey(
                            "Folded",
                            1.4,
                            (pen, box) -> NodeMarks.foldBadge(
                                    pen, "+n", new Spot(box.right(), box.centreY()), box.height() * 0.7))
                    .when(!branches(frame, moment).isWholeAt(moment.step())));
        }
        return keys;
    }

    private static LegendKey statusKey(String label, Cursor.Status status, boolean goalSide) {
        return LegendKey.of(
                label, (pen, box) -> pen.surface().rectangle(box.inset(1), 3, NodeMarks.style(pen, status, goalSide)));
    }

    @Override
    public List<Layer> layers(Scene scene) {
        return List.of(Layer.PATH);
    }

    @Override
    public List<Heat> heats(Scene scene) {
        return List.of();
    }

    private int slotOf(Frame frame, Moment moment, int node) {
        if (node == Trace.NONE || node >= moment.cursor().generated()) {
            return TreeLayout.NO_SLOT;
        }
        return branches(frame, moment).at(moment.step()).endOf(moment.trace().route(node));
    }

    private boolean isOutline(Viewport viewport, Frame frame, Moment moment) {
        return pruned && !branches(frame, moment).text().hasDiagrams() && OutlineView.suits(viewport);
    }

    private NodePositions place(Viewport viewport, Frame frame, Moment moment) {
        return isOutline(viewport, frame, moment) ? outline(viewport, frame, moment) : project(viewport, frame, moment);
    }

    private OutlineView outline(Viewport viewport, Frame frame, Moment moment) {
        return new OutlineView(viewport, frame, moment, branches(frame, moment));
    }

    private TreeProjection project(Viewport viewport, Frame frame, Moment moment) {
        return new TreeProjection(viewport, frame, moment, branches(frame, moment));
    }

    /** The frame's moment, if it has one and its tree is ready to draw. */
    private @Nullable Moment laidOut(Frame frame) {
        Moment moment = frame.moment();
        return moment == null || treeOf(frame, moment) == null ? null : moment;
    }

    /** Of a moment that is {@link #laidOut}. */
    private FoldedTree branches(Frame frame, Moment moment) {
        return requireNonNull(treeOf(frame, moment));
    }

    private @Nullable FoldedTree treeOf(Frame frame, Moment moment) {
        return trees.of(moment.phase(), frame.scene().staging().tree().foldsIn(moment.phaseIndex()));
    }
}
