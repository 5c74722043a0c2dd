package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Small files in the shapes that teachers have. Each row of expected.tsv gives a cost, a refusal, or either. */
class TeachersFilesTest {
    private static final Path INPUTS = Path.of("src/test/resources/searchlight/cli/inputs");
    private static final Pattern ARGUMENT = Pattern.compile("'([^']*)'|\\S+");
    private static final String SQUARE = "0 1 0 0/1 0 1 0/0 1 0 1/0 0 1 0";

    @TestFactory
    Stream<DynamicTest> everyFileHasItsCostOrItsRefusal() throws IOException {
        return Files.readAllLines(INPUTS.resolve("expected.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> check(row[0], row[1], row[2], row[3])));
    }

    @TestFactory
    Stream<DynamicTest> everySlipperyFileHasItsValue() throws IOException {
        return Files.readAllLines(INPUTS.resolve("values.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> {
                    String json = Shell.piped("", ("values " + INPUTS.resolve(row[0]) + " --json " + row[1]).strip())
                            .out()
                            .replaceAll("\\s", "");
                    String[] rows = json.replaceFirst(".*\"values\":\\[\\[(.*?)]].*", "$1")
                            .split("],\\[", -1);
                    String[] cell = row[2].split(",", -1);
                    String value = rows[Integer.parseInt(cell[0])].split(",", -1)[Integer.parseInt(cell[1])];
                    assertThat(Double.parseDouble(value)).isCloseTo(Double.parseDouble(row[3]), within(1e-4));
                }));
    }

    private static void check(String file, String options, String cost, String refusal) {
        Stream<String> given =
                ARGUMENT.matcher(options).results().map(word -> word.group(word.group(1) == null ? 0 : 1));
        Shell shell = Shell.run(
                "",
                Stream.concat(Stream.of("solve", INPUTS.resolve(file).toString(), "--json"), given)
                        .toList());
        if (cost.isEmpty() || (shell.status() == 2 && !refusal.isEmpty())) {
            assertThat(shell.status()).isEqualTo(2);
            assertThat(shell.err()).containsPattern(refusal);
        } else {
            assertThat(Double.parseDouble(shell.field("cost"))).isCloseTo(Double.parseDouble(cost), within(1e-6));
        }
    }

    @Test
    void theEndsTellASquareTablesKind() {
        Shell graph = Shell.piped(SQUARE, "solve - --json --start 0 --goal 3");
        assertThat(graph.field("cost") + graph.err()).isEqualTo("3");
        Shell grid = Shell.piped(SQUARE, "solve - --json --start 0,2 --goal 1,3");
        assertThat(grid.field("cost") + grid.err()).isEqualTo("2");
    }

    @Test
    void aTieIsRefusedWithTheOptionsThatSettleIt() {
        assertThat(Shell.piped(SQUARE, "solve -").err())
                .contains("It could be a graph or a grid", "--as grid", "--as graph");
        assertThat(Shell.piped(SQUARE, "solve - --as grid").err())
                .contains("--start 0,0")
                .doesNotContain("--as");
        assertThat(Shell.piped("digraph { a -> b }", "solve - --as grid").err()).contains("cannot be read as a grid");
    }

    @Test
    void theEdgesOptionServesOnlyFilesThatDoNotSay() {
        String back = "solve - --json --start C --goal A";
        Shell assumed = Shell.piped("A,B,1/B,C,2", back);
        assertThat(assumed.field("cost")).isEqualTo("3");
        assertThat(assumed.err()).contains("read as two-way", "--edges one-way");
        Shell oneWay = Shell.piped("A,B,1/B,C,2", back + " --edges one-way");
        assertThat(oneWay.field("status") + oneWay.err()).isEqualTo("no-path");
        Shell stated = Shell.piped("A -> B 1/B -> C 2", back + " --edges two-way");
        assertThat(stated.field("status")).isEqualTo("no-path");
        assertThat(stated.err()).contains("--edges has no effect");
    }

    @Test
    void theMovesOptionSettlesAProgramsUnpricedDiagonals() {
        String program = "grid = [[0, 0], [0, 0]]\nfor dr in (-1, 0, 1):\n  for dc in (-1, 0, 1):\n    go(dr, dc)";
        String solve = "solve - --json --start 0,0 --goal 1,1";
        assertThat(Shell.piped(program, solve).err()).contains("add --moves 8", "add --moves 4");
        assertThat(Shell.piped(program, solve + " --moves 8").field("cost")).startsWith("1.414");
        assertThat(Shell.piped(program, solve + " --moves 4").field("cost")).isEqualTo("2");
    }
}
