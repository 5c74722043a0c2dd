package searchlight.controller.tiles;

import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.option.Words;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Problem;
import searchlight.model.tiles.Board;
import searchlight.model.tiles.TileProblem;
import searchlight.model.tiles.TilePuzzle;

/**
 * The board that a frame of sliding tiles is about.
 *
 * @param title why this board, such as "Start" or "Just taken, depth 3"
 * @param leaving the board before it, while a tile is still sliding; otherwise the same board
 * @param slid how far that tile has got, up to 1
 */
public record ShownBoard(String title, Board board, Board leaving, double slid) {
    private ShownBoard(String title, Board board) {
        this(title, board, board, 1);
    }

    /** Whatever is pointed at comes first, then the plan's board, the selection, the node just taken, and the start. */
    public static ShownBoard of(Frame frame) {
        Moment moment = frame.moment();
        Plan plan = frame.plan();
        if (moment != null && isGenerated(moment, frame.hovered())) {
            return ofNode("", moment, frame.hovered().node());
        }
        if (plan != null && frame.isWalking()) {
            int move = (int) Math.ceil(frame.moves());
            return new ShownBoard(
                    "Move " + Words.number(move) + " of " + Words.number(plan.length()) + ": blank "
                            + plan.problem().actionName(plan.action(move - 1)),
                    board(plan.problem(), plan.state(move)),
                    board(plan.problem(), plan.state(move - 1)),
                    frame.moves() - (move - 1));
        }
        if (moment != null && isGenerated(moment, frame.selected())) {
            return ofNode("Selected, ", moment, frame.selected().node());
        }
        return moment != null && moment.step() > 0 && !frame.isSearchOver()
                ? ofNode("Just taken, ", moment, moment.cursor().current())
                : new ShownBoard("Start", ((TilePuzzle) frame.puzzle()).start());
    }

    private static boolean isGenerated(Moment moment, Focus focus) {
        return focus.isNode() && focus.node() < moment.cursor().generated();
    }

    private static ShownBoard ofNode(String lead, Moment moment, int node) {

        return new ShownBoard(
                Words.capitalised(lead + "depth " + Words.number(moment.trace().depth(node))), board(moment, node));
    }

    public static Board board(Moment moment, int node) {
        return board(moment.phase().problem(), moment.trace().state(node));
    }

    private static Board board(Problem problem, int state) {
        return ((TileProblem) problem).board(state);
    }
}
