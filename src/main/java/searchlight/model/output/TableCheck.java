package searchlight.model.output;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.Words;
import searchlight.model.problem.RouteProblem;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueTable;

/** Holds a printed table to a grid's true values, and answers what each {@link Bug} asks about it. */
abstract sealed class TableCheck permits ValueCheck, PolicyCheck {
    private final Scene scene;
    private final ValueTable right;

    TableCheck(Scene scene) {
        this.scene = scene;
        right = solved(((GridPuzzle) scene.puzzle()).problem());
    }

    abstract Printed printed();

    abstract PrintedTable<?> table();

    /** The same check of the table with its rows and columns exchanged. */
    abstract TableCheck transposed();

    /** Whether the cell's entry is right by these values. */
    abstract boolean agrees(ValueTable values, int cell);

    /** What is wrong with a cell, in numbers. */
    abstract String fault(int cell);

    /** Whether the table says that the cell has a route. */
    abstract boolean claimsRoute(int cell);

    abstract boolean isRightBackwards();

    /** Whether the table is the one that this fill leads to. */
    abstract boolean follows(DepthFirstFill fill);

    /** Whether a right program would give the table if it could also make these moves. */
    abstract boolean isSpreadBy(LooseMoves moves);

    final Judgement judgement() {
        if (!table().fits(grid())) {
            String finding = "The table has " + Words.count(table().rows(), "row") + " of "
                    + table().columns() + ", and the map has " + Words.count(grid().rows(), "row") + " of "
                    + grid().columns() + ".";
            return wrong(finding, List.of(), bug -> bug == Bug.SWAPPED_AXES && bug.gives(this));
        }
        // An error spreads outward from the goal, so the wrong cell nearest to it is the cause.
        List<Judgement.Fault> faults = cells().filter(cell -> !agrees(right, cell))
                .boxed()
                .sorted(Comparator.comparingLong(right::value))
                .map(cell -> new Judgement.Fault(cell, fault(cell)))
                .toList();
        String all = Words.count(grid().cellCount(), "cell");
        if (faults.isEmpty()) {
            String finding = "Right: " + Words.uncapitalised(printed().shows().label()) + " of " + all + ".";
            return new Judgement(scene, printed(), true, finding, List.of(), faults, null, null);
        }
        String others = faults.size() == 1 ? "" : " " + Words.number(faults.size()) + " of the " + all + " are wrong.";
        return wrong(faults.get(0).sentence() + others, faults, bug -> bug.gives(this));
    }

    private Judgement wrong(String finding, List<Judgement.Fault> faults, Predicate<Bug> givesTable) {
        return new Judgement(
                scene, printed(), false, finding, Bug.diagnoses(printed().shows(), givesTable), faults, null, null);
    }

    final boolean isRightFor(OnGrid other) {
        return table().fits(other.grid()) && isRightUnder(((GridPuzzle) other).problem());
    }

    final boolean isRightUnder(RouteProblem problem) {
        ValueTable values = solved(problem);
        return cells().allMatch(cell -> agrees(values, cell));
    }

    /** Whether it gives a route to just those cells that have one. */
    final boolean hasRightReach() {
        return cells().allMatch(cell -> right.value(cell) == 0 || claimsRoute(cell) == right.reachesGoal(cell));
    }

    final ValueTable solved(RouteProblem problem) {
        return ValueTable.of(problem, scene.settings().newBudget());
    }

    final Scene scene() {
        return scene;
    }

    final GridPuzzle puzzle() {
        return (GridPuzzle) scene.puzzle();
    }

    final Grid grid() {
        return puzzle().grid();
    }

    final ValueTable right() {
        return right;
    }

    final IntStream cells() {
        return IntStream.range(0, grid().cellCount());
    }

    /** Why a cell has no value, to follow "but". */
    final String whyNoRoute(int cell) {
        return grid().isOpen(cell) ? "it has no route to the goal" : "it is a wall";
    }
}
