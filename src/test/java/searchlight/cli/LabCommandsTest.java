package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import searchlight.model.puzzle.ClassicAlgorithm;

class LabCommandsTest {
    private static final String DETOUR = "S9G/.../";

    @Test
    void checkNeedsNoStartAndFailsWithACounterexample() {
        Shell wrong = Shell.piped("", "check --cube 9 --goal 2,0,3 --heuristic manhattan --json");
        assertThat(wrong.status()).isEqualTo(1);
        assertThat(wrong.field("overestimates")).isEqualTo("466");
        assertThat(wrong.out()).contains("\"counterexample\":{\"state\":[9,8,9],\"h\":21,\"trueCost\":7}");
        Shell right = Shell.piped("", "check --cube 9 --goal 2,0,3 --json");
        assertThat(right.status()).isZero();
        assertThat(right.field("counterexample")).isEqualTo("null");
    }

    @Test
    void checkSpellsOutItsVerdictAndABadStart() {
        assertThat(Shell.piped(DETOUR, "check - --heuristic 20*dx --find-start").out())
                .contains("Not admissible: h overestimates at 4 of 6 states")
                .contains("From (0,0), A* returns a path that costs 10. The cheapest costs 4.");
        assertThat(Shell.piped("A.BG/", "check - --heuristic dx").out())
                .contains("Admissible")
                .contains("Consistent");
    }

    @Test
    void aGraphsOwnEstimatesAreCheckedAndCanBeScaled() {
        Path reopening = Path.of("sample-maps", "reopening.txt");
        assertThat(Shell.onFile("check", reopening, "--no-reopen --find-start").out())
                .contains("Admissible")
                .contains("B to C: h goes from 6 to 0 for a cost of 3")
                .contains("From A, A* returns a path that costs 10. The cheapest costs 9.");
        assertThat(Shell.onFile("check", reopening, "--find-start").out()).contains("There is none");
        assertThat(Shell.onFile("solve", Path.of("sample-maps", "romania.txt"), "--heuristic 2*h --json")
                        .field("cost"))
                .isEqualTo("450");
        assertThat(Shell.onFile("solve", reopening, "--heuristic dx+1").err()).contains("Use h.");
    }

    @Test
    void aBadFormulaOrAMissingGoalIsBadInput() {
        for (String command : List.of("solve", "check", "compare")) {
            Shell negative = Shell.piped(DETOUR, command + " - --json --heuristic dx-1");
            assertThat(negative.status()).isEqualTo(2);
            assertThat(negative.out()).isEmpty();
            assertThat(negative.err()).contains("negative at (0,2)");
        }
        assertThat(Shell.piped(DETOUR, "solve - --heuristic dx+foo").err()).contains("character 4 (dx+>>foo<<)");
        assertThat(Shell.piped("", "check --cube 3").err()).contains("no goal");
    }

    @Test
    void compareHasARowForEachAlgorithm() {
        assertThat(Shell.piped(DETOUR, "compare - --csv").out().lines())
                .hasSize(13)
                .startsWith(
                        "algorithm,status,cost,cheapest,expanded,generated,reopened,peak_frontier,branching_factor",
                        "astar,found,4,true,4,6,0,2,1.09",
                        "bfs,found,10,false,4,6,0,2,1.79");
        assertThat(Shell.piped("GBA/", "compare -").out())
                .containsPattern("Merge, then walk +3 +no")
                .doesNotContain("Bidirectional");
        assertThat(Shell.piped("S#G/", "compare -").status()).isEqualTo(1);
        assertThat(Shell.piped(DETOUR, "compare - --csv --json").status()).isEqualTo(2);
    }

    @Test
    void comparesRunsAreThoseThatSolvePrints() throws IOException {
        String runs = Shell.piped(DETOUR, "compare - --json").out();
        try (JsonParser parser = new JsonFactory().createParser(runs)) {
            parser.nextToken();
            assertThat(parser.skipChildren().nextToken()).isNull();
        }
        for (ClassicAlgorithm algorithm : ClassicAlgorithm.values()) {
            String solved = Shell.piped(DETOUR, "solve - --json --algorithm " + algorithm.id())
                    .out()
                    .strip();
            assertThat(runs).contains(solved.substring(0, solved.length() - 1) + ",\"cheapest\":");
        }
    }

    @Test
    void aFigureMarksOffenders(@TempDir Path folder) throws IOException {
        Path figure = folder.resolve("figure.svg");
        Shell render = Shell.run(
                "S9G\n...\n",
                List.of("render", "-", "--heuristic", "20*dx", "--layers", "offenders", "-o", figure.toString()));
        assertThat(render.err()).isEmpty();
        assertThat(Files.readString(figure)).contains("h too high").contains("h 40 &gt; true 3");
    }
}
