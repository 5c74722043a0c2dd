package searchlight.model.grid;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Choice;
import searchlight.model.option.Named;
import searchlight.model.option.Option;

/**
 * What a grid's states remember besides their cell.
 *
 * @param everyGoal whether every goal must be visited, so that a state holds the goals that are left
 * @param turnCosts null unless turns have a price, when a state holds a heading
 */
public record TripRules(boolean everyGoal, @Nullable TurnCosts turnCosts) {
    public static final String GOALS = "goals";
    public static final Choice ANY = new Choice("any", "Reach any one");
    public static final Choice EVERY = new Choice("every", "Visit every one");

    static final TripRules NONE = new TripRules(false, null);
    public static final Set<String> KEYS = Set.of(GOALS, TurnCosts.TURNS, TurnCosts.FACING);

    List<Option> options(int goals) {
        Option visiting = Option.choice(
                GOALS,
                "Goals",
                everyGoal ? EVERY : ANY,
                List.of(ANY, EVERY),
                Option.Prominence.ALWAYS.when(goals > 1 || everyGoal));
        return Stream.concat(Stream.of(visiting), TurnCosts.options(turnCosts).stream())
                .toList();
    }

    TripRules with(String key, String text) {
        return key.equals(GOALS)
                ? new TripRules(
                        Named.parse("rule for goals", List.of(ANY, EVERY), text).equals(EVERY), turnCosts)
                : new TripRules(everyGoal, TurnCosts.with(turnCosts, key, text));
    }

    /** The grid under these rules. With nothing to remember, that is the plain grid and its faster problem. */
    public OnGrid on(GridPuzzle plain) {
        return equals(NONE) ? plain : new TripPuzzle(plain, this);
    }
}
