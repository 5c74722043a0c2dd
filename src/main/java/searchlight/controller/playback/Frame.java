package searchlight.controller.playback;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.controller.edit.Focus;
import searchlight.controller.edit.Selection;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Moment;
import searchlight.controller.step.RunStep;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Display;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;

/**
 * Everything that a picture or a panel needs to show one instant. Views draw frames and read nothing else, which is why
 * stepping back restores them all.
 *
 * @param step null where nothing was run
 * @param moves how far the plan has been walked, in between two moves while gliding; or {@link #SEARCHING}
 * @param compared every run that is shown side by side, so that their pictures can take one size; empty for a run alone
 */
public record Frame(
        Solution solution,
        @Nullable RunStep step,
        double moves,
        Focus hovered,
        Focus selected,
        Prompt prompt,
        List<Solution> compared) {
    public static final double SEARCHING = -1;

    public Frame(Solution solution, @Nullable RunStep step, double moves, Focus hovered, Focus selected) {
        this(solution, step, moves, hovered, selected, Prompt.NONE, List.of());
    }

    /** The frame at which the solution's scene opens, with a cursor of its own. */
    public static Frame opening(Solution solution) {
        Timeline timeline = new Timeline(solution);
        return timeline.frame(solution, timeline.positionOf(solution.scene()));
    }

    public Frame withFocus(Focus newHovered, Focus newSelected) {
        return new Frame(solution, step, moves, newHovered, newSelected, prompt, compared);
    }

    /** With the places that are hovered and selected, but not the nodes, which belong to another run. */
    public Frame withPlacesOf(Selection selection) {
        return withFocus(
                Focus.onPlace(selection.hovered().place()),
                Focus.onPlace(selection.selected().place()));
    }

    public Frame withPrompt(Prompt newPrompt) {
        return new Frame(solution, step, moves, hovered, selected, newPrompt, compared);
    }

    public Frame among(List<Solution> runs) {
        return new Frame(solution, step, moves, hovered, selected, prompt, runs);
    }

    /** The same instant, drawn with other layers. */
    public Frame withDisplay(Display display) {
        return new Frame(
                solution.withScene(scene().withDisplay(display)), step, moves, hovered, selected, prompt, compared);
    }

    public Scene scene() {
        return solution.scene();
    }

    public Puzzle puzzle() {
        return scene().puzzle();
    }

    /** Whether the layer is switched on, and applies to this kind of run. */
    public boolean shows(Layer layer) {
        return scene().display().shows(layer) && layer.appliesTo(scene().runKind());
    }

    /** The step, where the run grows a search tree. */
    public @Nullable Moment moment() {
        return step instanceof Moment moment ? moment : null;
    }

    /** Whether a student is to work out the number by which this node is ranked. */
    public boolean hidesPriorityOf(int node) {
        return prompt.hidesPriorities()
                && step instanceof Moment moment
                && !moment.cursor().isTaken(node);
    }

    public boolean isSearchOver() {
        return moves >= 0;
    }

    public boolean isWalking() {
        return moves > 0;
    }

    /** The plan, once the search has got that far. */
    public @Nullable Plan plan() {
        return isSearchOver() ? solution.plan() : null;
    }

    /** The places to light up for a focus. */
    public int[] places(Focus focus) {
        if (focus.isPlace()) {
            return focus.place() < puzzle().places().placeCount() ? new int[] {focus.place()} : new int[0];
        }
        Moment moment = moment();
        return (moment != null
                        && focus.isNode()
                        && focus.node() < moment.trace().nodeCount())
                ? moment.places(focus.node())
                : new int[0];
    }

    /** Whether to light up a node for a focus: it is that node, or its state includes that place. */
    public boolean lights(Focus focus, int node) {
        Moment moment = moment();
        return (focus.isPlace() && moment != null)
                ? Arrays.stream(moment.places(node)).anyMatch(place -> place == focus.place())
                : focus.node() == node;
    }
}
