package searchlight.view.export;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.controller.playback.Frame;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Surface;
import searchlight.view.draw.Viewport;
import searchlight.view.export.surface.InkBounds;
import searchlight.view.export.surface.Typeface;
import searchlight.view.picture.Figure;
import searchlight.view.picture.FramedPicture;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.Picture;
import searchlight.view.picture.catalog.Pictures;

/** A figure laid out for a file: the scene's title, the picture, and its legend. */
public final class TitledFigure {
    private static final double MARGIN = 8;
    private static final double TITLE_SIZE = 17;
    private static final double SUBTITLE_SIZE = 12;
    private static final double LINE_SPACING = 1.35;
    private static final int WIDENINGS = 6;
    private static final int MOST_TITLE_LINES = 3;
    private static final int MOST_SUBTITLE_LINES = 6;
    /** A tiny picture still leaves room for a few words in a row. */
    private static final double NARROWEST = 330;

    private final FigureStyle look;
    private final FramedPicture framed;
    private final Picture picture;
    private final Lettering titleLettering;
    private final Lettering subtitleLettering;
    private final List<String> title;
    private final List<String> subtitle;
    private final Box page;

    /**
     * The frames are all those that it will show, so that an animation has room for each. They may share a cursor.
     *
     * <p>To trim, the page moves in round the picture and the picture stays as it is, since a smaller viewport would
     * lay it out anew.
     */
    TitledFigure(Typeface typeface, FigureStyle look, Scene scene, Stream<Frame> frames) {
        this.look = look;
        framed = Pictures.framed(scene);
        picture = framed.picture();
        Viewport room = look.room();
        titleLettering = Lettering.centred(
                        TITLE_SIZE * room.textScale(), look.palette().colour(Role.INK))
                .inBold();
        subtitleLettering = Lettering.centred(
                SUBTITLE_SIZE * room.textScale(), look.palette().colour(Role.QUIET_INK));
        if (!look.trimmed()) {
            page = room.area();
            title = typeface.wrap(scene.title(), titleLettering, page.width() - 2 * MARGIN, MOST_TITLE_LINES);
            subtitle = subtitleLines(typeface, scene, page.width());
            return;
        }
        InkBounds bounds = new InkBounds(typeface, room, look.palette().colour(Role.BACKGROUND));
        Pen measure = look.pen(bounds);
        List<List<LegendKey>> legends = new ArrayList<>();
        frames.forEachOrdered(frame -> {
            paint(measure, room, frame);
            legends.add(legend(frame));
        });
        Box ink = bounds.bounds().orElse(room.area());
        boolean bare = scene.title().isBlank() && legends.stream().allMatch(List::isEmpty);
        double spare = bare ? 0 : Math.ceil(Math.max(0, NARROWEST * room.textScale() - ink.width()) / 2);
        Box body = ink.inset(-MARGIN, -MARGIN - spare, -MARGIN, -MARGIN - spare);
        ToDoubleFunction<Box> legendHeight = box -> legends.stream()
                .mapToDouble(keys -> Figure.legend(measure, room.within(box), keys))
                .max()
                .orElse(0);
        // The page is widened a little if that saves the legend a row.
        Box widened = IntStream.rangeClosed(0, WIDENINGS)
                .mapToObj(times -> body.inset(0, -times * MARGIN, 0, -times * MARGIN))
                .reduce(
                        body,
                        (best, next) ->
                                legendHeight.applyAsDouble(next) < legendHeight.applyAsDouble(best) ? next : best);
        title = typeface.wrap(scene.title(), titleLettering, widened.width() - 2 * MARGIN, MOST_TITLE_LINES);
        subtitle = subtitleLines(typeface, scene, widened.width());
        page = widened.inset(-titleHeight(), 0, -legendHeight.applyAsDouble(widened), 0);
    }

    /** The part of the plane that the file shows. */
    public Box page() {
        return page;
    }

    public void draw(Surface surface, Frame frame) {
        Pen pen = look.pen(surface);
        Viewport room = look.room();
        pen.surface().rectangle(page, 0, Style.fill(pen.colour(Role.BACKGROUND)));
        Viewport below = room.within(page.inset(titleHeight(), 0, 0, 0));
        double legendHeight = Figure.legend(pen, below, legend(frame));
        Viewport body = below.within(below.area().inset(0, 0, legendHeight, 0));
        Viewport viewport = look.trimmed() ? room : body;
        if (viewport.area().height() >= 1) {
            pen.surface()
                    .clipped(
                            body.area(),
                            () -> pen.surface().clipped(viewport.area(), () -> paint(pen, viewport, frame)));
        }
        write(pen, subtitle, subtitleLettering, write(pen, title, titleLettering, page.y() + MARGIN));
    }

    /** Returns where the lines end. */
    private double write(Pen pen, List<String> lines, Lettering lettering, double top) {
        for (int index = 0; index < lines.size(); index++) {
            double y = top + (index + 0.5) * lettering.size() * LINE_SPACING;
            pen.surface().text(lines.get(index), new Spot(page.centreX(), y), lettering);
        }
        return top + lines.size() * lettering.size() * LINE_SPACING;
    }

    /** A camera that the scene keeps takes the place of the style's. */
    private void paint(Pen pen, Viewport room, Frame frame) {
        Figure.paint(pen, framed.framing() == null ? room : framed.aimed(room, frame), picture, frame);
    }

    private List<LegendKey> legend(Frame frame) {
        // A trimmed page is laid out once for all its frames, so hidden keys need no room.
        return Figure.keys(picture, frame).stream()
                .filter(key ->
                        look.legend() && (!look.trimmed() || key.shownIn().test(look.room())))
                .map(key -> key.beside(look.room()))
                .toList();
    }

    private List<String> subtitleLines(Typeface typeface, Scene scene, double width) {
        return SceneTitle.subtitle(scene).stream()
                .flatMap(text ->
                        typeface.wrap(text, subtitleLettering, width - 2 * MARGIN, MOST_SUBTITLE_LINES).stream())
                .toList();
    }

    private double titleHeight() {
        double lines = title.size() * titleLettering.size() + subtitle.size() * subtitleLettering.size();
        return title.isEmpty() ? 0 : Math.ceil(MARGIN * (subtitle.isEmpty() ? 1 : 2) + lines * LINE_SPACING);
    }
}
