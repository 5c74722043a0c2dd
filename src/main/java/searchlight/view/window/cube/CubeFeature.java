package searchlight.view.window.cube;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.playback.Frame;
import searchlight.model.cube.Face;
import searchlight.model.puzzle.Puzzle;
import searchlight.view.picture.cube.CameraCues;
import searchlight.view.picture.cube.CubeCameras;
import searchlight.view.picture.cube.CubePicture;
import searchlight.view.picture.cube.FaceColours;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.CommandId;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.PicturePane;
import searchlight.view.window.shell.Shell;

/** The cube's tools and menu: look at a face, reset the view, follow the knight, type the ends. */
public final class CubeFeature {
    private static final String FOLLOW = "follow-the-knight";

    private final Shell shell;
    private final CameraGlide glide;
    private final VBox controls = new VBox(6);
    private final TilePane views = new TilePane();
    private final Map<Face, Button> faceButtons = new EnumMap<>(Face.class);
    private final CheckBox follow = new CheckBox("Follow the knight");
    private final Button ends;
    private @Nullable CameraCues cues;
    private double movesShown;

    private CubeFeature(Shell shell) {
        this.shell = shell;
        glide = new CameraGlide(shell);
        ends = shell.commands().get(CommandId.TYPE_ENDS).button(shell, "", Feather.EDIT_2);
    }

    public static void install(Shell shell) {
        CubeFeature feature = new CubeFeature(shell);
        feature.build();
        // A compared run's picture may be a moment behind the workbench.
        shell.onRefresh(frame -> feature.refresh(shell.picture().frame()));
    }

    private void build() {
        List<Command> commands = new ArrayList<>();
        for (Face face : Face.values()) {
            String name = face.label().toLowerCase(Locale.ROOT);
            Command look = new Command("Look at the " + name + " face", () -> glide.moveTo(CubeCameras.squareOn(face)))
                    .key(Integer.toString(face.ordinal() + 1))
                    .shownWhen(this::turns);
            commands.add(look);
            faceButtons.put(face, addViewButton(look, face.label(), "face-" + name));
        }
        PicturePane pane = shell.picture();
        Command reset = new Command(
                        "Reset the view",
                        () -> glide.moveTo(pane.picture().home(pane.frame().scene())))
                .key("0")
                .shownWhen(this::turns);

        commands.add(reset);
        commands.add(new Command(follow.getText(), follow::fire)
                .shownWhen(this::turns)
                .tickedWhen(follow::isSelected));
        shell.commands().addSubmenu(shell, Commands.Heading.VIEW, "Cube", commands);

        Controls.described(follow, "Follow the knight: turn the cube as it changes face");
        follow.setId(FOLLOW);
        follow.setSelected(Boolean.parseBoolean(shell.preferences().text(FOLLOW, "true")));
        follow.selectedProperty().addListener((property, old, on) -> {
            shell.preferences().put(FOLLOW, on.toString());
            shell.refreshSoon();
        });
        ends.setId("cube-ends");
        ends.setWrapText(true);
        ends.setMinSize(0, Region.USE_PREF_SIZE);
        controls.getChildren().addAll(ends, views, follow);
        controls.getStyleClass().add("cube-tools");
        shell.commands().addToolButton(controls);
    }

    private Button addViewButton(Command command, String text, String id) {
        Button button = command.button(shell, text, Feather.BOX);
        button.setGraphic(null);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setId(id);
        views.getChildren().add(button);
        return button;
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
        Controls.showIf(controls, picture != null);
        if (picture == null) {
            cues = null;
            return;
        }
        Controls.showIf(views, picture.turns());
        Controls.showIf(follow, picture.turns());
        Puzzle puzzle = frame.puzzle();
        ends.setText(name(puzzle, puzzle.places().starts(), "start") + " to "
                + name(puzzle, puzzle.places().goals(), "goal"));
        faceButtons.forEach((face, button) -> button.setStyle(String.format(
                Locale.ROOT,
                "-fx-border-color: #%06x;",
                FaceColours.accent(face, shell.appearance().palette()) & 0xFFFFFF)));
        if (cues == null || !cues.picture().equals(picture)) {
            glide.stop();
            cues = new CameraCues(picture, frame);
            movesShown = 0;
        }
        PicturePane pane = shell.picture();
        double moves = Math.max(0, frame.moves());
        if (follow.isSelected() && moves != movesShown) {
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
