package searchlight.view.window.shell;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import searchlight.controller.narration.SelectionReadout;
import searchlight.controller.playback.Frame;
import searchlight.controller.selection.Focus;
import searchlight.model.option.Words;
import searchlight.model.scene.Scene;
import searchlight.model.scene.View;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.Figure;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.Picture;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.window.canvas.CanvasSurface;

/** A canvas that shows one view of frames, and can be panned, zoomed and clicked. Panes may share a camera. */
public final class PicturePane extends Region {
    private final Shell shell;
    private final Canvas canvas = new Canvas();
    private final CanvasSurface surface = new CanvasSurface(canvas);
    private final ObjectProperty<Camera> camera;
    private final Function<Scene, View> viewChooser;
    private final PictureInput input;
    private Predicate<LegendKey> legendFilter = key -> true;
    private Frame frame;
    private Picture picture;
    private List<Object> pictureKey = List.of();
    private Viewport viewport = new Viewport(new Box(0, 0, 0, 0), Camera.FIT, 1, 1);

    /** The owner calls {@link #show} on each refresh. {@code viewChooser} says which view of a scene to draw. */
    public PicturePane(Shell shell, ObjectProperty<Camera> camera, Function<Scene, View> viewChooser) {
        this.shell = shell;
        this.camera = camera;
        this.viewChooser = viewChooser;
        frame = shell.workbench().frame();
        picture = Pictures.create(frame.puzzle(), viewChooser.apply(frame.scene()));
        input = new PictureInput(shell, this);
        getChildren().add(canvas);
        canvas.setManaged(false);
        setMinSize(0, 0);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    }

    public void show(Frame next) {
        frame = next;
        // A new picture drops the old one's caches, and starts from its own best camera.
        List<Object> key = List.of(
                next.puzzle().kind(),
                viewChooser.apply(next.scene()),
                shell.workbench().scenesShown());
        if (!key.equals(pictureKey)) {
            pictureKey = key;
            picture = Pictures.create(next.puzzle(), viewChooser.apply(next.scene()));
            camera.set(picture.home(next.scene()));
        }
        setAccessibleText(Words.capitalised(next.puzzle().summary()) + ". "
                + SelectionReadout.of(next).map(text -> text + ". ").orElse(""));
        paint();
    }

    /** Leaves keys out of the legend, for when they are shown elsewhere. */
    public void setLegendFilter(Predicate<LegendKey> kept) {
        legendFilter = kept;
    }

    public Picture picture() {
        return picture;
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
        return camera.get();
    }

    public void setCamera(Camera moved) {
        camera.set(moved);
        shell.refreshSoon();
    }

    public void goHome() {
        setCamera(picture.home(frame.scene()));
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
        Viewport all = new Viewport(whole, camera(), shell.appearance().textScale(), surface.pixelScale());
        viewport = Figure.draw(
                new Pen(surface, shell.appearance().palette()),
                all,
                picture,
                frame,
                Figure.keys(picture, frame).stream().filter(legendFilter).toList());
    }
}
