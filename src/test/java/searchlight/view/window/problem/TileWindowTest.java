package searchlight.view.window.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import searchlight.controller.tiles.ShownBoard;
import searchlight.model.tiles.Board;
import searchlight.model.tiles.TilePuzzle;
import searchlight.view.draw.Spot;
import searchlight.view.picture.tiles.TilesPicture;
import searchlight.view.window.WindowTest;
import searchlight.view.window.shell.PicturePane;

class TileWindowTest extends WindowTest {
    @BeforeEach
    void showTiles() {
        click("#kind-tiles");
    }

    private TilePuzzle puzzle() {
        return (TilePuzzle) frame().puzzle();
    }

    private void clickSquare(int square) {
        Board shape = puzzle().goal();
        Point2D point = read(() -> {
            PicturePane pane = shell.picture();
            Spot spot = ((TilesPicture) pane.picture()).locateSquare(pane.viewport(), shape, square);
            return pane.localToScreen(spot.x(), spot.y());
        });
        clickOn(point);
        settle();
    }

    @Test
    void aClickSlidesATileAndTheNextStepBeginsTheSearch() {
        clickSquare(4);
        assertThat(puzzle().start()).hasToString("283104765");
        assertThat(sentence()).contains("4 moves");
        keys(KeyCode.RIGHT);
        assertThat(sentence()).startsWith("Took 283104765");

        clickSquare(0);
        assertThat(sentence()).contains("Tile 2 cannot slide");
        shortcut(KeyCode.Z);
        assertThat(puzzle().start()).hasToString("283164705");
    }

    @Test
    void theArrowKeysMoveTheBlankUntilEsc() {
        click("_Edit");
        click("Slide with the arrow keys");
        keys(KeyCode.UP, KeyCode.UP, KeyCode.UP, KeyCode.LEFT);
        assertThat(puzzle().start()).hasToString("023184765");
        keys(KeyCode.ESCAPE, KeyCode.RIGHT);
        assertThat(puzzle().start()).hasToString("023184765");
    }

    @Test
    void aTypedBoardIsCheckedAndOneOfTheWrongParityIsToldWhy() {
        click("#type-boards");
        retype("#field-start", "724506881");
        keys(KeyCode.ENTER);
        assertThat(text("#refusal")).isEqualTo("Board: Tile 8 is repeated. Tile 3 is missing.");
        retype("#field-start", "7 2 4 5 0 6 8 3 1");
        keys(KeyCode.ENTER);
        assertThat(sentence()).contains("16 pairs of tiles out of order, and the goal has 7");
    }

    @Test
    void aBoardIsPastedOrShuffled() {
        interact(() ->
                Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "1\t2\t3\n\t8\t4\n7\t6\t5\n")));
        shortcut(KeyCode.V);
        assertThat(puzzle().start()).hasToString("123084765");

        click("#shuffle");
        retype("#field-moves", "14");
        keys(KeyCode.ENTER);
        waitUntil(() -> shell.picture().frame().plan() != null
                && shell.picture().frame().plan().length() == 14);
        assertThat(puzzle().goal()).hasToString("123804765");
    }

    @Test
    void compareSetsHeuristicsSideBySide() {
        openExample("The 8-puzzle");
        click("#compare");
        assertThat(Stream.of("1-3", "1-6", "2-3", "2-6").map(cell -> text("#score-" + cell)))
                .containsExactly("2,361", "1.27", "46,230", "1.44");
        assertThat(sentence()).endsWith("Fewest expansions, 1,480: A*, h = manhattan (1).");
    }

    @Test
    void theFrontierDrawsBoardsAndARowBringsItsBoardOnShow() {
        keys(KeyCode.RIGHT);
        click("#tab-frontier");
        assertThat(read(() -> lookup("#frontier RowDiagrams").queryAll())).hasSize(3);
        click("#frontier RowDiagrams");
        assertThat(read(() -> ShownBoard.of(shell.picture().frame()).board())).hasToString("283104765");
    }

    @Test
    void theLabMovesToABoardWhereAFormulaGoesWrong() {
        interact(() -> shell.workbench().set("start", "123/450"));
        shortcut(KeyCode.L);
        retype("#formula", "3 * misplaced");
        waitUntil(() -> lookup("Not admissible").tryQuery().isPresent());
        click("#find-start");
        waitUntil(() -> shell.picture().frame().solution().cheapest() != null);
        assertThat(sentence()).contains("It is not the shortest");

        openExample("The 15-puzzle");
        click("#tab-lab");
        waitUntil(() -> lookup("#lab-refusal").queryLabeled().getText().contains("cannot be checked on the 4×4"));
    }
}
