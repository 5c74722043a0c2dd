package searchlight.controller.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.document.Document;
import searchlight.controller.solve.Solution;
import searchlight.controller.support.Signal;
import searchlight.model.grid.Grid;
import searchlight.model.option.Choice;
import searchlight.model.option.InputException;
import searchlight.model.problem.Places;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.slippery.Rewards;

/** Turns clicks and drags on places into edits. A whole drag is one step to undo. */
public final class Editor {
    private static final byte FIRST_TERRAIN = 5;

    private final Signal changed = new Signal();
    private final Document document;
    private final Selection selection;
    private Tool tool = Tool.INSPECT;
    private Choice kindInHand; // of the problem that the tool was picked up for
    private byte terrain = FIRST_TERRAIN;
    private double payoff = 1;
    private @Nullable IntConsumer drag;
    private boolean dragHasEdited;

    public Editor(Document document, Selection selection) {
        this.document = document;
        this.selection = selection;
        kindInHand = document.scene().puzzle().kind();
        document.replaced().listen(this::sceneReplaced);
    }

    public Signal changed() {
        return changed;
    }

    public Tool tool() {
        return tools().contains(tool) ? tool : Tool.INSPECT;
    }

    /** The tools that the problem on show has, in the order to offer them. */
    public List<Tool> tools() {
        Places places = puzzle().places();
        List<Tool> endTools = new ArrayList<>();
        if (places.mostStarts() > 0) {
            endTools.addAll(places.mostStarts() == 1 ? List.of(Tool.START) : List.of(Tool.TOKEN_A, Tool.TOKEN_B));
        }
        if (places.mostGoals() > 0) {
            endTools.add(Tool.GOAL);
        }
        return toolkit().tools(endTools);
    }

    /** What the pointer now does in the picture, in a sentence or two. Empty while the caption asks for an end. */
    public String hint() {
        if (tool() != Tool.INSPECT) {
            boolean several = tool() == Tool.GOAL && puzzle().places().mostGoals() > 1;
            return tool().hint() + (several ? " Shift+click adds or removes one." : "") + " Esc puts the tool down.";
        }
        return Solution.missingEnd(document.scene()).isPresent()
                ? ""
                : toolkit().hint();
    }

    public void setTool(Tool chosen) {
        tool = chosen;
        kindInHand = puzzle().kind();
        changed.fire();
    }

    /** Picks up the tool that a blank problem is drawn with, if it has one. */
    public void pickDrawingTool() {
        setTool(Stream.of(Tool.WALL, Tool.VERTEX)
                .filter(tools()::contains)
                .findFirst()
                .orElse(Tool.INSPECT));
    }

    /** The cost that the terrain tool paints. */
    public int terrain() {
        return terrain;
    }

    public void setTerrain(int cost) {
        terrain = (byte) Math.max(Grid.OPEN, Math.min(Grid.DEAREST, cost));
        changed.fire();
    }

    /** What the exit tool's exits pay. */
    public double payoff() {
        return payoff;
    }

    public void setPayoff(String text) {
        payoff = Rewards.parse("An exit's payoff", text);
        changed.fire();
    }

    /** Begins a drag, if there is a marker here or the tool paints. Otherwise the view may pan or turn. */
    public boolean press(int place) {
        dragHasEdited = false;
        int start = puzzle().places().starts().indexOf(place);
        int goal = puzzle().places().goals().indexOf(place);
        boolean tokensEverywhere = puzzle().places().starts().size() > EndEdits.MOST_DRAGGABLE;
        if (goal >= 0 && (start < 0 || tokensEverywhere || tool() == Tool.GOAL)) {
            drag = to -> applyDrag(EndEdits.withGoalMoved(map(), goal, to));
        } else if (start >= 0 && !tokensEverywhere) {
            drag = to -> applyDrag(EndEdits.withStartMoved(map(), start, to));
        } else {
            drag = null;
            toolkit().strokeFrom(place, hand()).ifPresent(stroke -> {
                drag = to -> applyDrag(stroke.to(puzzle(), to));
                dragTo(place);
            });
        }
        return drag != null;
    }

    public void dragTo(int place) {
        if (drag != null) {
            drag.accept(place);
        }
    }

    /** Ends the drag, and says whether it changed anything. If not, it may count as a click. */
    public boolean release() {
        boolean edited = drag != null && dragHasEdited;
        drag = null;
        return edited;
    }

    /** A click with the tool in hand. Throws an {@link InputException} if the marker cannot stand there. */
    public void click(int place, boolean adding) {
        boolean turnsStart = (tool() == Tool.INSPECT || tool() == Tool.START)
                && puzzle().places().starts().contains(place);
        if (turnsStart && map().withStartTurned().isPresent()) {
            apply(map().withStartTurned().orElseThrow());
            return;
        }
        switch (tool()) {
            case START -> placeStart(0, place);
            case TOKEN_A, TOKEN_B -> {
                if (adding) {
                    toggleStart(place);
                } else {
                    placeStart(tool() == Tool.TOKEN_A ? 0 : 1, place);
                }
            }
            case GOAL -> placeGoal(place, adding);
            default -> toolkit().clicked(place, hand()).ifPresentOrElse(this::applyUnselected, () -> inspect(place));
        }
    }

    /** Puts the start, or the token with this index, on a place. A token that stood there changes places with it. */
    public void placeStart(int index, int place) {
        apply(map().withStarts(EndEdits.placed(map().starts(), index, place)));
    }

    public void toggleStart(int place) {
        apply(map().withStarts(EndEdits.toggled(map().starts(), place)));
    }

    /** Makes this the only goal, or with {@code adding}, one more or one fewer. */
    public void placeGoal(int place, boolean adding) {
        boolean several = adding && puzzle().places().mostGoals() > 1;
        apply(map().withGoals(several ? EndEdits.toggled(map().goals(), place) : List.of(place)));
    }

    public void apply(Puzzle changedPuzzle) {
        document.edit(document.scene().withPuzzle(changedPuzzle));
    }

    /**
     * Puts the tool down when another kind of problem comes on show, so that the first click there does not edit it.
     */
    private void sceneReplaced() {
        release();
        if (!puzzle().kind().equals(kindInHand)) {
            tool = Tool.INSPECT;
        }
    }

    private void inspect(int place) {
        Optional<String> missing = Solution.missingEnd(document.scene());
        if (missing.isEmpty()) {
            Focus focus = Focus.onPlace(place);
            selection.select(selection.selected().equals(focus) ? Focus.NONE : focus);
        } else if (missing.get().equals("goal")) {
            placeGoal(place, false);
        } else {
            placeStart(0, place);
        }
    }

    /** The edit may renumber the places, and a selection would then land on another. */
    void applyUnselected(Puzzle changedPuzzle) {
        selection.clear();
        apply(changedPuzzle);
    }

    private Toolkit toolkit() {
        return Toolkit.of(puzzle());
    }

    private Toolkit.Hand hand() {
        return new Toolkit.Hand(tool(), terrain, payoff);
    }

    private void applyDrag(Puzzle changedPuzzle) {
        if (dragHasEdited) {
            document.amend(document.scene().withPuzzle(changedPuzzle));
        } else if (!changedPuzzle.equals(puzzle())) {
            dragHasEdited = true;
            apply(changedPuzzle);
        }
    }

    /** A place has been clicked, so there is a map. */
    private MapPuzzle map() {
        return (MapPuzzle) puzzle();
    }

    private Puzzle puzzle() {
        return document.scene().puzzle();
    }
}
