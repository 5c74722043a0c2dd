package searchlight.view.window.file;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.document.Example;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.controller.storage.FileStamp;
import searchlight.format.MapFiles;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.model.option.Choice;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Course;
import searchlight.model.scene.Lesson;
import searchlight.view.window.shell.Shell;

/** Opening things in the window. Reading happens in the background, and the open work stays until the new is ready. */
public final class FileActions {
    /** A file or the clipboard, with what is needed to read it again in another way. */
    record Reading(Function<ReadOptions, OpenedFile> source, ReadOptions options, OpenedFile opened) {
        /** Reads the source again. */
        Reading with(ReadOptions other) {
            return new Reading(source, other, source.apply(other));
        }

        Frame firstFrame() {
            return Frame.opening(Solution.pending(opened.lesson().scenes().get(0)));
        }
    }

    private final Shell shell;
    private final Document document;
    private final SaveActions saving;

    /** Kept for as long as the document, or a parked one, has that origin. A save makes a new origin, with no reading. */
    private final Map<DocumentOrigin, Reading> readings = new WeakHashMap<>();

    private final List<Predicate<String>> textTakers = new ArrayList<>();
    private @Nullable PopOver shownPanel;

    public FileActions(Shell shell) {
        this.shell = shell;
        document = shell.document();
        saving = new SaveActions(shell, this::reload);
        ParkedPlaces.install(shell);

        document.replaced().listen(() -> {
            if (shownPanel != null && !Objects.equals(shownPanel.getUserData(), document.origin())) {
                shownPanel.hide();
            }
        });
    }

    SaveActions saving() {
        return saving;
    }

    /** Goes on once there is no unsaved work, or the user has saved it or given it up. */
    public void afterAskingToSave(Runnable next) {
        saving.afterAsking(next);
    }

    public void open(Path file) {
        open(String.valueOf(file.getFileName()), file, options -> MapFiles.open(file, options));
    }

    public void open(Example example) {
        afterAskingToSave(() -> document.open(example.lesson(), DocumentOrigin.example(example.title())));
    }

    void openPasted(Supplier<byte[]> content, String name) {
        open("Pasted map", null, options -> MapFiles.read(content.get(), name, options));
    }

    /** {@code taker} sees pasted text before it is read as a file would be, and says whether it has used it. */
    public void offerPastedTextTo(Predicate<String> taker) {
        textTakers.add(taker);
    }

    void pasteText(String text, String name) {
        if (textTakers.stream().noneMatch(taker -> taker.test(text))) {
            openPasted(() -> text.getBytes(StandardCharsets.UTF_8), name);
        }
    }

    public void paste() {
        ClipboardOpener.open(Clipboard.getSystemClipboard(), "The clipboard", this);
    }

    public void switchTo(Choice kind) {
        shell.attempt(() -> document.switchTo(kind));
    }

    /** What was read, and the file as it was just before. */
    private record Stamped(@Nullable FileStamp stamp, OpenedFile opened) {}

    private void open(String name, @Nullable Path file, Function<ReadOptions, OpenedFile> source) {
        shell.inBackground(
                "Opening",
                () -> new Stamped(file == null ? null : FileStamp.of(file), source.apply(ReadOptions.DEFAULT)),
                read -> afterAskingToSave(() -> {
                    show(new Reading(source, ReadOptions.DEFAULT, read.opened), name, read.stamp);
                    if (file != null) {
                        shell.preferences().addRecentFile(file);
                    }
                    tellOf(read.opened);
                    if (read.opened.otherKind() == OpenedFile.OtherKind.AS_LIKELY) {
                        showReading();
                    }
                }));
    }

    /** Says what is in doubt, or that there are queries to choose from. */
    private void tellOf(OpenedFile opened) {
        Button offer = new Button(opened.doubts().isEmpty() ? "Choose…" : "Change…");
        offer.setOnAction(event -> showReading());
        if (!opened.doubts().isEmpty()) {
            shell.banner()
                    .notice(String.join(" ", opened.doubts()), hasReading() ? new Button[] {offer} : new Button[0]);
        } else if (opened.queries().size() > 1) {
            shell.banner()
                    .notice(
                            "This file holds " + Words.number(opened.queries().size())
                                    + " queries, and the first is on show.",
                            offer);
        }
    }

    /** Replaces the open file with another reading of it. */
    void adopt(Reading read) {
        DocumentOrigin origin = document.origin();
        afterAskingToSave(() -> {
            show(read, origin.name(), origin.stamp());
            tellOf(read.opened());
        });
    }

    private void show(Reading read, String name, @Nullable FileStamp stamp) {
        Lesson lesson = read.opened().lesson();
        document.open(
                read.opened().isOwnFormat()
                        ? lesson
                        : lesson.withScene(
                                0, shell.preferences().asNewWork(lesson.scenes().get(0))),
                originOf(read, name, stamp));
    }

    private DocumentOrigin originOf(Reading read, String name, @Nullable FileStamp stamp) {
        DocumentOrigin.Kind kind =
                read.opened().isOwnFormat() && stamp != null ? DocumentOrigin.Kind.SAVED : DocumentOrigin.Kind.MAP;
        DocumentOrigin origin =
                new DocumentOrigin(kind, name, stamp, read.opened().summary());
        shell.inputs().add(read.opened().files());
        // A weak map keeps its old key, so remove it, or the entry would be collected with that key.
        readings.remove(origin);
        readings.put(origin, read);
        return origin;
    }

    /** Reads the open file again, keeping the scene on show and, for a bare map, how it is searched and drawn. */
    void reload(Path file) {
        DocumentOrigin before = document.origin();
        ReadOptions options = reading().map(Reading::options).orElse(ReadOptions.DEFAULT);
        Lesson unedited = document.lesson();
        shell.inBackground("Opening", () -> new Stamped(FileStamp.of(file), MapFiles.open(file, options)), stamped -> {
            OpenedFile opened = stamped.opened;
            if (!document.origin().equals(before) || !document.lesson().equals(unedited)) {
                return;
            }
            Lesson lesson = opened.isOwnFormat()
                    ? opened.lesson()
                    : Lesson.of(document.scene()
                            .withPuzzle(document.scene()
                                    .settings()
                                    .course()
                                    .ordered(opened.lesson().scenes().get(0).puzzle(), Course.NONE)));

            Reading read = new Reading(other -> MapFiles.open(file, other), options, opened);
            document.reload(lesson, originOf(read, before.name(), stamped.stamp));
            tellOf(opened);
        });
    }

    private Optional<Reading> reading() {
        return Optional.ofNullable(readings.get(document.origin()));
    }

    /** Whether the open file could be read in another way. */
    public boolean hasReading() {
        return changeableReading().isPresent();
    }

    private Optional<Reading> changeableReading() {
        return reading().filter(read -> read.opened().hasChoices());
    }

    private PopOver panelFor(Reading read) {
        if (read.opened().otherKind() == OpenedFile.OtherKind.AS_LIKELY) {
            return new KindChooser(shell, this, read).popOver();
        }
        return read.opened().queries().isEmpty()
                ? new ReadingPanel(shell, this, read).popOver()
                : new QueryPanel(shell, read.opened()).popOver();
    }

    /** Opens in the window's bottom left corner, over the line that says how the file was read. */
    public void showReading() {
        changeableReading().ifPresent(read -> {
            PopOver panel = panelFor(read);
            panel.setUserData(document.origin());
            shownPanel = panel;
            Node root = shell.stage().getScene().getRoot();
            Bounds bounds = root.localToScreen(root.getLayoutBounds());
            panel.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                if (event.getCode() == KeyCode.ESCAPE) {
                    panel.hide();
                    event.consume();
                }
            });
            // A pop-over ignores clicks on its owner, so the owner is the thin row of strips.
            panel.show(shell.strips(), bounds.getMinX() + 24, bounds.getMaxY() - 44);
        });
    }
}
