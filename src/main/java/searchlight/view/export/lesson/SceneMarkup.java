package searchlight.view.export.lesson;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import searchlight.controller.compare.RunResult;
import searchlight.controller.lesson.PlacedStop;
import searchlight.controller.lesson.SolvedScene;
import searchlight.controller.narration.PictureDescription;
import searchlight.controller.panel.PanelPart;
import searchlight.controller.playback.Frame;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Viewport;
import searchlight.view.export.FigureStyle;
import searchlight.view.export.surface.InkBounds;
import searchlight.view.export.surface.OneLineText;
import searchlight.view.picture.ComparedLegends;
import searchlight.view.picture.Figure;
import searchlight.view.picture.FramedPicture;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.catalog.PanelDrawings;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.picture.catalog.RunGrid;

/**
 * Draws a scene's frames into its pack as HTML and SVG, for each of the page's layouts and palettes. Legends and panels
 * are HTML, so that they wrap to any width.
 */
final class SceneMarkup {
    private static final double PANEL_WIDTH = 340;
    private static final double PANEL_TEXT_SCALE = 1.1;
    private static final double KEY_HEIGHT = 18;
    private static final double MARGIN = 4;
    private static final int PANEL_ROWS = 12;

    /**
     * The numbers of the sheets that show one moment.
     *
     * @param pictures by layout, then by palette
     * @param panels by palette; empty if no panel is open
     */
    record View(List<List<Integer>> pictures, List<Integer> panels, TapTargets.Sheets taps) {}

    private final SolvedScene solved;
    private final LessonExport export;
    private final ScenePack pack;
    private final ScenePanel panel;
    private final List<Stage> stages;
    private final List<Sheet> panelSheets;
    private final TapTargets taps;

    /** @param asksQuestions whether answers to tap will stand under the picture on a phone */
    SceneMarkup(SolvedScene solved, LessonExport export, ScenePack pack, boolean asksQuestions) {
        this.solved = solved;
        this.export = export;
        this.pack = pack;
        panel = new ScenePanel(solved, export);
        RunGrid grid = RunGrid.of(solved.scene(), solved.runs().runs().size());
        stages = List.of(PageLayout.values()).stream()
                .map(layout -> new Stage(layout.columns(grid), layout.room(grid, asksQuestions || panel.isOpen())))
                .toList();
        panelSheets = sheetForEachPalette();
        taps = new TapTargets(
                pack, stages.size(), Pictures.viewOf(solved.scene()).isTree());
    }

    /** The scene at a position on its timeline, with its panel. */
    View at(double position) {
        List<String> captions = solved.isComparison()
                ? solved.runs().runs().stream()
                        .map(run -> caption(run, position))
                        .toList()
                : List.of("");
        List<Integer> panels = panel.isOpen() ? panels(position) : List.of();
        return view(solved.frames(position), captions, panels, List.of());
    }

    /** A question's frame, in which these nodes can be tapped. It has no panel, which could give the answer away. */
    View asking(Frame frame, List<Integer> nodes) {
        return view(List.of(frame), List.of(""), List.of(), nodes);
    }

    private View view(List<Frame> frames, List<String> captions, List<Integer> panels, List<Integer> nodes) {
        List<String> descriptions = frames.stream().map(PictureDescription::of).toList();
        List<List<Integer>> pictures = stages.stream()
                .map(stage -> stage.draw(frames, captions, descriptions))
                .toList();
        List<List<TapTargets.Seen>> seen =
                stages.stream().map(stage -> stage.seen(frames)).toList();
        return new View(pictures, panels, taps.record(frames, seen, nodes));
    }

    private String caption(RunResult run, double position) {
        return "<figcaption><b>" + OneLineText.tagless(solved.runs().numberedTitle(run)) + "</b> "
                + OneLineText.tagless(solved.runs().progress(run, position)) + "</figcaption>";
    }

    private List<Integer> panels(double position) {
        List<PanelPart> parts = panel.parts(position, PANEL_ROWS);
        return panelSheets.stream()
                .map(sheet -> {
                    PanelHtml.write(parts, sheet.lines::add, drawing -> drawInPanel(sheet, drawing, position));
                    return sheet.lines.finishSheet();
                })
                .toList();
    }

    private void drawInPanel(Sheet sheet, PanelPart.Drawing drawing, double position) {
        Box box = new Box(0, 0, PANEL_WIDTH, PANEL_WIDTH * Math.min(1, PanelDrawings.heightShare(drawing)));
        Viewport room = new Viewport(box, Camera.FIT, PANEL_TEXT_SCALE, 1);
        sheet.picture(box, drawing.description(), pen -> panel.draw(drawing, pen, room, position));
    }

    private List<Sheet> sheetForEachPalette() {
        return WebPage.palettes(export).stream().map(Sheet::new).toList();
    }

    private static void paint(Pen pen, TapTargets.Seen seen, Frame frame) {
        pen.surface().clipped(seen.viewport().area(), () -> Figure.paint(pen, seen.viewport(), seen.picture(), frame));
    }

    /** The pictures of one layout. Each layout has its own, since a picture remembers how it was last laid out. */
    private final class Stage {
        private final int columns;
        private final Viewport room;
        private final List<FramedPicture> pictures;
        private final List<Sheet> sheets = sheetForEachPalette();
        private final Box inked;

        Stage(int columns, Viewport room) {
            this.columns = columns;
            this.room = room;
            pictures = solved.runs().runs().stream()
                    .map(run -> Pictures.framed(solved.scene()))
                    .toList();
            inked = inked();
        }

        List<TapTargets.Seen> seen(List<Frame> frames) {
            return IntStream.range(0, frames.size())
                    .mapToObj(run -> new TapTargets.Seen(
                            pictures.get(run).picture(), pictures.get(run).aimed(room, frames.get(run))))
                    .toList();
        }

        /** Each sheet is an element with the pictures, then a list with their legend. */
        List<Integer> draw(List<Frame> frames, List<String> captions, List<String> descriptions) {
            List<TapTargets.Seen> seen = seen(frames);
            ComparedLegends legends = new ComparedLegends(IntStream.range(0, frames.size())
                    .mapToObj(run -> Figure.keys(seen.get(run).picture(), frames.get(run)).stream()
                            .map(key -> key.beside(seen.get(run).viewport()))
                            .toList())
                    .toList());
            boolean compared = frames.size() > 1;
            for (Sheet sheet : sheets) {
                sheet.lines.add("<div class=\"runs\" style=\"--columns:" + (compared ? columns : 1) + ";--room:"
                        + (int) room.area().height() + "px\">");
                for (int index = 0; index < frames.size(); index++) {
                    int run = index;
                    sheet.lines.add("<figure>" + captions.get(run));
                    sheet.picture(inked, descriptions.get(run), pen -> paint(pen, seen.get(run), frames.get(run)));
                    sheet.legend(compared ? legends.own(run) : List.of(), room);
                    sheet.lines.add("</figure>");
                }
                sheet.lines.add("</div>");
                sheet.legend(
                        compared ? legends.shared(room) : legends.keysOfRuns().get(0), room);
            }
            return sheets.stream().map(sheet -> sheet.lines.finishSheet()).toList();
        }

        /** What the pictures cover at the stops, so that no width is spent on margins. */
        private Box inked() {
            Palette palette = export.palette();
            InkBounds bounds = new InkBounds(export.typeface(), room, palette.colour(Role.BACKGROUND));
            IntStream.concat(
                            IntStream.of(
                                    0, solved.runs().searchEnd(), solved.runs().end()),
                            solved.stops().stream().mapToInt(PlacedStop::position))
                    .distinct()
                    .mapToObj(solved::frames)
                    .forEach(frames -> {
                        List<TapTargets.Seen> seen = seen(frames);
                        for (int run = 0; run < frames.size(); run++) {
                            paint(new Pen(bounds, palette), seen.get(run), frames.get(run));
                        }
                    });
            return bounds.bounds().orElse(room.area()).inset(-MARGIN);
        }
    }

    /** The sheet that is being written in one palette. */
    private final class Sheet {
        private final ScenePack.Series lines = pack.newSeries();
        private final Pen pen;

        Sheet(Palette palette) {
            pen = FigureStyle.pen(new PackedSurface(pack, lines, export.typeface()), palette);
        }

        void picture(Box part, String description, Consumer<Pen> drawing) {
            String label = OneLineText.tagless(description).replace("\"", "&quot;");
            svg(part, "class=\"picture\" role=\"img\" aria-label=\"" + label + '"', drawing);
        }

        /** Keys whose marks are not in the picture keep their room at the end, so that nothing jumps. */
        void legend(List<LegendKey> keys, Viewport room) {
            List<LegendKey> shown =
                    keys.stream().filter(key -> key.shownIn().test(room)).toList();
            Set<String> listed = shown.stream().map(LegendKey::label).collect(Collectors.toSet());
            lines.add("<ul class=\"legend\">");
            shown.forEach(key -> key("<li>", key, true));
            keys.stream()
                    .filter(key -> !listed.contains(key.label()))
                    .forEach(key -> key("<li class=\"later\">", key, false));
            lines.add("</ul>");
        }

        private void key(String item, LegendKey key, boolean drawn) {
            Box sample = new Box(0, 0, Math.rint(KEY_HEIGHT * key.widthInLines()), KEY_HEIGHT);
            lines.add(item);
            svg(
                    sample,
                    "class=\"key\" aria-hidden=\"true\"",
                    drawn ? own -> key.sample().accept(own, sample) : own -> {});
            lines.add(OneLineText.tagless(key.label()));
        }

        private void svg(Box part, String attributes, Consumer<Pen> drawing) {
            lines.add(Fingerprint.of(attributes).and(part), () -> PackedSurface.openSvg(part, attributes));
            drawing.accept(pen);
            lines.add("</svg>");
        }
    }
}
