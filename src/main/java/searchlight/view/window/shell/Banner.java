package searchlight.view.window.shell;

import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.NotificationPane;
import searchlight.model.option.InputException;
import searchlight.view.window.control.Controls;

/** Messages over the top of the picture. They wait for no answer, and the work stays as it was. */
public final class Banner {
    private static final double ROOM_FOR_BUTTONS = 90;
    private static final double BAR_PADDING = 14;

    private final NotificationPane pane = new NotificationPane();
    private final Label message = Controls.paragraph("", "message");
    private final HBox buttons = new HBox(6);
    private final BooleanProperty error = new SimpleBooleanProperty();

    Banner() {
        HBox content = new HBox(10, message, buttons);
        content.setAlignment(Pos.CENTER_LEFT);
        buttons.setAlignment(Pos.CENTER_RIGHT);
        buttons.setMinWidth(Region.USE_PREF_SIZE);
        message.setId("banner");
        // The pane's own text is cut to one line, and a cause must be read whole.
        message.prefWidthProperty()
                .bind(pane.widthProperty().subtract(buttons.widthProperty()).subtract(ROOM_FOR_BUTTONS));
        message.maxWidthProperty().bind(message.prefWidthProperty());
        pane.setGraphic(content);
        pane.setMinSize(0, 0);
    }

    /** An error soon goes, and only covers the picture. A notice stays, so the picture makes room for it. */
    public Node over(Node content) {
        StackPane room = new StackPane(content);
        room.setMinSize(0, 0);
        Region bar = (Region) pane.getGraphic();
        room.paddingProperty()
                .bind(Bindings.createObjectBinding(
                        () -> new Insets(pane.isShowing() && !error.get() ? bar.getHeight() + BAR_PADDING : 0, 0, 0, 0),
                        pane.showingProperty(),
                        error,
                        bar.heightProperty()));
        pane.setContent(room);
        return pane;
    }

    /** Something was refused. It goes away with the next thing that the user does. */
    public void error(String text, Button... offers) {
        show(text, true, offers);
    }

    /** Something worth knowing. Each button closes the banner as well. */
    public void notice(String text, Button... offers) {
        show(text, false, offers);
    }

    public void fault(Throwable bug) {
        error(
                bug instanceof InputException refusal
                        ? refusal.getMessage()
                        : "That did not work, through a fault in Searchlight (" + bug + "). Your work is unchanged.");
    }

    public boolean isShowing() {
        return pane.isShowing();
    }

    public void hide() {
        pane.hide();
    }

    void hideError() {
        if (error.get()) {
            hide();
        }
    }

    private void show(String text, boolean isError, Button... offers) {
        error.set(isError);
        message.setText(text);
        buttons.getChildren().setAll(offers);
        Stream.of(offers).forEach(offer -> offer.addEventFilter(ActionEvent.ACTION, event -> hide()));
        pane.pseudoClassStateChanged(PseudoClass.getPseudoClass("error"), isError);
        // Shown before it has a skin, as at launch, the pane would count as showing and never appear.
        pane.applyCss();
        pane.show();
    }
}
