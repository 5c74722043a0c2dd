package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Other people's files with known answers. They are not part of the project, so this skips without them. */
class SharedMapsTest {
    private static final Path SHARED = Path.of("..", "shared");
    private static final Path MAPS = SHARED.resolve("maps");

    @BeforeAll
    static void needsTheFiles() {
        assumeTrue(Files.isDirectory(MAPS));
    }

    private static Stream<DynamicTest> rows(Path table, Function<String[], Shell> solving) throws IOException {
        return Files.readAllLines(table).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(row -> DynamicTest.dynamicTest(row[0] + " " + row[1], () -> {
                    Shell shell = solving.apply(row);
                    switch (row[2]) {
                        case "exit 2" -> assertThat(shell.status()).isEqualTo(2);
                        case "no path" ->
                            assertThat(shell.status() + shell.field("status")).isEqualTo("1no-path");
                        default -> {
                            assertThat(Double.parseDouble(shell.field("cost")))
                                    .isCloseTo(Double.parseDouble(row[2]), within(0.001));
                            assertThat(shell.status() + shell.err()).isEqualTo("0");
                        }
                    }
                }));
    }

    @TestFactory
    Stream<DynamicTest> everyMapHasItsExpectedCost() throws IOException {
        return rows(
                MAPS.resolve("expected.tsv"), row -> Shell.onFile("solve", MAPS.resolve(row[0]), "--json " + row[1]));
    }

    @TestFactory
    Stream<DynamicTest> noPitfallCatchesUs() throws IOException {
        return rows(SHARED.resolve("pitfalls.tsv"), row -> Shell.piped(row[0], "solve - --json " + row[1]));
    }

    @ParameterizedTest
    @CsvSource({
        "mediumMaze,dfs,130,146",
        "mediumMaze,bfs,68,269",
        "mediumMaze,astar,68,221",
        "bigMaze,ucs,210,620",
        "bigMaze,astar,210,549"
    })
    void berkeleysCountsMatch(String maze, String algorithm, String cost, String expanded) {
        Shell shell = Shell.onFile(
                "solve",
                MAPS.resolve("pacman/" + maze + ".lay"),
                "--json --order UDRL --ties oldest --algorithm " + algorithm);
        assertThat(List.of(shell.field("cost"), shell.field("expanded"))).containsExactly(cost, expanded);
    }

    @ParameterizedTest
    @CsvSource({
        "tinyCorners,28,252 235 128 36",
        "mediumCorners,106,1966 1908 801 196",
        "tinySearch,27,5057 3202 2372 89"
    })
    void visitingEveryDotTakesBerkeleysCounts(String layout, String cost, String expanded) {
        List<Shell> runs = Stream.of("zero", "goals-left", "farthest", "spanning-tree")
                .map(heuristic -> Shell.onFile(
                        "solve",
                        MAPS.resolve("pacman/" + layout + ".lay"),
                        "--json --course cs188-pacman --heuristic " + heuristic + " --goals every"))
                .toList();
        assertThat(runs).extracting(run -> run.field("cost")).containsOnly(cost);
        assertThat(runs).extracting(run -> run.field("expanded")).containsExactly(expanded.split(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"8room_000", "Berlin_0_256", "arena", "brc202d", "den312d", "maze512-1-0", "random512-10-0"})
    void aSpreadOfEachScenarioIsRight(String name, @TempDir Path folder) throws IOException {
        Path map = MAPS.resolve("movingai/" + name + ".map");
        List<String> lines = Files.readAllLines(Path.of(map + ".scen"));
        Path few = Files.write(
                folder.resolve("few.scen"),
                IntStream.range(0, 6)
                        .mapToObj(index -> lines.get(index * (lines.size() / 6)))
                        .toList());
        Shell shell = Shell.run("", List.of("scenarios", few.toString(), "--map", map.toString(), "--json"));
        assertThat(shell.field("queries") + " " + shell.field("wrong") + " " + shell.status())
                .isEqualTo("5 0 0");
    }
}
