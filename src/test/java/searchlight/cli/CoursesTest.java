package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class CoursesTest {
    private static final Path GRAPHS = Path.of("src/test/resources/searchlight/cli/courses");
    private static final String LOOP = "start: S/goal: G/S - A 1/A -> G 1/";

    @ParameterizedTest
    @CsvFileSource(resources = "courses/traces.tsv", delimiter = '\t', numLinesToSkip = 1)
    void aWorkedExampleComesOutExactlyAndIsMatched(
            String file, String options, String taken, String path, String cost) {
        Shell solved = Shell.onFile("solve", GRAPHS.resolve(file), options + " --trace --json");
        assertThat(solved.out()).contains("\"taken\":" + list(taken), "\"path\":" + list(path));
        assertThat(solved.field("cost")).isEqualTo(cost);

        Shell matched = match(file, taken, "--json");
        assertThat(matched.status()).isZero();
        assertThat(matched.out()).contains("\"--algorithm\",\"" + solved.field("algorithm") + "\"");
        String simplest = Pattern.compile("\\[\\[(.*?)]")
                .matcher(matched.out())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        assertThat(Shell.onFile("solve", GRAPHS.resolve(file), simplest.replaceAll("[\",]+", " ") + " --trace --json")
                        .out())
                .contains("\"taken\":" + list(taken));
    }

    @ParameterizedTest
    @CsvSource({
        "mediumMaze,dfs,130,146",
        "mediumMaze,bfs,68,269",
        "mediumMaze,astar,68,221",
        "bigMaze,ucs,210,620",
        "bigMaze,astar,210,549"
    })
    void pacmanGivesBerkeleysCounts(String maze, String algorithm, String cost, String expanded) {
        Path file = Path.of("../shared/maps/pacman", maze + ".lay");
        assumeTrue(Files.exists(file));
        Shell solved = Shell.onFile("solve", file, "--course cs188-pacman --json --algorithm " + algorithm);
        assertThat(List.of(solved.field("cost"), solved.field("expanded"))).containsExactly(cost, expanded);
    }

    @Test
    void anOptionOverridesACourseFromEitherSide() {
        for (String options : List.of("--pruning closed --course mit-6034", "--course mit-6034 --pruning closed")) {
            assertThat(Shell.onFile("solve", GRAPHS.resolve("mit-2.txt"), options + " --algorithm ucs --trace")
                            .out())
                    .contains("Taken: S, B, A, C, D, E, X, Y, H, G");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --algorithm dfs --course poole | go round S → A → S for ever
            --algorithm dls --depth 1 | Cut off at the depth limit of 1
            --algorithm beam --pruning none --width 1 --ties oldest | go round
            """)
    void aSearchThatProvesNothingIsNotCalledNoPath(String options, String reason) {
        Shell solved = Shell.piped(LOOP, "solve - " + options);
        assertThat(solved.status()).isEqualTo(3);
        assertThat(solved.out()).contains(reason).doesNotContain("no path");
    }

    @ParameterizedTest
    @CsvSource({"astar,closed,false", "astar,closed-reopen,true", "astar,none,true", "ucs,closed,true", "ucs,seen,false"
    })
    void theGuaranteeFollowsTheRule(String algorithm, String pruning, String guaranteed) {
        assertThat(Shell.onFile(
                                "solve",
                                GRAPHS.resolve("cs188-textbook.txt"),
                                "--json --algorithm " + algorithm + " --pruning " + pruning)
                        .field("optimal"))
                .isEqualTo(guaranteed);
    }

    @Test
    void aKeyWithASlipGetsTheClosestSearchAndTheNumbers() {
        Shell matched = match("mit-2.txt", "S B A C D X E Y H G", "--json");
        assertThat(matched.status()).isEqualTo(1);
        assertThat(matched.out())
                .contains("\"matches\":[]", "\"options\":[\"--algorithm\",\"ucs\"],\"rightSteps\":5,\"step\":6")
                .contains("Your key took X, g = 24. E was waiting with g = 21.");
    }

    @Test
    void aSwapThatMakesAnotherAlgorithmLookRightForLongerIsStillTracedToItsOwn() {
        assertThat(Shell.run(
                                "",
                                List.of(
                                        "match",
                                        "sample-maps/romania.txt",
                                        "--answer",
                                        "Arad, Sibiu, Fagaras, Rimnicu Vilcea, Pitesti"))
                        .out())
                .containsSubsequence(
                        "--algorithm greedy", "Step 4", "--algorithm astar", "Step 3: Your key took Fagaras, f = 415");
    }

    @Test
    void theVerdictCountsWhatIsListed() {
        String said = match("cs188-section.txt", "S A C D G", "--time=10").out();
        assertThat(said).contains("5 algorithms give this order, in 6 ways.");
        assertThat(said.lines().filter(line -> line.startsWith("--algorithm"))).hasSize(6);
    }

    @Test
    void aPathGivenForTheOrderIsPointedOut() {
        assertThat(match("mit-2.txt", "S->B->C->E->G", "--time=10").out()).contains("It is a path to the goal");
    }

    @Test
    void aKeyThatGoesRoundACycleIsNoMatch() {
        Shell matched = Shell.piped(LOOP, "match - --answer SASASASASASASASASASASASA --algorithm dfs");
        assertThat(matched.status()).isEqualTo(1);
        assertThat(matched.out()).contains("--course poole", "never ends");
    }

    @Test
    void aGivenSettingIsKeptAndAnUnknownStateIsRefused() {
        assertThat(match("cs188-section.txt", "s, a, c, d", "--pruning=closed").out())
                .contains("--algorithm dfs --depth-first first --pruning closed")
                .doesNotContain("--course", "pruning:");
        Shell refused = match("cs188-section.txt", "S Q", "--json");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("\"Q\"");
    }

    private static Shell match(String file, String answer, String option) {
        return Shell.run("", List.of("match", GRAPHS.resolve(file).toString(), "--answer", answer, option));
    }

    private static String list(String names) {
        return "[\"" + names.replace(" ", "\",\"") + "\"]";
    }
}
