package searchlight.controller.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.controller.Workbench;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.tiles.Board;
import searchlight.model.tiles.BoardText;
import searchlight.model.tiles.TilePuzzle;

class TileEditorTest {
    private final Document document =
            new Document(Lesson.of(Scene.of(TilePuzzle.of(BoardText.parse("123405786")))), DocumentOrigin.untitled());
    private final Workbench workbench = new Workbench(document, Runnable::run, Runnable::run);
    private final TileEditor editor = new TileEditor(workbench, new BackgroundRunner(Runnable::run, Runnable::run, 1));

    private String boards() {
        return editor.puzzle().start() + " " + editor.puzzle().goal();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "7 2 4/5 _ 6/8 3 1 | 724506831 123456780",
                "start = [7,2,4,5,0,6,8,3,1]; goal = [0,1,2,3,4,5,6,7,8] | 724506831 012345678",
                "Initial state: 283 164 705 Goal state: 123 804 765 | 283164705 123804765",
                "goal: 012345678 | 123405786 012345678",
                "12/03 | 1203 1230"
            })
    void pastesABoardWithOrWithoutItsGoal(String text, String boards) {
        assertThat(editor.paste(text)).isTrue();
        assertThat(boards().replace("/", "")).isEqualTo(boards);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "S..\n.#.\n..G",
                "0 1 0\n0 0 0\n1 1 0",
                "A B 1\nB C 2\nA C 4\ngoal C",
                "searchlight 2\nproblem: tiles\nstart: 724506831"
            })
    void leavesMapsAndLessonsToTheReaders(String text) {
        assertThat(editor.paste(text)).isFalse();
    }

    @Test
    void aFaultyBoardIsRefusedAndNothingChanges() {
        assertThatThrownBy(() -> editor.paste("7 2 4\n5 0 6\n8 8 1")).hasMessageContaining("Tile 3 is missing.");
        assertThat(document.canUndo()).isFalse();
    }

    @Test
    void onlyASoundBoardLeavesAnotherKindOfProblem() {
        document.switchTo(GridPuzzle.KIND);
        assertThat(editor.paste("7 2 4\n5 1 6\n8 3 1")).isFalse();
        assertThat(editor.paste("7 2 4\n5 0 6\n8 3 1")).isTrue();
        assertThat(boards()).isEqualTo("724506831 123456780");
    }

    @Test
    void aShuffleToAnotherSizeIsOneEditAndCanBeSavedWhateverTheHeuristic() {
        workbench.set("heuristic", "exact");
        editor.shuffle(Board.ordered(4, 4), "9", new Random(1));
        assertThat(workbench.solution().refusal()).contains("up to 3×3");
        assertThat(Scene.of(editor.puzzle()).with("heuristic", "exact").settings())
                .isEqualTo(document.scene().settings());

        workbench.set("heuristic", "manhattan");
        assertThat(workbench.solution().plan().length()).isEqualTo(9);
        document.undo();
        document.undo();
        assertThat(boards()).isEqualTo("123405786 123456780");
    }

    @Test
    void theBoardOnShowFollowsTheSearchAndThenThePlan() {
        assertThat(ShownBoard.of(workbench.frame()).title()).isEqualTo("Start");
        workbench.playback().seek(2);
        assertThat(editor.shownIn(workbench.frame())).hasToString("123450786");

        ShownBoard sliding = ShownBoard.of(workbench
                .timeline()
                .frame(workbench.solution(), workbench.timeline().searchEnd() + 1.25));
        assertThat(sliding)
                .isEqualTo(new ShownBoard(
                        "Move 2 of 2: blank down", Board.ordered(3, 3), BoardText.parse("123450786"), 0.25));
    }
}
