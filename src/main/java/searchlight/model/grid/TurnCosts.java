package searchlight.model.grid;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Choice;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;

/**
 * What turning costs a traveller that faces one way. A move turns right, not at all or left, and then goes one cell forward.
 *
 * @param facing the heading at the start
 * @param prices in the order of {@link Turn}
 */
public record TurnCosts(Direction facing, List<Long> prices) {
    public static final String FACING = "facing";
    public static final String TURNS = "turns";

    /** The value of both settings where turns cost nothing and there is no heading. */
    public static final String OFF = "none";

    static final TurnCosts DEFAULT = new TurnCosts(Direction.UP, Collections.nCopies(3, Cost.ONE));

    private static final List<Choice> HEADINGS = Direction.STRAIGHT.stream()
            .map(heading -> new Choice(heading.word(), Words.capitalised(heading.word())))
            .toList();

    /** Each has the sign that Udacity's CS373 prints for it. */
    public enum Turn {
        RIGHT('R'),
        STRAIGHT('#'),
        LEFT('L');

        private final char sign;

        Turn(char sign) {
            this.sign = sign;
        }

        /** Null for a U-turn, which is no move. */
        public static @Nullable Turn between(Direction heading, Direction move) {
            // The directions run anticlockwise, so a left turn is one on in the list.
            return switch (Math.floorMod(move.ordinal() - heading.ordinal(), 4)) {
                case 0 -> STRAIGHT;
                case 1 -> LEFT;
                case 3 -> RIGHT;
                default -> null;
            };
        }

        public char sign() {
            return sign;
        }
    }

    public TurnCosts {
        prices = List.copyOf(prices);
    }

    public long price(Turn turn) {
        return prices.get(turn.ordinal());
    }

    public TurnCosts withPrice(Turn turn, long price) {
        List<Long> changed = new ArrayList<>(prices);
        changed.set(turn.ordinal(), price);
        return new TurnCosts(facing, changed);
    }

    public TurnCosts turnedRight() {
        return new TurnCosts(Direction.ofAction((facing.ordinal() + 3) % 4), prices);
    }

    /** The plan's turns, such as "##L##". */
    String spell(Plan plan) {
        StringBuilder signs = new StringBuilder();
        for (int move = 0; move < plan.length(); move++) {
            Direction heading = move == 0 ? facing : Direction.ofAction(plan.action(move - 1));
            signs.append(requireNonNull(Turn.between(heading, Direction.ofAction(plan.action(move))))
                    .sign());
        }
        return signs.toString();
    }

    /** Both settings. They are out of sight until turns are paid for. */
    static List<Option> options(@Nullable TurnCosts turnCosts) {
        Option.Prominence shown = Option.Prominence.RARE.when(turnCosts != null);
        String prices = turnCosts == null
                ? OFF
                : turnCosts.prices.stream().map(Cost::exactText).collect(joining(","));
        return List.of(
                Option.typed(TURNS, "Turn costs (right,straight,left)", prices, shown),
                new Option(
                        FACING,
                        "Facing at the start",
                        turnCosts == null ? OFF : turnCosts.facing.word(),
                        List.copyOf(HEADINGS),
                        shown));
    }

    /** Either setting switches turn costs on, with the other at its default, and {@link #OFF} for either switches it off. */
    static @Nullable TurnCosts with(@Nullable TurnCosts turnCosts, String key, String text) {
        if (text.strip().equalsIgnoreCase(OFF)) {
            return null;
        }
        TurnCosts before = requireNonNullElse(turnCosts, DEFAULT);
        if (key.equals(FACING)) {
            return new TurnCosts(
                    Direction.ofAction(HEADINGS.indexOf(Named.parse("heading", HEADINGS, text))), before.prices);
        }
        String[] prices = text.split(",", -1);
        if (prices.length != Turn.values().length) {
            throw new InputException(
                    "Give three turn costs, for right, straight and left, such as 2,1,20. Decimals take a point: 0.5.");
        }
        return new TurnCosts(
                before.facing,
                Arrays.stream(prices)
                        .map(price -> Cost.parse("A turn's cost", price))
                        .toList());
    }
}
