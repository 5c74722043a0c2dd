package searchlight.controller.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import searchlight.controller.Workbench;
import searchlight.controller.document.Document;
import searchlight.controller.step.Scenes;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;
import searchlight.model.scene.Stop;

class LessonEditorTest {
    private static LessonEditor.Description titled(String title) {
        return new LessonEditor.Description(title, "", "", 0, Staging.NONE);
    }

    @Test
    void addingAViewDoesNotBringBackATitleThatWasUndone() {
        Workbench workbench = Scenes.workbench(Scenes.grid("SG").withText("First", ""));
        LessonEditor lesson = new LessonEditor(workbench.document());
        lesson.update("", titled("A slip"));
        workbench.document().undo();
        lesson.addView(titled("Second"));
        assertThat(workbench.document().lesson().scenes())
                .extracting(Scene::title)
                .containsExactly("First", "Second");
    }

    @Test
    void eachViewAddedKeepsItsOwnSettingsAndStep() {
        Workbench workbench = Scenes.workbench(Scenes.grid("S..../...../....G"));
        Document document = workbench.document();
        LessonEditor lesson = new LessonEditor(document);
        lesson.addView(new LessonEditor.Description("First", "", "", 2, Staging.NONE));
        workbench.set("algorithm", "bfs");
        lesson.addView(new LessonEditor.Description("Second", "Notes", "", Scene.END, Staging.NONE));
        lesson.move(-1);

        assertThat(document.lesson().scenes())
                .extracting(scene ->
                        scene.title() + " " + scene.settings().algorithm().id() + " " + scene.step())
                .containsExactly("Second bfs " + Scene.END, "First astar 2");
        lesson.delete();
        assertThat(document.lesson().scenes()).extracting(Scene::title).containsExactly("First");
    }

    @Test
    void aStopGoesWithTheSearchInWhichItWasMarked() {
        Workbench workbench = Scenes.workbench(Scenes.grid("S..../...../....G").withText("First", ""));
        LessonEditor lesson = new LessonEditor(workbench.document());
        StopEditor stops = new StopEditor(workbench);
        workbench.playback().seek(2);
        stops.markHere("Of A*", List.of());
        workbench.set("algorithm", "bfs");
        workbench.playback().seek(5);
        stops.markHere("Of breadth-first search", List.of());
        lesson.addView(titled("Second"));

        assertThat(workbench.document().lesson().scenes())
                .extracting(scene -> scene.script().stops())
                .containsExactly(List.of(new Stop(2, "Of A*")), List.of(new Stop(5, "Of breadth-first search")));
    }
}
