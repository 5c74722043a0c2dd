package searchlight.controller.edit;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import searchlight.model.grid.TripPuzzle;
import searchlight.model.grid.TurnCosts;
import searchlight.model.option.Option;
import searchlight.model.problem.Cost;

/** The price of one kind of turn. Its slider goes in whole numbers, so that it can rest where two routes tie. */
public record TurnDial(TurnCosts.Turn turn) implements Dial<TripPuzzle> {
    private static final int DEAREST = 25;

    @Override
    public Option option(TripPuzzle puzzle) {
        String label = switch (turn) {
            case RIGHT -> "Right turn";
            case STRAIGHT -> "Straight on";
            case LEFT -> "Left turn";
        };
        return Option.typed(
                "turn-" + turn.name().toLowerCase(Locale.ROOT),
                label,
                Cost.exactText(costs(puzzle).price(turn)),
                Option.Prominence.MAIN);
    }

    @Override
    public double position(TripPuzzle puzzle) {
        return Math.max(0, Math.min(1, (Cost.toDouble(costs(puzzle).price(turn)) - 1) / (DEAREST - 1)));
    }

    @Override
    public TripPuzzle turned(TripPuzzle puzzle, double position) {
        return typed(puzzle, Long.toString(1 + Math.round(position * (DEAREST - 1))));
    }

    @Override
    public TripPuzzle typed(TripPuzzle puzzle, String text) {
        return puzzle.withTurnCosts(costs(puzzle).withPrice(turn, Cost.parse("A turn's cost", text)));
    }

    private static TurnCosts costs(TripPuzzle puzzle) {
        return requireNonNull(puzzle.rules().turnCosts());
    }
}
