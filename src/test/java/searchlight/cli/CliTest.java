package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CliTest {
    private static final String GRID_C = "0 1 0 0 0 0/0 1 1 0 1 0/0 0 0 0 1 0/0 1 1 1 1 0/0 1 1 1 1 G";

    @Test
    void solvePrintsTheMovesAndTheCounts() {
        assertThat(Shell.piped("S.#/#.G", "solve -")).isEqualTo(new Shell(0, """
                Read: 2×3, # = wall, start S, goal G
                A*: cost 3 in 3 moves. Guaranteed cheapest.
                Moves: RDR
                Path: (0,0) (0,1) (1,1) (1,2)
                Expanded 3, generated 4.
                """, ""));
        assertThat(Shell.piped("S.#/#.G", "solve - --json").out()).isEqualTo("""
                {"algorithm":"astar","status":"found","cost":3,"optimal":true,"expanded":3,"generated":4,\
                "path":[[0,0],[0,1],[1,1],[1,2]],"moves":"RDR"}
                """);
    }

    @Test
    void anOptionWithNoEffectIsPointedOutAndAnUnknownHeuristicNamed() {
        assertThat(Shell.piped("S.G", "solve - --grid b").err()).contains("--grid has no effect");
        assertThat(Shell.piped("S -> G", "values - --goal G --wall x").err()).contains("--wall has no effect");
        assertThat(Shell.piped("S.G", "solve - --heuristic knight").err())
                .startsWith("There is no heuristic \"knight\" here.");
        assertThat(Shell.piped("..G", "values - --start anywhere --json").out()).contains("[[2,1,0]]");
    }

    @Test
    void theKnightCrossesTheCube() {
        Shell shell = Shell.piped("", "solve --cube 9 --start 4,9,3 --goal 2,0,3 --json");
        assertThat(shell.field("expanded")).isEqualTo("120");
        assertThat(shell.out())
                .contains("[[4,9,3],[2,9,2],[0,9,3],[0,7,2],[0,5,3],[0,3,2],[0,1,1],[0,0,3],[1,0,1],[2,0,3]]");
    }

    @Test
    void aPathWithNoGuaranteeIsComparedWithTheCheapest() {
        assertThat(Shell.piped("S9G/...", "solve - --algorithm bfs").out())
                .contains("cost 10", "6 more than the cheapest, 4.");
        assertThat(Shell.piped("S.G", "solve - --algorithm greedy").out()).contains("It is the cheapest, though");
    }

    @Test
    void mergeThenWalkShowsEachPhase() {
        assertThat(Shell.piped("GBA", "solve - --algorithm merge-then-walk").out())
                .contains("cost 3", "Merge (1): R", "Walk (2): LL", "1 + 2 = 3");
        assertThat(Shell.piped("GBA", "solve - --json").field("lowerBound")).isEqualTo("2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S..G        | --start 0,1 --start 0,2                 | 2
            S..G        | --start anywhere                        | 3
            S...G       | --start 0,0 --start 0,1 --goal anywhere | 1
            A..GB       | --start 0,1                             | 2
            S....       | --goal 0,4 --goal 0,2                   | 2
            S../..G     | --cost 1,1,5,0.5                        | 6
            S./.G       | --moves 8                               | 1.4142136
            GBA         | --moves 4 --cost 1                      | 2
            S1G/000     | --wall 0                                | 2
            S@G/...     | --wall @                                | 4
            a=[[2,0,3],[0,0,0]]/b=[[2,1,3],[0,0,0]] | --grid b    | 4
            searchlight 1/map:/¦ S.G/scene:/cost: 3 | --scene 2   | 6
            searchlight 1/map:/¦ S.G/cost: 3        | --cost 2    | 4
            """)
    void optionsOverrideTheFile(String map, String options, String cost) {
        assertThat(Shell.piped(map.replace('¦', '|'), "solve - --json " + options)
                        .field("cost"))
                .isEqualTo(cost);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S.G | slove x                   | no command "slove"
            S.G | slove                     | no command or file "slove"
            S.G | solve                     | Give one problem
            S.G | solve - --cube 3          | Give one problem
            S.G | solve - --fast            | Unknown option
            S.G | solve - --algorithm best  | Choose astar
            S.G | solve - --start 0,9       | outside the map
            S#G | solve - --start 0,1       | on a wall
            ..G | solve -                   | no start. Give one, as in --start 0,0
            S.. | values -                  | no goal
            S.G | values - --method quick   | wavefront, recursive, value-iteration
            S.G | solve - --goal anywhere   | is for tokens
            S.G | solve - --scene 2         | from 1 to 1
            ABG | solve - --moves 8         | does not apply
            S.G | solve absent.txt          | no such file
            S.G | solve --cube 0            | side must be
            """)
    void badInputIsASentenceAndStatusTwo(String map, String arguments, String cause) {
        Shell shell = Shell.piped(map, arguments);
        assertThat(shell.status()).isEqualTo(2);
        assertThat(shell.out()).isEmpty();
        assertThat(shell.err()).contains(cause).hasLineCount(1);
    }

    @Test
    void noPathIsStatusOneAndALimitIsThree() {
        Shell blocked = Shell.piped("S#G", "solve - --json");
        assertThat(blocked.status() + blocked.field("status") + blocked.field("cost"))
                .isEqualTo("1no-pathnull");
        String field = "S" + (".".repeat(999) + "/.").repeat(999) + ".".repeat(998) + "G";
        Shell stopped = Shell.piped(field, "solve - --algorithm iddfs --time 0.001 --json");
        assertThat(stopped.status() + stopped.field("status")).isEqualTo("3limit");
        assertThat(Shell.piped(field, "values - --method recursive --time 0.001")
                        .status())
                .isEqualTo(3);
    }

    @Test
    void doubtsAndIdleOptionsGoToStandardError() {
        Shell shell = Shell.piped("S.?/?.G", "solve - --json --weight 3");
        assertThat(shell.field("cost")).isEqualTo("3");
        assertThat(shell.err()).contains("\"?\" has no usual meaning", "--wall", "\"weight\" has no effect");
    }

    @ParameterizedTest
    @ValueSource(strings = {"wavefront", "recursive"})
    void valuesPrintsTheClassroomsTable(String method) {
        assertThat(Shell.piped(GRID_C, "values - --method " + method).out()).endsWith("""
                13 99  7  6  5  4
                12 99 99  7 99  3
                11 10  9  8 99  2
                12 99 99 99 99  1
                13 99 99 99 99  0

                Policy:
                v   > > > v
                v     ^   v
                > > > ^   v
                ^         v
                ^         *
                """);
    }

    @Test
    void aTrueNinetyNineIsNeverLikeAWall() {
        assertThat(Shell.piped(".#.G", "values - --cost 99").out()).contains(" -  # 99  0");
        assertThat(Shell.piped(".#.G", "values - --cost 99 --json").out())
                .contains("\"values\":[[null,null,99,0]],\"policy\":[\"  >*\"]");
    }

    @Test
    void valuesWorkOnTheCubeAndOnAMazeWithTokens() {
        assertThat(Shell.piped("", "values --cube 9 --goal 2,0,3").out()).containsPattern("\\(4,9,3\\) +9 ");
        assertThat(Shell.piped("GBA", "values - --json").out()).contains("[[0,1,2]]");
    }

    @Test
    void outputDoesNotDependOnTheLocale() {
        Shell plain = Shell.piped("S./.G", "solve - --moves 8 --heuristic EUCLIDEAN");
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(Shell.piped("S./.G", "solve - --moves 8 --heuristic EUCLIDEAN"))
                    .isEqualTo(plain);
        } finally {
            Locale.setDefault(usual);
        }
        assertThat(plain.out()).contains("cost 1.414");
    }

    @Test
    void scenariosCountsWrongAnswers(@TempDir Path folder) throws IOException {
        Path map = Files.writeString(folder.resolve("a b.map"), "type octile\nheight 2\nwidth 3\nmap\n...\n@..\n");
        Path queries =
                Files.writeString(folder.resolve("q.scen"), "version 1.0\n0\tmaps/a b.map\t3\t2\t0\t0\t2\t1\t2.41\n");
        Shell right = Shell.onFile("scenarios", queries, "--json --repeat 2");
        assertThat(List.of("" + right.status(), right.field("queries"), right.field("wrong"), right.field("expanded")))
                .containsExactly("0", "1", "0", "2");
        Files.writeString(queries, "version 1\n0 elsewhere.map 3 2 0 0 1 1 1.41\n");
        Shell wrong = Shell.run("", List.of("scenarios", queries.toString(), "--map", map.toString()));
        assertThat(wrong.status()).isEqualTo(1);
        assertThat(wrong.err()).contains("Line 2: Found 2 from (0,0) to (1,1), where the file has 1.41.");
        assertThat(Shell.onFile("scenarios", map, "").err()).contains("not a Moving AI scenario");
    }

    @Test
    void onlyNoArgumentsOrOneFileOpensTheWindow() {
        assertThat(Shell.run("", List.of()).out()).isEqualTo("window null\n");
        assertThat(Shell.piped("", "pom.xml").out()).isEqualTo("window pom.xml\n");
        assertThat(Shell.piped("", "--help").out()).contains("solve PROBLEM", "values PROBLEM", "scenarios FILE.scen");
        assertThat(Shell.piped("", "solve --help").out()).contains("--start", "merge-then-walk", "octile");
        assertThat(Shell.piped("", "--version").out()).startsWith("Searchlight ");
    }
}
