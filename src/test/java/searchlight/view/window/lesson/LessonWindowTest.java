package searchlight.view.window.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import searchlight.model.grid.Maps;
import searchlight.model.scene.Layer;
import searchlight.view.window.WindowTest;

class LessonWindowTest extends WindowTest {
    private void name(String title) {
        keys(KeyCode.F2);
        retype("#scene-title-field", title);
        keys(KeyCode.ENTER);
        interact(() -> shell.stage().requestFocus());
    }

    @Test
    void aLessonIsBuiltThenGivenWithAClicker() {
        open(Maps.scene("SG"));
        name("Before");
        shortcut(KeyCode.SHIFT, KeyCode.A);
        keys(KeyCode.END, KeyCode.H);
        name("After");
        click("#scene-card-1");
        assertThat(frame().shows(Layer.HEATMAP)).isFalse();

        keys(KeyCode.F5, KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN);
        assertThat(text("#scene-title")).isEqualTo("Before");
        assertThat(read(() -> lookup(".header").query().isVisible())).isFalse();
        keys(KeyCode.PAGE_DOWN);
        assertThat(text("#scene-title")).isEqualTo("After");
        assertThat(frame().shows(Layer.HEATMAP)).isTrue();

        keys(KeyCode.ESCAPE);
        assertThat(read(() -> lookup(".header").query().isVisible())).isTrue();
    }

    @Test
    void noTwoCommandsShareAKey() {
        assertThat(shell.commands().all().stream().flatMap(command -> command.combination().stream()))
                .doesNotHaveDuplicates();
    }
}
