package searchlight.view.picture.tiles;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.step.Moment;
import searchlight.controller.tiles.ShownBoard;
import searchlight.model.option.InputException;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.tiles.Board;
import searchlight.model.tiles.TileHeuristic;
import searchlight.model.tiles.TilePuzzle;
import searchlight.model.tiles.TileSum;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.tree.NodePicture;
import searchlight.view.picture.tree.TreePicture;

/** The board on show with its heuristic's sum, and the goal, beside a search tree. The camera moves only the tree. */
public final class TilesPicture implements NodePicture {
    /** In lines of text. A narrower area, such as the side panel, is too small for both the boards and a tree. */
    private static final double NARROWEST_FOR_BOTH = 24;

    private final TreePicture tree;
    private final boolean boardsFirst;

    private TilesPicture(TreePicture tree, boolean boardsFirst) {
        this.tree = tree;
        this.boardsFirst = boardsFirst;
    }

    public static TilesPicture main() {
        return new TilesPicture(TreePicture.wholeWhileSmall(), true);
    }

    public static TilesPicture wholeTree() {
        return new TilesPicture(TreePicture.whole(), false);
    }

    public static TilesPicture prunedTree() {
        return new TilesPicture(TreePicture.pruned(), false);
    }

    @Override
    public void prepareOn(BackgroundRunner runner, Runnable whenReady) {
        tree.prepareOn(runner, whenReady);
    }

    @Override
    public void draw(Pen pen, Viewport viewport, Frame frame) {
        TilePuzzle puzzle = (TilePuzzle) frame.puzzle();
        Viewport beside = treeViewport(viewport, frame);
        Moment moment = frame.moment();
        if (hasBoards(viewport)) {
            drawBoards(pen, TilesLayout.of(viewport, puzzle.goal()), frame, puzzle);
        }
        if (!puzzle.isSolvable()) {
            new ParityDrawing(pen, beside.area(), TilesLayout.TEXT_SIZE * viewport.textScale(), puzzle.goal())
                    .draw(puzzle);
        } else if (moment != null && beside.area().width() >= 1 && beside.area().height() >= 1) {
            pen.surface().clipped(beside.area(), () -> {
                tree.draw(pen, beside, frame);
                BoardFaultMarks.of(pen, frame)
                        .ifPresent(marks -> marks.markCards(beside, moment, tree.cardsInView(beside, frame)));
            });
        }
    }

    private static void drawBoards(Pen pen, TilesLayout layout, Frame frame, TilePuzzle puzzle) {
        ShownBoard shown = ShownBoard.of(frame);
        Optional<TileSum> sum = sum(frame, shown.board());
        title(pen, layout, layout.board(), shown.title());
        new BoardDrawing(layout.board(), puzzle.goal())
                .draw(pen, shown, sum.map(TileSum::shares).orElse(List.of()));
        sum.ifPresent(known -> write(pen, layout, known));
        Spot underSum = new Spot(layout.sum().centreX(), layout.sum().y() + layout.text() * 2.8);
        BoardFaultMarks.of(pen, frame).ifPresent(marks -> marks.spellOut(shown.board(), underSum, layout.text()));
        title(pen, layout, layout.goal(), "Goal");
        new BoardDrawing(layout.goal(), puzzle.goal()).drawGoal(pen);
    }

    /** Until the search has built its table, the exact heuristic is too slow to ask while drawing. */
    private static Optional<TileSum> sum(Frame frame, Board board) {
        Settings settings = frame.scene().settings();
        if (!settings.algorithm().uses(Setting.HEURISTIC)
                || frame.prompt().hidesPriorities()
                || (frame.moment() == null && settings.heuristic().equals(TileHeuristic.EXACT.id()))) {
            return Optional.empty();
        }
        try {
            return Optional.of(((TilePuzzle) frame.puzzle()).sum(settings.heuristic(), board));
        } catch (InputException formulaFails) {
            return Optional.empty();
        }
    }

    private static void title(Pen pen, TilesLayout layout, Box board, String title) {
        pen.textWithin(
                title,
                new Spot(board.centreX(), board.y() - layout.text() * TilesLayout.TITLE_EMS / 2),
                Lettering.centred(layout.text(), pen.colour(Role.INK)).inBold(),
                Math.max(board.width(), layout.board().width()) + layout.text());
    }

    /** The terms come in the order of the squares. */
    private static void write(Pen pen, TilesLayout layout, TileSum sum) {
        Box room = layout.sum();
        double text = layout.text();
        Spot first = new Spot(room.centreX(), room.y() + text * 1.2);
        Lettering ink = Lettering.centred(text * 1.1, pen.colour(Role.INK));
        pen.textWithin(sum.name() + ": h = " + Cost.text(sum.total()), first, ink.inBold(), room.width());
        List<String> terms = sum.shares().stream()
                .map(share -> Integer.toString(share.amount()))
                .toList();
        Lettering plain = Lettering.centred(text, pen.colour(Role.INK));
        String all = String.join(" + ", terms);
        int half = (terms.size() + 1) / 2;
        List<String> lines = terms.size() <= TilesLayout.TERMS_IN_A_LINE
                ? List.of(all)
                : List.of(
                        String.join(" + ", terms.subList(0, half)),
                        "+ " + String.join(" + ", terms.subList(half, terms.size())));
        for (int line = 0; line < lines.size(); line++) {
            pen.textWithin(lines.get(line), first.plus(0, text * (1.45 + 1.25 * line)), plain, room.width());
        }
    }

    /** The square of the large board that is under a spot. */
    public OptionalInt squareAt(Viewport viewport, Board shape, Spot spot) {
        return hasBoards(viewport) ? largeBoard(viewport, shape).squareAt(spot) : OptionalInt.empty();
    }

    public Spot locateSquare(Viewport viewport, Board shape, int square) {
        return largeBoard(viewport, shape).square(square).centre();
    }

    private static BoardDrawing largeBoard(Viewport viewport, Board shape) {
        return new BoardDrawing(TilesLayout.of(viewport, shape).board(), shape);
    }

    private boolean hasBoards(Viewport viewport) {
        return boardsFirst
                || viewport.area().width() >= NARROWEST_FOR_BOTH * TilesLayout.TEXT_SIZE * viewport.textScale();
    }

    private Viewport treeViewport(Viewport viewport, Frame frame) {
        return hasBoards(viewport)
                ? viewport.within(TilesLayout.of(viewport, ((TilePuzzle) frame.puzzle()).goal())
                        .tree())
                : viewport;
    }

    @Override
    public List<LegendKey> legend(Frame frame) {
        List<LegendKey> keys = new ArrayList<>();
        keys.add(LegendKey.of(
                        "Misplaced",
                        (pen, box) -> pen.surface().rectangle(box.inset(1), 2, BoardDrawing.tileStyle(pen, false)))
                .where(this::hasBoards));
        Settings settings = frame.scene().settings();
        if (settings.algorithm().uses(Setting.HEURISTIC)
                && TileHeuristic.named(settings.heuristic()).isPresent()) {
            keys.add(LegendKey.of(
                            "Adds to h",
                            (pen, box) -> BoardDrawing.drawShare(
                                    pen, "2", new Spot(box.right(), box.centreY()), box.height() * 0.8))
                    .where(this::hasBoards));
        }
        keys.addAll(tree.legend(frame));
        keys.addAll(BoardFaultMarks.legend(frame));
        return keys;
    }

    @Override
    public List<Layer> layers(Scene scene) {
        return tree.layers(scene);
    }

    @Override
    public List<Heat> heats(Scene scene) {
        return tree.heats(scene);
    }

    @Override
    public Focus pick(Viewport viewport, Frame frame, Spot spot) {
        Viewport beside = treeViewport(viewport, frame);
        return beside.area().contains(spot) ? tree.pick(beside, frame, spot) : Focus.NONE;
    }

    @Override
    public Optional<Spot> locate(Viewport viewport, Frame frame, int place) {
        return Optional.empty();
    }

    @Override
    public IntFunction<Optional<Box>> outlines(Viewport viewport, Frame frame) {
        return place -> Optional.empty();
    }

    @Override
    public Optional<Spot> locateNode(Viewport viewport, Frame frame, int node) {
        return tree.locateNode(treeViewport(viewport, frame), frame, node);
    }

    @Override
    public Focus beside(Viewport viewport, Frame frame, Focus from, int dx, int dy) {
        return tree.beside(treeViewport(viewport, frame), frame, from, dx, dy);
    }

    @Override
    public Box extent(Viewport viewport, Frame frame) {
        return tree.extent(treeViewport(viewport, frame), frame);
    }

    @Override
    public Camera zoomed(Viewport viewport, Frame frame, double factor, Spot about) {
        return tree.zoomed(treeViewport(viewport, frame), frame, factor, about);
    }

    @Override
    public Camera revealingNode(Viewport viewport, Frame frame, int node) {
        return tree.revealingNode(treeViewport(viewport, frame), frame, node);
    }

    @Override
    public Camera keepingStill(Viewport viewport, Frame earlier, Frame later, int node) {
        return tree.keepingStill(treeViewport(viewport, later), earlier, later, node);
    }
}
