package searchlight.view.window.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import searchlight.model.grid.Maps;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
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
    void noTwoCommandsShareAKeyExceptDeleteWhichFollowsTheFocus() {
        assertThat(shell.commands().all().stream().flatMap(command -> command.combination().stream()))
                .filteredOn(key -> key.getCode() != KeyCode.DELETE)
                .doesNotHaveDuplicates();
    }

    @Test
    void thumbnailsComeWithTheSecondSceneAndAreDraggedIntoOrder() {
        open(Maps.scene("S.G").withText("Mine", ""));
        interact(() -> shell.document().edit(Maps.scene("S#G/...").withText("Mine", "")));
        assertThat(lookup(".scene-card").queryAll()).isEmpty();
        openExample("Romania");
        click("#keep-preview");
        openExample("Marsh");
        assertThat(titles()).containsExactly("Mine", "Romania", "Marsh");

        // The first card steps aside during the drag, so its place is taken beforehand.
        Point2D front = point("#scene-card-1").query();
        drag("#scene-card-2").dropTo(front);
        settle();
        assertThat(titles()).as("the preview was left, and has gone").containsExactly("Romania", "Mine");

        click("#scene-card-2");
        keys(KeyCode.DELETE);
        assertThat(titles()).containsExactly("Romania");
        shortcut(KeyCode.Z);
        assertThat(titles()).containsExactly("Romania", "Mine");
    }

    @Test
    void aShortNoteGoesUnderTheTitleAndALongOneBesideThePicture() {
        open(Maps.scene("SG").withText("Short", "Watch node B"));
        keys(KeyCode.F5);
        assertThat(read(() -> shell.picture().getWidth()))
                .isGreaterThan(0.95 * read(() -> shell.stage().getScene().getWidth()));
        assertThat(text("#scene-notes")).isEqualTo("Watch node B");

        open(Maps.scene("SG").withText("Long", "Many words. ".repeat(20)));
        assertThat(text("#presented-notes")).startsWith("Many words.");
    }

    private List<String> titles() {
        return read(() ->
                shell.document().lesson().scenes().stream().map(Scene::title).toList());
    }
}
