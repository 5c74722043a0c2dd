package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.controller.program.TestPrograms;
import searchlight.controller.program.TestRequest;

class TestCommandTest {
    private static final String SAMPLE = "sample-maps/programs/find_the_bug.py";

    @TempDir
    private Path folder;

    private static Shell test(String... arguments) {
        return Shell.run(
                "",
                Stream.concat(Stream.of("test", "--time", "60"), Stream.of(arguments))
                        .toList());
    }

    @Test
    void theSampleProgramsBugIsShownBesideTheRightTable() {
        TestPrograms.needPython();
        Shell shell = test("--task", "values", SAMPLE);
        assertThat(shell.status()).isOne();
        assertThat(shell.out()).isEqualTo("""
                compute_value is wrong on this 2×2 map, with the goal at (0,0):
                  yours  0 1    right  0 1
                         3 2           1 2
                (1,0) has 3, but its best move, up to (0,0), costs 1 + 0 = 1.
                This is what a depth-first fill gives if it never overwrites a value.
                """);
    }

    @Test
    void theFailureIsGivenAsJsonAndKeptAsASceneWithNoCommandInIt() throws IOException {
        TestPrograms.needPython();
        Path kept = folder.resolve("failure.searchlight");
        Shell shell = test("--task", "values", SAMPLE, "--json", "-o", kept.toString());
        assertThat(shell.out())
                .contains(
                        "\"passed\":false",
                        "\"problem\":{\"grid\": [[0, 0], [0, 0]], \"goal\": [0, 0], \"cost\": 1}",
                        "\"output\":\"[[0, 1], [3, 2]]\"",
                        "\"mistakes\":[\"no-overwrite\"]");
        assertThat(Files.readString(kept)).contains("output:\n| 0 1\n| 3 2").doesNotContain("python", ".py");
        assertThat(Shell.onFile("values", kept, "").status()).isZero();
    }

    @Test
    void aCommandGetsItsArgumentsAsTheyAreWithNoShell() {
        TestPrograms.needPython();
        Shell shell = test(
                "--task",
                "path",
                "--json",
                "--",
                TestRequest.PYTHON,
                "-c",
                "import sys; print(sys.argv[1:])",
                "$HOME;",
                "--json");
        assertThat(shell.status()).isOne();
        assertThat(shell.out()).contains("\"failure\":\"unreadable\"", "['$HOME;', '--json']");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            --task values ~ Name one Python file
            --task values Main.java ~ put a command after --
            --task values missing.py ~ There is no file
            --task maze a.py ~ Choose values, policy
            --task knight --moves 8 a.py ~ are for the tasks
            --task values --cost 50 a.py ~ under 99
            --task values -o a.py a.py ~ End the name in .searchlight
            """)
    void misuseIsRefusedBeforeAnythingRuns(String arguments, String said) {
        Shell shell = test(arguments.split(" "));
        assertThat(shell.status()).isEqualTo(2);
        assertThat(shell.err()).contains(said);
    }
}
