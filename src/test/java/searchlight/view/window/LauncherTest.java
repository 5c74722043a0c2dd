package searchlight.view.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LauncherTest {
    @ParameterizedTest
    @CsvSource({"Unable to load glass GTK library., install libgtk-3-0", "Unable to open DISPLAY, ssh -X"})
    void aWindowThatCannotOpenSaysWhatToDo(String cause, String advice) {
        assertThat(Launcher.explain(new RuntimeException(new UnsupportedOperationException(cause))))
                .contains(advice)
                .contains("--help");
    }

    @ParameterizedTest
    @CsvSource({
        "Mac OS X, x86_64, mvn package",
        "Linux, aarch64, mvn package",
        "Windows 11, aarch64, x64 Java",
        "Windows 10, x86, x64 Java",
        "Linux, riscv64, use Linux or macOS"
    })
    void aProcessorThatTheJarHasNoJavaFxForGetsOneSentenceWithTheCure(String system, String processor, String cure) {
        assertThat(JavaFxPlatforms.mismatch("linux win mac-aarch64", system, processor)
                        .orElseThrow())
                .contains(processor, cure)
                .containsOnlyOnce(".");
    }

    @ParameterizedTest
    @CsvSource({"Mac OS X, aarch64", "Linux, amd64", "Windows 11, amd64"})
    void theUsualProcessorsAreNotRefused(String system, String processor) {
        assertThat(JavaFxPlatforms.mismatch("linux win mac-aarch64", system, processor))
                .isEmpty();
    }
}
