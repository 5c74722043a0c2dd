package searchlight.view.window.practice;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.Workbench;
import searchlight.controller.playback.Frame;
import searchlight.controller.practice.QuestionTopic;
import searchlight.controller.practice.Quiz;
import searchlight.controller.practice.QuizMode;
import searchlight.controller.solve.Solution;
import searchlight.model.exercise.FreshProblem;
import searchlight.model.run.Run;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** Installs practice: its commands, a bar with its help and its score, and a strip for answers that are not clicks. */
public final class PracticeFeature {
    private static final Map<QuestionTopic, String> KEYS = Map.of(
            QuestionTopic.SEARCH,
            "Q",
            QuestionTopic.HARDER_SEARCH,
            "Shift+Q",
            QuestionTopic.VALUE,
            "Shift+V",
            QuestionTopic.ARROW,
            "Shift+P");

    private final Shell shell;
    private @Nullable PracticeBar bar;

    /** The topic to begin once a fresh problem has been solved. */
    private @Nullable QuestionTopic waiting;

    private PracticeFeature(Shell shell) {
        this.shell = shell;
    }

    public static void install(Shell shell) {
        PracticeFeature practice = new PracticeFeature(shell);
        Command another =
                new Command("Practise on another problem", practice::another).shownWhen(practice::offersAnother);
        shell.commands()
                .addSubmenu(
                        shell,
                        Commands.Heading.TEACH,
                        "Practise",
                        Stream.concat(Stream.of(QuestionTopic.values()).map(practice::command), Stream.of(another))
                                .toList());
        shell.workbench().changed().listen(practice::startWaiting);
        shell.onRefresh(practice::refresh);
    }

    private Command command(QuestionTopic topic) {
        Workbench workbench = shell.workbench();
        BooleanSupplier on = () -> quiz().filter(quiz -> quiz.topic() == topic).isPresent();
        return new Command("Practise " + topic.words(), () -> {
                    if (on.getAsBoolean()) {
                        workbench.leaveMode();
                    } else {
                        QuizMode.start(workbench, topic, new SplittableRandom());
                    }
                })
                .key(requireNonNull(KEYS.get(topic)))
                .shownWhen(() -> topic.appliesTo(workbench.solution()))
                .tickedWhen(on);
    }

    private boolean offersAnother() {
        Solution solution = shell.workbench().solution();
        return solution.run() != null && solution.scene().puzzle().isSearched();
    }

    private void another() {
        Solution solution = shell.workbench().solution();
        Run run = requireNonNull(solution.run());
        QuestionTopic topic = quiz().map(Quiz::topic).orElse(QuestionTopic.SEARCH);
        shell.inBackground(
                "Inventing a problem",
                () -> FreshProblem.like(solution.scene(), run, new SplittableRandom().nextLong()),
                fresh -> {
                    shell.document().lookAt(fresh, "Practice");
                    waiting = topic;
                    startWaiting();
                });
    }

    private void startWaiting() {
        QuestionTopic topic = waiting;
        if (topic != null && !shell.workbench().isSearching()) {
            waiting = null;
            shell.attempt(() -> QuizMode.start(shell.workbench(), topic, new SplittableRandom()));
        }
    }

    private Optional<Quiz> quiz() {
        return mode().map(QuizMode::quiz);
    }

    private Optional<QuizMode> mode() {
        return shell.workbench().mode().filter(QuizMode.class::isInstance).map(QuizMode.class::cast);
    }

    private void refresh(Frame frame) {
        if (bar == null && quiz().isPresent()) {
            bar = new PracticeBar(shell, this::mode, this::another);
        }
        if (bar != null) {
            bar.refresh(frame, offersAnother());
        }
    }
}
