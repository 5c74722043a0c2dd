package searchlight.controller.slippery;

import java.util.Arrays;
import java.util.Optional;
import searchlight.model.grid.Direction;
import searchlight.model.option.Words;
import searchlight.model.slippery.SlipperyPuzzle;
import searchlight.model.slippery.SweepTable;
import searchlight.model.slippery.Sweeps;

/** Says which arrows a change of the rules turned. */
public final class PolicyChange {
    private static final int MOST_NAMED = 3;

    private PolicyChange() {}

    /** Empty where no arrow turned, and where the two cannot be compared. */
    public static Optional<String> sentence(Sweeps before, Sweeps after) {
        SlipperyPuzzle puzzle = after.world().puzzle();
        if (!before.world().puzzle().world().equals(puzzle.world()) || before.method() != after.method()) {
            return Optional.empty();
        }
        SweepTable old = before.answer();
        SweepTable now = after.answer();
        int[] turned = puzzle.grid()
                .openCells()
                .filter(cell -> old.arrow(cell) != SweepTable.NO_MOVE
                        && now.arrow(cell) != SweepTable.NO_MOVE
                        && old.arrow(cell) != now.arrow(cell))
                .toArray();
        if (turned.length == 0) {
            return Optional.empty();
        }
        String what = turned.length > MOST_NAMED
                ? Words.count(turned.length, "arrow") + " turned"
                : Words.list(
                        Arrays.stream(turned)
                                .mapToObj(cell -> puzzle.placeName(cell) + " turned "
                                        + Direction.ofAction(now.arrow(cell)).word())
                                .toList(),
                        "and");
        return Optional.of(cause(before.world().puzzle(), puzzle) + what + ".");
    }

    private static String cause(SlipperyPuzzle before, SlipperyPuzzle after) {
        return Arrays.stream(SliderRule.values())
                .filter(dial -> !dial.option(before).equals(dial.option(after)))
                .map(dial -> "Between " + dial.option(before).key() + " "
                        + dial.option(before).value() + " and "
                        + dial.option(after).value() + ", ")
                .findFirst()
                .orElse("")
                .replace('-', '−');
    }
}
