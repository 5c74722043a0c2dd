package searchlight.controller.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import searchlight.controller.Workbench;
import searchlight.controller.step.Scenes;
import searchlight.model.scene.Scene;

class LessonEditorTest {
    @Test
    void addingAViewDoesNotBringBackATitleThatWasUndone() {
        Workbench workbench = Scenes.workbench(Scenes.grid("SG").withText("First", ""));
        LessonEditor lesson = new LessonEditor(workbench);
        lesson.update("", "A slip", "");
        workbench.document().undo();
        lesson.addView("Second", "");
        assertThat(workbench.document().lesson().scenes())
                .extracting(Scene::title)
                .containsExactly("First", "Second");
    }
}
