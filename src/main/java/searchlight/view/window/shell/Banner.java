package searchlight.view.window.shell;

import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import searchlight.model.option.InputException;
import searchlight.view.window.control.Controls;

/** Messages over the top of the picture. They wait for no answer, and the work stays as it was. */
public final class Banner {
    private static final PseudoClass ERROR = PseudoClass.getPseudoClass("error");

    private final BorderPane room = new BorderPane();
    private final StackPane layers = new StackPane(room);
    private final Label message = Controls.paragraph("", "message");
    private final HBox buttons = new HBox(6);
    private final HBox bar = new HBox();

    Banner() {
        message.setId("banner");
        message.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(message, Priority.ALWAYS);
        buttons.setAlignment(Pos.CENTER_RIGHT);
        buttons.setMinWidth(Region.USE_PREF_SIZE);
        Button close = Controls.button("", Feather.X, "Close this message (Esc)");
        close.setId("close-banner");
        close.setOnAction(event -> hide());
        bar.getChildren().addAll(message, buttons, close);
        bar.getStyleClass().add("banner");
        bar.setMaxHeight(Region.USE_PREF_SIZE);
        StackPane.setAlignment(bar, Pos.TOP_CENTER);
        room.setMinSize(0, 0);
        layers.setMinSize(0, 0);
    }

    /** The content, with a place for the banner. */
    public Node over(Node content) {
        room.setCenter(content);
        return layers;
    }

    /** Something was refused. It goes away with the next thing that the user does, so it only covers the picture. */
    public void error(String text, Button... offers) {
        fill(text, true, offers);
        layers.getChildren().add(bar);
    }

    /** Something worth knowing. It stays, so the picture makes room for it. Each button closes the banner as well. */
    public void notice(String text, Button... offers) {
        fill(text, false, offers);
        room.setTop(bar);
    }

    public void fault(Throwable bug) {
        error(
                bug instanceof InputException refusal
                        ? refusal.getMessage()
                        : "That did not work, through a fault in Searchlight (" + bug + "). Your work is unchanged.");
    }

    public boolean isShowing() {
        return bar.getParent() != null;
    }

    public void hide() {
        hideError();
        room.setTop(null);
    }

    void hideError() {
        layers.getChildren().remove(bar);
    }

    private void fill(String text, boolean isError, Button... offers) {
        hide();
        message.setText(text);
        buttons.getChildren().setAll(offers);
        Stream.of(offers).forEach(offer -> offer.addEventFilter(ActionEvent.ACTION, event -> hide()));
        bar.pseudoClassStateChanged(ERROR, isError);
    }
}
