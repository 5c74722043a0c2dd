package searchlight.view.export;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.controller.compare.RunResult;
import searchlight.controller.compare.SideBySide;
import searchlight.controller.compare.Totals;
import searchlight.controller.panel.PanelPart.Look;
import searchlight.controller.playback.Frame;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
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
import searchlight.view.picture.catalog.Pictures;

/** Runs side by side: each under its name, then one legend, and their totals once the searches have ended. */
public final class ComparisonFigure implements TimedFigure {
    private static final double MARGIN = 8;
    private static final double TITLE_SIZE = 17;
    private static final double TEXT_SIZE = 13;
    private static final double HEADING_LINES = 3.6;
    private static final double LEAST_RUN_WIDTH = 380;
    private static final double MOST_RUN_WIDTH = 720;
    private static final double WIDEST_TOTALS = 66;

    private final Typeface typeface;
    private final FigureStyle look;
    private final SideBySide runs;
    private final List<FramedPicture> pictures;
    private final TextBlock title;
    private final TextBlock totals;
    private final Box ink;
    private final Box page;

    /** The totals get room only if {@code lastPosition}, the last that will be drawn, shows them. */
    public ComparisonFigure(Typeface typeface, FigureStyle look, Scene scene, SideBySide runs, double lastPosition) {
        this.typeface = typeface;
        this.look = look;
        this.runs = runs;
        pictures = runs.runs().stream().map(run -> Pictures.framed(scene)).toList();
        title = TextBlock.of(Look.HEADING, scene.title());
        totals = new TextBlock(
                lastPosition >= runs.searchEnd()
                        ? List.of(Totals.of(runs, lastPosition).across())
                        : List.of());
        InkBounds bounds = new InkBounds(typeface, look.room(), look.palette().colour(Role.BACKGROUND));
        for (int index = 0; index < pictures.size(); index++) {
            Frame frame = frame(index, lastPosition);
            Figure.paint(
                    look.pen(bounds),
                    pictures.get(index).aimed(look.room(), frame),
                    pictures.get(index).picture(),
                    frame);
        }
        ink = bounds.bounds().orElse(look.room().area());
        page = look.trimmed() ? pageThatFits(lastPosition) : look.room().area();
    }

    @Override
    public Box page() {
        return page;
    }

    @Override
    public void draw(Surface surface, double position) {
        Pen pen = look.pen(surface);
        pen.surface().rectangle(page, 0, Style.fill(pen.colour(Role.BACKGROUND)));
        Box inner = page.inset(MARGIN);
        title.draw(pen, typeface, scaled(TITLE_SIZE), inner.inset(0, MARGIN, 0, MARGIN));
        Box body = inner.inset(titleHeight(inner.width()), 0, totalsHeight(), 0);
        if (position >= runs.searchEnd()) {
            double width = Math.min(inner.width() - 2 * MARGIN, scaled(TEXT_SIZE) * WIDEST_TOTALS);
            totals.draw(
                    pen,
                    typeface,
                    scaled(TEXT_SIZE),
                    new Box(inner.centreX() - width / 2, body.bottom(), width, totalsHeight()));
        }
        int columns = look.trimmed() ? usualColumns() : columnsWithMostRoom(body);
        Box one = cell(body, columns, 0).inset(scaled(TEXT_SIZE) * HEADING_LINES, 0, 0, 0);
        Box room = body.inset(0, 0, Figure.legend(pen, look.room().within(body), sharedKeys(position, one)), 0);
        for (int index = 0; index < pictures.size(); index++) {
            drawRun(pen, cell(room, columns, index), index, position);
        }
    }

    private void drawRun(Pen pen, Box cell, int index, double position) {
        RunResult run = runs.runs().get(index);
        double size = scaled(TEXT_SIZE);
        Spot top = new Spot(cell.centreX(), cell.y() + size);
        double width = cell.width() - 2 * MARGIN;
        pen.textWithin(
                runs.numberedTitle(run),
                top,
                Lettering.centred(size * 1.15, pen.colour(Role.INK)).inBold(),
                width);
        pen.textWithin(
                runs.progress(run, position),
                top.plus(0, size * 1.55),
                Lettering.centred(size, pen.colour(Role.QUIET_INK)),
                width);
        Frame frame = frame(index, position);
        List<LegendKey> own = keys(index, frame).filter(LegendKey::isOwn).toList();
        pictures.get(index).draw(pen, look.room().within(cell.inset(size * HEADING_LINES, 0, 0, 0)), frame, own);
    }

    /** Each key once, and shown if any run has its mark in a picture of this size. */
    private List<LegendKey> sharedKeys(double position, Box picture) {
        Viewport one = look.room().within(picture);
        Map<String, LegendKey> shared = new LinkedHashMap<>();
        for (int index = 0; index < pictures.size(); index++) {
            keys(index, frame(index, position))
                    .filter(key -> !key.isOwn())
                    .map(key -> key.beside(one))
                    .forEach(key -> shared.merge(
                            key.label(), key, (old, next) -> old.shownIn().test(one) ? old : next));
        }
        return List.copyOf(shared.values());
    }

    private Stream<LegendKey> keys(int index, Frame frame) {
        return look.legend() ? Figure.keys(pictures.get(index).picture(), frame).stream() : Stream.empty();
    }

    private Box pageThatFits(double position) {
        double width = usualColumns() * runWidth();
        double pictureHeight = runWidth() * ink.height() / ink.width();
        boolean ownKeys = keys(0, frame(0, position)).anyMatch(LegendKey::isOwn);
        double runHeight = Math.min(ink.height() + 4 * MARGIN, pictureHeight)
                + scaled(TEXT_SIZE) * (HEADING_LINES + (ownKeys ? 3 : 0));
        Pen measure = look.pen(new InkBounds(typeface, look.room(), Colours.CLEAR));
        double legend = Figure.legend(
                measure,
                look.room().within(new Box(0, 0, width, runHeight)),
                sharedKeys(position, new Box(0, 0, runWidth(), pictureHeight)));
        double height = titleHeight(width) + rows(usualColumns()) * runHeight + legend + totalsHeight();
        return new Box(0, 0, Math.ceil(width + 2 * MARGIN), Math.ceil(height + 2 * MARGIN));
    }

    private int usualColumns() {
        return pictures.size() == Staging.MOST_RUNS ? 2 : pictures.size();
    }

    private int columnsWithMostRoom(Box room) {
        return IntStream.rangeClosed(1, pictures.size())
                .boxed()
                .max(Comparator.comparingDouble(columns -> {
                    Box cell = cell(room, columns, 0);
                    return Math.min(
                            cell.width() / ink.width(),
                            (cell.height() - scaled(TEXT_SIZE) * HEADING_LINES) / ink.height());
                }))
                .orElseThrow();
    }

    private Box cell(Box room, int columns, int index) {
        double width = Math.floor(room.width() / columns);
        double height = Math.floor(room.height() / rows(columns));
        int row = index / columns;
        return new Box(room.x() + index % columns * width, room.y() + row * height, width, height);
    }

    private int rows(int columns) {
        return (pictures.size() + columns - 1) / columns;
    }

    private double runWidth() {
        return Math.max(LEAST_RUN_WIDTH, Math.min(MOST_RUN_WIDTH, ink.width() + 4 * MARGIN));
    }

    private double titleHeight(double width) {
        return Math.ceil(title.height(typeface, scaled(TITLE_SIZE), width - 2 * MARGIN));
    }

    private double totalsHeight() {
        return Math.ceil(totals.height(typeface, scaled(TEXT_SIZE), Double.POSITIVE_INFINITY));
    }

    private double scaled(double size) {
        return size * look.room().textScale();
    }

    private Frame frame(int index, double position) {
        return runs.frame(runs.runs().get(index), position);
    }
}
