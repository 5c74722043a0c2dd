package searchlight.view.window.marking;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** Installs the commands that set and mark work. Each one's controls are built when it is first used. */
public final class MarkingFeature {
    private @Nullable AnswerStrip answer;
    private @Nullable HomeworkDialog homework;

    private MarkingFeature() {}

    public static void install(Shell shell, FileActions files) {
        MarkingFeature feature = new MarkingFeature();
        shell.commands()
                .add(
                        shell,
                        Commands.Heading.TEACH,
                        new Command(
                                        "Mark an answer…",
                                        () -> feature.answer(shell).open())
                                .enabledWhen(
                                        () -> shell.document().scene().puzzle().isSearched()),
                        new Command(
                                "Make an exercise set…",
                                () -> feature.homework(shell, files).showSetting()),
                        new Command(
                                "Mark a class…",
                                () -> feature.homework(shell, files).showMarking()));
        shell.onRefreshFirst(frame -> Optional.ofNullable(feature.answer).ifPresent(AnswerStrip::refresh));
    }

    private AnswerStrip answer(Shell shell) {
        answer = Objects.requireNonNullElseGet(answer, () -> new AnswerStrip(shell));
        return answer;
    }

    private HomeworkDialog homework(Shell shell, FileActions files) {
        homework = Objects.requireNonNullElseGet(homework, () -> new HomeworkDialog(shell, files));
        return homework;
    }
}
