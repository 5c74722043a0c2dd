package searchlight.view.window.lesson;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executor;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.event.Event;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.compare.SideBySide;
import searchlight.controller.document.Document;
import searchlight.controller.lesson.Clicker;
import searchlight.controller.playback.Frame;
import searchlight.view.draw.Palette;
import searchlight.view.window.bar.Caption;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.TextFit;
import searchlight.view.window.shell.Shell;

/** The teacher's own screen: what the class sees, what the next press will do, the private notes and the time. */
final class SpeakerView {
    private static final double NOTES_SIZE = 24;
    private static final double WORDS_SIZE = 16;

    private final Shell shell;
    private final Clicker clicker;
    private final Presentation presentation;
    private final NextPress nextPress;
    private final Stage stage = new Stage();
    private final Label title = label("speaker-title", "scene-title");
    private final Label place = label("speaker-place", "quiet");
    private final Label elapsed = label("speaker-elapsed", "speaker-time");
    private final Label clock = label("speaker-clock", "quiet");
    private final Label notes = label("speaker-notes", "speaker-words");
    private final Label classNotes = label("speaker-class-notes", "speaker-words");
    private final Outlook now = new Outlook("speaker-now");
    private final Outlook next = new Outlook("speaker-next");
    private final Timeline ticking = new Timeline(new KeyFrame(javafx.util.Duration.seconds(1), event -> showTime()));
    private boolean isPrivate;
    private Instant began = Instant.now();
    private int timed;

    SpeakerView(Shell shell, Clicker clicker, Presentation presentation, Executor worker) {
        this.shell = shell;
        this.clicker = clicker;
        this.presentation = presentation;
        nextPress = new NextPress(shell, clicker, worker);
        timed = shell.document().openings();
        javafx.scene.Scene scene = new javafx.scene.Scene(layOut());
        shell.appearance().dress(scene);
        // Whichever window has the keyboard, the clicker drives the talk.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Event.fireEvent(shell.picture(), event);
            event.consume();
        });
        stage.setScene(scene);
        stage.setTitle("Speaker's view");
        stage.getIcons().setAll(shell.stage().getIcons());
        stage.setOnCloseRequest(event -> shell.appearance().setPresenting(false));
        ticking.setCycleCount(Animation.INDEFINITE);
        shell.onRefresh(this::refresh);
    }

    /** The time goes on over a break, and starts again with another lesson. */
    void showOn(Rectangle2D screen) {
        if (timed != shell.document().openings()) {
            timed = shell.document().openings();
            began = Instant.now();
        }
        // Clear of the task bar or the dock.
        Presentation.place(
                stage,
                Screen.getScreensForRectangle(screen).stream()
                        .findFirst()
                        .map(Screen::getVisualBounds)
                        .orElse(screen));
        stage.show();
        ticking.play();
        showTime();
        shell.refreshSoon();
    }

    Stage window() {
        return stage;
    }

    /** Says whether this window is known to be out of the class's sight. Until it is, it gives nothing away. */
    void setPrivate(boolean known) {
        if (known != isPrivate) {
            isPrivate = known;
            notes.setText(privateNotes());
            next.setVisible(known);
            shell.refreshSoon();
        }
    }

    private String privateNotes() {
        return isPrivate
                ? shell.document().scene().script().privateNotes()
                : "Hidden until this window is on a screen of its own.";
    }

    void hide() {
        setPrivate(false);
        ticking.stop();
        stage.hide();
    }

    private BorderPane layOut() {
        Button restart = button("", Feather.ROTATE_CCW, "Start the time again", () -> {
            began = Instant.now();
            showTime();
        });
        List.of(place, elapsed, clock).forEach(label -> label.setMinWidth(Label.USE_PREF_SIZE));
        HBox top = new HBox(title, place, Controls.spacer(), elapsed, restart, clock);
        top.getStyleClass().add("speaker-top");

        HBox pictures = new HBox(24, now, next);
        HBox texts = new HBox(24, titled("Private notes", notes), titled("Notes that the class sees", classNotes));
        VBox middle = new VBox(6, pictures, texts);
        pictures.prefHeightProperty().bind(stage.heightProperty().multiply(0.5));
        pictures.setMinHeight(HBox.USE_PREF_SIZE);
        VBox.setVgrow(texts, Priority.ALWAYS);
        middle.setMinSize(0, 0);

        Blanking blanking = presentation.blanking();
        HBox bottom = new HBox(
                6,
                button("Back", Feather.CHEVRON_LEFT, "Undo one press", clicker::back),
                button("Next", Feather.CHEVRON_RIGHT, "Play to the next stop", clicker::forward),
                button(
                        "Blank",
                        Feather.EYE_OFF,
                        "Blank the class's screen (B)",
                        () -> blanking.set(!blanking.isBlank())),
                Controls.spacer(),
                button("Swap screens", Feather.REPEAT, "Give the class this screen", presentation::swapScreens),
                button(
                        "End",
                        Feather.X,
                        "Stop presenting (Esc)",
                        () -> shell.appearance().setPresenting(false)));
        BorderPane root = new BorderPane(middle, top, null, bottom, null);
        root.getStyleClass().add("speaker-view");
        return root;
    }

    private VBox titled(String heading, Label text) {
        VBox column = new VBox(6, Controls.label(heading, "field-name"), text);
        VBox.setVgrow(text, Priority.ALWAYS);
        refitOnResize(text);
        shareWidth(column);
        return column;
    }

    private static void shareWidth(VBox column) {
        column.setMinWidth(0);
        column.setPrefWidth(0);
        HBox.setHgrow(column, Priority.ALWAYS);
    }

    private void refresh(Frame frame) {
        if (!stage.isShowing()) {
            return;
        }
        Document document = shell.document();
        Palette palette = shell.appearance().palette();
        title.setText(document.scene().title());
        place.setText("Scene " + (document.sceneIndex() + 1) + " of "
                + document.lesson().scenes().size()
                + clicker.currentStop()
                        .map(stop -> ", stop " + (stop + 1) + " of "
                                + clicker.stops().size())
                        .orElse(""));
        fit(notes, privateNotes(), NOTES_SIZE);
        next.setVisible(isPrivate);
        fit(classNotes, document.scene().notes(), WORDS_SIZE);

        boolean blank = presentation.blanking().isBlank();
        now.show(blank ? "The class sees a blank screen" : "The class sees", Caption.sentence(shell, frame));
        now.preview.setOpacity(blank ? 0.25 : 1);
        SideBySide runs = clicker.runs();
        if (runs.runs().size() > 1) {
            now.preview.show(runs, shell.workbench().playback().shownPosition(), palette);
        } else {
            now.preview.show(List.of(frame), palette);
        }

        NextPress.Outlook ahead = nextPress.outlook();
        next.show((blank ? "Once the picture is back: " : "Next press: ") + ahead.heading(), ahead.words());
        next.preview.show(ahead.runs(), ahead.position(), palette);
    }

    private void showTime() {
        Duration time = Duration.between(began, Instant.now());
        elapsed.setText(String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart()));
        clock.setText(
                LocalTime.now(ZoneId.systemDefault()).format(DateTimeFormatter.ofLocalizedTime(FormatStyle.SHORT)));
    }

    private void refitOnResize(Node node) {
        node.layoutBoundsProperty().addListener((property, old, bounds) -> shell.refreshSoon());
    }

    private static void fit(Label label, String text, double size) {
        label.setText(text);
        label.setStyle(TextFit.style(text, size, label.getWidth(), label.getHeight()));
    }

    private Button button(String text, Ikon icon, String name, Runnable action) {
        Button button = Controls.button(text, icon, name);
        button.setFocusTraversable(false);
        button.setOnAction(event -> shell.attempt(action));
        return button;
    }

    private static Label label(String id, String styleClass) {
        Label label = Controls.label("", styleClass);
        label.setId(id);
        return label;
    }

    /** A heading, a picture and the words under it. */
    private final class Outlook extends VBox {
        private final Label heading;
        private final ScenePreview preview = new ScenePreview();
        private final Label words;

        Outlook(String id) {
            super(6);
            heading = label(id, "heading");
            words = label(id + "-words", "speaker-words");
            words.setMinHeight(WORDS_SIZE * 4.2);
            Pane room = new Pane(preview);
            room.getStyleClass().add("preview");
            preview.setManaged(false);
            preview.relocate(1, 1);
            preview.widthProperty().bind(room.widthProperty().subtract(2));
            preview.heightProperty().bind(room.heightProperty().subtract(2));
            refitOnResize(room);
            setVgrow(room, Priority.ALWAYS);
            getChildren().addAll(heading, room, words);
            shareWidth(this);
        }

        void show(String headingText, String wordsText) {
            heading.setText(headingText);
            fit(words, wordsText, WORDS_SIZE);
        }
    }
}
