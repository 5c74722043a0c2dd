package searchlight.controller.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import searchlight.controller.Workbench;
import searchlight.controller.document.Document;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Scenes;
import searchlight.format.Maps;
import searchlight.format.lesson.LessonWriter;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;

class LessonEditorTest {
    @Test
    void aChangeBelongsToTheSceneOnShowAndNotToTheOneThatItWasCopiedFrom() {
        Workbench workbench = Scenes.workbench(Scenes.grid("S..../...../....G"));
        Document document = workbench.document();
        LessonEditor lesson = new LessonEditor(document);
        lesson.describe("", new LessonEditor.Description("First", "", "", 2, Staging.NONE));
        lesson.copy();
        workbench.set("algorithm", "bfs");
        lesson.describe("", new LessonEditor.Description("Second", "Notes", "", Scene.END, Staging.NONE));
        lesson.move(-1);

        assertThat(document.lesson().scenes())
                .extracting(scene ->
                        scene.title() + " " + scene.settings().algorithm().id() + " " + scene.step())
                .containsExactly("Second bfs " + Scene.END, "First astar 2");
        lesson.delete();
        lesson.delete();
        assertThat(document.lesson().scenes()).extracting(Scene::title).containsExactly("First");
    }

    @Test
    void markingAStopKeepsEveryOtherAndAllOfItIsSaved() {
        Workbench workbench = Scenes.workbench(Scenes.grid("S..G"));
        StopEditor stops = new StopEditor(workbench);
        workbench.playback().seek(2);
        stops.markHere("Which is next?", true);

        Scene reopened = Maps.read(LessonWriter.text(workbench.document().lesson()))
                .lesson()
                .scenes()
                .get(0);
        List<PlacedStop> placed = SolvedScene.of(reopened, Solution::of).stops();
        assertThat(placed).extracting(PlacedStop::position).containsExactly(0, 1, 2, 3, 4, 7);
        assertThat(placed)
                .filteredOn(PlacedStop::question)
                .containsExactly(new PlacedStop(2, "Which is next?", "Step 2", true));
    }
}
