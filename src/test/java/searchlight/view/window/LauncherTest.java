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
}
