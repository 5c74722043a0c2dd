package searchlight.view.window.marking;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import searchlight.controller.marking.Review;
import searchlight.model.scene.Staging;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.PaneCamera;
import searchlight.view.window.shell.PicturePane;
import searchlight.view.window.shell.Shell;

/** An answer and the right one in the picture's place, each under its list of steps. */
public final class ReviewView extends HBox {
    /** The list shows about this many characters round the step on show. */
    private static final int LISTED_CHARACTERS = 44;

    private record Column(int side, FlowPane states, PicturePane pane) {}

    private final Shell shell;
    private final Review review;
    private final List<Column> columns = new ArrayList<>();

    public ReviewView(Shell shell, Review review) {
        this.shell = shell;
        this.review = review;
        PaneCamera camera = new PaneCamera(Staging::camera, Staging::withCamera);
        for (int side = 0; side < Review.SIDES; side++) {
            Column column = new Column(side, new FlowPane(4, 2), new PicturePane(shell, camera, Pictures::viewOf));
            column.pane().setId("review-" + (columns.size() + 1));
            column.states().getStyleClass().add("review-states");
            VBox box = new VBox(column.states(), column.pane());
            box.getStyleClass().add("run");
            box.setMinSize(0, 0);
            box.setPrefWidth(0);
            VBox.setVgrow(column.pane(), Priority.ALWAYS);
            setHgrow(box, Priority.ALWAYS);
            getChildren().add(box);
            columns.add(column);
        }
        setMinSize(0, 0);
        shell.setMainContent(this);
        shell.setLeadPicture(columns.get(0).pane());
        columns.get(0).pane().requestFocus();
    }

    public PicturePane pane(int side) {
        return columns.get(side).pane();
    }

    public boolean isOn() {
        return shell.workbench().driver().equals(Optional.of(review));
    }

    /** Gives the picture back, unless something else has taken its place already. */
    public void leave() {
        if (isOn()) {
            shell.workbench().endDriver();
        }
        if (getParent() != null) {
            shell.setMainContent(null);
            shell.setLeadPicture(null);
        }
    }

    public void refresh() {
        for (Column column : columns) {
            list(column);
            column.pane().show(review.frame(column.side()));
        }
    }

    private void list(Column column) {
        Review.Listing listing = review.listing(column.side());
        List<String> states = listing.steps();
        int most = Math.max(
                3, LISTED_CHARACTERS / (states.isEmpty() ? 1 : states.get(0).length() + 2));
        int first = Math.max(0, Math.min(listing.current() - most / 2, states.size() - most));
        int end = Math.min(states.size(), first + most);
        List<Label> labels =
                new ArrayList<>(List.of(Controls.label(listing.title() + (first > 0 ? "  …" : ""), "heading")));
        for (int index = first; index < end; index++) {
            Label state = Controls.label(states.get(index), "state");
            if (index == listing.marked()) {
                state.getStyleClass().add(column.equals(columns.get(0)) ? Styles.DANGER : Styles.SUCCESS);
            }
            state.pseudoClassStateChanged(PseudoClass.getPseudoClass("current"), index == listing.current());
            labels.add(state);
        }
        labels.add(Controls.label(end < states.size() ? "…" : ""));
        column.states().getChildren().setAll(labels);
        column.states().setStyle(shell.appearance().fontStyle(14));
    }
}
