package searchlight.view.window.tokens;

import atlantafx.base.theme.Styles;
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
import searchlight.controller.playback.Frame;
import searchlight.controller.tokens.FrameJourneys;
import searchlight.controller.tokens.Steering;
import searchlight.controller.tokens.TokenLab;
import searchlight.model.problem.Plan;
import searchlight.model.sensorless.Journey;
import searchlight.model.sensorless.MoveList;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;
import searchlight.view.window.shell.SidePanel;

/** The sensorless maze's tab: the moves, how they compare, and a way to try one's own. */
final class PlanPanel implements SidePanel {
    private static final PseudoClass WON = PseudoClass.getPseudoClass("won");
    private static final PseudoClass OPEN = PseudoClass.getPseudoClass("unanswered");

    private final Shell shell;
    private final TokenLab lab;
    private final FrameJourneys journeys = new FrameJourneys();
    private final Label headline = Controls.label("", "headline");
    private final Label verdict = Controls.paragraph("");
    private final Label chipsTitle = Controls.label("", "heading");
    private final Button copy;
    private final HBox listHeading;
    private final MoveChips chips = new MoveChips();
    private final ComparedPlanBars comparedPlans;
    private final CloudPlot plot = new CloudPlot();
    private final Button steer;
    private final HBox steeringButtons;
    private final TextField typed = new TextField();
    private final ScrollPane root;
    private MoveList listed = MoveList.EMPTY;

    PlanPanel(Shell shell, TokenLab lab) {
        this.shell = shell;
        this.lab = lab;
        headline.setId("plan-length");
        verdict.setId("plan-verdict");
        copy = button(shell, "copy-moves", "Copy", Feather.COPY, "Copy the move list", this::copy);
        comparedPlans = new ComparedPlanBars(compared -> shell.attempt(() -> lab.preview(compared)));
        steer = button(
                shell,
                "steer",
                "Try it yourself",
                Feather.MOVE,
                "Steer the tokens with the arrow keys (Y)",
                this::steer);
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
        VBox content = new VBox(
                new VBox(headline, verdict), comparedPlans, plot, steer, steeringButtons, typed, listHeading, chips);
        VBox.setVgrow(chips, Priority.ALWAYS);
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

    void steer() {
        lab.steer();
        shell.side().open(this);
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
    public String id() {
        return "plan";
    }

    @Override
    public String title() {
        return "Plan";
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public boolean appliesTo(Frame frame) {
        return frame.puzzle() instanceof SensorlessPuzzle;
    }

    @Override
    public void refresh(Frame frame) {
        Journey journey = journeys.of(frame);
        double position = journeys.position(frame);
        Plan plan = frame.solution().plan();
        boolean steering = lab.steering().isPresent();
        boolean cloud = journey.puzzle().isCloud();
        boolean revealed = plan == null || frame.isSearchOver() || steering;
        headline.setText(revealed ? lab.headline(frame) : "How many moves?");
        headline.pseudoClassStateChanged(OPEN, !revealed);
        headline.pseudoClassStateChanged(
                WON, lab.steering().filter(Steering::hasWon).isPresent());
        verdict.setText(
                revealed ? lab.verdict(frame) : "The answer comes at the end of the search. Can you find it first?");
        showComparedPlans(frame, cloud, revealed || lab.onShow(frame).isPresent());
        Controls.showIf(plot, revealed && cloud && plan != null);
        if (cloud && plan != null) {
            plot.show(plan, (int) position, journey.crowd((int) position).size());
        }
        Controls.showIf(steer, !steering);
        Controls.showIf(steeringButtons, steering);
        steer.setDisable(!lab.canTry());
        typed.setDisable(!lab.canTry());
        showMoves(frame, journey, (int) Math.ceil(position));
    }

    /** During an edit the old bars keep their room, so that what is beneath them does not jump. */
    private void showComparedPlans(Frame frame, boolean cloud, boolean revealed) {
        boolean awaited = lab.comparedPlans().isEmpty()
                && !cloud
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

    private void showMoves(Frame frame, Journey journey, int current) {
        listed = journey.moves();
        chipsTitle.setText(
                lab.steering().isPresent() ? "Your moves" : frame.plan() != null ? "The plan" : "Moves to this state");
        Controls.showIf(listHeading, listed.size() > 0);
        chips.show(listed, current);
    }
}
