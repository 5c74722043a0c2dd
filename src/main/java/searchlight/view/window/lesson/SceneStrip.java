package searchlight.view.window.lesson;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.document.Document;
import searchlight.controller.lesson.LessonEditor;
import searchlight.model.scene.Scene;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Shell;

/** Above the picture of a lesson: the scene's title, a way to the other scenes and, at the desk, its notes. */
final class SceneStrip extends VBox {
    SceneStrip(Shell shell, LessonEditor lesson, BooleanSupplier notesShown) {
        Label title = Controls.paragraph("", "scene-title");
        title.setId("scene-title");
        Label notes = Controls.paragraph("");
        notes.setId("scene-notes");
        ScrollPane notesScroller = new ScrollPane(notes);
        notesScroller.setFitToWidth(true);
        notesScroller.maxHeightProperty().bind(shell.stage().heightProperty().multiply(0.12));
        Label number = Controls.label("", "quiet");
        number.setMinWidth(USE_PREF_SIZE);
        MenuButton list = Controls.described(new MenuButton(), "Go to a scene");
        list.setId("scenes");
        list.getStyleClass().add(Styles.FLAT);
        HBox turner = new HBox(
                turnButton(shell, "Previous scene", Feather.CHEVRON_LEFT),
                list,
                turnButton(shell, "Next scene", Feather.CHEVRON_RIGHT));
        turner.setMinWidth(USE_PREF_SIZE);
        HBox top = new HBox(8, title, Controls.spacer(), number, turner);
        top.setAlignment(Pos.CENTER_LEFT);
        getChildren().addAll(top, notesScroller);
        getStyleClass().add("scene-strip");

        shell.onRefresh(frame -> {
            Document document = shell.document();
            boolean presenting = shell.appearance().isPresenting();
            Controls.showIf(this, lesson.isLesson());
            title.setText(document.scene().title());
            title.setStyle(shell.appearance().fontStyle(presenting ? 19 : 16));
            // Here the picture needs the height more than paragraphs need a gap.
            notes.setText(document.scene().notes().replace("\n\n", "\n"));
            notes.setStyle(shell.appearance().fontStyle(13));
            Controls.showIf(
                    notesScroller,
                    !presenting && notesShown.getAsBoolean() && !notes.getText().isEmpty());
            Controls.showIf(turner, !presenting && lesson.count() > 1);
            Controls.showIf(number, presenting && lesson.count() > 1);
            list.setText((document.sceneIndex() + 1) + " of " + lesson.count());
            number.setText(list.getText());
            number.setStyle(shell.appearance().fontStyle(12));
            listScenes(shell, list);
        });
    }

    private static Button turnButton(Shell shell, String command, Ikon icon) {
        Button button = shell.commands().labelled(command).button(shell, "", icon);
        button.setId(command.toLowerCase(Locale.ROOT).replace(' ', '-'));
        return button;
    }

    private static void listScenes(Shell shell, MenuButton list) {
        List<String> titles =
                shell.document().lesson().scenes().stream().map(Scene::title).toList();
        if (!titles.equals(list.getUserData())) {
            list.setUserData(titles);
            list.getItems()
                    .setAll(IntStream.range(0, titles.size())
                            .mapToObj(index -> new Command(
                                            (index + 1) + ".  " + titles.get(index),
                                            () -> shell.document().showScene(index))
                                    .menuItem(shell))
                            .toList());
        }
    }
}
