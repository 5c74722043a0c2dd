package searchlight.model.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.model.option.InputException;

class BoardTextTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "724506831",
                " 7 2 4 5 0 6 8 3 1\n",
                "7,2,4,5,0,6,8,3,1",
                "724 506 831",
                "724/5_6/831",
                "7245x6831",
                "724\r\n5b6\r\n831",
                "7 2 4\n5 _ 6\n8 3 1",
                "7 2 4; 5 * 6; 8 3 1",
                "[[7, 2, 4], [5, 0, 6], [8, 3, 1]]",
                "start = (7, 2, 4, 5, None, 6, 8, 3, 1)",
                "{{7,2,4},{5,0,6},{8,3,1}};",
                "7\t2\t4\n5\t\t6\n8\t3\t1\n",
                "7 & 2 & 4 \\\\ 5 & 0 & 6 \\\\ 8 & 3 & 1",
                "[['7','2','4'],['5',' ','6'],['8','3','1']]",
                "7 2 4\n5   6\n8 3 1",
                "724\n5 6\n831",
                "7,2,4\n5,,6\n8,3,1",
                "+---+---+---+\n| 7 | 2 | 4 |\n+---+---+---+\n| 5 |   | 6 |\n+---+---+---+\n| 8 | 3 | 1 |\n+---+---+---+",
                "| 7 | 2 | 4 |\n|---|---|---|\n| 5 |   | 6 |\n| 8 | 3 | 1 |",
                "7\n2\n4\n5\n0\n6\n8\n3\n1",
                "3\n 7 2 4\n 5 0 6\n 8 3 1"
            })
    void readsABoardAsCoursesWriteIt(String text) {
        assertThat(BoardText.parse(text)).isEqualTo(Board.of(3, 3, 7, 2, 4, 5, 0, 6, 8, 3, 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0",
                "123456789ABCDEF0",
                "1\t2\t3\t4\n5\t6\t7\t8\n9\t10\t11\t12\n13\t14\t15\t",
                "01 02 03 04/05 06 07 08/09 10 11 12/13 14 15 --"
            })
    void readsTheFifteenPuzzle(String text) {
        assertThat(BoardText.parse(text)).isEqualTo(Board.ordered(4, 4));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "724506881 | Tile 8 is repeated. Tile 3 is missing.",
                "72450683 | Tile 1 is missing.",
                "12345678 | The blank (0) is missing.",
                "123456789 | A 3×3 board has no tile 9. The blank (0) is missing.",
                "700456831 | The blank (0) is repeated. Tile 2 is missing.",
                "724/56/831 | Row 2 has 2 squares, not 3. The blank (0) is missing.",
                "123450 | split the rows",
                "123459 | This has 6 squares",
                "123/4560/78 | Row 2 has 4 squares, not 3.",
                "1 2 3 4 5/6 7 8 9 0 | this is 2×5",
                "1 2 3 4 5 6 7 8 9 10 11 12 13 14 14 0 | Tile 14 is repeated. Tile 15 is missing.",
                "7245q6831 | \"q\" is not a tile",
                "5 | This has 1 square",
                "' ' | empty"
            })
    void namesWhatIsWrong(String text, String cause) {
        assertThatThrownBy(() -> BoardText.parse(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause)
                .hasMessageEndingWith(".");
    }

    @Test
    void aGoalTakesTheShapeOfItsBoard() {
        TilePuzzle puzzle = TilePuzzle.of(BoardText.parse("12/34/05"));
        assertThat(puzzle.with("goal", "012345").goal()).isEqualTo(Board.of(3, 2, 0, 1, 2, 3, 4, 5));
        assertThatThrownBy(() -> puzzle.with("goal", "123456780"))
                .hasMessageContaining("The board is 3×2 and the goal is 3×3");
    }

    @Test
    void aPushMovesEveryTileBetweenAndNoneOutOfLine() {
        Board board = Board.ordered(3, 3);
        assertThat(board.pushed(6)).hasToString("123456078");
        assertThat(board.pushed(5)).hasToString("123450786");
        assertThat(board.pushed(4)).isEqualTo(board);
    }
}
