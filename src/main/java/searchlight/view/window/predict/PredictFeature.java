package searchlight.view.window.predict;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import searchlight.controller.Workbench;
import searchlight.controller.playback.Frame;
import searchlight.controller.predict.QuestionTopic;
import searchlight.controller.predict.Quiz;
import searchlight.controller.selection.Focus;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.PicturePane;
import searchlight.view.window.shell.Shell;

/** Installs the quiz: its commands, and a bar with its answers and its score. */
public final class PredictFeature {
    private static final Map<QuestionTopic, String> KEYS =
            Map.of(QuestionTopic.NEXT, "Q", QuestionTopic.VALUE, "Shift+V", QuestionTopic.ARROW, "Shift+P");

    private static final PseudoClass RIGHT = PseudoClass.getPseudoClass("right");
    private static final PseudoClass WRONG = PseudoClass.getPseudoClass("wrong");

    private final Shell shell;
    private final Label score = Controls.label("", "heading");
    private final FlowPane answers = new FlowPane(6, 4);
    private final Button goOn = Controls.described(new Button(), "Reveal the answer, then go on (Right)");
    private final HBox bar = new HBox(goOn, score);
    private List<String> choices = List.of();
    private Focus revealed = Focus.NONE;

    private PredictFeature(Shell shell) {
        this.shell = shell;
        score.setId("score");
        score.setMinWidth(Region.USE_PREF_SIZE);
        goOn.setId("go-on");
        goOn.setOnAction(event -> quiz().ifPresent(Quiz::goOn));
        answers.setId("answers");
        bar.getStyleClass().add("quiz-bar");
    }

    public static void install(Shell shell) {
        PredictFeature predicting = new PredictFeature(shell);
        shell.commands()
                .add(
                        shell,
                        Commands.Heading.PRACTICE,
                        Arrays.stream(QuestionTopic.values())
                                .map(predicting::command)
                                .toArray(Command[]::new));
        shell.modeControls().getChildren().add(predicting.bar);
        shell.modeStrips().getChildren().add(predicting.answers);
        shell.onRefresh(predicting::refresh);
    }

    private Command command(QuestionTopic topic) {
        Workbench workbench = shell.workbench();
        BooleanSupplier on = () -> quiz().filter(quiz -> quiz.topic() == topic).isPresent();
        return new Command("Predict " + topic.words(), () -> {
                    if (on.getAsBoolean()) {
                        workbench.leaveMode();
                    } else {
                        Quiz.start(workbench, topic, new SplittableRandom());
                    }
                })
                .key(requireNonNull(KEYS.get(topic)))
                .enabledWhen(() -> topic.appliesTo(workbench.solution()))
                .tickedWhen(on);
    }

    private Optional<Quiz> quiz() {
        return shell.workbench().mode().filter(Quiz.class::isInstance).map(Quiz.class::cast);
    }

    private void refresh(Frame frame) {
        Controls.showIf(bar, quiz().isPresent());
        Controls.showIf(
                answers, quiz().filter(quiz -> !quiz.choices().isEmpty()).isPresent());
        quiz().ifPresent(quiz -> {
            bar.setStyle(shell.appearance().fontStyle(14));
            answers.setStyle(shell.appearance().fontStyle(15));
            score.setText(quiz.score());
            goOn.setText(quiz.isOpen() ? "Reveal" : "Go on");
            goOn.setDisable(quiz.isOver());
            showChoices(quiz);
            reveal(frame);
        });
    }

    private void showChoices(Quiz quiz) {
        if (!quiz.choices().equals(choices)) {
            choices = quiz.choices();
            answers.getChildren()
                    .setAll(IntStream.range(0, choices.size())
                            .mapToObj(this::answerButton)
                            .toList());
        }
        for (int index = 0; index < choices.size(); index++) {
            Button button = (Button) answers.getChildren().get(index);
            boolean chosen = index == quiz.considered();
            boolean right = quiz.isShownRight(index);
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
        button.setOnAction(event -> quiz().ifPresent(quiz -> quiz.answer(index)));
        return button;
    }

    /** Turns or pans the picture, once, to a place that is asked about or given as the answer. */
    private void reveal(Frame frame) {
        PicturePane pane = shell.picture();
        int[] places = frame.places(frame.selected());
        if (!frame.selected().equals(revealed)
                && places.length > 0
                && pane.locate(places[0]).isEmpty()) {
            pane.setCamera(pane.picture().revealing(pane.viewport(), frame, places[0]));
        }
        revealed = frame.selected();
    }
}
