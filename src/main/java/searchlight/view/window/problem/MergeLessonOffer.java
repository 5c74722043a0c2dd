package searchlight.view.window.problem;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.control.Button;
import searchlight.controller.document.Examples;
import searchlight.controller.tokens.MergeLesson;
import searchlight.controller.tokens.TokenLab;
import searchlight.view.window.control.Controls;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.shell.Shell;

/** A button beside the answer to a maze, which shows why merging the tokens first takes longer. */
final class MergeLessonOffer {
    private final Shell shell;
    private final FileActions files;
    private final Button button = new Button();
    private Optional<MergeLesson> offered = Optional.empty();
    private boolean explaining;

    private MergeLessonOffer(Shell shell, FileActions files) {
        this.shell = shell;
        this.files = files;
    }

    static void install(Shell shell, FileActions files, TokenLab lab) {
        MergeLessonOffer offer = new MergeLessonOffer(shell, files);
        offer.button.setId("merge-lesson");
        offer.button.getStyleClass().addAll(Styles.ACCENT, Styles.BUTTON_OUTLINED);
        offer.button.setMinWidth(Button.USE_PREF_SIZE);
        offer.button.setOnAction(event -> shell.attempt(() -> offer.offered.ifPresent(offer::explain)));
        shell.captionOffers().getChildren().add(offer.button);
        shell.onRefresh(frame -> offer.show(shell.appearance().isPresenting() ? Optional.empty() : lab.lesson(frame)));
    }

    private void show(Optional<MergeLesson> lesson) {
        offered = lesson;
        Controls.showIf(button, lesson.isPresent());
        lesson.map(MergeLesson::invitation).ifPresent(button::setText);
        if (explaining && shell.workbench().driver().isEmpty()) {
            explaining = false;
            shell.banner().hide();
        }
    }

    private void explain(MergeLesson lesson) {
        shell.document().edit(lesson.compared(shell.document().scene()));
        Button whole = new Button("Open the whole lesson");
        whole.setId("whole-lesson");
        whole.setOnAction(event -> shell.attempt(() -> files.open(Examples.SENSORLESS_LESSON)));
        shell.banner().notice(lesson.explanation(), whole);
        explaining = true;
    }
}
