package searchlight.model.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.grid.Maps;
import searchlight.model.option.InputException;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.StateSpace;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.Mazes;

class FormulaTest {
    /** The start, (0,1), is four columns and two rows from the goal. */
    private static final Scene GRID = Maps.scene(".S..../....../.....G");

    private static long atStart(Scene scene, String text) {
        Puzzle puzzle = scene.puzzle();
        StateSpace space = puzzle.space(puzzle.checkHeuristic(text), Budget.ofSeconds(60));
        return space.heuristic().estimate(space.problem().start());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dx                       | 4
            dy + dz                  | 2
            10 * row + col           | 1
            10 * x + y               | 10
            h / 4                    | 1.5
            MAX(DX, dy, 5)           | 5
            min(dx)                  | 4
            2dx                      | 8
            dx - dy - 1 + 9          | 10
            dx ** 2                  | 16
            2 ^ 3 ^ 2                | 512
            30 + -dx ^ 2             | 14
            2 ^ (-1)                 | 0.5
            -dx % 3                  | 2
            abs(dy - dx)             | 2
            sqrt(3)                  | 1.7320508
            2 / 3                    | 0.6666666
            4.35 * 100               | 435
            0.7 + 0.1                | 0.8
            0.3 - 0.1 - 0.2          | 0
            sqrt(0.3 - 0.1 - 0.2)    | 0
            ceil(0.1 * 3 * 10)       | 3
            floor(4.35 * 100)        | 435
            """)
    void valuesAreThoseOnPaperRoundedDown(String text, String value) {
        assertThat(Cost.exactText(atStart(GRID, text))).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dx + foo      | 5  | no name "foo"
            dx + z        | 5  | no name "z"
            sin(dx)       | 0  | no function "sin"
            1 + max       | 4  | needs brackets
            abs(dx, dy)   | 0  | takes one value
            max()         | 4  | missing before
            max(dx,,dy)   | 7  | missing before
            dx +          | 3  | missing after
            dx + * 2      | 5  | missing before
            dx dy +       | 3  | An operator
            1,5           | 1  | Write decimals as 1.5
            (dx + (dy)    | 0  | never closed
            dx)           | 2  | never opened
            dx > 2        | 3  | no meaning
            1.2.3         | 0  | not a number
            0x1F          | 0  | not a number
            dx + 2^-1     | 7  | in brackets
            """)
    void aMistakeIsPointedAt(String text, int from, String reason) {
        FormulaException mistake = catchThrowableOfType(FormulaException.class, () -> GRID.with("heuristic", text));
        assertThat(mistake.from()).isEqualTo(from);
        assertThat(mistake).hasMessageContaining("character " + (from + 1)).hasMessageContaining(reason);
    }

    @Test
    void aMisspeltHeuristicIsNotBlamedOnAFormula() {
        FormulaException mistake =
                catchThrowableOfType(FormulaException.class, () -> GRID.with("heuristic", "manhatan"));
        assertThat(mistake.from()).isZero();
        assertThat(mistake)
                .hasMessageStartingWith("There is no heuristic \"manhatan\"")
                .hasMessageContaining("Choose default, zero, manhattan");
    }

    @Test
    void theRootOfTwoIsWhatADiagonalCosts() {
        assertThat(Cost.exactText(atStart(GRID, "sqrt(2)"))).isEqualTo("1.4142136");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dx - 1        | negative at (0,5)
            1 / dy        | infinite at (2,0)
            sqrt(dy - 1)  | undefined at (2,0)
            dx % 0        | undefined at (0,0)
            1e11 * row    | too large at (1,0)
            """)
    void aBadValueNamesItsPlace(String text, String fault) {
        assertThatThrownBy(() -> atStart(GRID, text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(fault);
    }

    @Test
    void lengthAndDepthHaveLimits() {
        assertThat(atStart(GRID, "1+".repeat(499) + "11")).isEqualTo(Cost.of(510));
        assertThat(atStart(GRID, "-".repeat(998) + "dx")).isEqualTo(Cost.of(4));
        assertThatThrownBy(() -> GRID.with("heuristic", "1+".repeat(500) + "1"))
                .hasMessageContaining("at most 1,000 characters");
        assertThatThrownBy(() -> GRID.with("heuristic", "(".repeat(51) + "1" + ")".repeat(51)))
                .hasMessageContaining("50 deep");
    }

    @Property(seed = "7", tries = 3000)
    void anyTypingGivesAValueOrASentence(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> pieces =
                List.of("dx", "2", ".", "e", "0x", " ", "+", "-", "*", "^", "%", "(", ")", ",", "max(", "abs(", "1.");
        String text = random.ints(1 + random.nextInt(7), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());
        try {
            assertThat(atStart(GRID, text)).isNotNegative();
        } catch (InputException refusal) {
            assertThat(refusal.getMessage()).endsWith(".");
        }
    }

    @Test
    void theNearestGoalAndTheFarthestTokenCount() {
        assertThat(atStart(Maps.scene("G...S.G"), "dx")).isEqualTo(Cost.of(2));
        assertThat(atStart(Scene.of(Mazes.of("A..BG")), "dx")).isEqualTo(Cost.of(4));
        assertThatThrownBy(() -> atStart(Scene.of(Mazes.of("A..B")), "dx")).hasMessageContaining("goal");
    }

    @Test
    void theKnightsFormulaSearchesAsTheBuiltInOneDoes() {
        MapPuzzle cube = CubePuzzle.ofSide(9);
        Scene scene = Scene.of(cube.withEnds(List.of(cube.parsePlace("4,9,3")), List.of(cube.parsePlace("2,0,3"))));
        Run run = Maps.solve(scene.with("heuristic", "max(ceil(dx/2), ceil(dy/2), ceil(dz/2), ceil((dx+dy+dz)/3))"));
        assertThat(run.expanded()).isEqualTo(120);
        assertThat(run.optimal()).isFalse();
    }

    @Test
    void anOverestimateProvesNoBoundForTokens() {
        Scene scene = Maps.with(Scene.of(Mazes.CLASSIC), "algorithm=astar", "heuristic=9*(dx+dy)+30");
        assertThat(Maps.solve(scene).lowerBound()).isLessThanOrEqualTo(Cost.of(23));
    }
}
