package searchlight.view.window.problem;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.panel.Panel;
import searchlight.controller.panel.PlanParts;
import searchlight.controller.playback.Frame;
import searchlight.controller.tokens.FrameJourneys;
import searchlight.controller.tokens.PlanVerdict;
import searchlight.controller.tokens.Steering;
import searchlight.controller.tokens.TokenLab;
import searchlight.model.sensorless.Journey;
import searchlight.model.sensorless.MoveList;
import searchlight.view.window.control.Controls;
import searchlight.view.window.explain.PanelView;
import searchlight.view.window.shell.Shell;
import searchlight.view.window.shell.TabBody;

/** The sensorless maze's tab: the moves, how they compare, and a way to try one's own. */
final class PlanPanel implements TabBody {
    private static final PseudoClass WON = PseudoClass.getPseudoClass("won");
    private static final int MOST_CHIPS = 120;

    private final Shell shell;
    private final TokenLab lab;
    private final FrameJourneys journeys = new FrameJourneys();
    private final PanelView summary;
    private final Label chipsTitle = Controls.label("", "heading");
    private final Button copy;
    private final HBox listHeading;
    private final PanelView chips;
    private final ScrollPane chipsPane;
    private final ComparedPlanBars comparedPlans;
    private final PanelView cloud;
    private final Button steer;
    private final HBox steeringButtons;
    private final TextField typed = new TextField();
    private final ScrollPane root;
    private MoveList listed = MoveList.EMPTY;

    PlanPanel(Shell shell, TokenLab lab) {
        this.shell = shell;
        this.lab = lab;
        summary = new PanelView(shell);
        cloud = new PanelView(shell);
        chips = new PanelView(shell);
        chips.setId("moves");
        chipsPane = new ScrollPane(chips);
        chipsPane.setFitToWidth(true);
        chipsPane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        chipsPane.getStyleClass().add("move-chips");
        copy = button(shell, "copy-moves", "Copy", Feather.COPY, "Copy the move list", this::copy);
        comparedPlans = new ComparedPlanBars(compared -> shell.attempt(() -> lab.preview(compared)));
        steer = button(
                shell,
                "steer",
                "Try it yourself",
                Feather.MOVE,
                "Steer the tokens with the arrow keys (Y)",
                () -> steer(shell, lab));
        steer.getStyleClass().setAll("button", Styles.ACCENT, Styles.BUTTON_OUTLINED);
        steer.setMaxWidth(Double.MAX_VALUE);
        steeringButtons = new HBox(
                button(
                        shell,
                        "steer-undo",
                        "Undo",
                        Feather.CORNER_UP_LEFT,
                        "Take back a move (Backspace)",
                        () -> lab.steering().ifPresent(Steering::undo)),
                button(
                        shell,
                        "steer-hint",
                        "Hint",
                        Feather.HELP_CIRCLE,
                        "Name the best next move (H)",
                        () -> lab.steering().ifPresent(Steering::hint)),
                button(
                        shell,
                        "steer-restart",
                        "Start over",
                        Feather.ROTATE_CCW,
                        "Clear your moves",
                        () -> lab.steering().ifPresent(Steering::restart)));
        typed.setId("typed-moves");
        typed.setPromptText("Or paste moves: LLDD, 3 left");
        typed.setAccessibleText("A move list to replay");
        typed.setOnAction(event -> replay());
        listHeading = new HBox(chipsTitle, Controls.spacer(), copy);
        listHeading.setAlignment(Pos.CENTER_LEFT);
        VBox content = new VBox(summary, comparedPlans, cloud, steer, steeringButtons, typed, listHeading, chipsPane);
        VBox.setVgrow(chipsPane, Priority.ALWAYS);
        content.getStyleClass().addAll("side-panel", "plan-panel");
        root = new ScrollPane(content);
        root.setFitToWidth(true);
        root.setFitToHeight(true);
        root.getStylesheets()
                .add(Objects.requireNonNull(PlanPanel.class.getResource("tokens.css"))
                        .toExternalForm());
    }

    private static Button button(Shell shell, String id, String text, Ikon icon, String name, Runnable action) {
        Button button = Controls.button(text, icon, name);
        button.setId(id);
        button.setOnAction(event -> shell.attempt(action));
        return button;
    }

    static void steer(Shell shell, TokenLab lab) {
        lab.steer();
        shell.side().open(Panel.PLAN);
        shell.picture().requestFocus();
    }

    private void replay() {
        if (shell.attempt(() -> lab.replay(typed.getText()))) {
            shell.picture().requestFocus();
        }
    }

    private void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, listed.text()));
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void refresh(Frame frame) {
        Journey journey = journeys.of(frame);
        double position = journeys.position(frame);
        boolean steering = lab.steering().isPresent();
        PlanVerdict verdict = lab.verdict(frame);
        summary.show(PlanParts.verdict(verdict), frame);
        summary.pseudoClassStateChanged(
                WON, lab.steering().filter(Steering::hasWon).isPresent());
        showComparedPlans(
                frame,
                journey.puzzle().isCloud(),
                verdict.isTold() || lab.onShow(frame).isPresent());
        cloud.show(verdict.isTold() ? PlanParts.cloud(frame, journey, position) : List.of(), frame);
        Controls.showIf(steer, !steering);
        Controls.showIf(steeringButtons, steering);
        steer.setDisable(!lab.canTry());
        typed.setDisable(!lab.canTry());
        showMoves(frame, journey, position);
    }

    /** During an edit the old bars keep their room, so that what is beneath them does not jump. */
    private void showComparedPlans(Frame frame, boolean isCloud, boolean revealed) {
        boolean awaited = lab.comparedPlans().isEmpty()
                && !isCloud
                && (lab.isBusy() || shell.workbench().isSearching());
        comparedPlans.setDisable(awaited);
        if (!awaited) {
            comparedPlans.show(lab.comparedPlans(), lab.onShow(frame).orElse(null));
        }
        Controls.showIf(
                comparedPlans,
                revealed
                        && lab.steering().isEmpty()
                        && !comparedPlans.getChildren().isEmpty());
    }

    private void showMoves(Frame frame, Journey journey, double position) {
        listed = journey.moves();
        chipsTitle.setText(lab.steering().isPresent() ? "Your moves" : PlanParts.movesTitle(frame));
        Controls.showIf(listHeading, listed.size() > 0);
        if (chips.show(List.of(PlanParts.moves(listed, position, MOST_CHIPS)), frame)) {
            chips.revealLit(chipsPane);
        }
    }
}
