package searchlight.view.export.lesson;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import searchlight.controller.lesson.PlacedStop;
import searchlight.controller.lesson.SolvedScene;
import searchlight.controller.panel.PanelPart;
import searchlight.controller.playback.Frame;
import searchlight.model.option.Words;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Surface;
import searchlight.view.draw.Viewport;
import searchlight.view.export.ComparisonFigure;
import searchlight.view.export.FigureStyle;
import searchlight.view.export.SceneTitle;
import searchlight.view.export.TextBlock;
import searchlight.view.export.surface.Pdf;
import searchlight.view.export.surface.Typeface;
import searchlight.view.picture.Figure;
import searchlight.view.picture.FramedPicture;
import searchlight.view.picture.catalog.Pictures;

/** A 16:9 page for each stop: the title, the picture, any panel or long notes beside it, and the sentence beneath. */
final class Slides {
    private static final Box PAGE = new Box(0, 0, 1280, 720);
    private static final double MARGIN = 32;
    private static final double GAP = 16;
    private static final double TITLE_HEIGHT = 48;
    private static final double SENTENCE_HEIGHT = 74;
    private static final double SIDE_WIDTH = 340;
    private static final double TEXT_SCALE = 1.25;
    private static final double DRAWING_TEXT_SCALE = 1.1;
    private static final double PIXEL_SCALE = 2;
    private static final double LEAST_TEXT = 12;
    private static final double SIDE_TEXT = 18;
    private static final double PANEL_TEXT = 17;
    private static final int PANEL_HEADING_ROWS = 4;
    private static final double SENTENCE_TEXT = 22;
    private static final double TITLE_TEXT = 28;

    private final SceneExport export;
    private final Typeface typeface;
    private final SolvedScene solved;
    private final ScenePanel panel;
    private final TextBlock notes;
    private final Box side;

    /** Where short notes stand when no panel opens the side for them. Otherwise it has no height. */
    private final Box underTitle;

    private final FigureStyle look;
    private final ObjIntConsumer<Surface> picture;

    /** Texts that the last slide had no room for. Each is set in full once in a scene, though several slides may cut it. */
    private final List<TextBlock> overflow = new ArrayList<>();

    private final Set<TextBlock> everCut = new HashSet<>();

    private Slides(SceneExport export) {
        this.export = export;
        solved = export.solve();
        typeface = export.typeface();
        panel = new ScenePanel(solved, export);
        notes = TextBlock.of(Words.withWholeSums(solved.scene().notes()));
        Box body = PAGE.inset(MARGIN / 2 + TITLE_HEIGHT, MARGIN, GAP + SENTENCE_HEIGHT, MARGIN);
        boolean hasSide =
                (panel.isOpen() && !solved.isComparison()) || !solved.scene().hasShortNotes();
        double notesHeight = hasSide || notes.isEmpty() ? 0 : notes.height(typeface, SIDE_TEXT, body.width());
        underTitle = new Box(body.x(), body.y(), body.width(), notesHeight);
        side = body.inset(GAP / 2, 0, 0, body.width() - (hasSide ? SIDE_WIDTH : 0));
        Box room = body.inset(notesHeight, hasSide ? SIDE_WIDTH + GAP : 0, 0, 0);
        look = new FigureStyle(export.palette(), new Viewport(room, Camera.FIT, TEXT_SCALE, PIXEL_SCALE), false, true);
        picture = solved.isComparison() ? comparison() : oneRun();
    }

    static void write(LessonExport export, OutputStream out) throws IOException {
        Pdf.write(export.title(), export.typeface(), PIXEL_SCALE, out, pdf -> {
            // Each scene is solved in its turn, so that only one is in memory.
            for (int scene = 0; scene < export.scenes().size(); scene++) {
                new Slides(new SceneExport(export, scene, export.typeface())).addTo(pdf);
            }
        });
        export.advance(1);
    }

    private void addTo(Pdf pdf) {
        List<PlacedStop> stops = solved.stops();
        for (int index = 0; index < stops.size(); index++) {
            export.advance((double) index / stops.size());
            int position = stops.get(index).position();
            pdf.addPage(PAGE, surface -> draw(surface, position));
            addOverflow(pdf);
        }
    }

    /** Its totals go under any notes at the side. With none there the runs have the whole width, and the totals go beneath. */
    private ObjIntConsumer<Surface> comparison() {
        Scene untitled = solved.scene().withText("", "");
        return new ComparisonFigure(
                typeface,
                look,
                untitled,
                solved.runs(),
                side.width() > 0 ? 0 : solved.runs().end())::draw;
    }

    private ObjIntConsumer<Surface> oneRun() {
        FramedPicture framed = Pictures.framed(solved.scene());
        return (surface, position) -> {
            Frame frame = solved.frames(position).get(0);
            framed.draw(look.pen(surface), look.room(), frame, Figure.keys(framed.picture(), frame));
        };
    }

    private void draw(Surface surface, int position) {
        Pen pen = look.pen(surface);
        pen.surface().rectangle(PAGE, 0, Style.fill(pen.colour(Role.BACKGROUND)));
        picture.accept(surface, position);
        Box heading = new Box(MARGIN, MARGIN / 2, PAGE.width() - 2 * MARGIN, TITLE_HEIGHT);
        Lettering quiet = Lettering.right(SIDE_TEXT, pen.colour(Role.QUIET_INK));
        String corner = SceneTitle.corner(
                solved.scene(), solved.frames(position).get(0).solution().run(), solved.positionText(position));
        double taken = pen.textWithin(corner, new Spot(heading.right(), heading.centreY()), quiet, heading.width() / 2);
        TextBlock title = TextBlock.of(PanelPart.Look.HEADING, SceneTitle.of(solved.scene()));
        write(pen, title, heading.inset(0, taken + GAP, 0, 0), TITLE_TEXT, "a title");
        Box foot = new Box(MARGIN, PAGE.bottom() - GAP / 2 - SENTENCE_HEIGHT, heading.width(), SENTENCE_HEIGHT);
        write(pen, TextBlock.of(solved.sentenceForReaders(position)), foot, SENTENCE_TEXT, "a sentence");

        if (side.width() > 0) {
            Box notesRoom = side.inset(0, 0, panel.isOpen() ? side.height() * 0.55 : 0, 0);
            double used = notes.isEmpty() ? 0 : write(pen, notes, notesRoom, SIDE_TEXT, "notes") + GAP;
            drawPanel(pen, position, side.inset(used, 0, 0, 0));
        } else if (!notes.isEmpty()) {
            write(pen, notes, underTitle, SIDE_TEXT, "notes");
        }
    }

    private void drawPanel(Pen pen, int position, Box room) {
        int rows = (int) (room.height() / (PANEL_TEXT * TextBlock.ROW_HEIGHT)) - PANEL_HEADING_ROWS;
        List<PanelPart> parts = panel.parts(position, rows);
        double used = write(pen, new TextBlock(parts), room, PANEL_TEXT, "a panel");
        Viewport rest = new Viewport(room.inset(used + GAP / 2, 0, 0, 0), Camera.FIT, DRAWING_TEXT_SCALE, PIXEL_SCALE);
        for (PanelPart part : parts) {
            if (part instanceof PanelPart.Drawing drawing) {
                panel.draw(drawing, pen, rest, position);
            }
        }
    }

    private void addOverflow(Pdf pdf) {
        for (TextBlock text : overflow) {
            for (Consumer<Pen> part :
                    text.pages(typeface, SIDE_TEXT, PAGE.inset(MARGIN + TITLE_HEIGHT, MARGIN, MARGIN, MARGIN))) {
                pdf.addPage(PAGE, surface -> {
                    Pen pen = look.pen(surface);
                    pen.surface().rectangle(PAGE, 0, Style.fill(pen.colour(Role.BACKGROUND)));
                    pen.surface()
                            .text(
                                    "In full",
                                    new Spot(MARGIN, (MARGIN + TITLE_HEIGHT) / 2),
                                    Lettering.left(TITLE_TEXT, pen.colour(Role.INK))
                                            .inBold());
                    part.accept(pen);
                });
            }
        }
        overflow.clear();
    }

    /** Sets the text as large as fits, and returns its height. */
    private double write(Pen pen, TextBlock text, Box box, double mostSize, String what) {
        double size = text.sizeFor(typeface, box, LEAST_TEXT, mostSize);
        if (!text.draw(pen, typeface, size, box) && everCut.add(text)) {
            overflow.add(text);
            export.notice("has " + what + " too long for a slide, so a page is added with the whole text.");
        }
        return Math.min(box.height(), text.height(typeface, size, box.width()));
    }
}
