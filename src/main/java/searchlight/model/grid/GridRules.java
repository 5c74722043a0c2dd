package searchlight.model.grid;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import searchlight.model.option.Choice;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.problem.Cost;

/**
 * How a traveller moves on a grid.
 *
 * @param costs of a step up, left, down and right
 */
public record GridRules(boolean diagonals, Corners corners, MoveOrder order, List<Long> costs) {
    public static final GridRules DEFAULT =
            new GridRules(false, Corners.NEVER, MoveOrder.DEFAULT, Collections.nCopies(4, Cost.ONE));

    private static final String MOVES = "moves";
    private static final String CORNERS = "corners";
    public static final String COST = "cost";
    private static final Choice FOUR = new Choice("4", "4 directions");
    private static final Choice EIGHT = new Choice("8", "8, with diagonals");

    /** The moves in use, in move order. */
    public List<Direction> moves() {
        return diagonals ? order.all() : order.straight();
    }

    /** On plain ground. A diagonal costs the square root of 2 times the mean of its two directions. */
    public long cost(Direction move) {
        long vertical = costs.get((move.rowStep() < 0 ? Direction.UP : Direction.DOWN).ordinal());
        long horizontal = costs.get((move.columnStep() < 0 ? Direction.LEFT : Direction.RIGHT).ordinal());
        if (move.isDiagonal()) {
            return Cost.diagonal((vertical + horizontal) / 2);
        }
        return move.rowStep() != 0 ? vertical : horizontal;
    }

    public boolean hasOneStepCost() {
        return Set.copyOf(costs).size() == 1;
    }

    public List<Option> options() {
        String costText = costs.stream()
                .limit(hasOneStepCost() ? 1 : 4)
                .map(Cost::exactText)
                .collect(joining(","));
        Option.Prominence rare = Option.Prominence.RARE;
        return List.of(
                Option.choice(MOVES, "Moves", diagonals ? EIGHT : FOUR, List.of(FOUR, EIGHT), rare),
                Option.choice(CORNERS, "Cut corners", corners, List.of(Corners.values()), rare.when(diagonals)),
                Option.typed(COST, "Step cost (or U,L,D,R)", costText, rare),
                order.option());
    }

    public GridRules with(String key, String text) {
        return switch (key) {
            case MOVES ->
                new GridRules(
                        Named.parse("number of moves", List.of(FOUR, EIGHT), text)
                                .equals(EIGHT),
                        corners,
                        order,
                        costs);
            case CORNERS -> new GridRules(diagonals, Named.parse("corner rule", Corners.values(), text), order, costs);
            case MoveOrder.KEY -> new GridRules(diagonals, corners, MoveOrder.parse(text), costs);
            case COST -> new GridRules(diagonals, corners, order, parseCosts(text));
            default -> throw new IllegalArgumentException("Not a grid rule: " + key);
        };
    }

    private static List<Long> parseCosts(String text) {
        List<Long> parsed = Arrays.stream(text.split(",", -1))
                .map(part -> Cost.parse("A step's cost", part))
                .toList();
        if (parsed.size() != 1 && parsed.size() != 4) {
            throw new InputException("Give one step cost, or four for up, left, down and right, such as 1,1,1,5."
                    + " Decimals take a point: 0.5.");
        }
        return parsed.size() == 1 ? Collections.nCopies(4, parsed.get(0)) : parsed;
    }
}
