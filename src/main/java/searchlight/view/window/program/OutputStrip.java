package searchlight.view.window.program;

import atlantafx.base.theme.Styles;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import searchlight.model.option.Words;
import searchlight.model.output.Shows;
import searchlight.model.scene.Scene;
import searchlight.view.window.control.Controls;
import searchlight.view.window.marking.VerdictStrip;
import searchlight.view.window.shell.Shell;

/** A box above the picture for what a program printed for the problem on show, and the verdict on it. */
final class OutputStrip extends VerdictStrip {
    private static final String ANY_KIND = "Whatever it shows";

    private final ShownOutput shown;
    private final TextArea text = new TextArea();
    private final ComboBox<String> kind = new ComboBox<>();

    private @Nullable Scene judgedScene;

    OutputStrip(Shell shell, ShownOutput shown) {
        super(shell, "output-verdict");
        this.shown = shown;
        text.setId("program-output");
        text.setAccessibleText("What the program printed");
        text.setPromptText("Paste what the program printed for this problem: a table, a path, moves or a log");
        text.setPrefRowCount(3);
        text.setStyle("-fx-font-family: monospace");
        text.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER && key.isShortcutDown()) {
                shell.attempt(this::judge);
                key.consume();
            }
        });
        HBox.setHgrow(text, Priority.ALWAYS);
        kind.setId("output-kind");
        kind.setAccessibleText("What the output shows");
        kind.getItems().add(ANY_KIND);
        Stream.of(Shows.values()).map(Shows::label).forEach(kind.getItems()::add);
        kind.setValue(ANY_KIND);
        Button judge = new Button("Judge");
        judge.setId("judge");
        judge.getStyleClass().add(Styles.ACCENT);
        judge.setMaxWidth(Double.MAX_VALUE);
        judge.setOnAction(event -> shell.attempt(this::judge));
        Button close = Controls.button("", Feather.X, "Stop judging");
        close.setId("close-judging");
        close.setOnAction(event -> close());

        VBox controls = new VBox(6, kind, judge);
        controls.setMinWidth(USE_PREF_SIZE);
        install(new HBox(10, text, controls, close));
    }

    void open() {
        openOn(text);
    }

    void refresh() {
        if (isVisible() && hasUserMovedOn()) {
            close();
        }
        if (judgedScene != null && !judgedScene.asksTheSameAs(shell.document().scene())) {
            say("", Styles.TEXT);
            judgedScene = null;
        }
        fitVerdictToTextSize();
    }

    private void judge() {
        judgedScene = shell.document().scene();
        int chosen = kind.getSelectionModel().getSelectedIndex();
        say("Judging…", Styles.TEXT_MUTED);
        shown.judge(
                text.getText(),
                chosen == 0 ? Shows.of(judgedScene.puzzle()) : Set.of(Shows.values()[chosen - 1]),
                judged -> say(
                        judged.correct()
                                ? judged.finding()
                                : "Wrong, as "
                                        + Words.uncapitalised(
                                                judged.printed().shows().label()) + ". " + judged.diagnosis(),
                        judged.correct() ? Styles.SUCCESS : Styles.TEXT),
                reason -> say(reason, Styles.DANGER));
    }

    private void close() {
        shown.leave();
        say("", Styles.TEXT);
        Controls.showIf(this, false);
    }
}
