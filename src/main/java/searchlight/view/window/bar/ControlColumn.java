package searchlight.view.window.bar;

import java.util.stream.Stream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import searchlight.controller.document.Document;
import searchlight.controller.narration.SelectionReadout;
import searchlight.controller.playback.Frame;
import searchlight.model.option.Words;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.Fold;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.shell.Shell;

/**
 * The column left of the picture: what is open, the algorithm, its settings, and what the pointer does. At its
 * foot are the numbers of whatever is pointed at.
 */
public final class ControlColumn extends VBox {
    private final Shell shell;
    private final FileActions files;
    private final Label title = Controls.paragraph("", "document-title");
    private final Hyperlink reading = new Hyperlink();
    private final Label hint = Controls.paragraph("", "hint");
    private final Label readout = Controls.paragraph("", "readout");
    private final SettingFields settings;

    private ControlColumn(Shell shell, FileActions files) {
        this.files = files;
        this.shell = shell;
        settings = new SettingFields(shell);
        Stream.of(settings.fold(), settings.rules()).forEach(this::remember);

        reading.setId("reading");
        reading.setMnemonicParsing(false);
        reading.setWrapText(true);
        reading.setMinHeight(USE_PREF_SIZE);
        reading.setOnAction(event -> {
            reading.setVisited(false);
            files.showReading();
        });
        hint.setId("tool-hint");
        readout.setId("readout");
        readout.setMaxWidth(Double.MAX_VALUE);

        VBox content = new VBox(
                new VBox(title, reading),
                settings.leading(),
                new VBox(settings.fold(), shell.commands().columnButtons()),
                hint);
        content.getStyleClass().add("column-content");
        ScrollPane scroller = new ScrollPane(content);
        scroller.setFitToWidth(true);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setVgrow(scroller, Priority.ALWAYS);
        getChildren().addAll(scroller, readout);
        getStyleClass().add("control-column");
    }

    public static void install(Shell shell, FileActions files) {
        ControlColumn column = new ControlColumn(shell, files);
        shell.asides().getChildren().add(0, column);
        shell.onRefresh(column::refresh);
    }

    private void remember(Fold fold) {
        String key = fold.id() + "-open";
        fold.setOpen(Boolean.parseBoolean(shell.preferences().text(key, "false")));
        fold.onToggle(open -> {
            shell.preferences().put(key, open.toString());
            shell.refreshSoon();
        });
    }

    private void refresh(Frame frame) {
        Controls.showIf(
                this,
                !shell.appearance().isPresenting() && shell.workbench().driver().isEmpty());
        if (!isVisible()) {
            return;
        }
        Document document = shell.document();
        String lesson = document.lesson().title();
        title.setText(lesson.isBlank() ? document.name().replaceFirst("\\.searchlight$", "") : lesson);
        // A scene's own title stands above the picture.
        Controls.showIf(title, !title.getText().equals(frame.scene().title()));
        String kind = Words.capitalised(frame.puzzle().shortSummary());
        reading.setText(document.reading().isEmpty() ? kind : document.reading());
        reading.setDisable(!files.hasReading());
        settings.refresh(frame);
        hint.setText(
                shell.workbench().mode().isEmpty() ? shell.workbench().editor().hint() : "");
        // A line breaks only at the wide gaps between the numbers.
        readout.setText(SelectionReadout.of(frame).orElse("").replaceAll("(?<=[a-z=]) (?! )", "\u00a0"));
        Controls.showIf(readout, !readout.getText().isEmpty());
    }
}
