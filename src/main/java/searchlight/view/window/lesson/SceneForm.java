package searchlight.view.window.lesson;

import java.util.Map;
import java.util.TreeMap;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import searchlight.controller.lesson.LessonEditor;
import searchlight.controller.lesson.LessonEditor.Description;
import searchlight.controller.lesson.Stops;
import searchlight.controller.playback.Playback;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;
import searchlight.model.scene.Stop;
import searchlight.view.window.shell.Shell;

/** The dialog for a scene's title, its two kinds of notes, and where it opens. */
final class SceneForm {
    private final Shell shell;
    private final Playback playback;
    private final TextDialog form;

    private SceneForm(Shell shell) {
        this.shell = shell;
        playback = shell.workbench().playback();
        form = new TextDialog(shell, "Title and notes", "OK");
    }

    static void edit(Shell shell, LessonEditor lesson) {
        new SceneForm(shell).show(lesson);
    }

    private void show(LessonEditor lesson) {
        Scene scene = shell.document().scene();
        TextField title = form.addLine("Title of this scene", "scene-title-field", scene.title());
        ToggleGroup opening = addOpenings(scene.step());
        TextArea notes = form.addText("Notes that the class sees", "scene-notes-field", scene.notes(), 5);
        // While presenting, this dialog is on the class's screen.
        TextArea privateNotes = shell.appearance().isPresenting()
                ? new TextArea(scene.script().privateNotes())
                : form.addText(
                        "Private notes, for the speaker's screen only",
                        "private-notes-field",
                        scene.script().privateNotes(),
                        4);
        TextField lessonTitle = form.addLine(
                "Title of the whole lesson",
                "lesson-title",
                shell.document().lesson().title());
        form.show(title, () -> {
            int step = (Integer) opening.getSelectedToggle().getUserData();
            lesson.describe(
                    lessonTitle.getText().strip(),
                    new Description(
                            title.getText().strip(),
                            notes.getText().strip(),
                            privateNotes.getText().strip(),
                            step,
                            stagingAt(step)));
        });
    }

    /** Offers the steps on which the scene may open: the first, the result, the one on show, and {@code chosen}. */
    private ToggleGroup addOpenings(int chosen) {
        Map<Integer, Integer> steps = new TreeMap<>();
        for (int step : new int[] {Scene.END, 0, stepAt(playback.position()), chosen}) {
            steps.put(positionOf(step), step);
        }
        ToggleGroup group = new ToggleGroup();
        FlowPane row = new FlowPane(18, 6);
        steps.forEach((position, step) -> {
            RadioButton button = new RadioButton(Stops.name(position, playback.searchEnd(), playback.end()));
            button.setUserData(step);
            button.setToggleGroup(group);
            button.setSelected(step == chosen);
            row.getChildren().add(button);
        });
        form.add("Opens on", "scene-opening", row);
        return group;
    }

    /**
     * The staging to save for a scene that opens on this step. What is on show now, such as a camera that has followed
     * the knight, counts only if this is that step.
     */
    private Staging stagingAt(int step) {
        return positionOf(step) == playback.position()
                        || shell.document().lesson().isBareMap()
                ? shell.staging().asShown()
                : shell.document().scene().staging();
    }

    private int stepAt(int position) {
        return position > 0 && position == playback.searchEnd() ? Scene.END : position;
    }

    private int positionOf(int step) {
        return new Stop(step, "").position(playback.searchEnd(), playback.end());
    }
}
