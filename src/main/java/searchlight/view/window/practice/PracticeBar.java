package searchlight.view.window.practice;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.practice.Quiz;
import searchlight.controller.practice.QuizMode;
import searchlight.view.export.WorksheetConventions;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.PicturePane;
import searchlight.view.window.shell.Shell;

/** Beside the instruction: the help and the score. Beneath it: the rules, and answers as buttons, or a field to type one in. */
final class PracticeBar extends HBox {
    private static final PseudoClass RIGHT = PseudoClass.getPseudoClass("right");
    private static final PseudoClass WRONG = PseudoClass.getPseudoClass("wrong");

    private final Shell shell;
    private final Supplier<Optional<QuizMode>> current;
    private final Label score = Controls.label("", "heading");
    private final Label rules = Controls.label("", "quiet");
    private final ScrollPane rulesPane = new ScrollPane(rules);
    private final ToggleButton showsRules =
            Controls.described(new ToggleButton("Rules"), "Show or hide the rules of this search");
    private final FlowPane answers = new FlowPane(6, 4);
    private final TextField typed = new TextField();
    private final Button hint = button("hint", "Hint", "Say what to look for (H)", Quiz::hint);
    private final Button undo = button("undo-step", "Undo", "Take back the last step (Left)", Quiz::undo);
    private final Button goOn = button("go-on", "", "Reveal the answer, then go on (Right)", Quiz::goOn);
    private final Button another;
    private List<String> choices = List.of();
    private Focus revealed = Focus.NONE;

    PracticeBar(Shell shell, Supplier<Optional<QuizMode>> current, Runnable invent) {
        this.shell = shell;
        this.current = current;
        another = button("another", "Another", "Practise on a fresh problem of this kind", quiz -> invent.run());
        score.setId("score");
        score.setMinWidth(USE_PREF_SIZE);
        rules.setId("rules");
        rules.setWrapText(true);
        rulesPane.setId("rules-pane");
        rulesPane.setFitToWidth(true);
        rulesPane.setFocusTraversable(false);
        showsRules.setSelected(true);
        showsRules.setMinWidth(USE_PREF_SIZE);
        showsRules.setOnAction(event -> {
            showRules();
            shell.picture().requestFocus();
        });
        answers.setId("answers");
        typed.setId("typed-answer");
        typed.setAccessibleText("Your answer");
        typed.setPrefColumnCount(5);
        typed.setPromptText("Number");
        typed.setMinWidth(USE_PREF_SIZE);
        typed.setOnAction(event -> {
            String text = typed.getText();
            typed.clear();
            quiz().ifPresent(quiz -> quiz.answer(text));
        });
        Controls.showIf(typed, false);
        getChildren().addAll(typed, showsRules, hint, undo, goOn, another, score);
        getStyleClass().add("quiz-bar");
        shell.modeControls().getChildren().add(this);
        shell.modeStrips().getChildren().addAll(rulesPane, answers);
    }

    void refresh(Frame frame, boolean offersAnother) {
        Controls.showIf(this, quiz().isPresent());
        Controls.showIf(
                answers, current.get().filter(mode -> !mode.choices().isEmpty()).isPresent());
        showRules();
        showField(quiz().filter(Quiz::wantsTyping).isPresent());
        current.get().ifPresent(mode -> {
            Quiz quiz = mode.quiz();
            setStyle(shell.appearance().fontStyle(14));
            answers.setStyle(shell.appearance().fontStyle(15));
            score.setText(quiz.score());
            goOn.setText(quiz.isOpen() ? "Reveal" : "Go on");
            Controls.showIf(goOn, !quiz.isOver());
            Controls.showIf(hint, quiz.followsSearch() && !quiz.isOver());
            hint.setDisable(!quiz.isOpen());
            Controls.showIf(undo, quiz.followsSearch());
            Controls.showIf(another, offersAnother && !shell.appearance().isPresenting());
            another.pseudoClassStateChanged(Styles.STATE_ACCENT, quiz.isOver());
            showChoices(mode);
            reveal(frame);
        });
    }

    /** Shows the rules as the worksheet states them, so that ties and the order of successors are explained too. */
    private void showRules() {
        boolean apply = quiz().filter(Quiz::followsSearch).isPresent();
        Controls.showIf(showsRules, apply);
        Controls.showIf(rulesPane, apply && showsRules.isSelected());
        if (apply) {
            rulesPane.setStyle(shell.appearance().fontStyle(12));
            rules.setText(String.join(
                    " ", WorksheetConventions.forPractice(shell.workbench().solution())));
        }
    }

    /** The field takes the keys as it appears, and gives them back to the picture. */
    private void showField(boolean wanted) {
        if (wanted != typed.isVisible()) {
            Controls.showIf(typed, wanted);
            typed.clear();
            (wanted ? typed : shell.picture()).requestFocus();
        }
    }

    private Optional<Quiz> quiz() {
        return current.get().map(QuizMode::quiz);
    }

    /** A button that hands the keyboard's focus back to the picture or the field, where the next answer is given. */
    private Button button(String id, String text, String purpose, Consumer<Quiz> action) {
        Button button = Controls.described(new Button(text), purpose);
        button.setId(id);
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> {
            shell.attempt(() -> quiz().ifPresent(action));
            (typed.isVisible() ? typed : shell.picture()).requestFocus();
        });
        return button;
    }

    private void showChoices(QuizMode mode) {
        Quiz quiz = mode.quiz();
        if (!mode.choices().equals(choices)) {
            choices = mode.choices();
            answers.getChildren()
                    .setAll(IntStream.range(0, choices.size())
                            .mapToObj(this::answerButton)
                            .toList());
        }
        for (int index = 0; index < choices.size(); index++) {
            Button button = (Button) answers.getChildren().get(index);
            boolean chosen = index == mode.considered();
            boolean right = mode.isShownRight(index);
            boolean wrong = chosen && !right && !quiz.isOpen();
            button.pseudoClassStateChanged(Styles.STATE_ACCENT, chosen && quiz.isOpen());
            button.pseudoClassStateChanged(RIGHT, right);
            button.pseudoClassStateChanged(WRONG, wrong);
            button.setGraphic(right || wrong ? new FontIcon(right ? Feather.CHECK : Feather.X) : null);
        }
    }

    private Button answerButton(int index) {
        Button button = new Button(choices.get(index));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> current.get().ifPresent(mode -> mode.choose(index)));
        return button;
    }

    /** Turns or pans the picture, once, to a place that is asked about, reached by the keys or given as the answer. */
    private void reveal(Frame frame) {
        PicturePane pane = shell.picture();
        Focus focus = frame.selected().equals(Focus.NONE) ? frame.hovered() : frame.selected();
        int[] places = frame.places(focus);
        if (!focus.equals(revealed)
                && frame.puzzle().places().placeCount() > 0
                && places.length > 0
                && pane.locate(places[0]).isEmpty()) {
            pane.setCamera(pane.picture().revealing(pane.viewport(), frame, places[0]));
        }
        revealed = focus;
    }
}
