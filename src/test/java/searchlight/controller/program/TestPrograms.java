package searchlight.controller.program;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** The programs in the test resources, and whether Python is here to run them. */
public final class TestPrograms {
    public static final Path FOLDER = Path.of("src/test/resources/programs");

    private static final Optional<String> PYTHON = findPython();

    private TestPrograms() {}

    /** Returns its command. Skips the test where there is no Python, unless the build has said that there must be. */
    public static String needPython() {
        assumeTrue(
                PYTHON.isPresent() || System.getProperty("python.required") != null,
                "This test needs Python 3 as " + TestRequest.PYTHON + ".");
        return PYTHON.orElse(TestRequest.PYTHON);
    }

    /** The interpreter itself, since what is on the PATH may be a script that takes longer to start than it does. */
    private static Optional<String> findPython() {
        try {
            Process process = new ProcessBuilder(TestRequest.PYTHON, "-c", "import sys; print(sys.executable)").start();
            return Optional.ofNullable(process.inputReader().readLine())
                    .filter(path -> process.onExit().join().exitValue() == 0);
        } catch (IOException missing) {
            return Optional.empty();
        }
    }
}
