package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import searchlight.format.cells.Csv;

/** Tables as forms export them, marked against a set that the first release made. */
class ClassTablesTest {
    static final Path CLASSES = Path.of("src/test/resources/searchlight/cli/classes");

    @TempDir
    Path folder;

    static Stream<Arguments> tables() throws IOException {
        return Files.readAllLines(CLASSES.resolve("expected.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(cells -> Arguments.of(cells[0], cells[1], cells[2]));
    }

    @ParameterizedTest
    @MethodSource("tables")
    void eachTableGetsItsScores(String table, String options, String scores) throws IOException {
        Path marks = folder.resolve("marks.csv");
        List<String> arguments = new ArrayList<>(List.of(
                "mark",
                CLASSES.resolve("quiz").toString(),
                "--answers",
                CLASSES.resolve(table).toString(),
                "-o",
                marks.toString()));
        Pattern.compile("'([^']*)'")
                .matcher(options)
                .results()
                .forEach(option -> arguments.addAll(List.of("--column", option.group(1))));
        Shell shell = Shell.run("", arguments);
        assertThat(shell.status()).as(shell.err()).isZero();
        assertThat(Csv.rows(Files.readString(marks)).stream()
                        .skip(1)
                        .map(row -> row.cell(3))
                        .filter(score -> !score.isEmpty()))
                .containsExactly(scores.split(" ", -1));
        assertThat(shell.out()).contains("A* order: column");
    }
}
