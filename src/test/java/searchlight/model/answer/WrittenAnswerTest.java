package searchlight.model.answer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Position;
import searchlight.model.graph.Vertex;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.Maps;
import searchlight.model.grid.MoveOrder;
import searchlight.model.option.InputException;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.sensorless.SensorlessPuzzle;

class WrittenAnswerTest {
    private static final Puzzle LETTERS = graph("S", "A", "B", "C", "G");
    private static final Puzzle GRID = Maps.scene("S../..G").puzzle();

    private static GraphPuzzle graph(String... names) {
        return GraphPuzzle.of(new Graph(
                Stream.of(names)
                        .map(name -> new Vertex(name, 0, new Position(0, 0)))
                        .toList(),
                List.of()));
    }

    private static List<String> read(String text, Puzzle puzzle) {
        return WrittenAnswer.read(text, puzzle).names();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "S A C",
                "s, a, c",
                "S->A->C",
                "SAC",
                "sac.",
                "S\r\nA\r\nC\r\n",
                "S → A → C",
                "S-A-C",
                "S – A – C",
                "S;A;C",
                "['S', 'A', 'C']",
                "{S,A,C}",
                "1. S 2. A 3. C",
                "1) S\n2) A\n3) C",
                "S, A and C.",
                "S => A => C",
                "S ⟹ A ➝ C",
                "* S\n* A\n* C",
                "S THEN A Then C",
                "S(0), A(2.5), C(f=6)",
                "S(0)A(2)C(6)",
                "S (6), A (7), C (8)",
                "S[6] A[7] C[8]",
                "S(0+6) A(2 + 4 = 6) C (g=4, h=3)",
                "S(0,6) A(2,4) C(4,3)",
                "S:6, A = 2+4, C f=7",
                "S\\, A\\, C",
                "S to A to C",
                "S\tA\u00A0C",
                "- S\n- A\n- C"
            })
    void readsNamesHoweverTheyAreSeparated(String text) {
        assertThat(read(text, LETTERS)).containsExactly("S", "A", "C");
    }

    @Test
    void aGridsEndsMayGoByTheirMarksButNotAGraphs() {
        assertThat(read("S (0,1) g", GRID)).containsExactly("(0,0)", "(0,1)", "(1,2)");
        Puzzle ends = graph("G", "S").withEnds(List.of(0), List.of(1));
        assertThat(read("G S", ends)).containsExactly("G", "S");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "S(0,0) (0,1) G(1,2)",
                "S (0,0), (0,1), G (1,2)",
                "S=(0,0) (0,1) (1,2)=G",
                "(0,0)S (0,1) (1,2) [G]",
                "S(0,0)(3) (0,1)(3) G(1,2)(3)"
            })
    void aMarkBesideItsOwnPositionIsOneState(String text) {
        assertThat(read(text, GRID)).containsExactly("(0,0)", "(0,1)", "(1,2)");
    }

    @Test
    void aStateThatIsTakenTwiceRunningStaysTwice() {
        assertThat(read("S S (0,1)", GRID)).containsExactly("(0,0)", "(0,0)", "(0,1)");
        assertThat(read("(0,0) (0,0)", GRID)).containsExactly("(0,0)", "(0,0)");
        assertThat(read("S, (0,0)", GRID)).containsExactly("(0,0)", "(0,0)");
    }

    @Test
    void prioritiesAreToldFromStatesThatAreCalledByNumbers() {
        Puzzle numbered = graph("1", "2", "3");
        assertThat(read("1(3) 2 (1) 3[2]", numbered)).containsExactly("1", "2", "3");
        assertThat(read("(1) (2) (3)", numbered)).containsExactly("1", "2", "3");
    }

    @Test
    void aNumberInBracketsStaysWhereItIsPartOfAName() {
        assertThat(read("x(1) x(2) x(3)", graph("x", "x(1)", "x(2)"))).containsExactly("x(1)", "x(2)", "x");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(0,1) (1,1)",
                "(0, 1), (1, 1)",
                "0,1 1,1",
                "(0,1)(1,1)",
                "[(0, 1), (1, 1)]",
                "[[0,1],[1,1]]",
                "0,1->1,1",
                "0 1\n1 1",
                "(0,1)-(1,1)",
                "0,1; 1,1",
                "(0,1)(8) (1,1)(9)",
                "(0,1) [3+5], (1,1) f=9",
                "(0\\,1)\\, (1\\,1)",
                "1. (0,1) 2. (1,1)"
            })
    void readsPositions(String text) {
        assertThat(read(text, GRID)).containsExactly("(0,1)", "(1,1)");
    }

    @Test
    void readsPointsOfTheCube() {
        assertThat(read("0,0,0 (0, 1, 2)", CubePuzzle.ofSide(3))).containsExactly("(0,0,0)", "(0,1,2)");
    }

    @Test
    void aNameMayHoldBlanksAndMarks() {
        Puzzle towns = graph("Arad", "Rimnicu Vilcea", "St. Louis", "A", "A'", "Aix-en-Provence", "New", "New York");
        assertThat(read("arad rimnicu  vilcea, St. Louis A' A->Aix-en-Provence New York New", towns))
                .containsExactly(
                        "Arad", "Rimnicu Vilcea", "St. Louis", "A'", "A", "Aix-en-Provence", "New York", "New");
    }

    @Test
    void namesRunTogetherAreReadOnlyInOneWay() {
        assertThat(read("AB1C", graph("A", "B1", "C"))).containsExactly("A", "B1", "C");
        assertThat(read("0, 1, 12", graph("0", "1", "2", "12"))).containsExactly("0", "1", "12");
        assertThatThrownBy(() -> read("012", graph("0", "1", "2", "12"))).hasMessageContaining("Put blanks between");
    }

    @Test
    void anUnknownNameIsRefusedByName() {
        assertThatThrownBy(() -> read("S X G", LETTERS))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("\"X\"");
        assertThatThrownBy(() -> read("S AB G", LETTERS)).hasMessageContaining("\"AB\"");
        assertThatThrownBy(() -> read("(0,0) (7, 1)", GRID)).hasMessageContaining("(7,1) is outside the map");
        assertThatThrownBy(() -> read("(0,0) (-1,0)", GRID)).hasMessageContaining("(-1,0) is outside the map");
        assertThatThrownBy(() -> read("(0,0) (0,1,1)", GRID)).hasMessageContaining("is not a position");
        assertThatThrownBy(() -> read(" , ", LETTERS)).hasMessageContaining("empty");
    }

    @Test
    void theCellsOfTokensComeInAnyOrder() {
        Puzzle maze =
                new SensorlessPuzzle(((GridPuzzle) GRID).grid(), MoveOrder.parse("ULDR"), List.of(0, 4), List.of(5));
        WrittenAnswer answer = WrittenAnswer.read("{(1,1), (0,0)} ((0,1) (1,2)) (0,2) {(1,2)}", maze);
        assertThat(answer.agreement(List.of("{(1,1) (0,0)}", "{(1,2) (0,1)}", "(0,2)", "(1,2)")))
                .isEqualTo(4);
        assertThat(answer.agreement(List.of("{(0,0) (1,1)}", "5 cells (set 1)")))
                .isEqualTo(1);
    }
}
