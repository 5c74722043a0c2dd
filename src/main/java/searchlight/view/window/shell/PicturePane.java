package searchlight.view.window.shell;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import searchlight.controller.edit.Focus;
import searchlight.controller.narration.SelectionReadout;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.controller.support.Memo;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Settings;
import searchlight.model.scene.Display;
import searchlight.model.scene.Scene;
import searchlight.model.scene.View;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.Figure;
import searchlight.view.picture.FramedPicture;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.Picture;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.window.canvas.CanvasSurface;

/** A canvas that shows one view of frames, and can be panned, zoomed and clicked. Panes may share a camera. */
public final class PicturePane extends Region {

    /** What the room of a picture depends on, apart from the edits that are made in it. */
    private record Setting(Box whole, double textScale, Display display, Settings settings) {}

    /** The room that the picture had when the pointer was last pressed on it. */
    private record Hold(Box room, Setting setting) {}

    private final Shell shell;
    private final Canvas canvas = new Canvas();
    private final CanvasSurface surface = new CanvasSurface(canvas);
    private final PaneCamera camera;
    private final Function<Scene, View> viewChooser;
    private final PictureInput input;
    private UnaryOperator<List<LegendKey>> legendChoice = UnaryOperator.identity();
    private Consumer<Pen> overlay = pen -> {};
    private @Nullable Hold hold;
    private Frame frame;
    private Picture picture;
    private @Nullable Object pictureKey;
    private int sceneShown;
    private final Memo.Action aiming = new Memo.Action();
    private Viewport viewport = new Viewport(new Box(0, 0, 0, 0), Camera.FIT, 1, 1);

    /** The owner calls {@link #show} on each refresh. {@code viewChooser} says which view of a scene to draw. */
    public PicturePane(Shell shell, PaneCamera camera, Function<Scene, View> viewChooser) {
        this.shell = shell;
        this.camera = camera;
        this.viewChooser = viewChooser;
        frame = shell.workbench().frame();
        picture = shell.prepared(Pictures.create(frame.puzzle(), viewChooser.apply(frame.scene())));
        input = new PictureInput(shell, this);
        getChildren().add(canvas);
        canvas.setManaged(false);
        setMinSize(0, 0);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    }

    public void show(Frame next) {
        boolean edited = !next.puzzle().equals(frame.puzzle());
        frame = next;
        Object key = Pictures.key(next.puzzle(), viewChooser.apply(next.scene()));
        boolean sameScene = sceneShown == shell.workbench().scenesShown();
        if (!key.equals(pictureKey) || !sameScene) {
            // A new picture drops the old one's caches. Another view of a scene starts from its own best camera.
            picture = shell.prepared(Pictures.create(next.puzzle(), viewChooser.apply(next.scene())));
            if (sameScene) {
                camera.reset(null);
                shell.refreshSoon();
            }
            pictureKey = key;
            sceneShown = shell.workbench().scenesShown();
            aiming.forget();
            hold = null;
        } else if (edited && hold != null) {
            // Fix the camera where it is, or the picture would choose a new one to suit the edited ends.
            setCamera(camera());
        }
        setAccessibleText(Words.capitalised(next.puzzle().summary()) + ". "
                + SelectionReadout.of(next).map(text -> text + ". ").orElse(""));
        paint();
    }

    /** Given the picture's keys, chooses those for its legend, as when the rest are shown elsewhere. */
    public void setLegendChoice(UnaryOperator<List<LegendKey>> choice) {
        legendChoice = choice;
    }

    /** Marks of a gesture in progress, drawn over the picture. */
    public void setOverlay(Consumer<Pen> marks) {
        overlay = marks;
    }

    /** Keeps every place where it is through the edits to come, until the picture is fitted again or its setting changes. */
    public void holdStill() {
        picture.holdStill();
        hold = new Hold(viewport.area(), setting());
    }

    /** Whether {@link #fit} would change anything. */
    public boolean canBeFitted() {
        return !camera().equals(picture.defaultCamera(frame.scene())) || picture.isHeldOffFit(frame);
    }

    public Picture picture() {
        return picture;
    }

    /** The picture that would draw this frame: the one on show, with its caches, if it can. */
    public Picture pictureFor(Frame other) {
        View view = viewChooser.apply(other.scene());
        return Pictures.key(other.puzzle(), view).equals(pictureKey) ? picture : Pictures.create(other.puzzle(), view);
    }

    /** The frame last shown. */
    public Frame frame() {
        return frame;
    }

    /** Where the picture was last drawn, without its legend. */
    public Viewport viewport() {
        return viewport;
    }

    public Camera camera() {
        return camera.camera();
    }

    /** Moves the camera as the user asked, which the scene keeps. */
    public void setCamera(Camera moved) {
        moveCameraTemporarily(moved);
        camera.chooseShown();
    }

    /** Moves the camera without saving its position in the scene, as when it follows a knight. */
    public void moveCameraTemporarily(Camera moved) {
        if (viewport.area().width() >= 1 && viewport.area().height() >= 1) {
            camera.show(
                    moved,
                    FramedPicture.seenIn(picture, viewport.seenBy(moved), frame).framing());
            shell.refreshSoon();
        }
    }

    /** The picture as the user or the scene last framed it. */
    public FramedPicture framed() {
        return new FramedPicture(picture, camera.chosen());
    }

    public void fit() {
        picture.letGo();
        hold = null;
        setCamera(picture.defaultCamera(frame.scene()));
    }

    public void zoom(double factor, Spot about) {
        setCamera(picture.zoomed(viewport.seenBy(camera()), frame, factor, about));
    }

    public Focus pick(Spot spot) {
        return viewport.area().contains(spot) ? picture.pick(viewport, frame, spot) : Focus.NONE;
    }

    public Optional<Spot> locate(int place) {
        return picture.locate(viewport, frame, place);
    }

    PictureInput input() {
        return input;
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            paint();
        }
    }

    private void paint() {
        if (canvas.getWidth() < 1 || canvas.getHeight() < 1) {
            return;
        }
        surface.begin();
        Box whole = new Box(0, 0, canvas.getWidth(), canvas.getHeight());
        FramedPicture framed = new FramedPicture(picture, camera.shown());
        Viewport all =
                new Viewport(whole, framed.unpanned(frame), shell.appearance().textScale(), surface.pixelScale());
        Pen pen = new Pen(surface, shell.appearance().palette());
        List<LegendKey> keys = legendChoice.apply(Figure.keys(picture, frame));
        viewport = Figure.drawIn(pen, all, room(pen, all, keys), picture, frame, keys, room -> aimed(framed, room));
        overlay.accept(pen);
    }

    private Box room(Pen pen, Viewport all, List<LegendKey> keys) {
        if (hold != null) {
            Setting before = hold.setting();
            if (before.equals(setting())) {
                return hold.room();
            }
            if (before.whole().width() != all.area().width() || before.textScale() != all.textScale()) {
                picture.letGo();
            }
        }
        // A map that waits for its ends has no legend yet, and keeps room for the one that it will get.
        boolean awaited = keys.isEmpty() && Solution.missingEnd(frame.scene()).isPresent();
        Box room = Figure.room(pen, all, awaited ? List.of(LegendKey.note("")) : keys, picture.aspect(frame));
        hold = hold == null ? null : new Hold(room, setting());
        return room;
    }

    private Setting setting() {
        return new Setting(
                new Box(0, 0, canvas.getWidth(), canvas.getHeight()),
                shell.appearance().textScale(),
                frame.scene().display(),
                frame.scene().settings());
    }

    /** The same part of the picture stays in the middle when its room changes, or when its answer arrives. */
    private Viewport aimed(FramedPicture framed, Viewport room) {
        aiming.runIfChanged(
                List.of(room.area(), room.textScale(), camera.resets(), frame.step() == null),
                () -> camera.show(framed.camera(room, frame), framed.framing()));
        return room.seenBy(camera());
    }
}
