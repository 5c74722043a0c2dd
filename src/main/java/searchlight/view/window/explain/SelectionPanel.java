package searchlight.view.window.explain;

import static java.util.Objects.requireNonNull;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import searchlight.controller.Workbench;
import searchlight.controller.inspect.SelectionDetails;
import searchlight.controller.inspect.StateHistory;
import searchlight.controller.panel.SearchParts;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Prompt;
import searchlight.controller.step.Moment;
import searchlight.model.option.Words;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;
import searchlight.view.window.shell.SidePanel;

/** Under the tabs: the selection's numbers, standing and history; or, with none, the way to where a path went wrong. */
final class SelectionPanel implements SidePanel {
    private static final PseudoClass AHEAD = PseudoClass.getPseudoClass("ahead");

    private final Shell shell;
    private final PanelView summary;
    private final Label omitted = Controls.paragraph("", "quiet");
    private final VBox links = new VBox();
    private final VBox details = new VBox(3, links, omitted);
    private final Hyperlink loss = link();
    private final VBox root = new VBox(details, loss);
    private @Nullable StateHistory history;

    SelectionPanel(Shell shell, Runnable jumpToLoss) {
        this.shell = shell;
        root.setId("selection");
        summary = new PanelView(shell);
        details.getChildren().add(0, summary);
        links.setId("history");
        loss.setId("loss");
        loss.setText("Where was the cheapest path lost?");
        loss.setOnAction(event -> shell.attempt(jumpToLoss));
        root.getStyleClass().add("selection-panel");
    }

    @Override
    public String id() {
        return "selection";
    }

    @Override
    public String title() {
        return "Selection";
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public boolean appliesTo(Frame frame) {
        boolean applies = frame.moment() != null
                && (frame.prompt().equals(Prompt.NONE)
                        || shell.workbench().mode().isEmpty())
                && (hasSelection(frame) || offersLoss(frame));
        if (!applies) {
            history = null;
        }
        return applies;
    }

    @Override
    public void refresh(Frame frame) {
        Controls.showIf(loss, offersLoss(frame));
        Controls.showIf(details, hasSelection(frame));
        if (!hasSelection(frame)) {
            return;
        }
        Moment moment = requireNonNull(frame.moment());
        if (history == null || !history.isOf(moment.phase(), frame.selected())) {
            history = new StateHistory(moment.phase(), frame.selected());
        }
        SelectionDetails details = SelectionDetails.of(frame, moment, history);
        summary.show(SearchParts.selection(details), frame);
        omitted.setText("and " + Words.number(details.omitted()) + " more, at other steps");
        Controls.showIf(omitted, details.omitted() > 0);
        showLinks(details.links(), moment.phaseIndex());
    }

    /** Links are reused, so that the one just pressed keeps the keyboard's focus. */
    private void showLinks(List<SelectionDetails.Link> events, int phaseIndex) {
        List<Node> shown = links.getChildren();
        while (shown.size() < events.size()) {
            shown.add(link());
        }
        shown.subList(events.size(), shown.size()).clear();
        Workbench workbench = shell.workbench();
        for (int index = 0; index < events.size(); index++) {
            SelectionDetails.Link event = events.get(index);
            Hyperlink link = (Hyperlink) shown.get(index);
            link.setText(event.text());
            link.pseudoClassStateChanged(AHEAD, event.isAhead());
            link.setOnAction(
                    click -> workbench.playback().seek(workbench.timeline().position(phaseIndex, event.step())));
        }
    }

    private static boolean hasSelection(Frame frame) {
        return frame.places(frame.selected()).length > 0;
    }

    private static boolean offersLoss(Frame frame) {
        return frame.isSearchOver() && frame.solution().cheapest() != null;
    }

    private static Hyperlink link() {
        Hyperlink link = new Hyperlink();
        link.setWrapText(true);
        link.setMnemonicParsing(false);
        link.setMinHeight(Region.USE_PREF_SIZE);
        return link;
    }
}
