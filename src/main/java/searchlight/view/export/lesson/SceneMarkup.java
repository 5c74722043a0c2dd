package searchlight.view.export.lesson;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import searchlight.view.picture.Picture;
import searchlight.view.picture.catalog.PanelDrawings;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.picture.catalog.RunGrid;
import searchlight.view.picture.tree.NodePicture;

/**
 * Draws a scene's frames into its pack as HTML and SVG, for each of the page's layouts. Legends and panels are HTML, so
 * that they wrap to any width. For dark mode the browser inverts a picture that allows it, and any other is drawn again.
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
    private final SceneExport export;
    private final ScenePack pack;
    private final ScenePanel panel;
    private final List<Palette> palettes;
    private final boolean inverts;
    private final List<Stage> stages;
    private final List<Sheet> panelSheets;
    private final TapTargets taps;

    /** @param asksQuestions whether answers to tap will stand under the picture on a phone */
    SceneMarkup(SolvedScene solved, SceneExport export, ScenePack pack, boolean asksQuestions) {
        this.solved = solved;
        this.export = export;
        this.pack = pack;
        panel = new ScenePanel(solved, export);
        RunGrid grid = RunGrid.of(solved.scene(), solved.runs().runs().size());
        List<FramedPicture> pictures = newPictures();
        Picture first = pictures.get(0).picture();
        List<Palette> wanted = WebPage.palettes(export.whole());
        inverts = wanted.size() > 1 && solved.frames(0).stream().allMatch(first::canBeInverted);
        palettes = inverts ? List.of(export.palette()) : wanted;
        // A tree's layout is slow and suits any room, so it is shared. Other pictures remember the room they last had.
        stages = Stream.of(PageLayout.values())
                .map(layout -> new Stage(
                        layout.columns(grid),
                        layout.room(grid, asksQuestions || panel.isOpen()),
                        first instanceof NodePicture ? pictures : newPictures()))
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
        List<List<TapTargets.Seen>> seen =
                stages.stream().map(stage -> stage.seen(frames)).toList();
        List<List<Integer>> pictures = IntStream.range(0, stages.size())
                .mapToObj(layout -> stages.get(layout).draw(frames, seen.get(layout), captions, descriptions))
                .toList();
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
        return palettes.stream().map(Sheet::new).toList();
    }

    private List<FramedPicture> newPictures() {
        return solved.runs().runs().stream()
                .map(run -> Pictures.framed(solved.scene()))
                .toList();
    }

    private static void paint(Pen pen, TapTargets.Seen seen, Frame frame) {
        pen.surface().clipped(seen.viewport().area(), () -> Figure.paint(pen, seen.viewport(), seen.picture(), frame));
    }

    /** The pictures of one layout, one for each run. */
    private final class Stage {
        private final int columns;
        private final Viewport room;
        private final List<FramedPicture> pictures;
        private final List<Sheet> sheets = sheetForEachPalette();
        private final Box inked;

        Stage(int columns, Viewport room, List<FramedPicture> pictures) {
            this.columns = columns;
            this.room = room;
            this.pictures = pictures;
            inked = inked();
        }

        List<TapTargets.Seen> seen(List<Frame> frames) {
            return IntStream.range(0, frames.size())
                    .mapToObj(run -> new TapTargets.Seen(
                            pictures.get(run).picture(), pictures.get(run).aimed(room, frames.get(run))))
                    .toList();
        }

        /** Each sheet is an element with the pictures, then a list with their legend. */
        List<Integer> draw(
                List<Frame> frames, List<TapTargets.Seen> seen, List<String> captions, List<String> descriptions) {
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
            svg(part, "picture", "role=\"img\" aria-label=\"" + label + '"', drawing);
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
                    "key",
                    "aria-hidden=\"true\"",
                    drawn ? own -> key.sample().accept(own, sample) : own -> {});
            lines.add(OneLineText.tagless(key.label()));
        }

        private void svg(Box part, String kind, String attributes, Consumer<Pen> drawing) {
            lines.add(
                    Fingerprint.of(attributes).and(part),
                    () -> PackedSurface.openSvg(
                            part, "class=\"" + kind + (inverts ? " inverts\" " : "\" ") + attributes));
            drawing.accept(pen);
            lines.add("</svg>");
        }
    }
}
