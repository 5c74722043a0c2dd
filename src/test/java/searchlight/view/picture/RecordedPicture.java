package searchlight.view.picture;

import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import searchlight.controller.playback.Frame;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.picture.tree.NodePicture;

/** Keeps every text and filled shape of a figure in the order drawn, and finds what would make it hard to read. */
final class RecordedPicture extends BlankSurface {
    /** A capital's height, as a share of the size. */
    private static final double CAPITAL = 0.73;

    /** Marks may touch by this many pixels, since each has a rim. */
    private static final double TOUCH = 1;

    /** No marker is wider. A larger shape is a ground for others. */
    private static final double WIDEST_MARKER = 100;

    private static final double TREE_HEADING = 24;

    /** {@code whole} is its bounds before clipping. */
    private record Fill(Shape shape, Rectangle2D whole, ToIntFunction<Spot> colour) {
        double area() {
            return whole.getWidth() * whole.getHeight();
        }
    }

    /** {@code fillsBefore} says how many fills it is drawn over. */
    private record Label(String text, Rectangle2D box, int colour, int fillsBefore) {
        Spot centre() {
            return new Spot(box.getCenterX(), box.getCenterY());
        }

        @Override
        public String toString() {
            return "\"" + text + "\" at " + Math.round(box.getCenterX()) + "," + Math.round(box.getCenterY());
        }
    }

    private final List<Fill> fills = new ArrayList<>();
    private final List<Label> labels = new ArrayList<>();
    private final List<String> cut = new ArrayList<>();
    private final boolean scrolls;
    private Box clip;

    RecordedPicture(Frame frame, Box area, Palette palette) {
        clip = area;
        Picture picture = Pictures.create(frame.scene());
        scrolls = picture instanceof NodePicture;
        Figure.draw(
                new Pen(this, palette),
                new Viewport(area, picture.defaultCamera(frame.scene()), 1, 1),
                picture,
                frame,
                Figure.keys(picture, frame));
    }

    List<String> texts() {
        return labels.stream().map(Label::text).toList();
    }

    /** Texts that are cut off, that overlap, or that a later shape covers; and lettered markers that overlap. */
    List<String> overlaps() {
        List<String> found = new ArrayList<>(cut);
        for (int index = 0; index < labels.size(); index++) {
            Label label = labels.get(index);
            Optional<Fill> marker = markerUnder(label);
            for (Label earlier : labels.subList(0, index)) {
                if (earlier.box().intersects(label.box())) {
                    found.add(label + " overlaps " + earlier);
                }
            }
            if (fills.subList(label.fillsBefore(), fills.size()).stream()
                    .anyMatch(fill -> fill.shape().intersects(shrunk(label.box())))) {
                found.add(label + " is covered");
            }
            marker.ifPresent(plate -> labels.stream()
                    .filter(other -> other.fillsBefore() < label.fillsBefore())
                    .filter(other -> markerUnder(other)
                            .filter(under -> overlap(under, plate))
                            .isPresent())
                    .forEach(other -> found.add("The markers of " + label + " and " + other + " overlap")));
        }
        return found;
    }

    /** Texts whose contrast with what lies under them is less than this. */
    List<String> fainterThan(double ratio) {
        return labels.stream()
                .filter(label -> Colours.contrast(label.colour(), groundOf(label)) < ratio)
                .map(Label::toString)
                .toList();
    }

    private int groundOf(Label label) {
        Spot spot = label.centre();
        int ground = Colours.CLEAR;
        for (Fill fill : fills.subList(0, label.fillsBefore())) {
            if (fill.shape().contains(spot.x(), spot.y())) {
                ground = fill.colour().applyAsInt(spot);
            }
        }
        return ground;
    }

    /** The plate drawn just before a text, and round it. */
    private Optional<Fill> markerUnder(Label label) {
        return Optional.of(fills.get(label.fillsBefore() - 1))
                .filter(fill -> fill.whole().getHeight() <= WIDEST_MARKER
                        && fill.shape()
                                .contains(label.centre().x(), label.centre().y()));
    }

    /** A badge may lie on a plate much larger than itself. */
    private static boolean overlap(Fill under, Fill over) {
        if (!under.whole().intersects(over.whole()) || over.area() < under.area() / 3) {
            return false;
        }
        Area both = new Area(under.shape());
        both.intersect(new Area(over.shape()));
        return Math.min(both.getBounds2D().getWidth(), both.getBounds2D().getHeight()) > 2 * TOUCH;
    }

    private static Rectangle2D shrunk(Rectangle2D box) {
        return new Rectangle2D.Double(
                box.getX() + TOUCH, box.getY() + TOUCH, box.getWidth() - 2 * TOUCH, box.getHeight() - 2 * TOUCH);
    }

    private void fill(Shape shape, Style style) {
        if (Colours.alpha(style.fill()) == 1) {
            Rectangle2D room = new Rectangle2D.Double(clip.x(), clip.y(), clip.width(), clip.height());
            Shape seen = shape;
            if (!room.contains(shape.getBounds2D())) {
                Area part = new Area(shape);
                part.intersect(new Area(room));
                seen = part;
            }
            fills.add(new Fill(seen, shape.getBounds2D(), spot -> style.fill()));
        }
    }

    @Override
    public void rectangle(Box box, double cornerRadius, Style style) {
        fill(
                new RoundRectangle2D.Double(
                        box.x(), box.y(), box.width(), box.height(), 2 * cornerRadius, 2 * cornerRadius),
                style);
    }

    @Override
    public void circle(Spot centre, double radius, Style style) {
        fill(new Ellipse2D.Double(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius), style);
    }

    @Override
    public void polygon(List<Spot> corners, Style style) {
        Path2D path = new Path2D.Double();
        path.moveTo(corners.get(0).x(), corners.get(0).y());
        corners.forEach(corner -> path.lineTo(corner.x(), corner.y()));
        path.closePath();
        fill(path, style);
    }

    @Override
    public void raster(int[] colours, int columns, int rows, Box box) {
        int[] kept = Arrays.copyOf(colours, columns * rows);
        Rectangle2D whole = new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height());
        fills.add(new Fill(
                whole,
                whole,
                spot -> kept[
                        (int) ((spot.y() - box.y()) / box.height() * rows) * columns
                                + (int) ((spot.x() - box.x()) / box.width() * columns)]));
    }

    /** About as wide as DejaVu Sans, the widest of the systems' usual typefaces. */
    @Override
    public double textWidth(String text, Lettering lettering) {
        return Lettering.ems(text) * lettering.size() * (lettering.bold() ? 1 : 0.92);
    }

    @Override
    public void text(String text, Spot anchor, Lettering lettering) {
        double width = textWidth(text, lettering);
        double height = lettering.size() * CAPITAL;
        Box box = new Box(lettering.origin(anchor, width).x(), anchor.y() - height / 2, width, height);
        // A tree too deep for its room runs on under its heading and past its edges.
        if (!text.isBlank() && (scrolls ? clip.inset(TREE_HEADING, 0, 0, 0).contains(box) : clip.overlaps(box))) {
            Label label = new Label(
                    text, new Rectangle2D.Double(box.x(), box.y(), width, height), lettering.colour(), fills.size());
            labels.add(label);
            if (!clip.contains(box.inset(TOUCH))) {
                cut.add(label + " is cut off");
            }
        }
    }

    @Override
    public void clipped(Box box, Runnable drawing) {
        Box outer = clip;
        clip = box;
        drawing.run();
        clip = outer;
    }
}
