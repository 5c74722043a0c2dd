package searchlight.view.picture.tiles;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.controller.tiles.ShownBoard;
import searchlight.model.tiles.Board;
import searchlight.model.tiles.BoardFaults;
import searchlight.model.tiles.TilePuzzle;
import searchlight.view.draw.Box;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.HeuristicFaultMarks;
import searchlight.view.picture.LegendKey;

/** Marks the boards in view at which the heuristic goes wrong, as {@link HeuristicFaultMarks} does for places. */
final class BoardFaultMarks {
    private final Pen pen;
    private final BoardFaults faults;

    private BoardFaultMarks(Pen pen, BoardFaults faults) {
        this.pen = pen;
        this.faults = faults;
    }

    /** None unless they are asked for, and the check has found some. */
    static Optional<BoardFaultMarks> of(Pen pen, Frame frame) {
        TilePuzzle puzzle = (TilePuzzle) frame.puzzle();
        return HeuristicFaultMarks.shown(frame)
                .filter(verdict -> puzzle.isSolvable() && !verdict.isConsistent())
                .map(verdict -> new BoardFaultMarks(
                        pen, new BoardFaults(puzzle, verdict.subject().heuristic())));
    }

    static List<LegendKey> legend(Frame frame) {
        return HeuristicFaultMarks.shown(frame)
                .map(verdict -> HeuristicFaultMarks.legend(!verdict.isAdmissible(), verdict.drops() > 0))
                .orElse(List.of());
    }

    /** On each card's top left corner, since the right ones have badges. */
    void markCards(Viewport viewport, Moment moment, Map<Integer, Box> cards) {
        cards.forEach((node, card) -> {
            Board board = ShownBoard.board(moment, node);
            if (faults.isTooHigh(board) || faults.fallsTooFast(board)) {
                HeuristicFaultMarks.mark(
                        pen,
                        new Spot(card.x(), card.y()),
                        HeuristicFaultMarks.markSize(viewport, card),
                        faults.isTooHigh(board));
            }
        });
    }

    void spellOut(Board board, Spot centre, double size) {
        if (faults.isTooHigh(board)) {
            pen.tag(
                    HeuristicFaultMarks.excess(faults.h(board), faults.trueCost(board)),
                    centre,
                    size,
                    pen.colour(Role.WARNING));
        }
    }
}
