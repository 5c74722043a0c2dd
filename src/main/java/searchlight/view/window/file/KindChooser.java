package searchlight.view.window.file;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import searchlight.format.reader.MapKind;
import searchlight.view.window.canvas.Thumbnail;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** Shows a file that could be a grid or a graph as both, and opens the one that is clicked. */
final class KindChooser {
    private static final double WIDTH = 260;
    private static final double HEIGHT = 200;

    private final Shell shell;
    private final FileActions files;
    private final PopOver popOver;

    KindChooser(Shell shell, FileActions files, FileActions.Reading reading) {
        this.shell = shell;
        this.files = files;
        HBox cards = new HBox(8);
        // The first has the focus, so it is the one on show.
        MapKind taken = reading.opened().kind();
        for (MapKind kind : List.of(taken, taken.other())) {
            cards.getChildren().add(card(kind, reading));
        }
        popOver = Controls.popOver(
                shell.appearance().stylesheets(),
                new VBox(10, Controls.label("Is this file a grid or a graph?", "heading"), cards),
                PopOver.ArrowLocation.BOTTOM_LEFT);
    }

    PopOver popOver() {
        return popOver;
    }

    private Button card(MapKind kind, FileActions.Reading reading) {
        Thumbnail picture = new Thumbnail(WIDTH, HEIGHT);
        Label summary = Controls.paragraph("", "quiet");
        summary.setPrefSize(WIDTH, 40);
        summary.setAlignment(Pos.TOP_LEFT);
        Button card = new Button("", new VBox(4, picture, Controls.label(kind.label(), "heading"), summary));
        card.setId("read-as-" + kind.id());
        card.setAccessibleText("Read it as a " + kind.id());
        card.getStyleClass().add("gallery-card");
        shell.inBackground("Opening", () -> reading.with(reading.options().withKind(kind)), read -> {
            picture.show(read.firstFrame(), shell.appearance().palette());
            summary.setText(read.opened().summary());
            card.setOnAction(event -> {
                popOver.hide();
                files.adopt(read);
            });
        });
        return card;
    }
}
