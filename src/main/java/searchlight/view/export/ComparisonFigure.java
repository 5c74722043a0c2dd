package searchlight.view.export;

import java.util.List;
import java.util.stream.IntStream;
import searchlight.controller.compare.RunResult;
import searchlight.controller.compare.SideBySide;
import searchlight.controller.compare.Totals;
import searchlight.controller.panel.PanelPart.Look;
import searchlight.controller.playback.Frame;
import searchlight.model.scene.Scene;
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
import searchlight.view.picture.ComparedLegends;
import searchlight.view.picture.Figure;
import searchlight.view.picture.FramedPicture;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.picture.catalog.RunGrid;

/** Runs side by side: each under its name, then one legend, and each one's totals once its search has ended. */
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
    private final RunGrid grid;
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
        grid = RunGrid.of(scene, pictures.size());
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
        Totals told = Totals.of(runs, position);
        if (!totals.isEmpty() && !told.isUntold()) {
            double width = Math.min(inner.width() - 2 * MARGIN, scaled(TEXT_SIZE) * WIDEST_TOTALS);
            new TextBlock(List.of(told.across()))
                    .draw(
                            pen,
                            typeface,
                            scaled(TEXT_SIZE),
                            new Box(inner.centreX() - width / 2, body.bottom(), width, totalsHeight()));
        }
        ComparedLegends legends = legends(position);
        Viewport one = look.room().within(grid.cell(body, 0).inset(scaled(TEXT_SIZE) * HEADING_LINES, 0, 0, 0));
        Box room = body.inset(0, 0, Figure.legend(pen, look.room().within(body), legends.shared(one)), 0);
        for (int index = 0; index < pictures.size(); index++) {
            drawRun(pen, grid.cell(room, index), index, position, legends.own(index));
        }
    }

    private void drawRun(Pen pen, Box cell, int index, double position, List<LegendKey> own) {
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
        pictures.get(index)
                .draw(pen, look.room().within(cell.inset(size * HEADING_LINES, MARGIN, 0, MARGIN)), frame, own);
    }

    private ComparedLegends legends(double position) {
        return new ComparedLegends(IntStream.range(0, pictures.size())
                .mapToObj(index -> look.legend()
                        ? Figure.keys(pictures.get(index).picture(), frame(index, position))
                        : List.<LegendKey>of())
                .toList());
    }

    private Box pageThatFits(double position) {
        double width = grid.columns() * runWidth();
        double pictureHeight = runWidth() * ink.height() / ink.width();
        boolean ownKeys = !legends(position).own(0).isEmpty();
        double runHeight = Math.min(ink.height() + 4 * MARGIN, pictureHeight)
                + scaled(TEXT_SIZE) * (HEADING_LINES + (ownKeys ? 3 : 0));
        Pen measure = look.pen(new InkBounds(typeface, look.room(), Colours.CLEAR));
        double legend = Figure.legend(
                measure,
                look.room().within(new Box(0, 0, width, runHeight)),
                legends(position).shared(look.room().within(new Box(0, 0, runWidth(), pictureHeight))));
        double height = titleHeight(width) + grid.rows() * runHeight + legend + totalsHeight();
        return new Box(0, 0, Math.ceil(width + 2 * MARGIN), Math.ceil(height + 2 * MARGIN));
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
