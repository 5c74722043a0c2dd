package searchlight.controller.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.Puzzle;

/** Edits to a puzzle's lists of starts and goals. */
final class EndEdits {
    /** With more tokens than this, a drag that begins on one is meant to paint or pan. */
    static final int MOST_DRAGGABLE = 26;

    private EndEdits() {}

    static Puzzle withStartMoved(MapPuzzle puzzle, int index, int to) {
        return isFree(puzzle, puzzle.starts(), to) ? puzzle.withStarts(placed(puzzle.starts(), index, to)) : puzzle;
    }

    static Puzzle withGoalMoved(MapPuzzle puzzle, int index, int to) {
        return isFree(puzzle, puzzle.goals(), to) ? puzzle.withGoals(placed(puzzle.goals(), index, to)) : puzzle;
    }

    /** A dragged marker waits at its last place while the pointer crosses a wall or another of its kind. */
    private static boolean isFree(MapPuzzle puzzle, List<Integer> markers, int place) {
        return puzzle.isOpen(place) && !markers.contains(place);
    }

    static List<Integer> placed(List<Integer> markers, int index, int place) {
        List<Integer> changed = new ArrayList<>(markers);
        int occupant = markers.indexOf(place);
        if (index >= markers.size()) {
            changed.add(place);
        } else if (occupant >= 0) {
            Collections.swap(changed, index, occupant);
        } else {
            changed.set(index, place);
        }
        return changed;
    }

    static List<Integer> toggled(List<Integer> markers, int place) {
        List<Integer> changed = new ArrayList<>(markers);
        if (!changed.remove(Integer.valueOf(place))) {
            changed.add(place);
        }
        return changed;
    }
}
