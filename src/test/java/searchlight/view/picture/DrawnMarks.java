package searchlight.view.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.catalog.Pictures;

/** The marks of a scene's picture, with no legend, kept so that they can be measured. */
final class DrawnMarks extends BlankSurface {
    /** What the picture gets of a window of 1280×720. */
    static final Box WINDOW = new Box(0, 0, 1060, 550);

    record Shape(List<Spot> points, Style style) {}

    record Disc(Spot centre, double radius, int fill) {}

    record Text(String text, Spot anchor, double size) {}

    final List<Shape> lines = new ArrayList<>();
    final List<Shape> polygons = new ArrayList<>();
    final List<Disc> discs = new ArrayList<>();
    final List<Text> texts = new ArrayList<>();
    final Frame frame;
    final Picture picture;
    final Viewport viewport;

    /** The colours of the first grid that was drawn. */
    int[] cells = new int[0];

    DrawnMarks(Scene scene, Palette palette, Box area) {
        this(Frame.opening(Solution.of(scene)), palette, area);
    }

    DrawnMarks(Frame frame, Palette palette, Box area) {
        this.frame = frame;
        picture = Pictures.create(frame.scene());
        viewport = new Viewport(area, picture.defaultCamera(frame.scene()), 1, 1);
        picture.draw(new Pen(this, palette), viewport, frame);
    }

    Box outline(int place) {
        return picture.outlines(viewport, frame).apply(place).orElseThrow();
    }

    List<String> textsIn(Box box) {
        return texts.stream()
                .filter(text -> box.contains(text.anchor()))
                .map(Text::text)
                .toList();
    }

    static List<Shape> within(Box box, List<Shape> shapes) {
        return shapes.stream()
                .filter(shape -> shape.points().stream().allMatch(box.inset(-0.01)::contains))
                .toList();
    }

    @Override
    public void polyline(List<Spot> points, Style style) {
        lines.add(new Shape(points, style));
    }

    @Override
    public void polygon(List<Spot> corners, Style style) {
        polygons.add(new Shape(corners, style));
    }

    @Override
    public void circle(Spot centre, double radius, Style style) {
        discs.add(new Disc(centre, radius, style.fill()));
    }

    @Override
    public void text(String text, Spot anchor, Lettering lettering) {
        texts.add(new Text(text, anchor, lettering.size()));
    }

    @Override
    public void raster(int[] colours, int columns, int rows, Box box) {
        cells = cells.length == 0 ? Arrays.copyOf(colours, columns * rows) : cells;
    }
}
