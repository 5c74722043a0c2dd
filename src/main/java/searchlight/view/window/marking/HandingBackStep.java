package searchlight.view.window.marking;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import searchlight.controller.coursework.ClassMarks;
import searchlight.controller.coursework.MarkTables;
import searchlight.controller.marking.CommonMistake;
import searchlight.format.save.TableFile;
import searchlight.model.option.Words;
import searchlight.model.scene.Lesson;
import searchlight.view.export.exercise.FeedbackFolder;
import searchlight.view.window.control.Controls;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.shell.Shell;

/** The last step: the gradebook, each student's feedback, and the commonest mistakes as scenes for the next lecture. */
final class HandingBackStep implements HomeworkStep {
    private static final double LONGEST_BAR = 160;
    private static final int MOST_NAMES = 20;

    private final Shell shell;
    private final Homework homework;
    private final FileActions files;
    private final Runnable close;
    private final Label summary = Controls.paragraph("", "heading");
    private final Label undecided = Controls.paragraph("", "matter");
    private final Label missing = Controls.paragraph("");
    private final GridPane mistakes = new GridPane(12, 4);
    private final VBox view;

    HandingBackStep(Shell shell, Homework homework, FileActions files, Runnable close) {
        this.shell = shell;
        this.homework = homework;
        this.files = files;
        this.close = close;
        GridPane outputs = new GridPane(10, 6);
        outputs.addRow(
                0,
                button("save-gradebook", "Gradebook…", this::act),
                Controls.label("A row for each student, with each part's score and the total", "quiet"));
        outputs.addRow(
                1,
                button("save-feedback", "Feedback pages…", this::saveFeedback),
                Controls.label("A PDF for each student, with their mistakes on their own picture", "quiet"));
        outputs.addRow(
                2,
                button("save-marks", "Every mark…", () -> save("marks", MarkTables::marks)),
                Controls.label("A row for each answer, with its mistakes and feedback", "quiet"));
        mistakes.setId("common-mistakes");
        ScrollPane scroller = new ScrollPane(mistakes);
        scroller.setPrefHeight(0);
        VBox.setVgrow(scroller, Priority.ALWAYS);
        view = new VBox(
                12,
                summary,
                undecided,
                missing,
                outputs,
                Controls.label("The commonest mistakes", "heading"),
                scroller);
    }

    @Override
    public String title() {
        return "Hand back";
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public String action() {
        return "Save the gradebook…";
    }

    @Override
    public boolean canAct() {
        return true;
    }

    @Override
    public void act() {
        save("gradebook", MarkTables::gradebook);
    }

    @Override
    public void refresh() {
        ClassMarks marks = marks();
        summary.setText(marks.summary());
        undecided.setText(
                "Still to decide in step 3: " + Words.count(marks.undecided().size(), "student")
                        + ". Until then the gradebook has a note for them, and they get no feedback page.");
        Controls.showIf(undecided, !marks.undecided().isEmpty());
        missing.setText(marks.missing().stream()
                .limit(MOST_NAMES)
                .map(student -> student.student().label())
                .collect(joining(
                        "; ", "Handed nothing in: ", marks.missing().size() > MOST_NAMES ? "; and more." : ".")));
        Controls.showIf(missing, !marks.missing().isEmpty());
        List<CommonMistake> common = marks.commonMistakes();
        mistakes.getChildren().clear();
        for (int index = 0; index < common.size(); index++) {
            addMistake(index, common.get(index), common.get(0).students());
        }
        if (common.isEmpty()) {
            mistakes.addRow(0, Controls.label("No known mistake gives any of the answers.", "quiet"));
        }
    }

    private void save(String name, Function<ClassMarks, List<List<String>>> table) {
        ClassMarks marks = marks();
        shell.chooser()
                .toSave("Save the " + name, "CSV", "csv", name)
                .ifPresent(file -> homework.run(
                        "Saving",
                        job -> {
                            shell.inputs().checkOutputs(List.of(file));
                            TableFile.write(file, table.apply(marks));
                            return "Saved " + file + ".";
                        },
                        homework::say));
    }

    private void saveFeedback() {
        shell.chooser().folder("Choose or make a folder for the feedback").ifPresent(folder -> {
            FeedbackFolder pages =
                    new FeedbackFolder(folder, homework.work().orElseThrow().key(), marks());
            homework.run(
                    "Writing the feedback",
                    job -> {
                        shell.inputs().checkOutputs(pages.files());
                        return String.join(" ", pages.write(job::advance));
                    },
                    homework::say);
        });
    }

    private void addMistake(int index, CommonMistake mistake, int most) {
        Region bar = new Region();
        bar.getStyleClass().add("count-bar");
        bar.setMaxWidth(Math.max(2, LONGEST_BAR * mistake.students() / most));
        bar.setPrefWidth(bar.getMaxWidth());
        Hyperlink open = new Hyperlink("Open as a scene");
        open.setId("open-mistake-" + (index + 1));
        open.setAccessibleText("Open as a scene: " + mistake.title());
        open.setOnAction(event -> openMistake(index));
        mistakes.addRow(
                index,
                bar,
                Controls.label(Words.count(mistake.students(), "student")),
                Controls.label(mistake.title()),
                open);
    }

    /** All the mistakes open as one lesson, at this one's scene. */
    private void openMistake(int index) {
        Lesson lesson = marks().lesson();
        close.run();
        files.open(
                lesson,
                lesson.title(),
                () -> shell.document().showScene(shell.document().sceneIndex() + index));
    }

    private Button button(String id, String text, Runnable action) {
        Button button = new Button(text);
        button.setId(id);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setOnAction(event -> homework.attempt(action));
        return button;
    }

    private ClassMarks marks() {
        return homework.marks().orElseThrow();
    }
}
