package searchlight.view.window.explain;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.scene.TreeStaging;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Spot;
import searchlight.view.picture.tree.NodePicture;
import searchlight.view.picture.tree.TreePicture;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.PicturePane;
import searchlight.view.window.shell.Shell;

/** What can be done with the selected node: fold it, or go to the step that expanded it. */
final class NodeActions {
    private final Shell shell;
    private final Supplier<PicturePane> treePane;

    NodeActions(Shell shell, Supplier<PicturePane> treePane) {
        this.shell = shell;
        this.treePane = treePane;
    }

    Command jump() {
        return new Command("Go to the step that expands the node", this::goToStep)
                .enabledWhen(() -> stepOf(selected()).isPresent());
    }

    Command fold() {
        return new Command("Fold or unfold the node", () -> fold(treePane.get(), selected()))
                .enabledWhen(() -> treePane.get().getScene() != null && selected() != Trace.NONE);
    }

    /** A double click on a node folds it, and a right click offers both commands. */
    void listenTo(PicturePane pane) {
        pane.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            Focus focus = pane.pick(new Spot(event.getX(), event.getY()));
            if (!focus.isNode() || !event.isStillSincePress()) {
                return;
            }
            if (event.getButton() == MouseButton.SECONDARY) {
                shell.workbench().selection().select(focus);
                shell.commands()
                        .menuOf(shell, List.of(jump(), fold()))
                        .show(shell.stage(), event.getScreenX(), event.getScreenY());
            } else if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2) {
                fold(pane, focus.node());
            }
        });
    }

    private int selected() {
        Frame frame = shell.workbench().frame();
        return TreePicture.nodeOf(frame, frame.selected());
    }

    private void fold(PicturePane pane, int node) {
        Frame before = shell.workbench().frame();
        Moment moment = before.moment();
        if (moment != null && pane.picture() instanceof NodePicture tree) {
            shell.document()
                    .restage(staging ->
                            staging.withTree(staging.tree().toggled(new TreeStaging.Fold(moment.phaseIndex(), node))));
            pane.setCamera(
                    tree.keepingStill(pane.viewport(), before, shell.workbench().frame(), node));
        }
    }

    /** The position on the timeline at which the node is taken, if it ever is. */
    private OptionalInt stepOf(int node) {
        Moment moment = shell.workbench().frame().moment();
        if (moment == null || node == Trace.NONE) {
            return OptionalInt.empty();
        }
        Trace trace = moment.trace();
        return IntStream.rangeClosed(trace.generatedAt(node), trace.stepCount())
                .filter(step -> trace.taken(step) == node)
                .map(step -> shell.workbench().timeline().position(moment.phaseIndex(), step))
                .findFirst();
    }

    private void goToStep() {
        stepOf(selected()).ifPresent(shell.workbench().playback()::seek);
    }
}
