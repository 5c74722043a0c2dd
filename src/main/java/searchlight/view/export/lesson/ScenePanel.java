package searchlight.view.export.lesson;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import searchlight.controller.compare.Totals;
import searchlight.controller.lesson.SolvedScene;
import searchlight.controller.panel.Panel;
import searchlight.controller.panel.PanelPart;
import searchlight.controller.panel.PanelPart.Drawing;
import searchlight.controller.panel.SearchParts;
import searchlight.controller.playback.Frame;
import searchlight.model.option.Words;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.catalog.PanelDrawings;

/** What stands beside an exported scene's picture: a comparison's totals, or the scene's panel and its selection. */
final class ScenePanel {
    private final SolvedScene solved;
    private final Optional<Panel.Content> content;
    private final Map<Drawing, PanelDrawings.Painter> painters = new EnumMap<>(Drawing.class);

    ScenePanel(SolvedScene solved, SceneExport export) {
        this.solved = solved;
        Scene scene = solved.scene();
        String id = solved.isComparison() ? "" : scene.staging().panel();
        if (!id.isEmpty() && Panel.withId(id).isEmpty()) {
            export.notice("has the panel " + Words.quote(id) + ", which cannot be exported.");
        }
        content = Panel.withId(id)
                .filter(panel -> panel.appliesTo(scene))
                .map(panel -> panel.content(scene, () -> export.budget(scene)));
    }

    /** An open panel keeps its room even at a position where it has no parts, so that the picture does not jump. */
    boolean isOpen() {
        return content.isPresent() || solved.isComparison();
    }

    List<PanelPart> parts(double position, int mostRows) {
        if (solved.isComparison()) {
            Totals totals = Totals.of(solved.runs(), position);
            return totals.isUntold() ? List.of() : List.of(totals.upright());
        }
        if (content.isEmpty()) {
            return List.of();
        }
        Frame frame = solved.frames(position).get(0);
        List<PanelPart> selection = SearchParts.selection(frame);
        List<PanelPart> parts = new ArrayList<>(content.get().at(frame, selection.isEmpty() ? mostRows : mostRows / 2));
        parts.addAll(
                (int) parts.stream().filter(part -> !(part instanceof Drawing)).count(), selection);
        return parts;
    }

    void draw(Drawing drawing, Pen pen, Viewport room, double position) {
        painters.computeIfAbsent(drawing, kind -> PanelDrawings.painter(kind, solved.scene()))
                .paint(pen, room, solved.frames(position).get(0));
    }
}
