package searchlight.view.window;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.image.Image;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import searchlight.controller.Workbench;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.document.Examples;
import searchlight.controller.edit.MapEdits;
import searchlight.controller.solve.Solution;
import searchlight.controller.storage.UserFolder;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.view.window.bar.Caption;
import searchlight.view.window.bar.ControlColumn;
import searchlight.view.window.bar.FitButton;
import searchlight.view.window.bar.Header;
import searchlight.view.window.bar.ModeBar;
import searchlight.view.window.bar.PlaybackBar;
import searchlight.view.window.bar.ToolRow;
import searchlight.view.window.compare.CompareView;
import searchlight.view.window.control.ControlClick;
import searchlight.view.window.control.Controls;
import searchlight.view.window.explain.ExplainFeature;
import searchlight.view.window.explain.LabPanel;
import searchlight.view.window.explain.MatchPanel;
import searchlight.view.window.explain.PanelTab;
import searchlight.view.window.explain.TreePanel;
import searchlight.view.window.file.Autosave;
import searchlight.view.window.file.DropHandler;
import searchlight.view.window.file.ExportCommands;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.file.FileCommands;
import searchlight.view.window.file.LaunchFile;
import searchlight.view.window.file.QuitCommand;
import searchlight.view.window.graph.GraphCommands;
import searchlight.view.window.lesson.LessonCommands;
import searchlight.view.window.marking.MarkingFeature;
import searchlight.view.window.menu.EditCommands;
import searchlight.view.window.menu.HelpCommands;
import searchlight.view.window.menu.PlaybackCommands;
import searchlight.view.window.menu.ViewCommands;
import searchlight.view.window.practice.PracticeFeature;
import searchlight.view.window.problem.CubeFeature;
import searchlight.view.window.problem.SlipperyFeature;
import searchlight.view.window.problem.TileFeature;
import searchlight.view.window.problem.TokenFeature;
import searchlight.view.window.problem.TripFeature;
import searchlight.view.window.program.ProgramFeature;
import searchlight.view.window.shell.KeyDispatcher;
import searchlight.view.window.shell.Shell;
import searchlight.view.window.shell.Workers;

/** Lays the window out and installs its features. */
public record MainWindow(Shell shell, FileActions files) {

    /** Each adds its own commands and panels. Their order is the order of the menus' groups and of the side tabs. */
    private static List<Consumer<Shell>> features(FileActions files) {
        return List.of(
                shell -> FileCommands.install(shell, files),
                ExportCommands::install,
                EditCommands::install,
                GraphCommands::install,
                shell -> TileFeature.install(shell, files),
                shell -> ControlColumn.install(shell, files),
                ViewCommands::install,
                CubeFeature::install,
                PlaybackCommands::install,
                PanelTab::install,
                shell -> TokenFeature.install(shell, files),
                shell -> SlipperyFeature.install(shell, files),
                TripFeature::install,
                ExplainFeature::install,
                CompareView::install,
                shell -> LessonCommands.install(shell, files),
                TreePanel::install,
                LabPanel::install,
                MatchPanel::install,
                PracticeFeature::install,
                shell -> MarkingFeature.install(shell, files),
                ProgramFeature::install,
                ViewCommands::installDetails,
                HelpCommands::install,
                shell -> Autosave.install(shell, files),
                shell -> QuitCommand.install(shell, files));
    }

    /** Loads the readers and engines on another core, by solving the first example while the toolkit starts. */
    public static void warmUp() {
        Workers.start(
                "warm-up", () -> Solution.of(Examples.first().lesson().scenes().get(0)));
    }

    /** Shows the window on the first example. {@code folder} keeps preferences and unsaved work between launches. */
    public static MainWindow open(Stage stage, UserFolder folder) {
        return open(stage, folder, null);
    }

    /** The same on a file, if one was named at launch. */
    static MainWindow open(Stage stage, UserFolder folder, @Nullable LaunchFile file) {
        ExecutorService worker = Workers.pool("search", 1);
        Document document = file == null ? firstExample() : standIn();
        Workbench workbench = new Workbench(document, worker, Platform::runLater);
        Shell shell = new Shell(stage, workbench, folder);
        FileActions files = new FileActions(shell);
        features(files).forEach(feature -> feature.accept(shell));

        javafx.scene.Scene scene = new javafx.scene.Scene(layOut(shell, files));
        stage.setScene(scene);
        WindowSize.restore(stage, shell.preferences());
        shell.appearance().dress(scene);
        KeyDispatcher.install(shell, scene);
        ControlClick.install(scene);
        DropHandler.install(shell, files, scene);
        shell.onRefresh(
                frame -> stage.setTitle(document.name() + (document.hasUnsavedWork() ? " *" : "") + " - Searchlight"));
        shell.onClose(() -> {
            workbench.solver().drop();
            worker.shutdown();
        });

        stage.getIcons()
                .add(new Image(
                        requireNonNull(MainWindow.class.getResource("icon.png")).toExternalForm()));
        shell.onClose(() -> WindowSize.remember(stage, shell.preferences()));
        if (file != null) {
            openFirst(file, document, files);
        }
        shell.refreshNow();
        stage.show();
        shell.picture().requestFocus();
        return new MainWindow(shell, files);
    }

    private static Document firstExample() {
        return new Document(
                Examples.first().lesson(),
                DocumentOrigin.example(Examples.first().title()));
    }

    /** Costs nothing to solve, and is never seen: the window is built on it while the file is still being read. */
    private static Document standIn() {
        return new Document(Lesson.of(Scene.of(MapEdits.blank(1, 2))), DocumentOrigin.untitled());
    }

    /** A file that is slow, or raises a question or an error, does so over the first example. */
    private static void openFirst(LaunchFile file, Document document, FileActions files) {
        if (!file.isReadySoon()) {
            Document example = firstExample();
            document.open(example.lesson(), example.origin());
        }
        files.open(file);
    }

    private static Parent layOut(Shell shell, FileActions files) {
        Node header = new Header(shell, files);

        Node transport = new PlaybackBar(shell);

        shell.onRefresh(frame -> Stream.of(header, transport)
                .forEach(part -> Controls.showIf(part, !shell.appearance().isPresenting())));

        BorderPane stageArea =
                new BorderPane(shell.banner().over(new StackPane(shell.mainArea(), new FitButton(shell))));
        stageArea.setTop(new VBox(shell.strips(), new ModeBar(shell), shell.modeStrips(), new ToolRow(shell)));
        stageArea.setMinSize(0, 0);

        BorderPane middle = new BorderPane(stageArea, null, shell.side(), null, shell.asides());
        middle.setMinSize(0, 0);
        VBox foot = new VBox(shell.footStrips(), new Caption(shell), transport);
        foot.getStyleClass().add("foot");
        return new BorderPane(middle, header, null, foot, null);
    }
}
