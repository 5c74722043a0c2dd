package searchlight.view.window.graph;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import searchlight.controller.edit.GraphEditor;
import searchlight.controller.edit.Tool;
import searchlight.controller.playback.Frame;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** The commands that edit a graph: in the Edit menu, on a vertex's right click, and for the keyboard alone. */
public final class GraphCommands {
    private final Shell shell;
    private final GraphEditor editor;
    private final GraphLabels labels;
    private final GraphForms forms;
    private final GraphGestures gestures;

    private GraphCommands(Shell shell) {
        this.shell = shell;
        editor = new GraphEditor(shell.document(), shell.workbench().editor());
        labels = new GraphLabels(shell, editor);
        forms = new GraphForms(shell, editor);
        gestures = new GraphGestures(shell, editor, labels);
    }

    public static void install(Shell shell) {
        GraphCommands graph = new GraphCommands(shell);
        graph.addCommands();
        graph.gestures.install();
        shell.document().edited().listen(graph::keepSearchBackWhileDrawing);
    }

    private void addCommands() {
        Command[] edits = {
            new Command("Edit the graph as text…", forms::editText),
            new Command("Lay the graph out afresh", this::layOut),
            new Command("Add a vertex", gestures::addVertexWhereThereIsRoom).unlisted(),
            new Command("Add or change an edge…", () -> join(selected().orElse(0))).unlisted(),
            new Command(
                            "Change the selected vertex's name and h",
                            () -> selected().ifPresent(labels::editVertex))
                    .unlisted()
                    .enabledWhen(() -> selected().isPresent()),
            new Command("Remove the selected vertex or edge", this::removeSelected)
                    .key("Delete")
                    .unlisted()
                    .enabledWhen(() -> shell.picture().isFocusWithin()
                            && (selected().isPresent()
                                    || gestures.selectedEdge().isPresent()))
        };
        Stream.of(edits).forEach(command -> command.shownWhen(this::canEdit));
        shell.commands().add(shell, Commands.Heading.EDIT, edits);
        shell.commands().addForPlaces(this::forVertex);
    }

    /**
     * Stays at step 0 while a graph is being drawn. Other edits show the new answer at once, but here the search's sums
     * would hide the h that was just typed.
     */
    private void keepSearchBackWhileDrawing() {
        Tool tool = shell.workbench().editor().tool();
        if (shell.workbench().isSearching() && (tool == Tool.VERTEX || tool == Tool.EDGE)) {
            shell.workbench().landAt(timeline -> 0);
        }
    }

    private boolean canEdit() {
        return editor.hasGraph() && shell.workbench().mode().isEmpty();
    }

    private List<Command> forVertex(int vertex) {
        if (!canEdit()) {
            return List.of();
        }
        return List.of(
                new Command("Change the name and h", () -> labels.editVertex(vertex)),
                new Command("Add or change an edge…", () -> join(vertex)),
                new Command("Remove this vertex", () -> editor.remove(vertex)));
    }

    private void layOut() {
        editor.layOut();
        shell.picture().fit();
    }

    /** Suggests the newest vertex as the other end, since it is the likeliest to lack an edge. */
    private void join(int from) {
        int last = editor.graph().size() - 1;
        forms.edge(from, from == last ? 0 : last);
    }

    private void removeSelected() {
        gestures.selectedEdge().ifPresentOrElse(editor::remove, () -> selected().ifPresent(editor::remove));
    }

    private OptionalInt selected() {
        Frame frame = shell.workbench().frame();
        return Arrays.stream(frame.places(frame.selected()))
                .filter(vertex -> vertex < editor.graph().size())
                .findFirst();
    }
}
