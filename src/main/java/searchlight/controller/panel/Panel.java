package searchlight.controller.panel;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import searchlight.controller.playback.Frame;
import searchlight.model.run.Budget;
import searchlight.model.run.RunTrait;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.model.slippery.SlipperyPuzzle;

/** The side panels, in the order of their tabs. One that is listed here is in the window, the slides and the web page. */
public enum Panel {
    PLAN("plan", "Plan"),
    WHAT_IF("what-if", "What-if"),
    BACKUP("backup", "Backup"),
    FRONTIER("frontier", "Frontier"),
    CODE("code", "Code"),
    TREE("tree", "Tree"),
    LAB("lab", "Lab");

    private final String id;
    private final String title;

    Panel(String id, String title) {
        this.id = id;
        this.title = title;
    }

    /** The panel that a scene's staging names. */
    public static Optional<Panel> withId(String id) {
        return Arrays.stream(values()).filter(panel -> panel.id().equals(id)).findFirst();
    }

    /** How a lesson names it, so it must never change. */
    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    public boolean appliesTo(Scene scene) {
        return switch (this) {
            case PLAN -> scene.puzzle() instanceof SensorlessPuzzle;
            case WHAT_IF, BACKUP -> scene.puzzle() instanceof SlipperyPuzzle;
            case FRONTIER -> scene.has(RunTrait.FRONTIER);
            case CODE -> true;
            case TREE, LAB -> scene.puzzle().isSearched();
        };
    }

    /** A panel that needs a search of its own, as the lab does to check a heuristic, makes it now, within the budget. */
    public Content content(Scene scene, Supplier<Budget> budget) {
        return switch (this) {
            case PLAN -> PlanParts.content(scene, budget.get());
            case WHAT_IF -> (frame, mostRows) -> SweepParts.rules(frame);
            case BACKUP -> (frame, mostRows) -> SweepParts.backup(frame);
            case FRONTIER -> SearchParts::frontier;
            case CODE -> (frame, mostRows) -> SearchParts.code(frame);
            case TREE -> (frame, mostRows) -> List.of(PanelPart.Drawing.SIDE_PICTURE);
            case LAB -> LabParts.content(scene, budget.get());
        };
    }

    /** What one panel says of one scene, frame by frame. */
    public interface Content {
        /** A list that may be long is cut to about {@code mostRows}. */
        List<PanelPart> at(Frame frame, int mostRows);
    }
}
