package searchlight.view.window.file;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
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
import searchlight.controller.document.FileReading;
import searchlight.controller.storage.FileStamp;
import searchlight.format.reader.OpenedFile;
import searchlight.format.text.Source;
import searchlight.model.option.Choice;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Course;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.view.window.shell.Shell;

/** Opening things in the window. Reading happens in the background, and the open work stays until the new is ready. */
public final class FileActions {
    private final Shell shell;
    private final Document document;
    private final SaveActions saving;

    private final ExampleGallery gallery;
    /** Kept for as long as the document remembers that origin. A save makes a new origin, with no reading. */
    private final Map<DocumentOrigin, FileReading> readings = new WeakHashMap<>();

    private final List<Predicate<String>> textTakers = new ArrayList<>();
    private @Nullable PopOver shownPanel;
    private @Nullable ImportPreview shownPreview;

    public FileActions(Shell shell) {
        this.shell = shell;
        document = shell.document();
        saving = new SaveActions(shell, this::reload);
        gallery = new ExampleGallery(shell);

        document.replaced().listen(() -> {
            if (shownPanel != null && !Objects.equals(shownPanel.getUserData(), document.source())) {
                shownPanel.hide();
            }
        });
    }

    SaveActions saving() {
        return saving;
    }

    /** Opens a file as the document. */
    public void open(Path file) {
        open(file, Placement.REPLACE);
    }

    /** The same for a file named at launch. If it is ready it opens at once, so that it is in the window's first picture. */
    public void open(LaunchFile file) {
        if (file.isReady()) {
            shell.attempt(() -> show(file.name(), file.await(), Placement.REPLACE));
        } else {
            open(file.name(), file::await, Placement.REPLACE);
        }
    }

    /** Adds a file's scenes to the lesson. */
    public void add(Path file) {
        open(file, Placement.ADD);
    }

    void openDropped(Path file) {
        open(file, Placement.ADD_A_MAP_TO_A_LESSON);
    }

    private void open(Path file, Placement placement) {
        open(String.valueOf(file.getFileName()), () -> read(file), placement);
    }

    private static FileReading readingOf(Path file) {
        return FileReading.of(file.toString(), () -> Source.of(file));
    }

    /** Shows an example without asking, unless it is a whole lesson, which opens as the document. */
    public void open(Example example) {
        open(example.lesson(), example.title(), () -> {});
    }

    /** The same for any lesson that has no file, such as a class's mistakes. {@code then} runs once it is on show. */
    public void open(Lesson lesson, String name, Runnable then) {
        if (lesson.scenes().size() == 1) {
            document.lookAt(lesson.scenes().get(0), name);
            then.run();
        } else {
            place(lesson, DocumentOrigin.example(name), Placement.REPLACE, then);
        }
    }

    /** Begins another document with a blank problem. */
    void openNew(Scene blank) {
        place(
                Lesson.of(blank),
                DocumentOrigin.untitled(),
                Placement.REPLACE,
                shell.workbench().editor()::pickDrawingTool);
    }

    void showExamples() {
        gallery.toggle(this::open);
    }

    /** Opens the gallery, and adds the example that is chosen to the lesson. */
    public void addExample() {
        gallery.toggle(example -> document.add(example.lesson(), DocumentOrigin.example(example.title())));
    }

    void openPasted(Supplier<byte[]> content, String name) {
        open(
                "Pasted map",
                () -> new Stamped(null, FileReading.of(name, () -> new Source(content.get(), null))),
                Placement.ADD_A_MAP_TO_A_LESSON);
    }

    /** Every way of opening something ends here. {@code then} runs once it is on show, and not if the user cancels. */
    void place(Lesson lesson, DocumentOrigin from, Placement placement, Runnable then) {
        Runnable adding = () -> {
            document.add(lesson, from);
            then.run();
        };
        if (placement.adds(lesson, document)) {
            adding.run();
        } else {
            saving.afterAsking(
                    () -> {
                        document.open(lesson, from);
                        then.run();
                    },
                    adding);
        }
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
    record Stamped(@Nullable FileStamp stamp, FileReading reading) {}

    /** For a worker's thread. */
    static Stamped read(Path file) {
        return new Stamped(FileStamp.of(file), readingOf(file));
    }

    private void open(String name, Supplier<Stamped> source, Placement placement) {
        shell.inBackground("Opening", source, stamped -> show(name, stamped, placement));
    }

    private void show(String name, Stamped stamped, Placement placement) {
        onceSettled(name, stamped.reading, read -> {
            OpenedFile opened = read.settled().orElseThrow();
            place(lessonOf(opened), originOf(read, name, stamped.stamp), placement, () -> {
                if (stamped.stamp != null) {
                    shell.preferences().addRecentFile(stamped.stamp.path());
                }
                tellOf(opened);
            });
        });
    }

    /** A question opens the import preview. A refusal offers it, since leaving out a line or naming the kind may help. */
    private void onceSettled(String name, FileReading read, Consumer<FileReading> then) {
        if (read.preview().isSettled()) {
            then.accept(read);
        } else if (read.preview().question() != null) {
            showPreview(name, "Open", read, then);
        } else {
            Button offer = new Button("Show the file…");
            offer.setId("show-file");
            offer.setOnAction(event -> showPreview(name, "Open", read, then));
            shell.banner()
                    .error(
                            read.name() + ": " + read.preview().refusal(),
                            read.preview().account().hasText() ? new Button[] {offer} : new Button[0]);
        }
    }

    private void showPreview(String name, String verb, FileReading read, Consumer<FileReading> then) {
        if (shownPreview != null) {
            shownPreview.close();
        }
        shownPreview = new ImportPreview(shell, name, verb, read, then);
        shownPreview.open();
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

    /** Replaces the scene on show with another reading of the file that it came from. */
    private void adopt(FileReading read) {
        DocumentOrigin source = document.source().orElse(document.origin());
        OpenedFile opened = read.settled().orElseThrow();
        document.reread(lessonOf(opened).scenes().get(0), originOf(read, source.name(), source.stamp()));
        tellOf(opened);
    }

    private Lesson lessonOf(OpenedFile opened) {
        Lesson lesson = opened.lesson();
        return opened.isOwnFormat()
                ? lesson
                : lesson.withScene(
                        0, shell.preferences().asNewWork(lesson.scenes().get(0)));
    }

    private DocumentOrigin originOf(FileReading read, String name, @Nullable FileStamp stamp) {
        OpenedFile opened = read.settled().orElseThrow();
        DocumentOrigin.Kind kind =
                opened.isOwnFormat() && stamp != null ? DocumentOrigin.Kind.SAVED : DocumentOrigin.Kind.MAP;
        DocumentOrigin origin = new DocumentOrigin(kind, name, stamp, opened.summary());
        shell.inputs().add(opened.files());
        // A weak map keeps its old key, so remove it, or the entry would be collected with that key.
        readings.remove(origin);
        readings.put(origin, read);
        return origin;
    }

    /** Reads the open file again, keeping the scene on show and, for a bare map, how it is searched and drawn. */
    void reload(Path file) {
        DocumentOrigin before = document.origin();
        FileReading earlier = readings.get(before);
        Lesson unedited = document.lesson();
        BooleanSupplier untouched =
                () -> document.origin().equals(before) && document.lesson().equals(unedited);
        shell.inBackground(
                "Opening",
                () -> new Stamped(
                        FileStamp.of(file),
                        earlier == null ? readingOf(file) : earlier.withContent(() -> Source.of(file))),
                stamped -> {
                    if (untouched.getAsBoolean()) {
                        onceSettled(before.name(), stamped.reading, read -> {
                            if (untouched.getAsBoolean()) {
                                showReloaded(read, originOf(read, before.name(), stamped.stamp));
                            }
                        });
                    }
                });
    }

    private void showReloaded(FileReading read, DocumentOrigin origin) {
        OpenedFile opened = read.settled().orElseThrow();
        Scene shown = document.scene();
        Puzzle puzzle = opened.lesson().scenes().get(0).puzzle();
        document.reload(
                opened.isOwnFormat()
                        ? opened.lesson()
                        : Lesson.of(shown.withPuzzle(shown.settings().course().ordered(puzzle, Course.NONE))),
                origin);
        tellOf(opened);
    }

    /** Whether the file that the scene on show came from could be read in another way. */
    public boolean hasReading() {
        return changeableReading().isPresent();
    }

    /** Whether the problem on show was read from a FrozenLake map. */
    public boolean showsFrozenLake() {
        return changeableReading()
                .flatMap(FileReading::settled)
                .filter(OpenedFile::isFrozenLake)
                .isPresent();
    }

    private Optional<FileReading> changeableReading() {
        return document.source()
                .map(readings::get)
                .filter(read -> !read.settled().orElseThrow().isOwnFormat());
    }

    /** Opens the import preview or, for a scenario, the list of its queries. */
    public void showReading() {
        changeableReading().ifPresent(read -> {
            OpenedFile opened = read.settled().orElseThrow();
            DocumentOrigin source = document.source().orElseThrow();
            if (opened.queries().isEmpty()) {
                showPreview(source.name(), "Read it this way", read, changed -> {
                    if (!changed.options().equals(read.options())
                            && document.source().equals(Optional.of(source))) {
                        adopt(changed);
                    }
                });
            } else {
                showQueries(opened);
            }
        });
    }

    /** Opens in the window's bottom left corner, over the line that says how the file was read. */
    private void showQueries(OpenedFile opened) {
        PopOver panel = new QueryPanel(shell, opened).popOver();
        panel.setUserData(document.source());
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
    }
}
