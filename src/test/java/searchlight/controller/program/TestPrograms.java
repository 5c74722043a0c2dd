package searchlight.controller.program;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;

/** The programs in the test resources, and whether Python is here to run them. */
public final class TestPrograms {
    public static final Path FOLDER = Path.of("src/test/resources/programs");

    private static final boolean HAS_PYTHON = findsPython();

    private TestPrograms() {}

    /** Skips the test where there is no Python, unless the build has said that there must be. */
    public static void needPython() {
        assumeTrue(
                HAS_PYTHON || System.getProperty("python.required") != null,
                "This test needs Python 3 as " + TestRequest.PYTHON + ".");
    }

    private static boolean findsPython() {
        try {
            return new ProcessBuilder(TestRequest.PYTHON, "--version")
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException missing) {
            return false;
        }
    }
}
