package searchlight.model.sensorless;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import searchlight.model.run.Budget;

/**
 * One way for merge-then-walk to go: the shortest merges that end on one cell, and the walk from there.
 *
 * @param count how many equally short move lists merge the tokens on this cell
 */
public record Merge(int cell, BigInteger count, MoveList merging, MoveList walking) {
    /** Every way, the one that merge-then-walk takes first. Empty if the tokens cannot meet or the budget runs out. */
    public static List<Merge> all(SensorlessPuzzle puzzle, Budget budget) {
        List<ShortestLists.Ending> meetings = ShortestLists.of(puzzle.meetingAnywhere(), budget)
                .map(ShortestLists::endings)
                .orElse(List.of());
        List<Merge> merges = new ArrayList<>();
        for (ShortestLists.Ending meeting : meetings) {
            Optional<ShortestLists> walks = ShortestLists.of(puzzle.withTokensOn(meeting.cell()), budget);
            if (walks.isEmpty()) {
                return List.of();
            }
            merges.add(new Merge(
                    meeting.cell(),
                    meeting.count(),
                    meeting.first(),
                    walks.get().first()));
        }
        return merges;
    }

    public MoveList moves() {
        return merging.then(walking);
    }
}
