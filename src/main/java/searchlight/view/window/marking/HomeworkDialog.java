package searchlight.view.window.marking;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.util.Duration;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.SegmentedSwitch;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** Homework from the roster to the gradebook, in four steps. It keeps its place while it is closed. */
final class HomeworkDialog {
    private static final String STYLESHEET =
            requireNonNull(HomeworkDialog.class.getResource("homework.css")).toExternalForm();
    private static final double WIDTH = 1190;
    private static final double HEIGHT = 595;
    private static final double SCREEN_MARGIN = 50;
    private static final Duration TICK = Duration.millis(200);
    private static final ButtonType ACT = new ButtonType("", ButtonBar.ButtonData.RIGHT);

    private final Shell shell;
    private final Homework homework;
    private final SettingStep setting;
    private final ReadingStep reading;
    private final MarksStep marking;
    private final HandingBackStep handingBack;
    private final List<HomeworkStep> steps;
    private final SegmentedSwitch<HomeworkStep> switcher = new SegmentedSwitch<>(this::segment, this::go);
    private final StackPane page = new StackPane();
    private final Label message = Controls.paragraph("");
    private final Label activity = Controls.label("", "quiet");
    private final ProgressBar share = new ProgressBar();
    private final HBox working = new HBox(10);
    private final Timeline ticker = new Timeline();
    private final Dialog<ButtonType> dialog;
    private final Button act;
    private HomeworkStep step;

    HomeworkDialog(Shell shell, FileActions files) {
        this.shell = shell;
        homework = new Homework(shell, this::refresh);
        setting = new SettingStep(shell, homework, this::refreshButton, this::next);
        reading = new ReadingStep(shell, homework, this::next);
        marking = new MarksStep(shell, homework, this::next);
        handingBack = new HandingBackStep(shell, homework, files, this::close);
        steps = List.of(setting, reading, marking, handingBack);
        step = setting;

        Button cancel = new Button("Cancel");
        cancel.getStyleClass().add(Styles.SMALL);
        cancel.setOnAction(event -> homework.cancel());
        working.getChildren().addAll(activity, share, cancel);
        working.setAlignment(Pos.CENTER_RIGHT);
        ticker.getKeyFrames().add(new KeyFrame(TICK, event -> showShare()));
        ticker.setCycleCount(Animation.INDEFINITE);
        message.setId("homework-message");
        page.setMinSize(0, 0);
        VBox.setVgrow(page, Priority.ALWAYS);
        VBox content = new VBox(10, new HBox(10, switcher, Controls.spacer(), working), page, message);
        content.setPrefSize(
                Math.min(WIDTH, Screen.getPrimary().getVisualBounds().getWidth() - SCREEN_MARGIN), HEIGHT);
        content.getStylesheets().add(STYLESHEET);
        content.getStyleClass().add("homework");
        dialog = Dialogs.dialog(shell, "Homework", content, ACT, ButtonType.CLOSE);
        dialog.setResizable(true);
        act = (Button) dialog.getDialogPane().lookupButton(ACT);
        act.setId("homework-action");
        act.getStyleClass().add(Styles.ACCENT);
        ButtonBar.setButtonUniformSize(act, false);
        act.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            homework.attempt(step::act);
        });
    }

    void showSetting() {
        setting.previewAgain();
        show(setting);
    }

    /** A class that has been marked is as it was left, unless its table has changed. Otherwise the last set and answers are read afresh. */
    void showMarking() {
        if (homework.marks().isPresent()) {
            homework.checkForChanges();
        } else if (!homework.isBusy()) {
            homework.read("");
        }
        show(homework.marks().isEmpty() || step.equals(setting) ? reading : step);
    }

    private void show(HomeworkStep first) {
        dialog.getDialogPane().getStylesheets().setAll(shell.appearance().stylesheets());
        go(first);
        dialog.show();
    }

    private void close() {
        dialog.close();
    }

    private void next() {
        go(steps.get(steps.indexOf(step) + 1));
    }

    /** The marks cannot be seen or saved before the columns have been. */
    private void go(HomeworkStep wanted) {
        boolean early = homework.marks().isEmpty() && (wanted.equals(marking) || wanted.equals(handingBack));
        step = early ? reading : wanted;
        homework.say(
                early
                        ? "Choose the set and the answers, check the columns, and press \"" + reading.action() + "\"."
                        : "");
        refresh();
    }

    private void refresh() {
        if (homework.marks().isEmpty() && !step.equals(setting)) {
            step = reading;
        }
        switcher.show(steps, step);
        Controls.setChildren(page, List.of(step.view()));
        step.refresh();
        message.setText(homework.message());
        message.getStyleClass().setAll("label", homework.hasFailed() ? Styles.DANGER : Styles.ACCENT);
        Controls.showIf(message, !homework.message().isEmpty());
        activity.setText(homework.activity() + "…");
        working.setVisible(!homework.activity().isEmpty());
        page.setDisable(working.isVisible());
        showShare();
        if (working.isVisible()) {
            ticker.play();
        } else {
            ticker.stop();
        }
        refreshButton();
    }

    private void refreshButton() {
        act.setText(step.action());
        act.setDisable(homework.isBusy() || !step.canAct());
    }

    private void showShare() {
        share.setProgress(homework.share());
    }

    private ToggleButton segment(HomeworkStep each) {
        int number = steps.indexOf(each) + 1;
        return SegmentedSwitch.segment("step-" + number, number + ".  " + each.title());
    }
}
