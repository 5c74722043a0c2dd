package searchlight.view.export;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import searchlight.controller.playback.Frame;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.export.surface.Pdf;
import searchlight.view.export.surface.PdfSurface;
import searchlight.view.export.surface.Typeface;

/** Flows text, figures and rows down A4 pages. The foot is left empty enough for US Letter too. */
public final class PageFlow {
    static final Box TEXT = new Box(60, 56, 674, 940);
    static final Lettering BODY = Lettering.left(12.5, Colours.BLACK);

    private static final Box A4 = new Box(0, 0, 793.7, 1122.5);
    private static final double LINE_SPACING = 1.45;
    private static final double WRITING_HEIGHT = 28;
    private static final double SHORT_BLANK = 130;
    private static final int WRITING_LINE = 0xFF707070;
    private static final double ROOM_UNDER_A_HEADING = 110;

    private final Typeface typeface;
    private final List<List<Consumer<PdfSurface>>> pages = new ArrayList<>();
    private double y = TEXT.bottom();

    public PageFlow(Typeface typeface) {
        this.typeface = typeface;
    }

    static double lineHeight(Lettering lettering) {
        return lettering.size() * LINE_SPACING;
    }

    Typeface typeface() {
        return typeface;
    }

    /** The height that would be left on one page after this drawing, which begins with a title. It may be negative. */
    public double roomAfter(Consumer<PageFlow> drawing) {
        PageFlow trial = new PageFlow(typeface);
        drawing.accept(trial);
        return TEXT.bottom() - trial.y - (trial.pages.size() - 1) * TEXT.height();
    }

    void turn() {
        pages.add(new ArrayList<>());
        y = TEXT.y();
    }

    boolean hasRoomFor(double height) {
        return y + height <= TEXT.bottom();
    }

    /** Takes the next band of this height, on a new page if need be, and draws in it later. */
    void add(double height, BiConsumer<PdfSurface, Box> drawing) {
        if (!hasRoomFor(height)) {
            turn();
        }
        Box band = new Box(TEXT.x(), y, TEXT.width(), height);
        pages.get(pages.size() - 1).add(surface -> drawing.accept(surface, band));
        y += height;
    }

    public void skip(double height) {
        y += height;
    }

    public void title(String text) {
        turn();
        write(text, Lettering.left(21, Colours.BLACK).inBold(), "");
        skip(6);
    }

    void heading(String text) {
        heading(text, ROOM_UNDER_A_HEADING);
    }

    public void paragraph(String text) {
        write(text, BODY, "");
        skip(5);
    }

    /** A paragraph whose first words are in bold. They must fit its first line. */
    public void paragraph(String lead, String text) {
        double indent = typeface.width(lead + "  ", BODY.inBold());
        List<String> lines = typeface.wrap(text, BODY, TEXT.width() - indent);
        String first = lines.isEmpty() ? "" : lines.get(0);
        add(lineHeight(BODY), (surface, band) -> {
            surface.text(lead, new Spot(band.x(), band.centreY()), BODY.inBold());
            surface.text(first, new Spot(band.x() + indent, band.centreY()), BODY);
        });
        write(lines.stream().skip(1).collect(Collectors.joining(" ")), BODY, "");
    }

    /** A line to write on, parted between the labels. The first gets the width that the others leave. */
    public void blanks(String... labels) {
        double share = SHORT_BLANK / TEXT.width();
        List<Double> shares = new ArrayList<>(Collections.nCopies(labels.length, share));
        shares.set(0, 1 - (labels.length - 1) * share);
        blanks(List.of(labels), shares);
    }

    /** A line to write on, parted in these shares between the labels. */
    public void blanks(List<String> labels, List<Double> shares) {
        add(WRITING_HEIGHT, (surface, band) -> {
            double left = band.x();
            for (int index = 0; index < labels.size(); index++) {
                double right = left + shares.get(index) * band.width();
                double start = index == 0 ? left : left + BODY.size();
                double base = band.bottom() - 3;
                surface.text(labels.get(index), new Spot(start, base - BODY.size() / 2), BODY);
                start += typeface.width(labels.get(index) + " ", BODY);
                surface.rectangle(new Box(start, base, right - start, 0.6), 0, Style.fill(WRITING_LINE));
                left = right;
            }
        });
    }

    /** Drawings side by side, each in an equal share of the width. */
    public void row(double height, List<BiConsumer<PdfSurface, Box>> drawings) {
        add(height, (surface, band) -> {
            double width = (band.width() - BODY.size() * (drawings.size() - 1)) / drawings.size();
            for (int index = 0; index < drawings.size(); index++) {
                drawings.get(index)
                        .accept(surface, new Box(band.x() + index * (width + BODY.size()), band.y(), width, height));
            }
        });
    }

    /** For a {@link #row}: a picture that is drawn in the room and then shrunk, under a caption that may be empty. */
    public BiConsumer<PdfSurface, Box> picture(String caption, Frame frame, Palette palette, Box room) {
        FigureStyle look = FigureStyle.onPaper(frame.scene(), palette, room);
        return (surface, cell) -> {
            TitledFigure plate = new TitledFigure(typeface, look, frame.scene(), Stream.of(frame));
            Box figure = plate.page();
            Box free = cell.inset(caption.isEmpty() ? 0 : lineHeight(BODY), 0, 0, 0);
            double scale = Math.min(free.width() / figure.width(), free.height() / figure.height());
            surface.mapped(
                    figure,
                    Box.around(free.centreX(), free.centreY(), figure.width() * scale, figure.height() * scale),
                    () -> plate.draw(surface, frame));
            surface.text(
                    caption,
                    new Spot(cell.centreX(), cell.y() + lineHeight(BODY) / 2),
                    Lettering.centred(11, Colours.BLACK).inBold());
        };
    }

    /** For a {@link #row}: an empty frame to write in, with a small label. */
    public static BiConsumer<PdfSurface, Box> frame(String label) {
        return (surface, cell) -> {
            surface.rectangle(cell, 4, Style.line(WRITING_LINE, 0.6));
            surface.text(label, new Spot(cell.x() + 8, cell.y() + 12), Lettering.left(10, WRITING_LINE));
        };
    }

    public void bullet(String text) {
        write(text, BODY, "•  ");
    }

    /** Shrunk to fit the width and this height, and kept on one page with its heading, which may be empty. */
    void figure(String heading, TitledFigure plate, Frame frame, double mostHeight) {
        Box figure = plate.page();
        double scale = Math.min(1, Math.min(TEXT.width() / figure.width(), mostHeight / figure.height()));
        double height = figure.height() * scale;
        if (!heading.isEmpty()) {
            heading(heading, height + 50);
        }
        add(
                height,
                (surface, band) -> surface.mapped(
                        figure,
                        Box.around(band.centreX(), band.centreY(), figure.width() * scale, height),
                        () -> plate.draw(surface, frame)));
    }

    /** {@code foot} gives the text under each page, from its number. */
    public void addTo(Pdf pdf, IntFunction<String> foot) {
        for (int index = 0; index < pages.size(); index++) {
            List<Consumer<PdfSurface>> drawings = pages.get(index);
            String number = foot.apply(index + 1);
            pdf.addPage(A4, surface -> {
                drawings.forEach(drawing -> drawing.accept(surface));
                surface.text(number, new Spot(A4.centreX(), TEXT.bottom() + 24), Lettering.centred(10, Colours.BLACK));
            });
        }
    }

    /** On a new page, unless this much is left for it and what follows. */
    public void heading(String text, double roomNeeded) {
        if (hasRoomFor(roomNeeded)) {
            skip(12);
        } else {
            turn();
        }
        write(text, Lettering.left(15, Colours.BLACK).inBold(), "");
        skip(3);
    }

    private void write(String text, Lettering lettering, String mark) {
        double indent = typeface.width(mark, lettering);
        List<String> lines = typeface.wrap(text, lettering, TEXT.width() - indent);
        for (int index = 0; index < lines.size(); index++) {
            String line = (index == 0 ? mark : "") + lines.get(index);
            double x = TEXT.x() + (index == 0 ? 0 : indent);
            add(lineHeight(lettering), (surface, band) -> surface.text(line, new Spot(x, band.centreY()), lettering));
        }
    }
}
