package searchlight.view.window.lesson;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import searchlight.controller.document.OpenWork;
import searchlight.controller.lesson.LessonEditor;
import searchlight.controller.lesson.LessonEditor.Description;
import searchlight.controller.lesson.Stops;
import searchlight.controller.playback.Playback;
import searchlight.model.option.Words;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Script;
import searchlight.model.scene.Staging;
import searchlight.model.scene.Stop;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** The dialog for a scene's title, its two kinds of notes, and where it opens. */
final class SceneForm {
    private final Shell shell;
    private final Playback playback;
    private final TextDialog form;

    private SceneForm(Shell shell, String heading, String verb) {
        this.shell = shell;
        playback = shell.workbench().playback();
        form = new TextDialog(shell, heading, verb);
    }

    static void add(Shell shell, LessonEditor lesson) {
        SceneForm dialog = new SceneForm(shell, "Add this view as a scene", "Add");
        Playback playback = dialog.playback;
        // An answer that appeared by itself after an edit is not where the teacher chose to begin.
        int step = playback.isPreviewing() ? 0 : dialog.stepAt(playback.position());
        Scene now = shell.document().scene();
        Optional<OpenWork> parked = shell.document()
                .parkedLesson()
                .filter(any -> shell.document().lesson().isBareMap());
        int number = parked.map(work -> work.lesson().scenes().size() + 1).orElse(lesson.nextNumber());
        Scene blank = now.withText("Scene " + number, "")
                .withScript(lesson.nextNumber() == 1 ? now.script() : Script.NONE)
                .withStep(step);
        dialog.show(blank, parked.map(work -> dialog.offer(work, lesson)).orElse(lesson::addView));
    }

    /** Someone who switched to another kind of problem in the middle of a lesson most likely wants it in that lesson. */
    private Consumer<Description> offer(OpenWork parked, LessonEditor lesson) {
        String title = parked.lesson().title();
        CheckBox joining = new CheckBox("Add it to the open lesson "
                + Words.quote(title.isEmpty() ? parked.origin().name() : title) + ", which has "
                + Words.count(parked.lesson().scenes().size(), "scene"));
        joining.setId("add-to-open-lesson");
        joining.setMnemonicParsing(false);
        joining.setWrapText(true);
        joining.setSelected(true);
        form.add(joining);
        return description -> {
            if (joining.isSelected()) {
                lesson.addViewTo(parked, description);
            } else {
                lesson.addView(description);
            }
        };
    }

    static void edit(Shell shell, LessonEditor lesson) {
        SceneForm dialog = new SceneForm(shell, "Edit this scene", "Keep");
        TextField lessonTitle = dialog.form.addLine(
                "Lesson", "lesson-title", shell.document().lesson().title());
        dialog.show(
                shell.document().scene(),
                description -> lesson.update(lessonTitle.getText().strip(), description));
    }

    private void show(Scene scene, Consumer<Description> accept) {
        TextField title = form.addLine("Title", "scene-title-field", scene.title());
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
        form.add(Controls.paragraph(
                "The scene keeps the rest as it is on screen: settings, zoom, panel and comparison.", "hint"));
        form.show(title, () -> {
            int step = (Integer) opening.getSelectedToggle().getUserData();
            accept.accept(new Description(
                    title.getText().strip(),
                    notes.getText().strip(),
                    privateNotes.getText().strip(),
                    step,
                    stagingAt(step)));
        });
    }

    /** The question, the result, the step on show, and the step that is chosen to begin with. */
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

    /** Where a scene opens on another step, what that step alone put on show is no part of it. */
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
