package searchlight.view.window.marking;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import searchlight.controller.coursework.ClassMarks;
import searchlight.controller.coursework.Coursework;
import searchlight.controller.coursework.Decision;
import searchlight.controller.coursework.MarkedRow;
import searchlight.controller.coursework.StudentMarks;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.solve.Job;
import searchlight.format.exercise.AnswerColumns;
import searchlight.format.exercise.AnswerSheet;
import searchlight.format.exercise.ExerciseFolder;
import searchlight.format.exercise.RosterReader;
import searchlight.format.exercise.SheetColumn;
import searchlight.format.reader.Columns;
import searchlight.model.exercise.Roster;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.view.window.shell.Shell;

/** What the steps of the homework dialog share: the files that are chosen, their marks, and the work in hand. */
final class Homework {
    private static final String LAST_SET = "homework.set";
    private static final String LAST_ANSWERS = "homework.answers";
    private static final String LAST_ROSTER = "homework.roster";

    private final Shell shell;
    private final Runnable changed;
    private final BackgroundRunner runner;

    private @Nullable Coursework work;
    private @Nullable AnswerSheet sheet;
    private @Nullable ClassMarks marks;
    private boolean anyTie;
    private String message = "";
    private boolean failed;

    Homework(Shell shell, Runnable changed) {
        this.shell = shell;
        this.changed = changed;
        runner = new BackgroundRunner("marking", shell.workers("homework", 1), Platform::runLater, 1);
        shell.onClose(this::cancel);
    }

    Optional<Path> setFolder() {
        return remembered(LAST_SET);
    }

    Optional<Path> answersFile() {
        return remembered(LAST_ANSWERS);
    }

    /** One that was chosen for marking, and not the one that the set was made with. */
    Optional<Path> rosterFile() {
        return remembered(LAST_ROSTER);
    }

    Optional<Coursework> work() {
        return Optional.ofNullable(work);
    }

    Optional<AnswerSheet> sheet() {
        return Optional.ofNullable(sheet);
    }

    /** Empty until the teacher has seen the columns, and has asked for marks. */
    Optional<ClassMarks> marks() {
        return Optional.ofNullable(marks);
    }

    boolean acceptsAnyTie() {
        return anyTie;
    }

    /** Another set's answers and roster are forgotten. */
    void chooseSet(Path folder, String news) {
        if (!setFolder().equals(Optional.of(folder))) {
            List.of(LAST_ANSWERS, LAST_ROSTER)
                    .forEach(key -> shell.preferences().put(key, ""));
        }
        shell.preferences().put(LAST_SET, folder.toString());
        read(news);
    }

    void chooseAnswers(Path file) {
        shell.preferences().put(LAST_ANSWERS, file.toString());
        read("");
    }

    void chooseRoster(Path file) {
        shell.preferences().put(LAST_ROSTER, file.toString());
        read("");
    }

    /** Reads the chosen files afresh, and then says the news. */
    void read(String news) {
        work = null;
        sheet = null;
        marks = null;
        Optional<Path> roster = rosterFile();
        Optional<Path> answers = answersFile();
        setFolder()
                .map(ExerciseFolder::new)
                .ifPresent(folder -> run(
                        "Reading the set",
                        step -> {
                            shell.inputs().add(folder.protectedFiles());
                            shell.inputs().add(roster.stream().toList());
                            Coursework opened = new Coursework(
                                    folder, roster.map(RosterReader::read).orElse(Roster.NONE));
                            return Map.entry(opened, opened.acceptsAnyTie());
                        },
                        opened -> {
                            work = opened.getKey();
                            anyTie = opened.getValue();
                            say(news);
                            answers.ifPresent(file -> readAnswers(opened.getKey(), file, news));
                        }));
        changed.run();
    }

    /** Drops the marks if the table has been changed since they were given, so that no stale gradebook is saved. */
    void checkForChanges() {
        Coursework marking = requireNonNull(work);
        AnswerSheet before = requireNonNull(sheet);
        Path file = answersFile().orElseThrow();
        run("Reading the answers", step -> marking.read(file, Columns.NONE), now -> {
            if (!now.rows().equals(before.rows())) {
                sheet = now;
                marks = null;
                say("The answers have changed. Mark them again: your decisions are kept.");
            }
        });
    }

    private void readAnswers(Coursework opened, Path file, String news) {
        shell.inputs().add(List.of(file));
        run("Reading the answers", step -> opened.read(file, Columns.NONE), read -> {
            sheet = read;
            say(news);
        });
    }

    /** Keeps what the teacher has settled about the columns and ties, and marks the class unless a doubt remains. */
    void mark(AnswerColumns table, Map<SheetColumn, Named> changes, boolean lenient, Runnable then) {
        Coursework marking = requireNonNull(work);
        Path file = answersFile().orElseThrow();
        run(
                "Marking",
                step -> {
                    if (!changes.isEmpty() || !table.doubts().isEmpty()) {
                        marking.settleColumns(table, changes);
                    }
                    if (lenient != marking.acceptsAnyTie()) {
                        marking.acceptAnyTie(lenient);
                    }
                    AnswerSheet read = marking.read(file, Columns.NONE);
                    return Map.entry(
                            read,
                            Optional.of(read)
                                    .filter(sure -> sure.inDoubt().isEmpty())
                                    .map(sure -> marking.mark(sure, lenient, step)));
                },
                marked -> {
                    anyTie = lenient;
                    sheet = marked.getKey();
                    marks = marked.getValue().orElse(null);
                    if (marks != null) {
                        then.run();
                    }
                });
    }

    void decide(StudentMarks student, MarkedRow row, Decision decision) {
        Coursework marking = requireNonNull(work);
        AnswerSheet read = requireNonNull(sheet);
        boolean lenient = anyTie;
        run(
                "",
                step -> {
                    marking.decide(student, row, decision);
                    return marking.mark(read, lenient, step);
                },
                marked -> marks = marked);
    }

    /** Runs work in the background, behind any in hand. A failure becomes the message. Quick work has no activity. */
    <T> void run(String activity, Function<Job, T> work, Consumer<T> done) {
        Job job = new Job();
        say("");
        runner.queue(
                activity,
                job,
                () -> work.apply(job),
                result -> {
                    done.accept(result);
                    changed.run();
                },
                this::refuse);
        changed.run();
    }

    /** Runs an action of the window's thread, whose refusal becomes the message. */
    void attempt(Runnable action) {
        try {
            action.run();
        } catch (InputException refused) {
            refuse(refused.getMessage());
        }
    }

    void say(String news) {
        message = news;
        failed = false;
    }

    void cancel() {
        runner.stop();
    }

    boolean isBusy() {
        return runner.isBusy();
    }

    /** What is being done, such as "Marking". It is empty for work that is over at once. */
    String activity() {
        return runner.activities().stream().findFirst().orElse("");
    }

    double share() {
        return runner.share();
    }

    String message() {
        return message;
    }

    boolean hasFailed() {
        return failed;
    }

    private void refuse(String reason) {
        message = reason;
        failed = true;
        changed.run();
    }

    private Optional<Path> remembered(String key) {
        return Optional.of(shell.preferences().text(key, ""))
                .filter(path -> !path.isEmpty())
                .map(Path::of);
    }
}
