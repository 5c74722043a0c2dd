package searchlight.view.window.explain;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.lesson.StagingKeeper;
import searchlight.controller.panel.Panel;
import searchlight.controller.playback.Frame;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;
import searchlight.model.scene.View;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.picture.tree.NodePicture;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.SegmentedSwitch;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.PaneCamera;
import searchlight.view.window.shell.PicturePane;
import searchlight.view.window.shell.Shell;
import searchlight.view.window.shell.TabBody;

/** The Tree tab. The tree can change places with the map, so that one selection always lights up in both. */
public final class TreePanel implements TabBody, StagingKeeper.Part {
    private static final List<View> TREES = List.of(View.PRUNED_TREE, View.TREE);

    private final Shell shell;
    private final PicturePane pane;
    private final SegmentedSwitch<View> shapes = new SegmentedSwitch<>(
            view -> SegmentedSwitch.segment("shape-" + view.id(), view == View.TREE ? "Whole" : "Pruned"),
            this::choose);
    private final BorderPane root = new BorderPane();
    private View tree = View.PRUNED_TREE;
    private View map = View.MAP;

    private TreePanel(Shell shell) {
        this.shell = shell;
        PaneCamera camera = new PaneCamera(
                staging -> staging.tree().sideCamera(),
                (staging, framing) ->
                        staging.withTree(staging.tree().withSide(staging.tree().sideShape(), framing)));
        shell.staging().add(camera);
        pane = new PicturePane(
                shell, camera, scene -> hasMainArea(scene) || !Panel.TREE.appliesTo(scene) ? View.MAP : tree);
        pane.setId("side-picture");
        root.setCenter(pane);
        root.setMinSize(0, 0);
    }

    public static void install(Shell shell) {
        new TreePanel(shell).addCommands();
    }

    private void addCommands() {
        NodeActions actions =
                new NodeActions(shell, () -> shell.picture().picture() instanceof NodePicture ? shell.picture() : pane);
        actions.listenTo(pane);
        actions.listenTo(shell.picture());
        Command swap = new Command("Tree in the main area", this::swap)
                .key("Shortcut+B")
                .shownWhen(() -> scene().puzzle().isSearched())
                .tickedWhen(() -> hasMainArea(scene()));
        Command jump = actions.jump().key("J").unlisted();
        Command fold = actions.fold().key("K").unlisted();
        shell.commands().add(shell, Commands.Heading.VIEW, swap, jump, fold);
        shell.side().addTab(Panel.TREE, () -> withBar(swap, jump, fold));
        shell.staging().add(this);
        shell.beforeRefresh(() -> remember(scene()));
    }

    private TabBody withBar(Command swap, Command jump, Command fold) {
        Button fit = Controls.button("", Feather.MAXIMIZE, "Fit this picture");
        fit.setOnAction(event -> pane.fit());
        shapes.setAccessibleText("How much of the tree to show");
        HBox bar = new HBox(
                shapes,
                Controls.spacer(),
                named("tree-jump", jump.button(shell, "", Feather.CLOCK)),
                named("tree-fold", fold.button(shell, "", Feather.MINUS_SQUARE)),
                named("tree-fit", fit),
                named("tree-swap", swap.button(shell, "", Feather.REPEAT)));
        bar.getStyleClass().add("tree-bar");
        root.setTop(bar);
        return this;
    }

    private static Node named(String id, Node node) {
        node.setId(id);
        return node;
    }

    private static boolean hasMainArea(Scene scene) {
        return Pictures.viewOf(scene).isTree();
    }

    private Scene scene() {
        return shell.document().scene();
    }

    /** The main view can also be changed from elsewhere, and swapping should bring back what was there. */
    private void remember(Scene scene) {
        if (hasMainArea(scene)) {
            setShape(Pictures.viewOf(scene));
        } else {
            map = Pictures.viewOf(scene);
        }
    }

    /** A fold in a whole tree would be an unfolding in a pruned one, so folds do not carry over. */
    private void setShape(View shape) {
        if (shape != tree) {
            tree = shape;
            shell.document().restage(staging -> staging.withTree(staging.tree().withFolds(List.of())));
        }
    }

    @Override
    public void restore(Staging staging) {
        tree = hasMainArea(scene()) ? Pictures.viewOf(scene()) : staging.tree().sideShape();
    }

    @Override
    public Staging describe(Staging staging) {
        return hasMainArea(scene())
                ? staging
                : staging.withTree(staging.tree().withSide(tree, staging.tree().sideCamera()));
    }

    private void choose(View shape) {
        setShape(shape);
        if (hasMainArea(scene())) {
            shell.workbench().redraw(display -> display.with(shape));
        }
        shell.refreshSoon();
    }

    private void swap() {
        View next = hasMainArea(scene()) ? map : tree;
        shell.workbench().redraw(display -> display.with(next));
        shell.side().open(Panel.TREE);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void refresh(Frame frame) {
        shapes.show(TREES, tree);
        pane.show(frame);
    }
}
