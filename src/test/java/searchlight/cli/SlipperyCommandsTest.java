package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SlipperyCommandsTest {
    private static final String MAP = "..../.#../S...";
    private static final String BOOK = "values - --success 0.8 --discount 0.9 --reward 0 --exit 0,3=1 --exit 1,3=-1";

    @TempDir
    Path folder;

    @Test
    void valuesPrintsTheTableAndThePolicy() {
        Shell shell = Shell.piped(MAP, "values - --success 0.8 --reward -0.04 --exit 0,3=1 --exit 1,3=-1");
        assertThat(shell.status()).isZero();
        assertThat(shell.out().lines())
                .containsSubsequence(
                        " 0.812  0.868  0.918  1.000", " 0.762      #  0.660 -1.000", "> > > *", "^   ^ *", "^ < < <");
    }

    @Test
    void jsonHasTheSweepsAskedFor() {
        Shell shell = Shell.piped(MAP, BOOK + " --sweeps 3 --json");
        assertThat(shell.status()).isZero();
        assertThat(shell.field("sweeps")).isEqualTo("3");
        assertThat(shell.out())
                .contains("\"values\":[[0,0.5184,0.7848,1],[0,null,0.4284,-1],[0,0,0,0]]", "\"R\":0.7848");
    }

    @Test
    void aMethodAloneGivesTheValueTableNegated() {
        assertThat(Shell.piped("S.#/..G", "values - --method policy-iteration --json")
                        .out())
                .contains("\"values\":[[-3,-2,null],[-2,-1,0]]");
    }

    @Test
    void frozenLakesHolesAreExitsOnlyOnceItSlips() {
        String lake = "SFFF/FHFH/FFFH/HFFG";
        assertThat(Shell.piped(lake, "values - --json").out()).contains("\"values\":[[6,5,4,5],[5,null,3,null]");
        Shell shell = Shell.piped(lake, "values - --success 1/3 --discount 0.99 --reward 0 --exit-pays entering");
        assertThat(shell.out()).contains("The start is worth 0.542;");
        assertThat(shell.err()).contains("holes end a run");
    }

    @Test
    void startMovesTheRobot() {
        assertThat(Shell.piped(MAP, BOOK + " --start 0,2").out()).contains("The start is worth 0.848;");
    }

    @Test
    void endlessValuesAreANegativeAnswerWithItsCause() {
        Shell shell = Shell.piped(MAP, "values - --success 0.8 --reward 0.1 --exit 0,3=1 --json");
        assertThat(shell.status()).isEqualTo(1);
        assertThat(shell.field("status")).isEqualTo("unbounded");
        assertThat(shell.err()).contains("without end", "positive reward");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            values - --success 1.5 | chance of success must be a number from 0 to 1
            values - --discount 2 | discount must be a number from 0 to 1
            values - --exit 1,1=1 | which is a wall
            values - --success 0.8 --moves 8 | four moves
            values - --success 0.8 --method wavefront | moves that do not slip
            values --cube 3 --success 0.8 | only on a grid
            """)
    void badRulesAreRefusedByName(String arguments, String message) {
        Shell shell = Shell.piped(MAP, arguments);
        assertThat(shell.status()).isEqualTo(2);
        assertThat(shell.err()).contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "compare", "check"})
    void commandsThatSearchPointToValues(String command) {
        Shell shell = Shell.onFile(command, Path.of("sample-maps/slippery/book-grid.searchlight"), "");
        assertThat(shell.status()).isEqualTo(2);
        assertThat(shell.err()).contains("Use the values command");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            steps.csv | '' | this run has none
            both.png | --compare value-iteration,policy-iteration | Only searches can be compared
            """)
    void exportsOfASearchAreRefused(String name, String options, String message) {
        Shell shell =
                Shell.piped(MAP, BOOK.replace("values", "render") + " -o " + folder.resolve(name) + " " + options);
        assertThat(shell.status()).isEqualTo(2);
        assertThat(shell.err()).contains(message);
    }

    @Test
    void renderDrawsTheSweepAskedFor() throws IOException {
        Path figure = folder.resolve("sweep.svg");
        Shell shell = Shell.piped(MAP, BOOK.replace("values", "render") + " --step 3 -o " + figure);
        assertThat(shell.status()).as(shell.err()).isZero();
        assertThat(Files.readString(figure)).contains("0.518", "0.785", "0.428").doesNotContain("0.491");
    }

    @ParameterizedTest
    @CsvSource({"0.999, value-iteration, 1000", "0.9999, value-iteration, 10000", "0.9999, policy-iteration, 10000"})
    void aConvergedTableAndItsRobotAreWithinTheToleranceOfTheTruth(String discount, String method, double truth) {
        Shell shell = Shell.piped(
                "S./.G", "values - --json --time 600 --reward 1 --discount " + discount + " --method " + method);
        assertThat(shell.field("status")).isEqualTo("converged");
        assertThat(Double.parseDouble(shell.field("values").substring(2))).isCloseTo(truth, Offset.offset(1.1e-6));
        assertThat(Double.parseDouble(shell.field("meanReturn"))).isCloseTo(truth, Offset.offset(1e-5));
        assertThat(shell.out()).contains("1,000 of the runs were cut off at 10,000 moves");
    }

    /** A random walk in a corridor with a wall behind it takes 2n(n + 1) moves to reach an exit n cells away. */
    @Test
    void withNoDiscountConvergenceStillBoundsTheError() {
        Shell shell = Shell.piped("S" + ".".repeat(29) + "G", "values - --json --time 600 --method random-policy");
        assertThat(Double.parseDouble(shell.field("values").substring(2)))
                .isCloseTo(-2 * 30 * 31, Offset.offset(1.1e-6));
    }
}
