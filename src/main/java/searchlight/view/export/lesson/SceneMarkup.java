package searchlight.view.export.lesson;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.controller.compare.RunResult;
import searchlight.controller.lesson.PlacedStop;
import searchlight.controller.lesson.SolvedScene;
import searchlight.controller.panel.PanelPart;
import searchlight.controller.playback.Frame;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Viewport;
import searchlight.view.export.FigureStyle;
import searchlight.view.export.surface.InkBounds;
import searchlight.view.export.surface.OneLineText;
import searchlight.view.export.surface.Svg;
import searchlight.view.export.surface.Typeface;
import searchlight.view.picture.Figure;
import searchlight.view.picture.FramedPicture;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.catalog.PanelDrawings;
import searchlight.view.picture.catalog.Pictures;

/** A scene at any position, as lines of HTML and SVG. Legends and panels are HTML, so that they wrap to a phone's width. */
final class SceneMarkup {
    private static final Box ROOM = new Box(0, 0, 780, 560);
    private static final Box COMPARED_ROOM = new Box(0, 0, 560, 480);
    private static final double PANEL_WIDTH = 340;
    private static final double TEXT_SCALE = 1.2;
    private static final double PIXEL_SCALE = 1;
    private static final double KEY_HEIGHT = 18;
    private static final double MARGIN = 4;
    private static final int PANEL_ROWS = 12;

    private final SolvedScene solved;
    private final Typeface typeface;
    private final FigureStyle look;
    private final List<FramedPicture> pictures;
    private final ScenePanel panel;
    private final Box inked;

    SceneMarkup(SolvedScene solved, LessonExport export) {
        this.solved = solved;
        typeface = export.typeface();
        Viewport room = new Viewport(solved.isComparison() ? COMPARED_ROOM : ROOM, Camera.FIT, TEXT_SCALE, PIXEL_SCALE);
        look = new FigureStyle(export.palette(), room, true, true);
        pictures = solved.runs().runs().stream()
                .map(run -> Pictures.framed(solved.scene()))
                .toList();
        panel = new ScenePanel(solved, export);
        inked = inked();
    }

    /** A section with the pictures, then an aside with the panel. */
    List<String> lines(double position) {
        List<Frame> frames = solved.frames(position);
        List<String> lines = new ArrayList<>(List.of("<section><div class=\"runs of" + frames.size() + "\">"));
        List<LegendKey> shared = new ArrayList<>();
        for (int index = 0; index < frames.size(); index++) {
            FramedPicture picture = pictures.get(index);
            Frame frame = frames.get(index);
            Viewport seen = picture.aimed(look.room(), frame);
            List<LegendKey> keys = Figure.keys(picture.picture(), frame).stream()
                    .map(key -> key.beside(seen))
                    .toList();
            lines.add("<figure>");
            lines.addAll(heading(solved.runs().runs().get(index), position));
            lines.addAll(svg(inked, "picture", "run" + index, pen -> paint(pen, picture, look.room(), frame)));

            lines.addAll(legend(keys.stream()
                    .filter(key -> key.isOwn() && solved.isComparison())
                    .toList()));
            keys.stream().filter(key -> !key.isOwn() || !solved.isComparison()).forEach(shared::add);
            lines.add("</figure>");
        }
        lines.add("</div>");
        lines.addAll(legend(shared));
        lines.add("</section><aside>");
        if (panel.isOpen()) {
            // Even while empty it holds the side open, so that the pictures do not jump.
            lines.add("<div>");
            lines.addAll(PanelHtml.lines(panel.parts(position, PANEL_ROWS), drawing -> svg(drawing, position)));
            lines.add("</div>");
        }
        lines.add("</aside>");
        return lines;
    }

    private List<String> svg(PanelPart.Drawing drawing, double position) {
        Box box = new Box(0, 0, PANEL_WIDTH, PANEL_WIDTH * Math.min(1, PanelDrawings.heightShare(drawing)));
        Viewport room = new Viewport(box, Camera.FIT, 1, PIXEL_SCALE);
        return svg(box, "picture", "side", pen -> panel.draw(drawing, pen, room, position));
    }

    private List<String> heading(RunResult run, double position) {
        return solved.isComparison()
                ? List.of(
                        "<figcaption><b>" + OneLineText.tagless(solved.runs().numberedTitle(run)) + "</b>",
                        OneLineText.tagless(solved.runs().progress(run, position)) + "</figcaption>")
                : List.of();
    }

    /** Each key once. Those whose marks are not in the picture keep their room at the end, so that nothing jumps. */
    private List<String> legend(List<LegendKey> keys) {
        Map<String, String> items = new LinkedHashMap<>();
        for (boolean shown : List.of(true, false)) {
            keys.stream()
                    .filter(key -> key.shownIn().test(look.room()) == shown)
                    .forEach(key -> {
                        Box sample = new Box(0, 0, Math.rint(KEY_HEIGHT * key.widthInLines()), KEY_HEIGHT);
                        items.computeIfAbsent(
                                key.label(),
                                label -> (shown ? "<li>" : "<li class=\"later\">")
                                        + String.join(
                                                "",
                                                svg(
                                                        sample,
                                                        "key",
                                                        "key" + items.size(),
                                                        shown
                                                                ? pen -> key.sample()
                                                                        .accept(pen, sample)
                                                                : pen -> {}))
                                        + OneLineText.tagless(label));
                    });
        }
        return Stream.of(List.of("<ul>"), items.values(), List.of("</ul>"))
                .flatMap(Collection::stream)
                .toList();
    }

    private List<String> svg(Box part, String styleClass, String id, Consumer<Pen> drawing) {
        List<String> lines = new ArrayList<>();
        lines.add(String.format(
                Locale.ROOT,
                "<svg class=\"%s\" aria-hidden=\"true\" width=\"%4$.0f\" height=\"%5$.0f\" viewBox=\"%2$.0f %3$.0f %4$.0f %5$.0f\">",
                styleClass,
                part.x(),
                part.y(),
                part.width(),
                part.height()));
        lines.addAll(Svg.elements(typeface, PIXEL_SCALE, id + "-", surface -> drawing.accept(look.pen(surface))));
        lines.add("</svg>");
        return lines;
    }

    /** What the pictures cover at the stops, so that a phone's width is not spent on margins. */
    private Box inked() {
        InkBounds bounds = new InkBounds(typeface, look.room(), look.palette().colour(Role.BACKGROUND));
        IntStream.concat(
                        IntStream.of(0, solved.runs().searchEnd(), solved.runs().end()),
                        solved.stops().stream().mapToInt(PlacedStop::position))
                .distinct()
                .forEach(position -> {
                    List<Frame> frames = solved.frames(position);
                    for (int index = 0; index < frames.size(); index++) {
                        paint(look.pen(bounds), pictures.get(index), look.room(), frames.get(index));
                    }
                });
        return bounds.bounds().orElse(look.room().area()).inset(-MARGIN);
    }

    private static void paint(Pen pen, FramedPicture picture, Viewport room, Frame frame) {
        pen.surface()
                .clipped(room.area(), () -> Figure.paint(pen, picture.aimed(room, frame), picture.picture(), frame));
    }
}
