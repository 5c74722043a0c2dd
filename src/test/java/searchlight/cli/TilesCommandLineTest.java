package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TilesCommandLineTest {
    private static final String FIVE_MOVES = " --tiles 283164705 --goal 123804765";

    @Test
    void theMovesAreTheBlanksAndThePathIsOfBoards() {
        Shell shell = Shell.piped("", "solve --json" + FIVE_MOVES);
        assertThat(shell.field("moves")).isEqualTo("UULDR");
        assertThat(shell.out())
                .contains(
                        "\"path\":[\"283164705\",\"283104765\",\"203184765\",\"023184765\",\"123084765\",\"123804765\"]");
        assertThat(Shell.piped("", "solve" + FIVE_MOVES).out()).contains("Moves: UULDR", "Path: 283164705, 283104765");
    }

    @Test
    void aLongerPlanIsToldHowMuchLongerItIs() {
        assertThat(Shell.piped("", "solve --tiles 724506831 --goal 012345678 --algorithm weighted-astar")
                        .out())
                .contains("more than the cheapest, 26.");
    }

    @Test
    void aBoardThatCannotReachItsGoalIsNoPathAndAFaultyOneIsBadInput() {
        Shell unsolvable = Shell.piped("", "solve --json --tiles 724506831 --goal 123804765");
        assertThat(unsolvable.status()).isEqualTo(1);
        assertThat(unsolvable.out()).contains("parity");

        Shell faulty = Shell.piped("", "solve --tiles 724506881");
        assertThat(faulty.status()).isEqualTo(2);
        assertThat(faulty.err()).contains("Tile 8 is repeated. Tile 3 is missing.");
    }

    @Test
    void aBadStartIsNamedAsABoard() {
        Shell shell = Shell.piped("", "check --json --find-start --tiles 123/450 --heuristic 3*misplaced");
        String start = shell.field("badStart");
        assertThat(Shell.piped("", "solve --heuristic 3*misplaced --tiles " + start)
                        .out())
                .contains("more than the cheapest");
    }
}
