package searchlight.controller.tiles;

import java.util.Random;
import java.util.regex.Pattern;
import searchlight.controller.Workbench;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.model.option.InputException;
import searchlight.model.scene.Scene;
import searchlight.model.tiles.Board;
import searchlight.model.tiles.BoardText;
import searchlight.model.tiles.Shuffle;
import searchlight.model.tiles.TilePuzzle;

/** Changes the boards of the scene's sliding tiles. Each change is one step to undo. */
public final class TileEditor {
    private static final double SHUFFLE_SECONDS = 30;
    /** Where the goal begins in a text that gives both boards. */
    private static final Pattern GOAL_HEADING =
            Pattern.compile("(?i)[,;]?\\s*\\b(goal|target|final)[a-z_ ]*(?:[=:]|(?=[\\s\\d\\[(]))");

    private static final Pattern START_HEADING = Pattern.compile("(?i)^\\s*(start|initial)[a-z_ ]*[=:]?");

    private final Workbench workbench;
    private final BackgroundRunner shuffling;

    public TileEditor(Workbench workbench, BackgroundRunner shuffling) {
        this.workbench = workbench;
        this.shuffling = shuffling;
        workbench.document().replaced().listen(shuffling::drop);
    }

    public boolean hasTiles() {
        return workbench.document().scene().puzzle() instanceof TilePuzzle;
    }

    public TilePuzzle puzzle() {
        return (TilePuzzle) workbench.document().scene().puzzle();
    }

    /** The board that the user sees. Just after an edit the frame may still be the old one, and the new start counts. */
    public Board shownIn(Frame frame) {
        return frame.puzzle().equals(puzzle()) ? ShownBoard.of(frame).board() : puzzle().start();
    }

    /** Pushes a tile of this board towards the blank, and starts from the result. */
    public void push(Board board, int square) {
        Board pushed = board.pushed(square);
        if (!pushed.equals(board)) {
            startFrom(pushed);
        } else if (square != board.blank()) {
            workbench.remark("Tile " + board.tile(square) + " cannot slide: it is not in the blank's row or column.");
        }
    }

    public void startFrom(Board board) {
        workbench.editor().apply(puzzle().withStart(board));
    }

    public void makeGoal(Board board) {
        workbench.editor().apply(puzzle().withGoal(board));
    }

    /**
     * Takes pasted text that holds a board, or a board and then a goal, and says whether it did. While tiles are on
     * show, a faulty board is refused with an {@link InputException}. At other times only a valid board is taken, and
     * anything else is left to be read as a map.
     */
    public boolean paste(String text) {
        String[] boards = GOAL_HEADING.split(START_HEADING.matcher(text).replaceFirst(""), 2);
        boolean goalOnly = boards[0].isBlank() && boards.length > 1;
        if (!BoardText.resembles(boards[goalOnly ? 1 : 0]) || !(hasTiles() || isSound(boards[0]))) {
            return false;
        }
        if (!hasTiles()) {
            // A new scene takes the board, since a scene of tiles elsewhere in the lesson must keep its own.
            workbench.document().lookAt(Scene.of(TilePuzzle.of(BoardText.parse(boards[0]))), "Pasted board");
        }
        TilePuzzle started = goalOnly ? puzzle() : puzzle().with(TilePuzzle.START, boards[0]);
        workbench.editor().apply(boards.length == 1 ? started : started.with(TilePuzzle.GOAL, boards[1]));
        return true;
    }

    /** A 2×2 such as "0 1 / 2 3" may well be a map. */
    private static boolean isSound(String text) {
        try {
            return BoardText.parse(text).squares() > Board.SHORTEST_SIDE * Board.SHORTEST_SIDE;
        } catch (InputException faulty) {
            return false;
        }
    }

    /**
     * Starts from a random board that is just so many moves from the goal. The goal is kept if it has the shape asked for.
     * A number that cannot be had is refused at once, with an {@link InputException}.
     */
    public void shuffle(Board shape, String movesText, Random random) {
        Board goal = puzzle().withStart(shape).goal();
        int moves = Shuffle.moves(goal, movesText);
        workbench.remark("Shuffling…");
        shuffling.start(
                job -> Shuffle.from(goal, moves, random, job.budget(SHUFFLE_SECONDS)),
                board -> {
                    workbench.remark("");
                    workbench.editor().apply(new TilePuzzle(board, goal, puzzle().order()));
                },
                workbench::remark);
    }
}
