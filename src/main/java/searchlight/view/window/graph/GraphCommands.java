package searchlight.view.window.graph;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import javafx.scene.control.MenuButton;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.edit.GraphEditor;
import searchlight.controller.playback.Frame;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.view.window.control.Controls;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** The commands that begin and edit a graph: in the menus, beside the tools, and on a right click. */
public final class GraphCommands {
    private final Shell shell;
    private final FileActions files;
    private final GraphEditor editor;
    private final GraphForms forms;

    private GraphCommands(Shell shell, FileActions files) {
        this.files = files;
        this.shell = shell;
        editor = new GraphEditor(
                shell.document(),
                shell.workbench().selection(),
                shell.workbench().editor());
        forms = new GraphForms(shell, editor);
    }

    public static void install(Shell shell, FileActions files) {
        new GraphCommands(shell, files).addCommands();
    }

    private void addCommands() {
        BooleanSupplier hasSelection = () -> editor.hasGraph() && selected().isPresent();
        List<Command> edits = List.of(
                new Command("Add a vertex…", () -> forms.addVertex(editor.freePosition())).shownWhen(editor::hasGraph),
                new Command("Add or change an edge…", () -> join(selected().orElse(0)))
                        .shownWhen(() -> editor.hasGraph() && editor.graph().size() > 1),
                new Command("Edit the selected vertex…", () -> selected().ifPresent(forms::editVertex))
                        .shownWhen(hasSelection),
                new Command("Remove the selected vertex", () -> selected().ifPresent(editor::remove))
                        .shownWhen(hasSelection),
                new Command("Edit the graph as text…", forms::editText).shownWhen(editor::hasGraph),
                new Command("Lay the graph out afresh", editor::layOut).shownWhen(editor::hasGraph),
                new Command("New graph", () -> files.afterAskingToSave(this::begin)));
        shell.commands().addSubmenu(shell, Commands.Heading.EDIT, "Graph", edits);
        shell.commands().addForPlaces(this::forVertex);
        MenuButton button = Controls.described(
                new MenuButton("Edit graph"),
                "Drag a vertex to move it, or with Shift to another to join them. Double-click a vertex, an edge or empty space.");
        button.setId("edit-graph");
        button.getStyleClass().add(Styles.FLAT);
        edits.forEach(command -> button.getItems().add(command.menuItem(shell)));
        shell.commands().addToolButton(button);
        shell.onRefresh(frame -> Controls.showIf(button, editor.hasGraph()));
        new GraphGestures(shell, editor, forms).install();
    }

    private List<Command> forVertex(int vertex) {
        if (!editor.hasGraph()) {
            return List.of();
        }
        return List.of(
                new Command("Edit the name and h…", () -> forms.editVertex(vertex)),
                new Command("Add or change an edge…", () -> join(vertex))
                        .shownWhen(() -> editor.graph().size() > 1),
                new Command("Remove this vertex", () -> editor.remove(vertex)));
    }

    /** Suggests the newest vertex as the other end, since it is the likeliest to lack an edge. */
    private void join(int from) {
        int last = editor.graph().size() - 1;
        forms.anyEdge(from, from == last ? 0 : last);
    }

    private OptionalInt selected() {
        Frame frame = shell.workbench().frame();
        return Arrays.stream(frame.places(frame.selected()))
                .filter(vertex -> vertex < editor.graph().size())
                .findFirst();
    }

    private void begin() {
        shell.document()
                .open(
                        Lesson.of(shell.preferences().asNewWork(Scene.of(GraphEditor.blank()))),
                        DocumentOrigin.untitled());
    }
}
