package searchlight.view.window.explain;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import searchlight.controller.marking.KeyMatching;
import searchlight.controller.marking.MatchWording;
import searchlight.controller.playback.Frame;
import searchlight.model.answer.KeyMatches;
import searchlight.model.option.Choice;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.Fold;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;
import searchlight.view.window.shell.SidePanel;

/** The Match tab, which is there only once it has been asked for: a pasted answer key, and the searches that give it. */
public final class MatchPanel implements SidePanel {
    private static final Duration TYPING_PAUSE = Duration.millis(400);
    private static final int UNFOLDED = 2;

    private final Shell shell;
    private final KeyMatching matching;
    private final TextArea key = new TextArea();
    private final Label verdict = Controls.paragraph("");
    private final VBox results = new VBox(10);
    private final ScrollPane scroll = new ScrollPane();
    private final List<MatchCard> cards = new ArrayList<>();
    private @Nullable Choice openedOn;
    private Optional<KeyMatches> shown = Optional.empty();

    private MatchPanel(Shell shell) {
        this.shell = shell;
        matching = new KeyMatching(shell.workbench(), shell.workers("match", 1), Platform::runLater);
        Label prompt = Controls.paragraph("Your slide's order of states", "field-name");
        prompt.setLabelFor(key);
        key.setId("answer-key");
        key.setAccessibleText(prompt.getText());
        key.setPromptText("such as S A C G, or (0,0) (0,1)");
        key.setWrapText(true);
        key.setPrefRowCount(2);
        key.setMinHeight(TextArea.USE_PREF_SIZE);
        PauseTransition pause = new PauseTransition(TYPING_PAUSE);
        pause.setOnFinished(event -> matching.setKey(key.getText()));
        key.textProperty().addListener((property, old, text) -> pause.playFromStart());
        key.addEventFilter(KeyEvent.KEY_PRESSED, this::leaveOnEnterOrTab);
        verdict.setId("match-verdict");
        VBox content = new VBox(new VBox(2, prompt, key), verdict, results);
        content.getStyleClass().addAll("side-panel", "match");
        scroll.setContent(content);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        shell.side().addTab(this);
        shell.onClose(matching::close);
    }

    public static void install(Shell shell) {
        Opener opener = new Opener(shell);
        shell.commands()
                .addToLastGroup(
                        shell,
                        Commands.Heading.SEARCH,
                        new Command("Match my answer key", opener::open)
                                .key("Shortcut+K")
                                .shownWhen(() -> isSearched(shell.workbench().frame())));
        Hyperlink link = new Hyperlink("Match my answer key");
        link.setId("match-link");
        link.setOnAction(event -> opener.open());
        shell.commands().addCourseLink(link);
        shell.onRefresh(frame -> Controls.showIf(link, isSearched(frame)));
    }

    private static boolean isSearched(Frame frame) {
        return frame.puzzle().algorithms().contains(ClassicAlgorithm.BFS);
    }

    private void offerOn(Choice kind) {
        if (!kind.equals(openedOn)) {
            openedOn = kind;
            key.clear();
            matching.setKey("");
        }
    }

    private void leaveOnEnterOrTab(KeyEvent press) {
        if (press.getCode() == KeyCode.ENTER || press.getCode() == KeyCode.TAB) {
            press.consume();
            matching.setKey(key.getText());
            scroll.requestFocus();
        }
    }

    @Override
    public String id() {
        return "match";
    }

    @Override
    public String title() {
        return "Match";
    }

    @Override
    public Node node() {
        return scroll;
    }

    @Override
    public boolean appliesTo(Frame frame) {
        return frame.puzzle().kind().equals(openedOn) && isSearched(frame);
    }

    @Override
    public void refresh(Frame frame) {
        matching.update();
        Optional<KeyMatches> found = matching.found();
        verdict.setText(
                matching.isBusy()
                        ? "Trying every convention"
                        : found.map(matches -> new MatchWording(matches).verdict())
                                .orElse(matching.refusal()));
        verdict.pseudoClassStateChanged(Styles.STATE_DANGER, !matching.refusal().isEmpty());
        if (!found.equals(shown)) {
            shown = found;
            cards.clear();
            results.getChildren().clear();
            found.ifPresent(this::list);
        }
        cards.forEach(MatchCard::refresh);
    }

    private void list(KeyMatches found) {
        found.groups().forEach(group -> cards.add(MatchCard.of(shell, matching, group)));
        found.closest().forEach(trial -> cards.add(MatchCard.of(shell, matching, trial, new MatchWording(found))));
        int unfolded = cards.size() > UNFOLDED + 1 ? UNFOLDED : cards.size();
        results.getChildren().addAll(cards.subList(0, unfolded));
        if (unfolded < cards.size()) {
            Node[] rest = cards.subList(unfolded, cards.size()).toArray(Node[]::new);
            results.getChildren().add(new Fold("more-matches", rest.length + " more", () -> new VBox(10, rest)));
        }
    }

    /** Builds the panel when it is first wanted. */
    private static final class Opener {
        private final Shell shell;
        private @Nullable MatchPanel panel;

        Opener(Shell shell) {
            this.shell = shell;
        }

        void open() {
            if (panel == null) {
                panel = new MatchPanel(shell);
            }
            panel.offerOn(shell.document().scene().puzzle().kind());
            shell.workbench().endDriver();
            shell.side().open(panel);
            shell.refreshNow();
            shell.side().applyCss();
            panel.key.requestFocus();
        }
    }
}
