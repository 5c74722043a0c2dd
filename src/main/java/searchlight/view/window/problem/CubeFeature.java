package searchlight.view.window.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.playback.Frame;
import searchlight.controller.support.Lazy;
import searchlight.model.cube.Face;
import searchlight.model.puzzle.Puzzle;
import searchlight.view.picture.cube.CameraCues;
import searchlight.view.picture.cube.CubeCameras;
import searchlight.view.picture.cube.CubePicture;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.CommandId;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.PicturePane;
import searchlight.view.window.shell.Shell;

/** The cube's controls by the picture: look at a face, reset the view, follow the knight, type the ends. */
public final class CubeFeature {
    private static final String FOLLOW = "follow-the-knight";

    private final Shell shell;
    private final CameraGlide glide;
    private final List<Command> turning = new ArrayList<>();
    private final Lazy<Node> controls = new Lazy<>(this::controls);
    private final Lazy<Button> ends;
    private final Lazy<MenuButton> turn;
    private boolean follows;
    private @Nullable CameraCues cues;
    private double movesShown;

    private CubeFeature(Shell shell) {
        this.shell = shell;
        glide = new CameraGlide(shell);
        ends = new Lazy<>(() -> shell.commands().get(CommandId.TYPE_ENDS).button(shell, "", Feather.EDIT_2));
        turn = new Lazy<>(() -> Controls.menuButton("turn", "Turn", () -> Commands.itemsOf(shell, turning)));
        follows = Boolean.parseBoolean(shell.preferences().text(FOLLOW, "true"));
    }

    public static void install(Shell shell) {
        CubeFeature feature = new CubeFeature(shell);
        feature.build();
        // A compared run's picture may be a moment behind the workbench.
        shell.onRefresh(frame -> feature.refresh(shell.picture().frame()));
    }

    private void build() {
        for (Face face : Face.values()) {
            turning.add(new Command(
                            "Look at the " + face.label().toLowerCase(Locale.ROOT) + " face",
                            () -> glide.moveTo(CubeCameras.squareOn(face)))
                    .key(Integer.toString(face.ordinal() + 1)));
        }
        PicturePane pane = shell.picture();
        turning.add(new Command(
                        "Show both ends",
                        () -> glide.moveTo(
                                pane.picture().defaultCamera(pane.frame().scene())))
                .key("0"));
        turning.add(new Command("Follow the knight", this::toggleFollowing).tickedWhen(() -> follows));
        turning.forEach(command -> command.unlisted().shownWhen(this::turns));
        shell.commands().addToLastGroup(shell, Commands.Heading.VIEW, turning.toArray(Command[]::new));
    }

    private Node controls() {
        ends.get().setId("cube-ends");
        HBox row = new HBox(ends.get(), turn.get());
        shell.commands().addToolButton(row);
        return row;
    }

    private void toggleFollowing() {
        follows = !follows;
        shell.preferences().put(FOLLOW, Boolean.toString(follows));
    }

    /** Null while the main area shows anything else. */
    private @Nullable CubePicture picture() {
        PicturePane pane = shell.picture();
        return pane.getScene() != null && pane.picture() instanceof CubePicture cube ? cube : null;
    }

    private boolean turns() {
        CubePicture picture = picture();
        return picture != null && picture.turns();
    }

    private void refresh(Frame frame) {
        CubePicture picture = picture();
        controls.whenMadeOr(picture != null, row -> Controls.showIf(row, picture != null));
        if (picture == null) {
            cues = null;
            return;
        }
        Controls.showIf(turn.get(), picture.turns());
        Puzzle puzzle = frame.puzzle();
        ends.get()
                .setText(name(puzzle, puzzle.places().starts(), "start") + " to "
                        + name(puzzle, puzzle.places().goals(), "goal"));
        if (cues == null || !cues.picture().equals(picture)) {
            glide.stop();
            cues = new CameraCues(picture, frame);
            movesShown = 0;
        }
        PicturePane pane = shell.picture();
        double moves = Math.max(0, frame.moves());
        if (follows && moves != movesShown) {
            // Always from the user's own camera, so that a move looks the same however it was reached.
            glide.follow(pane.framed().aimed(pane.viewport(), frame).camera());
        }
        movesShown = moves;
        glide.moveTo(cues.next(pane.viewport().seenBy(glide.destination()), frame));
    }

    private static String name(Puzzle puzzle, List<Integer> places, String otherwise) {
        return places.isEmpty() ? otherwise : puzzle.places().placeName(places.get(0));
    }
}
